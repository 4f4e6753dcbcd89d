//! The reading end of a step log.

use std::collections::HashMap;
use std::sync::Arc;

use super::log::{GaugeSample, MarkCounts, SharedLog, StepLog};
use super::step::CellState;
use super::{
    Bar, Event, Extent, Gauge, LogView, Look, Mark, Marks, Moment, Narrator, Note, Overlay, Run,
    RunOutline, Story, TableStep, Waiting,
};
use crate::grid::{Board, Grid, Pos, Rect};

/// The timeline marks phases only up to this many.
const MOST_PHASES_DRAWN: u64 = 2048;

pub(super) struct LoggedRun {
    base_board: Arc<Board>,
    shared: SharedLog,
    /// The log as of the last seek, so that reading takes no lock.
    log: StepLog,
    narrator: Box<dyn Narrator>,
    number: u64,
    board: Grid<CellState>,
    counts: MarkCounts,
    /// By row.
    highlights: HashMap<i32, Vec<(i32, Mark)>>,
}

impl LoggedRun {
    pub fn new(base_board: Arc<Board>, shared: SharedLog, narrator: Box<dyn Narrator>) -> Self {
        let counts = MarkCounts::unmarked(base_board.size().area());
        let log = shared.lock().clone();
        let board = Grid::filled(base_board.size(), CellState::default());
        let highlights = HashMap::new();
        Self { base_board, shared, log, narrator, number: 0, board, counts, highlights }
    }

    fn view(&self) -> LogView<'_> {
        LogView { log: &self.log, board: &self.board, counts: &self.counts, number: self.number }
    }

    /// Goes to the last keyframe at or before `target`, unless the board is already nearer.
    fn rewind_for(&mut self, target: u64) {
        let log = &self.log;
        let earlier = log.keyframes.partition_point(|keyframe| keyframe.step < target);
        let keyframe = &log.keyframes[earlier.saturating_sub(1)];
        if (keyframe.step..=target).contains(&self.number) {
            return;
        }
        keyframe.restore(self.board.cells_mut());
        self.number = keyframe.step;
        self.counts = log.locate(self.number).0.counts;
    }

    fn advance_to(&mut self, target: u64) {
        let cells = self.board.cells_mut();
        while self.number < target {
            let (chunk, from) = self.log.locate(self.number);
            let to = chunk.steps.len().min(from + (target - self.number) as usize);
            self.number += (to - from) as u64;
            if self.number < target {
                // The next chunk knows its counts, so this one need not count.
                chunk.steps[from..to].iter().for_each(|step| cells[step.index()] = step.state());
                self.counts = self.log.locate(self.number).0.counts;
                continue;
            }
            for (offset, step) in (from..).zip(&chunk.steps[from..to]) {
                let old = std::mem::replace(&mut cells[step.index()], step.state());
                self.counts.count(old.mark(), step.state().mark(), chunk.opens_phase(offset));
            }
        }
    }

    fn bar(&self, end: u64, mark: Mark, height: f32) -> Bar {
        let colour = mark.look(self.looks()).map(|look| look.colour);
        Bar { end, parts: vec![(colour.unwrap_or_default(), height)] }
    }
}

impl Marks for LoggedRun {
    fn looks(&self) -> &[Look] {
        self.narrator.looks()
    }

    fn read(&self, start: Pos, out: &mut [Mark]) {
        let states = &self.board.row(start.row)[start.col as usize..];
        out.iter_mut().zip(states).for_each(|(mark, state)| *mark = state.mark());
        for &(col, mark) in self.highlights.get(&start.row).into_iter().flatten() {
            if let Some(slot) = out.get_mut((col - start.col) as usize) {
                *slot = mark;
            }
        }
    }
}

impl Run for LoggedRun {
    fn base_board(&self) -> &Arc<Board> {
        &self.base_board
    }

    fn extent(&self) -> Extent {
        let log = self.shared.lock();
        Extent { last: log.len, slider: log.len, finished: log.finished }
    }

