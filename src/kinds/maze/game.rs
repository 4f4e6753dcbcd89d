//! Walking a maze by hand.

use std::sync::OnceLock;

use super::rules::{Diagonals, Maze};
use super::{solvers, verdict};
use crate::grid::{Dir, Pos};
use crate::progress::Progress;
use crate::puzzle::{Game, Puzzle, Tone, Turn, Verdict};

pub(super) fn start(puzzle: &Puzzle) -> Box<dyn Game> {
    Box::new(Walkabout { maze: Maze::new(puzzle), best: OnceLock::new() })
}

struct Walkabout {
    maze: Maze,
    /// Found when the player first gets out.
    best: OnceLock<Vec<Pos>>,
}

impl Walkabout {
    fn check(&self, from: Pos, dir: Dir) -> Result<(), String> {
        let (maze, to) = (&self.maze, from.step(dir));
        Err(if maze.is_exit(from) {
            "You are already out.".to_owned()
        } else if maze.allows(from, dir) {
            return Ok(());
        } else if !maze.size().contains(to) {
            "That is off the board.".to_owned()
        } else if !maze.is_open(to) {
            format!("{to} is a wall.")
        } else if maze.diagonals == Diagonals::Never {
            "This maze has no diagonal moves.".to_owned()
        } else {
            format!("The corner of a wall blocks the way to {to}.")
        })
    }

    fn best(&self) -> &[Pos] {
        self.best.get_or_init(|| {
            let best = solvers::best_route(&self.maze, &Progress::default());
            best.ok().flatten().expect("the player has walked a route")
        })
    }
}

impl Game for Walkabout {
    fn turn(&self, moves: &[Dir]) -> Result<Turn, String> {
        let maze = &self.maze;
        let (mut route, mut here) = (vec![maze.start], maze.start);
        for &dir in moves {
            self.check(here, dir)?;
            here = here.step(dir);
            route.push(here);
        }
        let walked = verdict::moves(&route);
        if maze.is_exit(here) {
            let best = self.best().to_vec();
            let detail = verdict::comparison(maze, &route, &best);
            let status = Verdict::new(Tone::Good, format!("Out in {walked}"), detail);
            return Ok(Turn { route, status, over: true, best });
        }
        let detail = if maze.is_uniform() {
            format!("You are at {here}, after {walked}.")
        } else {
            format!("You are at {here}, after {walked} that cost {}.", maze.route_cost(&route))
        };
        let status = Verdict::new(Tone::Neutral, "Find the exit", detail);
        Ok(Turn { route, status, over: false, best: Vec::new() })
    }
}
