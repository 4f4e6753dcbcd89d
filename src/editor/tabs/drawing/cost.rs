//! How large an edit is, which decides whether the window's thread may make it.

use std::sync::Arc;

use super::figures::{constrained, within_reach};
use super::gesture::{Action, Gesture};
use super::{Drawing, Edit, Press};
use crate::editor::{Tool, Toolbox};
use crate::grid::{Pos, Rect};

impl Drawing {
    /// About how many cells the edit would read or write.
    pub fn cost(&self, edit: &Edit) -> usize {
        let (area, draft) = (self.area(), self.document.draft_cells());
        let cells = match *edit {
            Edit::Press(_, press, toolbox) => self.press_cost(press, toolbox),
            Edit::PressAtCursor(toolbox) => self.press_cost(Press::default(), toolbox),
            Edit::Drag { to, constrain } => self.drag_cost(to, constrain),
            Edit::MoveCursor(_) | Edit::CancelGesture if self.is_floating() => area,
            Edit::MoveCursor(by) => self.drag_cost(self.cursor + by, false),
            Edit::CancelGesture | Edit::DropSelection => draft,
            Edit::Clear(_) => draft + self.selection().map_or(1, |it| it.rect().size.area()),
            Edit::Travel(way) => draft + self.document.cells_to_travel(way),
            Edit::Reshape(_, reshape) => area.max(reshape.size().area()),
            Edit::TypeLabel(_) | Edit::DeleteLabel => 0,
            // Each may have to search the board for a marker.
            Edit::Paste(..)
            | Edit::Tiles(..)
            | Edit::Symbols(_)
            | Edit::Transform(_)
            | Edit::WallIn(_)
            | Edit::Fix(_) => area,
        };
        // While a run or a save holds the board, changing one cell first copies them all.
        let is_shared = Arc::strong_count(&self.puzzle().board) > 1;
        if cells > 0 && is_shared { cells.max(area) } else { cells }
    }

    fn area(&self) -> usize {
        self.puzzle().size().area()
    }

    fn press_cost(&self, press: Press, toolbox: Toolbox) -> usize {
        let is_unique = self.puzzle().tiles.tile(self.tile).is_some_and(|it| it.unique().is_some());
        let erases = press.erase || toolbox.tool == Tool::Erase;
        match toolbox.tool {
            tool if press.pick || !tool.paints() && !erases => 0,
            Tool::Fill => self.area(),
            // The marker's old place must be found.
            _ if is_unique && !erases => self.area(),
            _ if press.join => {
                let size = self.puzzle().size();
                ((size.rows + size.cols + toolbox.width) * toolbox.width) as usize
            }
            _ => toolbox.width.pow(2) as usize,
        }
    }

    fn drag_cost(&self, to: Pos, constrain: bool) -> usize {
        let Some(Gesture { action, toolbox, anchor, .. }) = self.gesture else { return 0 };
        let to = within_reach(to);
        let to = if constrain { constrained(toolbox.tool, anchor, to) } else { to };
        let (size, draft) = (Rect::spanning(anchor, to).size, self.document.draft_cells());
        let line = ((size.rows + size.cols + toolbox.width) * toolbox.width) as usize;
        match action {
            Action::Select => 0,
            Action::MoveMarker { .. } => 1,
            Action::Stroke { .. } if !constrain => line,
            Action::Walls(_) => line,
            Action::Shape if toolbox.filled && toolbox.tool.has_inside() => {
                (draft + size.area()).min(self.area())
            }
            Action::Stroke { .. } | Action::Shape => draft + 2 * line,
            Action::Place | Action::MovePiece { .. } => self.area(),
        }
    }
}
