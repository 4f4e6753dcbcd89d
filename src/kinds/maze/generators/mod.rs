//! Ways to make a maze. Unless told otherwise, each puts the start and the exit where the judge
//! has them.

mod backtracker;
mod caves;
mod disjoint_sets;
mod division;
mod dungeon;
mod eller;
mod enclosure;
mod ends;
mod finish;
pub(super) mod graded;
mod ice;
mod joining;
mod kruskal;
mod lattice;
mod method;
mod narration;
mod parts;
mod plots;
mod prim;
mod random;
mod recorded_board;
mod rooms;
mod settings;
mod sketch;
mod tree;
mod tuning;
mod wilson;

use crate::puzzle::Generator;

pub(super) const ALL: &[&Generator] = &[
    &backtracker::GENERATOR,
    &prim::GENERATOR,
    &kruskal::GENERATOR,
    &wilson::GENERATOR,
    &eller::GENERATOR,
    &division::GENERATOR,
    &caves::GENERATOR,
    &rooms::GENERATOR,
    &random::GENERATOR,
    &dungeon::GENERATOR,
    &ice::GENERATOR,
];

#[cfg(test)]
mod state_tests;
#[cfg(test)]
mod tests;
