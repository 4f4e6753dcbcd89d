//! Lines, boxes, ellipses and fills. Areas are runs along rows, so a big one stays a short list.

use super::{Grid, Pos, Rect};

/// `len` cells of one row, from `start` rightwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: Pos,
    pub len: i32,
}

impl Span {
    pub const fn cell(start: Pos) -> Self {
        Self { start, len: 1 }
    }

    /// From column `first` to column `last`, both included.
    pub const fn between(row: i32, first: i32, last: i32) -> Self {
        Self { start: Pos::new(row, first), len: last - first + 1 }
    }

    pub const fn last_col(self) -> i32 {
        self.start.col + self.len - 1
    }

    pub fn clipped(self, rect: Rect) -> Option<Self> {
        let first = self.start.col.max(rect.origin.col);
        let last = self.last_col().min(rect.end().col - 1);
        (rect.rows().contains(&self.start.row) && first <= last)
            .then(|| Self::between(self.start.row, first, last))
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.len).map(move |offset| self.start + Pos::new(0, offset))
    }
}

/// The cells from `from` to `to`. Each shares a side with the last, so a drawn wall does not leak
/// and a drawn corridor can be walked.
pub fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let delta = to - from;
    let (height, width) = (i64::from(delta.row.abs()), i64::from(delta.col.abs()));
    let (mut down, mut across, mut at) = (0, 0, from);
    let mut cells = vec![from];
    while at != to {
        // Cross whichever grid line the ideal line meets first.
        if (2 * across + 1) * height <= (2 * down + 1) * width {
            across += 1;
            at.col += delta.col.signum();
        } else {
            down += 1;
            at.row += delta.row.signum();
        }
        cells.push(at);
    }
    cells
}

/// A line drawn with a square nib `width` cells wide.
pub fn thick_line(from: Pos, to: Pos, width: i32) -> Vec<Span> {
    let (before, after) = ((width - 1) / 2, width / 2);
    let top = from.row.min(to.row) - before;
    let mut extents = vec![(i32::MAX, i32::MIN); ((from.row - to.row).abs() + width) as usize];
    for pos in line(from, to) {
        for (first, last) in &mut extents[(pos.row - before - top) as usize..][..width as usize] {
            *first = (*first).min(pos.col - before);
            *last = (*last).max(pos.col + after);
        }
    }
    (top..).zip(extents).map(|(row, (first, last))| Span::between(row, first, last)).collect()
}

pub fn block(rect: Rect) -> Vec<Span> {
    rect.rows().map(|row| Span::between(row, rect.origin.col, rect.end().col - 1)).collect()
}

/// The solid ellipse that touches all four sides of `rect`.
pub fn ellipse(rect: Rect) -> Vec<Span> {
    let (height, width) = (f64::from(rect.size.rows), f64::from(rect.size.cols));
    let inset = |row: i32| {
        // The middle rows reach the sides even where their centres miss the axis.
        let from_axis = f64::from((2 * row + 1 - rect.size.rows).abs());
        let y = if from_axis <= 1.0 { 0.0 } else { from_axis / height };
        let inset = (width / 2.0 * (1.0 - (1.0 - y * y).sqrt())).round() as i32;
        inset.min((rect.size.cols - 1) / 2)
    };
    let narrow = |(span, inset): (Span, i32)| {
        Span::between(span.start.row, span.start.col + inset, span.last_col() - inset)
    };
    block(rect).into_iter().zip((0..).map(inset)).map(narrow).collect()
}

/// The rim of a convex shape given as one span a row. It is closed even to diagonal moves.
pub fn outline(solid: &[Span]) -> Vec<Span> {
    let mut rim = Vec::new();
    for (index, &span) in solid.iter().enumerate() {
        let hollow =
            index.checked_sub(1).and_then(|above| solid.get(above..above + 3)).map(|rows| {
                let first = rows.iter().map(|span| span.start.col).fold(i32::MIN, i32::max) + 1;
                let last = rows.iter().map(|span| span.last_col()).fold(i32::MAX, i32::min) - 1;
                (first, last)
            });
        match hollow {
            Some((first, last)) if first <= last => rim.extend([
                Span::between(span.start.row, span.start.col, first - 1),
                Span::between(span.start.row, last + 1, span.last_col()),
            ]),
            _ => rim.push(span),
        }
    }
    rim
}

/// The cells that equal the one at `seed` and are joined to it by their sides.
pub fn region<T: Copy + PartialEq>(grid: &Grid<T>, seed: Pos) -> Vec<Span> {
    let Some(value) = grid.get(seed) else { return Vec::new() };
    let mut open = grid.map(|cell| cell == value);
    let (mut spans, mut seeds) = (Vec::new(), vec![seed]);
    while let Some(pos) = seeds.pop() {
        if !open[pos] {
            continue;
        }
        let (row, col) = (open.row_mut(pos.row), pos.col as usize);
        let first = row[..col].iter().rposition(|&open| !open).map_or(0, |shut| shut + 1);
        let end = row[col..].iter().position(|&open| !open).map_or(row.len(), |len| col + len);
        row[first..end].fill(false);
        spans.push(Span::between(pos.row, first as i32, end as i32 - 1));
        for next in [pos.row - 1, pos.row + 1] {
            if (0..grid.size().rows).contains(&next) {
                let beside = open.row(next);
                let starts = (first..end).filter(|&c| beside[c] && (c == first || !beside[c - 1]));
                seeds.extend(starts.map(|col| Pos::new(next, col as i32)));
            }
        }
    }
    // In reading order, whoever paints them walks through memory once.
    spans.sort_unstable();
    spans.shrink_to_fit();
    spans
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Board, Size};

    fn drawn(size: Size, spans: &[Span]) -> Board {
        let mut board = Board::filled(size, b'.');
        spans.iter().flat_map(|span| span.positions()).for_each(|pos| board[pos] = b'#');
        board
    }

    #[test]
    fn a_line_moves_by_sides_only() {
        for to in Rect::spanning(Pos::new(-6, -6), Pos::new(6, 6)).positions() {
            let cells = line(Pos::new(0, 0), to);
            assert_eq!(cells.len() as i32, to.row.abs() + to.col.abs() + 1);
            assert_eq!(cells.last(), Some(&to));
        }
    }

    #[test]
    fn a_thick_line_is_its_nib_dragged() {
        let spans = thick_line(Pos::new(1, 1), Pos::new(1, 2), 3);
        assert_eq!(drawn(Size::new(4, 5), &spans), Board::from_picture("####./####./####./....."));
    }

    #[test]
    fn outlines_are_closed() {
        let size = Size::new(5, 7);
        let oval = Board::from_picture(".#####./##...##/#.....#/##...##/.#####.");
        assert_eq!(drawn(size, &outline(&ellipse(size.rect()))), oval);
        let frame = Board::from_picture("#######/#.....#/#.....#/#.....#/#######");
        assert_eq!(drawn(size, &outline(&block(size.rect()))), frame);
    }

    #[test]
    fn a_region_does_not_cross_corners() {
        let board = Board::from_picture(".#../..#./#.#./..#.");
        let filled = drawn(board.size(), &region(&board, Pos::new(0, 0)));
        assert_eq!(filled, Board::from_picture("#.../##../.#../##.."));
    }
}
