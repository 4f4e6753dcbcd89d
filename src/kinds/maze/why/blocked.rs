//! What stands between the start and the exits.
//!
//! A diagonal move that needs an open cell beside it can always be replaced by two straight moves.
//! So unless diagonals may pass between walls, straight moves alone decide what can be reached.

use std::collections::VecDeque;

use crate::grid::{Board, Dir, Grid, Pos};
use crate::kinds::digging::{Ground, dig};
use crate::kinds::maze::looks::QUEUED;
use crate::kinds::maze::rules::{Diagonals, Maze};
use crate::kinds::maze::search::Search;
use crate::kinds::maze::tiles::{OPEN, OUTSIDE};
use crate::progress::Progress;
use crate::puzzle::{Fix, Insight, Work};
use crate::recording::Counter;
use crate::words::{sentences, tr};

pub(super) fn explain(maze: &Maze, drawn: &Board, progress: &Progress) -> Work<Vec<Insight>> {
    let ground = |pos: Pos| match drawn.get(pos) {
        None | Some(OUTSIDE) => Ground::Barrier,
        _ if maze.is_exit(pos) => Ground::WayOut,
        _ if maze.is_open(pos) => Ground::Open,
        _ => Ground::Wall,
    };
    let digging = dig(maze.size(), maze.start, directions(maze), ground, progress)?;
    let is_reachable = &digging.is_behind_no_wall;
    let reachable = is_reachable.cells().iter().filter(|&&it| it).count();
    let gap = nearest(maze, is_reachable, progress)?;
    let closest = gap[gap.len() - 1];
    let text = sentences([
        tr!("The start can reach {n} cell." | "The start can reach {n} cells." % reachable),
        tr!(
            "The nearest to an exit is {closest}, {n} cell short of {exit}."
                | "The nearest to an exit is {closest}, {n} cells short of {exit}." % gap.len() - 1,
            closest,
            exit = gap[0]
        ),
    ]);
    let route = digging.footprints.route_to(closest);
    let nearest = Insight { cells: vec![closest], route, ..Insight::new(text) };
    Ok([nearest].into_iter().chain(digging.route.map(|route| breach(maze, route))).collect())
}

fn directions(maze: &Maze) -> &[Dir] {
    &maze.order[..if maze.diagonals == Diagonals::Always { 8 } else { 4 }]
}

/// The shortest way from an exit to a reachable cell, as if there were no walls.
fn nearest(maze: &Maze, is_reachable: &Grid<bool>, progress: &Progress) -> Work<Vec<Pos>> {
    let mut counter = Counter::new(progress);
    let mut search = Search::new(maze, &mut counter);
    let mut queue: VecDeque<Pos> = maze.exits().collect();
    queue.iter().try_for_each(|&exit| search.mark(exit, QUEUED))?;
    loop {
        let here = queue.pop_front().expect("the start is reachable");
        if is_reachable[here] {
            return Ok(search.route_to(here));
        }
        for &dir in directions(maze) {
            let next = here.step(dir);
            if maze.size().contains(next) && search.is_new(next) {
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
