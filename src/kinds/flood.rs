//! The breadth-first flood that several solvers are made of.

use std::collections::VecDeque;

use crate::grid::{Board, Dir, Field, Letter, Pos};
use crate::puzzle::Work;
use crate::recording::{Mark, Recorder};

/// What a flood spreads through, and what it leaves behind.
#[derive(Clone, Copy)]
pub(super) struct Dye {
    pub through: Letter,
    pub leaves: Letter,
    pub mark: Mark,
}

pub(super) struct Flood {
    pub cells: Field<Letter>,
    pub queue: VecDeque<Pos>,
}

impl Flood {
    pub fn new(board: &Board) -> Self {
        Self::over(board, |tile| tile)
    }

    /// Over what `letter` makes of each tile.
    pub fn over(board: &Board, letter: impl Fn(Letter) -> Letter) -> Self {
        Self { cells: Field::of(board, letter), queue: VecDeque::new() }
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

    /// Dyes all that is joined to `first`, in one phase. `visit` is shown each layer.
    pub fn fill(
        &mut self,
        first: Pos,
        dirs: &[Dir],
        dye: Dye,
        recorder: &mut impl Recorder,
        mut visit: impl FnMut(&VecDeque<Pos>),
    ) -> Work<()> {
        recorder.phase();
        self.seed(first, dye, recorder)?;
        while !self.queue.is_empty() {
            visit(&self.queue);
            self.grow(dirs, dye, recorder)?;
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
