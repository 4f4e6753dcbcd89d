//! What an author asks of a maze: how far its cells are from an exit, which are cut off, and how
//! hard it is. Each part is one or two passes over the board.

mod bands;
mod difficulty;
mod exit_costs;
mod findings;
pub(super) mod remarks;
mod rooms;

use super::rules::Maze;
use super::{markers, states};
use crate::progress::Progress;
use crate::puzzle::{Analysis, Puzzle, SolveError, Solved};
use crate::words::tr;
pub(super) use bands::Bands;
pub(super) use difficulty::WrongTurns;
pub(super) use difficulty::turn_weight;
use exit_costs::ExitCosts;
pub(super) use findings::Findings;
pub(super) use rooms::Rooms;

/// The passes ask whether to go on after this many cells.
const CELLS_A_CHECK: usize = 1 << 12;

pub(super) fn analyse(puzzle: &Puzzle, progress: &Progress) -> Solved<Analysis> {
    let has_exit = puzzle.tiles.find_marker(&puzzle.board, super::tiles::EXIT).next().is_some();
    if !has_exit && !states::has_things_to_collect(puzzle) {
        return Err(SolveError::Unfinished(tr!("Place an exit")));
    }
    if states::has_state(puzzle) {
        return states::analyse(puzzle, progress);
    }
    let maze = Maze::new(puzzle);
    let start = markers::start(&maze.board);
    let costs = ExitCosts::new(&maze, progress)?;
    let (farthest, highest) = costs.farthest();
    let longest = costs.way_out(farthest, progress)?;
    let turns = match start.filter(|&start| costs.at(start).is_some()) {
        Some(start) => Some(WrongTurns::along(&costs.way_out(start, progress)?, &maze, progress)?),
        None => None,
    };
    let rooms = Rooms::new(&maze, start, progress)?;

    let is_shaded = start.is_none() || rooms.sealed_cells > 0;
    let farthest = Some((longest.clone(), maze.exact_cost(&longest)));
    // Every move can be taken back, so a player who could once win always can.
    let findings =
        Findings { has_start: start.is_some(), traps: Vec::new(), farthest, rooms, turns };
    let (mut analysis, mut shading) = findings.report(puzzle);
    if let Some(start) = start {
        analysis.remarks.extend(remarks::farthest(puzzle, &maze, start, &longest));
    } else {
        Bands::up_to(highest, puzzle).shade(|pos| costs.at(pos), &mut shading, progress)?;
        let cost = maze.route_cost(&longest);
        analysis.worst = Some(remarks::worst(puzzle, &maze, longest, cost));
    }
    Ok(Analysis { shading: is_shaded.then_some(shading), ..analysis })
}

#[cfg(test)]
mod tests;
