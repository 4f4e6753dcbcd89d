//! Turning logged steps into words, on demand.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::log::{MarkCounts, StepLog};
use super::step::{CellState, Packed};
use super::{Gauge, Look, Mark, Moment, Note, Overlay, Step, Story, TableStep, Waiting};
use crate::grid::{Dir, Grid, Pos, Rect, route_back};

/// Knows what one solver's steps mean. The optional parts are those of
/// [`Run`](super::Run).
pub trait Narrator: Send {
    fn looks(&self) -> &[Look];

    fn gauge(&self) -> Gauge;

    fn describe(&self, log: &LogView<'_>) -> Moment;

    fn routes(&self, _log: &LogView<'_>) -> Vec<Vec<Pos>> {
        Vec::new()
    }

    /// Cells to show with another mark at this step only, such as the newest front. The stand-in
    /// must print as the mark that it hides.
    fn highlights(&self, _log: &LogView<'_>) -> Vec<(Pos, Mark)> {
        Vec::new()
    }

    /// The log adds the events.
    fn story(&self, log: &LogView<'_>, pos: Pos) -> Story {
        Story { route: log.route_to(pos), ..Story::default() }
    }

    fn waiting(&self, _log: &LogView<'_>, _limit: usize) -> Option<Waiting> {
        None
    }

    fn table_step(&self, _log: &LogView<'_>) -> Option<TableStep> {
        None
    }

    fn overlays(&self) -> &[Overlay] {
        &[]
    }

    fn overlay(&self, _log: &LogView<'_>, _id: &str, window: Rect) -> Grid<Option<Note>> {
        Grid::filled(window.size, None)
    }
}

/// A log at one step, as its narrator sees it.
pub struct LogView<'a> {
    pub(super) log: &'a StepLog,
    pub(super) board: &'a Grid<CellState>,
    pub(super) counts: &'a MarkCounts,
    /// The number of steps taken.
    pub number: u64,
}

impl LogView<'_> {
    /// The step just taken. There is none at step 0.
    pub fn last(&self) -> Option<Step> {
        (self.number > 0).then(|| self.step(self.number))
    }

    /// Step `number`, from 1 to the last that is logged.
    pub fn step(&self, number: u64) -> Step {
        self.log.step(number).unpacked(self.board.size())
    }

    /// Whether the run is over and this is its last step.
    pub fn is_end(&self) -> bool {
        self.log.finished && self.number == self.log.len
    }

    /// The steps taken so far, oldest first.
    pub fn past(&self) -> impl DoubleEndedIterator<Item = Step> {
        (1..self.number + 1).map(|number| self.step(number))
    }

    /// The steps of the phase that holds step `number`, as far as that step.
    pub fn phase_up_to(&self, number: u64) -> RangeInclusive<u64> {
        (0..number).rfind(|&end| self.log.ends_phase(end)).unwrap_or(0) + 1..=number
    }

    #[inline]
    pub fn mark(&self, pos: Pos) -> Mark {
        self.board.get(pos).unwrap_or_default().mark()
    }

    #[inline]
    pub fn parent(&self, pos: Pos) -> Option<Dir> {
        self.board.get(pos)?.parent()
    }

    /// The cells that carry `mark` now.
    pub fn standing(&self, mark: Mark) -> u64 {
        self.counts.standing[mark.slot()].into()
    }

    /// The cells that carry one of `marks` now, in the order in which they got them.
    pub fn holders(&self, marks: &[Mark]) -> Vec<Pos> {
        let wanted = marks.iter().fold(0_u16, |set, mark| set | 1 << mark.slot());
        let total: u64 = marks.iter().map(|&mark| self.standing(mark)).sum();
        let mut seen: HashSet<usize> = HashSet::new();
        let stands = |step: &Packed| {
            wanted >> step.state().mark().slot() & 1 == 1
                && self.board.cells()[step.index()] == step.state()
                && seen.insert(step.index())
        };
        let newest_first = self.log.steps_back_from(self.number).filter(stands);
        let cell = |step: Packed| self.board.size().pos(step.index());
        let mut cells: Vec<Pos> = newest_first.take(total as usize).map(cell).collect();
        cells.reverse();
        cells
    }

    /// The steps so far that gave `mark`.
    pub fn given(&self, mark: Mark) -> u64 {
        self.counts.given[mark.slot()].into()
    }

    /// The phases so far that opened with `mark`.
    pub fn phases(&self, mark: Mark) -> u64 {
        self.counts.phases[mark.slot()].into()
    }

    /// `pos`, its parent, and so on to the root.
    pub fn ancestry(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(pos), |&at| self.step_back(at))
    }

    /// The chain of parents that ends at `pos`, root first. Empty where `pos` has no parent.
    pub fn route_to(&self, pos: Pos) -> Vec<Pos> {
        self.parent(pos).map_or(Vec::new(), |_| route_back(pos, |at| self.step_back(at)))
    }

    /// As much of the chain that ends at `pos` as is [drawn](Self::longest_route), oldest first.
    pub fn route_so_far(&self, pos: Pos) -> Vec<Pos> {
        let mut route: Vec<Pos> = self.ancestry(pos).take(self.longest_route()).collect();
        route.reverse();
        route
    }

    /// In mid-run a route is traced for every frame, so only this much of its newest end is.
    pub fn longest_route(&self) -> usize {
        if self.is_end() { usize::MAX } else { 1 << 14 }
    }

    #[inline]
    fn step_back(&self, pos: Pos) -> Option<Pos> {
        Some(pos.step(self.parent(pos)?))
    }
}
