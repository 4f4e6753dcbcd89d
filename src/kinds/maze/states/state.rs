//! All that decides what a player can do next, in one word.

use super::holdings::Held;
use crate::grid::Dir;

/// From the lowest bit: the walls broken, the way faced, the place, and what is held. So a move
/// over floor is one addition, and the states of one cell lie side by side in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State(pub u64);

/// A [`State`], taken apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateParts {
    /// The cell's index on the board with its margin.
    pub place: usize,
    pub held: Held,
    pub broken: u8,
    /// `None` wherever it makes no difference, so that such states are one.
    pub facing: Option<Dir>,
}

/// Where one maze keeps the parts of a state. A part that it has no use for takes no bits.
#[derive(Clone, Copy)]
pub struct Packing {
    facing_shift: u32,
    place_shift: u32,
    held_shift: u32,
    broken_mask: u64,
    /// Of all but what is held.
    low_mask: u64,
}

impl Packing {
    pub fn new(places: usize, breaks: u8, has_facing: bool) -> Self {
        let bits = |highest: u64| u64::BITS - highest.leading_zeros();
        let facing_shift = bits(breaks.into());
        let place_shift = facing_shift + if has_facing { 3 } else { 0 };
        let held_shift = place_shift + bits(places as u64);
        let (broken_mask, low_mask) = ((1 << facing_shift) - 1, (1 << held_shift) - 1);
        Self { facing_shift, place_shift, held_shift, broken_mask, low_mask }
    }

    #[inline]
    pub fn pack(&self, StateParts { place, held, broken, facing }: StateParts) -> State {
        State(
            u64::from(held.0) << self.held_shift
                | (place as u64) << self.place_shift
                | u64::from(Dir::code(facing)) << self.facing_shift
                | u64::from(broken),
        )
    }

    #[inline]
    pub fn unpack(&self, state: State) -> StateParts {
        let facing = (state.0 & ((1 << self.place_shift) - 1)) >> self.facing_shift;
        StateParts {
            place: self.place(state),
            held: self.held(state),
            broken: self.broken(state),
            facing: Dir::from_code(facing as u8),
        }
    }

    #[inline]
    pub fn place(&self, state: State) -> usize {
        ((state.0 & self.low_mask) >> self.place_shift) as usize
    }

    #[inline]
    pub fn held(&self, state: State) -> Held {
        Held((state.0 >> self.held_shift) as u32)
    }

    #[inline]
    pub fn broken(&self, state: State) -> u8 {
        (state.0 & self.broken_mask) as u8
    }

    /// What it adds to a state to move it by so many places.
    pub fn offset(&self, places: isize) -> i64 {
        (places as i64) << self.place_shift
    }

    /// The states that hold one of the first so many sets are below this.
    pub fn bound(&self, sets: u64) -> u64 {
        sets << self.held_shift
    }
}
