//! The window stays calm: few controls, each explained, and room for the board.

use eframe::egui::{Order, Rect, Shape};

use super::*;
use crate::editor::{Command, DialogId, TabView, commands};
use crate::kinds::water;
use crate::puzzle::Sample;

const USUAL: Vec2 = Vec2::new(1360.0, 840.0);
const SMALLEST: Vec2 = Vec2::new(900.0, 600.0);

/// The name and the place of a control.
type Control = (String, Rect);

/// All in `part` that can be pressed, dragged or typed in, and is wanted.
fn controls(part: Node<'_>, is_wanted: impl Fn(&Node<'_>) -> bool) -> Vec<Control> {
    use Role::*;
    let roles = [Button, CheckBox, ComboBox, Link, Slider, SpinButton, Tab, TextInput];
    let nodes = part.query_all_by(move |node| roles.contains(&node.role())).filter(is_wanted);
    nodes.map(|node| (node.accesskit_node().label().unwrap_or_default(), node.rect())).collect()
}

impl User {
    fn at_first_start(size: Vec2) -> Self {
        let mut user = Self::with(kinds::ALL, testing::puzzle(&maze::KIND, "SX", ""), size);
        user.open_sample(&water::KIND.samples[0]);
        let others: Vec<_> = user.editor().tabs().iter().map(|tab| tab.id()).collect();
        let shown = user.editor().tab().id();
        for id in others.into_iter().filter(|&id| id != shown) {
            user.editor_mut().run(FileCommand::Close(id));
        }
        user.wait();
        user
    }

    fn open_sample(&mut self, sample: &'static Sample) {
        self.editor_mut().run(FileCommand::OpenSample(sample));
        self.wait();
    }

    /// The names of the listed controls that show no tooltip.
    fn unexplained(&mut self, list: impl Fn(&Self) -> Vec<Control>) -> Vec<String> {
        self.0.ctx.all_styles_mut(|style| {
            style.interaction.tooltip_delay = 0.0;
            style.interaction.show_tooltips_only_when_still = false;
        });
        let has_tooltip = |user: &User| {
            let layers = user.0.ctx.memory(|memory| memory.areas().visible_layer_ids());
            layers.iter().any(|layer| layer.order == Order::Tooltip)
        };
        let (mut bare, mut index, mut all) = (Vec::new(), 0, list(self));
        assert!(!all.is_empty());
        while let Some((name, place)) = all.get(index).cloned() {
            self.0.event(Event::PointerGone);
            self.wait_until(|user| !has_tooltip(user));
            self.0.hover_at(place.center());
            self.wait();
            if !has_tooltip(self) {
                // A preview that arrives may move the control from under the pointer.
                all = list(self);
                if all[index].1 != place {
                    continue;
                }
                bare.push(name);
            }
            index += 1;
        }
        bare
    }
}

#[test]
fn the_first_screen_has_no_more_controls_than_the_first_release() {
    // The top bar, the left panel, the right panel, the timeline and Fit.
    const RELEASED: usize = 9 + 21 + 6 + 12 + 1;
    let user = User::at_first_start(USUAL);
    assert_eq!(user.editor().tab().name(), "A leak in the cellar");
    let names: Vec<String> =
        controls(user.0.root(), |_| true).into_iter().map(|(name, _)| name).collect();
    println!("{} controls: {names:?}", names.len());
    assert!(names.len() <= RELEASED && names.iter().any(|name| name == "Play"));
    assert!(!user.sees("JUDGE") && !user.sees("Judge"));
}

#[test]
fn a_samples_own_answer_waits_for_why() {
    let mut user = User::at_first_start(USUAL);
    assert!(user.sees("The man must cross") && !user.sees("Answer:"));
    user.click("Why?");
    assert!(user.sees("Answer:"));
}

#[test]
fn the_answer_of_a_puzzle_that_was_sent_waits_for_why_too() {
    let mut maze = testing::puzzle(&maze::KIND, "S.X", "");
    maze.details.notes = "Guess.\nAnswer: east.".into();
    let mut user = User::editing_maze("SX", "");
    user.paste(&crate::formats::to_share_code(&maze));
    user.wait_until(|user| user.sees("Guess.") && user.sees("Why?"));
    assert!(!user.sees("Answer:"));
    user.click("Why?");
    assert!(user.sees("Answer: east."));
}

#[test]
fn the_gallery_does_not_give_a_samples_answer_away() {
    let mut user = User::editing_maze("SX", "");
    user.run(&[Command::Show(DialogId::Samples)]);
    let card = |user: &User| vec![(String::new(), user.find("A leak in the cellar").rect())];
    assert!(user.unexplained(card).is_empty());
    assert!(user.sees("The man must cross") && !user.sees("Answer:"));
}

#[test]
fn a_changed_setting_is_not_folded_away() {
    let mut user = User::editing_maze("S#X", "");
    assert!(!user.sees("Walls to break"));
    user.editor_mut().run(FileCommand::New(testing::puzzle(&maze::KIND, "S#X", "breaks=1")));
    user.wait();
    assert!(user.sees("Walls to break"));
}

#[test]
fn a_judges_own_sample_shows_the_judges_output() {
    let mut user = User::at_first_start(USUAL);
    assert!(!user.sees("Great!"));
    user.open_sample(water::KIND.samples.iter().find(|it| it.file.contains("judge")).unwrap());
    assert!(user.sees("Judge's output") && user.sees("Copy"));
}

