//! What the searches with a priority queue share.

mod estimate;
mod queue;
mod ways;

pub(super) use estimate::{Estimate, Weight};
pub(super) use queue::Queue;
pub(super) use ways::{Way, WayMemory, Ways};

use super::cost::Cost;
use crate::grid::Pos;

/// What a queue is ordered by. Below, `g` is the cost so far and `h` the estimate of the rest.
#[derive(Clone)]
pub(super) enum Ranking {
    /// By `g`.
    Cost,
    /// By `h`.
    Estimate(Estimate),
    /// By `g + weight × h`.
    Sum(Estimate, Weight),
}

/// The lowest leaves the queue first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    pub priority: Cost,
    /// Breaks ties.
    pub estimate: Cost,
}

impl Rank {
    /// By `g + h`.
    #[inline]
    pub fn sum(g: Cost, h: Cost) -> Self {
        Self { priority: g + h, estimate: h }
    }
}

impl Ranking {
    #[inline(always)]
    pub fn rank(&self, pos: Pos, g: Cost) -> Rank {
        match self {
            Self::Cost => Rank { priority: g, estimate: Cost::ZERO },
            Self::Estimate(estimate) => {
                let h = estimate.at(pos);
                Rank { priority: h, estimate: h }
            }
            Self::Sum(estimate, weight) => {
                let h = estimate.at(pos);
                Rank { priority: g + weight.times(h), estimate: h }
            }
        }
    }
}
