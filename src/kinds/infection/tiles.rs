use crate::grid::Letter;
use crate::puzzle::Tile;
use crate::recording::colour;

pub const VIRUS: Letter = b'X';
pub const HUMAN: Letter = b'0';

pub const TILES: &[Tile] =
    &[Tile::new(VIRUS, "Virus", colour::WALL), Tile::new(HUMAN, "Human", colour::FLOOR)];
