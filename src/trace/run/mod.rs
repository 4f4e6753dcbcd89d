//! A trace as a [`Run`].

mod cursor;
mod shading;
mod telling;

use std::sync::Arc;

use cursor::LayerCursor;

use super::layer_log::{CellChange, Discipline, QueueEntry};
use super::{Trace, Value};
use crate::grid::{Board, Grid, Pos, Rect};
use crate::puzzle::{Answer, Output, Recording};
use crate::recording::{
    Bar, Extent, Layers, Look, Mark, Marks, Moment, Note, Overlay, Run, RunOutline, Story, Waiting,
    colour,
};
use crate::words::{Label, phrase, tr};

const MOST_BARS: u64 = 1024;
const VALUES: Overlay = Overlay::new("values", phrase!("Values"));
const TIMES: Overlay = Overlay::new("times", phrase!("Times visited"));

struct TracedRun {
    trace: Arc<Trace>,
    base_board: Arc<Board>,
    step: u32,
    /// One for each layer.
    cursors: Vec<LayerCursor>,
    /// The layer that is shown unless another is chosen, and the queue that is drawn over it.
    main: usize,
    queue: Option<usize>,
    chosen: Option<usize>,
    looks: Vec<Look>,
    /// The steps after which the main layer gets a greater number than ever, as a search's rings do.
    phases: Vec<u64>,
}

impl Trace {
    /// At step 0. The `base_board` is of the trace's size, and may have been edited since.
    pub fn recording(self: &Arc<Self>, base_board: Arc<Board>) -> Recording {
        let main = self.main_layer();
        let mut run = TracedRun {
            trace: self.clone(),
            base_board,
            step: 0,
            cursors: self
                .layers
                .iter()
                .map(|_| LayerCursor::new(self.board.size().area()))
                .collect(),
            main,
            queue: self.main_queue(),
            chosen: None,
            looks: Vec::new(),
            phases: self.rings(main),
        };
        run.choose_layer(None);
        let answer = Answer::new(self.verdict(), Output { line: None, board: Board::default() });
        Recording { answer: Answer { steps: self.steps(), ..answer }, replay: Box::new(run) }
    }

    fn rings(&self, layer: usize) -> Vec<u64> {
        let Some(layer) = self.layers.get(layer) else { return Vec::new() };
        let mut greatest = f64::MIN;
        let opens_ring = |change: &&CellChange| {
            let is_blank = self.is_blank(layer, **change);
            let number = self.words.number(change.value).filter(|&it| !is_blank && it > greatest);
            number.inspect(|&number| greatest = number).is_some()
        };
        let mut ends: Vec<u64> = layer
            .changes
            .iter()
            .filter(opens_ring)
            .skip(1)
            .map(|it| u64::from(it.step) - 1)
            .collect();
        ends.dedup();
        ends
    }
}

impl TracedRun {
    fn shown(&self) -> usize {
        self.chosen.unwrap_or(self.main)
    }

    #[inline]
    fn value(&self, layer: usize, cell: usize) -> Option<Value> {
        self.cursors[layer].value(&self.trace, &self.trace.layers[layer], cell)
    }

    /// The layer on show if it is a list, and otherwise the main queue.
    fn listed_queue(&self) -> Option<usize> {
        let is_list =
            |&layer: &usize| self.trace.layers.get(layer).is_some_and(|it| !it.entries.is_empty());
        Some(self.shown()).filter(is_list).or(self.queue)
    }
}

impl Marks for TracedRun {
    fn looks(&self) -> &[Look] {
        &self.looks
    }

    fn read(&self, start: Pos, out: &mut [Mark]) {
        self.read_layer(self.shown(), start, out);
    }
}

impl Layers for TracedRun {
    fn title(&self) -> Label {
        if self.trace.source.is_empty() { phrase!("Layers") } else { phrase!("Variables") }.into()
    }

    fn count(&self) -> usize {
        self.cursors.len()
    }

    fn name(&self, layer: usize) -> String {
        self.trace.layers[layer].name.clone()
    }

    /// To follow each step would flicker, as a program writes its layers in turn.
    fn current(&self) -> usize {
        self.main
    }

    fn read_layer(&self, layer: usize, start: Pos, out: &mut [Mark]) {
        if layer < self.count() {
            self.shade(layer, self.base_board.size().index(start), out);
        } else {
            out.fill(Mark::NONE);
        }
    }
}

impl Run for TracedRun {
    fn base_board(&self) -> &Arc<Board> {
        &self.base_board
    }

