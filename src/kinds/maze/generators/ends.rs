//! Where the start and the exit go, when that is not where the judge has them.

use super::narration::CARVED;
use super::recorded_board::RecordedBoard;
use super::settings::{DIFFICULTY, ENDS, GAPS};
use super::tree::Tree;
use crate::grid::{Board, Dir, Grid, Pos};
use crate::kinds::maze::tiles::{EXIT, OPEN, OUTSIDE, START, WALL};
use crate::puzzle::{Recipe, Work};
use crate::recording::Recorder;
use crate::words::tr;

/// Whether the settings ask for other places than the usual, or than those that were drawn.
pub(super) fn are_moved(recipe: &Recipe) -> bool {
    recipe.value(&GAPS) == "yes" || recipe.value(&ENDS) == "longest"
}

pub(super) fn place(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
    let recipe = maze.recipe;
    let gaps = if recipe.value(&GAPS) == "yes" { gaps(maze) } else { None };
    let places = gaps.unwrap_or_else(|| {
        let mut rooms = Grid::filled(maze.board().size(), false);
        let cells = maze.lattice.rooms.positions().flat_map(|room| maze.lattice.cells(room));
        cells.for_each(|pos| rooms[pos] = maze.board()[pos] == OPEN);
        rooms
    });
    let all = || places.size().positions().filter(|&pos| places[pos]);
    let from_corner = |pos: &Pos| pos.row + pos.col;
    let (Some(first), Some(last)) = (all().min_by_key(from_corner), all().max_by_key(from_corner))
    else {
        return Ok(());
    };
    // Walls are moved to reach a difficulty, and that could leave a route of a few steps.
    let seeks_longest = match recipe.value(&ENDS) {
        "auto" => recipe.value(&DIFFICULTY) == DIFFICULTY.default,
        ends => ends == "longest",
    };
    let mut ends = [first, last];
    let wanted = recipe.sketch.as_ref().and_then(|sketch| sketch.ends);
    if let Some([start, exit]) = wanted.filter(|_| recipe.value(&ENDS) == ENDS.default) {
        let start = all().min_by_key(|pos| pos.moves_to(start)).unwrap_or(first);
        let others = all().filter(|&pos| pos != start);
        ends = [start, others.min_by_key(|pos| pos.moves_to(exit)).unwrap_or(last)];
    } else if seeks_longest {
        // The place farthest from any other is one end of the longest route.
        let one = farthest(maze, &places, first)?;
        ends = [one, farthest(maze, &places, one)?];
        ends.sort_by_key(from_corner);
    }
    maze.phase();
    for (pos, marker) in ends.into_iter().zip([START, EXIT]) {
        maze.alter(pos, CARVED, || match marker {
            START => tr!("The start goes at {pos}.", pos),
            _ => tr!("The exit goes at {pos}.", pos),
        })?;
        maze.put_marker(pos, marker);
    }
    Ok(())
}

/// Of the `places`, which may be walls beside the maze.
fn farthest(maze: &RecordedBoard<'_, impl Recorder>, places: &Grid<bool>, from: Pos) -> Work<Pos> {
    let tree = Tree::new(maze, from)?;
    let at_or_beside = |pos: Pos| {
        let mut near = pos.sides().into_iter().filter(|&it| !maze.is_open(it)).chain([pos]);
        near.find(|&it| it != from && places.get(it) == Some(true))
    };
    Ok(tree.cells().rev().find_map(at_or_beside).unwrap_or(from))
}

/// The cells of the outer wall that could be opened, if there are two. They are those in plain
/// view from the board's edge, since nobody would look for a way in under the arm of an E.
fn gaps(maze: &RecordedBoard<'_, impl Recorder>) -> Option<Grid<bool>> {
    let (board, size) = (maze.board(), maze.board().size());
    let (mut gaps, mut count) = (Grid::filled(size, false), 0);
    for (edge, dir) in size.border().flat_map(|pos| Dir::SIDES.map(|dir| (pos, dir))) {
        if size.contains(edge.step(dir.opposite())) {
            continue;
        }
        let mut inwards = std::iter::successors(Some(edge), |pos| Some(pos.step(dir)));
        let gap = inwards.find(|&pos| board.get(pos) != Some(OUTSIDE)).unwrap_or(edge);
        if board.get(gap) == Some(WALL) && maze.tiles.way_in(board, gap) == Some(dir) {
            gaps[gap] = maze.is_open(gap.step(dir)) && !is_in_slot(board, gap, dir);
            count += usize::from(gaps[gap]);
        }
    }
    (count > 1).then_some(gaps)
}

/// Whether the maze stands close on both sides of a gap's arrow, which would be lost there.
fn is_in_slot(board: &Board, gap: Pos, inwards: Dir) -> bool {
    const CLOSE: usize = 3;
    let is_hemmed = |side: Dir| {
        let cells =
            std::iter::successors(Some(gap.step(inwards.opposite())), |it| Some(it.step(side)));
        cells.skip(1).take(CLOSE).any(|pos| board.get(pos).is_some_and(|it| it != OUTSIDE))
    };
    Dir::SIDES.into_iter().filter(|&it| it != inwards && it != inwards.opposite()).all(is_hemmed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_has_the_maze_close_on_both_sides() {
        let picture = Board::from_picture("#.#.....#../###########");
        let board = picture.map(|it| if it == WALL { WALL } else { OUTSIDE });
        let slots = [1, 3, 9].map(|col| is_in_slot(&board, Pos::new(1, col), Dir::Down));
        assert_eq!(slots, [true, false, false]);
    }
}
