use std::fs;

use super::*;
use crate::editor::Tool;
use crate::formats::{self, Hints};
use crate::kinds::{infection, rps, water};

/// Paints the cells with the tile, scrubs, undoes, redoes and saves.
pub fn paint_scrub_undo_and_save(user: &mut User, tile: &str, cells: &[(i32, i32)], painted: &str) {
    let answer = |user: &User| user.editor().snapshot().unwrap().lead().answer().unwrap().clone();
    let (picture, first_answer) = (user.picture(), answer(user));
    assert!(user.sees(&first_answer.verdict.headline));
    user.click(tile);
    user.drag(cells);
    assert_eq!(user.picture(), painted);
    assert_ne!(answer(user), first_answer);

    let last = answer(user).steps;
    user.scrub_to_middle();
    let step = user.editor().tab().step();
    assert!(step.abs_diff(last / 2) <= 1 && step > 0, "step {step} of {last}");
    user.click("Previous step");
    assert!(user.sees(&format!("Step {} of {last}", step - 1)));

    user.click("Edit");
    user.click("Undo Brush");
    assert_eq!((user.picture(), answer(user)), (picture, first_answer));
    user.press(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.ron");
    user.save_as(&path);
    let saved =
        formats::load(&crate::host::Disk, &path, user.editor().kinds(), &Hints::default()).unwrap();
    assert_eq!(saved.cases, [user.editor().tab().puzzle().clone()]);
    assert!(fs::read_to_string(path).unwrap().contains(painted.split('/').next().unwrap()));
    assert!(!user.editor().tab().is_unsaved());
}

#[test]
fn a_maze_is_painted_scrubbed_undone_and_saved() {
    let mut user = User::editing_maze("S..../...../....X", "");
    paint_scrub_undo_and_save(&mut user, "Wall", &[(0, 2), (2, 2)], "S.#../..#../..#.X");
}

#[test]
fn an_infection_is_painted_scrubbed_undone_and_saved() {
    let mut user = User::editing(testing::puzzle(&infection::KIND, "00000/X0X00/XXX00", ""));
    paint_scrub_undo_and_save(&mut user, "Virus", &[(0, 0), (0, 2)], "XXX00/X0X00/XXX00");
}

#[test]
fn a_house_is_painted_scrubbed_undone_and_saved() {
    let mut user = User::editing(testing::puzzle(&water::KIND, "M...../....../.....E", ""));
    paint_scrub_undo_and_save(&mut user, "Leak", &[(1, 4)], "M...../....W./.....E");
}

#[test]
fn rock_paper_scissors_is_painted_scrubbed_undone_and_saved() {
    let mut user = User::editing(testing::puzzle(&rps::KIND, "PPPP/PPPP", "days=10"));
    paint_scrub_undo_and_save(&mut user, "Scissors", &[(0, 0), (0, 1)], "SSPP/PPPP");
}

#[test]
fn the_right_button_erases_and_the_panel_says_what_is_missing() {
    let mut user = User::editing(testing::puzzle(&water::KIND, "M*.E", ""));
    user.drag_with(PointerButton::Secondary, &[(0, 0), (0, 1)]);
    assert_eq!(user.picture(), "...E");
    assert!(user.sees("Place the man"));
}

#[test]
fn a_drag_ends_when_the_pointer_is_lost_outside_the_window() {
    let mut user = User::editing_maze("..../....", "");
    user.0.hover_at(user.cell((0, 0)));
    user.0.drag_at(user.cell((0, 0)));
    user.0.event(Event::PointerGone);
    user.0.hover_at(user.cell((1, 3)));
    user.wait();
    assert_eq!(user.picture(), "#.../....");
}

#[test]
fn a_click_that_shuts_a_menu_does_not_paint() {
    let mut user = User::editing_maze("..../....", "");
    user.click("Help");
    user.drag(&[(1, 3)]);
    assert_eq!(user.picture(), "..../....");
}

#[test]
fn the_keyboard_alone_paints_selects_and_moves() {
    use Key::{ArrowDown, ArrowRight, Enter, K, R, S};
    let mut user = User::editing_maze("...../...../...../.....", "");
    user.keys(&[K, R, Enter, ArrowRight, ArrowDown, Enter]);
    assert_eq!(user.picture(), "##.../##.../...../.....");
    assert!(user.sees("1,1  Wall"));
    user.keys(&[S]);
    user.press(Modifiers::SHIFT, Key::ArrowLeft);
    user.keys(&[Enter, ArrowDown, ArrowDown, ArrowRight, Enter, Enter]);
    assert_eq!(user.picture(), "##.../...../...../.##..");
}

#[test]
fn typing_in_a_field_triggers_no_tool() {
    let mut user = User::editing(testing::puzzle(&rps::KIND, "RS", ""));
    user.click("Days");
    user.keys(&[Key::E, Key::Num2, Key::Space]);
    user.write("1e3");
    user.keys(&[Key::Enter]);
    let editor = user.editor();
    assert_eq!((editor.toolbox().tool, editor.tab().tile()), (Tool::Brush, b'R'));
    assert!(user.sees("Step 1,000 of 1,000"));
}

#[test]
fn a_pinch_zooms_two_fingers_pan_and_the_minimap_appears() {
    use eframe::egui::{MouseWheelSource, MouseWheelUnit, TouchPhase};
    let mut user = User::editing(Puzzle::fresh(&maze::KIND, crate::grid::Size::new(60, 80)));
    let pointer = user.cell((20, 30));
    assert!(!user.sees("Minimap"));
    user.0.hover_at(pointer);
    user.0.event(Event::Zoom(3.0));
    user.wait();
    assert!(user.cell((20, 30)).distance(pointer) < 3.0 && user.sees("Minimap"));
    let (unit, source, delta) =
        (MouseWheelUnit::Point, MouseWheelSource::Trackpad, Vec2::new(30.0, -50.0));
    user.0.event(Event::MouseWheel {
        unit,
        delta,
        source,
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
    });
    user.wait();
    assert!(user.cell((20, 30)).distance(pointer + delta) < 3.0);
    user.click("Fit");
    assert!(!user.sees("Minimap"));
}

/// The harness, like a small GPU, refuses a texture of more than 2048 pixels a side.
#[test]
fn a_board_wider_than_the_largest_texture_is_drawn_whole() {
    let board = crate::grid::Board::filled(crate::grid::Size::new(40, 4096), b'X');
    let mut user =
        User::with(kinds::ALL, Puzzle::new(&infection::KIND, board), Vec2::new(5000.0, 700.0));
    user.click("Human");
    user.drag(&[(20, 4090)]);
    let picture = &user.editor().snapshot().unwrap().lead().picture;
    assert_eq!(picture.scene.window.size.cols, 4096);
    assert!(
        picture.bitmap.size.cols <= 2048 && user.editor().tab().puzzle().board.count(b'0') == 1
    );
}

#[test]
fn a_setting_that_is_still_being_typed_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::editing(testing::puzzle(&rps::KIND, "RS", ""));
    user.click("Days");
    user.write("1007");
    user.save_as(&folder.path().join("days.ron"));
    assert!(fs::read_to_string(folder.path().join("days.ron")).unwrap().contains("1007"));
}

#[test]
fn a_setting_that_is_refused_stays_to_be_corrected() {
    let mut user = User::editing(testing::puzzle(&rps::KIND, "RS", "days=3"));
    let days = &rps::KIND.settings[0];
    let fault = days.canonical("1x").unwrap_err()[1..].to_owned();
    user.click("Days");
    user.write("1x");
    user.keys(&[Key::Enter]);
    assert!(user.sees(&fault) && user.find("Days").value().as_deref() == Some("1x"));
    assert_eq!(user.editor().tab().puzzle().setting(days), "3");
    user.click("Days");
    user.keys(&[Key::End, Key::Backspace, Key::Enter]);
    assert_eq!((user.editor().tab().puzzle().setting(days), user.sees(&fault)), ("1", false));
}
