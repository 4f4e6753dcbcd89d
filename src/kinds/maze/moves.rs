//! [`Maze::allows`], worked out for the whole board at once.

use std::num::NonZero;

use multiversion::multiversion;

use super::rules::{Diagonals, Maze};
use super::tiles::WALL;
use crate::grid::{Dir, Field, Pos, Size};

/// A set of directions: bit `n` stands for the `n`th in [`Maze::order`].
pub(super) type DirSet = u8;

struct Order {
    /// Each direction with its offset, as they are tried.
    ways: [(Dir, Pos); 8],
    /// Turns a set of sides in the order of [`Dir::SIDES`] into a [`DirSet`].
    sides: [DirSet; 16],
}

impl Order {
    fn new(maze: &Maze) -> Self {
        let reordered = |set: usize| {
            (0..4).map(|rank| (set as DirSet >> maze.order[rank] as u8 & 1) << rank).sum()
        };
        Self {
            ways: maze.order.map(|dir| (dir, dir.delta())),
            sides: std::array::from_fn(reordered),
        }
    }
}

pub(super) struct MoveTable {
    allowed: Field<DirSet>,
    order: Order,
}

impl MoveTable {
    pub fn new(maze: &Maze) -> Self {
        let size = maze.size();
        let cols = size.cols as usize;
        let mut bits: [DirSet; 8] = [0; 8];
        for (rank, &dir) in maze.directions().iter().enumerate() {
            bits[dir as usize] = 1 << rank;
        }
        let cut = if maze.diagonals == Diagonals::OneSideOpen { DirSet::MAX } else { 0 };

        // Three rows with a wall at each end, and all bits set where they are open.
        let mut lines: [Vec<DirSet>; 3] = std::array::from_fn(|_| vec![0; cols + 2]);
        let mut allowed = Field::zeroed(size);
        for row in -1..size.rows {
            lines.rotate_left(1);
            if row + 1 < size.rows {
                for (open, &letter) in lines[2][1..].iter_mut().zip(maze.board.row(row + 1)) {
                    *open = if letter == WALL { 0 } else { DirSet::MAX };
                }
            } else {
                lines[2].fill(0);
            }
            if row >= 0 {
                fill_row(allowed.row_mut(row), &lines, bits, cut);
            }
        }
        Self { allowed, order: Order::new(maze) }
    }

    /// Forbids every move into a cell that fails the test.
    pub fn keep_only(&mut self, size: Size, may_enter: impl Fn(Pos) -> bool) {
        for pos in size.positions() {
            let test = |dir: Dir| size.contains(pos.step(dir)) && may_enter(pos.step(dir));
            self.allowed[pos] = self.from(pos).keeping(test).left;
        }
    }

    #[inline]
    pub fn from(&self, pos: Pos) -> Moves<'_> {
        Moves { from: pos, left: self.allowed[pos], order: &self.order }
    }
}

/// Has no branches, so that it is vectorised.
#[multiversion(targets("x86_64+avx2"))]
fn fill_row(out: &mut [DirSet], lines: &[Vec<DirSet>; 3], bits: [DirSet; 8], cut: DirSet) {
    let cols = out.len();
    let beside = |dir: Dir| {
        let delta = dir.delta();
        &lines[(1 + delta.row) as usize][(1 + delta.col) as usize..][..cols]
    };
    let (right, up) = (beside(Dir::Right), beside(Dir::Up));
    let (left, down) = (beside(Dir::Left), beside(Dir::Down));
    let (up_right, up_left) = (beside(Dir::UpRight), beside(Dir::UpLeft));
    let (down_left, down_right) = (beside(Dir::DownLeft), beside(Dir::DownRight));
    let between = |a: DirSet, b: DirSet| a & b | (a | b) & cut;
    for col in 0..cols {
        let (right, up, left, down) = (right[col], up[col], left[col], down[col]);
        out[col] = right & bits[0]
            | up & bits[1]
            | left & bits[2]
            | down & bits[3]
            | up_right[col] & between(up, right) & bits[4]
            | up_left[col] & between(up, left) & bits[5]
            | down_left[col] & between(down, left) & bits[6]
            | down_right[col] & between(down, right) & bits[7];
    }
}

/// Moves from one cell, as they are tried, each with the cell that it enters.
#[derive(Clone, Copy)]
pub(super) struct Moves<'a> {
    from: Pos,
    left: DirSet,
    order: &'a Order,
}

impl Moves<'_> {
    /// Like `filter`, but it tests all eight directions, and so has no branch to mispredict.
    #[inline(always)]
    pub fn keeping(self, test: impl Fn(Dir) -> bool) -> Self {
        let mut passed: u8 = 0;
        for dir in Dir::ALL.into_iter().rev() {
            passed = 2 * passed + u8::from(test(dir));
        }
        let passed = self.order.sides[usize::from(passed & 0xF)] | passed & 0xF0;
        Self { left: self.left & passed, ..self }
    }
}

impl Iterator for Moves<'_> {
    type Item = (Dir, Pos);

    #[inline]
    fn next(&mut self) -> Option<(Dir, Pos)> {
        let (dir, delta) = self.order.ways[NonZero::new(self.left)?.trailing_zeros() as usize];
        self.left &= self.left - 1;
        Some((dir, self.from + delta))
    }
}
