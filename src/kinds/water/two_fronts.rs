//! The rule as the judge states it: the man's front and the water take turns to grow.

use std::collections::VecDeque;

use super::engine::{self, Race, WaterSearch};
use super::house::{House, ORDER};
use super::marks::{FLOODED, WET};
use super::narrator::Wording;
use super::reach::Reach;
use super::tiles::{EXIT, LEAK};
use crate::grid::Pos;
use crate::puzzle::{Solver, Work};
use crate::recording::Recorder;
use crate::words::{Phrase, phrase, phrases};

pub(super) static SOLVER: Solver = Solver {
    summary: phrase!("Grows the man's reach and the water in turns, one cell a round."),
    promise: phrase!("Finds an escape with the fewest moves."),
    pseudocode: PSEUDOCODE,
    ..Solver::new("two-fronts", phrase!("Two fronts"), engine::exact::<TwoFronts>())
};

pub(super) const PSEUDOCODE: &[Phrase] = phrases![
    "while his front is not empty:",
    "  for each dry cell of the front:",
    "    exit next to it? escape",
    "    add dry neighbours to the front",
    "  spread the water by one cell",
    "  all exits wet? give up",
];

pub(super) struct TwoFronts;

impl WaterSearch for TwoFronts {
    const WORDING: Wording = Wording { escape: 2, walk: 3, flood: 4, floods_first: false };

    fn run(house: &House, recorder: &mut impl Recorder) -> Work<Race> {
        take_turns(Reach::new(house), Water::new(house), recorder)
    }
}

pub(super) fn take_turns(
    mut man: Reach<'_>,
    mut water: Water,
    recorder: &mut impl Recorder,
) -> Work<Race> {
    while man.advance(|_| true, recorder)? && water.spread(&mut man, recorder)? {
        man.drop_covered();
    }
    Ok(man.into_race())
}

/// The water's half of the rule.
pub(super) struct Water {
    pub front: VecDeque<Pos>,
    dry_exits: usize,
}

impl Water {
    pub fn new(house: &House) -> Self {
        Self { front: house.board.find_all(LEAK).collect(), dry_exits: house.board.count(EXIT) }
    }

    /// Grows by one cell over the man's board. Stops, and gives `false`, at the last exit.
    pub fn spread(&mut self, man: &mut Reach<'_>, recorder: &mut impl Recorder) -> Work<bool> {
        recorder.phase();
        for _ in 0..self.front.len() {
            let Some(from) = self.front.pop_front() else { break };
            for to in ORDER.map(|dir| from.step(dir)) {
                let Some(cell) = man.cells.get(to) else { continue };
                if cell == WET || cell == LEAK || !man.house.can_flood(cell) {
                    continue;
                }
                man.cells[to] = WET;
                self.front.push_back(to);
                recorder.mark(to, FLOODED)?;
                if cell == EXIT {
                    self.dry_exits -= 1;
                    if self.dry_exits == 0 {
                        return Ok(false);
                    }
                }
            }
        }
        Ok(true)
    }
}
