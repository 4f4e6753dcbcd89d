//! The estimate of what is left to pay from a state. With the usual heuristic it is never too
//! high, and no move lowers it by more than the move costs, so A* takes each state once.
//!
//! Whatever must still be collected has to be joined up. That costs at least the way to the nearest
//! of those things, a minimum spanning tree over them, and the way from one of them to an exit.

use super::distance::Distance;
use super::holdings::{Held, HeldSets, Item, bits};
use super::maze::StateMaze;
use super::state::State;
use crate::grid::Pos;
use crate::kinds::maze::best_first::Estimate;
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::tiles;

/// The tree is over this many things at most, chosen far apart.
const MOST_TARGETS: usize = 24;
/// Distances go round the walls if that takes no more cells than this, for all targets together.
const MOST_CELLS_WALKED: usize = 1 << 22;
const SETS_REMEMBERED: usize = 1 << 12;

#[derive(Clone)]
struct Target {
    item: Item,
    distance: Distance,
    /// To each target, the shorter way round, and to an exit.
    gaps: Vec<Cost>,
    to_exit: Cost,
}

/// What is left to do with one set in hand.
#[derive(Clone, Copy)]
struct Left {
    held: Held,
    /// A bit for each target.
    targets: u32,
    /// From the first of them on.
    onward: Cost,
}

#[derive(Clone)]
pub struct Outlook {
    exit: Option<Distance>,
    targets: Vec<Target>,
    remembered: Vec<Option<Left>>,
}

impl Outlook {
    /// Unless it `heeds_walls`, every distance is as `metric` has it.
    pub fn new(maze: &StateMaze, metric: &Estimate, heeds_walls: bool) -> Self {
        let wanted = far_apart(wanted(maze));
        let walks = heeds_walls
            && maze.breaks == 0
            && !wanted.is_empty()
            && wanted.len() * maze.places() <= MOST_CELLS_WALKED;
        let distance = |cells: &[Pos]| match walks {
            true => Distance::walked(maze, cells),
            false => Distance::straight(maze, metric, cells),
        };
        let exit = maze.has_exit.then(|| distance(&maze.plain.exits().collect::<Vec<Pos>>()));
        let distances: Vec<Distance> = wanted.iter().map(|(_, cells)| distance(cells)).collect();
        let between = |from: usize, to: &Distance| {
            wanted[from]
                .1
                .iter()
                .map(|&pos| to.from(maze, maze.place(pos)))
                .min()
                .unwrap_or_default()
        };
        let gap = |a: usize, b: usize| between(a, &distances[b]).min(between(b, &distances[a]));
        let target = |index: usize| Target {
            item: wanted[index].0,
            distance: distances[index].clone(),
            gaps: (0..wanted.len()).map(|other| gap(index, other)).collect(),
            to_exit: exit.as_ref().map_or(Cost::ZERO, |exit| between(index, exit)),
        };
        let targets = (0..wanted.len()).map(target).collect();
        Self { exit, targets, remembered: vec![None; SETS_REMEMBERED.min(1 << wanted.len())] }
    }

    /// In the units of a search.
    #[inline(always)]
    pub fn at(&mut self, maze: &StateMaze, holdings: &HeldSets, state: State) -> Cost {
        let place = maze.packing.place(state);
        let mut least = self.exit.as_ref().map_or(Cost::ZERO, |exit| exit.from(maze, place));
        if !self.targets.is_empty() {
            least = least.max(self.collecting(maze, holdings, state));
        }
        least * maze.fineness
    }

    fn collecting(&mut self, maze: &StateMaze, holdings: &HeldSets, state: State) -> Cost {
        let (place, held) = (maze.packing.place(state), maze.packing.held(state));
        let slot = held.0 as usize % self.remembered.len();
        let known = self.remembered[slot].filter(|left| left.held == held);
        let left = known.unwrap_or_else(|| self.left(holdings, held));
        self.remembered[slot] = Some(left);
        let to = |target: u8| self.targets[usize::from(target)].distance.from(maze, place);
        let joined = bits(left.targets).map(to).min().unwrap_or_default() + left.onward;
        // Where gems lie thick, it says more that each takes a move.
        joined.max(Cost::STRAIGHT * (maze.gems.len() - holdings.gem_count(held)) as u64)
    }

    /// The tree is found by Prim's algorithm.
    fn left(&self, holdings: &HeldSets, held: Held) -> Left {
        let is_left = |&index: &usize| !holdings.has(held, self.targets[index].item);
        let mut apart: Vec<(Cost, usize)> =
            (0..self.targets.len()).filter(is_left).map(|index| (Cost(u64::MAX), index)).collect();
        let targets = apart.iter().map(|&(_, index)| 1 << index).sum();
        let mut onward =
            apart.iter().map(|it| self.targets[it.1].to_exit).min().unwrap_or_default();
        let mut newest = apart.pop();
        while let Some((_, joined)) = newest {
            let gaps = &self.targets[joined].gaps;
            apart.iter_mut().for_each(|(gap, index)| *gap = gaps[*index].min(*gap));
            let nearest = (0..apart.len()).min_by_key(|&it| apart[it].0);
            newest = nearest.map(|it| apart.swap_remove(it));
            onward = onward + newest.map_or(Cost::ZERO, |(gap, _)| gap);
        }
        Left { held, targets, onward }
    }
}

/// What must be collected, each with the cells where it lies. A sample stands for very many gems.
fn wanted(maze: &StateMaze) -> Vec<(Item, Vec<Pos>)> {
    const MOST: usize = 1000;
    let gems = (0..).zip(&maze.gems).step_by(maze.gems.len() / MOST + 1);
    let gems = gems.map(|(gem, &place)| (Item::Gem(gem), vec![maze.pos(place as usize)]));
    let key = |number| (Item::Key(number), maze.cells_of(tiles::key(number)).take(MOST).collect());
    let keys = bits(maze.wanted_keys()).map(key);
    gems.chain(keys).filter(|(_, cells)| cells.len() < MOST).collect()
}

/// Each is the farthest from those before it.
fn far_apart(mut rest: Vec<(Item, Vec<Pos>)>) -> Vec<(Item, Vec<Pos>)> {
    let mut chosen: Vec<(Item, Vec<Pos>)> = Vec::new();
    while chosen.len() < MOST_TARGETS {
        let room = |&index: &usize| {
            chosen.iter().map(|(_, cells)| cells[0].moves_to(rest[index].1[0])).min()
        };
        let Some(farthest) = (0..rest.len()).max_by_key(room) else { break };
        chosen.push(rest.swap_remove(farthest));
    }
    chosen
}
