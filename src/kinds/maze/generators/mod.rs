//! Ways to make a maze. Each puts the start and the exit where the judge has them.

mod backtracker;
mod caves;
mod disjoint_sets;
mod division;
mod eller;
mod finish;
mod kruskal;
mod lattice;
mod narration;
mod prim;
mod random;
mod rooms;
mod site;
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
];

#[cfg(test)]
mod tests;
