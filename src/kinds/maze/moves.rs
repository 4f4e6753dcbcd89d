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
    /// The same for [`Dir::DIAGONALS`].
    diagonals: [DirSet; 16],
}

impl Order {
    fn new(maze: &Maze) -> Self {
        let reordered = |set: usize| {
            (0..8).map(|rank| (set as DirSet >> maze.order[rank] as u8 & 1) << rank).sum()
        };
        Self {
            ways: maze.order.map(|dir| (dir, dir.delta())),
            sides: std::array::from_fn(reordered),
            diagonals: std::array::from_fn(|set| reordered(set << 4)),
        }
    }
}

pub(super) struct MoveTable {
    allowed: Field<DirSet>,
    order: Order,
}

impl MoveTable {
    pub fn new(maze: &Maze) -> Self {
        let mut bits: [DirSet; 8] = [0; 8];
        for (rank, &dir) in maze.directions().iter().enumerate() {
            bits[dir as usize] = 1 << rank;
        }
        let cut = if maze.diagonals == Diagonals::OneSideOpen { DirSet::MAX } else { 0 };

        let open = Field::of(&maze.board, |tile| if tile == WALL { 0 } else { DirSet::MAX });
        let mut allowed = Field::zeroed(maze.size());
        fill(allowed.cells_mut(), open.cells(), open.layout().stride, bits, cut);
        Self { allowed, order: Order::new(maze) }
    }

    /// The moves from each cell, by its place in a [`Field`].
    pub fn cells(&self) -> &[DirSet] {
        self.allowed.cells()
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

/// `open` has all bits set in each open cell. One loop with no branches covers the margins between
/// the rows too, so that all of it is vectorised.
#[multiversion(targets("x86_64+avx2"))]
fn fill(out: &mut [DirSet], open: &[DirSet], stride: usize, bits: [DirSet; 8], cut: DirSet) {
    let len = out.len().saturating_sub(2 * (stride + 1));
    let out = &mut out[stride + 1..][..len];
    let beside = |dir: Dir| {
        &open[(1 + dir.delta().row) as usize * stride + (1 + dir.delta().col) as usize..]
    };
    let (right, up) = (&beside(Dir::Right)[..len], &beside(Dir::Up)[..len]);
    let (left, down) = (&beside(Dir::Left)[..len], &beside(Dir::Down)[..len]);
    let (up_right, up_left) = (&beside(Dir::UpRight)[..len], &beside(Dir::UpLeft)[..len]);
    let (down_left, down_right) = (&beside(Dir::DownLeft)[..len], &beside(Dir::DownRight)[..len]);
    let between = |a: DirSet, b: DirSet| a & b | (a | b) & cut;
    for at in 0..len {
        let (right, up, left, down) = (right[at], up[at], left[at], down[at]);
        out[at] = right & bits[0]
            | up & bits[1]
            | left & bits[2]
            | down & bits[3]
            | up_right[at] & between(up, right) & bits[4]
            | up_left[at] & between(up, left) & bits[5]
            | down_left[at] & between(down, left) & bits[6]
            | down_right[at] & between(down, right) & bits[7];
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
        let passed = self.order.sides[usize::from(passed & 0xF)]
            | self.order.diagonals[usize::from(passed >> 4)];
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::maze::KIND;
    use crate::testing::puzzle;

    #[test]
    fn a_filter_keeps_its_own_direction_in_any_order() {
        let mut maze = Maze::new(&puzzle(&KIND, ".../.S./..X", "moves=8"));
        maze.order.reverse();
        let table = MoveTable::new(&maze);
        for dir in Dir::ALL {
            let kept: Vec<_> = table.from(maze.start).keeping(|other| other == dir).collect();
            assert_eq!(kept, [(dir, maze.start.step(dir))]);
        }
    }
}
