//! How much a maze misleads a person: the wrong turns beside a cheapest route, and their depths.

use std::collections::VecDeque;

use super::CELLS_A_CHECK;
use crate::grid::{Dir, Grid, Pos};
use crate::kinds::maze::rules::Maze;
use crate::progress::Progress;
use crate::puzzle::Work;

/// The sum of the turns' weights at which the difficulty is 50.
const HALFWAY: f64 = 60.0;

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Unseen,
    OnRoute,
    InTurn,
}

/// A turn is an opening in the side of the route, however wide. Each cell off the route belongs to
/// the nearest turn, whose depth is the most moves that it leads away.
pub(in crate::kinds::maze) struct WrongTurns {
    depths: Vec<u32>,
    pub are_in_rooms: bool,
}

impl WrongTurns {
    pub fn along(route: &[Pos], maze: &Maze, progress: &Progress) -> Work<Self> {
        let (moves, mut places) = (maze.moves(), Grid::filled(maze.size(), Place::Unseen));
        route.iter().for_each(|&pos| places[pos] = Place::OnRoute);
        // Nobody walks on from an exit.
        let onward = |pos: Pos| {
            let is_exit = maze.is_exit(pos);
            moves.from(pos).map(|(_, to)| to).filter(move |_| !is_exit)
        };
        let mut done = 0_usize;
        let mut tick = || {
            done += 1;
            if done.is_multiple_of(CELLS_A_CHECK) { progress.check() } else { Ok(()) }
        };

        // Each cell is held with its turn and its depth. First come the openings themselves.
        let (mut depths, mut waiting) = (Vec::new(), VecDeque::new());
        for first in route.iter().flat_map(|&pos| onward(pos)) {
            tick()?;
            if places[first] != Place::Unseen {
                continue;
            }
            let (turn, mut next) = (depths.len() as u32, waiting.len());
            depths.push(1);
            places[first] = Place::InTurn;
            waiting.push_back((first, turn, 1));
            while let Some(&(pos, ..)) = waiting.get(next) {
                tick()?;
                next += 1;
                for to in onward(pos).chain(past_posts(maze, pos)) {
                    let is_route = |dir: &Dir| places.get(to.step(*dir)) == Some(Place::OnRoute);
                    if places[to] == Place::Unseen && Dir::ALL.iter().any(is_route) {
                        places[to] = Place::InTurn;
                        waiting.push_back((to, turn, 1));
                    }
                }
            }
        }
        while let Some((pos, turn, depth)) = waiting.pop_front() {
            tick()?;
            depths[turn as usize] = depth;
            for to in onward(pos) {
                if places[to] == Place::Unseen {
                    places[to] = Place::InTurn;
                    waiting.push_back((to, turn, depth + 1));
                }
            }
        }
        Ok(Self { depths, are_in_rooms: maze.has_thin_walls })
    }

    pub fn count(&self) -> u64 {
        self.depths.len() as u64
    }

    pub fn deepest(&self) -> u64 {
        self.depths.iter().copied().max().unwrap_or(0).into()
    }

    /// As sentences count them.
    pub fn deepest_in_moves(&self) -> u64 {
        self.deepest().div_ceil(if self.are_in_rooms { 2 } else { 1 })
    }

    /// From 0 to 100.
    pub fn difficulty(&self) -> u64 {
        let weight: f64 = self.depths.iter().map(|&depth| turn_weight(depth)).sum();
        (100.0 * weight / (weight + HALFWAY)).round() as u64
    }
}

/// The open cells beyond any lone post beside `pos`. Such a post does not part one opening in two.
fn past_posts(maze: &Maze, pos: Pos) -> impl Iterator<Item = Pos> {
    let is_lone =
        |post: Pos| !maze.is_open(post) && Dir::ALL.iter().all(|&dir| maze.is_open(post.step(dir)));
    Dir::SIDES
        .into_iter()
        .filter(move |&dir| is_lone(pos.step(dir)))
        .map(move |dir| pos.step(dir).step(dir))
}

/// It grows ever more slowly with the depth, since a person gives up on a long turn.
pub fn turn_weight(depth: u32) -> f64 {
    f64::from(1 + depth).log2()
}
