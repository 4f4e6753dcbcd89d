//! Titles, authors and notes that are far longer than the window can lay out.

use eframe::egui::Shape;

use super::*;
use crate::editor::{Command, DialogId};
use crate::formats::{self, Hints};
use crate::host::Disk;
use crate::ui::widgets::MOST_LETTERS_IN_A_FIELD;

fn too_long() -> String {
    "é".repeat(MOST_LETTERS_IN_A_FIELD + 1)
}

fn with_long_texts() -> User {
    let mut puzzle = testing::puzzle(&maze::KIND, "S..X", "");
    let details = &mut puzzle.details;
    [details.title, details.author, details.notes] = [(); 3].map(|()| too_long().into());
    User::editing(puzzle)
}

fn longest_text(shape: &Shape) -> usize {
    match shape {
        Shape::Text(text) => text.galley.text().len(),
        Shape::Vec(shapes) => shapes.iter().map(longest_text).max().unwrap_or(0),
        _ => 0,
    }
}

#[test]
fn no_part_of_the_window_lays_them_out() {
    let mut user = with_long_texts();
    user.drag(&[(0, 1)]);
    let sheets = [DialogId::Details, DialogId::Palette, DialogId::Export, DialogId::Resize]
        .map(Command::Show);
    for command in
        sheets.into_iter().chain([Command::SaveAs, Command::CloseTab, Command::Projector])
    {
        user.editor_mut().run(command);
        user.wait();
        let longest = user.0.output().shapes.iter().map(|it| longest_text(&it.shape)).max();
        assert!((1..5000).contains(&longest.unwrap()), "{command:?}: {longest:?}");
        user.keys(&[Key::Escape]);
    }
}

#[test]
fn they_are_saved_whole_unless_they_are_cleared() {
    let (mut user, folder) = (with_long_texts(), tempfile::tempdir().unwrap());
    let before = user.editor().tab().puzzle().details.clone();
    user.keys(&[Key::F2]);
    assert!(user.sees("200,001 letters are too many to edit here"));
    user.0.get_all_by_label("Clear").next().unwrap().click();
    user.wait();
    user.write("Short");
    user.click("Apply");
    assert!(Arc::ptr_eq(&user.editor().tab().puzzle().details.notes, &before.notes));

    let path = folder.path().join("a.ron");
    user.save_as(&path);
    let saved = formats::load(&Disk, &path, kinds::ALL, &Hints::default()).unwrap().cases.pop();
    let saved = saved.unwrap().details;
    assert_eq!(&*saved.title, "Short");
    assert!(saved.author == before.author && saved.notes == before.notes);
}

#[test]
fn a_field_refuses_a_paste_that_is_too_long_and_keeps_its_text() {
    let mut user = User::editing_maze("SX", "");
    user.keys(&[Key::F2]);
    user.paste("Mine");
    user.paste(&too_long());
    assert!(user.sees("200,000 letters"));
    user.keys(&[Key::Escape]);
    user.click("Apply");
    assert_eq!(user.editor().tab().name(), "Mine");
}
