use super::{Scale, Verdict, ground_length};
use crate::grid::{Dir, Pos};
use crate::recording::{Look, Mark};
use crate::words::tr;

/// A puzzle played by hand. It keeps no state: the list of moves is the game, so taking a move
/// back is dropping it from the list.
pub trait Game: Send + Sync {
    /// Where these moves lead, or why the last is not allowed.
    fn turn(&self, moves: &[Dir]) -> Result<Turn, String>;

    fn has_diagonals(&self) -> bool {
        false
    }

    fn looks(&self) -> &[Look] {
        &[]
    }

    /// What has happened to the cells from `start` rightwards after so many moves.
    fn read(&self, _moves: usize, _start: Pos, out: &mut [Mark]) {
        out.fill(Mark::NONE);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Every cell walked, from the start. The player stands on the last.
    pub route: Vec<Pos>,
    pub status: Verdict,
    /// Won or lost. The status then compares the walk with the best.
    pub over: bool,
    /// A best route, once the game is over.
    pub best: Vec<Pos>,
}

impl Turn {
    /// How far the player has gone on the ground, in a sentence.
    pub fn distance(&self, scale: Scale) -> String {
        let [walked, best] = [&self.route, &self.best].map(|it| scale.spell(ground_length(it)));
        if self.best.is_empty() {
            tr!("You have walked {walked}.", walked)
        } else {
            tr!("You walked {walked}, and the best route is {best} long.", walked, best)
        }
    }
}
