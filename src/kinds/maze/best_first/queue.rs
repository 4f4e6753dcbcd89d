//! A priority queue for searches, whose new entries rank only a little behind the best.
//!
//! Those entries go unsorted into a ring of narrow buckets, and a bucket is sorted when its turn
//! comes. Any other entry goes into a binary heap, so the order is exact whatever is pushed.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Rank;
use crate::grid::{MAX_SIDE, Pos};
use crate::kinds::maze::cost::Cost;

const _: () = assert!(MAX_SIDE <= 1 << 12, "an entry has 12 bits for a row or a column");

const BUCKETS: u64 = u64::BITS as u64;

/// From the top: the priority (47 bits), the estimate (28), the number of earlier pushes (29)
/// and the cell (24). So one comparison also breaks ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u128);

impl Entry {
    #[inline]
    fn new(rank: Rank, arrival: u64, pos: Pos) -> Self {
        // Estimates that differ at all differ by more than the four bits that are dropped.
        let (priority, estimate) = (u128::from(rank.priority.0), u128::from(rank.estimate.0 >> 4));
        let cell = (pos.row << 12 | pos.col) as u64;
        Self(priority << 81 | estimate << 53 | u128::from(arrival << 24 | cell))
    }

    #[inline]
    fn priority(self) -> Cost {
        Cost((self.0 >> 81) as u64)
    }

    #[inline]
    fn pos(self) -> Pos {
        Pos::new(self.0 as i32 >> 12 & 0xFFF, self.0 as i32 & 0xFFF)
    }
}

pub(super) struct PriorityQueue {
    /// A priority's bucket is what is left of it without this many bits.
    shift: u32,
    /// The bucket whose turn it is.
    current: u64,
    /// What is left of it, best last.
    sorted: Vec<Entry>,
    ring: [Vec<Entry>; BUCKETS as usize],
    /// A bit for each place in the ring that holds entries.
    occupied: u64,
    /// Emptied buckets. The latest is still in the cache, so it is used again first.
    spares: Vec<Vec<Entry>>,
    strays: BinaryHeap<Reverse<Entry>>,
    pushes: u64,
}

impl PriorityQueue {
    /// It is quickest where new entries rank at most `reach` behind the best.
    pub fn new(reach: Cost) -> Self {
        Self {
            shift: (reach.0 / (BUCKETS - 1)).next_power_of_two().ilog2(),
            current: 0,
            sorted: Vec::new(),
            ring: std::array::from_fn(|_| Vec::new()),
            occupied: 0,
            spares: Vec::new(),
            strays: BinaryHeap::new(),
            pushes: 0,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, rank: Rank, pos: Pos) {
        let (entry, bucket) = (Entry::new(rank, self.pushes, pos), rank.priority.0 >> self.shift);
        self.pushes += 1;
        if bucket.wrapping_sub(self.current + 1) < BUCKETS {
            let place = bucket % BUCKETS;
            if self.occupied >> place & 1 == 0 {
                self.occupy(place);
            }
            self.ring[place as usize].push(entry);
        } else if bucket <= self.current && self.sorted.last().is_none_or(|&best| entry < best) {
            self.sorted.push(entry);
        } else {
            self.strays.push(Reverse(entry));
        }
    }

    #[cold]
    fn occupy(&mut self, place: u64) {
        self.occupied |= 1 << place;
        self.ring[place as usize] = self.spares.pop().unwrap_or_else(|| Vec::with_capacity(32));
    }

    /// The best cell that is still wanted, with its priority. A cell that is once unwanted must
    /// stay so.
    #[inline(always)]
    pub fn pop(&mut self, is_wanted: impl Fn(Pos) -> bool) -> Option<(Pos, Cost)> {
        loop {
            let stray_is_next = self.strays.peek().is_some_and(|&Reverse(stray)| {
                self.sorted.last().map_or(self.bucket(stray) <= self.current, |&best| stray < best)
            });
            match if stray_is_next {
                self.strays.pop().map(|stray| stray.0)
            } else {
                self.sorted.pop()
            } {
                Some(entry) if is_wanted(entry.pos()) => {
                    return Some((entry.pos(), entry.priority()));
                }
                Some(_) => {}
                None => self.open_next_bucket(&is_wanted)?,
            }
        }
    }

    #[inline]
    fn bucket(&self, entry: Entry) -> u64 {
        entry.priority().0 >> self.shift
    }

    /// Gives `None` if nothing is left.
    #[inline(never)]
    fn open_next_bucket(&mut self, is_wanted: impl Fn(Pos) -> bool) -> Option<()> {
        let first = self.current + 1;
        let gap = self.occupied.rotate_right((first % BUCKETS) as u32).trailing_zeros();
        let in_ring = (self.occupied != 0).then_some(first + u64::from(gap));
        let of_stray = self.strays.peek().map(|&Reverse(stray)| self.bucket(stray));
        self.current = in_ring.into_iter().chain(of_stray).min()?;
        if in_ring == Some(self.current) {
            let place = self.current % BUCKETS;
            self.occupied &= !(1 << place);
            let entries = std::mem::take(&mut self.ring[place as usize]);
            self.spares.push(std::mem::replace(&mut self.sorted, entries));
            // As `retain`, without a branch that cannot be predicted.
            let (entries, mut kept): (&mut [Entry], usize) = (&mut self.sorted, 0);
            for index in 0..entries.len() {
                entries[kept] = entries[index];
                kept += usize::from(is_wanted(entries[kept].pos()));
            }
            self.sorted.truncate(kept);
            self.sorted.sort_unstable();
            self.sorted.reverse();
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn pops_as_a_binary_heap_does(
            pushes in prop::collection::vec((0..300_u64, 0..3_u64, 0..3_usize), 0..300),
        ) {
            let (mut queue, mut heap) = (PriorityQueue::new(Cost(100)), BinaryHeap::new());
            for (arrival, &(priority, estimate, pops)) in (0..).zip(&pushes) {
                let priority = Cost(priority + 2 * arrival as u64);
                let rank = Rank { priority, estimate: Cost(estimate * 40) };
                queue.push(rank, Pos::new(arrival, 4095));
                heap.push(Reverse((rank, Pos::new(arrival, 4095))));
                let is_last = arrival as usize + 1 == pushes.len();
                for _ in 0..if is_last { heap.len() + 1 } else { pops / 2 } {
                    let expected = heap.pop().map(|Reverse((rank, pos))| (pos, rank.priority));
                    prop_assert_eq!(queue.pop(|_| true), expected);
                }
            }
        }
    }
}
