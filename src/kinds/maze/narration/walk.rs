//! Narrates a solver that walks through the maze, trailing its route.

use super::overlays::PARENTS;
use super::{ALREADY_OUT, Told, notes};
use crate::grid::{Grid, Pos, Rect};
use crate::kinds::maze::looks::{self, LEFT, REVISITED, WALKED};
use crate::kinds::maze::rules::Maze;
use crate::recording::{
    Figure, Gauge, LogView, Look, Moment, Narrator, Note, Overlay, Step, Story, TableStep, Waiting,
};
use crate::words::{Phrase, capitalised, grouped, listed, phrase, sentences, tr};

/// What one walker says.
pub(in crate::kinds::maze) struct WalkWording {
    /// For step 0.
    pub opening: Phrase,
    pub tell: fn(&Walk<'_>, Step) -> Told,
    /// For a run that ends away from an exit: a sentence to add, and its line.
    pub failure: (Phrase, usize),
    /// The line that stops on an exit.
    pub success_line: usize,
    /// What it calls the route so far.
    pub stack: Phrase,
}

pub(in crate::kinds::maze) struct WalkNarrator {
    pub maze: Maze,
    pub wording: &'static WalkWording,
}

/// "Right and up are walls", from how many ways it is about and their names.
pub(in crate::kinds::maze) type Clause = fn(usize, String) -> String;

/// A walk at one step.
pub(in crate::kinds::maze) struct Walk<'a> {
    pub maze: &'a Maze,
    pub log: &'a LogView<'a>,
}

impl Walk<'_> {
    /// The end of the route so far.
    pub fn tip(&self) -> Pos {
        match self.log.past().rfind(|step| step.mark != REVISITED) {
            None => self.maze.start,
            Some(step) if step.mark == WALKED => step.pos,
            Some(step) => step.came_from().unwrap_or(step.pos),
        }
    }

    /// The moves on the route so far.
    fn depth(&self) -> u64 {
        self.log.given(WALKED) - LEFT.iter().map(|&mark| self.log.given(mark)).sum::<u64>()
    }

    /// "Right and up are walls, so left to 6,4." `used` is the clause for open ways
    /// that were passed over.
    pub fn choice(&self, step: Step, used: Clause) -> String {
        let Some(back) = step.parent else { return String::new() };
        let (from, taken, to) = (step.pos.step(back), back.opposite(), step.pos);
        let clauses: [Clause; 4] = [
            |n, ways| tr!("{ways} is off the board" | "{ways} are off the board" % n, ways),
            |n, ways| tr!("{ways} is a wall" | "{ways} are walls" % n, ways),
            |n, ways| tr!("{ways} is round a corner" | "{ways} are round a corner" % n, ways),
            used,
        ];
        let mut groups: Vec<(usize, Vec<Phrase>)> = Vec::new();
        for &dir in self.maze.directions().iter().take_while(|&&dir| dir != taken) {
            let clause = match from.step(dir) {
                to if !self.maze.size().contains(to) => 0,
                to if !self.maze.is_open(to) => 1,
                _ if !self.maze.allows(from, dir) => 2,
                _ => 3,
            };
            match groups.iter_mut().find(|group| group.0 == clause) {
                Some((_, ways)) => ways.push(dir.name()),
                None => groups.push((clause, vec![dir.name()])),
            }
        }
        let reasons =
            groups.iter().map(|(clause, ways)| clauses[*clause](ways.len(), listed(ways)));
        let way = taken.name();
        capitalised(&match reasons.reduce(|reason, next| tr!("{reason}, {next}", reason, next)) {
            Some(reasons) => tr!("{reasons}, so {way} to {to}.", reasons, way, to),
            None => tr!("{way} is open, so on to {to}.", way, to),
        })
    }
}

