use crate::kinds::sample::sample;
use crate::puzzle::Sample;

pub(super) const ALL: &[Sample] = &[
    sample!("infection-rings.ron"),
    sample!("infection-diamonds.ron"),
    sample!("infection-colonies.ron"),
    Sample { is_from_judge: true, ..sample!("infection-judge.ron") },
];
