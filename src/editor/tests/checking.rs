use super::*;
use crate::kinds::rps;

/// This test program, asked for a list of no tests, prints something that is no answer.
fn with_wrong_program() -> Editor {
    let mut editor = editing(testing::puzzle(&rps::KIND, "RSP/PPS", "days=2"));
    let program = std::env::current_exe().unwrap();
    editor.session.program = format!("\"{}\" --list no-such-test", program.display());
    editor
}

fn has_failed(editor: &Editor) -> bool {
    matches!(editor.tab().finding.as_deref(), Some(Finding::Trial(trial)) if !trial.passed())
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
fn the_program_runs_after_an_edit_only_if_that_is_turned_on() {
    let mut editor = with_wrong_program();
    editor.stroke(&[(0, 1)]);
    editor.wait();
    assert!(editor.tab().finding.is_none());
    editor.testing.rerun = Some(editor.tab().id);
    editor.wait();
    editor.stroke(&[(0, 2)]);
    editor.wait();
    assert!(
        matches!(editor.tab().finding.as_deref(), Some(Finding::Trial(trial)) if trial.input.contains("RRR"))
    );
}

#[test]
fn a_check_shows_the_judges_run_without_changing_the_puzzle() {
    let mut editor = editing(testing::puzzle(&maze::KIND, "S../.../X..", "solver=bfs"));
    editor.check_answer("YES\nS 0 0\nG 0 0\nX 0 0\n".to_owned());
    editor.wait();
    assert_eq!(
        (editor.snapshot().unwrap().lead().title.as_str(), editor.tab().step()),
        ("Depth-first search", 1)
    );
    assert!(!editor.tab().document.is_unsaved());
}

#[test]
fn an_answer_to_the_whole_input_is_checked_for_the_open_case() {
    let mut editor = start(None);
    let input = b"2\n1 2 1\nRS\n1 3 1\nPPS\n";
    editor.open_case(
        &formats::read_bytes(input, None, kinds::ALL, &Default::default()).unwrap(),
        1,
        None,
    );
    for (answer, is_right) in [("RR\r\n\r\nPSS\r\n", true), ("PSS\n", true), ("RR\n\nSSS\n", false)]
    {
        editor.check_answer(answer.to_owned());
        editor.wait();
        let ruling = editor.tab().finding.as_ref().unwrap().report().unwrap().ruling;
        assert_eq!(ruling == crate::judge::Ruling::Accepted, is_right, "{answer}");
    }
}
