//! Narrates a solver that grows a frontier from a queue, and then traces its route.

use super::jumps::Jumps;
use super::ledger::{Distance, Ledger};
use super::overlays::{DISTANCE, F, G, H, PARENTS};
use super::{ALREADY_OUT, Told, notes};
use crate::grid::{Grid, Pos, Rect};
use crate::kinds::maze::best_first::{Rank, Ranking};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::looks::{self, BACK_EXPANDED, EXPANDED, FILLED, TRACED, WAITING};
use crate::kinds::maze::rules::Maze;
use crate::recording::{
    Figure, Gauge, Look, Mark, Moment, Narrator, Note, Scene, Step, Story, Waiting,
};
use crate::words::{counted, grouped};

/// The marks of the steps that work on a cell.
const EXPANSIONS: [Mark; 3] = [EXPANDED, BACK_EXPANDED, FILLED];

/// What one search says.
pub(in crate::kinds::maze) struct FrontScript {
    /// For step 0.
    pub opening: &'static str,
    /// For every step until the route is traced.
    pub tell: fn(&Front<'_>, Step) -> Told,
    /// Names the beat in which this cell is expanded.
    pub beat: fn(&Front<'_>, Pos) -> String,
    /// Why the tracing begins.
    pub success: &'static str,
    pub success_line: usize,
    /// Added to the last step of a run that finds no route.
    pub failure: &'static str,
    pub failure_line: usize,
    pub overlays: &'static [&'static str],
    pub gauge: Gauge,
}

impl FrontScript {
    pub const BARE: Self = Self {
        opening: "",
        tell: |_, _| Told::default(),
        beat: |_, _| String::new(),
        success: "The next cell in the queue is an exit.",
        success_line: 0,
        failure: "The queue is empty, so there is no way out.",
        failure_line: 0,
        overlays: &[DISTANCE, PARENTS],
        gauge: Gauge::Standing("Queue length", WAITING),
    };
}

pub(in crate::kinds::maze) struct FrontNarrator {
    maze: Maze,
    script: &'static FrontScript,
    /// With none, the queue is first in, first out.
    ranking: Option<Ranking>,
    lineage: Lineage,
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
    pub scene: &'a Scene<'a>,
}

impl Front<'_> {
    pub fn distance(&self, pos: Pos) -> Distance {
        match &self.narrator.lineage {
            Lineage::Neighbours(ledger) => ledger.distance(self.maze, self.scene, pos),
            Lineage::Jumps(jumps) => jumps.distance(self.scene, pos),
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
        self.scene.parent(pos).is_some() || is_root && self.scene.mark(pos) != Mark::NONE
    }

    fn expanded(&self) -> u64 {
        EXPANSIONS.iter().map(|&mark| self.scene.given(mark)).sum()
    }

    fn queued(&self) -> u64 {
        WAITING.iter().map(|&mark| self.scene.standing(mark)).sum()
    }

    /// The cell that is being worked on.
    fn current(&self) -> Option<Pos> {
        let expansion = |step: &Step| EXPANSIONS.contains(&step.mark);
        (self.expanded() > 0).then(|| self.scene.past().rfind(expansion))?.map(|step| step.pos)
    }

    /// What one of the overlays of numbers says of a cell that has been reached.
    fn measure(&self, overlay: &str, pos: Pos) -> Cost {
        match overlay {
            G => self.g(pos),
            H => self.rank(pos).estimate,
            F => self.rank(pos).priority,
            _ => Cost::STRAIGHT * self.distance(pos).moves,
        }
    }

    /// "g = 12", for each number that the solver has for a cell.
    fn measures(&self, pos: Pos) -> impl Iterator<Item = String> {
        let names = self.narrator.script.overlays.iter().filter(|&&name| name != PARENTS);
        names.map(move |&name| format!("{name} = {}", self.measure(name, pos)))
    }

    fn tell(&self) -> Told {
        let script = self.narrator.script;
        match self.scene.last() {
            None if self.maze.is_exit(self.maze.start) => {
                (ALREADY_OUT.to_owned(), script.success_line)
            }
            None => (script.opening.to_owned(), 0),
            Some(step) if step.mark == TRACED => (self.tell_trace(step.pos), script.success_line),
            Some(step) if self.scene.is_end() => {
                let (sentence, _) = (script.tell)(self, step);
                (format!("{sentence} {}", script.failure), script.failure_line)
            }
            Some(step) => (script.tell)(self, step),
        }
    }

    fn tell_trace(&self, pos: Pos) -> String {
        match self.scene.given(TRACED) - 1 {
            0 => format!("{} Trace the route back from {pos}.", self.narrator.script.success),
            moves if pos == self.maze.start => {
                format!("Back at the start: the route takes {}.", counted(moves, "move"))
            }
            moves => format!("Back to {pos}, {} from the exit.", counted(moves, "move")),
        }
    }
}

impl FrontNarrator {
    pub fn new(maze: Maze, script: &'static FrontScript) -> Self {
        Self { maze, script, ranking: None, lineage: Lineage::Neighbours(Ledger::default()) }
    }

