use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Board, Letter, Pos, Rect, Size};

/// A value for every cell, in reading order.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_cells(size: Size, cells: Vec<T>) -> Self {
        assert_eq!(cells.len(), size.area(), "the cells do not fill a {size} grid");
        Self { size, cells }
    }

    pub fn from_fn(size: Size, cell: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        size.positions().map(cell).for_each(|value| cells.push(value));
        Self { size, cells }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    #[inline]
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    pub fn row(&self, row: i32) -> &[T] {
        &self.cells[self.size.index(Pos::new(row, 0))..][..self.size.cols as usize]
    }

    pub fn row_mut(&mut self, row: i32) -> &mut [T] {
        &mut self.cells[self.size.index(Pos::new(row, 0))..][..self.size.cols as usize]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        (0..self.size.rows).map(|row| self.row(row))
    }
}

impl<T: Copy> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; size.area()] }
    }

    /// The value at `pos`, or `None` off the board.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<T> {
        self.size.contains(pos).then(|| self[pos])
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().copied().map(change).collect() }
    }

    /// The cells under `window`, with `outside` where it hangs over the edge.
    pub fn window(&self, window: Rect, outside: T) -> Self {
        let mut piece = Self::filled(window.size, outside);
        if let Some(shared) = window.intersection(self.size.rect()) {
            let width = shared.size.cols as usize;
            let from = shared.origin.col as usize;
            let to = (shared.origin.col - window.origin.col) as usize;
            for row in shared.rows() {
                piece.row_mut(row - window.origin.row)[to..][..width]
                    .copy_from_slice(&self.row(row)[from..][..width]);
            }
        }
        piece
    }

    pub fn flipped_left_right(&self) -> Self {
        Self::from_fn(self.size, |pos| self[Pos::new(pos.row, self.size.cols - 1 - pos.col)])
    }

    pub fn flipped_top_bottom(&self) -> Self {
        Self::from_fn(self.size, |pos| self[Pos::new(self.size.rows - 1 - pos.row, pos.col)])
    }

    pub fn rotated_clockwise(&self) -> Self {
        let size = Size::new(self.size.cols, self.size.rows);
        Self::from_fn(size, |pos| self[Pos::new(self.size.rows - 1 - pos.col, pos.row)])
    }

    pub fn rotated_anticlockwise(&self) -> Self {
        let size = Size::new(self.size.cols, self.size.rows);
        Self::from_fn(size, |pos| self[Pos::new(pos.col, self.size.cols - 1 - pos.row)])
    }
}

impl Board {
    /// A board written in the program itself, with `/` between its rows.
    pub fn from_picture(picture: &str) -> Self {
        let rows: Vec<&str> = picture.split('/').collect();
        let size = Size::new(rows.len() as i32, rows[0].len() as i32);
        Self::from_cells(size, rows.concat().into_bytes())
    }

    /// Every cell that holds `letter`, in reading order.
    pub fn find_all(&self, letter: Letter) -> impl Iterator<Item = Pos> {
        memchr::memchr_iter(letter, &self.cells).map(|index| self.size.pos(index))
    }

    pub fn find(&self, letter: Letter) -> Option<Pos> {
        self.find_all(letter).next()
    }

    pub fn count(&self, letter: Letter) -> usize {
        memchr::memchr_iter(letter, &self.cells).count()
    }

    /// A line a row, each ended by a newline, with a space between the cells if `spaced`.
    pub fn write_text(&self, out: &mut dyn std::io::Write, spaced: bool) -> std::io::Result<()> {
        let cols = self.size.cols as usize;
        let mut line = vec![b' '; if spaced { (2 * cols).max(1) } else { cols + 1 }];
        for row in self.rows() {
            if spaced {
                for (pair, &letter) in line.as_chunks_mut::<2>().0.iter_mut().zip(row) {
                    *pair = [letter, b' '];
                }
            } else {
                line[..cols].copy_from_slice(row);
            }
            line.pop();
            line.push(b'\n');
            out.write_all(&line)?;
        }
        Ok(())
    }

    /// By letter, whether any cell holds it.
    pub fn letters_used(&self) -> [bool; 256] {
        let mut is_used = [false; 256];
        self.cells().iter().for_each(|&letter| is_used[usize::from(letter)] = true);
        is_used
    }

    pub fn to_text(&self, spaced: bool) -> String {
        let mut text = Vec::new();
        self.write_text(&mut text, spaced).expect("writing to memory cannot fail");
        String::from_utf8_lossy(&text).into_owned()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(false).trim_end().replace('\n', "/"))
    }
}

impl fmt::Debug for Grid<bool> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.map(|is_set| if is_set { b'#' } else { b'.' }).fmt(f)
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        debug_assert!(self.size.contains(pos), "{pos} is off a {} grid", self.size);
        &self.cells[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        debug_assert!(self.size.contains(pos), "{pos} is off a {} grid", self.size);
        &mut self.cells[self.size.index(pos)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_and_flips() {
        let board = Board::from_picture("abc/def");
        assert_eq!(board.rotated_clockwise(), Board::from_picture("da/eb/fc"));
        assert_eq!(board.rotated_anticlockwise(), Board::from_picture("cf/be/ad"));
        assert_eq!(board.flipped_left_right(), Board::from_picture("cba/fed"));
        assert_eq!(board.flipped_top_bottom(), Board::from_picture("def/abc"));
    }

    #[test]
    fn a_window_may_hang_over_the_edge() {
        let window = Rect::spanning(Pos::new(-1, 1), Pos::new(0, 3));
        let piece = Board::from_picture("abc/def").window(window, b'.');
        assert_eq!(piece, Board::from_picture(".../bc."));
    }

    #[test]
    fn text_is_spaced_on_request() {
        let board = Board::from_picture("ab/cd");
        assert_eq!(board.to_text(true), "a b\nc d\n");
        assert_eq!(board.to_text(false), "ab\ncd\n");
    }
}
