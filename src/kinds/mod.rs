//! The puzzles: their rules, solvers and generators. Knows nothing of files or the window.

mod conventions;
mod digging;
mod flood;
#[cfg(test)]
mod generated;
pub mod grid;
pub mod infection;
pub mod maze;
mod noise;
pub mod rps;
mod sample;
#[cfg(test)]
mod tests;
pub mod water;

use crate::puzzle::Kinds;

pub static ALL: Kinds =
    Kinds(&[&maze::KIND, &infection::KIND, &water::KIND, &rps::KIND, &grid::KIND]);
