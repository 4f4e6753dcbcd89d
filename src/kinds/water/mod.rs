//! Rising water

mod generators;
mod samples;
mod tiles;

use crate::puzzle::{HeaderField, JudgeFormat, Kind};

pub static KIND: Kind = Kind {
    name: "water",
    title: "Rising water",
    tiles: tiles::TILES,
    blank: tiles::FLOOR,
    solid: tiles::WALL,
    generators: generators::ALL,
    samples: samples::ALL,
    judge: JudgeFormat {
        source: "Luogu U294688",
        header: &[HeaderField::Rows, HeaderField::Columns],
        symbols: &[
            (b'*', tiles::WALL),
            (b'.', tiles::FLOOR),
            (b'W', tiles::LEAK),
            (b'M', tiles::MAN),
            (b'E', tiles::EXIT),
        ],
        prints_board: false,
        ..JudgeFormat::BARE
    },
    ..Kind::BARE
};