    pub fn ranked(self, ranking: Ranking) -> Self {
        Self { ranking: Some(ranking), ..self }
    }

    /// For a search that queues cells which are far from the one that it expands.
    pub fn jumping(self) -> Self {
        Self { lineage: Lineage::Jumps(Jumps::new(self.maze.size())), ..self }
    }

    fn front<'a>(&'a self, scene: &'a Scene<'a>) -> Front<'a> {
        Front { narrator: self, maze: &self.maze, scene }
    }
}

impl Narrator for FrontNarrator {
    fn looks(&self) -> &'static [Look] {
        looks::ALL
    }

    fn gauge(&self) -> Gauge {
        self.script.gauge
    }

    fn describe(&self, scene: &Scene<'_>) -> Moment {
        let front = self.front(scene);
        let (sentence, line) = front.tell();
        let (beat, focus) = match scene.last() {
            Some(step) if step.mark == TRACED => ("Tracing the route".to_owned(), step.pos),
            _ => match front.current() {
                Some(pos) => ((self.script.beat)(&front, pos), pos),
                None => ("Start".to_owned(), self.maze.start),
            },
        };
        let figures = vec![
            Figure::new("Expanded", front.expanded()),
            Figure::new("In the queue", front.queued()),
            Figure::new("Route length", scene.given(TRACED).saturating_sub(1)),
        ];
        let (line, focus) = (Some(line), Some(focus));
        Moment { sentence, aside: String::new(), beat, line, focus, figures }
    }

    fn routes(&self, scene: &Scene<'_>) -> Vec<Vec<Pos>> {
        let traced = (scene.given(TRACED) as usize).min(scene.longest_route());
        let route: Vec<Pos> = scene.past().rev().take(traced).map(|step| step.pos).collect();
        if route.len() > 1 { vec![route] } else { Vec::new() }
    }

    fn story(&self, scene: &Scene<'_>, pos: Pos) -> Story {
        let front = self.front(scene);
        if !front.is_reached(pos) {
            return Story::default();
        }
        let mut facts = vec![front.measures(pos).collect::<Vec<String>>().join(", ")];
        if front.distance(pos).is_backward {
            facts.push("Measured from the exit".to_owned());
        }
        let route = match &self.lineage {
            Lineage::Neighbours(_) => scene.route_to(pos),
            Lineage::Jumps(jumps) => jumps.route_to(scene, pos),
        };
        Story { facts, route, ..Story::default() }
    }

    fn waiting(&self, scene: &Scene<'_>, limit: usize) -> Option<Waiting> {
        let front = self.front(scene);
        let mut cells = scene.holders(WAITING);
        if self.ranking.is_some() {
            // The sort is stable, so ties stay first in, first out.
            cells.sort_by_cached_key(|&pos| front.rank(pos));
        }
        let remark = |pos: Pos| match self.ranking {
            None => format!("distance {}", grouped(front.distance(pos).moves)),
            Some(Ranking::Cost) => format!("g = {}", front.g(pos)),
            Some(Ranking::Estimate(_)) => format!("h = {}", front.measure(H, pos)),
            Some(Ranking::Sum(..)) => {
                format!("f = {}, h = {}", front.measure(F, pos), front.measure(H, pos))
            }
        };
        let entries = cells.into_iter().take(limit).map(|pos| (pos, remark(pos))).collect();
        let title = if self.ranking.is_some() { "Priority queue" } else { "Queue" };
        Some(Waiting { title, total: front.queued(), entries })
    }

    fn overlays(&self) -> &'static [&'static str] {
        self.script.overlays
    }

    fn overlay(&self, scene: &Scene<'_>, name: &str, window: Rect) -> Grid<Option<Note>> {
        let front = self.front(scene);
        notes(window, |pos| match name {
            PARENTS => scene.parent(pos).map(Note::Arrow),
            _ => {
                front.is_reached(pos).then(|| Note::Number(front.measure(name, pos).value() as f32))
            }
        })
    }
}
