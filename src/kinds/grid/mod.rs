//! A grid of any symbols, with no rules of its own.

mod choices;
mod outcome;
mod regions;
mod spread;
#[cfg(test)]
mod tests;

use crate::kinds::sample::sample;
use crate::puzzle::{JudgeFormat, Kind, Tile, Tileset};
use crate::recording::colour;
use crate::words::{phrase, phrases};

pub static KIND: Kind = Kind {
    name: "grid",
    title: phrase!("Grid of symbols"),
    summary: phrase!("Any symbols, for any other problem. Count regions, or spread from sources."),
    rules: phrases![
        "A grid has up to 200 symbols, each a character or a word, and no rules of its own.",
        "Regions counts the groups of neighbouring open cells, such as islands, and measures the largest.",
        "Spread starts from all its sources at once. In each round it takes every open cell next to one that it holds.",
    ],
    tiles: &Tileset::new(TILES, b'.', b'#').taking_symbols(),
    settings: choices::SETTINGS,
    solvers: &[&regions::SOLVER, &spread::SOLVER],
    samples: &[sample!("grid-islands.ron"), sample!("grid-oranges.ron")],
    judge: JudgeFormat { prints_board: false, ..JudgeFormat::BARE },
    ..Kind::BARE
};

const TILES: &[Tile] = &[Tile::of_symbol(".", colour::FLOOR), Tile::of_symbol("#", colour::WALL)];
