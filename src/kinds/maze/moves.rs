//! [`Maze::allows`], worked out for the whole board at once.

use super::rules::{Diagonals, Maze};
use super::tiles::WALL;
use crate::grid::{Dir, Grid, Pos};

/// A set of directions: bit `n` stands for the `n`th in [`Maze::order`].
pub(super) type DirSet = u8;

pub(super) struct MoveTable {
    allowed: Grid<DirSet>,
    order: [(Dir, Pos); 8],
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
        let mut allowed = Grid::filled(size, 0);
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
        Self { allowed, order: maze.order.map(|dir| (dir, dir.delta())) }
    }

    /// Forbids every move into a cell that fails the test.
    pub fn keep_only(&mut self, may_enter: impl Fn(Pos) -> bool) {
        for pos in self.allowed.size().positions() {
            self.allowed[pos] = self.from(pos).keeping(|_, to| may_enter(to)).left;
        }
    }

    #[inline]
    pub fn from(&self, pos: Pos) -> Moves<'_> {
        Moves { from: pos, left: self.allowed[pos], order: &self.order }
    }
}

/// Has no branches, so that it is vectorised.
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
    order: &'a [(Dir, Pos); 8],
}

impl Moves<'_> {
    /// Like `filter`, but it tests them all at once and so has no branch to mispredict.
    #[inline]
    pub fn keeping(mut self, test: impl Fn(Dir, Pos) -> bool) -> Self {
        let mut kept: DirSet = 0;
        while let (bit, Some((dir, to))) = (self.left & self.left.wrapping_neg(), self.next()) {
            kept |= std::hint::select_unpredictable(test(dir, to), bit, 0);
        }
        Self { left: kept, ..self }
    }
}

impl Iterator for Moves<'_> {
    type Item = (Dir, Pos);

    #[inline]
    fn next(&mut self) -> Option<(Dir, Pos)> {
        let &(dir, delta) = self.order.get(self.left.trailing_zeros() as usize)?;
        self.left &= self.left - 1;
        Some((dir, self.from + delta))
    }
}
