//! Infection: the virus takes every human who is cut off from the border.

mod border_flood;
mod dyes;
mod generators;
mod marks;
mod narrator;
mod outcome;
mod quick;
mod regions;
mod samples;
mod test_plan;
#[cfg(test)]
mod tests;
mod tiles;
mod why;

use crate::grid::Board;
use crate::puzzle::{JudgeFormat, Kind, Tileset};
use crate::words::{phrase, phrases};

pub static KIND: Kind = Kind {
    name: "infection",
    title: phrase!("Infection"),
    summary: phrase!("Find the humans that the virus has cut off from the border."),
    rules: phrases![
        "A human on the border is safe, and so is every human next to a safe one. Touching at a corner joins nothing.",
        "Every other human is surrounded by the virus, and becomes infected.",
    ],
    solvers: &[&border_flood::SOLVER, &regions::SOLVER],
    tiles: &Tileset::new(tiles::TILES, tiles::HUMAN, tiles::VIRUS),
    generators: generators::ALL,
    samples: samples::ALL,
    columns: &[("infected", phrase!("Infected"))],
    judge: JudgeFormat {
        source: "ITSA C_AR154",
        spaced: true,
        symbols: &[(b'X', tiles::VIRUS), (b'0', tiles::HUMAN), (b'O', tiles::HUMAN)],
        fold: Some(7),
        ..JudgeFormat::BARE
    },
    fresh_board: |size| Board::filled(size, tiles::HUMAN),
    conventions: |_| vec![super::conventions::order(&crate::grid::Dir::SIDES)],
    why: Some(why::explain),
    test_plan: Some(&test_plan::TEST_PLAN),
    ..Kind::BARE
};
