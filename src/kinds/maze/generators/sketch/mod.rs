//! Reading a guide: which cells it fixes, and what they hold. Every other cell starts as a wall.

mod around;
mod bridges;
mod lettering;
mod route;

use std::sync::Arc;

use super::parts::JoinedCells;
use crate::grid::{Board, Grid, Letter, Pos, Rect, Size};
use crate::kinds::maze::tiles::{OPEN, OUTSIDE, SHADED, WALL};
use crate::progress::Progress;
use crate::puzzle::{Guide, Mask, Puzzle, Recipe, Sketch, Work, whole_rooms_in};
use crate::words::{sentences, tr};

/// With less, there is no space for a maze within its outer wall.
const SMALLEST: Size = Size::new(5, 5);

pub(super) fn read(recipe: &Recipe, guide: &Guide) -> Result<Sketch, String> {
    let size = if let Guide::Inside(_) = guide { recipe.size } else { guide.usual_size() };
    if !SMALLEST.fits_in(size) {
        return Err(tr!("{size} is too small; make it at least {least}", size, least = SMALLEST));
    }
    let sketch = match guide {
        Guide::Inside(mask) => inside(recipe, mask)?,
        Guide::Route(drawn) => keeping(route::read(recipe, drawn.as_kind(recipe.kind))?),
        Guide::Around(drawn) => keeping(around::read(recipe, drawn.as_kind(recipe.kind))),
    };
    if whole_rooms_in(size).positions().all(|room| sketch.puzzle.board[cell_of(room)] == OUTSIDE) {
        return Err(tr!("all of the board is outside; erase a part of it for the maze"));
    }
    Ok(sketch)
}

fn keeping((mut puzzle, kept): (Puzzle, Grid<bool>)) -> Sketch {
    let cells = puzzle.board_mut().cells_mut().iter_mut().zip(kept.cells());
    cells.filter(|(_, is_kept)| !**is_kept).for_each(|(cell, _)| *cell = WALL);
    puzzle.add_used_extras();
    Sketch { puzzle, kept: Arc::new(kept), floor: None, ends: None }
}

fn inside(recipe: &Recipe, mask: &Mask) -> Result<Sketch, String> {
    let covering = |rooms: &Grid<bool>, ground: Letter, letter: Letter| {
        let mut board = Board::filled(recipe.size, ground);
        for cell in rooms.size().positions().filter(|&room| rooms[room]).map(cell_of) {
            Rect::spanning(cell, cell).grown(1).positions().for_each(|pos| board[pos] = letter);
        }
        board
    };
    let pieces = mask.rooms(recipe.size)?;
    // Unshaded, L and I with a bridge between them would be a U.
    let floor = mask.is_lettering().then(|| Arc::new(covering(&pieces, OPEN, SHADED)));
    let (rooms, ends) = match mask.is_lettering() {
        true => lettering::joined(&pieces, mask.lines(pieces.size())),
        false => (bridges::joined(pieces), None),
    };
    let mut puzzle = Puzzle::new(recipe.kind, covering(&rooms, OUTSIDE, WALL));
    puzzle.details.title = mask.name.as_str().into();
    let kept = puzzle.board.map(|letter| letter == OUTSIDE);
    Ok(Sketch { floor, ends, ..keeping((puzzle, kept)) })
}

fn cell_of(room: Pos) -> Pos {
    room + room + Pos::new(1, 1)
}

/// Owns up to any wall of the drawing that had to give way, and any part that is still cut off.
pub(super) fn review(recipe: &Recipe, made: &Puzzle, _: &Progress) -> Work<Option<String>> {
    let Some(Sketch { puzzle, kept, .. }) = &recipe.sketch else { return Ok(None) };
    let is_opened = |&pos: &Pos| {
        let is_gap = made.tiles.marker(made.board[pos]).is_some();
        kept[pos] && puzzle.board[pos] == WALL && made.board[pos] != WALL && !is_gap
    };
    let opened: Vec<Pos> = made.size().positions().filter(is_opened).collect();
    let opened = opened.first().map(|&first| {
        tr!(
            "Your wall at {first} shut off a part of the maze, so it has been opened."
                | "{n} of your walls shut off parts of the maze, so they have been opened; the first is at {first}."
                    % opened.len(),
            first = made.as_numbered(first)
        )
    });
    let cut_off = first_cut_off(made).map(|first| {
        tr!(
            "The part at {first} could not be joined to the maze; erase some of what is round it.",
            first = made.as_numbered(first)
        )
    });
    let faults = Vec::from_iter(opened.into_iter().chain(cut_off));
    Ok((!faults.is_empty()).then(|| sentences(faults)))
}

/// The first open cell that is not in the largest part.
fn first_cut_off(made: &Puzzle) -> Option<Pos> {
    let mut parts = JoinedCells::new(made.tiles.open_cells(&made.board));
    let main = parts.largest();
    made.size().positions().find(|&pos| parts.name(pos).is_some_and(|name| Some(name) != main))
}
