//! What a text's rows look like, as far as its first lines show. Other lines are judged by that.

use super::prose::{is_underline, is_wordy};
use crate::formats::text::legend::Legend;
use crate::formats::text::lines::{Lines, is_padding, opening, words};
use crate::formats::text::numbers::{is_numbers, is_spaced_numbers};
use crate::formats::text::prefer;

const SAMPLE_LINES: usize = 24;

pub struct Sample<'t> {
    /// A line of the commonest length.
    pub typical_row: &'t str,
    /// The lines of that length, and all without words.
    rows: Vec<&'t str>,
}

#[derive(Clone, Copy)]
struct Line<'t> {
    text: &'t str,
    length: usize,
    is_wordy: bool,
}

impl<'t> Sample<'t> {
    pub fn of(lines: Lines<'t>, legends: &[Legend]) -> Self {
        let measured =
            |text| Line { text, length: length(text), is_wordy: is_wordy(text, legends) };
        let lines: Vec<Line<'t>> = lines.take(SAMPLE_LINES).map(measured).collect();
        let typical_row = typical_row(&lines);
        let rows = lines.iter().filter(|it| it.length == length(typical_row) || !it.is_wordy);
        Self { typical_row, rows: rows.map(|it| it.text).collect() }
    }

    /// The rows, but for this very line.
    pub fn others(&self, line: &str) -> impl Iterator<Item = &'t str> {
        self.rows.iter().copied().filter(move |other| other.as_ptr() != line.as_ptr())
    }

    /// In characters.
    pub fn is_as_long(&self, line: &str) -> bool {
        length(line) == length(self.typical_row)
    }

    /// In cells, which for spaced numbers are words.
    pub fn is_as_wide(&self, line: &str) -> bool {
        if is_spaced_numbers(line) {
            words(opening(line)).count() == words(opening(self.typical_row)).count()
        } else {
            self.is_as_long(line)
        }
    }
}

/// Most of a text is rows, so they have its commonest length: `#S.` in `Maze`, `2 3`, `#S.`, `..E`.
fn typical_row<'t>(lines: &[Line<'t>]) -> &'t str {
    let as_long = |line: &Line<'_>| lines.iter().filter(|it| it.length == line.length).count();
    // Where a third of the lines are like `#S.`, none like `2 3` is a row, however many there are.
    let is_signs = |it: &&Line<'_>| !it.is_wordy && !is_numbers(it.text) && !is_underline(it.text);
    let has_rows_of_signs = 3 * lines.iter().filter(is_signs).count() > lines.len();
    // Nor is a first line like `2 3` typical, if others of its length can stand for it.
    let is_spare =
        |line: &Line<'_>| line.text.as_ptr() == lines[0].text.as_ptr() && as_long(line) > 2;

    let mut best = lines.to_vec();
    prefer(&mut best, |line| {
        !(is_spaced_numbers(line.text) && (has_rows_of_signs || is_spare(line)))
    });
    prefer(&mut best, |line| as_long(line));
    // Of those as common, `#S.E` is likelier than `Maze`, then `====`, and then `1 12`.
    prefer(&mut best, |line| !line.is_wordy);
    prefer(&mut best, |line| !is_underline(line.text));
    prefer(&mut best, |line| !is_numbers(line.text));
    best.last().map_or("", |line| line.text)
}

fn length(line: &str) -> usize {
    opening(line).trim_matches(is_padding).chars().count()
}
