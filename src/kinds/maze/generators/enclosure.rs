//! What the generators of mazes with state share.

use crate::grid::{Letter, Pos, Rect, Size};
use crate::kinds::maze::tiles::{EXIT, START, START_ON_EXIT};

/// All but the outer wall, which a board that is one or two cells across does without.
pub(super) fn inside(size: Size) -> Rect {
    let [down, across] = [size.rows, size.cols].map(|side| i32::from(side > 2));
    Rect {
        origin: Pos::new(down, across),
        size: Size::new(size.rows - 2 * down, size.cols - 2 * across),
    }
}

pub(super) fn ends(start: Pos, exit: Pos) -> Vec<(Pos, Letter)> {
    if start == exit { vec![(start, START_ON_EXIT)] } else { vec![(start, START), (exit, EXIT)] }
}
