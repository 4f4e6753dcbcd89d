//! What each release leaves for the next start. Add to these files, and never change one.

use std::fs;
use std::path::PathBuf;

use super::*;
use crate::editor::{ExportTarget, PrintedSolution};
use crate::render::export::{Paper, Parts};
use crate::words::Language;

const FILE: &str = "gone/迷宮.ron";

fn frozen(version: u8, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/frozen/v{version}-{name}"))
}

/// The puzzle of the unsaved tab.
fn recovery_copy(version: u8) -> PathBuf {
    frozen(version, if version == 1 { "maze.ron" } else { "recovery.ron" })
}

/// The state folder of an editor that ended with one of its three tabs unsaved.
fn left_behind(version: u8) -> tempfile::TempDir {
    let state = tempfile::tempdir().unwrap();
    fs::create_dir_all(state.path().join("recovery/editor-old")).unwrap();
    for (file, place) in [
        (frozen(version, "session.ron"), "session.ron"),
        (recovery_copy(version), "recovery/editor-old/1.ron"),
        (frozen(version, "recovery.tab"), "recovery/editor-old/1.tab"),
    ] {
        fs::copy(file, state.path().join(place)).unwrap();
    }
    state
}

fn preferences_of_version_1() -> Session {
    Session {
        theme: Theme::Dark,
        window: Some([1000.0, 700.0]),
        recent: vec![FILE.into(), "gone/cases.txt".into()],
        program: "python3 \"my solution.py\"".to_owned(),
        active: 1,
        ..Session::default()
    }
}

fn assert_session(version: u8, preferences: Session) {
    let session = Session::read(&host::Disk, left_behind(version).path());
    let [sample, file, imported] = &session.tabs[..] else { panic!("{session:?}") };
    assert_eq!(sample.origin, Origin::Sample("water-judge.ron".to_owned()));
    assert!(matches!(&file.origin, Origin::File { path, stamp: Some(_) } if path == FILE));
    assert_eq!(imported.origin, Origin::Imported { path: "gone/cases.txt".into(), case: 2 });
    assert_eq!((sample.step, file.step), (None, Some(3)));
    assert_eq!(Session { tabs: Vec::new(), ..session }, preferences);
}

#[test]
fn a_session_of_version_1_keeps_its_preferences_and_tabs() {
    assert_session(1, preferences_of_version_1());
}

#[test]
fn a_session_of_version_2_keeps_its_preferences_and_tabs() {
    let mut wanted = Session {
        language: Some(Language::TraditionalChinese),
        reference: "./slow".to_owned(),
        checker: "./checker".to_owned(),
        address: "https://example.org/gridstep/".to_owned(),
        ..preferences_of_version_1()
    };
    let (export, off) = (&mut wanted.export, false);
    (export.target, export.paper) = (ExportTarget::Worksheet, Paper::Letter);
    export.parts =
        Parts { route: off, numbers: off, rulers: off, notes: off, legend: off, underlay: off };
    (export.heading, export.print) = (false, true);
    export.printed_solution = PrintedSolution::SecondPage;
    (export.side, export.gif_side, export.seconds) = (Some(2000), 480, 2.5);
    assert_session(2, wanted);
}

#[test]
fn a_recovery_copy_comes_back_unsaved_in_its_place() {
    for (version, rivals) in [(1, &["astar"][..]), (2, &["bfs", "greedy"])] {
        let state = left_behind(version);
        let editor = start(Some(state.path()));
        let (tab, copy) = (editor.tab(), recovery_copy(version));
        let copy = formats::load(&host::Disk, &copy, kinds::ALL, &Default::default()).unwrap();
        assert_eq!(Some(tab.puzzle()), copy.cases.first());
        assert!(tab.is_unsaved() && tab.id() == editor.tabs()[1].id());
        assert_eq!(tab.file().origin().path(), Some(Path::new(FILE)));
        assert_eq!(tab.playback().target(), 3);
        assert_eq!(format!("{:?}", tab.camera().unwrap()), "Camera { zoom: 40.0, x: 2.0, y: 1.5 }");
        assert_eq!(Vec::from_iter(tab.savable_rivals().iter().map(|it| it.name)), rivals);
        if version == 2 {
            assert_eq!((tab.view(), tab.puzzle().board[Pos::new(0, 1)]), (TabView::Draw, b'#'));
        }
    }
}
