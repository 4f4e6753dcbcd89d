//! Outrunning the water by hand.

use std::collections::VecDeque;

use super::engine::WaterSearch;
use super::forecast::{NEVER, flood_rounds};
use super::house::{ExitRule, House, ORDER};
use super::marks::{FLOODED, LOOKS};
use super::tiles::{EXIT, WALL};
use super::two_fronts::TwoFronts;
use crate::grid::{Dir, Field, Grid, Pos};
use crate::progress::Progress;
use crate::puzzle::{Game, MoveGraph, Puzzle, Situation, Stage, Tone, Turn, Verdict, Work};
use crate::recording::{Counter, Look, Mark};
use crate::words::{Phrase, grouped, phrase, tr};

struct Escape {
    house: House,
    floods_in: Field<u32>,
    /// The round in which the last exit goes under, where the rule lets that end the game.
    exits_close_in: Option<u32>,
    best: Option<Vec<Pos>>,
}

pub(super) fn start(puzzle: &Puzzle, progress: &Progress) -> Work<Box<dyn Game>> {
    let (house, counter) = (House::of(puzzle), &mut Counter::new(progress));
    let floods_in = flood_rounds(&house, counter)?;
    let best = TwoFronts::run(&house, counter)?.route;
    let exits = house.board.find_all(EXIT).filter(|_| house.rule == ExitRule::Floods);
    let exits_close_in = exits.map(|exit| floods_in[exit]).max();
    Ok(Box::new(Escape { house, floods_in, exits_close_in, best }))
}

impl Escape {
    /// Why he cannot move to `to` in this round.
    fn obstacle(&self, to: Pos, round: u32) -> Option<Phrase> {
        match self.house.board.get(to) {
            None if self.house.rule == ExitRule::Edge => None,
            None => Some(phrase!("That is the edge of the board. Make for an exit.")),
            Some(WALL) => Some(phrase!("A wall is in the way.")),
            Some(_) => (self.floods_in[to] < round).then_some(phrase!("That cell is under water.")),
        }
    }

    /// How the game has ended, if it has, with the man at `pos` after `round` rounds.
    fn ending(&self, pos: Pos, round: u32) -> Option<Verdict> {
        let best = self.best.as_deref().map(|route| self.house.moves_in(route));
        if self.house.is_way_out(pos) {
            let detail =
                match best.filter(|&best| best < round.into()) {
                    Some(best) => tr!("The best escape takes {n} move."
                        | "The best escape takes {n} moves." % best),
                    None => tr!("No escape is shorter."),
                };
            let headline = tr!("Out in {n} move" | "Out in {n} moves" % round);
            return Some(Verdict::new(Tone::Good, headline, detail));
        }
        let headline = if self.floods_in[pos] <= round {
            tr!("The water caught you")
        } else if self.exits_close_in.is_some_and(|closing| closing <= round) {
            tr!("Every exit is under water")
        } else if ORDER.iter().all(|&dir| self.obstacle(pos.step(dir), round + 1).is_some()) {
            tr!("You have nowhere to go")
        } else {
            return None;
        };
        let detail = match best {
            Some(best) => {
                tr!("There is an escape in {n} move." | "There is an escape in {n} moves." % best)
            }
            None => tr!("There was no way out."),
        };
        Some(Verdict::new(Tone::Bad, headline, detail))
    }
}

impl Game for Escape {
    fn turn(&self, moves: &[Dir]) -> Result<Turn, String> {
        let mut pos = self.house.man;
        let mut route = vec![pos];
        let mut ending = self.ending(pos, 0);
        for (round, &dir) in (1_u32..).zip(moves) {
            pos = pos.step(dir);
            let refusal = match ending {
                Some(_) => Some(phrase!("The game is over. Take back a move to try again.")),
                None if dir.is_diagonal() => Some(phrase!("The man cannot move diagonally.")),
                None => self.obstacle(pos, round),
            };
            if let Some(refusal) = refusal {
                return Err(refusal.to_string());
            }
            route.extend(self.house.board.get(pos).map(|_| pos));
            ending = self.ending(pos, round);
        }
        let over = ending.is_some();
        let status = ending.unwrap_or_else(|| {
            let headline = tr!("Round {round}", round = grouped(moves.len() as u64 + 1));
            Verdict::new(Tone::Neutral, headline, tr!("You move one cell, then the water does."))
        });
        let best = self.best.as_ref().filter(|_| over).cloned().unwrap_or_default();
        Ok(Turn { over, best, ..Turn::new(route, status) })
    }

    fn hint(&self, moves: &[Dir], progress: &Progress) -> Work<Result<Dir, String>> {
        let here = moves.iter().fold(self.house.man, |pos, &dir| pos.step(dir));
        // The water never goes back, so no later arrival at a cell can do better than the first.
        let mut is_seen = Grid::filled(self.house.board.size(), false);
        let mut queue =
            VecDeque::from(ORDER.map(|dir| (here.step(dir), moves.len() as u32 + 1, dir)));
        while let Some((pos, round, first)) = queue.pop_front() {
            progress.check()?;
            if self.obstacle(pos, round).is_some() {
                continue;
            } else if self.house.is_way_out(pos) {
                return Ok(Ok(first));
            } else if !std::mem::replace(&mut is_seen[pos], true)
                && self.ending(pos, round).is_none()
            {
                queue.extend(ORDER.map(|dir| (pos.step(dir), round + 1, first)));
            }
        }
        Ok(Err(tr!("There is no escape from here.")))
    }

    fn explore(&self, limit: usize, progress: &Progress) -> Work<Option<MoveGraph>> {
        let size = self.house.board.size();
        // Once the water has stopped, all later rounds are alike.
        let rounds = size.positions().map(|pos| self.floods_in[pos]);
        let last = rounds.filter(|&round| round != NEVER).max().unwrap_or(0) + 1;
        let step = |&(pos, round): &(Pos, u32), dir: Dir| {
            let is_allowed =
                !dir.is_diagonal() && self.obstacle(pos.step(dir), round + 1).is_none();
            is_allowed.then(|| ((pos.step(dir), last.min(round + 1)), 1.0))
        };
        MoveGraph::explore((self.house.man, 0), limit, progress, step, |&(pos, round)| {
            let stage = match self.ending(pos, round) {
                None => Stage::Playing,
                Some(Verdict { tone: Tone::Good, .. }) => Stage::Won,
                Some(lost) => Stage::Lost(lost.headline),
            };
            Situation { pos: size.clamp(pos), stage, inventory: String::new() }
        })
    }

    fn looks(&self) -> &[Look] {
        LOOKS
    }

    fn read(&self, moves: usize, start: Pos, out: &mut [Mark]) {
        for (mark, &round) in
            out.iter_mut().zip(&self.floods_in.row(start.row)[start.col as usize..])
        {
            *mark = if round as usize <= moves { FLOODED } else { Mark::NONE };
        }
    }
}
