//! What an author asks of a maze with state: above all, where it traps the player.

pub(super) mod locks;
mod plays;
pub(super) mod survey;
mod trap_walk;
mod traps;

use std::sync::Arc;

use super::maze::{Rule, StateMaze};
use super::route::StateRoute;
use crate::grid::{Board, Pos};
use crate::kinds::maze::analysis::{Bands, Findings, Rooms, WrongTurns, remarks};
use crate::kinds::maze::markers;
use crate::kinds::maze::rules::Maze;
use crate::kinds::maze::tiles::{self, OPEN, WALL};
use crate::progress::Progress;
use crate::puzzle::{Analysis, Fact, Puzzle, SolveError, Solved, Work};
use crate::recording::{Glyph, Look, Mark, Rgb};
use crate::words::phrase;
use locks::{Shut, Unneeded};
use plays::Plays;
pub use trap_walk::INTO_A_TRAP;

const TRAP_LOOK: Look =
    Look::new(phrase!("Trap"), phrase!("Trap"), Rgb::hex(0xF3C4BC)).glyph(Glyph::Ring);

pub fn analyse(puzzle: &Puzzle, progress: &Progress) -> Solved<Analysis> {
    if let Some(lack) = super::lacks(puzzle) {
        return Err(SolveError::Unfinished(lack));
    }
    let maze = &StateMaze::new(puzzle);
    let has_start = markers::start(&maze.plain.board).is_some();
    let Plays { states, is_reached, traps, way_in, best, costs, longest } =
        Plays::of(maze, has_start, progress)?;

    let is_sealed = |pos: Pos| match maze.rule_at(pos) {
        Rule::Wall | Rule::Outside => false,
        _ if has_start => !is_reached[maze.place(pos)],
        rule => costs[pos].is_none() && !matches!(rule, Rule::Door(_)),
    };
    let (rooms, turns) = shape(puzzle, maze, best.as_ref(), is_sealed, progress)?;
    let is_shaded = !has_start || rooms.sealed_cells > 0 || !traps.is_empty();
    let farthest = longest.as_ref().map(|it| (it.cells.clone(), it.exact_cost(maze)));
    let findings = Findings { has_start, traps: traps.clone(), farthest, rooms, turns };
    let (mut analysis, mut shading) = findings.report(puzzle);
    traps.iter().for_each(|&pos| shading.marks[pos] = Mark::nth(shading.looks.len() as u8));
    shading.looks.push(TRAP_LOOK);
    if let Some(longest) = longest.filter(|_| !has_start) {
        let cost = maze.shown(longest.cost);
        Bands::up_to(cost, puzzle).shade(|pos| costs[pos], &mut shading, progress)?;
        analysis.worst = Some(remarks::worst(puzzle, &maze.plain, longest.cells, cost));
    }

    let shut = if has_start { locks::shut_doors(maze, &is_reached, progress)? } else { Vec::new() };
    let unneeded = best.as_ref().map(|best| Unneeded::by(maze, best));
    let of_traps = best.as_ref().and_then(|best| match &way_in {
        Some(way_in) => Some(traps::remark(maze, &traps, way_in, &best.cells)),
        None => traps::all_clear(maze),
    });
    let mut first = Vec::from_iter(of_traps);
    first.extend(shut.iter().map(|&door| locks::shut_door(maze, door)));
    first.extend(unneeded.as_ref().zip(best.as_ref()).and_then(|(it, best)| it.remark(maze, best)));
    analysis.remarks.splice(0..0, first);

    let behind = shut.iter().filter(|it| it.1 == Shut::KeyBehindIt);
    let behind = behind.flat_map(|it| locks::cells(maze, tiles::key(it.0)));
    let [keys, doors] = unneeded.map_or([None, None], |it| it.cells(maze).map(Some));
    analysis.facts.extend([
        ("way_into_trap", Fact::Cells(way_in)),
        ("keys_behind_doors", Fact::Cells(has_start.then(|| behind.collect()))),
        ("unneeded_keys", Fact::Cells(keys)),
        ("unneeded_doors", Fact::Cells(doors)),
        ("states", Fact::Count(has_start.then_some(states.into()))),
    ]);
    Ok(Analysis { shading: is_shaded.then_some(shading), ..analysis })
}

/// Dead ends and wrong turns are those of the walls alone, with every door open.
fn shape(
    puzzle: &Puzzle,
    maze: &StateMaze,
    best: Option<&StateRoute>,
    is_sealed: impl Fn(Pos) -> bool,
    progress: &Progress,
) -> Work<(Rooms, Option<WrongTurns>)> {
    let with_cells = |cell: &dyn Fn(Pos) -> u8| {
        let board = Arc::new(Board::from_fn(maze.size(), cell));
        Maze::new(&Puzzle { board, ..puzzle.clone() })
    };
    let open = with_cells(&|pos| match maze.rule_at(pos) {
        Rule::Door(_) => OPEN,
        _ => maze.plain.board[pos],
    });
    let turns = best.map(|best| WrongTurns::along(&best.cells, &open, progress));
    let Rooms { dead_ends, is_perfect, .. } =
        Rooms::new(&open, markers::start(&open.board), progress)?;
    // With no marker in them, all the rooms of this board count as sealed.
    let sealed = with_cells(&|pos| if is_sealed(pos) { OPEN } else { WALL });
    Ok((
        Rooms { dead_ends, is_perfect, ..Rooms::new(&sealed, None, progress)? },
        turns.transpose()?,
    ))
}
