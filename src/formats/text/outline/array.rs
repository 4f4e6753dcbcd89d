//! An array literal from a program: a list of lists, or a list of strings, in any brackets.

use super::prose::may_be_title;
use super::{Case, Proposal, RowsFrom, Value, titles};
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::cells::split::{CLOSERS, OPENERS, QUOTES, Tokens, unquoted};
use crate::formats::text::lines::{Lines, is_space, span};
use crate::formats::text::numbers::whole_number;
use crate::formats::text::prefer;
use crate::formats::{Format, Hints};
use crate::grid::MAX_SIDE;
use crate::puzzle::{Outline, Split, Word};
use crate::words::{quoted, tr};

const GRID_NAMES: &[&str] = &["maze", "grid", "board", "map", "rows", "cells"];
const START_NAMES: &[&str] = &["start", "begin", "entrance", "entry", "source", "src"];
const GOAL_NAMES: &[&str] = &["end", "goal", "exit", "finish", "target", "destination", "dest"];
/// How far from the array the start and the goal are looked for, in bytes.
const NEAR: usize = 4096;

#[derive(Clone, Debug)]
pub struct Array<'t> {
    pub rows: Vec<&'t str>,
    split: Split,
    /// The coordinates that the text around it gives, in the text's order.
    pub ends: Vec<(Word, &'t str)>,
    /// Whatever follows it but closing brackets.
    pub after: &'t str,
}

