//! Cutting a line into cells, and telling from some rows how they are to be cut.

use super::lines::{self, is_invisible, is_number, is_padding, is_space, written_as_decimal};
use super::symbols::WALLS;
use super::tokens::{Tokens, unquoted};
use crate::formats::Hints;
use crate::puzzle::Split;

const SAMPLE_ROWS: usize = 16;

/// What the user said, or else what the first rows show. `columns` is what a header says.
pub fn measure(rows: &[&str], columns: Option<usize>, hints: &Hints) -> Split {
    let sample: Vec<&str> = rows.iter().take(SAMPLE_ROWS).map(|row| lines::opening(row)).collect();
    let most = |test: &dyn Fn(&str) -> bool| {
        2 * sample.iter().filter(|row| test(row)).count() >= sample.len()
    };
    let inside = |test: &dyn Fn(char) -> bool| {
        sample.iter().any(|row| row.trim_matches(is_padding).contains(test))
    };
    let is_mapped = |symbol: &str| hints.maps(symbol);
    let has_spaces = inside(&|c| is_space(c) && c != '\t');
    let delimits = |delimiter: &&str| {
        inside(&|c| delimiter.starts_with(c))
            && most(&|row| row.contains(delimiter))
            && !is_mapped(delimiter)
            && !(*delimiter == "\t" && has_spaces)
    };
    let is_cell = |word: &str| {
        word.chars().count() == 1
            || is_number(word)
            || written_as_decimal(word).is_some()
            || is_mapped(word)
    };
    let is_spaced =
        |row: &str| lines::words(row).nth(1).is_some() && lines::words(row).all(is_cell);
    let takes_words = hints.kind.is_some_and(|kind| kind.tiles.takes_symbols);

    // Spaces between signs are floor where nothing else is, unless something shows otherwise.
    let is_floor_said = hints.symbols.iter().any(|(_, tile)| tile.eq_ignore_ascii_case("floor"));
    let has_width =
        |row: &&str| columns.is_some_and(|it| lines::words(row).take(it + 1).count() == it);
    let is_surely_spaced = || {
        sample.iter().all(|row| is_spaced(row))
            && (rows.first().is_some_and(has_width)
                || (columns.is_none() && (takes_words || is_floor_said)))
    };

    if let Some(split) = hints.split {
        split
    } else if let Some(delimiter) = [",", ";", "\t"].into_iter().find(delimits) {
        Split::Fields(char::from(delimiter.as_bytes()[0]))
    } else if lacks_floor(rows) && !is_surely_spaced()
        || [" ", ",", ";", "\""].into_iter().any(is_mapped)
    {
        Split::Exact
    } else if most(&is_spaced) && !sample.iter().any(|row| has_wall(row))
        || takes_words && are_words(&sample)
    {
        Split::Words
    } else if has_spaces {
        Split::Exact
    } else {
        Split::Letters
    }
}

/// Each cell's part of the line, with any quotes.
pub fn cells(split: Split, line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    match split {
        Split::Letters => Box::new(characters(line.trim_matches(is_padding))),
        Split::Words => Box::new(lines::words(line)),
        Split::Fields(delimiter) => {
            Box::new(line.split(delimiter).map(|it| it.trim_matches(is_space)))
        }
        Split::Exact => Box::new(characters(line)),
        Split::Items => Box::new(Tokens { rest: line }),
        Split::Rooms { pitch, .. } => Box::new(posts_and_rooms(line, pitch.into())),
    }
}

/// A cell without its quotes, and a stretch of thin wall as one dash.
pub fn bare(split: Split, cell: &str) -> &str {
    match split {
        Split::Items => unquoted(cell),
        Split::Fields(_) if cell.starts_with('"') => unquoted(cell),
        Split::Rooms { .. } if cell.bytes().all(|byte| byte == b'-') => &cell[..cell.len().min(1)],
        _ => cell,
    }
}

/// Whether there are walls and no symbol for floor, so that the empty cells must be the floor.
pub fn lacks_floor(rows: &[&str]) -> bool {
    let has_wall = |row: &&str| lines::opening(row).contains(|c| WALLS.contains(c));
    let has_floor = |row: &&str| row.contains('.') || row.contains('·');
    rows.iter().take(SAMPLE_ROWS).any(has_wall) && !rows.iter().any(has_floor)
}

/// Three signs alike in a row, which no row of spaced cells has.
fn has_wall(row: &str) -> bool {
    let signs: Vec<char> = row.chars().collect();
    let is_wall = |run: &[char]| run.len() >= 3 && !is_padding(run[0]) && !run[0].is_numeric();
    signs.chunk_by(char::eq).any(is_wall)
}

/// Names, as many in each row.
fn are_words(rows: &[&str]) -> bool {
    let count = |row: &&str| lines::words(row).count();
    let is_name = |word: &str| word.contains(char::is_alphanumeric) || word.chars().count() == 1;
    rows.iter().all(|row| count(row) > 1 && lines::words(row).all(is_name))
        && rows.iter().all(|row| count(row) == count(&rows[0]) || row.len() > 400)
}

fn characters(line: &str) -> impl Iterator<Item = &str> {
    line.matches(|c: char| !is_invisible(c))
}

/// A post or wall, then what lies between it and the next, and so on.
fn posts_and_rooms(line: &str, pitch: usize) -> impl Iterator<Item = &str> {
    let mut rest = line.trim_end_matches(is_space);
    [1, pitch.max(2) - 1].into_iter().cycle().map_while(move |count| {
        let end = rest.char_indices().nth(count).map_or(rest.len(), |(at, _)| at);
        let taken;
        (taken, rest) = rest.split_at(end);
        (!taken.is_empty()).then_some(taken)
    })
}
