use std::fs;
use std::path::PathBuf;

use super::*;
use crate::render::export::{Medium, Options};

fn ron(picture: &str) -> String {
    formats::to_ron(&testing::puzzle(&maze::KIND, picture, ""))
}

fn opened(name: &str, contents: &str) -> (tempfile::TempDir, PathBuf, Editor) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, contents).unwrap();
    let mut editor = start(None);
    editor.open(&path);
    editor.wait();
    (folder, path, editor)
}

#[test]
fn a_bad_file_names_its_place_and_leaves_the_open_puzzle() {
    let (_folder, _, editor) = opened("bad.ron", &ron("S.X").replace("S.X", "S?X"));
    assert!(editor.question().text.contains("bad.ron:"), "{}", editor.question().text);
    assert_eq!(editor.tabs().len(), 1);
}

#[test]
fn saving_an_import_asks_for_a_ron_name() {
    let (folder, path, mut editor) = opened("house.txt", "1 4\nM..E\n");
    editor.stroke(&[(0, 1)]);
    editor.run(Command::Save);
    editor.choose_path(&path);
    assert_eq!(fs::read_to_string(path).unwrap(), "1 4\nM..E\n");
    assert_eq!(fs::read_to_string(folder.path().join("house.txt.ron")).unwrap(), editor.bytes());
    assert!(!editor.tab().document.is_unsaved());
}

#[test]
fn an_input_with_several_cases_asks_which() {
    let (_folder, _, editor) = opened("two.txt", "2\n1 2 1\nRS\n1 1 0\nP\n");
    assert!(
        matches!(editor.prompt(), Some(Prompt::Cases { loaded, .. }) if loaded.cases.len() == 2)
    );
}

#[test]
fn a_failed_save_says_why_and_leaves_the_tab_unsaved() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = editing_maze("S..X");
    editor.stroke(&[(0, 1)]);
    editor.run(Command::Quit);
    editor.answer("Save");
    editor.choose_path(&folder.path().join("missing/maze.ron"));
    assert_eq!(editor.question().title, "Cannot save maze.ron");
    assert!(editor.tab().document.is_unsaved() && !editor.has_quit());
}

#[test]
fn a_clean_tab_follows_its_file() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    fs::write(path, ron("S.#X")).unwrap();
    editor.wait_until(|editor| editor.picture() == "S.#X");
    assert!(editor.prompt().is_none() && !editor.tab().document.is_unsaved());
}

#[test]
fn someone_elses_change_is_never_overwritten_unasked() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    editor.stroke(&[(0, 1)]);
    fs::write(&path, ron("S..X")).unwrap();
    editor.wait_until(|editor| editor.prompt().is_some());
    editor.answer("Keep mine");
    editor.run(Command::Save);
    editor.wait();
    assert_eq!(fs::read_to_string(&path).unwrap(), ron("S..X"));
    editor.answer("Overwrite");
    assert_eq!(fs::read_to_string(&path).unwrap(), ron("S#X"));
}

#[test]
fn a_typed_name_asks_before_it_replaces_a_file() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    editor.run(Command::PreviousTab);
    editor.run(Command::Save);
    editor.choose_path(&path);
    editor.answer("Cancel");
    assert_eq!(fs::read_to_string(&path).unwrap(), ron("S.X"));
}

#[test]
fn quitting_names_the_other_unsaved_tabs_and_can_give_them_all_up() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    editor.stroke(&[(0, 1)]);
    editor.add_unsaved(testing::puzzle(&maze::KIND, "SX", ""));
    editor.run(Command::Quit);
    assert!(editor.question().text.ends_with("Also unsaved:\n“Maze 1×2”"));
    editor.answer("Discard all");
    assert!(editor.has_quit());
    assert_eq!(fs::read_to_string(path).unwrap(), ron("S.X"));
}

#[test]
fn the_empty_puzzle_stays_once_it_is_saved() {
    let (folder, mut editor) = (tempfile::tempdir().unwrap(), start(None));
    editor.run(Command::CloseTab);
    editor.run(Command::Save);
    editor.choose_path(&folder.path().join("empty.ron"));
    editor.add_unsaved(testing::puzzle(&maze::KIND, "SX", ""));
    assert_eq!(editor.tabs().len(), 2);
}

#[test]
fn closing_and_quitting_ask_about_each_unsaved_tab() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    editor.stroke(&[(0, 1)]);
    editor.run(Command::CloseTab);
    editor.answer("Cancel");
    editor.add_unsaved(testing::puzzle(&maze::KIND, "SX", ""));
    editor.run(Command::Quit);
    editor.answer("Save");
    assert!(!editor.has_quit());
    editor.answer("Don't save");
    assert!(editor.has_quit());
    assert_eq!(fs::read_to_string(path).unwrap(), ron("S#X"));
}

#[test]
fn an_export_that_would_drop_costs_asks_first() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = editing_maze("####/#X5#/#.S#/####");
    editor.export(Export::Text(formats::Format::Judge));
    assert!(editor.question().text.contains("ost"), "{}", editor.question().text);
    editor.answer("Export anyway");
    editor.choose_path(&folder.path().join("maze"));
    let text = fs::read_to_string(folder.path().join("maze.txt")).unwrap();
    assert_eq!(text, "1 1 1 1\n1 0 0 1\n1 0 0 1\n1 1 1 1\n");
}

#[test]
fn a_tab_whose_file_has_changed_is_unsaved_even_after_undo() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    editor.stroke(&[(0, 1)]);
    fs::write(&path, ron("S..X")).unwrap();
    editor.wait_until(|editor| editor.prompt().is_some());
    editor.answer("Keep mine");
    editor.run(Command::Undo);
    assert!(editor.tab().document.is_unsaved());
}

#[test]
fn a_file_that_goes_and_comes_back_leaves_its_tab_clean() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    fs::remove_file(&path).unwrap();
    editor.wait_until(|editor| editor.tab().document.is_unsaved());
    fs::write(&path, ron("S..X")).unwrap();
    editor.wait_until(|editor| editor.picture() == "S..X");
    assert!(editor.prompt().is_none() && !editor.tab().document.is_unsaved());
}

#[test]
fn a_stroke_made_while_quitting_waits_is_asked_about_again() {
    let mut editor = editing_maze("S...X");
    let (finish, finished) = std::sync::mpsc::channel::<()>();
    editor.spawn("Exporting", Purpose::Export, move |_| finished.recv(), |_, _| {});
    editor.stroke(&[(0, 1)]);
    editor.run(Command::Quit);
    editor.reply(editor.question().replies[1].1.clone());
    assert!(editor.is_quitting());
    editor.stroke(&[(0, 2)]);
    drop(finish);
    editor.wait();
    assert!(editor.question().title.starts_with("Save") && !editor.has_quit());
}

#[test]
fn a_cancelled_export_leaves_the_old_file() {
    let (folder, _, mut editor) = opened("maze.ron", &ron("S.X"));
    let path = folder.path().join("old.gif");
    fs::write(&path, "old").unwrap();
    let gif = Export::Media(Medium::Gif, Options { side: Some(4000), ..Options::default() });
    editor.write_export(editor.tab().shown_puzzle(), gif, path.clone());
    editor.task(Purpose::Export).unwrap().progress.cancel();
    editor.wait();
    assert_eq!((fs::read(path).unwrap(), editor.prompt().is_none()), (b"old".to_vec(), true));
}
