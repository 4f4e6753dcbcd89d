//! Walking a maze by hand.

use super::rules::Maze;
use super::{solvers, states, verdict};
use crate::grid::{Dir, Pos};
use crate::progress::Progress;
use crate::puzzle::{Game, MoveGraph, Puzzle, Situation, Stage, Tone, Turn, Verdict, Work};
use crate::words::tr;

pub(super) fn start(puzzle: &Puzzle, progress: &Progress) -> Work<Box<dyn Game>> {
    if states::has_state(puzzle) {
        return states::start_game(puzzle, progress);
    }
    let maze = Maze::new(puzzle);
    let best = solvers::best_route(&maze, progress)?.unwrap_or_default();
    Ok(Box::new(Walkabout { maze, best }))
}

struct Walkabout {
    maze: Maze,
    /// Found at the start, so that no move has to wait for a search.
    best: Vec<Pos>,
}

impl Game for Walkabout {
    fn has_diagonals(&self) -> bool {
        self.maze.has_diagonals()
    }

    fn hint(&self, moves: &[Dir], progress: &Progress) -> Work<Result<Dir, String>> {
        let mut maze = self.maze.clone();
        maze.start = moves.iter().fold(maze.start, |pos, &dir| pos.step(dir));
        let next = solvers::best_route(&maze, progress)?.and_then(|route| route.get(1).copied());
        let dir = next.and_then(|next| Dir::towards(maze.start, next));
        Ok(dir.ok_or_else(|| tr!("No way leads to an exit.")))
    }

    fn explore(&self, limit: usize, progress: &Progress) -> Work<Option<MoveGraph>> {
        let maze = &self.maze;
        let step = |&from: &Pos, dir| {
            let to = maze.allows(from, dir).then(|| from.step(dir))?;
            Some((to, maze.route_cost(&[from, to]).value()))
        };
        MoveGraph::explore(maze.start, limit, progress, step, |&pos| {
            let stage = if maze.is_exit(pos) { Stage::Won } else { Stage::Playing };
            Situation { pos, stage, inventory: String::new() }
        })
    }

    fn turn(&self, moves: &[Dir]) -> Result<Turn, String> {
        let maze = &self.maze;
        let (mut route, mut here) = (vec![maze.start], maze.start);
        for &dir in moves {
            if maze.is_exit(here) {
                return Err(tr!("You are already out."));
            }
            maze.check(here, dir).map_err(|refusal| refusal.in_game(maze, here, dir))?;
            here = here.step(dir);
            route.push(here);
        }
        let walked = verdict::moves(maze, &route);
        if maze.is_exit(here) {
            let best = self.best.clone();
            let detail = verdict::comparison(maze, &route, &best);
            let status = Verdict::new(Tone::Good, tr!("Out in {walked}", walked), detail);
            return Ok(Turn { over: true, best, ..Turn::new(route, status) });
        }
        let detail = verdict::whereabouts(
            maze,
            &route,
            (!maze.is_uniform()).then(|| maze.route_cost(&route)),
        );
        let status = Verdict::new(Tone::Neutral, tr!("Find the exit"), detail);
        Ok(Turn::new(route, status))
    }
}
