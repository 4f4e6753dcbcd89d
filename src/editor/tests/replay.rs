use super::*;
use crate::kinds::rps;
use crate::words::phrase;

fn headline(editor: &Editor) -> String {
    editor.snapshot().unwrap().lead().answer().unwrap().verdict.headline.clone()
}

/// The colour that the picture gives the first cell.
fn first_pixel(editor: &Editor) -> [u8; 4] {
    editor.snapshot().unwrap().lead().picture.bitmap.take().unwrap()[0].to_ne_bytes()
}

#[test]
fn an_edit_solves_again_and_the_playhead_stays() {
    let mut editor = editing_maze("S..../...../....X");
    editor.wait();
    let (before, last) = (headline(&editor), editor.tab().step());
    editor.stroke(&[(0, 3), (2, 3)]);
    editor.wait();
    assert_ne!(headline(&editor), before);
    assert_ne!(editor.tab().step(), last);
    assert_eq!(editor.tab().step(), editor.tab().extent().last);

    editor.run(TabCommand::GoTo(3));
    editor.run(Command::Undo);
    editor.wait();
    assert_eq!((headline(&editor), editor.tab().step()), (before, 3));
}

#[test]
fn a_stroke_shows_at_once_on_a_late_day() {
    let mut editor = editing(testing::puzzle(&rps::KIND, "PPP/PPP", "days=50"));
    editor.stroke(&[(0, 0)]);
    editor.wait();
    assert!(editor.snapshot().unwrap().lead().picture.is_faded);
    assert!(first_pixel(&editor)[0] < 100, "the rock is dark");

    editor.frame(3.0);
    editor.wait();
    assert!(first_pixel(&editor)[0] > 200, "by day 50 paper has covered it");
    assert_eq!(editor.picture(), "RPP/PPP");
}

#[test]
fn a_typed_day_is_reached_exactly() {
    let mut editor = editing(testing::puzzle(&rps::KIND, "RS/PP", ""));
    editor.wait();
    editor.run(TabCommand::GoToTyped(10_u64.pow(18)));
    editor.wait();
    editor.run(Command::Step(Heading::Backwards));
    editor.wait();
    assert_eq!(
        editor.snapshot().unwrap().lead().current.as_ref().unwrap().step,
        10_u64.pow(18) - 1
    );
    assert!(editor.tab().extent().slider < 1000);
}

#[test]
fn phases_that_are_asked_for_at_once_all_count() {
    let mut editor = editing(testing::puzzle(&maze::KIND, "S..../...../....X", "solver=bfs"));
    editor.wait();
    editor.run(Command::First);
    (0..3).for_each(|_| editor.run(Command::Phase(Heading::Forwards)));
    editor.wait();
    let phases = editor.snapshot().unwrap().lead().current.as_ref().unwrap().outline.phases.clone();
    assert_eq!(editor.tab().step(), phases[2]);
    editor.run(Command::Phase(Heading::Backwards));
    editor.wait();
    assert_eq!(editor.tab().step(), phases[1]);
}

#[test]
fn the_output_is_labelled_only_where_it_differs_from_the_judges() {
    for (picture, differs) in [("S..X", false), ("S../.../X..", true)] {
        let mut editor = editing(testing::puzzle(&maze::KIND, picture, "solver=bfs"));
        editor.wait();
        assert_eq!(editor.snapshot().unwrap().follow_up.differs_from_judge, differs, "{picture}");
    }
}

#[test]
fn an_idle_editor_asks_for_no_frames() {
    let state = tempfile::tempdir().unwrap();
    let mut editor = start(Some(state.path()));
    editor.stroke(&[(2, 2)]);
    editor.wait();
    assert!(editor.frame(0.0).is_some());
    editor.frame(10.0);
    editor.wait();
    assert_eq!(editor.frame(0.0), None);
}

#[test]
fn a_long_solve_can_be_scrubbed_and_stopped() {
    use crate::puzzle::{Engine, Solver};
    use crate::recording::{Mark, Recorder};

    static ENDLESS: Solver = Solver::new(
        "endless",
        phrase!("Endless"),
        Engine {
            answer: |_, _| unreachable!(),
            router: None,
            quick: None,
            record: |puzzle, context| {
                let walk = |log: &mut crate::recording::LogRecorder| loop {
                    log.mark(Pos::new(0, 1), Mark::nth(0))?;
                    std::thread::sleep(Duration::from_micros(50));
                };
                Ok(context.log(puzzle.board.clone(), Box::new(testing::Silent), walk)?.0)
            },
        },
    );
    let mut editor = editing_maze("S.X");
    editor.run(TabCommand::ChooseSolver(&ENDLESS));
    editor.wait_until(|editor| editor.tab().extent().last > 10);
    editor.run(TabCommand::GoTo(5));
    editor
        .wait_until(|editor| editor.snapshot().unwrap().lead().current.as_ref().unwrap().step == 5);
    assert!(!editor.tab().extent().finished);
    editor.run(Command::Stop);
    editor.wait();
    assert!(matches!(editor.snapshot().unwrap().lead().status, Status::Stopped));
    editor.run(Command::Play(Heading::Forwards));
    for _ in 0..20 {
        editor.frame(1.0);
    }
    assert_eq!(editor.tab().playback().playing, None, "a stopped run has an end");
}

#[test]
fn playing_ends_when_the_run_goes() {
    let mut editor = editing_maze("S..X");
    editor.wait();
    editor.run(Command::Play(Heading::Forwards));
    editor.run(Command::SelectAll);
    editor.run(Command::Delete);
    editor.wait();
    assert_eq!(editor.tab().playback().playing, None);
}

#[test]
fn hiding_the_answer_by_undo_also_rewinds() {
    let mut editor = editing_maze("S..X");
    editor.wait();
    for command in [Command::HideAnswer, Command::HideAnswer, Command::Last, Command::Undo] {
        editor.run(command);
        editor.wait();
    }
    assert!(editor.tab().conceals());
}

#[test]
fn every_sample_is_explained_with_each_of_its_solvers() {
    let mut editor = start(None);
    editor.screen.panes_mut().why = true;
    for kind in kinds::ALL.iter().filter(|kind| kind.why.is_some()) {
        for sample in kind.samples {
            editor.run(FileCommand::OpenSample(sample));
            for &solver in kind.solvers {
                editor.run(TabCommand::ChooseSolver(solver));
                editor.wait();
                let snapshot = editor.snapshot().unwrap();
                let texts =
                    snapshot.insights.iter().flat_map(|all| all.iter()).map(|one| &one.text);
                let is_explained = texts.clone().count() > 0 || snapshot.lead().answer().is_none();
                let has_failed = texts.clone().any(|text| text.contains("failed"));
                assert!(is_explained && !has_failed, "{} with {solver:?}", sample.file);
            }
        }
    }
}

#[test]
fn the_way_into_a_trap_is_replayed_until_escape() {
    let mut trap = testing::puzzle(&maze::KIND, "X.S>..", "solver=bfs");
    trap.add_used_extras();
    let mut editor = editing(trap);
    for (command, shown) in
        [(Command::Tour, "Trapped in 1 move"), (Command::Escape, "A way out in 2 moves")]
    {
        editor.run(command);
        editor.wait();
        assert_eq!(headline(&editor), shown);
    }
}
