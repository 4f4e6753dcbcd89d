//! What a person gives a generator to work round.

use std::sync::Arc;

use super::{Mask, Puzzle};
use crate::grid::{Board, Grid, Pos, Size};

#[derive(Clone, Debug, PartialEq)]
pub enum Guide {
    /// An outline, which is fitted to the recipe's size.
    Inside(Mask),
    /// A board on which the solution is drawn.
    Route(Puzzle),
    /// A board whose rooms and walls are kept.
    Around(Puzzle),
}

impl Guide {
    /// In cells. Only an outline can have another.
    pub fn usual_size(&self) -> Size {
        match self {
            Self::Inside(mask) => mask.usual_size,
            Self::Route(drawn) | Self::Around(drawn) => drawn.size(),
        }
    }
}

/// A guide as its generator has read it.
#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    /// What the work starts from. The result has its tiles and details.
    pub puzzle: Puzzle,
    /// The cells that stay as they are.
    pub kept: Arc<Grid<bool>>,
    /// What each cell becomes if the work leaves it blank.
    pub floor: Option<Arc<Board>>,
    /// The cells by which the start and the exit belong, as at the two ends of a text.
    pub ends: Option<[Pos; 2]>,
}
