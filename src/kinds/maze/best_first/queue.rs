//! A priority queue for searches, whose new entries rank only a little behind the best.
//!
//! Priorities are cut into narrow buckets, and only the bucket whose turn it is gets sorted. The
//! next few wait in a ring. What fits in neither goes into a binary heap, so the order is exact
//! whatever is pushed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Rank;
use super::ring::{BUCKETS, Ring};
use crate::kinds::maze::cost::Cost;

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
    ring: Ring<Entry<T>>,
    strays: BinaryHeap<Reverse<Entry<T>>>,
    pushes: u64,
}

impl<T: Copy + Ord> Queue<T> {
    /// It is quickest where new entries rank at most `reach` behind the best.
    #[inline]
    pub fn holding(item: T, rank: Rank, reach: Cost) -> Self {
        let shift = (reach.0 / (BUCKETS - 1)).next_power_of_two().ilog2();
        let (next, sorted) = ((rank.priority.0 >> shift) + 1, Vec::with_capacity(40));
        let mut queue =
            Self { shift, next, sorted, ring: Ring::new(), strays: BinaryHeap::new(), pushes: 0 };
        queue.push(item, rank);
        queue
    }

    #[inline(always)]
    pub fn push(&mut self, item: T, rank: Rank) {
        let (priority, tie) = (rank.priority, rank.estimate.0 << 32 | self.pushes);
        let (entry, bucket) = (Entry { priority, tie, item }, priority.0 >> self.shift);
        self.pushes += 1;
        if bucket.wrapping_sub(self.next) < BUCKETS {
            self.ring.push(bucket, entry);
        } else if bucket < self.next && self.is_best(entry) {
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
        if ahead < MOST_SHIFTED && self.bucket(entry) < self.next {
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
        let of_stray = self.strays.peek().map(|&Reverse(stray)| self.bucket(stray));
        let bucket = self.ring.first_from(self.next).into_iter().chain(of_stray).min()?;
        self.next = bucket + 1;
        let mut sorted = std::mem::take(&mut self.sorted);
        self.ring.drain(bucket, |entry| {
            // Taking it back is quicker than a branch that cannot be predicted.
            let kept = sorted.len() + usize::from(is_wanted(entry.item));
            sorted.push(entry);
            sorted.truncate(kept);
        });
        sorted.sort_unstable_by_key(|entry| Reverse(entry.key()));
        self.sorted = sorted;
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
            let mut queue = Queue::holding(first.1, first.0, Cost(reach));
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
