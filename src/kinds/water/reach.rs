//! The man's breadth-first search, a round at a time.

use std::collections::VecDeque;

use super::engine::Race;
use super::house::{ExitRule, House, ORDER};
use super::marks::{ESCAPED, REACHED, TRODDEN, WET};
use super::tiles::{EXIT, FLOOR, MAN};
use crate::grid::{Field, Footprints, Letter, Pos};
use crate::puzzle::Work;
use crate::recording::Recorder;

pub(super) struct Reach<'a> {
    pub house: &'a House,
    /// The board as text shows it.
    pub cells: Field<Letter>,
    front: VecDeque<Pos>,
    footprints: Footprints,
    /// The exit, or the border cell that he stepped off.
    way_out: Option<Pos>,
}

impl<'a> Reach<'a> {
    pub fn new(house: &'a House) -> Self {
        Self {
            house,
            cells: Field::of(&house.board, |tile| tile),
            front: VecDeque::from([house.man]),
            footprints: Footprints::new(house.board.size()),
            way_out: None,
        }
    }

    /// Grows the front by one cell, into the free floor that `is_in_time` allows.
    /// Gives `false` once he is out, or has nowhere left to go.
    pub fn advance(
        &mut self,
        is_in_time: impl Fn(Pos) -> bool,
        recorder: &mut impl Recorder,
    ) -> Work<bool> {
        recorder.phase();
        for _ in 0..self.front.len() {
            let Some(from) = self.front.pop_front() else { break };
            for dir in ORDER {
                let to = from.step(dir);
                match self.cells.get(to) {
                    None if self.house.rule == ExitRule::Edge => {
                        self.way_out = Some(from);
                        // The step shows the cell as his, even where a mistake let it flood.
                        self.cells[from] = if from == self.house.man { MAN } else { TRODDEN };
                        return recorder.mark(from, ESCAPED).map(|()| false);
                    }
                    Some(EXIT) if is_in_time(to) => {
                        self.footprints.enter(to, dir);
                        self.way_out = Some(to);
                        return recorder.reach(to, ESCAPED, dir).map(|()| false);
                    }
                    Some(FLOOR) if is_in_time(to) => {
                        self.footprints.enter(to, dir);
                        self.cells[to] = TRODDEN;
                        self.front.push_back(to);
                        recorder.reach(to, REACHED, dir)?;
                    }
                    _ => {}
                }
            }
        }
        Ok(!self.front.is_empty())
    }

    /// A cell of his that the water has covered grows no further.
    pub fn drop_covered(&mut self) {
        self.front.retain(|&pos| self.cells[pos] != WET);
    }

    /// Whether the search has marked `pos` as his.
    pub fn has_marked(&self, pos: Pos) -> bool {
        self.footprints.entered_by(pos).is_some() || self.way_out == Some(pos)
    }

    pub fn into_race(self) -> Race {
        Race {
            route: self.way_out.map(|end| self.footprints.route_to(end)),
            cells: self.cells.to_board(),
        }
    }
}
