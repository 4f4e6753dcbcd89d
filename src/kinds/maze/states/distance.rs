//! The least that it can cost to get from any cell to one of some cells, whatever is held.

use std::collections::VecDeque;

use super::maze::{Rule, StateMaze};
use crate::grid::Pos;
use crate::kinds::maze::best_first::Estimate;
use crate::kinds::maze::cost::Cost;

#[derive(Clone)]
pub enum Distance {
    /// As if there were no walls: straight there, or to a portal and on from its partner.
    Straight { direct: Estimate, portals: Vec<(Estimate, Cost)> },
    /// By place, the fewest moves if every door were open and no tile steered the player.
    Walked(Vec<u16>),
}

impl Distance {
    /// `metric` says how a straight way is measured.
    pub fn straight(maze: &StateMaze, metric: &Estimate, targets: &[Pos]) -> Self {
        let direct = metric.towards(targets);
        let ends = maze.portals.iter().flat_map(|&(_, [one, other])| [[one, other], [other, one]]);
        let ends: Vec<[Pos; 2]> = ends.map(|pair| pair.map(|place| maze.pos(place))).collect();
        let mut portals: Vec<(Estimate, Cost)> =
            ends.iter().map(|&[entry, exit]| (metric.towards(&[entry]), direct.at(exit))).collect();
        // Each round allows one more portal on the way.
        for _ in 0..maze.portals.len() * 2 {
            for (index, &[_, exit]) in ends.iter().enumerate() {
                portals[index].1 = by_portals(&portals, exit, portals[index].1);
            }
        }
        Self::Straight { direct, portals }
    }

    pub fn walked(maze: &StateMaze, targets: &[Pos]) -> Self {
        let mut moves = vec![u16::MAX; maze.places()];
        let mut waiting: VecDeque<usize> = targets.iter().map(|&pos| maze.place(pos)).collect();
        waiting.iter().for_each(|&place| moves[place] = 0);
        while let Some(place) = waiting.pop_front() {
            let (entered, further) = (maze.landing(place), moves[place].saturating_add(1));
            for from in maze.plain.directions().iter().map(|&dir| maze.beside(entered, dir)) {
                let rule = maze.at(from).rule;
                if further < moves[from] && rule != Rule::Outside && rule != Rule::Wall {
                    moves[from] = further;
                    waiting.push_back(from);
                }
            }
        }
        Self::Walked(moves)
    }

    /// In the units of a plain maze.
    #[inline(always)]
    pub fn from(&self, maze: &StateMaze, place: usize) -> Cost {
        match self {
            Self::Straight { direct, portals } => {
                let pos = maze.pos(place);
                by_portals(portals, pos, direct.at(pos))
            }
            Self::Walked(moves) => Cost::STRAIGHT * moves[place].into(),
        }
    }
}

#[inline(always)]
fn by_portals(portals: &[(Estimate, Cost)], from: Pos, direct: Cost) -> Cost {
    portals.iter().map(|(entry, onward)| entry.at(from) + *onward).fold(direct, Cost::min)
}
