//! What the generators of mazes with state share.

use crate::grid::{Pos, Rect, Size};

/// All but the outer wall, which a board that is one or two cells across does without.
pub(super) fn inside(size: Size) -> Rect {
    let [down, across] = [size.rows, size.cols].map(|side| i32::from(side > 2));
    Rect {
        origin: Pos::new(down, across),
        size: Size::new(size.rows - 2 * down, size.cols - 2 * across),
    }
}
