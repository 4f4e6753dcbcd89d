//! An analysis in words.

use super::difficulty::WrongTurns;
use super::rooms::Rooms;
use crate::grid::Pos;
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::rules::Maze;
use crate::kinds::maze::settings::TURN;
use crate::kinds::maze::tiles::{EXIT, START};
use crate::kinds::maze::tolls::has_costs;
use crate::kinds::maze::verdict::moves;
use crate::puzzle::{Fix, Insight, Puzzle, Tone, Verdict, Worst, ground_length};
use crate::words::{grouped, sentences, tr};

pub(super) fn sealed(puzzle: &Puzzle, rooms: &Rooms, has_start: bool) -> Option<Insight> {
    let first = puzzle.as_numbered(*rooms.sealed_at.first()?);
    // With thin walls, a reader takes a room to be one square between the lines.
    let squares = puzzle.rooms().map(|_| rooms.sealed_squares()).filter(|&count| count > 0);
    let count = squares.unwrap_or(rooms.sealed_rooms);
    let what = if has_start {
        tr!(
            "The room at {first} cannot be reached from the start."
                | "{n} rooms cannot be reached from the start; the first is at {first}." % count,
            first
        )
    } else {
        tr!(
            "The room at {first} has no way out."
                | "{n} rooms have no way out; the first is at {first}." % count,
            first
        )
    };
    let size = tr!("{n} cell is sealed off." | "{n} cells are sealed off." % rooms.sealed_cells);
    let text = if squares.is_some() { what } else { sentences([what, size]) };
    Some(Insight { cells: rooms.sealed_at.clone(), ..Insight::new(text) })
}

/// Not for an empty room, which has a turn on either side of its route, unless it is being
/// drawn as rooms.
pub(super) fn difficulty(turns: &WrongTurns) -> Option<Insight> {
    let (difficulty, deepest) = (turns.difficulty(), grouped(turns.deepest_in_moves()));
    (turns.count() > 2 || turns.are_in_rooms && turns.count() > 0).then(|| {
        Insight::new(tr!(
            "Difficulty {difficulty} of 100: {n} wrong turn, with a depth of up to {deepest}."
                | "Difficulty {difficulty} of 100: {n} wrong turns, with a depth of up to {deepest}."
                    % turns.count(),
            difficulty,
            deepest
        ))
    })
}

/// For what looks like the plan of a real place, with the edit that brings the shading.
pub(super) fn farthest(puzzle: &Puzzle, maze: &Maze, start: Pos, way: &[Pos]) -> Option<Insight> {
    let is_plan = puzzle.details.scale.is_some() || puzzle.details.underlay.is_some();
    if !is_plan && maze.only_exit().is_some() {
        return None;
    }
    let Worst { verdict, route, .. } = worst(puzzle, maze, way.to_vec(), maze.route_cost(way));
    let text = sentences([
        tr!("{headline}.", headline = verdict.headline),
        tr!("Without the start, every cell is shaded by its distance."),
    ]);
    let ground = puzzle.tiles.without_marker(puzzle.board[start], START);
    // A start in the outer wall stands in a door.
    let (label, left) = if puzzle.size().on_border(start) {
        (tr!("Make the start an exit"), puzzle.tiles.with_marker(ground, EXIT))
    } else {
        (tr!("Remove the start"), ground)
    };
    let fix = Fix { label, cells: vec![(start, left)] };
    Some(Insight { cells: vec![route[0]], route, fix: Some(fix), ..Insight::new(text) })
}

/// `route` is the way out from the cell that is dearest to leave from.
pub(in crate::kinds::maze) fn worst(
    puzzle: &Puzzle,
    maze: &Maze,
    route: Vec<Pos>,
    cost: Cost,
) -> Worst {
    let (at, count) = (route[0], maze.count_moves(&route));
    let on_ground = puzzle.details.scale.map(|scale| scale.spell(ground_length(&route)));
    let length = on_ground.unwrap_or_else(|| moves(maze, &route));
    let (headline, label) = if has_costs(puzzle) || !puzzle.details.settings.is_default(&TURN) {
        (
            tr!("The worst place costs {cost} to leave", cost),
            tr!("{length}, cost {cost}", length, cost),
        )
    } else {
        (tr!("The worst place is {length} from an exit", length), length.clone())
    };
    let detail = match (puzzle.details.scale, maze.has_diagonals()) {
        // With rulers in metres, a cell's row and column cannot be found.
        (Some(_), false) => {
            tr!("Its way out is {length} long, turning only at right angles.", length)
        }
        (Some(_), true) => tr!("Its way out is {length} long, with diagonal moves.", length),
        (None, _) => tr!(
            "From {at} the best way out takes {n} move."
                | "From {at} the best way out takes {n} moves." % count,
            at
        ),
    };
    Worst { verdict: Verdict::new(Tone::Neutral, headline, detail), route, label }
}
