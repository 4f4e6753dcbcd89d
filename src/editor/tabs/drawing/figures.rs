//! The cells that a tool covers between two points.

use crate::editor::{Tool, Toolbox};
use crate::grid::shapes::{self, Span};
use crate::grid::{MAX_SIDE, Pos, Rect, Size};

/// Zoomed far out, the pointer can be any number of cells away.
pub fn within_reach(pos: Pos) -> Pos {
    let reach = Pos::new(MAX_SIDE, MAX_SIDE);
    Size::new(3 * MAX_SIDE, 3 * MAX_SIDE).clamp(pos + reach) - reach
}

/// `to`, moved onto the nearest of the allowed lines through `from`.
pub fn constrained(tool: Tool, from: Pos, to: Pos) -> Pos {
    let delta = to - from;
    let (height, width) = (delta.row.abs(), delta.col.abs());
    let is_diagonal = match tool {
        Tool::Box | Tool::Ellipse | Tool::Select => true,
        Tool::Line => 2 * height.min(width) > height.max(width),
        _ => false,
    };
    if is_diagonal {
        let side = |signed: i32| if signed < 0 { -height.max(width) } else { height.max(width) };
        from + Pos::new(side(delta.row), side(delta.col))
    } else if height > width {
        Pos::new(to.row, from.col)
    } else {
        Pos::new(from.row, to.col)
    }
}

pub fn shape(toolbox: Toolbox, from: Pos, to: Pos) -> Vec<Span> {
    let solid = match toolbox.tool {
        Tool::Box => shapes::block(Rect::spanning(from, to)),
        Tool::Ellipse => shapes::ellipse(Rect::spanning(from, to)),
        _ => return shapes::thick_line(from, to, toolbox.width),
    };
    if toolbox.filled { solid } else { shapes::outline(&solid) }
}
