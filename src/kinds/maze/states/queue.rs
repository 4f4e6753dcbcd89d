//! The numbers of states, lowest priority first, then lowest estimate, then first reached.
//!
//! Priorities mostly rise, so the entries wait unsorted in buckets until their turn.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use crate::kinds::maze::cost::Cost;

/// The priority, the estimate and the number, which compare in that order.
type Entry = u128;

pub struct StateQueue {
    /// A bucket holds the priorities that agree above so many bits.
    shift: u32,
    /// The bucket whose turn it is, and its entries, with the lowest last.
    turn: u64,
    sorted: Vec<Entry>,
    /// What has come since, for that bucket or an earlier one.
    late: BinaryHeap<Reverse<Entry>>,
    /// The bucket that was last added to, which is as a rule the next one too.
    recent: (u64, Vec<Entry>),
    others: BTreeMap<u64, Vec<Entry>>,
    len: usize,
}

impl StateQueue {
    /// `least` is about what the cheapest move costs.
    pub fn new(least: Cost) -> Self {
        let (turn, sorted, late, recent, others, len) = Default::default();
        Self { shift: least.0.ilog2(), turn, sorted, late, recent, others, len }
    }

    #[inline(always)]
    pub fn push(&mut self, priority: Cost, estimate: Cost, number: u32) {
        // The bits of a float that is not negative are in the order of its values.
        let tie = u64::from((estimate.0 as i64 as f32).to_bits()) << 32 | u64::from(number);
        let (entry, bucket) =
            (Entry::from(priority.0) << 64 | Entry::from(tie), priority.0 >> self.shift);
        self.len += 1;
        if bucket <= self.turn {
            return self.late.push(Reverse(entry));
        }
        if bucket != self.recent.0 {
            self.put_away_recent();
            self.recent = (bucket, self.others.remove(&bucket).unwrap_or_default());
        }
        self.recent.1.push(entry);
    }

    fn put_away_recent(&mut self) {
        if let (bucket, entries) = std::mem::take(&mut self.recent)
            && !entries.is_empty()
        {
            self.others.insert(bucket, entries);
        }
    }

    /// Gives a number with its priority.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u32, Cost)> {
        if self.sorted.is_empty() && self.late.is_empty() {
            self.next_turn();
        }
        let is_late = |late: &Reverse<Entry>| self.sorted.last().is_none_or(|&it| late.0 < it);
        let entry = match self.late.peek().is_some_and(is_late) {
            true => self.late.pop()?.0,
            false => self.sorted.pop()?,
        };
        self.len -= 1;
        Some((entry as u32, Cost((entry >> 64) as u64)))
    }

    #[inline(never)]
    fn next_turn(&mut self) {
        self.put_away_recent();
        if let Some(next) = self.others.pop_first() {
            (self.turn, self.sorted) = next;
            self.sorted.sort_unstable_by_key(|&entry| Reverse(entry));
        }
    }

    pub fn bytes(&self) -> usize {
        self.len * size_of::<Entry>()
    }
}
