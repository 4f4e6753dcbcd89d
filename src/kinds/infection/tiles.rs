use crate::grid::Letter;
use crate::puzzle::Tile;
use crate::recording::colour;
use crate::words::phrase;

pub const VIRUS: Letter = b'X';
pub const HUMAN: Letter = b'0';

pub const TILES: &[Tile] = &[
    Tile::new(VIRUS, "virus", phrase!("Virus"), colour::WALL),
    Tile::new(HUMAN, "human", phrase!("Human"), colour::FLOOR),
];
