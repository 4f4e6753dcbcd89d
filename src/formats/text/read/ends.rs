//! The start and the exit, where the rows do not show them.

use crate::formats::error::{Fault, Parsed};
use crate::formats::text::case::{Value, find};
use crate::formats::text::propose::Proposal;
use crate::formats::{MapTiles, gaps};
use crate::grid::{Letter, Pos};
use crate::puzzle::{Placing, Puzzle, Split, Tileset, Word};
use crate::words::tr;

/// The markers that [`Word::ENDS`] stand for, where the kind has them.
pub fn markers(tiles: &Tileset) -> [Option<Letter>; 2] {
    let exit = tiles.by_id("exit").filter(|tile| tile.is_marker());
    [tiles.uniques().next(), exit].map(|tile| tile.map(|tile| tile.letter))
}

pub fn place_from_values<'t>(
    puzzle: &mut Puzzle,
    values: &[Value<'t>],
    proposal: &Proposal,
) -> Parsed<'t, ()> {
    let (is_said, size) = (proposal.is_said(), puzzle.size());
    for (index, [row, column]) in Word::ENDS.iter().enumerate() {
        let Some((row, column)) = find(values, row).zip(find(values, column)) else { continue };
        let tiles = puzzle.tiles.clone();
        let Some(marker) = markers(&tiles)[index] else {
            if is_said {
                continue;
            }
            return Err(Fault::at(row, tr!("this kind of puzzle has no start or goal")));
        };
        let number = |text: &str| {
            text.parse::<i32>().map_or(-1, |it| it.saturating_sub(proposal.counts_from.into()))
        };
        let (pos, place) = (Pos::new(number(row), number(column)), format!("{row},{column}"));
        let shown: Vec<Pos> = tiles.find_marker(&puzzle.board, marker).collect();
        let is_wall = |cell: Letter| {
            cell == tiles.solid || tiles.tile(cell).is_some_and(|it| it.cost.is_none())
        };
        let fault = match puzzle.board.get(pos) {
            None => tr!("{place} is off the {size} board", place, size),
            Some(cell) if is_wall(cell) => {
                tr!("{place} is a wall, so no marker can stand there", place)
            }
            Some(_) if !shown.is_empty() && !shown.contains(&pos) => {
                tr!("this says {place}, but the rows show that marker elsewhere", place)
            }
            Some(cell) => {
                puzzle.board_mut()[pos] = tiles.with_marker(cell, marker);
                continue;
            }
        };
        return Err(Fault::at(std::cmp::min_by_key(row, column, |text| text.as_ptr()), fault));
    }
    Ok(())
}

/// Adds the markers that the text leaves to be understood, and says so if there are any.
pub fn place(puzzle: &mut Puzzle, placing: Placing, split: Split) -> Option<String> {
    let kind = puzzle.kind;
    match placing {
        Placing::Nowhere => None,
        Placing::AsJudge => {
            kind.judge.place_markers?(puzzle.board_mut());
            let mut markers = kind.tiles.markers().filter_map(|it| puzzle.board.find(it.letter));
            markers
                .next()
                .map(|_| tr!("Placed the markers as {source} does.", source = kind.judge.source))
        }
        Placing::InGaps => {
            let map = MapTiles::of(kind)?;
            let is_drawing = matches!(split, Split::Rooms { .. });
            let both = is_drawing.then(|| gaps::mark(puzzle.board_mut(), map)).flatten();
            both.or_else(|| gaps::mark_narrow(puzzle, map))
        }
    }
}
