mod floor_plan;
mod house;

use crate::puzzle::Generator;

pub(super) const ALL: &[&Generator] = &[&house::GENERATOR];
