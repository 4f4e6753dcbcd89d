//! Maze

mod generators;
mod samples;
mod tiles;

use crate::puzzle::{JudgeFormat, Kind};

pub static KIND: Kind = Kind {
    name: "maze",
    title: "Maze",
    tiles: tiles::TILES,
    blank: tiles::OPEN,
    solid: tiles::WALL,
    generators: generators::ALL,
    samples: samples::ALL,
    judge: JudgeFormat {
        source: "ITSA C_RU30",
        spaced: true,
        symbols: &[(b'1', tiles::WALL), (b'0', tiles::OPEN)],
        fold: Some(10),
        ..JudgeFormat::BARE
    },
    ..Kind::BARE
};
