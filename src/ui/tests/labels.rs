use eframe::egui::ImeEvent;

use super::*;
use crate::puzzle::{Annotation, Scale};
use crate::testing::{arrow, label};

const ROOM: &str = "#########/#S......#/#.......#/#.......#/#......X#/#########";

impl User {
    fn labels(&self) -> &[Annotation] {
        &self.editor().tab().puzzle().details.annotations
    }
}

#[test]
fn a_label_is_typed_in_place_and_taken_anywhere_on_its_plate() {
    let mut user = User::editing_maze(ROOM, "");
    assert!(!user.sees("Labels and arrows"));
    user.click("Puzzle");
    user.click("Labels and arrows");
    user.drag(&[(2, 4)]);
    user.write("The great hall of 迷宮");
    user.keys(&[Key::X, Key::Enter]);
    assert_eq!(
        (user.labels(), user.picture().as_str()),
        (&[label(2, 4, "The great hall of 迷宮")][..], ROOM)
    );
    user.drag(&[(2, 5), (3, 5)]);
    user.drag(&[(3, 3)]);
    user.write("Never");
    user.keys(&[Key::Escape]);
    assert_eq!(user.labels(), [label(3, 4, "The great hall of 迷宮")]);
    user.drag_with(PointerButton::Secondary, &[(3, 5)]);
    assert_eq!((user.labels(), user.picture().as_str()), (&[][..], ROOM));
}

#[test]
fn a_label_is_composed_with_an_input_method() {
    let mut user = User::editing_maze(ROOM, "");
    user.keys(&[Key::T]);
    user.drag(&[(2, 4)]);
    let composing = |text: &str| ImeEvent::Preedit { text: text.into(), active_range_chars: None };
    for event in
        [composing("chu"), composing("chu fang"), composing(""), ImeEvent::Commit("廚房".into())]
    {
        assert!(user.0.output().platform_output.ime.is_some(), "the input method is not invited");
        user.0.event(Event::Ime(event));
        user.wait();
    }
    user.keys(&[Key::Enter]);
    assert_eq!(user.labels(), [label(2, 4, "廚房")]);
}

#[test]
fn labels_and_arrows_need_no_mouse() {
    let mut user = User::editing_maze(ROOM, "");
    user.keys(&[Key::T, Key::K, Key::ArrowDown, Key::Enter]);
    user.write("Gate");
    user.keys(&[Key::Enter]);
    user.press(Modifiers::SHIFT, Key::ArrowDown);
    user.keys(&[Key::ArrowRight]);
    user.press(Modifiers::SHIFT, Key::ArrowRight);
    assert_eq!(user.labels(), [label(2, 0, "Gate"), arrow((2, 1), (2, 2))]);
    user.keys(&[Key::Delete]);
    assert_eq!((user.labels(), user.picture().as_str()), (&[label(2, 0, "Gate")][..], ROOM));
}

#[test]
fn a_scale_is_set_from_a_stretch_and_routes_are_read_in_metres() {
    let mut user = User::editing_maze(ROOM, "solver=bfs");
    let scale_to = |user: &mut User, length: &str| {
        user.click("Puzzle");
        user.click("Scale in metres…");
        user.write(length);
        user.keys(&[Key::Enter]);
        user.editor().tab().puzzle().details.scale.map(Scale::metres)
    };
    user.keys(&[Key::T]);
    user.drag(&[(1, 2), (4, 6)]);
    assert_eq!(scale_to(&mut user, "10"), Some(2.0));
    user.keys(&[Key::S]);
    user.drag(&[(0, 0), (0, 7)]);
    assert_eq!(scale_to(&mut user, "400 cm"), Some(0.5));
    assert!(user.sees("A way out in 9 moves (4.5\u{A0}m)"));
    user.keys(&[Key::C]);
    assert!(user.sees("Metres 4.5"));
    user.press(Modifiers::COMMAND, Key::P);
    user.keys(&[Key::ArrowRight, Key::ArrowDown, Key::ArrowDown]);
    assert!(user.sees("You have walked 1.5 m."));
}

#[test]
fn resize_moves_the_wall_or_scales_the_map() {
    let mut user = User::editing_maze("####/#SX#/####", "");
    let resize = |user: &mut User, way: &str, rows: &str| {
        user.press(Modifiers::COMMAND, Key::R);
        user.click(way);
        user.click("Rows");
        user.write(rows);
        user.0.get_by_role_and_label(Role::Button, "Resize").click();
        user.wait();
        user.picture()
    };
    assert_eq!(resize(&mut user, "Add or cut", "4"), "####/#SX#/#..#/####");
    let large = resize(&mut user, "Scale the map", "8");
    assert_eq!(large, "########/########/##....##/##.S.X##/##....##/##....##/########/########");
}
