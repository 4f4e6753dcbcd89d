//! What an author asks of a maze: how far its cells are from an exit, which are cut off, and how
//! hard it is. Each part is one or two passes over the board.

mod bands;
mod difficulty;
mod exit_costs;
mod remarks;
mod rooms;

use super::engine::exact_cost;
use super::markers;
use super::moves::MoveTable;
use super::rules::Maze;
use crate::grid::Pos;
use crate::progress::Progress;
use crate::puzzle::{Analysis, Fact, Puzzle, Shading, SolveError, Solved, ground_length};
use crate::words::tr;
use bands::Bands;
use difficulty::WrongTurns;
pub(super) use difficulty::turn_weight;
use exit_costs::ExitCosts;
use rooms::Rooms;

/// The passes ask whether to go on after this many cells.
const CELLS_A_CHECK: usize = 1 << 12;

pub(super) fn analyse(puzzle: &Puzzle, progress: &Progress) -> Solved<Analysis> {
    if puzzle.tiles.find_marker(&puzzle.board, super::tiles::EXIT).next().is_none() {
        return Err(SolveError::Unfinished(tr!("Place an exit")));
    }
    let maze = Maze::new(puzzle);
    let (start, moves) = (markers::start(&maze.board), MoveTable::new(&maze));
    let costs = ExitCosts::new(&maze, &moves, progress)?;
    let (farthest, highest) = costs.farthest();
    let longest = costs.way_out(farthest, progress)?;
    let turns = match start.filter(|&start| costs.at(start).is_some()) {
        Some(start) => {
            Some(WrongTurns::along(&costs.way_out(start, progress)?, &maze, &moves, progress)?)
        }
        None => None,
    };
    let rooms = Rooms::new(&maze, &moves, start, progress)?;

    let count = |count: usize| Fact::Count(Some(count as u64));
    let of_turns = |figure: fn(&WrongTurns) -> u64| Fact::Count(turns.as_ref().map(figure));
    let mut facts = vec![
        ("unreachable", Fact::Count(start.map(|_| rooms.sealed_cells as u64))),
        // Every move can be taken back, so a player who could once win always can.
        ("traps", Fact::Cells(start.map(|_| Vec::new()))),
        ("farthest", Fact::Cell(farthest)),
        ("farthest_cost", Fact::Number(Some(exact_cost(&maze, &longest)))),
        ("dead_ends", count(rooms.dead_ends)),
        ("perfect", Fact::Flag(rooms.is_perfect)),
        ("difficulty", of_turns(WrongTurns::difficulty)),
        ("wrong_turns", of_turns(WrongTurns::count)),
        ("deepest_wrong_turn", of_turns(WrongTurns::deepest)),
        ("sealed_cells", count(rooms.sealed_cells)),
        ("sealed_rooms", count(rooms.sealed_rooms)),
        ("sealed_at", Fact::Cells(Some(rooms.sealed_at.clone()))),
    ];
    if let Some(scale) = puzzle.details.scale {
        let metres = scale.metres_in(ground_length(&longest));
        facts.push(("farthest_metres", Fact::Number(Some(metres))));
    }

    let mut remarks = Vec::from_iter(remarks::sealed(&rooms, start.is_some()));
    remarks.extend(turns.as_ref().and_then(remarks::difficulty));
    remarks.extend(start.and_then(|start| remarks::farthest(puzzle, &maze, start, &longest)));

    let (mut marks, mut looks) = (rooms.marks, vec![rooms::SEALED_LOOK]);
    if start.is_none() {
        let bands = Bands::up_to(highest, puzzle);
        bands.shade(&costs, &mut marks, &mut looks, progress)?;
    }
    let is_shaded = start.is_none() || rooms.sealed_cells > 0;
    Ok(Analysis {
        facts,
        remarks,
        shading: is_shaded.then(|| Shading { board: puzzle.board.clone(), marks, looks }),
        worst: start.is_none().then(|| remarks::worst(puzzle, &maze, longest)),
    })
}

/// The start and the exits are where a passage should end.
fn is_marked(maze: &Maze, start: Option<Pos>, pos: Pos) -> bool {
    start == Some(pos) || maze.is_exit(pos)
}

#[cfg(test)]
mod tests;
