//! What the rules make of moves on ice, for a generator to ask.

use super::holdings::{Held, HeldSets};
use super::maze::StateMaze;
use super::state::StateParts;
use crate::grid::{Dir, Pos};
use crate::puzzle::Puzzle;

/// The moves of a player who holds nothing.
pub struct Slides {
    maze: StateMaze,
    holdings: HeldSets,
}

impl Slides {
    pub fn new(puzzle: &Puzzle) -> Self {
        let maze = StateMaze::new(puzzle);
        Self { holdings: maze.holdings(), maze }
    }

    fn player(&self, pos: Pos, facing: Dir) -> StateParts {
        let place = self.maze.place(pos);
        StateParts { place, held: Held::NOTHING, broken: 0, facing: Some(facing) }
    }

    /// Whether a player who enters `pos` in this direction has to go on.
    pub fn carries_on(&self, pos: Pos, dir: Dir) -> bool {
        self.maze.only_way(&self.holdings, self.player(pos, dir)) == Some(dir)
    }

    /// The cells that a player at rest enters by one move, and the slide that follows it.
    pub fn cells(&self, from: Pos, dir: Dir) -> impl Iterator<Item = Pos> {
        let is_allowed = self.maze.entered(&self.holdings, self.player(from, dir), dir).is_ok();
        std::iter::successors(is_allowed.then(|| from.step(dir)), move |&pos| {
            self.carries_on(pos, dir).then(|| pos.step(dir))
        })
    }
}
