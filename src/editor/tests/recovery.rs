use std::fs;

use super::*;

pub(super) fn unsaved(editor: &Editor) -> Vec<String> {
    let tabs = editor.tabs().iter().filter(|tab| tab.is_unsaved());
    tabs.map(|tab| format!("{:?}", tab.puzzle().board)).collect()
}

pub(super) fn has_copy(state: &Path) -> bool {
    let folders = fs::read_dir(state.join("recovery")).into_iter().flatten().flatten();
    let mut files = folders.flat_map(|folder| fs::read_dir(folder.path())).flatten().flatten();
    files.any(|file| file.path().extension() == Some("ron".as_ref()))
}

#[test]
pub(super) fn unsaved_work_comes_back_but_only_once_its_editor_is_gone() {
    let state = tempfile::tempdir().unwrap();
    let mut first = start(Some(state.path()));
    first.run(FileCommand::OpenUnsaved(testing::puzzle(&maze::KIND, "S#X", ""), None));
    first.frame(0.0);
    first.frame(2.0);
    first.wait_until(|_| has_copy(state.path()));

    let second = start(Some(state.path()));
    assert!(unsaved(&second).is_empty());
    drop((first, second));
    for _ in 0..2 {
        assert_eq!(unsaved(&start(Some(state.path()))), ["S#X"]);
    }
}

#[test]
fn work_that_was_given_up_stays_gone() {
    let state = tempfile::tempdir().unwrap();
    let mut editor = start(Some(state.path()));
    editor.stroke(&[(2, 2), (3, 5)]);
    editor.frame(0.0);
    editor.frame(2.0);
    editor.run(Command::Quit);
    editor.answer("Don't save");
    drop(editor);
    assert!(!has_copy(state.path()));
}

#[test]
fn tabs_playhead_view_and_theme_come_back() {
    let state = tempfile::tempdir().unwrap();
    let mut editor = start(Some(state.path()));
    editor.run(FileCommand::OpenUnsaved(testing::puzzle(&maze::KIND, "S..../....X", ""), None));
    editor.run(Command::Save);
    editor.choose_path(&state.path().join("maze.ron"));
    editor.run(TabCommand::GoTo(2));
    for command in [Command::Compare, Command::ZoomIn, Command::Theme(Theme::Light), Command::Quit]
    {
        editor.run(command);
    }
    let (bytes, camera) = (editor.bytes(), editor.camera());
    drop(editor);

    let mut editor = start(Some(state.path()));
    editor.wait();
    assert_eq!((editor.tabs().len(), editor.bytes(), editor.camera()), (2, bytes, camera));
    assert_eq!((editor.tab().step(), editor.session().theme), (2, Theme::Light));
    assert_eq!(editor.snapshot().unwrap().runs.len(), 2);
    assert_eq!(editor.session().recent, [state.path().join("maze.ron")]);
}

#[test]
fn files_come_back_in_their_places_without_taking_over_from_new_work() {
    let state = tempfile::tempdir().unwrap();
    let mut editor = start(Some(state.path()));
    let sample = editor.tab().name();
    for name in ["a.ron", "b.ron"] {
        editor.run(FileCommand::OpenUnsaved(testing::puzzle(&maze::KIND, "S.X", ""), None));
        editor.run(Command::Save);
        editor.choose_path(&state.path().join(name));
    }
    editor.activate(1);
    drop(editor);
    let names = |editor: &Editor| editor.tabs().iter().map(Tab::name).collect::<Vec<_>>();
    // An editor that ends before the files are read still remembers them.
    assert_eq!(names(&start(Some(state.path()))), [&*sample]);

    let mut editor = start(Some(state.path()));
    editor.wait();
    assert_eq!(names(&editor), [&*sample, "a.ron", "b.ron"]);
    assert_eq!(editor.tab().name(), "a.ron");
    editor.activate(0);
    editor.run(Command::CloseTab);
    drop(editor);

    let mut editor = start(Some(state.path()));
    editor.run(Command::Show(DialogId::Details));
    editor.wait();
    assert_eq!(names(&editor), ["a.ron", "b.ron", "Maze 15×21"]);
    assert_eq!(editor.tab().name(), "Maze 15×21", "the dialog's tab stays on show");
}

#[cfg(unix)]
#[test]
fn a_path_that_is_not_unicode_does_not_cost_the_session() {
    use std::os::unix::ffi::OsStrExt;

    let state = tempfile::tempdir().unwrap();
    let mut editor = start(Some(state.path()));
    editor.workspace.session.remember(std::ffi::OsStr::from_bytes(b"\xFF.ron").as_ref());
    editor.run(Command::Theme(Theme::Light));
    drop(editor);
    assert_eq!(Session::read(&host::Disk, state.path()).theme, Theme::Light);
}

#[test]
fn an_imported_tab_comes_back_knowing_which_case_it_is() {
    let state = tempfile::tempdir().unwrap();
    let input = state.path().join("two.txt");
    fs::write(&input, "2\n1 2 1\nRS\n1 1 0\nP\n").unwrap();
    let session = format!("(tabs:[(origin:Imported(path:{input:?},case:1))],active:0)");
    fs::write(state.path().join("session.ron"), session).unwrap();
    let mut editor = start(Some(state.path()));
    editor.wait();
    assert_eq!((editor.picture(), editor.tab().file().case()), ("P".to_owned(), Some((1, 2))));
}

/// These are files as version 1 wrote them. They must open in every later release.
#[test]
fn the_state_of_version_1_still_opens() {
    let state = tempfile::tempdir().unwrap();
    let crashed = state.path().join("recovery/editor-old");
    fs::create_dir_all(&crashed).unwrap();
    let tab = r#"(origin:File(path:"gone.ron",stamp:Some((length:9,modified:(secs_since_epoch:5,nanos_since_epoch:0)))),step:Some(1),camera:Some((zoom:40.0,x:1.0,y:0.5)))"#;
    let session = r#"(theme:Dark,window:Some((1000.0,700.0)),recent:["a.ron"],program:"./a.out",tabs:[(origin:Sample("maze-judge.ron"),step:None,camera:None),(origin:Untitled),(origin:Imported(path:"gone.txt",case:0))],active:0)"#;
    fs::write(crashed.join("3.ron"), r#"Puzzle(version: 1, kind: "maze", rows: ["S.X"])"#).unwrap();
    fs::write(crashed.join("3.tab"), tab).unwrap();
    fs::write(state.path().join("session.ron"), session).unwrap();

    let editor = start(Some(state.path()));
    assert_eq!(*editor.tabs()[0].file().origin(), Origin::Sample("maze-judge.ron".to_owned()));
    assert_eq!((editor.picture(), editor.tab().name()), ("S.X".to_owned(), "gone.ron".to_owned()));
    assert_eq!((editor.tab().playback().target(), editor.camera().zoom), (1, 40.0));
    assert_eq!(
        (editor.session().theme, editor.session().window),
        (Theme::Dark, Some([1000.0, 700.0]))
    );
    assert_eq!((&*editor.session().program, editor.session().recent.len()), ("./a.out", 1));
}

#[test]
fn a_copy_from_a_newer_release_is_kept_and_reported() {
    let state = tempfile::tempdir().unwrap();
    let crashed = state.path().join("recovery/editor-new");
    fs::create_dir_all(&crashed).unwrap();
    fs::write(crashed.join("0.ron"), r#"Puzzle(version: 9, kind: "maze", rows: ["S.X"])"#).unwrap();
    let mut editor = start(Some(state.path()));
    editor.frame(0.0);
    assert!(editor.notice().unwrap().contains("newer"));
    assert!(crashed.join("0.ron").exists());
}
