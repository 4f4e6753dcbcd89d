//! Joining letters into one chain, so that the route goes through them all.

use std::cmp::Reverse;
use std::ops::Range;

use super::{bridges, cell_of};
use crate::grid::{Dir, Grid, Pos, Rect, Size};

/// The rooms, and the walls at the two ends of the chain. It runs along the first line, back along
/// the second, and so on.
pub(super) fn joined(
    letters: &Grid<bool>,
    lines: Vec<Range<i32>>,
) -> (Grid<bool>, Option<[Pos; 2]>) {
    let (mut rooms, mut ends) = (letters.clone(), None::<[Pos; 2]>);
    let mut runs_right = true;
    for rows in lines.into_iter().filter(|rows| !rows.is_empty()) {
        let size = Size::new(rows.end - rows.start, letters.size().cols);
        let block = Rect { origin: Pos::new(rows.start, 0), size };
        let line = bridges::joined(letters.window(block, false));
        let inside = || size.positions().filter(|&pos| line[pos]).map(|pos| block.origin + pos);
        // Bridges are low, so a high end leaves more of its letter to cross.
        let left = inside().min_by_key(|pos| (pos.col, pos.row));
        let right = inside().min_by_key(|pos| (Reverse(pos.col), pos.row));
        let Some((left, right)) = left.zip(right) else { continue };
        let [first, last] = if runs_right { [left, right] } else { [right, left] };
        inside().for_each(|pos| rooms[pos] = true);
        if let Some([_, above]) = ends {
            turn(above, first, runs_right).for_each(|pos| rooms[pos] = true);
        }
        ends = Some([ends.map_or(first, |[start, _]| start), last]);
        runs_right = !runs_right;
    }
    let outwards = if runs_right { Dir::Left } else { Dir::Right };
    (rooms, ends.map(|[start, end]| [cell_of(start).step(Dir::Left), cell_of(end).step(outwards)]))
}

/// A corridor from the end of one line to the beginning of the next, round the outside of both.
fn turn(above: Pos, below: Pos, is_at_left: bool) -> impl Iterator<Item = Pos> {
    let is_above_outer = (above.col < below.col) == is_at_left;
    let corner = if is_above_outer {
        Pos::new(below.row, above.col)
    } else {
        Pos::new(above.row, below.col)
    };
    [above, below].into_iter().flat_map(move |end| Rect::spanning(end, corner).positions())
}
