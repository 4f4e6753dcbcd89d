//! A search's queue in the order in which it is taken. The log holds only marks, so this is
//! worked out from them, and kept so that the next step's queue costs only what changed.

use std::collections::{BTreeMap, HashMap};

use crate::grid::Pos;
use crate::kinds::maze::best_first::Rank;
use crate::kinds::maze::looks::WAITING;
use crate::recording::LogView;

/// A cell's rank, if the search has ranks, and then the step that queued it.
type Place = (Option<Rank>, u64);

#[derive(Default)]
pub(super) struct QueueOrder {
    step: u64,
    cells: BTreeMap<Place, Pos>,
    places: HashMap<Pos, Place>,
}

impl QueueOrder {
    /// Past this many steps it is quicker to look only for the cells that still wait.
    const MOST_STEPS_FOLLOWED: u64 = 4096;

    /// The cells that wait at the log's step, next out first.
    pub fn at(
        &mut self,
        log: &LogView<'_>,
        rank: impl Fn(Pos) -> Option<Rank>,
    ) -> impl Iterator<Item = Pos> {
        if (self.step..=self.step + Self::MOST_STEPS_FOLLOWED).contains(&log.number) {
            for number in self.step + 1..=log.number {
                let pos = log.step(number).pos;
                self.places.remove(&pos).and_then(|place| self.cells.remove(&place));
                if WAITING.contains(&log.mark(pos)) {
                    self.add(pos, (rank(pos), number));
                }
            }
        } else {
            *self = Self::default();
            // Only their order matters, and that they come before any later step's.
            (0..).zip(log.holders(WAITING)).for_each(|(at, pos)| self.add(pos, (rank(pos), at)));
        }
        self.step = log.number;
        self.cells.values().copied()
    }

    fn add(&mut self, pos: Pos, place: Place) {
        self.cells.insert(place, pos);
        self.places.insert(pos, place);
    }
}
