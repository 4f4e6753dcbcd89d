//! [`Maze::allows`], worked out for the whole board at once.

use std::num::NonZero;

use multiversion::multiversion;

use super::cell::{Cell, Offset};
use super::cost::Cost;
use super::rows::set_each;
use super::rules::{Diagonals, Maze};
use super::tiles::WALL;
use crate::grid::{Board, Dir, Field, Indexing, Pos, Size};

/// A set of directions: bit `n` stands for the `n`th in [`Maze::order`].
pub(super) type DirSet = u8;

/// A move in one direction, from any cell.
#[derive(Clone, Copy)]
struct Move {
    dir: Dir,
    delta: Pos,
    offset: Offset,
    /// Onto plain floor.
    cost: Cost,
}

struct Order {
    /// As they are tried.
    moves: [Move; 8],
    /// Turns a set of directions in the order of [`Dir::ALL`] into a [`DirSet`].
    reordered: [DirSet; 256],
}

impl Order {
    /// It tests all eight directions, and so has no branch to mispredict.
    #[inline(always)]
    fn passing(&self, test: impl Fn(Dir) -> bool) -> DirSet {
        let mut passed: usize = 0;
        for dir in Dir::ALL.into_iter().rev() {
            passed = 2 * passed + usize::from(test(dir));
        }
        self.reordered[passed]
    }

    /// Takes the first move out of a set.
    #[inline]
    fn take_first(&self, set: &mut DirSet) -> Option<&Move> {
        let first = NonZero::new(*set)?.trailing_zeros();
        *set &= *set - 1;
        Some(&self.moves[first as usize])
    }

    /// `bits` has the bit for each of [`Dir::ALL`].
    fn new(maze: &Maze, bits: [DirSet; 8], indexing: Indexing) -> Self {
        let mut reordered = [0; 256];
        for (dir, bit) in bits.into_iter().enumerate() {
            let (without, with) = reordered.split_at_mut(1 << dir);
            with.iter_mut().zip(without).for_each(|(with, without)| *with = *without | bit);
        }
        let moves = maze.order.map(|dir| {
            let delta = dir.delta();
            Move { dir, delta, offset: Offset::new(delta, indexing), cost: Cost::of(dir) }
        });
        Self { moves, reordered }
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

        let mut open = Field::zeroed(maze.size());
        find_open(&mut open, &maze.board);
        let mut allowed = Field::zeroed(maze.size());
        fill(allowed.cells_mut(), open.cells(), open.indexing().stride, bits, maze.diagonals);
        Self { allowed, order: Order::new(maze, bits, open.indexing()) }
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

    /// The moves from a cell whose direction and cost pass a test, as they are tried, each with
    /// the cell that it enters and its cost.
    #[inline(always)]
    pub fn priced(
        &self,
        tolls: Option<impl Fn(Pos) -> u64 + Copy>,
        from: Cell,
        test: impl Fn(Dir, Cost) -> bool,
    ) -> impl Iterator<Item = (Dir, Cell, Cost)> {
        let passed = match tolls {
            Some(tolls) => {
                self.order.passing(|dir| test(dir, Cost::of(dir) * tolls(from.pos().step(dir))))
            }
            None => self.order.passing(|dir| test(dir, Cost::of(dir))),
        };
        let mut left = self.allowed.cells()[from.place()] & passed;
        std::iter::from_fn(move || self.order.take_first(&mut left)).map(move |first| {
            let (to, cost) = (from.moved(first.offset), first.cost);
            (first.dir, to, tolls.map_or(cost, |tolls| cost * tolls(to.pos())))
        })
    }
}

/// Sets all bits in each open cell.
#[multiversion(targets("x86_64+avx2"))]
fn find_open(open: &mut Field<DirSet>, board: &Board) {
    let (cols, indexing) = (board.size().cols as usize, open.indexing());
    let rows = open.cells_mut()[indexing.place(Pos::new(0, 0))..].chunks_exact_mut(indexing.stride);
    for (open, letters) in rows.zip(board.cells().chunks_exact(cols)) {
        set_each(
            &mut open[..cols],
            letters,
            letters,
            |tile, _| if tile == WALL { 0 } else { DirSet::MAX },
        );
    }
}

/// One pass with no branches covers the margins between the rows too. `bits` has the bit for each
/// of [`Dir::ALL`].
#[multiversion(targets("x86_64+avx2"))]
fn fill(out: &mut [DirSet], open: &[DirSet], stride: usize, bits: [DirSet; 8], rule: Diagonals) {
    let len = out.len().saturating_sub(2 * (stride + 1));
    let out = &mut out[stride + 1..][..len];
    let beside = |dir: Dir| {
        &open[(1 + dir.delta().row) as usize * stride + (1 + dir.delta().col) as usize..]
    };
    let (right, up) = (&beside(Dir::Right)[..len], &beside(Dir::Up)[..len]);
    let (left, down) = (&beside(Dir::Left)[..len], &beside(Dir::Down)[..len]);
    let (up_right, up_left) = (&beside(Dir::UpRight)[..len], &beside(Dir::UpLeft)[..len]);
    let (down_left, down_right) = (&beside(Dir::DownLeft)[..len], &beside(Dir::DownRight)[..len]);
    let may_cut = rule == Diagonals::OneSideOpen;
    let anyway = if rule == Diagonals::Always { DirSet::MAX } else { 0 };
    let between = |a: DirSet, b: DirSet| if may_cut { a | b } else { a & b | anyway };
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
    /// Like `filter`, by [`Order::passing`].
    #[inline(always)]
    pub fn keeping(self, test: impl Fn(Dir) -> bool) -> Self {
        Self { left: self.left & self.order.passing(test), ..self }
    }
}

impl Iterator for Moves<'_> {
    type Item = (Dir, Pos);

    #[inline]
    fn next(&mut self) -> Option<(Dir, Pos)> {
        let &Move { dir, delta, .. } = self.order.take_first(&mut self.left)?;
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
