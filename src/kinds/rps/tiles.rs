use rand::RngExt;

use crate::grid::Letter;
use crate::puzzle::{Random, Tile};
use crate::recording::{Glyph, colour};
use crate::words::phrase;

pub const ROCK: Letter = b'R';
pub const PAPER: Letter = b'P';
pub const SCISSORS: Letter = b'S';
/// Each is beaten by the next.
pub const SPECIES: [Letter; 3] = [ROCK, PAPER, SCISSORS];

pub const TILES: &[Tile] = &[
    Tile::new(ROCK, "rock", phrase!("Rock"), colour::WALL).glyph(Glyph::Dot),
    Tile::new(PAPER, "paper", phrase!("it beats rock" => "Paper"), colour::FLOOR)
        .glyph(Glyph::Square),
    Tile::new(SCISSORS, "scissors", phrase!("Scissors"), colour::FRONT).glyph(Glyph::Scissors),
];

pub fn any_species(random: &mut Random) -> Letter {
    SPECIES[random.random_range(0..3_u32) as usize]
}
