use crate::grid::Letter;
use crate::puzzle::Tile;
use crate::recording::{Glyph, colour};

pub const ROCK: Letter = b'R';
pub const PAPER: Letter = b'P';
pub const SCISSORS: Letter = b'S';

pub const TILES: &[Tile] = &[
    Tile::new(ROCK, "Rock", colour::WALL).glyph(Glyph::Dot),
    Tile::new(PAPER, "Paper", colour::FLOOR).glyph(Glyph::Square),
    Tile::new(SCISSORS, "Scissors", colour::FRONT).glyph(Glyph::Scissors),
];
