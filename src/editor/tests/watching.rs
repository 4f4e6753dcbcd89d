use super::*;
use crate::render::Contender;
use crate::trace::End;

/// With a shell script as the program.
fn watching(script: &str) -> (Editor, tempfile::TempDir) {
    use std::os::unix::fs::PermissionsExt;
    let (mut editor, folder) = (editing_maze("S.../...X"), tempfile::tempdir().unwrap());
    let path = folder.path().join("program");
    std::fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
    std::fs::set_permissions(&path, std::fs::Permissions::from_mode(0o755)).unwrap();
    editor.run(CheckCommand::SetProgram(path.display().to_string()));
    editor.run(Command::WatchProgram);
    (editor, folder)
}

fn titles(editor: &Editor) -> Vec<String> {
    editor.snapshot().unwrap().runs.iter().map(|run| run.title.clone()).collect()
}

#[test]
fn the_program_takes_the_solvers_place_and_can_stand_beside_it() {
    let (mut editor, _folder) = watching("echo '@ 0 0' >&2; echo '@ 0 1' >&2");
    editor.wait();
    assert_eq!((titles(&editor), editor.tab().step()), (vec!["program".to_owned()], 2));
    let solver = editor.tab().shown_solver().title.to_string();
    editor.run(Command::Compare);
    editor.wait();
    assert_eq!(titles(&editor), ["program", &solver]);
    assert_eq!(editor.tab().export_options().traces.len(), 1);
    editor.run(Command::StopWatching);
    editor.wait();
    assert_eq!(titles(&editor), [solver]);
}

#[test]
fn it_runs_again_on_a_stroke_and_on_a_save_until_that_is_turned_off() {
    let (mut editor, folder) = watching("cat; echo '@ 0 0' >&2");
    let output = |editor: &Editor| editor.tab().traces()[0].output.clone();
    editor.wait();
    let before = output(&editor);
    editor.stroke(&[(0, 2)]);
    editor.wait();
    assert_eq!(output(&editor).matches('1').count(), before.matches('1').count() + 1);

    std::fs::write(folder.path().join("program"), "#!/bin/sh\necho saved\n").unwrap();
    editor.wait_until(|editor| editor.tab().traces().iter().any(|trace| trace.output == "saved\n"));

    editor.run(CheckCommand::Watch(WatchCommand::SetReruns(false)));
    let last = editor.tab().traces()[0].clone();
    editor.stroke(&[(1, 1)]);
    editor.wait();
    assert!(Arc::ptr_eq(&last, &editor.tab().traces()[0]));
}

#[test]
fn a_reference_stands_beside_it_at_the_first_wrong_cell() {
    let (mut editor, folder) =
        watching(r#"printf '@d 0 0 0\n@d 0 1 %s\n@d 1 0 1\n' "${1:-7}" >&2"#);
    editor
        .run(CheckCommand::SetReference(format!("{} 1", folder.path().join("program").display())));
    editor.run(Command::WatchProgram);
    editor.wait();
    assert_eq!(
        (titles(&editor).len(), editor.tab().runs_on_show(), editor.tab().step()),
        (2, 2, 2)
    );
}

#[test]
fn a_mended_program_is_judged_and_traced_again_on_its_failing_board() {
    let (mut editor, folder) = watching(r#"echo '@ 0 0' >&2; echo "${1:-wrong}""#);
    let path = folder.path().join("program");
    editor.wait();
    editor.run(CheckCommand::SetReference(format!("{} right", path.display())));
    editor.run(Command::Hunt);
    editor.wait();
    let headline =
        |editor: &Editor| editor.tab().traces()[0].against_reference.clone().unwrap().headline;
    assert_eq!(headline(&editor), "The outputs differ");

    std::fs::write(path, "#!/bin/sh\necho '@ 0 0' >&2; echo right\n").unwrap();
    editor.run(Command::TryProgram);
    editor.wait();
    assert_eq!(headline(&editor), "The outputs agree");
    assert!(matches!(&**editor.finding().unwrap(), Finding::Trial(trial) if trial.passed()));
}

#[test]
fn a_hunt_that_is_cut_short_opens_its_failure_as_it_is() {
    let (mut editor, folder) =
        watching(r#"until [ -z "$1" -o -e "$0.go" ]; do sleep 0.01; done; echo "$1""#);
    let (path, sample) = (folder.path().join("program"), editor.tab().puzzle().clone());
    editor.run(Command::StopWatching);
    editor.wait();
    editor.run(CheckCommand::SetReference(format!("{} right", path.display())));
    editor.run(Command::Hunt);
    editor.run(CheckCommand::StopShrinking);
    std::fs::write(path.with_extension("go"), "").unwrap();
    editor.wait();
    assert!(
        matches!(&**editor.finding().unwrap(), Finding::Trial(trial) if trial.could_be_smaller)
    );
    assert_eq!(editor.tab().puzzle().size(), sample.size());
}

#[test]
fn a_cancelled_program_ends_and_leaves_no_trace() {
    let (mut editor, _folder) = watching("exec sleep 600");
    editor.wait_until(|editor| editor.checks().program().is_some());
    editor.run(TaskCommand::CancelProgram);
    editor.wait();
    assert!(editor.checks().program().is_none() && editor.tab().traces().is_empty());
}

#[test]
fn stopping_keeps_the_steps_so_far() {
    let (mut editor, _folder) = watching("echo '@ 1 1' >&2; exec sleep 600");
    editor.wait_until(|editor| {
        editor.checks().program().is_some_and(|task| task.progress.done() == 1)
    });
    editor.run(CheckCommand::Watch(WatchCommand::Stop));
    editor.wait();
    assert_eq!((&editor.tab().traces()[0].end, editor.tab().step()), (&End::Stopped, 1));
}

#[test]
fn an_export_has_the_boards_that_the_window_has_room_for() {
    let (mut editor, folder) = watching("echo '@ 0 0' >&2");
    let rivals = ["astar", "greedy", "dijkstra"].map(|name| maze::KIND.solver(name).unwrap());
    editor.wait();
    editor.run(TabCommand::SetRivals(rivals.map(crate::puzzle::Variant::of).into()));
    editor.run(CheckCommand::SetReference(folder.path().join("program").display().to_string()));
    editor.run(Command::WatchProgram);
    editor.wait();
    let [first, second, _] = rivals.map(|solver| solver.title.to_string());
    assert_eq!(titles(&editor), ["program", "program", &first, &second]);
    let options = editor.tab().export_options();
    let exported = Contender::all(editor.tab().shown_solver(), &options.traces, &options.rivals);
    assert_eq!(Vec::from_iter(exported.iter().map(Contender::title)), titles(&editor));
}
