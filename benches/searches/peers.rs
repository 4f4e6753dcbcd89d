//! The same searches by other crates, as their users would write them.

use grid_pathfinding::PathingGrid;
use grid_util::{Point, ValueGrid};
use gridstep::grid::{Board, Dir, Pos};
use gridstep::kinds::maze::tiles::WALL;
use pathfinding::prelude::{astar, bfs, dijkstra};

/// Their ratio is √2 to seven digits, and the longest route here fits in a `u32`.
const STRAIGHT: u32 = 5741;
const DIAGONAL: u32 = 8119;

/// Gives a route from the first cell to the second.
pub type Search = fn(&Board, Pos, Pos) -> Option<Vec<Pos>>;

/// Eight moves that cut no corner. It allocates nothing.
fn successors(board: &Board, from: Pos) -> impl Iterator<Item = (Pos, u32)> + use<'_> {
    let is_open = |pos: Pos| board.get(pos).is_some_and(|letter| letter != WALL);
    Dir::ALL.into_iter().filter_map(move |dir| {
        let to = from.step(dir);
        if !dir.is_diagonal() {
            return is_open(to).then_some((to, STRAIGHT));
        }
        let is_clear = is_open(to)
            && is_open(Pos::new(from.row, to.col))
            && is_open(Pos::new(to.row, from.col));
        is_clear.then_some((to, DIAGONAL))
    })
}

pub fn breadth_first(board: &Board, start: Pos, goal: Pos) -> Option<Vec<Pos>> {
    bfs(&start, |&pos| successors(board, pos).map(|(to, _)| to), |&pos| pos == goal)
}

pub fn cheapest_first(board: &Board, start: Pos, goal: Pos) -> Option<Vec<Pos>> {
    dijkstra(&start, |&pos| successors(board, pos), |&pos| pos == goal).map(|(route, _)| route)
}

pub fn a_star(board: &Board, start: Pos, goal: Pos) -> Option<Vec<Pos>> {
    let octile = |pos: &Pos| {
        let (rows, cols) = (pos.row.abs_diff(goal.row), pos.col.abs_diff(goal.col));
        DIAGONAL * rows.min(cols) + STRAIGHT * rows.abs_diff(cols)
    };
    astar(&start, |&pos| successors(board, pos), octile, |&pos| pos == goal).map(|(route, _)| route)
}

/// `grid_pathfinding`'s tables for a map. Building them is not timed.
pub struct JumpTables(PathingGrid);

impl JumpTables {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let mut grid = PathingGrid::new(size.cols as usize, size.rows as usize, false);
        board.find_all(WALL).for_each(|wall| grid.set(wall.col, wall.row, true));
        grid.initialize();
        grid.generate_components();
        Self(grid)
    }

    pub fn search(&self, start: Pos, goal: Pos) -> Option<Vec<Point>> {
        let point = |pos: Pos| Point::new(pos.col, pos.row);
        self.0.get_path_single_goal(point(start), point(goal), false)
    }
}
