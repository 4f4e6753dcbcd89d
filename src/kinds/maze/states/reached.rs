//! The states that a search has reached.
//!
//! A state's word is its index in a table, whose memory the system provides only where it is
//! touched. The table has room for the first few sets of things held. Where sets are many, each
//! has few states, and those are hashed instead.

use super::large_vec::LargeVec;
use super::maze::StateMaze;
use super::numbering::Slots;
use super::state::State;
use crate::grid::{MAX_SIDE, Memory};

const MOST_SETS_IN_TABLE: u64 = 256;
const LARGEST_BOARD: u64 = MAX_SIDE as u64 * MAX_SIDE as u64;

/// How many states a table has room for.
fn table_len(maze: &StateMaze, most: u64) -> usize {
    let items = (maze.gems.len() as u32 + maze.keys.count_ones()).min(32);
    maze.packing.bound((1 << items).min(MOST_SETS_IN_TABLE)).min(most) as usize
}

/// Only which they are, in a bit each.
pub struct Seen {
    table: Vec<u64>,
    hashed: Slots,
}

impl Seen {
    pub fn new(maze: &StateMaze) -> Self {
        let table = vec![0; table_len(maze, 32 * LARGEST_BOARD).div_ceil(64)];
        Self { table, hashed: Slots::new() }
    }

    /// Says whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, State(word): State) -> bool {
        let at = usize::try_from(word / 64).unwrap_or(usize::MAX);
        let Some(bits) = self.table.get_mut(at) else { return self.hashed.insert(word) };
        let is_new = *bits >> (word % 64) & 1 == 0;
        if is_new {
            *bits |= 1 << (word % 64);
        }
        is_new
    }

    /// At most.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.table[..]) + self.hashed.bytes()
    }
}

/// Numbered in the order in which they were reached, each with its parent. A root is its own.
pub struct Numbered {
    pub words: LargeVec<u64>,
    pub parents: LargeVec<u32>,
    /// One more than each state's number.
    table: Memory<u32>,
    hashed: Slots,
}

impl Numbered {
    pub fn new(maze: &StateMaze) -> Self {
        let table = Memory::zeroed(table_len(maze, 2 * LARGEST_BOARD));
        Self { words: LargeVec::new(), parents: LargeVec::new(), table, hashed: Slots::new() }
    }

    /// Gives the number that it already has, if it is not new.
    #[inline(always)]
    pub fn add(&mut self, State(word): State, parent: u32) -> Option<u32> {
        let known = match self.table.get_mut(usize::try_from(word).unwrap_or(usize::MAX)) {
            Some(slot @ 0) => {
                self.words.push(word);
                *slot = self.words.count();
                None
            }
            Some(slot) => Some(*slot - 1),
            None => self.hashed.add(word, &mut self.words),
        };
        if known.is_none() {
            self.parents.push(parent);
        }
        known
    }

    #[inline]
    pub fn number(&self, State(word): State) -> Option<u32> {
        match self.table.get(usize::try_from(word).unwrap_or(usize::MAX)) {
            Some(slot) => slot.checked_sub(1),
            None => self.hashed.number(word, &self.words).ok(),
        }
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.words.count()
    }

    #[inline(always)]
    pub fn state(&self, number: u32) -> State {
        State(self.words[number as usize])
    }

    /// From a root to this one.
    pub fn way_to(&self, number: u32) -> Vec<State> {
        let parent = |&it: &u32| Some(self.parents[it as usize]).filter(|&parent| parent != it);
        let numbers = std::iter::successors(Some(number), parent);
        let mut way: Vec<State> = numbers.map(|it| self.state(it)).collect();
        way.reverse();
        way
    }

    /// At most, and apart from the words.
    pub fn bytes(&self) -> usize {
        self.parents.bytes() + size_of_val(&self.table[..]) + self.hashed.bytes()
    }
}
