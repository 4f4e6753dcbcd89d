//! Telling other text from a grid's rows, a line at a time. A row that is merely short or mistyped
//! must stay a row, so that it is reported and not dropped.
//!
//! Each of these asks more than the one before:
//!
//! | A line | if it | as |
//! |---|---|---|
//! | has a word | has two letters side by side | `#SE#` |
//! | is wordy | is also not all in one legend's symbols | `#Sq#` |
//! | is prose | is also largely signs that the rows lack | `Level 1` |

use std::collections::BTreeSet;

use crate::formats::Format;
use crate::formats::text::Text;
use crate::formats::text::legend::Legend;
use crate::formats::text::lines::{is_padding, opening, words};
use crate::formats::text::numbers::{is_number, is_numbers};

/// Shares of a line's signs.
const MOST: f32 = 0.5;
const MANY: f32 = 0.25;

/// How a line compares with the rows. The examples are beside rows such as `#S..#`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    /// `#...#`, `#..` or `#.?.#`.
    Row,
    /// `ok`, or `7` beside rows that have digits. It is skipped only if something else says so.
    Odd,
    /// `Level 1`, `=====` or `7`.
    NoRow,
}

pub fn look(line: &str, text: &Text<'_>) -> Look {
    let sample = &text.sample;
    if is_prose(line, text) {
        return Look::NoRow;
    }
    if sample.is_as_wide(line) {
        let rows_have_dashes = || sample.others(line).flat_map(signs).any(|c| "=-".contains(c));
        return if is_underline(line) && !rows_have_dashes() { Look::NoRow } else { Look::Row };
    }
    if is_numbers(line) {
        let rows_have_digits = sample.typical_row.contains(|c: char| c.is_ascii_digit());
        return if rows_have_digits { Look::Odd } else { Look::NoRow };
    }
    let usual: BTreeSet<char> = signs(sample.typical_row).collect();
    let (new, all) = (signs(line).filter(|c| !usual.contains(c)).count(), signs(line).count());
    if is_underline(line) && new == all {
        Look::NoRow
    } else if 2 * new > all {
        Look::Odd
    } else {
        Look::Row
    }
}

/// Whether the line is words, in letters that neither the rows nor their legend have.
pub fn is_prose(line: &str, text: &Text<'_>) -> bool {
    let (sample, legends) = (&text.sample, &text.legends);
    if !is_wordy(line, legends) || is_mistyped_row(line, text) {
        return false;
    }
    let usual: BTreeSet<char> = sample.others(line).flat_map(signs).collect();
    let new: Vec<char> = signs(line).filter(|c| !usual.contains(c)).collect();
    let new_share = new.len() as f32 / signs(line).count() as f32;

    if sample.is_as_wide(line) {
        // `MAZE` above `####`. But `RQQ` above `SSS` has one wrong symbol, typed twice.
        let different = Vec::from_iter(BTreeSet::from_iter(new));
        let rows_are_no_words = sample.others(line).any(|row| !is_wordy(row, legends));
        return meaningless(&different, text) >= 2 && new_share > MOST && rows_are_no_words;
    }
    match meaningless(&new, text) {
        0 => false,
        // `Case two`, among rows that are themselves letters.
        _ if is_wordy(sample.typical_row, legends) && line.trim().contains(' ') => true,
        // One such letter may be a slip in a short row.
        1 => new_share > MOST,
        // `test`, which shares its `E` and `S` with the rows.
        _ => new_share > MANY,
    }
}

/// How many of these are letters or digits without a meaning, in the legend that suits the rows best.
fn meaningless(new: &[char], text: &Text<'_>) -> usize {
    let suits_rows = |legend: &&Legend| {
        let is_usual = !legend.is_fallback && legend.format != Format::Drawing;
        is_usual && signs(text.sample.typical_row).all(|c| legend.mentions(c))
    };
    let count = |legend: &Legend| {
        new.iter().filter(|&&c| c.is_alphanumeric() && !legend.mentions(c)).count()
    };
    text.legends.iter().filter(suits_rows).map(count).min().unwrap_or(new.len())
}

/// `#VALUE!,1,1`: spaced cells, most of which the rows also hold.
fn is_mistyped_row(line: &str, text: &Text<'_>) -> bool {
    let sample = &text.sample;
    let usual: BTreeSet<&str> = sample.others(line).flat_map(|row| words(opening(row))).collect();
    // In a layer from Tiled, any number is a cell.
    let is_cell = |word: &&str| usual.contains(word) || (usual.contains("-1") && is_number(word));
    let (shared, all) =
        (words(opening(line)).filter(is_cell).count(), words(opening(line)).count());
    let is_long_enough = all > 3 || all == words(sample.typical_row).take(4).count();
    is_long_enough && 2 * shared > all.max(2)
}

pub fn may_be_title(line: &str) -> bool {
    has_word(line) || is_underline(line)
}

pub fn has_word(line: &str) -> bool {
    opening(line).split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= 2)
}

/// It has a word, which is not just a run of some legend's symbols, as `SE` is.
pub(super) fn is_wordy(line: &str, legends: &[Legend]) -> bool {
    has_word(line) && !legends.iter().any(|legend| signs(line).all(|c| legend.mentions(c)))
}

pub(super) fn is_underline(line: &str) -> bool {
    signs(line).all(|c| c == '=' || c == '-') && !line.trim().contains(' ')
}

/// The characters that are no padding, in capitals.
fn signs(line: &str) -> impl Iterator<Item = char> {
    opening(line).chars().filter(|&c| !is_padding(c)).map(|c| c.to_ascii_uppercase())
}
