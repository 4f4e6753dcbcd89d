mod noise;
mod spirals;

use crate::puzzle::Generator;

pub(super) const ALL: &[&Generator] = &[&spirals::GENERATOR, &noise::GENERATOR];
