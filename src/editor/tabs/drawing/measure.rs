//! How large the figure under way is.

use super::Drawing;
use super::gesture::{Action, Gesture};
use super::rooms::with_walls;
use crate::editor::Tool;
use crate::grid::{Pos, Rect, Size};
use crate::puzzle::{rooms_in, straight_length};

/// In cells, with both ends counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Measure {
    Block(Size),
    Length(f64),
    /// With thin walls.
    Rooms(Size),
}

impl Drawing {
    /// Of the shape or the selection that is being dragged, with the cell where it ends.
    pub fn measure(&self) -> Option<(Measure, Pos)> {
        let Gesture { action, toolbox, anchor, end, .. } = self.gesture?;
        let measure = match action {
            Action::Select if self.has_thin_walls() => {
                Measure::Rooms(rooms_in(self.selection()?.rect().size))
            }
            Action::Select => Measure::Block(self.selection()?.rect().size),
            _ if anchor == end => return None,
            Action::Shape if self.has_thin_walls() => {
                Measure::Rooms(rooms_in(with_walls(Rect::spanning(anchor, end)).size))
            }
            _ if self.has_thin_walls() => return None,
            Action::Shape if toolbox.tool != Tool::Line => {
                Measure::Block(Rect::spanning(anchor, end).size)
            }
            Action::Shape | Action::Stroke { .. } => {
                Measure::Length(straight_length(anchor, end) + 1.0)
            }
            _ => return None,
        };
        Some((measure, end))
    }
}
