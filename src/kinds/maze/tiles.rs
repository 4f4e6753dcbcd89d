use crate::grid::Letter;
use crate::puzzle::{Role, Tile};
use crate::recording::{Glyph, Rgb, colour};
use crate::words::{Phrase, phrase};

pub const WALL: Letter = b'#';
pub const OPEN: Letter = b'.';
pub const START: Letter = b'S';
pub const EXIT: Letter = b'X';
/// The start standing on an exit. Files store it as settings.
pub const START_ON_EXIT: Letter = b'B';

const fn cost(digit: u8, id: &'static str, label: Phrase) -> Tile {
    const MUD: Rgb = Rgb::hex(0x7C8B6F);
    let colour = colour::FLOOR.mixed(MUD, 10 * (digit - b'0') as u32);
    Tile::new(digit, id, label, colour)
        .costing((digit - b'0') as u16)
        .glyph(Glyph::Corner(digit as char))
        .family(phrase!("Cost"))
}

pub const TILES: &[Tile] = &[
    Tile::new(WALL, "wall", phrase!("Wall"), colour::WALL).blocking().printed(b'1'),
    Tile::new(OPEN, "floor", phrase!("Floor"), colour::FLOOR).printed(b'0'),
    Tile::new(START, "start", phrase!("Start"), colour::ROUTE)
        .glyph(Glyph::Disc('S'))
        .role(Role::Unique),
    Tile::new(EXIT, "exit", phrase!("Exit"), colour::EXIT)
        .glyph(Glyph::Plaque('X'))
        .role(Role::Marker),
    cost(b'2', "cost:2", phrase!("Cost 2")),
    cost(b'3', "cost:3", phrase!("Cost 3")),
    cost(b'4', "cost:4", phrase!("Cost 4")),
    cost(b'5', "cost:5", phrase!("Cost 5")),
    cost(b'6', "cost:6", phrase!("Cost 6")),
    cost(b'7', "cost:7", phrase!("Cost 7")),
    cost(b'8', "cost:8", phrase!("Cost 8")),
    cost(b'9', "cost:9", phrase!("Cost 9")),
    Tile::new(START_ON_EXIT, "start-on-an-exit", phrase!("Start on an exit"), colour::EXIT)
        .printed(START)
        .glyph(Glyph::Plaque('S'))
        .role(Role::Both { unique: START, other: EXIT }),
];
