//! All that can happen in a game, written out for a player that does not know the rules.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::hash::Hash;

use super::Work;
use crate::grid::{Dir, Pos};
use crate::progress::Progress;

const STATES_BETWEEN_CHECKS: u32 = 1024;

/// Every state that a game can reach, and the moves between them. The first is the start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MoveGraph {
    pub situations: Vec<Situation>,
    /// In order of the state that they leave.
    pub moves: Vec<Move>,
}

/// What the player sees of a state.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Situation {
    pub pos: Pos,
    pub stage: Stage,
    /// As [`Turn::inventory`](super::Turn::inventory).
    pub inventory: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Playing,
    /// The one move that is allowed is made at once.
    Sliding,
    Won,
    /// With a headline that says why.
    Lost(String),
}

impl Stage {
    fn goes_on(&self) -> bool {
        matches!(self, Self::Playing | Self::Sliding)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub from: u32,
    pub dir: Dir,
    pub to: u32,
    pub cost: f64,
}

impl MoveGraph {
    /// Follows the rules from `start`, unless that reaches more than `limit` states. `step` gives
    /// the state after a move and the move's cost, if the move is allowed.
    pub fn explore<S: Clone + Eq + Hash>(
        start: S,
        limit: usize,
        progress: &Progress,
        step: impl Fn(&S, Dir) -> Option<(S, f64)>,
        situation: impl Fn(&S) -> Situation,
    ) -> Work<Option<Self>> {
        let mut numbers = HashMap::from([(start.clone(), 0)]);
        let (mut states, mut graph) = (vec![start], Self::default());
        while let Some(state) = states.get(graph.situations.len()).cloned() {
            let (from, situation) = (graph.situations.len() as u32, situation(&state));
            if from.is_multiple_of(STATES_BETWEEN_CHECKS) {
                progress.check()?;
            }
            let goes_on = situation.stage.goes_on();
            graph.situations.push(situation);
            for dir in Dir::ALL.into_iter().filter(|_| goes_on) {
                let Some((next, cost)) = step(&state, dir) else { continue };
                let to = *numbers.entry(next).or_insert_with_key(|next| {
                    states.push(next.clone());
                    states.len() as u32 - 1
                });
                graph.moves.push(Move { from, dir, to, cost });
            }
            if states.len() > limit {
                return Ok(None);
            }
        }
        Ok(Some(graph))
    }

    fn moves_from(&self, state: u32) -> impl Iterator<Item = &Move> {
        let first = self.moves.partition_point(|it| it.from < state);
        self.moves[first..].iter().take_while(move |it| it.from == state)
    }

    /// The cells of a cheapest win, and its cost.
    pub fn best(&self, progress: &Progress) -> Work<Option<(Vec<Pos>, f64)>> {
        let mut parents = vec![None; self.situations.len()];
        // Costs are never negative, so their bits sort as they do.
        let mut queue = BinaryHeap::from([Reverse((0_f64.to_bits(), 0_u32, 0))]);
        while let Some(Reverse((bits, state, parent))) = queue.pop() {
            if parents[state as usize].is_some() {
                continue;
            }
            if state.is_multiple_of(STATES_BETWEEN_CHECKS) {
                progress.check()?;
            }
            parents[state as usize] = Some(parent);
            let cost = f64::from_bits(bits);
            if self.situations[state as usize].stage == Stage::Won {
                let back = |&state: &u32| parents[state as usize].filter(|_| state > 0);
                let states = std::iter::successors(Some(state), back);
                let mut route: Vec<Pos> =
                    states.map(|it| self.situations[it as usize].pos).collect();
                route.reverse();
                return Ok(Some((route, cost)));
            }
            let entry = |next: &Move| Reverse(((cost + next.cost).to_bits(), next.to, state));
            queue.extend(self.moves_from(state).map(entry));
        }
        Ok(None)
    }

    /// For each state, whether the player could wander from it for ever, and neither win nor lose.
    /// A game that is so from the start has no traps, since no move was to blame.
    pub fn traps(&self) -> Vec<bool> {
        let mut sources = vec![Vec::new(); self.situations.len()];
        self.moves.iter().for_each(|it| sources[it.to as usize].push(it.from as usize));
        let mut traps: Vec<bool> = self.situations.iter().map(|it| it.stage.goes_on()).collect();
        let mut freed: Vec<usize> = (0..traps.len()).filter(|&state| !traps[state]).collect();
        while let Some(state) = freed.pop() {
            freed.extend(sources[state].iter().filter(|&&from| std::mem::take(&mut traps[from])));
        }
        if traps[0] { vec![false; traps.len()] } else { traps }
    }

    /// The most moves that any state needs to be reached.
    pub fn depth(&self) -> usize {
        // States are numbered as they are first reached.
        let mut depths = vec![0];
        for next in &self.moves {
            if next.to as usize == depths.len() {
                depths.push(depths[next.from as usize] + 1);
            }
        }
        depths[depths.len() - 1]
    }
}
