//! Rock-paper-scissors

mod generators;
mod samples;
mod tiles;

use crate::puzzle::{HeaderField, JudgeFormat, Kind};

pub static KIND: Kind = Kind {
    name: "rps",
    title: "Rock-paper-scissors",
    tiles: tiles::TILES,
    blank: tiles::PAPER,
    solid: tiles::ROCK,
    generators: generators::ALL,
    samples: samples::ALL,
    judge: JudgeFormat {
        source: "UVa 10443",
        counted: true,
        header: &[HeaderField::Rows, HeaderField::Columns, HeaderField::Setting("days")],
        symbols: &[(b'R', tiles::ROCK), (b'P', tiles::PAPER), (b'S', tiles::SCISSORS)],
        ..JudgeFormat::BARE
    },
    ..Kind::BARE
};
