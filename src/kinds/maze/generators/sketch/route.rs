//! Finding the solution that someone has drawn: a path carved through walls, or painted on floor.

use crate::grid::{Dir, Grid, Pos};
use crate::kinds::maze::generators::settings::GAPS;
use crate::kinds::maze::tiles::{EXIT, OPEN, OUTSIDE, START, WALL};
use crate::puzzle::{Puzzle, Recipe};
use crate::words::tr;

/// The cells of a path have two neighbours each. With more than this on average, it is an area.
const MOST_NEIGHBOURS: f32 = 2.25;

pub(super) fn read(recipe: &Recipe, mut puzzle: Puzzle) -> Result<(Puzzle, Grid<bool>), String> {
    let (drawn, is_paint) = drawn_cells(&puzzle).ok_or_else(|| {
        tr!("no path is drawn; carve one through walls, or paint one on an empty board, one cell wide")
    })?;
    let mut path = followed(&drawn, &puzzle)?;
    let find = |marker| puzzle.tiles.find_marker(&puzzle.board, marker).next();
    let (start, exit) = (find(START), find(EXIT));
    let off = |end: Pos, marker: Option<Pos>| marker.map_or(0, |it| it.moves_to(end));
    let (first, last) = (path[0], path[path.len() - 1]);
    if off(last, start) + off(first, exit) < off(first, start) + off(last, exit) {
        path.reverse();
    }

    let mut kept = puzzle.board.map(|letter| letter == OUTSIDE);
    let tiles = puzzle.tiles.clone();
    let board = puzzle.board_mut();
    for pos in board.size().positions().filter(|&pos| !kept[pos]) {
        let bare = tiles.without_marker(tiles.without_marker(board[pos], START), EXIT);
        board[pos] = if !drawn[pos] {
            WALL
        } else if is_paint {
            OPEN
        } else {
            bare
        };
    }
    path.iter().for_each(|&pos| kept[pos] = true);
    for (end, marker) in [(path[0], START), (path[path.len() - 1], EXIT)] {
        let leads_in = |&dir: &Dir| {
            let gap = end.step(dir.opposite());
            board.get(gap) == Some(WALL) && tiles.way_in(board, gap) == Some(dir)
        };
        let way_in = Dir::SIDES.into_iter().find(leads_in).filter(|_| recipe.value(&GAPS) == "yes");
        let pos = way_in.map_or(end, |dir| end.step(dir.opposite()));
        (board[pos], kept[pos]) = (marker, true);
    }
    Ok((puzzle, kept))
}

/// The cells of the path, and whether they are paint rather than what the walls leave open.
fn drawn_cells(puzzle: &Puzzle) -> Option<(Grid<bool>, bool)> {
    let (board, tiles) = (&puzzle.board, &puzzle.tiles);
    let (open, painted) = (tiles.open_cells(board), puzzle.painted_cells());
    let is_marker: [bool; 256] = std::array::from_fn(|it| tiles.marker(it as u8).is_some());
    let paint = |is_wanted: &dyn Fn(Pos) -> bool| {
        Grid::from_fn(board.size(), |pos| {
            is_marker[usize::from(board[pos])] || painted[pos] && is_wanted(pos)
        })
    };
    let (terrain, walls) = (paint(&|pos| open[pos]), paint(&|pos| board[pos] != OUTSIDE));
    let readings = [(open, false), (terrain, true), (walls, true)];
    let readings = readings.into_iter().filter_map(|(cells, is_paint)| {
        // A lone cell is a room that was not carved, or a marker that was left where it stood.
        let count = |pos: Pos| neighbours(&cells, pos).count();
        let cells = Grid::from_fn(cells.size(), |pos| cells[pos] && count(pos) > 0);
        let all = || cells.size().positions().filter(|&pos| cells[pos]);
        let (ways, length) =
            (all().map(|it| neighbours(&cells, it).count()).sum::<usize>(), all().count());
        (length > 0).then(|| (ways as f32 / length as f32, length, (cells.clone(), is_paint)))
    });
    // Failing a thin line, the smallest area is the attempt at one, unless it is most of the board.
    let (lines, areas): (Vec<_>, Vec<_>) = readings.partition(|it| it.0 <= MOST_NEIGHBOURS);
    let areas = areas.into_iter().filter(|it| 5 * it.1 < 2 * board.size().area());
    lines.into_iter().next().or(areas.min_by_key(|it| it.1)).map(|it| it.2)
}

fn neighbours(cells: &Grid<bool>, pos: Pos) -> impl Iterator<Item = Pos> {
    pos.sides().into_iter().filter(|&it| cells.get(it) == Some(true))
}

/// From one end to the other.
fn followed(drawn: &Grid<bool>, puzzle: &Puzzle) -> Result<Vec<Pos>, String> {
    let all = || drawn.size().positions().filter(|&pos| drawn[pos]);
    let ways = |pos: Pos| neighbours(drawn, pos).count();
    let touch = |pos: Pos| {
        tr!(
            "the path touches itself or branches at {pos}; keep it one cell wide, with a gap between its bends",
            pos = puzzle.as_numbered(pos)
        )
    };
    if let Some(fork) = all().find(|&pos| ways(pos) > 2) {
        return Err(touch(fork));
    }
    let Some(first) = all().find(|&pos| ways(pos) == 1) else {
        return Err(touch(all().next().unwrap_or_default()));
    };
    let (mut path, mut left) = (Vec::new(), drawn.clone());
    let mut next = Some(first);
    while let Some(pos) = next {
        left[pos] = false;
        path.push(pos);
        next = neighbours(&left, pos).next();
    }
    let (ends, rest) = ([first, path[path.len() - 1]], all().filter(|&pos| left[pos]));
    let breaks = rest.flat_map(|pos| ends.map(|end| (end, pos)));
    match breaks.min_by_key(|&(end, other)| end.moves_to(other)) {
        Some((end, other)) => Err(tr!(
            "the path is broken between {end} and {other}; join its pieces side to side, or erase one",
            end = puzzle.as_numbered(end),
            other = puzzle.as_numbered(other)
        )),
        None => Ok(path),
    }
}
