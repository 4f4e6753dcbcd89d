//! On a large board a stroke shows before its answer, and the answer before its recording.

use super::*;
use crate::progress::Progress;
use crate::puzzle::{Answer, Engine, Solved, Solver};
use crate::recording::{LogRecorder, Mark, Recorder, RunContext, colour};
use crate::words::phrase;

/// The start and the exit are 40 cells apart in the top row, over two rows of floor.
fn corridor(solver: &'static Solver) -> Editor {
    let mut board = Board::filled(Size::new(730, 730), b'#');
    (0..3).for_each(|row| board.row_mut(row).fill(b'.'));
    (board[Pos::new(0, 0)], board[Pos::new(0, 40)]) = (b'S', b'X');
    let mut puzzle = Puzzle::new(&maze::KIND, board);
    puzzle.details.solver = solver;
    let mut editor = editing(puzzle);
    // A pixel for each cell.
    let (width, height) = (740.0, 740.0);
    editor.run(ScreenCommand::LayOut(Viewport { width, height, ..Viewport::default() }));
    editor
}

fn bfs() -> &'static Solver {
    maze::KIND.solver("bfs").unwrap()
}

fn search(puzzle: &Puzzle, progress: &Progress) -> Solved<Answer> {
    (bfs().engine.answer)(puzzle, progress)
}

fn record_for_ever(puzzle: &Puzzle, context: &mut RunContext<'_>) -> Solved<Answer> {
    let progress = context.progress.clone();
    let walk = |log: &mut LogRecorder| loop {
        log.mark(Pos::new(2, 1), Mark::nth(0))?;
        progress.check()?;
        std::thread::sleep(Duration::from_millis(1));
    };
    Ok(context.log(puzzle.board.clone(), Box::new(testing::Silent), walk)?.0)
}

fn is_up_to_date(editor: &Editor) -> bool {
    editor.snapshot().is_some_and(|it| it.query.plan.edition == editor.tab().document().edition())
}

fn colour_at(editor: &Editor, row: i32, col: i32) -> crate::recording::Rgb {
    editor.snapshot().unwrap().lead().picture.scene.cells[Pos::new(row, col)]
}

#[test]
fn a_stroke_shows_while_its_answer_is_still_sought() {
    static STUCK_AT_WALLS: Solver = Solver::new(
        "stuck",
        phrase!("Stuck"),
        Engine {
            answer: |puzzle, progress| {
                while puzzle.board[Pos::new(2, 300)] == b'#' {
                    progress.check()?;
                    std::thread::sleep(Duration::from_millis(1));
                }
                search(puzzle, progress)
            },
            record: |puzzle, context| (bfs().engine.record)(puzzle, context),
            router: None,
            quick: None,
        },
    );
    let mut editor = corridor(&STUCK_AT_WALLS);
    editor.wait();
    let searched = colour_at(&editor, 2, 5);
    editor.stroke(&[(2, 300)]);
    editor.wait_until(is_up_to_date);
    assert!(editor.snapshot().unwrap().is_stale);
    let colours =
        [(2, 300), (2, 301), (2, 5), (0, 20)].map(|(row, col)| colour_at(&editor, row, col));
    assert_eq!(colours, [colour::WALL, colour::FLOOR, searched, colour::ROUTE]);
}

#[test]
fn the_verdict_and_the_route_do_not_wait_for_the_recording() {
    static SLOW_TO_RECORD: Solver = Solver::new(
        "slow",
        phrase!("Slow"),
        Engine { answer: search, record: record_for_ever, router: None, quick: None },
    );
    let mut editor = corridor(&SLOW_TO_RECORD);
    let moves = |editor: &Editor| {
        let snapshot = editor.snapshot().filter(|it| !it.is_stale && is_up_to_date(editor))?;
        Some(snapshot.lead().answer()?.route.as_ref()?.len() - 1)
    };
    editor.wait_until(|editor| moves(editor) == Some(40));
    assert_eq!([0, 2].map(|row| colour_at(&editor, row, 20)), [colour::ROUTE, colour::FLOOR]);

    editor.stroke(&[(0, 20), (1, 20)]);
    editor.wait_until(|editor| moves(editor) == Some(44));
    assert_eq!([0, 2].map(|row| colour_at(&editor, row, 20)), [colour::WALL, colour::ROUTE]);
    assert!(!editor.tab().extent().finished);
}

#[test]
fn a_route_that_is_ahead_of_its_recording_is_drawn_over_the_old_picture() {
    static SLOW_ONCE_EDITED: Solver = Solver::new(
        "slow",
        phrase!("Slow"),
        Engine {
            answer: search,
            record: |puzzle, context| match puzzle.board.find(b'5') {
                Some(_) => record_for_ever(puzzle, context),
                None => (bfs().engine.record)(puzzle, context),
            },
            router: None,
            quick: None,
        },
    );
    let mut editor = corridor(&SLOW_ONCE_EDITED);
    editor.wait();
    let legend = |editor: &Editor| editor.snapshot().unwrap().lead().picture.scene.legend.clone();
    let before = legend(&editor);
    editor.run(TabCommand::ChooseTile(b'5'));
    editor.stroke(&[(2, 300)]);
    editor.wait_until(|editor| {
        let is_answered = |it: &Snapshot| !it.is_stale && it.lead().answer().is_some();
        is_up_to_date(editor) && editor.snapshot().is_some_and(is_answered)
    });
    assert_eq!(colour_at(&editor, 0, 20), colour::ROUTE);
    // A picture that was drawn afresh would name the new tile.
    assert!(legend(&editor) == before);
}

#[test]
fn once_recorded_an_edited_board_looks_as_if_it_had_been_opened_so() {
    let mut editor = corridor(bfs());
    editor.wait();
    editor.stroke(&[(0, 20), (1, 20)]);
    editor.wait();
    let edited = editor.shared_snapshot().unwrap();
    editor.run(FileCommand::New(editor.tab().puzzle().clone()));
    editor.wait();
    assert!(editor.snapshot().unwrap().lead().picture.scene == edited.lead().picture.scene);
}
