use crate::grid::Board;
use crate::kinds::rps::tiles::any_species;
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
        Ok(Board::from_fn(recipe.size, |_| any_species(&mut random)))
    }),
};
