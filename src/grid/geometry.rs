use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use crate::words::{Phrase, phrases, tr};

/// The most rows or columns that a board may have.
pub const MAX_SIDE: i32 = crate::host::LARGEST_SIDE;

/// A cell, counted from the top left. Signed, so that a neighbour may lie off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub row: i32,
    pub col: i32,
}

impl Pos {
    #[inline]
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    #[inline]
    pub const fn step(self, dir: Dir) -> Self {
        let delta = dir.delta();
        Self::new(self.row + delta.row, self.col + delta.col)
    }

    /// Its four neighbours, in the order of [`Dir::SIDES`].
    #[inline]
    pub fn sides(self) -> [Self; 4] {
        Dir::SIDES.map(|dir| self.step(dir))
    }

    /// The rows plus the columns between the two: their Manhattan distance.
    #[inline]
    pub const fn moves_to(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl Add for Pos {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.row + other.row, self.col + other.col)
    }
}

impl Sub for Pos {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.row - other.row, self.col - other.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

impl FromStr for Pos {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (row, col) =
            pair(text, &[',']).ok_or_else(|| tr!("expected ROW,COLUMN, such as 3,8"))?;
        Ok(Self::new(row, col))
    }
}

fn pair<T: FromStr>(text: &str, separators: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Dir {
    Right,
    Up,
    Left,
    Down,
    UpRight,
    UpLeft,
    DownLeft,
    DownRight,
}

impl Dir {
    /// In declaration order, so `ALL[dir as usize] == dir`.
    pub const ALL: [Self; 8] = {
        use Dir::*;
        [Right, Up, Left, Down, UpRight, UpLeft, DownLeft, DownRight]
    };
    pub const SIDES: [Self; 4] = [Self::Right, Self::Up, Self::Left, Self::Down];
    pub const DIAGONALS: [Self; 4] = [Self::UpRight, Self::UpLeft, Self::DownLeft, Self::DownRight];

    #[inline]
    pub const fn delta(self) -> Pos {
        // Borrowed, since an array would be built afresh at each call.
        const DELTAS: &[(i32, i32); 8] =
            &[(0, 1), (-1, 0), (0, -1), (1, 0), (-1, 1), (-1, -1), (1, -1), (1, 1)];
        let (row, col) = DELTAS[self as usize];
        Pos::new(row, col)
    }

    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as usize >= 4
    }

    /// A direction or none in four bits, where 0 is none.
    #[inline]
    pub fn code(dir: Option<Self>) -> u8 {
        dir.map_or(0, |dir| dir as u8 + 1)
    }

    #[inline]
    pub fn from_code(code: u8) -> Option<Self> {
        // A match, unlike a table, costs nothing where the code is only stored again.
        Some(match code {
            1 => Self::Right,
            2 => Self::Up,
            3 => Self::Left,
            4 => Self::Down,
            5 => Self::UpRight,
            6 => Self::UpLeft,
            7 => Self::DownLeft,
            8 => Self::DownRight,
            _ => return None,
        })
    }

    /// The direction whose signs lead from `from` to `to`.
    pub fn towards(from: Pos, to: Pos) -> Option<Self> {
        let signs = Pos::new((to.row - from.row).signum(), (to.col - from.col).signum());
        Self::ALL.into_iter().find(|dir| dir.delta() == signs)
    }

    pub const fn name(self) -> Phrase {
        let names: &[Phrase; 8] = phrases![
            "right",
            "up",
            "left",
            "down",
            "up-right",
            "up-left",
            "down-left",
            "down-right"
        ];
        names[self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub rows: i32,
    pub cols: i32,
}

impl Size {
    #[inline]
    pub const fn new(rows: i32, cols: i32) -> Self {
        Self { rows, cols }
    }

    /// A size from outside the program, refused if it is empty or past the limit.
    pub fn checked(rows: u64, cols: u64) -> Result<Self, String> {
        let sides = 1..=MAX_SIDE as u64;
        if sides.contains(&rows) && sides.contains(&cols) {
            Ok(Self::new(rows as i32, cols as i32))
        } else {
            Err(tr!(
                "a board has 1 to {max_side} cells a side, not {rows}×{cols}",
                rows,
                cols,
                max_side = MAX_SIDE
            ))
        }
    }

    /// How many squares of `side` cells it takes to cover it.
    pub const fn in_blocks(self, side: i32) -> Self {
        Self::new((self.rows + side - 1) / side, (self.cols + side - 1) / side)
    }

    #[inline]
    pub const fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub fn longest_side(self) -> i32 {
        self.rows.max(self.cols)
    }

    #[inline]
    pub const fn contains(self, pos: Pos) -> bool {
        (pos.row as u32) < self.rows as u32 && (pos.col as u32) < self.cols as u32
    }

    pub const fn fits_in(self, other: Self) -> bool {
        self.rows <= other.rows && self.cols <= other.cols
    }

    pub const fn on_border(self, pos: Pos) -> bool {
        pos.row == 0 || pos.col == 0 || pos.row == self.rows - 1 || pos.col == self.cols - 1
    }

    /// The cells on the border, once each, in reading order.
    pub fn border(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| {
            let is_whole = row == 0 || row == self.rows - 1;
            let gap = if is_whole { 1 } else { (self.cols - 1).max(1) };
            (0..self.cols).step_by(gap as usize).map(move |col| Pos::new(row, col))
        })
    }

    /// Where `pos` comes in reading order.
    #[inline]
    pub const fn index(self, pos: Pos) -> usize {
        (pos.row * self.cols + pos.col) as usize
    }

    #[inline]
    pub const fn pos(self, index: usize) -> Pos {
        Pos::new(index as i32 / self.cols, index as i32 % self.cols)
    }

    /// The nearest position that is on the board.
    pub fn clamp(self, pos: Pos) -> Pos {
        Pos::new(pos.row.min(self.rows - 1).max(0), pos.col.min(self.cols - 1).max(0))
    }

    pub const fn rect(self) -> Rect {
        Rect { origin: Pos::new(0, 0), size: self }
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> {
        self.rect().positions()
    }

    /// Every pair of neighbours, as the first of them in reading order and the way to the second.
    pub fn links(self) -> impl Iterator<Item = (Pos, Dir)> {
        let onward = self.positions().flat_map(|pos| [(pos, Dir::Right), (pos, Dir::Down)]);
        onward.filter(move |&(pos, dir)| self.contains(pos.step(dir)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (rows, cols) = pair(text, &['x', 'X', '×'])
            .ok_or_else(|| tr!("expected ROWSxCOLUMNS, such as 21x31"))?;
        Self::checked(rows, cols)
    }
}

/// A block of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub origin: Pos,
    pub size: Size,
}

impl Rect {
    /// The smallest block that holds both corners.
    pub fn spanning(a: Pos, b: Pos) -> Self {
        Self {
            origin: Pos::new(a.row.min(b.row), a.col.min(b.col)),
            size: Size::new((a.row - b.row).abs() + 1, (a.col - b.col).abs() + 1),
        }
    }

    /// The smallest block that holds all the cells, if there are any.
    pub fn around(cells: impl IntoIterator<Item = Pos>) -> Option<Self> {
        let each = |pick: fn(i32, i32) -> i32, a: Pos, b: Pos| {
            Pos::new(pick(a.row, b.row), pick(a.col, b.col))
        };
        let corners = cells.into_iter().map(|pos| (pos, pos));
        let (first, last) = corners.reduce(|(first, last), (pos, _)| {
            (each(i32::min, first, pos), each(i32::max, last, pos))
        })?;
        Some(Self::spanning(first, last))
    }

    /// The bottom right corner.
    pub fn last(self) -> Pos {
        self.end() - Pos::new(1, 1)
    }

    /// The position just past the bottom right corner.
    pub const fn end(self) -> Pos {
        Pos::new(self.origin.row + self.size.rows, self.origin.col + self.size.cols)
    }

    pub fn contains(self, pos: Pos) -> bool {
        self.size.contains(pos - self.origin)
    }

    pub fn grown(self, by: i32) -> Self {
        Self {
            origin: self.origin - Pos::new(by, by),
            size: Size::new(self.size.rows + 2 * by, self.size.cols + 2 * by),
        }
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let origin =
            Pos::new(self.origin.row.max(other.origin.row), self.origin.col.max(other.origin.col));
        let size = Size::new(
            self.end().row.min(other.end().row) - origin.row,
            self.end().col.min(other.end().col) - origin.col,
        );
        (size.rows > 0 && size.cols > 0).then_some(Self { origin, size })
    }

    pub fn rows(self) -> std::ops::Range<i32> {
        self.origin.row..self.end().row
    }

    pub fn cols(self) -> std::ops::Range<i32> {
        self.origin.col..self.end().col
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> {
        self.rows().flat_map(move |row| self.cols().map(move |col| Pos::new(row, col)))
    }
}
