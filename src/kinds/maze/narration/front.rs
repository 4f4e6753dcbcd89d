//! Narrates a solver that grows a frontier from a queue, and then traces its route.

use super::ledger::{Distance, Ledger};
use super::{ALREADY_OUT, PARENTS, Told, longest_line, notes};
use crate::grid::{Grid, Pos, Rect};
use crate::kinds::maze::looks::{self, BACK_EXPANDED, EXPANDED, FILLED, TRACED, WAITING};
use crate::kinds::maze::rules::Maze;
use crate::recording::{
    Figure, Gauge, Look, Mark, Moment, Narrator, Note, Scene, Step, Story, Waiting,
};
use crate::words::{counted, grouped};

const DISTANCE: &str = "Distance";

/// What one search says.
pub(in crate::kinds::maze) struct FrontScript {
    /// For step 0.
    pub opening: &'static str,
    /// For every step until the route is traced.
    pub tell: fn(&Front<'_>, Step) -> Told,
    /// Names the beat in which this cell is expanded.
    pub beat: fn(&Front<'_>, Pos) -> String,
    /// The line that traces the route.
    pub success_line: usize,
    pub failure_line: usize,
}

pub(in crate::kinds::maze) struct FrontNarrator {
    maze: Maze,
    script: &'static FrontScript,
    ledger: Ledger,
}

/// A search at one step.
pub(in crate::kinds::maze) struct Front<'a> {
    narrator: &'a FrontNarrator,
    pub scene: &'a Scene<'a>,
}

impl Front<'_> {
    pub fn distance(&self, pos: Pos) -> Distance {
        self.narrator.ledger.distance(&self.narrator.maze, self.scene, pos)
    }

    fn is_reached(&self, pos: Pos) -> bool {
        !matches!(self.scene.mark(pos), Mark::NONE | FILLED)
    }

    fn expanded(&self) -> u64 {
        self.scene.given(EXPANDED) + self.scene.given(BACK_EXPANDED)
    }

    fn queued(&self) -> u64 {
        WAITING.iter().map(|&mark| self.scene.standing(mark)).sum()
    }

    /// The cell whose neighbours are being queued.
    fn current(&self) -> Option<Pos> {
        let expansion = |step: &Step| matches!(step.mark, EXPANDED | BACK_EXPANDED);
        (self.expanded() > 0).then(|| self.scene.past().rfind(expansion))?.map(|step| step.pos)
    }

    fn tell_trace(&self, pos: Pos) -> String {
        match self.scene.given(TRACED) - 1 {
            0 => format!("The search has reached the exit at {pos}. Trace the route back."),
            moves if pos == self.narrator.maze.start => {
                format!("Back at the start: the route takes {}.", counted(moves, "move"))
            }
            moves => format!("Back to {pos}, {} from the exit.", counted(moves, "move")),
        }
    }
}

impl FrontNarrator {
    pub fn new(maze: Maze, script: &'static FrontScript) -> Self {
        Self { maze, script, ledger: Ledger::default() }
    }

    fn front<'a>(&'a self, scene: &'a Scene<'a>) -> Front<'a> {
        Front { narrator: self, scene }
    }

    fn tell(&self, front: &Front<'_>) -> Told {
        let script = self.script;
        match front.scene.last() {
            None if self.maze.is_exit(self.maze.start) => {
                (ALREADY_OUT.to_owned(), script.success_line)
            }
            None => (script.opening.to_owned(), 0),
            Some(step) if step.mark == TRACED => (front.tell_trace(step.pos), script.success_line),
            Some(step) if front.scene.is_end() => {
                let (sentence, _) = (script.tell)(front, step);
                (format!("{sentence} Nothing is left to try: no way out."), script.failure_line)
            }
            Some(step) => (script.tell)(front, step),
        }
    }
}

impl Narrator for FrontNarrator {
    fn looks(&self) -> &'static [Look] {
        looks::ALL
    }

    fn gauge(&self) -> Gauge {
        Gauge::Standing("Queue length", WAITING)
    }

    fn describe(&self, scene: &Scene<'_>) -> Moment {
        let front = self.front(scene);
        let (sentence, line) = self.tell(&front);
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
        let traced = (scene.given(TRACED) as usize).min(longest_line(scene));
        let route: Vec<Pos> = scene.past().rev().take(traced).map(|step| step.pos).collect();
        if route.len() > 1 { vec![route] } else { Vec::new() }
    }

    fn story(&self, scene: &Scene<'_>, pos: Pos) -> Story {
        let front = self.front(scene);
        let distance = front.is_reached(pos).then(|| front.distance(pos).moves);
        let facts = distance.map(|moves| format!("Distance {}", grouped(moves)));
        Story { facts: facts.into_iter().collect(), route: scene.route_to(pos), ..Story::default() }
    }

    fn waiting(&self, scene: &Scene<'_>, limit: usize) -> Option<Waiting> {
        let front = self.front(scene);
        let entry = |pos: Pos| (pos, format!("distance {}", grouped(front.distance(pos).moves)));
        let entries = scene.holders(WAITING).into_iter().take(limit).map(entry).collect();
        Some(Waiting { title: "Queue", total: front.queued(), entries })
    }

    fn overlays(&self) -> &'static [&'static str] {
        &[DISTANCE, PARENTS]
    }

    fn overlay(&self, scene: &Scene<'_>, name: &str, window: Rect) -> Grid<Option<Note>> {
        let front = self.front(scene);
        notes(window, |pos| match name {
            PARENTS => scene.parent(pos).map(Note::Arrow),
            _ => front.is_reached(pos).then(|| Note::Number(front.distance(pos).moves as f32)),
        })
    }
}
