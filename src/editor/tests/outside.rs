//! Files and folders that others change, and ending on a signal.

use std::fs;

use super::files::{opened, ron};
use super::recovery::{has_copy, unsaved};
use super::*;

/// Ways for a file to be of no use for a while.
const MISHAPS: [fn(&Path); 4] = [
    |path| fs::write(path, "").unwrap(),
    |path| fs::write(path, "Puzzle(version: 1, kind:").unwrap(),
    |path| fs::write(path, [0xFF, 0, 0xFE]).unwrap(),
    |path| fs::remove_file(path).unwrap(),
];

impl Editor {
    /// Waits until the tab's file has been looked at as it now stands.
    fn notice_file(&mut self) {
        let is_seen = |(path, seen): (std::path::PathBuf, _)| host::Disk.stamp(&path) == seen;
        self.skip_until(|editor| editor.tab().file().watched().is_some_and(is_seen));
        self.wait();
    }
}

#[test]
fn an_unedited_file_that_is_spoilt_and_restored_claims_no_changes() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    for mishaps in [&MISHAPS[..1], &MISHAPS[1..]] {
        for mishap in mishaps {
            mishap(&path);
            editor.notice_file();
            assert!(editor.tab().is_unsaved(), "the tab holds the only copy");
        }
        fs::write(&path, ron("S.X")).unwrap();
        editor.notice_file();
        assert!(editor.prompt().is_none() && !editor.tab().is_unsaved());
        assert!(!editor.can(Command::Undo));
    }
    MISHAPS[3](&path);
    editor.notice_file();
    editor.run(Command::CloseTab);
    assert!(editor.question().text.starts_with("Its file no longer holds"));
}

#[test]
fn an_edit_made_while_the_file_was_spoilt_is_asked_about_once() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    MISHAPS[0](&path);
    editor.notice_file();
    editor.stroke(&[(0, 1)]);
    fs::write(&path, ron("S..X")).unwrap();
    editor.notice_file();
    assert!(editor.question().text.contains("changes of your own"));
    editor.answer("Keep mine");
    assert!(editor.prompt().is_none() && editor.tab().is_unsaved() && editor.picture() == "S#X");
}

#[test]
fn a_file_that_is_moved_away_and_back_is_no_conflict() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    editor.stroke(&[(0, 1)]);
    for (from, to) in [("ron", "away"), ("away", "ron")] {
        fs::rename(path.with_extension(from), path.with_extension(to)).unwrap();
        editor.notice_file();
    }
    editor.run(Command::Undo);
    assert!(editor.prompt().is_none() && !editor.tab().is_unsaved());
}

#[test]
fn a_file_that_is_restored_between_two_starts_claims_no_changes() {
    let (state, path, _) = opened("maze.ron", &ron("S.X"));
    let mut editor = start(Some(state.path()));
    editor.run(FileCommand::Open(path.clone()));
    editor.wait();
    MISHAPS[0](&path);
    editor.notice_file();
    drop(editor);

    fs::write(&path, ron("S..X")).unwrap();
    let mut editor = start(Some(state.path()));
    editor.notice_file();
    assert!(editor.prompt().is_none() && !editor.tab().is_unsaved() && editor.picture() == "S..X");
}

#[test]
fn a_deleted_state_folder_is_made_again_with_every_copy() {
    let home = tempfile::tempdir().unwrap();
    let state = home.path().join("state/gridstep");
    let mut editor = start(Some(&state));
    editor.run(FileCommand::OpenUnsaved(testing::puzzle(&maze::KIND, "S#X", ""), None));
    for is_deleted in [false, true] {
        if is_deleted {
            fs::remove_dir_all(home.path().join("state")).unwrap();
        }
        editor.skip_until(|_| state.join("session.ron").exists() && has_copy(&state));
    }
    assert!(unsaved(&start(Some(&state))).is_empty(), "it is locked again");

    fs::remove_dir_all(&state).unwrap();
    editor.run(Command::Theme(Theme::Light));
    drop(editor);
    let editor = start(Some(&state));
    assert_eq!((unsaved(&editor), editor.session().theme), (vec!["S#X".to_owned()], Theme::Light));
}

#[test]
fn ending_unasked_keeps_the_stroke_under_way() {
    let state = tempfile::tempdir().unwrap();
    let mut editor = start(Some(state.path()));
    editor.run(FileCommand::New(testing::puzzle(&maze::KIND, "S...X", "")));
    editor.press((0, 1));
    editor.drag((0, 2), false);
    editor.shut_down();
    assert!(editor.has_quit() && editor.prompt().is_none());
    // The window may draw once more, and the process may end with no drop.
    editor.frame(5.0);
    assert_eq!(unsaved(&start(Some(state.path()))), ["S##.X"]);
}

#[test]
fn ending_unasked_finishes_a_save() {
    let (_folder, path, mut editor) = opened("maze.ron", &ron("S.X"));
    editor.stroke(&[(0, 1)]);
    editor.run(Command::Save);
    editor.shut_down();
    assert_eq!((fs::read_to_string(path).unwrap(), editor.tab().is_unsaved()), (ron("S#X"), false));
}

#[cfg(target_os = "linux")]
#[test]
fn ending_unasked_ends_the_users_program() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = editing(testing::puzzle(&kinds::rps::KIND, "RS", "days=1"));
    let file = folder.path().join("pid");
    let line = format!("sh -c 'echo $$ > {}; exec sleep 60'", file.display());
    editor.run(CheckCommand::SetProgram(line));
    editor.run(Command::TryProgram);
    let process = || Some(format!("/proc/{}", fs::read_to_string(&file).ok()?.strip_suffix('\n')?));
    editor.wait_until(|_| process().is_some());
    assert!(Path::new(&process().unwrap()).exists());
    editor.shut_down();
    assert!(!Path::new(&process().unwrap()).exists());
}
