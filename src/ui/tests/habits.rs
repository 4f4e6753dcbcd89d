//! What hands expect from other editors.

use super::*;
use crate::editor::TabCommand;

const ROOM: &str = "S..../...../....X";

fn space(pressed: bool, repeat: bool) -> Event {
    Event::Key { key: Key::Space, physical_key: None, pressed, repeat, modifiers: Modifiers::NONE }
}

fn button(pos: Pos2, pressed: bool, modifiers: Modifiers) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers }
}

impl User {
    fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.0.input_mut().events.extend(events);
        self.wait();
    }

    fn begin_drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        let (from, to) = (self.cell(from), self.cell(to));
        self.send([
            Event::PointerMoved(from),
            button(from, true, Modifiers::NONE),
            Event::PointerMoved(to),
        ]);
    }
}

#[test]
fn space_pans_with_a_drag_and_plays_with_a_tap() {
    let mut user = User::editing_maze(ROOM, "");
    let before = user.cell((1, 1));
    user.send([space(true, false)]);
    user.drag(&[(1, 1), (1, 2)]);
    user.send([space(true, true), space(false, false)]);
    assert!(user.cell((1, 1)).x > before.x + 10.0);
    assert!(user.picture() == ROOM && user.editor().tab().playback().playing.is_none());
    user.drag(&[(1, 1)]);
    assert_eq!(user.picture(), "S..../.#.../....X");
    user.keys(&[Key::Space]);
    assert!(user.editor().tab().playback().playing.is_some());
}

#[test]
fn shift_and_an_unsteady_click_draws_a_line() {
    let mut user = User::editing_maze(ROOM, "");
    user.drag(&[(1, 0)]);
    let (at, slipped) = (user.cell((1, 3)), user.cell((1, 3)) + Vec2::splat(6.0));
    user.send([
        Event::ModifiersChanged(Modifiers::SHIFT),
        Event::PointerMoved(at),
        button(at, true, Modifiers::SHIFT),
        Event::PointerMoved(slipped),
        button(slipped, false, Modifiers::SHIFT),
    ]);
    assert_eq!(user.picture(), "S..../####./....X");
}

#[test]
fn a_selection_says_that_it_confines_and_how_to_let_go() {
    let mut user = User::editing_maze(ROOM, "");
    user.keys(&[Key::S]);
    user.drag(&[(0, 1), (1, 2)]);
    user.keys(&[Key::B]);
    user.drag(&[(1, 0), (1, 4)]);
    assert_eq!(user.picture(), "S..../.##../....X");
    assert!(user.sees("Painting stays inside the selection"));
    user.click("Deselect");
    user.drag(&[(1, 4)]);
    assert_eq!(user.picture(), "S..../.##.#/....X");
}

#[test]
fn a_figure_shows_its_size_only_while_it_is_dragged() {
    let block = "2 high × 3 wide\n1 m × 1.5 m";
    for (tool, to, text) in [
        (Key::R, (2, 3), block),
        (Key::O, (2, 3), block),
        (Key::S, (2, 3), block),
        (Key::L, (1, 4), "4 long\n2 m"),
    ] {
        let mut user = User::editing_maze(ROOM, "");
        user.editor_mut().run(TabCommand::SetScale(crate::puzzle::Scale::new(0.5).ok()));
        user.keys(&[tool]);
        user.begin_drag((1, 1), to);
        assert!(user.sees(text), "{tool:?}");
        user.send([button(user.cell(to), false, Modifiers::NONE)]);
        assert!(!user.sees(text), "{tool:?}");
    }
}

#[test]
fn the_palette_knows_other_words_for_a_command() {
    let after = |query: &str| {
        let mut user = User::editing_maze(ROOM, "");
        user.press(Modifiers::COMMAND, Key::K);
        user.write(query);
        user.keys(&[Key::Enter]);
        user
    };
    for query in ["print", "PDF"] {
        assert!(after(query).sees("On a second page"), "{query}");
    }
    assert!(after("browse").sees("Type the file's name or its path"));
    for (query, tool) in [("bucket", "Fill"), ("rectangle", "Box"), ("eyedrop", "Pick")] {
        assert_eq!(format!("{:?}", after(query).editor().toolbox().tool), tool);
    }
}
