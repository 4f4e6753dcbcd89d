//! What people expect from other editors.

use std::fs;

use super::recovery::{has_copy, unsaved};
use super::*;
use crate::grid::Rect;

const EMPTY: &str = "...../...../.....";

fn join(editor: &mut Editor, (row, col): (i32, i32)) {
    editor.run(TabCommand::Press(Pos::new(row, col), Press { join: true, ..Press::default() }));
}

fn join_click(editor: &mut Editor, cell: (i32, i32)) {
    join(editor, cell);
    editor.run(TabCommand::Release);
}

/// With rows 0 and 1 of columns 1 to 3 selected.
fn selecting(picture: &str, tool: Tool) -> Editor {
    let mut editor = editing_maze(picture);
    editor.tab_mut().select(Rect::spanning(Pos::new(0, 1), Pos::new(1, 3)));
    editor.run(Command::Tool(tool));
    editor
}

#[test]
fn a_joined_line_starts_at_the_last_point_that_still_stands() {
    for tool in [Tool::Brush, Tool::Line] {
        let mut editor = editing_maze(EMPTY);
        editor.run(Command::Tool(tool));
        [(0, 1), (0, 4), (2, 4)].into_iter().for_each(|cell| join_click(&mut editor, cell));
        assert_eq!(editor.picture(), ".####/....#/....#");
        editor.run(Command::Undo);
        editor.run(Command::Undo);
        join_click(&mut editor, (2, 1));
        assert_eq!(editor.picture(), ".#.../.#.../.#...");
        editor.run(Command::Transform(Transform::FlipLeftRight));
        join_click(&mut editor, (2, 0));
        assert_eq!(editor.picture(), "...#./...#./#..#.");
    }
}

#[test]
fn a_drag_with_shift_is_a_straight_stroke_of_its_own() {
    let mut editor = editing_maze(EMPTY);
    editor.stroke(&[(0, 0)]);
    join(&mut editor, (2, 0));
    editor.drag((1, 4), true);
    assert_eq!(editor.picture(), "#..../...../#####");
}

#[test]
fn a_selection_confines_every_tool() {
    for (tool, cells, picture) in [
        (Tool::Brush, &[(1, 0), (1, 4)][..], "...../.###./....."),
        (Tool::Line, &[(0, 2), (2, 2)], "..#../..#../....."),
        (Tool::Box, &[(0, 0), (2, 3)], ".###./...#./....."),
        (Tool::Ellipse, &[(1, 0), (1, 4)], "...../.###./....."),
        (Tool::Fill, &[(1, 1)], ".###./.###./....."),
        (Tool::Fill, &[(2, 2)], EMPTY),
    ] {
        let mut editor = selecting(EMPTY, tool);
        editor.stroke(cells);
        assert_eq!(editor.picture(), picture, "{tool:?}");
    }
    let mut editor = selecting("#####/#####", Tool::Erase);
    editor.stroke(&[(0, 0), (0, 4)]);
    assert_eq!(editor.picture(), "#...#/#####");
}

#[test]
fn neither_a_fill_nor_a_mirror_gets_out_of_a_selection() {
    let mut editor = selecting("..#../..#../.....", Tool::Fill);
    editor.stroke(&[(0, 1)]);
    assert_eq!(editor.picture(), ".##../.##../.....");
    for (tool, picture) in [(Tool::Brush, ".#.#./...../....."), (Tool::Fill, ".###./.###./.....")] {
        let mut editor = selecting(EMPTY, tool);
        editor.run(Command::MirrorLeftRight);
        editor.run(Command::MirrorTopBottom);
        editor.stroke(&[(0, 1)]);
        assert_eq!(editor.picture(), picture);
    }
}

#[test]
fn markers_keep_to_a_selection() {
    let mut editor = selecting("XS.../...../.....", Tool::Brush);
    editor.stroke(&[(0, 0), (2, 0)]);
    editor.stroke(&[(0, 1), (2, 4)]);
    assert_eq!(editor.picture(), "X..../...S./.....");
    editor.run(TabCommand::ChooseTile(b'S'));
    editor.stroke(&[(2, 2)]);
    assert_eq!(editor.picture(), "X..../...S./.....");
}