impl<'t> Array<'t> {
    /// `None` if the text holds no such literal, or the user has said that its cells are parted otherwise.
    pub fn find(text: &'t str, hints: &Hints) -> Parsed<'t, Option<Self>> {
        if !matches!(hints.split, None | Some(Split::Items | Split::Exact)) {
            return Ok(None);
        } else if let Some(rows) = printed_rows(text) {
            return Ok(Some(Self { rows, split: Split::Items, ends: Vec::new(), after: "" }));
        }
        let Some(bracket) = opening_bracket(text) else { return Ok(None) };
        let mut tokens = Tokens { rest: &text[bracket + 1..] };
        let (rows, split) = rows(&mut tokens, text)?;
        if split == Split::Items && is_one_row_of_lists(&rows, &text[..bracket], tokens.rest) {
            let message = tr!("this is not a grid: each of its cells is a list");
            return Err(Fault::at(&text[bracket..], message));
        }

        let before = &text[text.ceil_char_boundary(bracket.saturating_sub(NEAR))..bracket];
        let after = &tokens.rest[..tokens.rest.floor_char_boundary(NEAR)];
        let mut ends = Vec::new();
        for (names, words) in [START_NAMES, GOAL_NAMES].into_iter().zip(Word::ENDS) {
            if let Some(numbers) = position(before, names).or(position(after, names)) {
                ends.extend(words.into_iter().zip(numbers));
            }
        }
        ends.sort_by_key(|(_, number)| number.as_ptr());
        let after = after.trim_matches(|c: char| is_space(c) || ")};,`".contains(c));
        Ok(Some(Self { rows, split, ends, after }))
    }

    /// With the ends as the text names them, then with rows for columns, and last without them.
    pub(super) fn proposals(&self) -> Vec<Proposal> {
        let mut all = Vec::new();
        if !self.ends.is_empty() {
            for (counts_from, is_turned) in [(0, false), (0, true), (1, false), (1, true)] {
                let line = |pair: &[(Word, &str)]| {
                    let (first, second) = (pair[0].0.clone(), pair[1].0.clone());
                    if is_turned { vec![second, first] } else { vec![first, second] }
                };
                let lines = self.ends.chunks(2).map(line).chain([vec![Word::Grid]]).collect();
                all.push(Proposal {
                    counts_from,
                    ..Proposal::new(Outline { lines }, Format::Array)
                });
            }
        }
        all.push(Proposal::new(Outline::bare(), Format::Array));
        all
    }

    /// Its one case. The outline's words stand for the coordinates, in the text's order.
    pub(super) fn case(
        &self,
        outline: &'t Outline,
        labels: &mut Vec<Value<'t>>,
    ) -> Parsed<'t, Case<'t>> {
        let mut words = outline.words().filter(|word| !word.fills_lines());
        let values: Vec<Value<'t>> =
            self.ends.iter().zip(&mut words).map(|(&(_, number), word)| (word, number)).collect();
        labels.extend(&values);
        labels.extend(self.rows.iter().map(|&row| (&Word::Grid, row)));
        if let Some(word) = words.next() {
            let message = tr!("the text around this array gives no \"{word}\"", word = word.name());
            return Err(Fault::anywhere(message));
        }
        let (rows, source) = (self.rows.clone(), RowsFrom::Array(self.split));
        Ok(Case { values, rows, source, is_last: true, ..Case::default() })
    }
}

/// The inside of each line, if every one below any title is a list, as a loop prints them: `[1, 0, 1]`.
fn printed_rows(text: &str) -> Option<Vec<&str>> {
    let inside = |line| {
        let list = str::trim_matches(line, |c| is_space(c) || c == ',');
        let items = list.strip_prefix(['[', '{'])?.strip_suffix([']', '}'])?;
        (items.contains([',', ' ']) && !items.contains(OPENERS)).then_some(items)
    };
    let is_title = |line: &&str| may_be_title(line) && !line.contains(['[', '{']);
    let title = Lines::new(text).take(titles::MOST_LINES).take_while(is_title).count();
    let lines = Lines::new(text).skip(title).take(MAX_SIDE as usize + 1);
    let rows: Vec<&str> = lines.map(inside).collect::<Option<_>>()?;
    (rows.len() > 1).then_some(rows)
}

/// Where the list of rows begins, if near the start of the text.
fn opening_bracket(text: &str) -> Option<usize> {
    let text = &text[..text.floor_char_boundary(1024)];
    let mut brackets: Vec<usize> = text.match_indices(['[', '{']).map(|(at, _)| at).collect();
    brackets.retain(|&at| holds_rows(&text[at + 1..]) && !is_type(&text[at..]));
    // An object may have other lists, such as its tags or a route.
    prefer(&mut brackets, |&at| !begins_with_tag(&text[at + 1..]));
    prefer(&mut brackets, |&at| names_grid(&text[..at]));
    brackets.first().copied()
}

/// Whether these items begin with a list or a string, and not with an object's key or a deeper list.
fn holds_rows(items: &str) -> bool {
    let mut tokens = Tokens { rest: items }.filter(|token| !is_macro(token));
    tokens.next().is_some_and(|first| first.starts_with(OPENERS) || first.starts_with(QUOTES))
        && tokens.next().is_none_or(|second| !second.starts_with(['[', '{', ':']))
}

/// `[[u8; 3]; 3] =` and `[[Int]] =` come before the literal.
fn is_type(text: &str) -> bool {
    let line = text.split(['\n', '\r']).next().unwrap_or_default();
    line.split_once('=').is_some_and(|(before, _)| !before.contains([',', '"', '\'']))
}

/// Whether the first item is a string of small letters, as a tag is and few rows are.
fn begins_with_tag(items: &str) -> bool {
    let first = Tokens { rest: items }.next().filter(|first| first.starts_with(QUOTES));
    first.is_some_and(|first| unquoted(first).chars().all(|c| c.is_lowercase() || c == ' '))
}

/// Whether the text ends as `"maze":` or `grid =` does.
fn names_grid(before: &str) -> bool {
    let before = before.trim_end_matches(|c: char| is_space(c) || "\"':=".contains(c));
    is_one_of(before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default(), GRID_NAMES)
}

/// The inside of each row up to the closing bracket, and how they are cut.
fn rows<'t>(tokens: &mut Tokens<'t>, text: &'t str) -> Parsed<'t, (Vec<&'t str>, Split)> {
    let unclosed =
        || Fault::after(text.trim_end(), tr!("the array ends before its closing bracket"));
    let (mut rows, mut first_split) = (Vec::new(), None);
    while rows.len() <= MAX_SIDE as usize {
        let token = tokens.next().ok_or_else(unclosed)?;
        let (row, split) = if token.starts_with(CLOSERS) {
            break;
        } else if is_macro(token) {
            continue;
        } else if token.starts_with(QUOTES) {
            (unquoted(token), Split::Exact)
        } else if token.starts_with(OPENERS) {
            let inside = tokens.rest;
            let is_bracket = |it: &&str| it.starts_with(CLOSERS) || it.starts_with(OPENERS);
            let end = tokens.find(is_bracket).ok_or_else(unclosed)?;
            if end.starts_with(OPENERS) {
                let message = tr!(
                    "this is not a grid, whose rows hold cells and no lists; if it should be, close the row before"
                );
                return Err(Fault::at(end, message));
            }
            (&inside[..span(end, inside).start], Split::Items)
        } else {
            return Err(Fault::at(
                token,
                tr!("expected a row, not {token}", token = quoted(token)),
            ));
        };
        if *first_split.get_or_insert(split) != split {
            return Err(Fault::at(token, tr!("the rows should be all lists or all strings")));
        }
        rows.push(row);
    }
    Ok((rows, first_split.unwrap_or(Split::Items)))
}

/// Whether what was read is the first item of a deeper list: a passage between two positions, or
/// a row of rooms with four walls each.
fn is_one_row_of_lists(rows: &[&str], before: &str, after: &str) -> bool {
    let width = rows.first().map_or(0, |rest| Tokens { rest }.take(5).count());
    let is_first_item = before.trim_end().ends_with('[') && after.trim_start().starts_with(',');
    is_first_item && (width == 4 || (width == 2 && rows.len() == 2))
}

/// The row and the column after one of the names: `"start": [1, 2]`, `end = (1, 2)` or
/// `"goal": {"x": 2, "y": 1}`.
fn position<'t>(text: &'t str, names: &[&str]) -> Option<[&'t str; 2]> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '.');
    let is_filler = |word: &str| is_one_of(word, &["", "pos", "position", "point", "cell"]);
    let words: Vec<&str> = words.filter(|word| !is_filler(word)).collect();
    let is_column = |key: &str| is_one_of(key, &["x", "c", "col", "column"]);
    let is_row = |key: &str| is_one_of(key, &["y", "r", "row"]);
    (0..words.len()).filter(|&at| is_one_of(words[at], names)).find_map(|at| {
        let (row, column) = match words[at + 1..] {
            [a, row, b, column, ..] if is_row(a) && is_column(b) => (row, column),
            [a, column, b, row, ..] if is_column(a) && is_row(b) => (row, column),
            [row, column, ..] => (row, column),
            _ => return None,
        };
        Some([whole_number(row)?, whole_number(column)?])
    })
}

fn is_one_of(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| word.eq_ignore_ascii_case(name))
}

/// Rust's `vec!`.
fn is_macro(token: &str) -> bool {
    token == "vec!"
}
