//! Hash tables for tens of millions of words. A look-up is one visit to memory on huge pages,
//! where the standard table makes two on small ones and takes twice the room.

use super::large_vec::LargeVec;
use crate::grid::Memory;

/// No two words have the same hash, and only the largest has the hash 0.
#[inline]
fn hash(word: u64) -> u64 {
    let mixed = word.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (mixed ^ mixed >> 32).wrapping_mul(0xD6E8_FEB8_6659_FD93)
}

/// Each entry is in the first free slot from where its highest bits point. A free slot holds 0.
pub struct Slots {
    slots: Memory<u64>,
    len: usize,
}

impl Slots {
    pub fn new() -> Self {
        Self { slots: Memory::zeroed(16), len: 0 }
    }

    /// The slot of the entry that `is_it`, or the free one where it belongs.
    #[inline]
    fn find(slots: &[u64], hash: u64, is_it: impl Fn(u64) -> bool) -> usize {
        let mut at = (hash >> (u64::BITS - slots.len().trailing_zeros())) as usize;
        while slots[at] != 0 && !is_it(slots[at]) {
            at = (at + 1) & (slots.len() - 1);
        }
        at
    }

    #[inline]
    fn fill(&mut self, at: usize, entry: u64) {
        self.slots[at] = entry;
        self.len += 1;
        if self.len * 4 > self.slots.len() * 3 {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let mut larger = Memory::zeroed(2 * self.slots.len());
        for &entry in self.slots.iter().filter(|&&entry| entry != 0) {
            let at = Self::find(&larger, entry, |_| false);
            larger[at] = entry;
        }
        self.slots = larger;
    }

    /// As a set of words. Says whether it is new.
    #[inline(never)]
    pub fn insert(&mut self, word: u64) -> bool {
        let entry = hash(word);
        let at = Self::find(&self.slots, entry, |it| it == entry);
        let is_new = self.slots[at] == 0;
        if is_new {
            self.fill(at, entry);
        }
        is_new
    }

    /// As an index into `words`, whose entries are half a hash and one more than a number. Gives
    /// the word's number, or else its slot.
    #[inline]
    pub fn number(&self, word: u64, words: &[u64]) -> Result<u32, usize> {
        let (hash, number) = (hash(word), |entry: u64| entry as u32 - 1);
        let is_it = |entry: u64| (entry ^ hash) >> 32 == 0 && words[number(entry) as usize] == word;
        let at = Self::find(&self.slots, hash, is_it);
        if self.slots[at] == 0 { Err(at) } else { Ok(number(self.slots[at])) }
    }

    /// Gives the word's number, or else adds it to `words`.
    #[inline(never)]
    pub fn add(&mut self, word: u64, words: &mut LargeVec<u64>) -> Option<u32> {
        let found = self.number(word, words);
        if let Err(at) = found {
            words.push(word);
            self.fill(at, hash(word) >> 32 << 32 | u64::from(words.count()));
        }
        found.ok()
    }

    /// When it is about to grow, both tables count.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.slots[..]) * if self.len * 100 > self.slots.len() * 74 { 3 } else { 1 }
    }
}

/// Numbers pairs from 0, in the order in which they are first seen.
pub struct Numbering {
    words: LargeVec<u64>,
    index: Slots,
}

impl Numbering {
    /// The pair of zeros has the number 0.
    pub fn new() -> Self {
        let mut numbering = Self { words: LargeVec::new(), index: Slots::new() };
        numbering.number([0, 0]);
        numbering
    }

    pub fn number(&mut self, [high, low]: [u32; 2]) -> u32 {
        let word = u64::from(high) << 32 | u64::from(low);
        self.index.add(word, &mut self.words).unwrap_or(self.count() - 1)
    }

    #[inline]
    pub fn pair(&self, number: u32) -> [u32; 2] {
        let word = self.words[number as usize];
        [(word >> 32) as u32, word as u32]
    }

    pub fn count(&self) -> u32 {
        self.words.count()
    }

    /// Frees what only [`Self::number`] needs.
    pub fn close(&mut self) {
        self.index = Slots::new();
    }

    pub fn bytes(&self) -> usize {
        self.words.bytes() + self.index.bytes()
    }
}
