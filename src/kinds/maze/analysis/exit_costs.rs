//! Each cell's cost to its nearest exit, by one search backwards from all the exits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::CELLS_A_CHECK;
use crate::grid::{Field, Pos};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::moves::MoveTable;
use crate::kinds::maze::rules::Maze;
use crate::progress::Progress;
use crate::puzzle::Work;

pub(super) struct ExitCosts<'a> {
    maze: &'a Maze,
    moves: &'a MoveTable,
    /// One more than the cost, so that a fresh field means "no way out" throughout.
    costs: Field<u64>,
    /// Of equals, the first in reading order.
    farthest: (Cost, Reverse<usize>),
}

/// Cells by the whole part of their cost. No move costs less than 1, so the cells of one bucket
/// cannot improve on each other, and need no sorting.
///
/// A solver's queue would do, but it shows its order, so it sorts every bucket and keeps a rank with
/// each cell. This search takes every cell of the board, and only their costs are seen.
struct Buckets {
    ring: Vec<Vec<Pos>>,
    /// Those that hold anything. They are never more than one move spans.
    filled: BinaryHeap<Reverse<u64>>,
}

impl Buckets {
    fn new(dearest_move: Cost) -> Self {
        let count = (dearest_move.whole() as usize + 2).next_power_of_two();
        Self { ring: vec![Vec::new(); count], filled: BinaryHeap::new() }
    }

    fn place(&self, bucket: u64) -> usize {
        bucket as usize & (self.ring.len() - 1)
    }

    fn push(&mut self, bucket: u64, pos: Pos) {
        let place = self.place(bucket);
        if self.ring[place].is_empty() {
            self.filled.push(Reverse(bucket));
        }
        self.ring[place].push(pos);
    }

    /// Empties the lowest into `cells`, and gives its number.
    fn take(&mut self, cells: &mut Vec<Pos>) -> Option<u64> {
        let Reverse(bucket) = self.filled.pop()?;
        let place = self.place(bucket);
        cells.clear();
        std::mem::swap(cells, &mut self.ring[place]);
        Some(bucket)
    }
}

impl<'a> ExitCosts<'a> {
    pub fn new(maze: &'a Maze, progress: &Progress) -> Work<Self> {
        let (size, farthest) = (maze.size(), (Cost::ZERO, Reverse(usize::MAX)));
        let moves = maze.moves();
        let mut found = Self { maze, moves, costs: Field::zeroed(size), farthest };
        let mut buckets = Buckets::new(maze.dearest_move());
        for exit in maze.exits() {
            found.costs[exit] = 1;
            buckets.push(0, exit);
        }
        let (mut cells, mut done) = (Vec::new(), 0);
        while let Some(bucket) = buckets.take(&mut cells) {
            for &pos in &cells {
                if done % CELLS_A_CHECK == 0 {
                    progress.report(done as u64, None)?;
                }
                done += 1;
                let Some(cost) = found.at(pos).filter(|it| it.whole() == bucket) else { continue };
                found.farthest = found.farthest.max((cost, Reverse(size.index(pos))));
                // Any move can be made the other way too, where it pays to enter this cell.
                for (dir, from) in moves.from(pos) {
                    let (new, old) = (cost + maze.cost(pos, dir), found.at(from));
                    if old.is_none_or(|old| new < old) {
                        found.costs[from] = new.0 + 1;
                        if old.is_none_or(|old| new.whole() < old.whole()) {
                            buckets.push(new.whole(), from);
                        }
                    }
                }
            }
        }
        Ok(found)
    }

    /// `None` for a wall, or a cell with no way out.
    #[inline]
    pub fn at(&self, pos: Pos) -> Option<Cost> {
        self.costs[pos].checked_sub(1).map(Cost)
    }

    /// The cell that is dearest to leave from, of those that can be left.
    pub fn farthest(&self) -> (Pos, Cost) {
        let (cost, Reverse(index)) = self.farthest;
        (self.maze.size().pos(index), cost)
    }

    /// A cheapest way to an exit, from a cell that has one.
    pub fn way_out(&self, from: Pos, progress: &Progress) -> Work<Vec<Pos>> {
        let (mut way, mut pos) = (vec![from], from);
        while let Some((_, next)) = self.moves.from(pos).find(|&(dir, to)| {
            self.at(to).is_some_and(|rest| Some(rest + self.maze.cost(to, dir)) == self.at(pos))
        }) {
            if way.len() % CELLS_A_CHECK == 0 {
                progress.check()?;
            }
            way.push(next);
            pos = next;
        }
        Ok(way)
    }
}
