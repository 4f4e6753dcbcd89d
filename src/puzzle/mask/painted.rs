//! Outlines that were drawn on a board.

use super::Mask;
use crate::grid::{Dir, Grid, Pos, Rect, Size, shapes};
use crate::puzzle::{Puzzle, RoomPart};
use crate::words::tr;

impl Puzzle {
    /// The cells whose ground is not blank, apart from an outer wall and the posts of rooms.
    pub fn painted_cells(&self) -> Grid<bool> {
        let (size, tiles) = (self.size(), &self.tiles);
        let is_paint: [bool; 256] = std::array::from_fn(|it| tiles.ground(it as u8) != tiles.blank);
        let mut painted = self.board.map(|letter| is_paint[usize::from(letter)]);
        let inner = size.rect().grown(-1);
        let is_framed = inner.size.rows.min(inner.size.cols) > 0 && {
            let next = inner.size.border().filter(|&pos| painted[inner.origin + pos]);
            size.border().all(|pos| self.board[pos] != tiles.blank)
                && 2 * next.count() < inner.size.border().count()
        };
        size.border().filter(|_| is_framed).for_each(|pos| painted[pos] = false);
        if self.details.thin_walls {
            for post in size.positions().filter(|&pos| RoomPart::of(pos) == RoomPart::Post) {
                let is_joined = |dir: Dir| painted.get(post.step(dir)) == Some(true);
                painted[post] = painted[post] && Dir::SIDES.into_iter().any(is_joined);
            }
        }
        painted
    }
}

impl Mask {
    /// A block of a board, where it is on that board.
    pub fn of_block(board: Size, block: Rect) -> Self {
        let pixels = Grid::from_fn(board, |pos| block.contains(pos));
        Self { usual_size: board, ..Self::new(String::new(), pixels) }
    }

    /// What is painted on a board, and what a painted line encloses. Where some of it is marked as
    /// outside, it is all the rest.
    pub fn of_painted(puzzle: &Puzzle) -> Result<Self, String> {
        let outside = puzzle.tiles.outside().filter(|&it| puzzle.board.find(it).is_some());
        let pixels = match outside {
            Some(outside) => puzzle.board.map(|letter| letter != outside),
            None => filled(puzzle.painted_cells()),
        };
        if !pixels.cells().contains(&true) {
            return Err(tr!("the outline is empty; paint an area with walls, or draw round one"));
        }
        Ok(Self::of_outline(pixels))
    }
}

/// With its holes filled, if they are more than the paint: it is then a line, not an area.
fn filled(painted: Grid<bool>) -> Grid<bool> {
    let padded = painted.window(painted.size().rect().grown(1), false);
    let mut enclosed = Grid::filled(padded.size(), true);
    let around = shapes::region(&padded, Pos::default());
    around.into_iter().flat_map(|span| span.positions()).for_each(|pos| enclosed[pos] = false);
    let count = |grid: &Grid<bool>| grid.cells().iter().filter(|&&it| it).count();
    let whole = Rect { origin: Pos::new(1, 1), size: painted.size() };
    if count(&enclosed) > 2 * count(&painted) { enclosed.window(whole, false) } else { painted }
}