    fn extent(&self) -> Extent {
        Extent { last: self.trace.steps(), slider: self.trace.steps(), finished: true }
    }

    fn seek(&mut self, step: u64) {
        self.step = step.min(self.trace.steps()) as u32;
        for (cursor, layer) in self.cursors.iter_mut().zip(&self.trace.layers) {
            cursor.seek(&self.trace, layer, self.step);
        }
    }

    fn step(&self) -> u64 {
        self.step.into()
    }

    fn describe(&self) -> Moment {
        self.moment()
    }

    fn phase_after(&self, step: u64) -> u64 {
        let next = self.phases.get(self.phases.partition_point(|&end| end <= step)).copied();
        let last = self.trace.steps();
        if self.phases.is_empty() { step.saturating_add(1).min(last) } else { next.unwrap_or(last) }
    }

    fn phase_before(&self, step: u64) -> u64 {
        let before = self.phases[..self.phases.partition_point(|&end| end < step)].last().copied();
        if self.phases.is_empty() { step.saturating_sub(1) } else { before.unwrap_or(0) }
    }

    fn outline(&self) -> RunOutline {
        let (trace, last) = (&*self.trace, self.trace.steps());
        let Some(layer) = trace.layers.get(self.queue.unwrap_or(self.main)) else {
            return RunOutline::default();
        };
        let colour = if self.queue.is_some() { colour::FRONT } else { colour::VISITED };
        let (mut cursor, count) =
            (LayerCursor::new(trace.board.size().area()), last.min(MOST_BARS));
        let bars = (1..=count).map(|bar| {
            let end = last * bar / count;
            cursor.seek(trace, layer, end as u32);
            Bar { end, parts: vec![(colour, cursor.held as f32)] }
        });
        let phases =
            if self.phases.len() as u64 <= MOST_BARS { self.phases.clone() } else { Vec::new() };
        let caption = Label::Theirs(tr!("Cells in {name}", name = layer.name).into());
        RunOutline { caption, bars: bars.collect(), phases }
    }

    fn bytes(&self) -> usize {
        self.trace
            .layers
            .iter()
            .map(|it| size_of_val(&it.changes[..]) + size_of_val(&it.entries[..]))
            .sum()
    }

    fn story(&self, pos: Pos) -> Story {
        if self.base_board.size().contains(pos) { self.history(pos) } else { Story::default() }
    }

    fn waiting(&self, limit: usize) -> Option<Waiting> {
        let layer = &self.trace.layers[self.listed_queue()?];
        let name = &layer.name;
        let title = match layer.order {
            Some(Discipline::FirstIn) => tr!("Queue ({name})", name),
            Some(Discipline::LastIn) => tr!("Stack ({name})", name),
            Some(Discipline::Least) => tr!("Priority queue ({name})", name),
            None => tr!("List ({name})", name),
        };
        let entries = layer.stays.waiting(&layer.entries, self.step);
        let told = |entry: &QueueEntry| {
            let remark = Some(entry.remark).filter(|&remark| remark != Value::NONE);
            let remark = remark.map(|remark| self.trace.words.text(remark)).unwrap_or_default();
            (self.base_board.size().pos(entry.cell as usize), remark)
        };
        let (title, total) = (Label::Theirs(title.into()), layer.stays.count(self.step));
        Some(Waiting { title, total, entries: entries.take(limit).map(told).collect() })
    }

    fn overlays(&self) -> &[Overlay] {
        const { &[VALUES, TIMES] }
    }

    fn overlay(&self, id: &str, window: Rect) -> Grid<Option<Note>> {
        Grid::from_fn(window.size, |offset| {
            let (layer, cell) =
                (self.shown(), self.base_board.size().index(window.origin + offset));
            match id {
                _ if layer >= self.count() => None,
                _ if id == VALUES.id => self.note(layer, cell),
                _ => Some(self.times(layer, cell))
                    .filter(|&it| it > 0)
                    .map(|it| Note::Number(it as f32)),
            }
        })
    }

    fn layers(&self) -> Option<&dyn Layers> {
        (self.count() > 0).then_some(self)
    }

    fn choose_layer(&mut self, layer: Option<usize>) {
        self.chosen = layer.filter(|&layer| layer < self.count());
        let shown = self.trace.layers.get(self.shown());
        self.looks = shading::looks(&self.trace, shown);
    }

    fn chosen_layer(&self) -> Option<usize> {
        self.chosen
    }
}
