use std::fs;
use std::path::PathBuf;

use super::*;
use crate::host::Fake;

pub(super) fn ron(picture: &str) -> String {
    formats::to_ron(&testing::puzzle(&maze::KIND, picture, ""))
}

pub(super) fn opened(name: &str, contents: &str) -> (tempfile::TempDir, PathBuf, Editor) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, contents).unwrap();
    let mut editor = start(None);
    editor.run(FileCommand::Open(path.clone()));
    editor.wait();
    (folder, path, editor)
}

#[test]
fn a_bad_file_names_its_place_and_leaves_the_open_puzzle() {
    let (_folder, _, editor) = opened("bad.ron", &ron("S.X").replace("S.X", "S?X"));
    let Some(Prompt::Import { unread, path }) = editor.prompt() else { panic!("no text is shown") };
    let read = formats::inspect(&unread.bytes, path.as_deref(), kinds::ALL, &unread.hints).result;
    let error = read.unwrap_err().to_string();
    assert!(error.contains("bad.ron:"), "{error}");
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
    assert!(!editor.tab().is_unsaved());
}

#[test]
fn an_input_with_several_cases_asks_which() {
    let (_folder, _, editor) = opened("two.txt", "2\n1 2 1\nRS\n1 1 0\nP\n");
    assert!(
        matches!(editor.prompt(), Some(Prompt::Cases { loaded, .. }) if loaded.cases.len() == 2)
    );
}

#[test]
fn the_two_files_of_a_ros_map_open_one_tab() {
    let (folder, mut editor) = (tempfile::tempdir().unwrap(), start(None));
    let [yaml, pgm] = ["map.yaml", "map.pgm"].map(|name| folder.path().join(name));
    fs::write(&yaml, "image: map.pgm\nresolution: 0.05\n").unwrap();
    fs::write(&pgm, "P2 3 1 15\n0 15 15\n").unwrap();
    editor.run(FileCommand::Open(yaml.clone()));
    editor.run(FileCommand::Open(pgm.clone()));
    editor.wait();
    assert_eq!((editor.tabs().len(), editor.picture().as_str()), (2, "#.."));

    fs::write(pgm, "P2 3 1 15\n0 0 15\n").unwrap();
    editor.run(FileCommand::Open(yaml));
    editor.wait();
    assert_eq!((editor.tabs().len(), editor.picture().as_str()), (3, "##."));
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
    assert!(editor.tab().is_unsaved() && !editor.has_quit());
}

#[test]
fn a_clean_tab_follows_its_file() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    fs::write(path, ron("S.#X")).unwrap();
    editor.skip_until(|editor| editor.picture() == "S.#X");
    assert!(editor.prompt().is_none() && !editor.tab().is_unsaved());
}

#[test]
fn someone_elses_change_is_never_overwritten_unasked() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    editor.stroke(&[(0, 1)]);
    fs::write(&path, ron("S..X")).unwrap();
    editor.skip_until(|editor| editor.prompt().is_some());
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
fn quitting_names_the_unsaved_tabs_and_can_give_them_all_up() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    editor.stroke(&[(0, 1)]);
    editor.run(FileCommand::OpenUnsaved(testing::puzzle(&maze::KIND, "SX", ""), None));
    editor.run(Command::Quit);
    assert!(editor.question().text.ends_with("“maze.ron”\n“Maze 1×2”"));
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
    editor.run(FileCommand::OpenUnsaved(testing::puzzle(&maze::KIND, "SX", ""), None));
    assert_eq!(editor.tabs().len(), 2);
}

#[test]
fn closing_and_quitting_ask_about_each_unsaved_tab() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    editor.stroke(&[(0, 1)]);
    editor.run(Command::CloseTab);
    editor.answer("Cancel");
    editor.run(FileCommand::OpenUnsaved(testing::puzzle(&maze::KIND, "SX", ""), None));
    editor.run(Command::Quit);
    editor.answer("One by one…");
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
    editor.run(FileCommand::Export(Export::Text(formats::Format::Judge)));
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
    editor.skip_until(|editor| editor.prompt().is_some());
    editor.answer("Keep mine");
    editor.run(Command::Undo);
    assert!(editor.tab().is_unsaved());
}

#[test]
fn a_file_that_goes_and_comes_back_leaves_its_tab_clean() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    fs::remove_file(&path).unwrap();
    editor.skip_until(|editor| editor.tab().is_unsaved());
    fs::write(&path, ron("S..X")).unwrap();
    editor.skip_until(|editor| editor.picture() == "S..X");
    assert!(editor.prompt().is_none() && !editor.tab().is_unsaved());
}

/// On a host that does the export only when the test lets it, however far the clock moves.
fn exporting_to(path: &Path) -> (Arc<Fake>, Editor) {
    let host = Fake::new();
    let clock = HandClock::over(host.clone());
    let mut editor = Editor::new(kinds::ALL, None, clock.clone(), Arc::new(|| {}));
    editor.run(FileCommand::New(testing::puzzle(&maze::KIND, "S...X", "")));
    let puzzle = Box::new(editor.tab().shown_puzzle());
    let purpose = PathPurpose::Export(puzzle, Export::Text(formats::Format::Csv));
    editor.run(Reply::Write(purpose, path.to_owned()));
    clock.advance(1.0);
    (host, editor)
}

#[test]
fn a_stroke_made_while_quitting_waits_is_asked_about_again() {
    let folder = tempfile::tempdir().unwrap();
    let (host, mut editor) = exporting_to(&folder.path().join("maze.csv"));
    editor.stroke(&[(0, 1)]);
    editor.run(Command::Quit);
    editor.run(editor.question().replies[1].1.clone());
    assert!(editor.is_quitting() && editor.prompt().is_none());
    editor.stroke(&[(0, 2)]);
    large::work(&host, &mut editor);
    assert!(editor.question().title.starts_with("Save") && !editor.has_quit());
}

#[test]
fn a_cancelled_export_leaves_the_old_file() {
    let (_folder, path, _) = opened("old.csv", "old");
    let (host, mut editor) = exporting_to(&path);
    editor.run(TaskCommand::CancelSlow);
    large::work(&host, &mut editor);
    assert_eq!((fs::read(path).unwrap(), editor.prompt().is_none()), (b"old".to_vec(), true));
}
