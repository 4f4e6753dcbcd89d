//! The rules that every part of the puzzle shares.

use std::sync::Arc;

use super::tiles::{EXIT, MAN, WALL};
use crate::grid::{Board, Dir, Letter, Pos};
use crate::puzzle::{Form, Puzzle, Setting};
use crate::words::{phrase, tr};

/// The order in which both fronts try their neighbours.
pub(super) const ORDER: [Dir; 4] = [Dir::Right, Dir::Down, Dir::Left, Dir::Up];

pub(super) const EXIT_RULE: Setting = Setting::new(
    "exit",
    phrase!("Exit"),
    phrase!("What counts as a way out, and whether the water can close it."),
    "floods",
    Form::Choice(&[
        ("floods", phrase!("Can flood"), phrase!("Water covers an exit like any other floor.")),
        ("dry", phrase!("Stays dry"), phrase!("Water never enters an exit.")),
        (
            "edge",
            phrase!("Any edge"),
            phrase!("He may also step off the grid, which is one more move. Exits stay dry."),
        ),
    ]),
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ExitRule {
    Floods,
    Dry,
    Edge,
}

impl ExitRule {
    fn of(puzzle: &Puzzle) -> Self {
        match puzzle.setting(&EXIT_RULE) {
            "dry" => Self::Dry,
            "edge" => Self::Edge,
            _ => Self::Floods,
        }
    }
}

/// A finished puzzle.
#[derive(Clone)]
pub(super) struct House {
    pub board: Arc<Board>,
    pub man: Pos,
    pub rule: ExitRule,
}

impl House {
    pub fn of(puzzle: &Puzzle) -> Self {
        let man = puzzle.board.find(MAN).expect("a finished puzzle has its man");
        Self { board: puzzle.board.clone(), man, rule: ExitRule::of(puzzle) }
    }

    #[inline]
    pub fn can_flood(&self, tile: Letter) -> bool {
        tile != WALL && (tile != EXIT || self.rule == ExitRule::Floods)
    }

    /// Whether a move to `pos`, which may be off the board, ends the escape.
    #[inline]
    pub fn is_way_out(&self, pos: Pos) -> bool {
        self.board.get(pos).map_or(self.rule == ExitRule::Edge, |tile| tile == EXIT)
    }

    /// The moves in an escape by `route`. Stepping off the grid is one that it does not list.
    pub fn moves_in(&self, route: &[Pos]) -> u64 {
        let ends_on_exit = route.last().is_some_and(|&end| self.board[end] == EXIT);
        route.len() as u64 - u64::from(ends_on_exit)
    }
}

pub(super) fn lacks(puzzle: &Puzzle) -> Option<String> {
    let lacks_man = puzzle.board.find(MAN).is_none();
    let lacks_exit = ExitRule::of(puzzle) != ExitRule::Edge && puzzle.board.find(EXIT).is_none();
    let advice = match (lacks_man, lacks_exit) {
        (true, true) => tr!("Place the man and an exit"),
        (true, false) => tr!("Place the man"),
        (false, true) => tr!("Place an exit"),
        (false, false) => return None,
    };
    Some(advice)
}
