use crate::grid::Letter;
use crate::puzzle::Tile;
use crate::recording::{Glyph, colour};
use crate::words::phrase;

pub const ROCK: Letter = b'R';
pub const PAPER: Letter = b'P';
pub const SCISSORS: Letter = b'S';

pub const TILES: &[Tile] = &[
    Tile::new(ROCK, "rock", phrase!("Rock"), colour::WALL).glyph(Glyph::Dot),
    Tile::new(PAPER, "paper", phrase!("it beats rock" => "Paper"), colour::FLOOR)
        .glyph(Glyph::Square),
    Tile::new(SCISSORS, "scissors", phrase!("Scissors"), colour::FRONT).glyph(Glyph::Scissors),
];
