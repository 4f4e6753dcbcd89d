//! The pockets that the virus has closed.

use std::cmp::Reverse;

use super::marks::{INFECTED, INFECTED_LETTER};
use super::tiles::VIRUS;
use crate::grid::{Dir, Pos};
use crate::kinds::flood::{Dye, Flood};
use crate::progress::Progress;
use crate::puzzle::{Answer, Insight, Puzzle, Work};
use crate::recording::Counter;
use crate::words::{grouped, tr};

const MOST_POCKETS_LISTED: usize = 12;
/// The cells of one pocket that are pointed at.
const MOST_CELLS_SHOWN: usize = 10_000;
/// A pocket that is filled in is found only once.
const FILL_IN: Dye = Dye { through: INFECTED_LETTER, leaves: VIRUS, mark: INFECTED };

struct Pocket {
    size: u64,
    /// The first is its first in reading order.
    cells: Vec<Pos>,
}

pub(super) fn explain(_: &Puzzle, answer: &Answer, progress: &Progress) -> Work<Vec<Insight>> {
    let board = &answer.output.board;
    let (mut flood, counter) = (Flood::new(board), &mut Counter::new(progress));
    let mut largest: Vec<Pocket> = Vec::new();
    let (mut pockets, mut humans) = (0_u64, 0_u64);
    for first in board.find_all(INFECTED_LETTER) {
        if flood.cells[first] != INFECTED_LETTER {
            continue;
        }
        let mut pocket = Pocket { size: 0, cells: Vec::new() };
        flood.fill(first, &Dir::SIDES, FILL_IN, counter, |layer| {
            pocket.size += layer.len() as u64;
            pocket.cells.extend(layer.iter().take(MOST_CELLS_SHOWN - pocket.cells.len()));
        })?;
        (pockets, humans) = (pockets + 1, humans + pocket.size);
        largest.push(pocket);
        largest.sort_by_key(|pocket| Reverse(pocket.size));
        largest.truncate(MOST_POCKETS_LISTED);
    }
    if pockets == 0 {
        return Ok(vec![Insight::new(tr!("The virus closes no pocket of humans."))]);
    }

    let other_pockets = pockets - largest.len() as u64;
    let other_humans = humans - largest.iter().map(|pocket| pocket.size).sum::<u64>();
    let others = (other_pockets > 0).then(|| {
        Insight::new(match other_pockets {
            1 => tr!("And 1 more pocket, with {n} human in all."
                | "And 1 more pocket, with {n} humans in all." % other_humans),
            _ => tr!(
                "And {n} more pocket, with {humans} humans in all."
                    | "And {n} more pockets, with {humans} humans in all." % other_pockets,
                humans = grouped(other_humans)
            ),
        })
    });
    let listed = largest.into_iter().map(|Pocket { size, cells }| {
        let text = tr!(
            "A pocket of {n} human at {pos}." | "A pocket of {n} humans at {pos}." % size,
            pos = cells[0]
        );
        Insight { cells, step: Some(answer.steps), ..Insight::new(text) }
    });
    Ok(listed.chain(others).collect())
}