impl WalkNarrator {
    fn walk<'a>(&'a self, log: &'a LogView<'a>) -> Walk<'a> {
        Walk { maze: &self.maze, log }
    }

    fn tell(&self, walk: &Walk<'_>) -> Told {
        let (wording, last) = (self.wording, walk.log.last());
        let (sentence, line) = match last {
            Some(step) => (wording.tell)(walk, step),
            None => (wording.opening.to_string(), 0),
        };
        match (self.maze.is_exit(walk.tip()), last) {
            (true, None) => (ALREADY_OUT.to_string(), wording.success_line),
            (true, Some(_)) => {
                (sentences([sentence, tr!("That is the exit.")]), wording.success_line)
            }
            (false, None) if walk.log.is_end() => {
                (tr!("There is no move from the start."), wording.failure.1)
            }
            (false, _) if walk.log.is_end() => {
                (sentences([sentence, wording.failure.0.to_string()]), wording.failure.1)
            }
            (false, _) => (sentence, line),
        }
    }
}

impl Narrator for WalkNarrator {
    fn looks(&self) -> &[Look] {
        looks::ALL
    }

    fn gauge(&self) -> Gauge {
        Gauge::Standing(phrase!("Route length"), &[WALKED, REVISITED])
    }

    fn describe(&self, log: &LogView<'_>) -> Moment {
        let walk = self.walk(log);
        let (sentence, line) = self.tell(&walk);
        let phase = match log.last().map(|step| step.mark) {
            None => tr!("the first step" => "Start"),
            Some(mark) if LEFT.contains(&mark) => {
                tr!(
                    "Backing out of dead end {number}",
                    number = grouped(LEFT.iter().map(|&mark| log.phases(mark)).sum())
                )
            }
            Some(_) => tr!("Walking on, stretch {number}", number = grouped(log.phases(WALKED))),
        };
        let figures = vec![
            Figure::new(phrase!("Route length"), walk.depth()),
            Figure::new(phrase!("Dead ends"), LEFT.iter().map(|&mark| log.standing(mark)).sum()),
            Figure::new(phrase!("Advances"), log.given(WALKED)),
        ];
        let focus = Some(walk.tip());
        Moment { sentence, aside: String::new(), phase, line: Some(line), focus, figures }
    }

    fn routes(&self, log: &LogView<'_>) -> Vec<Vec<Pos>> {
        let route = log.route_so_far(self.walk(log).tip());
        if route.len() > 1 { vec![route] } else { Vec::new() }
    }

    fn story(&self, log: &LogView<'_>, pos: Pos) -> Story {
        let route = log.route_to(pos);
        let mut facts = Vec::new();
        if let Some(moves) = route.len().checked_sub(1) {
            facts
                .push(tr!("{n} move from the start this way"
                    | "{n} moves from the start this way" % moves));
            if !self.maze.is_uniform() {
                facts.push(tr!("Cost {route}", route = self.maze.route_cost(&route)));
            }
        }
        Story { facts, route, ..Story::default() }
    }

    fn waiting(&self, log: &LogView<'_>, limit: usize) -> Option<Waiting> {
        let walk = self.walk(log);
        let depths =
            (0..=walk.depth()).rev().map(|depth| tr!("depth {depth}", depth = grouped(depth)));
        let entries = log.ancestry(walk.tip()).zip(depths).take(limit).collect();
        Some(Waiting { title: self.wording.stack.into(), total: walk.depth() + 1, entries })
    }

    fn table_step(&self, log: &LogView<'_>) -> Option<TableStep> {
        let walk = self.walk(log);
        let depth = (phrase!("Depth").into(), walk.depth().to_string());
        Some(TableStep::Takes(walk.tip(), vec![depth]))
    }

    fn overlays(&self) -> &[Overlay] {
        const { &[PARENTS] }
    }

    fn overlay(&self, log: &LogView<'_>, _id: &str, window: Rect) -> Grid<Option<Note>> {
        notes(window, |pos| log.parent(pos).map(Note::Arrow))
    }
}
