//! The way back from every open cell to one of them.

use super::recorded_board::RecordedBoard;
use crate::grid::{Dir, Grid, Pos};
use crate::puzzle::Work;
use crate::recording::Recorder;

const CELLS_A_CHECK: usize = 1 << 16;

pub(super) struct Tree {
    /// The indexes of its cells, nearest first.
    order: Vec<u32>,
    back: Grid<Option<Dir>>,
}

impl Tree {
    pub fn new(maze: &RecordedBoard<'_, impl Recorder>, root: Pos) -> Work<Self> {
        let size = maze.board().size();
        let (mut order, mut back) = (vec![size.index(root) as u32], Grid::filled(size, None));
        let mut done = 0;
        while let Some(&index) = order.get(done) {
            done += 1;
            if done % CELLS_A_CHECK == 1 {
                maze.check()?;
            }
            let pos = size.pos(index as usize);
            for dir in Dir::SIDES {
                let next = pos.step(dir);
                if maze.is_open(next) && back[next].is_none() && next != root {
                    back[next] = Some(dir.opposite());
                    order.push(size.index(next) as u32);
                }
            }
        }
        Ok(Self { order, back })
    }

    /// From the root outwards.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Pos> {
        self.order.iter().map(|&index| self.back.size().pos(index as usize))
    }

    pub fn count(&self) -> usize {
        self.order.len()
    }

    pub fn parent(&self, pos: Pos) -> Option<Pos> {
        Some(pos.step(self.back[pos]?))
    }

    /// From `pos` to the root.
    pub fn way_back(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(pos), |&pos| self.parent(pos))
    }
}
