use crate::grid::Letter;
use crate::puzzle::{Role, Tile};
use crate::recording::{Glyph, Rgb, colour};

pub const WALL: Letter = b'#';
pub const OPEN: Letter = b'.';
pub const START: Letter = b'S';
pub const EXIT: Letter = b'X';
/// The start standing on an exit. Files store it as settings.
pub const START_ON_EXIT: Letter = b'B';

const fn cost(digit: u8, name: &'static str) -> Tile {
    const MUD: Rgb = Rgb::hex(0x7C8B6F);
    let colour = colour::FLOOR.mixed(MUD, 10 * (digit - b'0') as u32);
    Tile::new(digit, name, colour).glyph(Glyph::Corner(digit as char)).family("Cost")
}

pub const TILES: &[Tile] = &[
    Tile::new(WALL, "Wall", colour::WALL).printed(b'1'),
    Tile::new(OPEN, "Floor", colour::FLOOR).printed(b'0'),
    Tile::new(START, "Start", colour::ROUTE).glyph(Glyph::Disc('S')).role(Role::Unique),
    Tile::new(EXIT, "Exit", colour::EXIT).glyph(Glyph::Plaque('X')).role(Role::Marker),
    cost(b'2', "Cost 2"),
    cost(b'3', "Cost 3"),
    cost(b'4', "Cost 4"),
    cost(b'5', "Cost 5"),
    cost(b'6', "Cost 6"),
    cost(b'7', "Cost 7"),
    cost(b'8', "Cost 8"),
    cost(b'9', "Cost 9"),
    Tile::new(START_ON_EXIT, "Start on an exit", colour::EXIT)
        .printed(START)
        .glyph(Glyph::Plaque('S'))
        .role(Role::Both { unique: START, other: EXIT }),
];
