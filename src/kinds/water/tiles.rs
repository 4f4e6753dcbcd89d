use crate::grid::Letter;
use crate::puzzle::{Role, Tile};
use crate::recording::{Glyph, colour};

pub const WALL: Letter = b'*';
pub const FLOOR: Letter = b'.';
pub const LEAK: Letter = b'W';
pub const MAN: Letter = b'M';
pub const EXIT: Letter = b'E';

pub const TILES: &[Tile] = &[
    Tile::new(WALL, "Wall", colour::WALL),
    Tile::new(FLOOR, "Floor", colour::FLOOR),
    Tile::new(LEAK, "Leak", colour::LEAK).glyph(Glyph::Disc('W')).role(Role::Marker),
    Tile::new(MAN, "Man", colour::ROUTE).glyph(Glyph::Disc('M')).role(Role::Unique),
    Tile::new(EXIT, "Exit", colour::EXIT).glyph(Glyph::Plaque('E')).role(Role::Marker),
];
