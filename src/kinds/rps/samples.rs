use crate::kinds::sample::sample;
use crate::puzzle::Sample;

pub(super) const ALL: &[Sample] = &[
    sample!("rps-spirals.ron"),
    sample!("rps-pinwheel.ron"),
    sample!("rps-ripples.ron"),
    sample!("rps-noise.ron"),
    sample!("rps-judge-1.ron"),
    sample!("rps-judge-2.ron"),
];
