use crate::puzzle::Sample;

pub(super) const ALL: &[Sample] = &[];
