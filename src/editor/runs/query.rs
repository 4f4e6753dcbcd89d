//! What the window asks the worker for.

use std::sync::Arc;

use super::{LayerView, Source};
use crate::editor::{Camera, Edition, Play, TabId, Viewport};
use crate::grid::{Pos, Rect, Size};
use crate::puzzle::Solver;
use crate::render::{Framing, Highlight};
use crate::words::Language;

/// Pictures reach this many points past the view, so that a pan finds them drawn.
const MARGIN: f32 = 48.0;

/// What is run. Any change to it starts the runs again.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub tab: TabId,
    pub edition: Edition,
    /// One for each board on show. Never empty.
    pub sources: Vec<Arc<dyn Source>>,
    /// The first answer is explained, and held against the judge's, as this solver's.
    pub solver: &'static Solver,
    /// That of its verdicts and remarks.
    pub language: Language,
}

#[derive(Clone, Debug)]
pub struct Query {
    pub plan: Plan,
    /// Unlike that of the plan, it also counts the changes that only need a new picture.
    pub edition: Edition,
    pub step: u64,
    pub framing: Framing,
    pub layers: LayerView,
    pub wants_minimap: bool,
    /// The user is drawing, so a run that hides the tiles gives way.
    pub reveal: bool,
    /// A game by hand, shown in place of the run.
    pub play: Option<Play>,
    /// The cell whose story is told.
    pub inspect: Option<Pos>,
    /// The route to that cell is drawn.
    pub traces_inspected: bool,
    pub highlight: Option<Arc<Highlight>>,
    pub wants_waiting: bool,
    pub wants_why: bool,
    /// Only the outcome is drawn, and not the search.
    pub is_calm: bool,
    /// The outcome is not to be shown.
    pub conceals: bool,
    pub wants_analysis: bool,
}

impl PartialEq for Query {
    fn eq(&self, other: &Self) -> bool {
        // A highlight may hold millions of cells, and queries are compared on every frame.
        let plain = |it: &Self| {
            let wants = [
                it.wants_minimap,
                it.wants_waiting,
                it.wants_why,
                it.is_calm,
                it.conceals,
                it.wants_analysis,
            ];
            let highlight = it.highlight.as_ref().map(Arc::as_ptr);
            (it.edition, it.step, it.reveal, it.inspect, it.traces_inspected, highlight, wants)
        };
        plain(self) == plain(other)
            && self.layers == other.layers
            && (&self.plan, &self.framing, &self.play) == (&other.plan, &other.framing, &other.play)
    }
}

/// The part of a board that the camera sees, in no more pixels than the screen can show.
pub(super) fn framing(board: Size, camera: Camera, viewport: Viewport) -> Framing {
    let wanted = camera.visible(viewport, MARGIN);
    let seen = wanted.intersection(board.rect());
    let cells = seen.map_or(1, |cells| cells.size.longest_side());
    // Rounding out to whole blocks may add a pixel or two.
    let least_stride = cells as f32 / (viewport.most_pixels - 4) as f32;
    let pixels = camera.zoom * viewport.pixels_per_point;
    let stride = (1.0 / pixels).max(least_stride).ceil().clamp(1.0, 128.0) as i32;
    // Blocks start on multiples of the stride, so that a pan does not make them shimmer.
    let block = |pos: Pos| {
        Pos::new(pos.row.div_euclid(stride) * stride, pos.col.div_euclid(stride) * stride)
    };
    let last = block(wanted.end()) + Pos::new(stride - 1, stride - 1);
    let window = Rect::spanning(block(wanted.origin), last).intersection(board.rect());
    let corner = Rect::spanning(Pos::default(), Pos::default());
    Framing { stride, ..Framing::new(window.unwrap_or(corner), camera.zoom) }
}
