//! Narrates a solver that grows a frontier from a queue, and then traces its route.

use std::cell::RefCell;

use super::jumps::Jumps;
use super::ledger::{Distance, Ledger};
use super::overlays::{DISTANCE, F, F_G_H, G, H, PARENTS};
use super::queue::QueueOrder;
use super::{ALREADY_OUT, Told, notes};
use crate::grid::{Grid, Pos, Rect};
use crate::kinds::maze::best_first::{Rank, Ranking};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::looks::{self, BACK_EXPANDED, EXPANDED, FILLED, TRACED, WAITING};
use crate::kinds::maze::rules::Maze;
use crate::recording::{
    Figure, Gauge, LogView, Look, Mark, Moment, Narrator, Note, Overlay, Step, Story, TableStep,
    Waiting,
};
use crate::words::{Phrase, grouped, phrase, sentences, tr};

/// The marks of the steps that work on a cell.
const EXPANSIONS: [Mark; 3] = [EXPANDED, BACK_EXPANDED, FILLED];

/// What one search says.
pub(in crate::kinds::maze) struct FrontWording {
    /// For step 0.
    pub opening: Phrase,
    /// For every step until the route is traced.
    pub tell: fn(&Front<'_>, Step) -> Told,
    /// Names the phase in which this cell is expanded.
    pub phase: fn(&Front<'_>, Pos) -> String,
    /// Why the tracing begins.
    pub success: Phrase,
    pub success_line: usize,
    /// Whether it succeeds by taking an exit from the queue.
    pub takes_exit: bool,
    /// Added to the last step of a run that finds no route.
    pub failure: Phrase,
    pub failure_line: usize,
    pub overlays: &'static [Overlay],
    pub gauge: Gauge,
}

impl FrontWording {
    pub const BARE: Self = Self {
        opening: Phrase::NONE,
        tell: |_, _| Told::default(),
        phase: |_, _| String::new(),
        success: phrase!("The next cell in the queue is an exit."),
        success_line: 0,
        takes_exit: true,
        failure: phrase!("The queue is empty, so there is no way out."),
        failure_line: 0,
        overlays: &[DISTANCE, PARENTS],
        gauge: Gauge::Standing(phrase!("Queue length"), WAITING),
    };
}

pub(in crate::kinds::maze) struct FrontNarrator {
    maze: Maze,
    wording: &'static FrontWording,
    /// With none, the queue is first in, first out.
    ranking: Option<Ranking>,
    lineage: Lineage,
    queue: RefCell<QueueOrder>,
}

/// How far off a cell's parent is.
enum Lineage {
    Neighbours(Ledger),
    Jumps(Jumps),
}

/// A search at one step.
pub(in crate::kinds::maze) struct Front<'a> {
    narrator: &'a FrontNarrator,
    pub maze: &'a Maze,
    pub log: &'a LogView<'a>,
}

impl Front<'_> {
    pub fn distance(&self, pos: Pos) -> Distance {
        match &self.narrator.lineage {
            Lineage::Neighbours(ledger) => ledger.distance(self.maze, self.log, pos),
            Lineage::Jumps(jumps) => jumps.distance(self.log, pos),
        }
    }

    pub fn g(&self, pos: Pos) -> Cost {
        self.distance(pos).cost
    }

    pub fn ranking(&self) -> Option<&Ranking> {
        self.narrator.ranking.as_ref()
    }

    pub fn rank(&self, pos: Pos) -> Rank {
        self.ranking().unwrap_or(&Ranking::Cost).rank(pos, self.g(pos))
    }

    /// The cell from which the last step queued another. A root has none.
    pub fn origin(&self, step: Step) -> Option<Pos> {
        step.parent.and_then(|_| self.current())
    }

    fn is_reached(&self, pos: Pos) -> bool {
        let is_root = pos == self.maze.start || self.maze.is_exit(pos);
        self.log.parent(pos).is_some() || is_root && self.log.mark(pos) != Mark::NONE
    }

