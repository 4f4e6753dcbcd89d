//! How far a cell is from where its search began. The log holds only parents, so this is summed
//! along them.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::grid::{Dir, MAX_SIDE, Pos};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::rules::Maze;
use crate::recording::LogView;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::kinds::maze) struct Distance {
    pub moves: u64,
    pub cost: Cost,
    /// It is measured to an exit, not from the start.
    pub is_backward: bool,
}

/// Remembers the sums at a scattering of cells, so that a long chain is walked only once. That is
/// sound where a cell keeps its parent from the time that it has children.
#[derive(Default)]
pub(super) struct Ledger(RefCell<HashMap<Pos, Distance>>);

impl Ledger {
    pub fn distance(&self, maze: &Maze, log: &LogView<'_>, pos: Pos) -> Distance {
        let mut known = self.0.borrow_mut();
        let (mut at, mut ways_back): (Pos, Vec<Dir>) = (pos, Vec::new());
        let mut distance = loop {
            if let Some(&distance) =
                (at != pos && is_milestone(at)).then(|| known.get(&at)).flatten()
            {
                break distance;
            }
            let Some(back) = log.parent(at) else {
                break Distance { is_backward: at != maze.start, ..Distance::default() };
            };
            ways_back.push(back);
            at = at.step(back);
        };
        for &back in ways_back.iter().rev() {
            let child = at - back.delta();
            let entered = if distance.is_backward { at } else { child };
            distance.moves += 1;
            distance.cost = distance.cost + maze.cost(entered, back);
            at = child;
            if at != pos && is_milestone(at) {
                known.insert(at, distance);
            }
        }
        distance
    }
}

/// About one cell in 32, in no pattern that a corridor could follow.
fn is_milestone(pos: Pos) -> bool {
    ((pos.row * MAX_SIDE + pos.col) as u32).wrapping_mul(0x9E37_79B1) >> 27 == 0
}
