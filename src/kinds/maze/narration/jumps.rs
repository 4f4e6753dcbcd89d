//! The parents of jump points. The log gives only a jump's direction, but each jump begins at the
//! cell that was last expanded, so reading the log once recovers them.

use std::cell::RefCell;

use super::ledger::Distance;
use crate::grid::{Dir, Grid, Pos, Size};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::looks::{EXPANDED, QUEUED, REQUEUED};
use crate::recording::LogView;

pub(super) struct Jumps(RefCell<Index>);

struct Index {
    /// The steps that have been read.
    read: u64,
    /// The first stands for none.
    landings: Vec<Landing>,
    latest: Grid<u32>,
    /// The landing on the cell that was last expanded.
    current: u32,
}

/// A step that queued a jump point.
#[derive(Clone, Copy, Default)]
struct Landing {
    step: u32,
    pos: Pos,
    moves: u32,
    cost: Cost,
    from: u32,
    /// The landing on the same cell that this one improved on.
    earlier: u32,
}

impl Jumps {
    pub fn new(size: Size) -> Self {
        let (landings, latest) = (vec![Landing::default()], Grid::filled(size, 0));
        Self(RefCell::new(Index { read: 0, landings, latest, current: 0 }))
    }

    pub fn distance(&self, log: &LogView<'_>, pos: Pos) -> Distance {
        let landing = self.0.borrow_mut().landing(log, pos);
        Distance { moves: landing.moves.into(), cost: landing.cost, is_backward: false }
    }

    /// Every cell from the start to a jump point.
    pub fn route_to(&self, log: &LogView<'_>, pos: Pos) -> Vec<Pos> {
        let mut index = self.0.borrow_mut();
        let (mut landing, mut route) = (index.landing(log, pos), vec![pos]);
        while landing.from != 0 {
            let mut here = landing.pos;
            landing = index.landings[landing.from as usize];
            while let Some(dir) = Dir::towards(here, landing.pos) {
                here = here.step(dir);
                route.push(here);
            }
        }
        route.reverse();
        route
    }
}

impl Index {
    /// The landing on `pos` that holds at this step.
    fn landing(&mut self, log: &LogView<'_>, pos: Pos) -> Landing {
        self.read_up_to(log);
        let mut landing = self.landings[self.latest[pos] as usize];
        while u64::from(landing.step) > log.number {
            landing = self.landings[landing.earlier as usize];
        }
        landing
    }

    fn read_up_to(&mut self, log: &LogView<'_>) {
        while self.read < log.number {
            self.read += 1;
            let step = log.step(self.read);
            if step.mark == EXPANDED {
                self.current = self.latest[step.pos];
            } else if matches!(step.mark, QUEUED | REQUEUED) {
                let from = self.landings[self.current as usize];
                let (moves, cost) = step.parent.map_or((0, Cost::ZERO), |back| {
                    let span = step.pos - from.pos;
                    let moves = span.row.unsigned_abs().max(span.col.unsigned_abs());
                    (from.moves + moves, from.cost + Cost::of(back) * moves.into())
                });
                let earlier =
                    std::mem::replace(&mut self.latest[step.pos], self.landings.len() as u32);
                let (step, pos) = (self.read as u32, step.pos);
                self.landings.push(Landing { step, pos, moves, cost, from: self.current, earlier });
            }
        }
    }
}
