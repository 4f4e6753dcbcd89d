use crate::grid::{Pos, Rect, Size};

/// Where the old board lies in a resized one: 0, 1 or 2 halves of the way down and across.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Anchor {
    pub down: i32,
    pub across: i32,
}

impl Anchor {
    /// The new board's place on the old.
    pub fn window(self, old: Size, new: Size) -> Rect {
        let origin = Pos::new(
            (old.rows - new.rows) * self.down / 2,
            (old.cols - new.cols) * self.across / 2,
        );
        Rect { origin, size: new }
    }
}
