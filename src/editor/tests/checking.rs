use super::*;
use crate::kinds::rps;

/// This test program, which fails if it is given a flag that it does not know.
fn this_program(arguments: &str) -> String {
    format!("\"{}\" {arguments}", std::env::current_exe().unwrap().display())
}

/// A list of no tests is the same whatever the input, and is no answer.
const ANSWERS: &str = "--list no-such-test";

fn with_wrong_program() -> Editor {
    let mut editor = editing(testing::puzzle(&rps::KIND, "RSP/PPS", "days=2"));
    editor.run(CheckCommand::SetProgram(this_program("--no-such-flag")));
    editor
}

fn has_failed(editor: &Editor) -> bool {
    matches!(editor.finding().map(Arc::as_ref), Some(Finding::Trial(trial)) if !trial.passed())
}

#[test]
fn a_hunt_opens_its_failure_in_a_tab() {
    let mut editor = with_wrong_program();
    editor.run(Command::Hunt);
    editor.wait();
    assert!(has_failed(&editor));
    assert_eq!(
        (editor.tab().name().as_str(), editor.tab().puzzle().size().area()),
        ("Failing case, seed 1", 1)
    );
}

#[test]
fn a_program_for_another_judge_opens_no_tab_and_passes_against_its_reference() {
    let mut editor = with_wrong_program();
    let sample = editor.tab().id();
    editor.run(CheckCommand::SetProgram(this_program(ANSWERS)));
    editor.run(Command::Hunt);
    editor.wait();
    assert_eq!(editor.finding().unwrap().report().unwrap().ruling, crate::judge::Ruling::Foreign);
    assert_eq!(editor.tab().id(), sample);

    editor.run(CheckCommand::SetReference(this_program(ANSWERS)));
    editor.run(Command::TryProgram);
    editor.wait();
    assert!(matches!(&**editor.finding().unwrap(), Finding::Trial(trial) if trial.passed()));
}

#[test]
fn a_sample_of_another_judge_is_not_hunted_with_the_boards_of_ours() {
    let mut sample = testing::puzzle(&crate::kinds::maze::KIND, "S.#/..X", "");
    crate::formats::set_outline(&mut sample, "rows columns k / grid".parse().unwrap(), 0);
    let mut editor = editing(sample);
    editor.run(CheckCommand::SetProgram(this_program("--no-such-flag")));
    editor.run(Command::Hunt);
    editor.wait();
    assert!(editor.finding().is_none());

    editor.run(CheckCommand::SetReference(this_program(ANSWERS)));
    editor.run(Command::Hunt);
    editor.wait();
    assert!(has_failed(&editor));
}

#[test]
fn a_failure_against_a_reference_opens_small_and_remembers_its_sample() {
    let mut editor = with_wrong_program();
    let sample = editor.tab().puzzle().clone();
    editor.run(CheckCommand::SetReference(this_program(ANSWERS)));
    editor.run(Command::Hunt);
    editor.wait();
    assert!(has_failed(&editor));
    assert!(editor.tab().puzzle().size().area() < sample.size().area());
    assert_eq!(editor.checks().sample(editor.tab()), &sample);
}

#[test]
fn the_program_runs_after_an_edit_only_if_that_is_turned_on() {
    let mut editor = with_wrong_program();
    editor.stroke(&[(0, 1)]);
    editor.wait();
    assert!(editor.finding().is_none());
    let rerun = Some(editor.tab().id());
    editor.run(CheckCommand::SetSettings(CheckSettings { rerun, ..CheckSettings::default() }));
    editor.wait();
    editor.stroke(&[(0, 2)]);
    editor.wait();
    assert!(
        matches!(editor.finding().map(Arc::as_ref), Some(Finding::Trial(trial)) if trial.input.contains("RRR"))
    );
}

#[test]
fn a_check_shows_the_judges_run_without_changing_the_puzzle() {
    let mut editor = editing(testing::puzzle(&maze::KIND, "S../.../X..", "solver=bfs"));
    editor.run(CheckCommand::Answer("YES\nS 0 0\nG 0 0\nX 0 0\n".to_owned()));
    editor.wait();
    assert_eq!(
        (editor.snapshot().unwrap().lead().title.as_str(), editor.tab().step()),
        ("Depth-first search", 1)
    );
    assert!(!editor.tab().is_unsaved());
}

#[test]
fn a_chosen_file_becomes_the_program_or_the_reference_or_is_checked() {
    let (folder, mut editor) = (tempfile::tempdir().unwrap(), with_wrong_program());
    editor.run(FileCommand::ChooseProgram);
    editor.choose_path(Path::new("my solution.py"));
    editor.run(FileCommand::ChooseReference);
    editor.choose_path(Path::new("slow.py"));
    let Session { program, reference, .. } = editor.session();
    assert_eq!([program, reference], ["\"my solution.py\"", "slow.py"]);

    let answer = folder.path().join("answer.txt");
    std::fs::write(&answer, "RRR\nRRR\n").unwrap();
    editor.run(FileCommand::ChooseAnswer);
    editor.choose_path(&answer);
    assert_eq!(editor.finding().unwrap().report().unwrap().ruling, crate::judge::Ruling::Wrong);
}

#[test]
fn the_programs_page_closes_whenever_another_kind_comes_on_show() {
    for leave in [Command::PreviousTab, Command::CloseTab] {
        let mut editor = editing_maze("S.X");
        editor.run(Command::TestProgram);
        editor.run(FileCommand::New(testing::puzzle(&maze::KIND, "SX", "")));
        editor.run(leave);
        assert!(editor.panes().checks);
        editor.run(leave);
        assert!(editor.tab().kind() != &maze::KIND && !editor.panes().checks);
    }
}

#[test]
fn an_answer_to_the_whole_input_is_checked_for_the_open_case() {
    let mut editor = start(None);
    let input = b"2\n1 2 1\nRS\n1 3 1\nPPS\n";
    let loaded = formats::read_bytes(input, None, kinds::ALL, &Default::default()).unwrap();
    editor.run(FileCommand::OpenLoaded { loaded, case: Some(1), path: None });
    for (answer, is_right) in [("RR\r\n\r\nPSS\r\n", true), ("PSS\n", true), ("RR\n\nSSS\n", false)]
    {
        editor.run(CheckCommand::Answer(answer.to_owned()));
        editor.wait();
        let ruling = editor.finding().unwrap().report().unwrap().ruling;
        assert_eq!(ruling == crate::judge::Ruling::Accepted, is_right, "{answer}");
    }
}
