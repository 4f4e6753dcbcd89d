//! Find a way from the start to an exit: ITSA C_RU30, and the searches that go beyond it.

mod analysis;
mod best_first;
mod by_hand;
mod cell;
mod cost;
mod engine;
mod game;
mod generators;
mod kept_moves;
mod looks;
mod markers;
mod moves;
mod narration;
mod refusal;
mod rows;
mod rules;
mod samples;
mod search;
mod settings;
mod solvers;
mod spare;
mod states;
mod test_plan;
pub mod tiles;
mod tolls;
mod verdict;
mod why;

use crate::puzzle::{JudgeFormat, Kind, Tileset};
use crate::words::{phrase, phrases};

pub static KIND: Kind = Kind {
    name: "maze",
    title: phrase!("Maze"),
    summary: phrase!("Find a way from the start to an exit."),
    rules: phrases![
        "Walk from the start to any exit, a cell at a time, without entering a wall.",
        "Depth-first search takes the first of right, up, left and down that is open \
         and not yet walked. With none, it marks a dead end and goes back one cell.",
        "A cell marked 2 to 9 costs that much to enter, and any other costs 1. Where diagonal \
         moves are allowed, they cost √2 times as much.",
        "Under Add tile are keys and doors, portals, one-ways, ice and gems. With those, or with \
         walls to break or a cost for turning, a search keeps track of more than the cell.",
    ],
    tiles: &Tileset::new(tiles::TILES, tiles::OPEN, tiles::WALL)
        .taking_terrain()
        .offering(tiles::extras),
    settings: settings::ALL,
    solvers: solvers::ALL,
    tours: &[&states::INTO_A_TRAP],
    generators: generators::ALL,
    graded: Some(generators::graded::make),
    samples: samples::ALL,
    columns: &[
        ("length", phrase!("Length")),
        ("cost", phrase!("Cost")),
        ("expanded", phrase!("Expanded")),
    ],
    judge: JudgeFormat {
        source: "ITSA C_RU30",
        spaced: true,
        symbols: &[(b'1', tiles::WALL), (b'0', tiles::OPEN)],
        fold: Some(10),
        place_markers: Some(markers::place_as_judge),
        ..JudgeFormat::BARE
    },
    fresh_board: markers::fresh_board,
    lacks: markers::lacks,
    preferred_solver: Some(solvers::preferred),
    stow: Some(markers::stow),
    conventions: by_hand::conventions,
    why: Some(why::explain),
    analyse: Some(analysis::analyse),
    game: Some(game::start),
    test_plan: Some(&test_plan::TEST_PLAN),
};

#[cfg(test)]
mod tests;
