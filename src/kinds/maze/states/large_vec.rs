use std::ops::{Deref, DerefMut};

use bytemuck::Pod;

use crate::grid::Memory;

/// A `Vec` for millions of values that are read in no helpful order, which is quicker on huge pages.
pub struct LargeVec<T> {
    memory: Memory<T>,
    len: usize,
}

impl<T: Pod> LargeVec<T> {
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

    /// Room that is not used takes no memory, so the steps are large. One of them ends just above
    /// the limit of states.
    #[cold]
    fn grow_with(&mut self, value: T) {
        let mut larger = Memory::zeroed((self.len * 4).max(80));
        larger[..self.len].copy_from_slice(self);
        larger[self.len] = value;
        self.memory = larger;
    }

    #[inline(always)]
    pub fn count(&self) -> u32 {
        self.len as u32
    }

    pub fn bytes(&self) -> usize {
        self.len * size_of::<T>()
    }
}

impl<T: Pod> Deref for LargeVec<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.memory[..self.len]
    }
}

impl<T: Pod> DerefMut for LargeVec<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.memory[..self.len]
    }
}