    fn seek(&mut self, step: u64) {
        if !self.log.finished {
            self.log = self.shared.lock().clone();
        }
        let target = step.min(self.log.len);
        self.rewind_for(target);
        self.advance_to(target);
        self.highlights.clear();
        for (pos, mark) in self.narrator.highlights(&self.view()) {
            self.highlights.entry(pos.row).or_default().push((pos.col, mark));
        }
    }

    fn step(&self) -> u64 {
        self.number
    }

    fn describe(&self) -> Moment {
        let mut moment = self.narrator.describe(&self.view());
        if let Some(text) = self.log.text(self.number) {
            text.clone_into(&mut moment.sentence);
        }
        moment
    }

    fn phase_after(&self, step: u64) -> u64 {
        let log = self.shared.lock().clone();
        (step.saturating_add(1)..log.len).find(|&end| log.ends_phase(end)).unwrap_or(log.len)
    }

    fn phase_before(&self, step: u64) -> u64 {
        let log = self.shared.lock().clone();
        (0..step.min(log.len)).rfind(|&end| log.ends_phase(end)).unwrap_or(0)
    }

    fn outline(&self) -> RunOutline {
        let log = self.shared.lock().clone();
        let phases: Vec<u64> =
            if log.phases <= MOST_PHASES_DRAWN { log.phase_ends().collect() } else { Vec::new() };
        let gauge = self.narrator.gauge();
        let (Gauge::Standing(caption, _) | Gauge::PhaseLength(caption)) = gauge;
        let bars = if matches!(gauge, Gauge::PhaseLength(_)) && !phases.is_empty() {
            let starts = std::iter::once(&0).chain(&phases);
            let bar = |(&start, &end): (&u64, &u64)| {
                self.bar(end, log.step(start + 1).state().mark(), (end - start) as f32)
            };
            starts.zip(&phases).map(bar).collect()
        } else {
            let starts = (0..log.len).step_by(log.steps_per_sample as usize);
            let ends = starts.map(|start| log.len.min(start + log.steps_per_sample));
            let samples = ends.zip(&log.samples);
            // A phase keeps the colour that it opened with, or every other step would be a stripe.
            let mark = |end: u64, sample: &GaugeSample| match phases
                .partition_point(|&phase| phase < end)
            {
                0 => sample.mark,
                phase => log.step(phases[phase - 1] + 1).state().mark(),
            };
            samples
                .map(|(end, sample)| self.bar(end, mark(end, sample), sample.height as f32))
                .collect()
        };
        RunOutline { caption: caption.into(), bars, phases }
    }

    fn bytes(&self) -> usize {
        self.shared.lock().bytes()
    }

    fn routes(&self) -> Vec<Vec<Pos>> {
        self.narrator.routes(&self.view())
    }

    fn story(&self, pos: Pos) -> Story {
        let index = self.board.size().index(pos);
        let mut story = self.narrator.story(&self.view(), pos);
        let starts = (1_u64..).step_by(self.log.chunk_len);
        for (start, chunk) in starts.zip(&self.log.chunks) {
            // Without an early exit this test is vectorised, and it rules out most chunks.
            if !chunk.steps.iter().fold(false, |found, step| found | (step.index() == index)) {
                continue;
            }
            let steps = (start..).zip(&chunk.steps).filter(|(_, step)| step.index() == index);
            story.events.extend(steps.filter_map(|(step, packed)| {
                let what = packed.state().mark().look(self.looks())?.event.to_string();
                Some(Event { step, what })
            }));
        }
        story
    }

    fn waiting(&self, limit: usize) -> Option<Waiting> {
        self.narrator.waiting(&self.view(), limit)
    }

    fn table_step(&self) -> Option<TableStep> {
        self.narrator.table_step(&self.view())
    }

    fn overlays(&self) -> &[Overlay] {
        self.narrator.overlays()
    }

    fn overlay(&self, id: &str, window: Rect) -> Grid<Option<Note>> {
        self.narrator.overlay(&self.view(), id, window)
    }
}
