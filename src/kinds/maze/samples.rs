use crate::kinds::sample::sample;
use crate::puzzle::Sample;

pub(super) const ALL: &[Sample] = &[
    sample!("maze-greedy-trap.ron"),
    sample!("maze-river.ron"),
    sample!("maze-hedges.ron"),
    sample!("maze-island.ron"),
    sample!("maze-caves.ron"),
    sample!("maze-keys.ron"),
    sample!("maze-portals.ron"),
    sample!("maze-one-way.ron"),
    sample!("maze-ice.ron"),
    sample!("maze-gems.ron"),
    sample!("maze-breaks.ron"),
    sample!("maze-turns.ron"),
    Sample { is_from_judge: true, ..sample!("maze-judge.ron") },
];
