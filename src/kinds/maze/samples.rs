use crate::kinds::sample::sample;
use crate::puzzle::Sample;

pub(super) const ALL: &[Sample] = &[
    sample!("maze-greedy-trap.ron"),
    sample!("maze-river.ron"),
    sample!("maze-hedges.ron"),
    sample!("maze-island.ron"),
    sample!("maze-caves.ron"),
    sample!("maze-judge.ron"),
];
