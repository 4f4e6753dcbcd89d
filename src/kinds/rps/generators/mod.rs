mod noise;
mod spirals;

use super::tiles::{PAPER, ROCK, SCISSORS};
use crate::grid::Letter;
use crate::puzzle::Generator;

pub(super) const ALL: &[&Generator] = &[&spirals::GENERATOR, &noise::GENERATOR];

/// Each is beaten by the next.
const SPECIES: [Letter; 3] = [ROCK, PAPER, SCISSORS];
