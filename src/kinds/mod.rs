//! The puzzles: their rules, solvers and generators. Knows nothing of files or the window.

pub mod infection;
pub mod maze;
pub mod rps;
pub mod water;

use crate::puzzle::Kinds;

pub static ALL: Kinds = Kinds(&[&maze::KIND, &infection::KIND, &water::KIND, &rps::KIND]);