    fn expanded(&self) -> u64 {
        EXPANSIONS.iter().map(|&mark| self.log.given(mark)).sum()
    }

    fn queued(&self) -> u64 {
        WAITING.iter().map(|&mark| self.log.standing(mark)).sum()
    }

    /// The cell that is being worked on.
    fn current(&self) -> Option<Pos> {
        let expansion = |step: &Step| EXPANSIONS.contains(&step.mark);
        (self.expanded() > 0).then(|| self.log.past().rfind(expansion))?.map(|step| step.pos)
    }

    /// What one of the overlays of numbers says of a cell that has been reached.
    fn measure(&self, id: &str, pos: Pos) -> Cost {
        match id {
            _ if id == G.id => self.g(pos),
            _ if id == H.id => self.rank(pos).estimate,
            _ if id == F.id => self.rank(pos).priority,
            _ => Cost::STRAIGHT * self.distance(pos).moves,
        }
    }

    /// "g = 12", for each number that the solver has for a cell.
    fn measures(&self, pos: Pos) -> impl Iterator<Item = String> {
        let overlays = self.narrator.wording.overlays.iter();
        let numbers = overlays.filter(|it| it.id != PARENTS.id && it.id != F_G_H.id);
        numbers.map(move |it| format!("{} = {}", it.label, self.measure(&it.id, pos)))
    }

    fn tell(&self) -> Told {
        let wording = self.narrator.wording;
        match self.log.last() {
            None if self.maze.is_exit(self.maze.start) => {
                (ALREADY_OUT.to_string(), wording.success_line)
            }
            None => (wording.opening.to_string(), 0),
            Some(step) if step.mark == TRACED => (self.tell_trace(step.pos), wording.success_line),
            Some(step) if self.log.is_end() => {
                let (sentence, _) = (wording.tell)(self, step);
                (sentences([sentence, wording.failure.to_string()]), wording.failure_line)
            }
            Some(step) => (wording.tell)(self, step),
        }
    }

    fn tell_trace(&self, pos: Pos) -> String {
        match self.log.given(TRACED) - 1 {
            0 => sentences([
                self.narrator.wording.success.to_string(),
                tr!("Trace the route back from {pos}.", pos),
            ]),
            moves if pos == self.maze.start => {
                tr!("Back at the start: the route takes {n} move."
                    | "Back at the start: the route takes {n} moves." % moves)
            }
            moves => tr!(
                "Back to {pos}, {n} move from the exit."
                    | "Back to {pos}, {n} moves from the exit." % moves,
                pos
            ),
        }
    }
}

impl FrontNarrator {
    pub fn new(maze: Maze, wording: &'static FrontWording) -> Self {
        let lineage = Lineage::Neighbours(Ledger::default());
        Self { maze, wording, ranking: None, lineage, queue: RefCell::default() }
    }

    pub fn ranked(self, ranking: Ranking) -> Self {
        Self { ranking: Some(ranking), ..self }
    }

    /// For a search that queues cells which are far from the one that it expands.
    pub fn jumping(self) -> Self {
        Self { lineage: Lineage::Jumps(Jumps::new(self.maze.size())), ..self }
    }

    fn front<'a>(&'a self, log: &'a LogView<'a>) -> Front<'a> {
        Front { narrator: self, maze: &self.maze, log }
    }
}

impl Narrator for FrontNarrator {
    fn looks(&self) -> &[Look] {
        looks::ALL
    }

    fn gauge(&self) -> Gauge {
        self.wording.gauge
    }

