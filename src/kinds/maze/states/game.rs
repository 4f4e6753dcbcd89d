//! Playing a maze with state by hand.

use std::cell::RefCell;

use super::answer;
use super::holdings::HeldSets;
use super::maze::{Rule, StateMaze};
use super::route::StateRoute;
use super::state::State;
use super::strategy::Best;
use crate::grid::Dir;
use crate::kinds::maze::verdict;
use crate::progress::Progress;
use crate::puzzle::{Game, MoveGraph, Puzzle, Situation, Stage, Tone, Turn, Verdict, Work};
use crate::words::{sentences, tr};

/// The player waits for a hint, so its search stops here.
const MOST_STATES_A_HINT: u32 = 1_000_000;

pub fn start(puzzle: &Puzzle, progress: &Progress) -> Work<Box<dyn Game>> {
    let maze = StateMaze::new(puzzle);
    Ok(Box::new(StateGame { best: Best::of(&maze, progress)?, maze }))
}

struct StateGame {
    maze: StateMaze,
    /// Found at the start, so that no move has to wait for a search.
    best: Best,
}

impl StateGame {
    fn play(&self, moves: &[Dir]) -> Result<(StateRoute, HeldSets), String> {
        let (maze, mut holdings) = (&self.maze, self.maze.holdings());
        let mut route = StateRoute::from(maze, maze.start(&mut holdings));
        for &dir in moves {
            if maze.is_won(&holdings, route.end) {
                return Err(tr!("You have already won."));
            }
            let moved = route.go(maze, &mut holdings, dir);
            moved.map_err(|refusal| refusal.in_game(&maze.plain, route.last_cell(), dir))?;
        }
        Ok((route, holdings))
    }

    fn sliding(&self, holdings: &HeldSets, state: State) -> Option<Dir> {
        let parts = self.maze.packing.unpack(state);
        self.maze.only_way(holdings, parts).filter(|_| self.maze.at(parts.place).rule == Rule::Ice)
    }

    fn inventory(&self, state: State) -> String {
        let left = self.maze.breaks - self.maze.packing.broken(state);
        if self.maze.breaks == 0 {
            String::new()
        } else {
            tr!("{n} break left" | "{n} breaks left" % left)
        }
    }

    fn task(&self, holdings: &HeldSets, state: State) -> String {
        let (maze, held) = (&self.maze, self.maze.packing.held(state));
        let gems = maze.gems.len() - holdings.gem_count(held);
        let keys = (maze.keys & !holdings.keys(held)).count_ones();
        match (gems, maze.has_exit) {
            (1.., _) => tr!("{n} gem to collect" | "{n} gems to collect" % gems),
            (0, true) => tr!("Find the exit"),
            (0, false) => tr!("{n} key to collect" | "{n} keys to collect" % keys),
        }
    }
}

impl Game for StateGame {
    fn has_diagonals(&self) -> bool {
        self.maze.plain.has_diagonals()
    }

    fn turn(&self, moves: &[Dir]) -> Result<Turn, String> {
        let (maze, (route, mut holdings)) = (&self.maze, self.play(moves)?);
        let (state, walked) = (route.end, verdict::moves(&maze.plain, &route.cells));
        let inventory = self.inventory(state);
        if maze.is_won(&holdings, state) {
            let headline = match maze.has_exit {
                true => tr!("Out in {walked}", walked),
                false => tr!("All collected in {walked}", walked),
            };
            let best = self.best.route();
            let status = Verdict::new(Tone::Good, headline, answer::comparison(maze, &route, best));
            let best = best.map(|best| best.cells.clone()).unwrap_or_default();
            return Ok(Turn { over: true, best, inventory, ..Turn::new(route.cells, status) });
        }
        let cost = (!maze.is_uniform).then(|| maze.shown(route.cost));
        let mut detail = vec![verdict::whereabouts(&maze.plain, &route.cells, cost)];
        if maze.at(maze.packing.place(state)).is_exit {
            detail.push(tr!("This exit counts once you hold every gem."));
        }
        if maze.plain.directions().iter().all(|&dir| maze.step(&mut holdings, state, dir).is_err())
        {
            detail.push(tr!("No move is possible from here."));
        }
        let status = Verdict::new(Tone::Neutral, self.task(&holdings, state), sentences(detail));
        let sliding = self.sliding(&holdings, state);
        Ok(Turn { sliding, inventory, ..Turn::new(route.cells, status) })
    }

    fn hint(&self, moves: &[Dir], progress: &Progress) -> Work<Result<Dir, String>> {
        if let Err(refusal) = self.play(moves) {
            return Ok(Err(refusal));
        }
        let first =
            |onward: &[Dir]| onward.first().copied().ok_or_else(|| tr!("You have already won."));
        Ok(match &self.best {
            Best::NoRoute => Err(tr!("This puzzle cannot be won.")),
            Best::Route(best) if best.moves.starts_with(moves) => first(&best.moves[moves.len()..]),
            _ => match Best::after(&self.maze, moves, MOST_STATES_A_HINT, progress)? {
                Best::Route(rest) => first(&rest.moves),
                Best::NoRoute => {
                    Err(tr!("You are trapped: no way is left to win. Take some moves back."))
                }
                _ => Err(tr!("There are too many states to find a hint from here.")),
            },
        })
    }

    fn explore(&self, limit: usize, progress: &Progress) -> Work<Option<MoveGraph>> {
        let (maze, holdings) = (&self.maze, RefCell::new(self.maze.holdings()));
        let start = maze.start(&mut holdings.borrow_mut());
        let step = |&from: &State, dir: Dir| {
            let mut route = StateRoute::from(maze, from);
            route.go(maze, &mut holdings.borrow_mut(), dir).ok()?;
            Some((route.end, route.exact_cost(maze)))
        };
        MoveGraph::explore(start, limit, progress, step, |&state| {
            let holdings = holdings.borrow();
            let stage = match self.sliding(&holdings, state) {
                _ if maze.is_won(&holdings, state) => Stage::Won,
                Some(_) => Stage::Sliding,
                None => Stage::Playing,
            };
            Situation { pos: maze.pos_of(state), stage, inventory: self.inventory(state) }
        })
    }
}
