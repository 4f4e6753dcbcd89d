//! Boards that break a program for this puzzle.

use rand::RngExt;

use super::tiles::any_species;
use super::{DAYS, KIND, days, mistakes};
use crate::grid::{Board, Size};
use crate::puzzle::{Puzzle, Random, TestPlan};

const MOST_DAYS_AT_JUDGE: u64 = 100;

pub(super) static TEST_PLAN: TestPlan = TestPlan {
    limit: Size::new(100, 100),
    edge_cases,
    random_case,
    allows: |puzzle| days(puzzle) <= MOST_DAYS_AT_JUDGE,
    mistakes: mistakes::all,
    mistake_cost: mistakes::cost,
    unknown_line: None,
    any_route: None,
};

/// Each is tried as it stands and turned on its side.
const PICTURES: &[(&str, u64)] = &[
    ("R", 1),
    ("RS", 0),
    ("RS", 1),
    ("SP", 1),
    ("PR", 1),
    ("RSS", 1),
    ("SSR", 1),
    ("RSSSS", 2),
    ("RSP", 1),
    ("PSR", 1),
    ("RS/SS", 1),
    ("RP/SS", 7),
];

fn case(board: Board, days: u64) -> Puzzle {
    let mut puzzle = Puzzle::new(&KIND, board);
    puzzle.set(DAYS.key, &days.to_string()).expect("the judge's days are within the limit");
    puzzle
}

fn edge_cases(limit: Size) -> Vec<Puzzle> {
    let drawn = PICTURES.iter().map(|&(picture, days)| (Board::from_picture(picture), days));
    let turned = drawn.clone().map(|(board, days)| (board.rotated_clockwise(), days));
    let largest = ((KIND.fresh_board)(limit), MOST_DAYS_AT_JUDGE);
    let cases = drawn.chain(turned.skip(1)).chain([largest]);
    cases
        .filter(|(board, _)| board.size().fits_in(limit))
        .map(|(board, days)| case(board, days))
        .collect()
}

fn random_case(limit: Size, random: &mut Random) -> Puzzle {
    // Small boards settle within days, so they get few, or a miscount would not show.
    let (side, days) =
        if random.random_bool(0.7) { (8, 5) } else { (i32::MAX, MOST_DAYS_AT_JUDGE) };
    let [rows, cols] = [limit.rows, limit.cols].map(|most| random.random_range(1..=most.min(side)));
    let favourite = any_species(random);
    let favour: f64 = random.random_range(0.0..0.8);
    let board = Board::from_fn(Size::new(rows, cols), |_| {
        if random.random_bool(favour) { favourite } else { any_species(random) }
    });
    case(board, random.random_range(0..=days))
}
