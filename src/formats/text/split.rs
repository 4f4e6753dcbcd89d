//! How a line is cut into cells.

use super::lines::{self, is_invisible, is_number, is_padding, is_space, written_as_decimal};
use super::symbols::WALLS;
use super::tokens;
use crate::formats::Hints;

const SAMPLE_ROWS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// `RSP`: a character a cell, with padding around the line.
    Letters,
    /// `1 0 1`
    Words,
    /// `1,,1`: CSV with this delimiter.
    Fields(u8),
    /// `# #`: a character a cell, spaces too.
    Exact,
    /// `"X", "O"`: the inside of a list in a program.
    Items,
    /// `+---+`: posts that are `pitch` characters apart, after `indent` spaces.
    Rooms { indent: usize, pitch: usize },
}

impl Split {
    /// Judges by the first rows. `text` holds them all.
    pub fn of<'t>(rows: impl Iterator<Item = &'t str>, text: &str, hints: &Hints) -> Self {
        let sample: Vec<&str> = rows.take(SAMPLE_ROWS).map(lines::opening).collect();
        let most = |test: &dyn Fn(&str) -> bool| {
            2 * sample.iter().filter(|row| test(row)).count() >= sample.len()
        };
        let inside = |test: &dyn Fn(char) -> bool| {
            sample.iter().any(|row| row.trim_matches(is_padding).contains(test))
        };
        let is_mapped = |c: char| {
            hints.symbols.iter().any(|(symbol, _)| lines::narrowed(symbol).chars().eq([c]))
        };
        let has_spaces = inside(&|c| is_space(c) && c != '\t');
        let delimits = |&c: &char| {
            inside(&|found| found == c)
                && most(&|row| row.contains(c))
                && !is_mapped(c)
                && !(c == '\t' && has_spaces)
        };
        if let Some(delimiter) = [',', ';', '\t'].into_iter().find(delimits) {
            return Self::Fields(delimiter as u8);
        }
        if lacks_floor(&sample, text) || [' ', ',', ';', '"'].into_iter().any(is_mapped) {
            Self::Exact
        } else if most(&is_spaced) {
            Self::Words
        } else if has_spaces {
            Self::Exact
        } else {
            Self::Letters
        }
    }

    /// Each cell's part of the line. A field is as yet unquoted, which is the CSV reader's job.
    pub fn cells(self, line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Letters => Box::new(characters(line.trim_matches(is_padding))),
            Self::Words => Box::new(lines::words(line)),
            Self::Fields(delimiter) => Box::new(line.split(char::from(delimiter))),
            Self::Exact => Box::new(characters(line)),
            Self::Items => Box::new(tokens::items(line)),
            Self::Rooms { indent, pitch } => Box::new(posts_and_rooms(line, indent, pitch)),
        }
    }
}

/// Whether there are walls and no symbol for floor, so that the empty cells must be the floor.
pub fn lacks_floor(rows: &[&str], text: &str) -> bool {
    let has_wall = |row: &&str| lines::opening(row).contains(|c| WALLS.contains(c));
    rows.iter().take(SAMPLE_ROWS).any(has_wall) && !text.contains('.') && !text.contains('·')
}

fn characters(line: &str) -> impl Iterator<Item = &str> {
    line.matches(|c: char| !is_invisible(c))
}

/// A post or wall, then what lies between it and the next, and so on.
fn posts_and_rooms(line: &str, indent: usize, pitch: usize) -> impl Iterator<Item = &str> {
    let mut rest = line.trim_end_matches(is_space);
    let mut take = move |count: usize| {
        let end = rest.char_indices().nth(count).map_or(rest.len(), |(at, _)| at);
        let taken;
        (taken, rest) = rest.split_at(end);
        (!taken.is_empty()).then_some(taken)
    };
    take(indent);
    [1, pitch - 1].into_iter().cycle().map_while(take).map(|cell| {
        if cell.bytes().all(|byte| byte == b'-') { &cell[..1] } else { cell.trim_matches(is_space) }
    })
}

fn is_spaced(row: &str) -> bool {
    let is_cell = |word: &str| {
        word.chars().count() == 1 || is_number(word) || written_as_decimal(word).is_some()
    };
    let mut words = lines::words(row);
    words.clone().nth(1).is_some() && words.all(is_cell)
}
