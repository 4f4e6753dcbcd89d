//! The breadth-first flood that both solvers are made of.

use std::collections::VecDeque;

use super::marks::{EXPLORED, INFECTED, INFECTED_LETTER, SAFE, SAFE_LETTER};
use super::tiles::HUMAN;
use crate::grid::{Board, Dir, Field, Letter, Pos};
use crate::puzzle::Work;
use crate::recording::{Mark, Recorder};

/// A human of the group in hand. None is left on the board once the group is decided.
const IN_GROUP: Letter = b'g';

/// What a flood spreads through, and what it leaves behind.
#[derive(Clone, Copy)]
pub(super) struct Dye {
    through: Letter,
    leaves: Letter,
    mark: Mark,
}

impl Dye {
    pub const SAVE: Self = Self { through: HUMAN, leaves: SAFE_LETTER, mark: SAFE };
    pub const EXPLORE: Self = Self { through: HUMAN, leaves: IN_GROUP, mark: EXPLORED };
    pub const SAVE_GROUP: Self = Self { through: IN_GROUP, ..Self::SAVE };
    pub const INFECT_GROUP: Self =
        Self { through: IN_GROUP, leaves: INFECTED_LETTER, mark: INFECTED };
}

pub(super) struct Flood {
    pub cells: Field<Letter>,
    pub queue: VecDeque<Pos>,
}

impl Flood {
    pub fn new(board: &Board) -> Self {
        Self { cells: Field::of(board, |tile| tile), queue: VecDeque::new() }
    }

    /// Dyes `pos` and queues it, if the dye takes there.
    pub fn seed(&mut self, pos: Pos, dye: Dye, recorder: &mut impl Recorder) -> Work<()> {
        if self.claim(pos, dye) { recorder.mark(pos, dye.mark) } else { Ok(()) }
    }

    /// Replaces the queue with the next layer.
    pub fn grow(&mut self, dirs: &[Dir], dye: Dye, recorder: &mut impl Recorder) -> Work<()> {
        for _ in 0..self.queue.len() {
            let Some(from) = self.queue.pop_front() else { break };
            for &dir in dirs {
                if self.claim(from.step(dir), dye) {
                    recorder.reach(from.step(dir), dye.mark, dir)?;
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn claim(&mut self, pos: Pos, dye: Dye) -> bool {
        let takes = self.cells[pos] == dye.through;
        if takes {
            self.cells[pos] = dye.leaves;
            self.queue.push_back(pos);
        }
        takes
    }
}
