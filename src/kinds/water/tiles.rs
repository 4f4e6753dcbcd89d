use crate::grid::Letter;
use crate::puzzle::{Role, Tile};
use crate::recording::{Glyph, colour};
use crate::words::phrase;

pub const WALL: Letter = b'*';
pub const FLOOR: Letter = b'.';
pub const LEAK: Letter = b'W';
pub const MAN: Letter = b'M';
pub const EXIT: Letter = b'E';

pub const TILES: &[Tile] = &[
    Tile::new(WALL, "wall", phrase!("Wall"), colour::WALL).blocking(),
    Tile::new(FLOOR, "floor", phrase!("Floor"), colour::FLOOR),
    Tile::new(LEAK, "leak", phrase!("Leak"), colour::LEAK)
        .glyph(Glyph::Disc('W'))
        .role(Role::Marker),
    Tile::new(MAN, "man", phrase!("Man"), colour::ROUTE).glyph(Glyph::Disc('M')).role(Role::Unique),
    Tile::new(EXIT, "exit", phrase!("Exit"), colour::EXIT)
        .glyph(Glyph::Plaque('E'))
        .role(Role::Marker),
];
