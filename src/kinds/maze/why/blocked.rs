//! What stands between the start and the exits.
//!
//! A diagonal move that needs an open cell beside it can always be replaced by two straight moves.
//! So unless diagonals may pass between walls, straight moves alone decide what can be reached.

use std::collections::VecDeque;

use crate::grid::{Board, Dir, Pos};
use crate::kinds::maze::looks::{EXPANDED, QUEUED};
use crate::kinds::maze::rules::{Diagonals, Maze};
use crate::kinds::maze::search::Search;
use crate::kinds::maze::tiles::{OPEN, OUTSIDE};
use crate::progress::Progress;
use crate::puzzle::{Fix, Insight, Work};
use crate::recording::{Counter, Recorder};
use crate::words::{sentences, tr};

pub(super) fn explain(maze: &Maze, drawn: &Board, progress: &Progress) -> Work<Vec<Insight>> {
    let mut counter = Counter::new(progress);
    let mut search = Search::new(maze, &mut counter);
    let exit = dig(maze, drawn, &mut search)?;
    let is_reachable = |pos: Pos| search.mark_at(pos) == EXPANDED;
    let gap = nearest(maze, is_reachable, progress)?;
    let closest = gap[gap.len() - 1];
    let text = sentences([
        tr!("The start can reach {n} cell." | "The start can reach {n} cells." % search.expanded),
        tr!(
            "The nearest to an exit is {closest}, {n} cell short of {exit}."
                | "The nearest to an exit is {closest}, {n} cells short of {exit}." % gap.len() - 1,
            closest,
            exit = gap[0]
        ),
    ]);
    let route = search.route_to(closest);
    let nearest = Insight { cells: vec![closest], route, ..Insight::new(text) };
    Ok([nearest].into_iter().chain(exit.map(|exit| breach(maze, search.route_to(exit)))).collect())
}

fn sides(maze: &Maze, pos: Pos) -> impl Iterator<Item = (Dir, Pos)> {
    let count = if maze.diagonals == Diagonals::Always { 8 } else { 4 };
    let sides = maze.order[..count].iter().map(move |&dir| (dir, pos.step(dir)));
    sides.filter(|&(_, next)| maze.size().contains(next))
}

/// Floods through no wall, then one, then two, and gives the first exit that it meets. The cells
/// behind no wall are left expanded. It finds none if what is outside the maze parts them.
fn dig(maze: &Maze, drawn: &Board, search: &mut Search<'_, impl Recorder>) -> Work<Option<Pos>> {
    let (mut queue, mut walls) = (VecDeque::from([maze.start]), VecDeque::new());
    let mut has_dug = false;
    while !queue.is_empty() || !walls.is_empty() {
        let Some(here) = queue.pop_front() else {
            (queue, walls, has_dug) = (walls, queue, true);
            continue;
        };
        if maze.is_exit(here) {
            return Ok(Some(here));
        }
        if !has_dug {
            search.expand(here, EXPANDED)?;
        }
        for (dir, next) in sides(maze, here) {
            if search.is_new(next) && drawn[next] != OUTSIDE {
                search.reach(next, QUEUED, dir)?;
                if maze.is_open(next) { &mut queue } else { &mut walls }.push_back(next);
            }
        }
    }
    Ok(None)
}

/// The shortest way from an exit to a reachable cell, as if there were no walls.
fn nearest(maze: &Maze, is_reachable: impl Fn(Pos) -> bool, progress: &Progress) -> Work<Vec<Pos>> {
    let mut counter = Counter::new(progress);
    let mut search = Search::new(maze, &mut counter);
    let mut queue: VecDeque<Pos> = maze.exits().collect();
    queue.iter().try_for_each(|&exit| search.mark(exit, QUEUED))?;
    loop {
        let here = queue.pop_front().expect("the start is reachable");
        if is_reachable(here) {
            return Ok(search.route_to(here));
        }
        for (dir, next) in sides(maze, here) {
            if search.is_new(next) {
                search.reach(next, QUEUED, dir)?;
                queue.push_back(next);
            }
        }
    }
}

fn breach(maze: &Maze, route: Vec<Pos>) -> Insight {
    let walls: Vec<Pos> = route.iter().copied().filter(|&pos| !maze.is_open(pos)).collect();

    let text = match walls[..] {
        [wall] => tr!("Removing the wall at {wall} opens a way.", wall),
        _ => tr!("Removing {n} wall opens a way. No fewer will do."
            | "Removing {n} walls opens a way. No fewer will do." % walls.len()),
    };
    let fix = Fix::removing_walls(&walls, OPEN);
    Insight { cells: walls, route, fix: Some(fix), ..Insight::new(text) }
}