#[test]
fn every_control_of_the_panels_has_a_tooltip() {
    for size in [Vec2::new(1360.0, 1500.0), SMALLEST] {
        let mut user = User::at_first_start(size);
        for kind in kinds::ALL.iter().take(if size == SMALLEST { 1 } else { usize::MAX }) {
            user.open_sample(&kind.samples[0]);
            let floor = user.find("Timeline").rect().top() - 20.0;
            let is_in_sight =
                |it: &Node<'_>| it.rect().left() <= size.x - 290.0 || it.rect().bottom() <= floor;
            let bare = user.unexplained(|user| controls(user.0.root(), is_in_sight));
            // A menu's entries say what they do.
            let menus = ["File", "Edit", "View", "Puzzle", "Help"];
            assert_eq!(bare, menus, "in {} at {size}", kind.name);
        }
    }
}

/// A field has a label or a hint. A card, or a row of the palette, says all of itself.
#[test]
fn every_control_of_the_dialogs_has_a_tooltip() {
    let needs_one = |node: &Node<'_>| {
        let node = node.accesskit_node();
        let is_card = kinds::ALL.iter().any(|it| node.label() == Some(it.title.to_string()));
        node.role() != Role::TextInput && !node.is_disabled() && !is_card
    };
    let (mut user, mut bare) = (User::editing_maze("S.X", ""), Vec::new());
    for spec in commands::specs() {
        let Command::Show(dialog) = spec.command else { continue };
        if user.editor().can(spec.command)
            && ![DialogId::Palette, DialogId::Samples].contains(&dialog)
        {
            user.run(&[spec.command]);
            let names =
                user.unexplained(|user| controls(user.0.get_by(|node| node.is_modal()), needs_one));
            bare.extend(names.iter().map(|name| format!("{dialog:?}: {name}")));
            user.keys(&[Key::Escape]);
        }
    }
    user.run(&[Command::Show(DialogId::Tiles)]);
    for label in ["Other", "Colour of Other"] {
        // A real click would hold back the next tooltip.
        user.find(label).click_accesskit();
        user.wait();
    }
    bare.extend(
        user.unexplained(|user| vec![("a swatch".to_owned(), user.find("#A9D18E").rect())]),
    );
    assert_eq!(bare, [""; 0]);
}

/// The board's room holds its rulers and its legend, and nothing else.
#[test]
fn the_board_has_half_of_the_smallest_window() {
    // The harness puts a margin round the window.
    let mut user = User::at_first_start(SMALLEST + Vec2::splat(16.0));
    let top_left = user.find("File").rect().min;
    assert!(top_left.x.min(top_left.y) >= 8.0, "the margin has gone");
    for sample in kinds::ALL.iter().flat_map(|kind| kind.samples) {
        user.open_sample(sample);
        for view in [TabView::Replay, TabView::Draw] {
            user.editor_mut().run(Command::View(view));
            user.wait();
            let share = user.find("Board").rect().area() / (SMALLEST.x * SMALLEST.y);
            assert!(share >= 0.5, "{} has {share} in {view:?}", sample.file);
        }
        user.press(Modifiers::COMMAND, Key::W);
    }
}

#[test]
fn the_rail_paints_and_unfolds_to_the_settings() {
    let slim = Vec2::new(SMALLEST.x, 1200.0);
    let mut user = User::with(kinds::ALL, testing::puzzle(&maze::KIND, "S.X", ""), slim);
    user.click("Cost");
    user.click("Cost");
    user.drag(&[(0, 1)]);
    assert_eq!(user.picture(), "S3X");
    user.click("More tools, tiles and settings");
    user.click("More settings");
    user.choose("Order of trying directions", "→  ←  ↑  ↓");
    let puzzle = user.editor().tab().puzzle();
    assert_eq!(puzzle.setting(&puzzle.kind.settings[0]), "RLUD");
    user.click("Fold the panel");
    assert!(!user.sees("Order of"));
}

#[test]
fn the_longest_menus_fit_the_smallest_window() {
    let mut user = User::at_first_start(SMALLEST);
    for (menu, last) in [("File", "Quit"), ("Puzzle", "Watch my program on this board")] {
        user.click(menu);
        assert!(user.find(last).rect().bottom() < SMALLEST.y - 30.0, "{menu}");
        user.keys(&[Key::Escape]);
    }
}

#[test]
fn a_game_has_no_timeline() {
    let mut user = User::editing_maze("S.X", "");
    user.press(Modifiers::COMMAND, Key::P);
    assert!(user.sees("Take back") && !user.sees("Timeline"));
    user.keys(&[Key::Escape]);
    assert!(user.sees("Timeline"));
}

#[test]
fn the_first_new_puzzle_is_a_maze() {
    let mut user = User::at_first_start(USUAL);
    user.editor_mut().run(Command::Show(DialogId::New));
    user.wait();
    user.click("Create");
    assert_eq!(user.editor().tab().kind().name, "maze");
}

#[test]
fn rivals_on_costly_ground_are_titled_with_their_costs() {
    let mut user = User::editing_maze("S9X/...", "solver=greedy");
    user.click("Compare");
    let is_drawn = |text: &str| {
        let mut shapes = user.0.output().shapes.iter();
        shapes.any(|it| matches!(&it.shape, Shape::Text(shape) if shape.galley.text() == text))
    };
    assert!(is_drawn("2 moves, costing 10") && is_drawn("4 moves, costing 4"));
}
