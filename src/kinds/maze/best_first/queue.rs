//! A priority queue for searches, whose new entries rank only a little behind the best.
//!
//! Priorities are cut into narrow buckets, and only the bucket whose turn it is gets sorted. The
//! next few wait in a ring. What fits in neither goes into a binary heap, so the order is exact
//! whatever is pushed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Rank;
use crate::grid::Size;
use crate::kinds::maze::cell::Cell;
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::spare::{Loan, Spare};

/// How many buckets wait in the ring.
const BUCKETS: u64 = 32;
/// How many sorted entries a new one may push aside, before the heap is the cheaper place for it.
const MOST_SHIFTED: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry<T> {
    priority: Cost,
    /// The estimate, and below it the number of earlier pushes. Each fits in 32 bits on the
    /// largest board.
    tie: u64,
    item: T,
}

impl<T> Entry<T> {
    /// Orders as `Ord` does, without a branch.
    #[inline]
    fn key(&self) -> u128 {
        u128::from(self.priority.0) << 64 | u128::from(self.tie)
    }
}

/// Gives the item of lowest [`Rank`], and of equals the one that was pushed first.
pub(in crate::kinds::maze) struct Queue<T> {
    /// A priority's bucket is what is left of it without this many bits.
    shift: u32,
    /// The bucket after the one whose turn it is.
    next: u64,
    /// The entries whose turn it is, best last.
    sorted: Vec<Entry<T>>,
    /// The buckets from `next` on.
    ring: [Vec<Entry<T>>; BUCKETS as usize],
    /// How many buckets the ring takes. None at first, since a search that runs straight to its
    /// exit would file its entries for nothing.
    ring_span: u64,
    /// Entries past the ring's span, which are filed when the next bucket is opened.
    unfiled: Vec<Entry<T>>,
    strays: BinaryHeap<Reverse<Entry<T>>>,
    pushes: u64,
}

impl Queue<Cell> {
    /// One with the memory of earlier searches, to be [restarted](Self::restart).
    pub fn obtain(size: Size) -> Loan<Self> {
        static SPARE: Spare<Queue<Cell>> = Spare::new(Queue::new());
        SPARE.lend(size)
    }
}

impl<T: Copy + Ord> Default for Queue<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Copy + Ord> Queue<T> {
    const fn new() -> Self {
        let ring = [const { Vec::new() }; BUCKETS as usize];
        Self {
            shift: 0,
            next: 0,
            sorted: Vec::new(),
            ring_span: 0,
            unfiled: Vec::new(),
            ring,
            strays: BinaryHeap::new(),
            pushes: 0,
        }
    }

    /// It is quickest where new entries rank at most `reach` behind the best.
    #[inline]
    pub fn holding(item: T, rank: Rank, reach: Cost) -> Self {
        let mut queue = Self::new();
        queue.restart(item, rank, reach);
        queue
    }

    /// [`Self::holding`], in the memory that it has.
    #[inline]
    pub fn restart(&mut self, item: T, rank: Rank, reach: Cost) -> &mut Self {
        self.shift = (reach.0 / (BUCKETS - 1)).next_power_of_two().ilog2();
        (self.next, self.pushes) = ((rank.priority.0 >> self.shift) + 1, 0);
        self.sorted.clear();
        self.unfiled.clear();
        self.ring[..std::mem::take(&mut self.ring_span) as usize].iter_mut().for_each(Vec::clear);
        self.strays.clear();
        self.push(item, rank);
        self
    }

    #[inline(always)]
    pub fn push(&mut self, item: T, rank: Rank) {
        let (priority, tie) = (rank.priority, rank.estimate.0 << 32 | self.pushes);
        let (entry, bucket) = (Entry { priority, tie, item }, priority.0 >> self.shift);
        self.pushes += 1;
        if bucket.wrapping_sub(self.next) < self.ring_span {
            self.ring[slot(bucket)].push(entry);
        } else if bucket >= self.next {
            self.unfiled.push(entry);
        } else if self.is_best(entry) {
            self.sorted.push(entry);
        } else {
            self.insert(priority, tie, item);
        }
    }

    /// It takes an entry's parts, which stay in registers where an entry would not.
    #[inline(never)]
    fn insert(&mut self, priority: Cost, tie: u64, item: T) {
        let entry = Entry { priority, tie, item };
        let best = self.sorted.iter().rev().take(MOST_SHIFTED);
        let ahead = best.take_while(|other| other.key() < entry.key()).count();
        if ahead < MOST_SHIFTED {
            self.sorted.insert(self.sorted.len() - ahead, entry);
        } else {
            self.strays.push(Reverse(entry));
        }
    }

