mod colonies;

use crate::puzzle::Generator;

pub(super) const ALL: &[&Generator] = &[&colonies::GENERATOR];
