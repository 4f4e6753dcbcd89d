//! Joining the parts that a drawing has left apart.

use std::collections::VecDeque;

use super::lattice::shuffled_links;
use super::narration::{JOINED, WALLED};
use super::parts::JoinedCells;
use super::recorded_board::RecordedBoard;
use crate::grid::{Dir, Grid, Pos};
use crate::kinds::maze::tiles::{OPEN, OUTSIDE, WALL};
use crate::puzzle::Work;
use crate::recording::Recorder;
use crate::words::tr;

/// Each round of tunnels reaches the parts that lie behind those of the round before.
const MOST_ROUNDS: usize = 8;

/// A wall that was drawn gives way only where nothing else will do, and a room that cannot be
/// joined at all is filled in.
pub(super) fn join_up(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
    let Some(mut parts) = maze.parts.take().filter(|parts| parts.count() > 1) else {
        return Ok(());
    };
    let lattice = maze.lattice;
    maze.phase();
    for through_drawn in [false, true] {
        let doors = shuffled_links(lattice.rooms, maze.random);
        let doors = doors.map(|(room, dir)| lattice.door(room, dir));
        for pos in doors.chain(lattice.inside.positions()) {
            if parts.count() > 1 && may_open(maze, pos, through_drawn) && parts.open(pos, 2) {
                maze.alter(pos, JOINED, || tr!("Open {pos}: two parts become one.", pos))?;
            }
        }
        for _ in 0..MOST_ROUNDS {
            if parts.count() == 1 || !tunnel(maze, &mut parts, through_drawn)? {
                break;
            }
        }
    }
    let main = parts.largest();
    for pos in lattice.inside.positions() {
        if maze.board()[pos] == OPEN && !maze.is_kept(pos) && parts.name(pos) != main {
            maze.alter(pos, WALLED, || tr!("Fill in {pos}, which nothing can reach.", pos))?;
        }
    }
    Ok(())
}

/// The outer wall always stays.
fn may_open(maze: &RecordedBoard<'_, impl Recorder>, pos: Pos, through_drawn: bool) -> bool {
    let is_outer = |beside: Pos| maze.board().get(beside).is_none_or(|it| it == OUTSIDE);
    maze.board().get(pos) == Some(WALL)
        && (through_drawn || !maze.is_kept(pos))
        && !pos.sides().into_iter().any(is_outer)
}

/// Digs from the largest part to those that more than one cell keeps from it. Says whether it did.
fn tunnel(
    maze: &mut RecordedBoard<'_, impl Recorder>,
    parts: &mut JoinedCells,
    through_drawn: bool,
) -> Work<bool> {
    maze.check()?;
    let (size, main, before) = (maze.board().size(), parts.largest(), parts.count());
    let mut waiting: VecDeque<Pos> =
        size.positions().filter(|&it| parts.name(it) == main).collect();
    let Some(&anchor) = waiting.front() else { return Ok(false) };
    let mut back: Grid<Option<Dir>> = Grid::filled(size, None);
    while let Some(from) = waiting.pop_front() {
        for dir in Dir::SIDES {
            let pos = from.step(dir);
            if !may_open(maze, pos, through_drawn) || back[pos].is_some() {
                continue;
            }
            // Touching the maze a second time would make a loop.
            let beside = pos.sides().into_iter().filter(|&it| it != from);
            let touched: Vec<u32> = beside.filter_map(|it| parts.name(it)).collect();
            if touched.len() > 1 || touched.first().copied() == parts.name(anchor) {
                continue;
            }
            back[pos] = Some(dir.opposite());
            if touched.is_empty() {
                waiting.push_back(pos);
                continue;
            }
            let way = std::iter::successors(Some(pos), |&pos| Some(pos.step(back[pos]?)));
            let way: Vec<Pos> = way.take_while(|&pos| maze.board()[pos] == WALL).collect();
            for pos in way.into_iter().rev().take_while(|&pos| parts.open(pos, 1)) {
                maze.alter(pos, JOINED, || {
                    tr!("Dig through {pos}, to a part that is cut off.", pos)
                })?;
            }
        }
    }
    Ok(parts.count() < before)
}
