use crate::kinds::sample::sample;
use crate::puzzle::Sample;

pub(super) const ALL: &[Sample] = &[
    Sample { welcomes: true, ..sample!("water-cellar.ron") },
    sample!("water-only-just.ron"),
    sample!("water-cut-off.ron"),
    sample!("water-round-tower.ron"),
    Sample { is_from_judge: true, ..sample!("water-judge.ron") },
];
