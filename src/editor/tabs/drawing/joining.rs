//! Shift and click: a line from where the last stroke ended.

use super::Drawing;
use crate::editor::Tool;
use crate::editor::document::Revision;
use crate::grid::Pos;

/// Where the latest strokes ended, each with the state that it left. So Undo goes back to the
/// point before, and a flip or a resize leaves no point that has lost its meaning.
#[derive(Clone, Default)]
pub(super) struct Ends(Vec<(Revision, Pos)>);

impl Ends {
    const MOST: usize = 256;

    pub fn add(&mut self, revision: Revision, end: Pos) {
        self.0.drain(..self.0.len().saturating_sub(Self::MOST - 1));
        self.0.push((revision, end));
    }
}

impl Drawing {
    /// Where a line that `tool` joins on would start.
    pub fn last_point(&self, tool: Tool) -> Option<Pos> {
        let revision = self.document.revision();
        let last = self.ends.0.iter().rfind(|end| end.0 == revision);
        last.filter(|_| tool.has_width()).map(|end| end.1)
    }
}
