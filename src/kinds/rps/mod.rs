//! Rock-paper-scissors: every day, each cell falls to a neighbour that beats it.

mod checkpoint;
mod cycle;
mod generators;
mod history;
mod limit;
mod mistakes;
mod outcome;
mod planes;
mod population;
mod replay;
mod rule;
mod samples;
mod simulate;
mod story;
mod test_plan;
#[cfg(test)]
mod tests;
mod tiles;
mod wrong_days;

pub use planes::Planes;
pub use rule::next_day;

use crate::grid::{Board, Size};
use crate::puzzle::{Form, HeaderField, JudgeFormat, Kind, Puzzle, Setting, Tileset};
use crate::words::{phrase, phrases};

const DAYS: Setting = Setting::new(
    "days",
    phrase!("Days"),
    phrase!("How many days to play. Once the board repeats, any later day is known at once."),
    "100",
    Form::Count { min: 0, max: 10_u64.pow(18) },
)
.length();

pub static KIND: Kind = Kind {
    name: "rps",
    title: phrase!("Rock-paper-scissors"),
    summary: phrase!("Three kinds of life fight for a grid, one day at a time."),
    rules: phrases![
        "Each day all cells change at once. Scissors next to a rock become rock, paper next to scissors becomes scissors, and rock next to paper becomes paper.",
        "Neighbours share a side, and the grid does not wrap.",
        "Every board ends in a cycle, and once that is found any day is known at once. A few boards take so long to repeat that the run stops at a limit of work.",
    ],
    settings: &[DAYS, limit::LIMIT],
    solvers: &[&simulate::SOLVER],
    tiles: &Tileset::new(tiles::TILES, tiles::PAPER, tiles::ROCK),
    generators: generators::ALL,
    samples: samples::ALL,
    columns: &[("period", phrase!("Period")), ("cycle_start", phrase!("Cycle start"))],
    judge: JudgeFormat {
        source: "UVa 10443",
        counted: true,
        header: &[HeaderField::Rows, HeaderField::Columns, HeaderField::Setting(DAYS.key)],
        symbols: &[(b'R', tiles::ROCK), (b'P', tiles::PAPER), (b'S', tiles::SCISSORS)],
        ..JudgeFormat::BARE
    },
    fresh_board,
    why: Some(outcome::explain),
    test_plan: Some(&test_plan::TEST_PLAN),
    ..Kind::BARE
};

fn days(puzzle: &Puzzle) -> u64 {
    puzzle.details.settings.number(&DAYS)
}

/// Three blocks that meet in the middle, from where a spiral grows.
fn fresh_board(size: Size) -> Board {
    Board::from_fn(size, |pos| match (pos.row < size.rows / 2, pos.col < size.cols / 2) {
        (true, true) => tiles::ROCK,
        (true, false) => tiles::SCISSORS,
        (false, _) => tiles::PAPER,
    })
}