    fn describe(&self, log: &LogView<'_>) -> Moment {
        let front = self.front(log);
        let (sentence, line) = front.tell();
        let (phase, focus) = match log.last() {
            Some(step) if step.mark == TRACED => (tr!("Tracing the route"), step.pos),
            _ => match front.current() {
                Some(pos) => ((self.wording.phase)(&front, pos), pos),
                None => (tr!("the first step" => "Start"), self.maze.start),
            },
        };
        let figures = vec![
            Figure::new(phrase!("Expanded"), front.expanded()),
            Figure::new(phrase!("In the queue"), front.queued()),
            Figure::new(phrase!("Route length"), log.given(TRACED).saturating_sub(1)),
        ];
        let (line, focus) = (Some(line), Some(focus));
        Moment { sentence, aside: String::new(), phase, line, focus, figures }
    }

    fn routes(&self, log: &LogView<'_>) -> Vec<Vec<Pos>> {
        let traced = (log.given(TRACED) as usize).min(log.longest_route());
        let route: Vec<Pos> = log.past().rev().take(traced).map(|step| step.pos).collect();
        if route.len() > 1 { vec![route] } else { Vec::new() }
    }

    fn story(&self, log: &LogView<'_>, pos: Pos) -> Story {
        let front = self.front(log);
        if !front.is_reached(pos) {
            return Story::default();
        }
        let mut facts = vec![front.measures(pos).collect::<Vec<String>>().join(", ")];
        if front.distance(pos).is_backward {
            facts.push(tr!("Measured from the exit"));
        }
        let route = match &self.lineage {
            Lineage::Neighbours(_) => log.route_to(pos),
            Lineage::Jumps(jumps) => jumps.route_to(log, pos),
        };
        Story { facts, route, ..Story::default() }
    }

    fn waiting(&self, log: &LogView<'_>, limit: usize) -> Option<Waiting> {
        let front = self.front(log);
        let mut queue = self.queue.borrow_mut();
        let cells = queue.at(log, |pos| self.ranking.as_ref().map(|_| front.rank(pos)));
        let remark = |pos: Pos| match self.ranking {
            None => tr!("distance {moves}", moves = grouped(front.distance(pos).moves)),
            Some(Ranking::Cost) => format!("g = {}", front.g(pos)),
            Some(Ranking::Estimate(_)) => format!("h = {}", front.rank(pos).estimate),
            Some(Ranking::Sum(..)) => {
                format!("f = {}, h = {}", front.rank(pos).priority, front.rank(pos).estimate)
            }
        };
        let entries = cells.take(limit).map(|pos| (pos, remark(pos))).collect();
        let title =
            if self.ranking.is_some() { phrase!("Priority queue") } else { phrase!("Queue") };
        Some(Waiting { title: title.into(), total: front.queued(), entries })
    }

    fn table_step(&self, log: &LogView<'_>) -> Option<TableStep> {
        let (front, step) = (self.front(log), log.last()?);
        let takes_exit = self.wording.takes_exit && log.given(TRACED) == 1;
        if step.mark == TRACED && !takes_exit {
            return Some(TableStep::Ends);
        }
        if step.mark != TRACED && !EXPANSIONS.contains(&step.mark) {
            return Some(TableStep::Continues);
        }
        let figure = |it: Overlay| {
            let value = front.is_reached(step.pos).then(|| front.measure(&it.id, step.pos));
            (it.label, value.map(Cost::ungrouped).unwrap_or_default())
        };
        let offered = [G, H, F, DISTANCE].into_iter().filter(|it| self.overlays().contains(it));
        Some(TableStep::Takes(step.pos, offered.map(figure).collect()))
    }

    fn overlays(&self) -> &[Overlay] {
        self.wording.overlays
    }

    fn overlay(&self, log: &LogView<'_>, id: &str, window: Rect) -> Grid<Option<Note>> {
        let front = self.front(log);
        let number = |id: &str, pos: Pos| front.measure(id, pos).value() as f32;
        notes(window, |pos| match id {
            _ if id == PARENTS.id => log.parent(pos).map(Note::Arrow),
            _ if !front.is_reached(pos) => None,
            _ if id == F_G_H.id => Some(Note::Three([F, G, H].map(|it| number(&it.id, pos)))),
            _ => Some(Note::Number(number(id, pos))),
        })
    }
}