    /// The best item that is still wanted, with its priority. One that is once unwanted must stay so.
    #[inline(always)]
    pub fn pop(&mut self, is_wanted: impl Fn(T) -> bool + Copy) -> Option<(T, Cost)> {
        loop {
            if !self.strays.is_empty() {
                self.recall_stray();
            }
            match self.sorted.pop() {
                Some(entry) if is_wanted(entry.item) => return Some((entry.item, entry.priority)),
                Some(_) => {}
                None => self.open_next_bucket(is_wanted)?,
            }
        }
    }

    /// Puts the best stray on top of the sorted entries, if it is next.
    #[inline(never)]
    fn recall_stray(&mut self) {
        if let Some(&Reverse(stray)) = self.strays.peek()
            && self.bucket(stray) < self.next
            && self.is_best(stray)
        {
            self.strays.pop();
            self.sorted.push(stray);
        }
    }

    /// Gives `None` if nothing is left.
    #[inline(never)]
    fn open_next_bucket(&mut self, is_wanted: impl Fn(T) -> bool) -> Option<()> {
        self.ring_span = BUCKETS;
        while let Some(entry) = self.unfiled.pop() {
            match self.bucket(entry) {
                bucket if bucket - self.next < BUCKETS => self.ring[slot(bucket)].push(entry),
                _ => self.strays.push(Reverse(entry)),
            }
        }
        let of_stray = self.strays.peek().map(|&Reverse(stray)| self.bucket(stray));
        let in_ring = (self.next..self.next + BUCKETS).find(|&it| !self.ring[slot(it)].is_empty());
        let bucket = in_ring.into_iter().chain(of_stray).min()?;
        self.next = bucket + 1;
        std::mem::swap(&mut self.sorted, &mut self.ring[slot(bucket)]);
        let (entries, mut kept) = (&mut self.sorted[..], 0);
        // Of equals, the first pushed belongs last.
        entries.reverse();
        for at in 0..entries.len() {
            // Writing over it later is quicker than a branch that cannot be predicted.
            let is_kept = is_wanted(entries[at].item);
            entries[kept] = entries[at];
            kept += usize::from(is_kept);
        }
        self.sorted.truncate(kept);
        self.sorted.sort_unstable_by_key(|entry| Reverse(entry.key()));
        Some(())
    }

    #[inline]
    fn bucket(&self, entry: Entry<T>) -> u64 {
        entry.priority.0 >> self.shift
    }

    /// Among the sorted entries.
    #[inline]
    fn is_best(&self, entry: Entry<T>) -> bool {
        self.sorted.last().is_none_or(|best| entry.key() < best.key())
    }
}

/// A bucket's place in the ring.
#[inline]
fn slot(bucket: u64) -> usize {
    (bucket % BUCKETS) as usize
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::grid::Pos;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(90))]

        /// The narrowest reach sends most entries to the heap, and the widest to one bucket.
        #[test]
        fn pops_as_a_binary_heap_does(
            pushes in prop::collection::vec((0..300_u64, 0..3_u64, 0..3_usize), 0..300),
            reach in prop::sample::select(vec![1, 300, 30_000]),
            floor in prop::sample::select(vec![0, 1 << 54]),
        ) {
            let first = (Rank::sum(Cost(floor + 150), Cost::ZERO), Pos::new(0, 0));
            // What an earlier search left in any part of it must be gone.
            let mut queue = Queue::holding(first.1, first.0, Cost(reach));
            for &(priority, _, pops) in &pushes {
                queue.push(Pos::new(-1, -1), Rank::sum(Cost(floor + priority), Cost::ZERO));
                if pops == 2 {
                    queue.pop(|_| true);
                }
            }
            queue.restart(first.1, first.0, Cost(reach));
            let mut heap = BinaryHeap::from([Reverse(first)]);
            for (arrival, &(priority, estimate, pops)) in (1..).zip(&pushes) {
                let priority = Cost(floor + priority + 2 * arrival as u64);
                let rank = Rank { priority, estimate: Cost(estimate) };
                queue.push(Pos::new(arrival, 4095), rank);
                heap.push(Reverse((rank, Pos::new(arrival, 4095))));
                let is_last = arrival as usize == pushes.len();
                for _ in 0..if is_last { heap.len() + 1 } else { pops / 2 } {
                    let expected = heap.pop().map(|Reverse((rank, pos))| (pos, rank.priority));
                    prop_assert_eq!(queue.pop(|_| true), expected);
                }
            }
        }
    }
}
