//! Why a move is not allowed, in a maze with state or without.

use super::rules::Maze;
use super::tiles::{door_name, key_name};
use crate::grid::{Dir, Pos};
use crate::words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    /// Off the board, or on a cell that is no part of the maze.
    Outside,
    Wall,
    NoBreakLeft,
    Locked(u8),
    AgainstArrow,
    /// The player stands on a one-way, which points this way.
    OnArrow(Dir),
    /// The player is on ice, and must go on this way.
    Sliding(Dir),
    NoDiagonals,
    Corner,
}

impl Refusal {
    /// For a player, who counts rooms where the walls are thin.
    pub fn in_game(self, maze: &Maze, from: Pos, dir: Dir) -> String {
        // A thin wall has no number of its own.
        match self {
            Self::Wall if maze.has_thin_walls => tr!("A wall is in the way."),
            Self::NoBreakLeft if maze.has_thin_walls => {
                tr!("A wall is in the way, and no break is left.")
            }
            _ => self.told(maze, from, dir, |pos| maze.as_numbered(pos)),
        }
    }

    /// For a replay, which counts cells.
    pub fn in_replay(self, maze: &Maze, from: Pos, dir: Dir) -> String {
        self.told(maze, from, dir, |pos| pos)
    }

    fn told(self, maze: &Maze, from: Pos, dir: Dir, numbered: impl Fn(Pos) -> Pos) -> String {
        let is_on_board = maze.size().contains(from.step(dir));
        let [from, to] = [from, from.step(dir)].map(numbered);
        match self {
            Self::Outside if is_on_board => tr!("{to} is outside the maze.", to),
            Self::Outside => tr!("That is off the board."),
            Self::Wall => tr!("{to} is a wall.", to),
            Self::NoBreakLeft => tr!("{to} is a wall, and no break is left.", to),
            Self::Locked(number) => {
                let (door, key) = (door_name(number), key_name(number));
                tr!("Door {door} at {to} needs key {key}.", door, to, key)
            }
            Self::AgainstArrow => {
                tr!("The one-way at {to} cannot be entered against its arrow.", to)
            }
            Self::OnArrow(way) => {
                tr!("The one-way at {from} can only be left going {way}.", from, way = way.name())
            }
            Self::Sliding(way) => {
                tr!("On the ice at {from}, the slide goes on {way}.", from, way = way.name())
            }
            Self::NoDiagonals => tr!("This maze has no diagonal moves."),
            Self::Corner => tr!("The corner of a wall blocks the way to {to}.", to),
        }
    }
}
