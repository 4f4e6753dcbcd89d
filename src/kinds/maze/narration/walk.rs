//! Narrates a solver that walks through the maze, trailing its route.

use super::overlays::PARENTS;
use super::{ALREADY_OUT, Told, capitalised, notes};
use crate::grid::{Dir, Grid, Pos, Rect};
use crate::kinds::maze::looks::{self, LEFT, REVISITED, WALKED};
use crate::kinds::maze::rules::Maze;
use crate::recording::{Figure, Gauge, Look, Moment, Narrator, Note, Scene, Step, Story, Waiting};
use crate::words::{counted, grouped, listed};

/// What one walker says.
pub(in crate::kinds::maze) struct WalkScript {
    /// For step 0.
    pub opening: &'static str,
    pub tell: fn(&Walk<'_>, Step) -> Told,
    /// For a run that ends away from an exit: a sentence to add, and its line.
    pub failure: (&'static str, usize),
    /// The line that stops on an exit.
    pub success_line: usize,
    /// What it calls the route so far.
    pub trail: &'static str,
}

pub(in crate::kinds::maze) struct WalkNarrator {
    pub maze: Maze,
    pub script: &'static WalkScript,
}

/// A walk at one step.
pub(in crate::kinds::maze) struct Walk<'a> {
    pub maze: &'a Maze,
    pub scene: &'a Scene<'a>,
}

impl Walk<'_> {
    /// The end of the route so far.
    pub fn tip(&self) -> Pos {
        match self.scene.past().rfind(|step| step.mark != REVISITED) {
            None => self.maze.start,
            Some(step) if step.mark == WALKED => step.pos,
            Some(step) => step.parent.map_or(step.pos, |back| step.pos.step(back)),
        }
    }

    /// The moves on the route so far.
    fn depth(&self) -> u64 {
        self.scene.given(WALKED) - LEFT.iter().map(|&mark| self.scene.given(mark)).sum::<u64>()
    }

    /// "Right and up are walls, so left to 6,4." `used` says what is wrong with an open way
    /// that was passed over.
    pub fn choice(&self, step: Step, used: &str) -> String {
        let Some(back) = step.parent else { return String::new() };
        let (from, taken) = (step.pos.step(back), back.opposite());
        let passed: Vec<Dir> =
            self.maze.directions().iter().copied().take_while(|&dir| dir != taken).collect();
        if passed.is_empty() {
            return format!("{} is open, so on to {}.", capitalised(taken.name()), step.pos);
        }
        let obstacle = |dir: Dir| match from.step(dir) {
            to if !self.maze.size().contains(to) => ["off the board"; 2],
            to if !self.maze.is_open(to) => ["a wall", "walls"],
            _ if !self.maze.allows(from, dir) => ["round a corner"; 2],
            _ => [used; 2],
        };
        let mut groups: Vec<([&str; 2], Vec<&str>)> = Vec::new();
        for dir in passed {
            match groups.iter_mut().find(|(words, _)| *words == obstacle(dir)) {
                Some((_, names)) => names.push(dir.name()),
                None => groups.push((obstacle(dir), vec![dir.name()])),
            }
        }
        let clause = |([one, many], names): &([&str; 2], Vec<&str>)| match names[..] {
            [name] => format!("{name} is {one}"),
            _ => format!("{} are {many}", listed(names)),
        };
        let reasons = groups.iter().map(clause).collect::<Vec<String>>().join(", ");
        format!("{}, so {} to {}.", capitalised(&reasons), taken.name(), step.pos)
    }
}

impl WalkNarrator {
    fn walk<'a>(&'a self, scene: &'a Scene<'a>) -> Walk<'a> {
        Walk { maze: &self.maze, scene }
    }

    fn tell(&self, walk: &Walk<'_>) -> Told {
        let (script, last) = (self.script, walk.scene.last());
        let (sentence, line) = match last {
            Some(step) => (script.tell)(walk, step),
            None => (script.opening.to_owned(), 0),
        };
        match (self.maze.is_exit(walk.tip()), last) {
            (true, None) => (ALREADY_OUT.to_owned(), script.success_line),
            (true, Some(_)) => (format!("{sentence} That is the exit."), script.success_line),
            (false, None) if walk.scene.is_end() => {
                ("There is no move from the start.".to_owned(), script.failure.1)
            }
            (false, _) if walk.scene.is_end() => {
                (format!("{sentence} {}", script.failure.0), script.failure.1)
            }
            (false, _) => (sentence, line),
        }
    }
}

impl Narrator for WalkNarrator {
    fn looks(&self) -> &'static [Look] {
        looks::ALL
    }

    fn gauge(&self) -> Gauge {
        Gauge::Standing("Route length", &[WALKED, REVISITED])
    }

    fn describe(&self, scene: &Scene<'_>) -> Moment {
        let walk = self.walk(scene);
        let (sentence, line) = self.tell(&walk);
        let beat = match scene.last().map(|step| step.mark) {
            None => "Start".to_owned(),
            Some(mark) if LEFT.contains(&mark) => {
                format!("Run back {}", grouped(LEFT.iter().map(|&mark| scene.beats(mark)).sum()))
            }
            Some(_) => format!("Run forward {}", grouped(scene.beats(WALKED))),
        };
        let figures = vec![
            Figure::new("Route length", walk.depth()),
            Figure::new("Dead ends", LEFT.iter().map(|&mark| scene.standing(mark)).sum()),
            Figure::new("Advances", scene.given(WALKED)),
        ];
        let focus = Some(walk.tip());
        Moment { sentence, aside: String::new(), beat, line: Some(line), focus, figures }
    }

    fn routes(&self, scene: &Scene<'_>) -> Vec<Vec<Pos>> {
        let route = scene.route_so_far(self.walk(scene).tip());
        if route.len() > 1 { vec![route] } else { Vec::new() }
    }

    fn story(&self, scene: &Scene<'_>, pos: Pos) -> Story {
        let route = scene.route_to(pos);
        let mut facts = Vec::new();
        if let Some(moves) = route.len().checked_sub(1) {
            facts.push(format!("{} from the start this way", counted(moves as u64, "move")));
            if !self.maze.is_uniform() {
                facts.push(format!("Cost {}", self.maze.route_cost(&route)));
            }
        }
        Story { facts, route, ..Story::default() }
    }

    fn waiting(&self, scene: &Scene<'_>, limit: usize) -> Option<Waiting> {
        let walk = self.walk(scene);
        let depths = (0..=walk.depth()).rev().map(|depth| format!("depth {}", grouped(depth)));
        let entries = scene.ancestry(walk.tip()).zip(depths).take(limit).collect();
        Some(Waiting { title: self.script.trail, total: walk.depth() + 1, entries })
    }

    fn overlays(&self) -> &'static [&'static str] {
        &[PARENTS]
    }

    fn overlay(&self, scene: &Scene<'_>, _name: &str, window: Rect) -> Grid<Option<Note>> {
        notes(window, |pos| scene.parent(pos).map(Note::Arrow))
    }
}
