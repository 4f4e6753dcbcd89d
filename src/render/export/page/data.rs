//! What the page's script is given. `assets/replay/replay.d.ts` describes it from the other side.

use serde::Serialize;

use super::shape::PageShape;
use crate::grid::Pos;
use crate::render::Sign;
use crate::render::export::underlay::Embedded;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Replay {
    /// Of the board as shown, in which a square stands for `stride` by `stride` cells.
    pub rows: i32,
    pub cols: i32,
    pub stride: i32,
    /// Whether the board as text has spaces.
    pub spaced: bool,
    pub hide_answer: bool,
    /// What stands in for a verdict while it is hidden, and the words that are hidden with it.
    pub concealed_verdict: String,
    pub answer: String,
    /// "Step 3 of 40", for each stop of the slider.
    pub positions: Vec<String>,
    /// These two count stops.
    pub opening: usize,
    pub phases: Vec<usize>,
    /// In stops a second: those on offer, with their names, and the one to start with.
    pub speeds: Vec<(u32, String)>,
    pub speed: u32,
    /// From the smallest cells to the largest.
    pub scales: Vec<ZoomLevel>,
    pub largest_cell: f32,
    /// What the rulers take, above the board and left of it.
    pub ruler_room: [f32; 2],
    pub ruling_colour: String,
    pub route_colour: String,
    pub underlay: Option<Embedded>,
    pub styles: Vec<Style>,
    /// Every entry that some step has.
    pub legend: Vec<LegendItem>,
    pub caption: String,
    pub bars: Vec<PageBar>,
    pub runs: Vec<RunSteps>,
}

/// What scenes have in common, from one size of cell up to the next. Only the browser knows the
/// size, so the page holds each that it may need.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ZoomLevel {
    pub least_cell: f32,
    pub ruled: bool,
    /// The width of a thin wall in cells, or 0 where cells are squares.
    pub wall: f32,
    /// Which of a style's `contents` is drawn. With none, squares have their flat colours.
    pub contents: Option<usize>,
    pub route_width: f32,
    /// The dot where the solver stands, on the cell at 0,0.
    pub focus: Vec<PageShape>,
    /// Enlarged markers, then labels and arrows.
    pub pins: Vec<PageShape>,
    /// Of an enlarged marker, in cells.
    pub pin_side: f32,
    /// The numbers down and across, each after its place in cells.
    pub rulers: [Vec<(f32, String)>; 2],
}

/// How a square is drawn and printed.
#[derive(Serialize)]
pub struct Style {
    pub fill: String,
    pub flat: String,
    pub letter: char,
    /// As the side of a room, it has no grid line.
    pub closed: bool,
    pub contents: Vec<CellContents>,
}

/// What is in a cell, in two layers with the routes and the focus between them.
#[derive(Serialize)]
pub struct CellContents {
    pub under: Vec<PageShape>,
    pub over: Vec<PageShape>,
    /// The entry of the legend that says what its numbers are.
    pub legend: Option<usize>,
}

#[derive(Serialize)]
pub struct LegendItem {
    pub name: String,
    pub sign: Vec<PageShape>,
}

impl LegendItem {
    pub fn new(sign: Sign, name: impl ToString) -> Self {
        Self { name: name.to_string(), sign: PageShape::all(sign.shapes(), Pos::default()) }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RunSteps {
    pub title: String,
    /// For those who cannot see the board.
    pub board_name: String,
    /// The tone, the headline and the detail.
    pub verdict: Option<(&'static str, String, String)>,
    pub pseudocode: Vec<String>,
    pub labels: Vec<String>,
    /// "Stack" or "Priority queue", if the solver has one.
    pub queue_title: Option<String>,
    /// One for each stop, until the run ends.
    pub steps: Vec<PageStep>,
}

/// One step of a run, as a change from the one before.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageStep {
    pub sentence: String,
    pub aside: String,
    pub phase: String,
    pub line: Option<usize>,
    /// A row and a column.
    pub focus: Option<[i32; 2]>,
    pub figures: Vec<String>,
    /// The first cells of the queue, each with its remark, and what is said of the rest.
    pub queue: Vec<(String, String)>,
    pub queue_rest: String,
    pub legend: Vec<usize>,
    /// Pairs: the squares since the last change, and the old style XOR the new. Applying them
    /// twice undoes them, so the page can go either way.
    pub changes: Vec<u32>,
    /// For each part of a route between its jumps: how many corners it keeps from the step before,
    /// and those that follow.
    pub routes: Vec<(usize, Vec<usize>)>,
    /// So many of those are drawn at any size. Among glyphs, the rest give way to the journeys.
    pub plain_routes: usize,
    /// In cells: their lines, and the tags over the markers.
    pub journeys: [Vec<PageShape>; 2],
}

impl PageStep {
    /// About how long it is as JSON.
    pub fn bytes(&self) -> usize {
        let corners: usize = self.routes.iter().map(|(_, added)| added.len()).sum();
        let queue: usize = self.queue.iter().map(|(pos, it)| 8 + pos.len() + it.len()).sum();
        180 + queue
            + self.sentence.len()
            + self.aside.len()
            + 3 * self.changes.len()
            + 6 * corners
            + 80 * self.journeys.iter().map(Vec::len).sum::<usize>()
    }
}

#[derive(Serialize)]
pub struct PageBar {
    /// From 0 to 1 along the timeline.
    pub end: f32,
    pub parts: Vec<(String, f32)>,
}
