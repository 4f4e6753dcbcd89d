//! How a line is cut into cells.

use super::lines::{self, is_invisible, is_number, is_padding, is_space, written_as_decimal};
use super::{array, drawing, legends};
use crate::formats::Hints;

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
        let sample: Vec<&str> = rows.take(16).map(lines::opening).collect();
        let most = |test: &dyn Fn(&str) -> bool| {
            2 * sample.iter().filter(|row| test(row)).count() >= sample.len()
        };
        let inside = |test: &dyn Fn(char) -> bool| {
            sample.iter().any(|row| row.trim_matches(is_padding).contains(test))
        };
        let is_mapped = |c: char| hints.symbols.iter().any(|(symbol, _)| symbol.chars().eq([c]));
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
        // With walls and no other floor, the spaces must be the floor.
        let needs_spaces =
            inside(&|c| legends::WALLS.contains(c)) && !text.contains('.') && !text.contains('·');
        if needs_spaces || [' ', ',', ';', '"'].into_iter().any(is_mapped) {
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
            Self::Items => Box::new(array::items(line)),
            Self::Rooms { indent, pitch } => Box::new(drawing::cells(line, indent, pitch)),
        }
    }
}

fn characters(line: &str) -> impl Iterator<Item = &str> {
    line.matches(|c: char| !is_invisible(c))
}

fn is_spaced(row: &str) -> bool {
    let is_cell = |word: &str| {
        word.chars().count() == 1 || is_number(word) || written_as_decimal(word).is_some()
    };
    let mut words = lines::words(row);
    words.clone().nth(1).is_some() && words.all(is_cell)
}
