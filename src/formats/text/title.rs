//! Telling a title from a first row. A row that is merely short or mistyped must stay a row, so
//! that it is reported rather than dropped.

use std::collections::BTreeSet;

use super::legend::Legend;
use super::lines::{self, Lines, is_number, is_padding, whole_number};
use crate::words::{quoted, tr};

const MOST_LINES: usize = 4;

/// Moves past the title, with a notice for each of its lines.
pub fn skip(lines: &mut Lines<'_>, legends: &[Legend]) -> Vec<String> {
    let sample: Vec<&str> = lines.clone().take(MOST_LINES + 16).map(lines::opening).collect();
    let (candidates, rows) = sample.split_at(sample.len().saturating_sub(1).min(MOST_LINES));
    let below: BTreeSet<char> = rows.iter().flat_map(|row| symbols(row)).collect();
    let is_title = |&(index, line): &(usize, &&str)| {
        let is_underline = index > 0 && symbols(line).all(|c| c == '=' || c == '-');
        let is_words = has_word(line) && !is_mistyped_row(line, rows);
        is_underline
            || (is_words && is_header(sample[index + 1], line, rows[0]))
            || (is_words && is_prose(line, rows[0], &below, legends))
    };
    let title = candidates.iter().enumerate().take_while(is_title).zip(lines);
    title
        .map(|(_, line)| {
            tr!("Skipped the title {title}.", title = quoted(line.trim_matches(is_padding)))
        })
        .collect()
}

fn symbols(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| !is_padding(c)).map(|c| c.to_ascii_uppercase())
}

fn has_word(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= 2)
}

/// As many cells as a row has, most of which the rows also hold.
fn is_mistyped_row(line: &str, rows: &[&str]) -> bool {
    let below: BTreeSet<&str> = rows.iter().flat_map(|row| lines::words(row)).collect();
    let count = lines::words(line).count();
    // In a layer from Tiled, any number is a cell.
    let is_cell = |word: &&str| below.contains(word) || (below.contains("-1") && is_number(word));
    let shared = lines::words(line).filter(is_cell).count();
    2 * shared > count.max(2) && (count > 3 || count == lines::words(rows[0]).count())
}

/// Numbers, between a line and rows that have none.
fn is_header(next: &str, line: &str, row: &str) -> bool {
    let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
    lines::words(next).all(|word| whole_number(word).is_some())
        && next.contains(|c: char| matches!(c, '1'..='9'))
        && !has_digit(row)
        && (next.trim().contains(' ') || symbols(next).count() != symbols(line).count())
}

fn is_prose(line: &str, row: &str, below: &BTreeSet<char>, legends: &[Legend]) -> bool {
    let new_letters = || symbols(line).filter(|c| c.is_alphabetic() && !below.contains(c));
    let meaningless = |legend: &Legend| new_letters().filter(|&c| !legend.mentions(c)).count();
    let meaningless = legends.iter().map(meaningless).min().unwrap_or(0);
    let shared = symbols(line).filter(|c| below.contains(c)).count();
    let is_as_long = line.trim().chars().count() == row.trim().chars().count();
    let all = symbols(line).count();
    if is_as_long {
        meaningless >= 1 && 2 * shared < all && !may_be_cells(line, below, legends)
    } else {
        (meaningless >= 1 && 2 * shared < all) || (meaningless >= 2 && 4 * shared < 3 * all)
    }
}

/// One word, not spelt as `Maze` is, that a legend for the rows below reads but for one letter.
fn may_be_cells(line: &str, below: &BTreeSet<char>, legends: &[Legend]) -> bool {
    let is_name = matches!(line.trim().as_bytes(), [b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', _, ..]);
    let mut suited = legends.iter().filter(|legend| below.iter().all(|&c| legend.mentions(c)));
    let nearly_reads = |legend: &Legend| {
        let (known, unknown): (BTreeSet<char>, BTreeSet<char>) =
            symbols(line).partition(|&c| legend.mentions(c));
        !known.is_empty() && unknown.len() <= 1
    };
    !is_name && lines::words(line).count() == 1 && suited.any(nearly_reads)
}
