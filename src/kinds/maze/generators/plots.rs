use crate::grid::{Pos, Rect, Size};

/// Part of a board, cut into plots with a line of wall between them.
#[derive(Clone, Copy)]
pub(super) struct Plots {
    inside: Rect,
    pub count: Size,
}

impl Plots {
    /// As many as fit, and at least one. `pitch` is the least size of a plot with one of its walls.
    pub fn new(inside: Rect, pitch: Size) -> Self {
        let along = |side: i32, pitch: i32| ((side + 1) / pitch).max(1);
        let Size { rows, cols } = inside.size;
        Self { inside, count: Size::new(along(rows, pitch.rows), along(cols, pitch.cols)) }
    }

    pub fn cells(self, plot: Pos) -> Rect {
        let (Rect { origin, size }, count) = (self.inside, self.count);
        let corner = |plot: Pos| {
            let (row, col) = (plot.row * (size.rows + 1), plot.col * (size.cols + 1));
            origin + Pos::new(row / count.rows, col / count.cols)
        };
        Rect::spanning(corner(plot), corner(plot + Pos::new(1, 1)) - Pos::new(2, 2))
    }
}
