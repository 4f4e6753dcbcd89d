//! The rule, written plainly on a grid of letters. The solver's bit planes are tested against it.

use super::tiles::{PAPER, ROCK, SCISSORS};
use crate::grid::{Board, Dir, Letter};

/// What beats `tile`.
pub(super) const fn foe(tile: Letter) -> Letter {
    match tile {
        ROCK => PAPER,
        PAPER => SCISSORS,
        _ => ROCK,
    }
}

/// What `tile` becomes, given its neighbour on each side.
pub(super) fn fate(tile: Letter, neighbour: impl Fn(Dir) -> Option<Letter>) -> Letter {
    let is_beaten = Dir::SIDES.into_iter().any(|dir| neighbour(dir) == Some(foe(tile)));
    if is_beaten { foe(tile) } else { tile }
}

/// Every cell changes at once, so all of them read today's board and write tomorrow's.
pub fn next_day(today: &Board) -> Board {
    Board::from_fn(today.size(), |pos| fate(today[pos], |dir| today.get(pos.step(dir))))
}
