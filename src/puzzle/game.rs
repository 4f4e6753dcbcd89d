use super::{MoveGraph, Scale, Verdict, Work, ground_length};
use crate::grid::{Dir, Pos};
use crate::progress::Progress;
use crate::recording::{Look, Mark};
use crate::words::tr;

/// A puzzle played by hand. It keeps no state: the list of moves is the game, so taking a move
/// back is dropping it from the list.
pub trait Game: Send + Sync {
    /// Where these moves lead, or why the last is not allowed.
    fn turn(&self, moves: &[Dir]) -> Result<Turn, String>;

    /// The first move of a best way on from where these moves lead, or a sentence that says why
    /// there is none.
    fn hint(&self, _moves: &[Dir], _progress: &Progress) -> Work<Result<Dir, String>> {
        Ok(Err(tr!("There is no hint for this puzzle.")))
    }

    /// All that can happen, unless that is more than `limit` states.
    fn explore(&self, _limit: usize, _progress: &Progress) -> Work<Option<MoveGraph>> {
        Ok(None)
    }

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
    /// The next move, where it is not the player's to choose.
    pub sliding: Option<Dir>,
    /// What the player has besides the keys and gems that the route passed: "2 breaks left".
    pub inventory: String,
}

impl Turn {
    /// Of a game that goes on.
    pub fn new(route: Vec<Pos>, status: Verdict) -> Self {
        Self {
            route,
            status,
            over: false,
            best: Vec::new(),
            sliding: None,
            inventory: String::new(),
        }
    }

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
