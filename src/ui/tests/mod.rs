//! The whole window, driven by labels, the pointer and the keys, with no display.

mod boards;
mod calm;
mod dialogs;
mod editing;
mod fifth_kind;
mod file_dialogs;
mod habits;
mod importing;
mod labels;
mod languages;
mod layout;
mod long_texts;
mod monkey;
mod one_scene;
mod paper;
mod pictures;
mod shapes;
mod sharing;
mod small;
mod spoken;
mod understanding;
mod views;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, Ui, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

use super::Window;
use crate::editor::tests::HandClock;
use crate::editor::{Editor, FileCommand};
use crate::grid::Pos;
use crate::kinds::{self, maze};
use crate::puzzle::{Kinds, Puzzle};
use crate::testing;

/// A user on a system that has no file dialog.
struct User(Harness<'static, Option<Window>>);

impl User {
    fn with(kinds: Kinds, puzzle: Puzzle, size: Vec2) -> Self {
        Self::at_scale(kinds, puzzle, size, 1.0)
    }

    fn at_scale(kinds: Kinds, puzzle: Puzzle, size: Vec2, scale: f32) -> Self {
        Self::on(HandClock::new(), kinds, puzzle, size, scale)
    }

    fn on(host: Arc<HandClock>, kinds: Kinds, puzzle: Puzzle, size: Vec2, scale: f32) -> Self {
        let show = move |ui: &mut Ui, window: &mut Option<Window>| {
            host.advance(0.01);
            window.get_or_insert_with(|| Window::new(ui, kinds, None, host.clone())).show(ui);
        };
        let builder = Harness::builder().with_size(size).with_step_dt(0.01).allow_missing_glyphs();
        let mut user = Self(builder.with_pixels_per_point(scale).build_ui_state(show, None));
        user.editor_mut().run(FileCommand::New(puzzle));
        user.wait();
        user
    }

    /// The window is tall enough that no panel scrolls.
    fn editing(puzzle: Puzzle) -> Self {
        Self::with(kinds::ALL, puzzle, Vec2::new(1360.0, 1500.0))
    }

    fn editing_maze(picture: &str, settings: &str) -> Self {
        Self::editing(testing::puzzle(&maze::KIND, picture, settings))
    }

    fn window(&self) -> &Window {
        self.0.state().as_ref().unwrap()
    }

    fn editor(&self) -> &Editor {
        &self.window().editor
    }

    fn editor_mut(&mut self) -> &mut Editor {
        &mut self.0.state_mut().as_mut().unwrap().editor
    }

    fn picture(&self) -> String {
        format!("{:?}", self.editor().tab().puzzle().board)
    }

    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        // Dialogs and lists take a frame to measure themselves, and another to show.
        let mut frames_done = 0;
        while frames_done < 3 {
            assert!(Instant::now() < deadline, "the window never got there");
            self.0.step();
            frames_done = if is_done(self) { frames_done + 1 } else { 0 };
        }
        assert_eq!(self.nameless(), [""; 0], "a screen reader could not name these");
    }

    fn wait(&mut self) {
        self.wait_until(|user| user.editor().is_settled());
    }

    /// The last one drawn, which is the one on top. A control comes before plain text.
    fn find<'a>(&'a self, label: &'a str) -> Node<'a> {
        let nodes = self.0.get_all_by_label(label);
        nodes.max_by_key(|node| node.accesskit_node().role() != Role::Label).unwrap()
    }

    fn sees(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    fn click(&mut self, label: &str) {
        self.find(label).click();
        self.wait();
    }

    fn choose(&mut self, list: &str, entry: &str) {
        self.0.get_by_role_and_label(Role::ComboBox, list).click();
        self.wait();
        self.click(entry);
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.wait();
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.press(Modifiers::NONE, key));
    }

    /// Replaces the text of the field that has the focus.
    fn write(&mut self, text: &str) {
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.0.event(Event::Text(text.to_owned()));
        self.wait();
    }

    fn paste(&mut self, text: &str) {
        self.0.event(Event::Paste(text.to_owned()));
        self.wait();
    }

    fn cell(&self, (row, col): (i32, i32)) -> Pos2 {
        self.window().panels.board.panes[0].place.cell(Pos::new(row, col)).center()
    }

    fn drag_with(&mut self, button: PointerButton, cells: &[(i32, i32)]) {
        self.flick(button, &cells.iter().map(|&cell| self.cell(cell)).collect::<Vec<_>>());
    }

    /// All within one frame, as a fast hand does it.
    fn flick(&mut self, button: PointerButton, points: &[Pos2]) {
        let click = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let events = &mut self.0.input_mut().events;
        events.extend([Event::PointerMoved(points[0]), click(points[0], true)]);
        events.extend(points.iter().copied().map(Event::PointerMoved));
        events.push(click(points[points.len() - 1], false));
        self.wait();
    }

    fn drag(&mut self, cells: &[(i32, i32)]) {
        self.drag_with(PointerButton::Primary, cells);
    }

    fn scrub_to_middle(&mut self) {
        let track = self.find("Timeline").rect();
        self.flick(PointerButton::Primary, &[track.right_center() - Vec2::X * 5.0, track.center()]);
    }

    fn save_as(&mut self, path: &Path) {
        self.press(Modifiers::COMMAND, Key::S);
        assert!(self.sees("Type the file's name or its path"));
        self.write(path.to_str().unwrap());
        self.keys(&[Key::Enter]);
    }
}
