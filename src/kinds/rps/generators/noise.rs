use rand::RngExt;

use super::SPECIES;
use crate::grid::Board;
use crate::puzzle::{Generator, Maker};
use crate::words::phrase;

pub(super) static GENERATOR: Generator = Generator {
    name: "noise",
    title: phrase!("Noise"),
    summary: phrase!("Each cell is rock, paper or scissors by chance."),
    pseudocode: &[],
    settings: &[],
    maker: Maker::instant(|recipe, _| {
        let mut random = recipe.random();
        Ok(Board::from_fn(recipe.size, |_| SPECIES[random.random_range(0..3_u32) as usize]))
    }),
};
