//! Infection

mod generators;
mod samples;
mod tiles;

use crate::puzzle::{JudgeFormat, Kind};

pub static KIND: Kind = Kind {
    name: "infection",
    title: "Infection",
    tiles: tiles::TILES,
    blank: tiles::HUMAN,
    solid: tiles::VIRUS,
    generators: generators::ALL,
    samples: samples::ALL,
    judge: JudgeFormat {
        source: "ITSA C_AR154",
        spaced: true,
        symbols: &[(b'X', tiles::VIRUS), (b'0', tiles::HUMAN), (b'O', tiles::HUMAN)],
        fold: Some(7),
        ..JudgeFormat::BARE
    },
    ..Kind::BARE
};