#[test]
fn a_selection_outlasts_undo_until_escape() {
    let mut editor = selecting(EMPTY, Tool::Brush);
    editor.stroke(&[(0, 1)]);
    editor.run(Command::Undo);
    editor.stroke(&[(2, 0)]);
    editor.run(Command::Escape);
    editor.stroke(&[(2, 4)]);
    assert_eq!(editor.picture(), "...../...../....#");
}

/// One tab has the file `a.ron`, and one has none.
fn quitting_with_two_unsaved(state: &Path) -> Editor {
    let mut editor = start(Some(state));
    editor.run(FileCommand::OpenUnsaved(testing::puzzle(&maze::KIND, "S..X", ""), None));
    editor.run(Command::Save);
    editor.choose_path(&state.join("a.ron"));
    editor.stroke(&[(0, 1)]);
    editor.run(FileCommand::OpenUnsaved(testing::puzzle(&maze::KIND, "SX", ""), None));
    editor.run(Command::Quit);
    editor
}

fn holds(folder: &Path, name: &str, row: &str) -> bool {
    fs::read_to_string(folder.join(name)).unwrap().contains(row)
}

#[test]
fn save_all_asks_only_for_the_names_that_are_missing() {
    let state = tempfile::tempdir().unwrap();
    let mut editor = quitting_with_two_unsaved(state.path());
    editor.answer("Save all");
    assert!(!editor.has_quit() && editor.prompt().is_none());
    editor.choose_path(&state.path().join("b.ron"));
    assert!(editor.has_quit() && !has_copy(state.path()));
    assert!(holds(state.path(), "a.ron", "S#.X") && holds(state.path(), "b.ron", "SX"));
}

#[test]
fn save_all_stops_at_a_save_that_fails() {
    let state = tempfile::tempdir().unwrap();
    let mut editor = quitting_with_two_unsaved(state.path());
    editor.answer("Save all");
    editor.choose_path(&state.path().join("missing/b.ron"));
    editor.answer("Close");
    assert!(!editor.has_quit() && unsaved(&editor) == ["SX"]);
}

#[test]
fn kept_tabs_come_back_unsaved_with_no_word_of_recovery() {
    let state = tempfile::tempdir().unwrap();
    let mut editor = quitting_with_two_unsaved(state.path());
    editor.activate(2);
    editor.answer("Keep for next time");
    assert!(editor.has_quit() && holds(state.path(), "a.ron", "S..X"));
    drop(editor);
    let mut editor = start(Some(state.path()));
    assert_eq!(editor.notice(), None);
    editor.wait();
    assert_eq!(unsaved(&editor), ["S#.X", "SX"]);
    assert_eq!((editor.tabs().len(), &*editor.picture()), (3, "SX"));
}

#[test]
fn a_tab_that_was_given_up_is_not_kept_with_the_rest() {
    let state = tempfile::tempdir().unwrap();
    let mut editor = quitting_with_two_unsaved(state.path());
    for label in ["One by one…", "Don't save", "Keep for next time"] {
        editor.answer(label);
    }
    drop(editor);
    assert_eq!(unsaved(&start(Some(state.path()))), ["SX"]);
}

#[test]
fn tabs_that_cannot_be_kept_stay_open() {
    let folder = tempfile::tempdir().unwrap();
    let state = folder.path().join("state");
    let mut editor = start(Some(&state));
    editor.run(FileCommand::OpenUnsaved(testing::puzzle(&maze::KIND, "SX", ""), None));
    editor.run(Command::Quit);
    fs::remove_dir_all(&state).unwrap();
    fs::write(&state, "a file in the folder's place").unwrap();
    editor.answer("Keep for next time");
    assert!(!editor.has_quit() && editor.question().title.starts_with("Cannot keep"));
}
