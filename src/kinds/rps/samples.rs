use crate::kinds::sample::sample;
use crate::puzzle::Sample;

pub(super) const ALL: &[Sample] = &[
    sample!("rps-spirals.ron"),
    sample!("rps-pinwheel.ron"),
    sample!("rps-ripples.ron"),
    sample!("rps-noise.ron"),
    Sample { is_from_judge: true, ..sample!("rps-judge-1.ron") },
    Sample { is_from_judge: true, ..sample!("rps-judge-2.ron") },
];
