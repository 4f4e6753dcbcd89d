//! The start and the goal, where a text gives their coordinates.

use crate::formats::error::{Fault, Parsed};
use crate::formats::markers;
use crate::formats::text::Text;
use crate::formats::text::outline::{Case, Proposal};
use crate::grid::{Letter, Pos};
use crate::puzzle::{Puzzle, Word};
use crate::words::tr;

pub fn place<'t>(
    puzzle: &mut Puzzle,
    case: &Case<'t>,
    proposal: &Proposal,
    text: &Text<'_>,
) -> Parsed<'t, ()> {
    for (index, words) in Word::ENDS.iter().enumerate() {
        let Some(pos) = case.position(words, proposal.counts_from) else { continue };
        let [row, column] = words.each_ref().map(|word| case.value(word).unwrap_or_default());
        match markers::ends(&puzzle.tiles)[index] {
            Some(marker) => {
                let first = std::cmp::min_by_key(row, column, |number| number.as_ptr());
                let placed = place_one(puzzle, marker, pos, &format!("{row},{column}"));
                placed.map_err(|message| Fault::at(first, message))?;
            }
            // The user's own layout keeps them, as it does any other values.
            None if text.hints.outline.is_some() => {}
            None => return Err(Fault::at(row, tr!("this kind of puzzle has no start or goal"))),
        }
    }
    Ok(())
}

/// `place` is `pos` as the text gives it.
fn place_one(puzzle: &mut Puzzle, marker: Letter, pos: Pos, place: &str) -> Result<(), String> {
    let tiles = &puzzle.tiles;
    let Some(cell) = puzzle.board.get(pos) else {
        return Err(tr!("{place} is off the {size} board", place, size = puzzle.size()));
    };
    if cell == tiles.solid || tiles.tile(cell).is_some_and(|tile| tile.cost.is_none()) {
        return Err(tr!("{place} is a wall, so no marker can stand there", place));
    }
    let shown: Vec<Pos> = tiles.find_marker(&puzzle.board, marker).collect();
    if !shown.is_empty() && !shown.contains(&pos) {
        return Err(tr!("this says {place}, but the rows show that marker elsewhere", place));
    }
    let marked = tiles.with_marker(cell, marker);
    puzzle.board_mut()[pos] = marked;
    Ok(())
}
