//! The states that a search has reached, numbered in that order.
//!
//! A state's word is its index in a table, whose memory the system provides only where it is
//! touched. The table has room for the first few sets of things held. Where sets are many, each
//! has few states, and those are hashed instead.

use bytemuck::Pod;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::maze::StateMaze;
use super::numbering::hash;
use super::state::State;
use crate::grid::{MAX_SIDE, Memory};

const MOST_SETS_IN_TABLE: u64 = 256;
const LARGEST_BOARD: u64 = MAX_SIDE as u64 * MAX_SIDE as u64;

/// A list that grows in large steps, since a long one is quicker on huge pages.
pub struct List<T> {
    memory: Memory<T>,
    len: usize,
}

impl<T: Pod> List<T> {
    pub fn new() -> Self {
        Self { memory: Memory::zeroed(0), len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, value: T) {
        match self.memory.get_mut(self.len) {
            Some(free) => *free = value,
            None => self.grow_with(value),
        }
        self.len += 1;
    }

    /// The last step has room for the limit of states, and little more.
    #[cold]
    fn grow_with(&mut self, value: T) {
        let mut larger = Memory::zeroed((self.len * 8).max(640));
        larger[..self.len].copy_from_slice(&self.memory[..self.len]);
        larger[self.len] = value;
        self.memory = larger;
    }

    #[inline(always)]
    pub fn at(&mut self, index: u32) -> &mut T {
        &mut self.memory[index as usize]
    }

    pub fn bytes(&self) -> usize {
        self.len * size_of::<T>()
    }
}

/// For each state, the halves of its word and the number of its parent.
pub struct Tree(List<[u32; 3]>);

impl Tree {
    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.0.len as u32
    }

    #[inline(always)]
    pub fn state(&self, number: u32) -> State {
        let [low, high, _] = self.0.memory[number as usize];
        State(u64::from(high) << 32 | u64::from(low))
    }

    /// A root is its own.
    #[inline]
    pub fn parent(&mut self, number: u32) -> &mut u32 {
        &mut self.0.at(number)[2]
    }

    /// The numbers from a root to this one.
    pub fn way_to(&self, number: u32) -> Vec<u32> {
        let parent = |&it: &u32| Some(self.0.memory[it as usize][2]).filter(|&parent| parent != it);
        let mut way: Vec<u32> = std::iter::successors(Some(number), parent).collect();
        way.reverse();
        way
    }

    pub fn states_to(&self, number: u32) -> Vec<State> {
        self.way_to(number).into_iter().map(|it| self.state(it)).collect()
    }

    #[inline(always)]
    fn push(&mut self, State(word): State, parent: u32) {
        self.0.push([word as u32, (word >> 32) as u32, parent]);
    }

    pub fn bytes(&self) -> usize {
        self.0.bytes()
    }
}

pub struct Reached<T> {
    pub tree: Tree,
    table: T,
    /// The states below this are in the table.
    bound: u64,
    table_bytes: usize,
    hashed: HashTable<u32>,
}

/// A bit for each state, for a search that never asks which number one has.
pub type Seen = Reached<Vec<u64>>;
/// One more than each state's number.
pub type Numbered = Reached<Memory<u32>>;

impl<T> Reached<T> {
    fn with(maze: &StateMaze, most: u64, bits: u64, table: impl FnOnce(usize) -> T) -> Self {
        let items = (maze.gems.len() as u32 + maze.keys.count_ones()).min(32);
        let bound = maze.packing.bound((1 << items).min(MOST_SETS_IN_TABLE)).min(most);
        let (table, table_bytes) = (table(bound as usize), (bound * bits / 8) as usize);
        Self { tree: Tree(List::new()), table, bound, table_bytes, hashed: HashTable::new() }
    }

    /// Gives the number that it already has, if it is not new.
    #[inline(never)]
    fn add_hashed(&mut self, state: State, parent: u32) -> Option<u32> {
        let tree = &self.tree;
        let is_it = |&number: &u32| tree.state(number) == state;
        match self.hashed.entry(hash(state.0), is_it, |&number| hash(tree.state(number).0)) {
            Entry::Occupied(known) => return Some(*known.get()),
            Entry::Vacant(free) => _ = free.insert(tree.count()),
        }
        self.tree.push(state, parent);
        None
    }

    /// At most, and apart from the tree.
    pub fn bytes(&self) -> usize {
        self.table_bytes + self.hashed.allocation_size()
    }
}

impl Seen {
    pub fn new(maze: &StateMaze) -> Self {
        Self::with(maze, 32 * LARGEST_BOARD, 1, |states| vec![0; states.div_ceil(64)])
    }

    /// Says whether it is new.
    #[inline(always)]
    pub fn add(&mut self, state: State, parent: u32) -> bool {
        if state.0 >= self.bound {
            return self.add_hashed(state, parent).is_none();
        }
        let (word, bit) = (&mut self.table[(state.0 / 64) as usize], 1 << (state.0 % 64));
        let is_new = *word & bit == 0;
        if is_new {
            *word |= bit;
            self.tree.push(state, parent);
        }
        is_new
    }
}

impl Numbered {
    pub fn new(maze: &StateMaze) -> Self {
        Self::with(maze, 2 * LARGEST_BOARD, 32, Memory::zeroed)
    }

    /// Gives the number that it already has, if it is not new.
    #[inline(always)]
    pub fn add(&mut self, state: State, parent: u32) -> Option<u32> {
        if state.0 >= self.bound {
            return self.add_hashed(state, parent);
        }
        let slot = &mut self.table[state.0 as usize];
        let known = slot.checked_sub(1);
        if known.is_none() {
            *slot = self.tree.count() + 1;
            self.tree.push(state, parent);
        }
        known
    }

    #[inline]
    pub fn number(&self, state: State) -> Option<u32> {
        if state.0 >= self.bound {
            return self.hashed.find(hash(state.0), |&it| self.tree.state(it) == state).copied();
        }
        self.table[state.0 as usize].checked_sub(1)
    }
}
