//! What checking a large board costs, counted in runs of a solver.

use std::cell::Cell;

use proptest::prelude::*;

use super::*;
use crate::grid::{Board, Pos, Size};
use crate::kinds::{infection, maze, rps};
use crate::progress::Progress;
use crate::puzzle::{Evidence, Kind, Output, Puzzle, RUNS_STARTED};
use crate::testing::{boards, seeded};

/// Just too large for every mistake to be tried.
const LARGE: Size = Size::new(257, 257);

fn output(puzzle: &Puzzle) -> Output {
    puzzle.output(&Progress::default()).unwrap()
}

/// The report, and how many solves and recordings it took.
fn checked(puzzle: &Puzzle, theirs: &Output) -> (Report, u32) {
    let (answer, before) = (theirs.text(&puzzle.kind.judge), RUNS_STARTED.with(Cell::get));
    let report = check(puzzle.clone(), &answer, &CheckOptions::default(), &Progress::default());
    (report.unwrap(), RUNS_STARTED.with(Cell::get) - before)
}

/// A jumble of the three species, which soon repeats.
fn rps_lasting(days: &str) -> Puzzle {
    let tile =
        |pos: Pos| b"RPS"[((pos.row / 5 + pos.col / 3 + pos.row * pos.col % 7) % 3) as usize];
    let mut puzzle = Puzzle::new(&rps::KIND, Board::from_fn(LARGE, tile));
    puzzle.set("days", days).unwrap();
    puzzle
}

fn random_case(kind: &Kind) -> Puzzle {
    (kind.test_plan.unwrap().random_case)(LARGE, &mut rand::SeedableRng::seed_from_u64(2))
}

#[test]
fn one_wrong_cell_costs_two_solves_and_a_recording_at_most() {
    let puzzles = [
        rps_lasting("200"),
        rps_lasting("10^18"),
        random_case(&maze::KIND),
        random_case(&infection::KIND),
    ];
    for puzzle in puzzles {
        let (mut theirs, pos) = (output(&puzzle), Pos::new(100, 200));
        let letters = puzzle.tiles.iter().map(|tile| tile.printed);
        theirs.board[pos] = { letters }.find(|&letter| letter != theirs.board[pos]).unwrap();
        let (report, runs) = checked(&puzzle, &theirs);
        assert_eq!((report.cells, report.step.is_some()), (vec![pos], true));
        assert!((2..=3).contains(&runs), "{runs} runs for {}", puzzle.kind.name);
    }
}

#[test]
fn mistakes_that_were_not_tried_are_owned_up_to() {
    let puzzle = rps_lasting("200");
    let mut theirs = output(&puzzle);
    theirs.board.cells_mut()[0] = if theirs.board.cells()[0] == b'R' { b'S' } else { b'R' };
    let (report, runs) = checked(&puzzle, &theirs);
    assert!(runs <= 3 && report.caveat().unwrap().starts_with("3 classic mistakes would take"));
}

#[test]
fn a_real_mistake_is_still_named_on_a_large_board() {
    for puzzle in [rps_lasting("3"), random_case(&infection::KIND)] {
        for mistake in classic_mistakes(&puzzle) {
            let (report, _) = checked(&puzzle, &output(&mistake.applied_to(&puzzle).unwrap()));
            assert!(report.mistakes.contains(&mistake), "{}", mistake.id);
            assert_eq!(report.caveat(), None);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_glance_never_rules_out_the_mistake_that_was_made(
        species in boards(7, b"RPS"),
        humans in boards(7, b"X0"),
        seed: u64,
    ) {
        let random = &mut rand::SeedableRng::seed_from_u64(seed);
        let maze = (maze::KIND.test_plan.unwrap().random_case)(Size::new(7, 7), random);
        for puzzle in [Puzzle::new(&rps::KIND, species), Puzzle::new(&infection::KIND, humans), maze] {
            for mistake in classic_mistakes(&puzzle) {
                let mistaken = mistake.applied_to(&puzzle).unwrap();
                let (right, theirs) = (&output(&puzzle).board, &output(&mistaken).board);
                let evidence = Evidence { puzzle: &puzzle, right, theirs };
                let cost = (puzzle.kind.test_plan.unwrap().mistake_cost)(&mistaken, &evidence);
                prop_assert!(cost.is_some(), "{}", mistake.id);
            }
        }
    }
}
