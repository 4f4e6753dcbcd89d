//! An array literal from a program: a list of lists, or a list of strings, in any brackets.

use super::{Proposal, Standing};
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::case::{Case, Value};
use crate::formats::text::cells::{CLOSERS, OPENERS, QUOTES, Tokens, unquoted};
use crate::formats::text::lines::{is_space, span, whole_number};
use crate::formats::{Format, Hints};
use crate::grid::MAX_SIDE;
use crate::puzzle::{Outline, Split, Word};
use crate::words::{quoted, tr};

const GRID_NAMES: [&str; 6] = ["maze", "grid", "board", "map", "rows", "cells"];
/// What programs call the start and the goal.
const END_NAMES: [&[&str]; 2] = [
    &["start", "begin", "entrance", "entry", "source", "src"],
    &["end", "goal", "exit", "finish", "target", "destination", "dest"],
];
/// How far from the array their values are looked for.
const NEAR: usize = 4096;

#[derive(Clone, Debug)]
pub struct Array<'t> {
    pub rows: Vec<&'t str>,
    pub split: Split,
    /// The coordinates that the text around it gives, in the text's order.
    pub ends: Vec<(Word, &'t str)>,
    /// Whatever follows it but closing brackets.
    pub after: &'t str,
}

impl<'t> Array<'t> {
    /// With the ends as the text names them, then with rows for columns, and last without them.
    pub fn proposals(&self) -> Vec<Proposal> {
        let with_ends = |(counts_from, turn): (u8, usize)| {
            let line = |pair: &[(Word, &str)]| vec![pair[turn].0.clone(), pair[1 - turn].0.clone()];
            let lines = self.ends.chunks(2).map(line).chain([vec![Word::Grid]]).collect();
            Proposal {
                counts_from,
                ..Proposal::new(Outline { lines }, Format::Array, Standing::Known)
            }
        };
        let ways = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter(|_| !self.ends.is_empty());
        let without = Proposal::new(Outline::bare(), Format::Array, Standing::Usual);
        ways.map(with_ends).chain([without]).collect()
    }

    /// The outline's words stand for the coordinates, in the text's order.
    pub fn case(&self, outline: &'t Outline, labels: &mut Vec<Value<'t>>) -> Parsed<'t, Case<'t>> {
        let mut words = outline.words().filter(|word| !word.fills_lines());
        let values =
            Vec::from_iter(self.ends.iter().zip(&mut words).map(|(end, word)| (word, end.1)));
        labels
            .extend(values.iter().copied().chain(self.rows.iter().map(|&row| (&Word::Grid, row))));
        if let Some(word) = words.next() {
            let message = tr!("the text around this array gives no \"{word}\"", word = word.name());
            return Err(Fault::anywhere(message));
        }
        Ok(Case { values, rows: self.rows.clone(), is_last: true, ..Case::default() })
    }
}

/// `None` if the text holds no such literal, or the user has said that its cells are parted otherwise.
pub fn find<'t>(text: &'t str, hints: &Hints) -> Option<Parsed<'t, Array<'t>>> {
    if hints.split.is_some_and(|split| !matches!(split, Split::Items | Split::Exact)) {
        return None;
    }
    let opening = &text[..text.floor_char_boundary(1024)];
    // Passes over the brackets of a type or a title: `int grid[3][3] = {{`.
    let holds_rows = |&at: &usize| {
        let mut inside = Tokens { rest: &opening[at + 1..] }.filter(|token| !is_macro(token));
        inside.next().is_some_and(|first| first.starts_with(OPENERS) || first.starts_with(QUOTES))
            && inside.next().is_none_or(|second| !second.starts_with(['[', '{', ':']))
    };
    let brackets = opening.match_indices(['[', '{']).map(|(at, _)| at);
    let is_outermost = |&at: &usize| !is_type(&opening[at..]);
    // An object may have other lists, such as its tags or a route.
    let doubt = |&at: &usize| (begins_with_word(&opening[at + 1..]), !names_grid(&opening[..at]));
    let start = brackets.filter(|at| holds_rows(at) && is_outermost(at)).min_by_key(doubt)?;
    Some(literal(text, Tokens { rest: &text[start + 1..] }))
}

/// Whether a list's first item is a string of small letters, as a tag is and few rows are.
fn begins_with_word(items: &str) -> bool {
    let first = Tokens { rest: items }.next().filter(|first| first.starts_with(QUOTES));
    first.is_some_and(|first| unquoted(first).chars().all(|c| c.is_lowercase() || c == ' '))
}

/// Whether the text ends as `"maze":` or `grid =` does.
fn names_grid(before: &str) -> bool {
    let before = before.trim_end_matches(|c: char| is_space(c) || "\"':=".contains(c));
    let name = before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    GRID_NAMES.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// `[[u8; 3]; 3] =` and `[[Int]] =` come before the literal.
fn is_type(text: &str) -> bool {
    let line = text.split(['\n', '\r']).next().unwrap_or_default();
    line.split_once('=').is_some_and(|(before, _)| !before.contains([',', '"', '\'']))
}

fn literal<'t>(text: &'t str, mut tokens: Tokens<'t>) -> Parsed<'t, Array<'t>> {
    let start = span(tokens.rest, text).start;
    let unclosed =
        || Fault::after(text.trim_end(), tr!("the array ends before its closing bracket"));
    let (mut rows, mut split): (Vec<&str>, Option<Split>) = (Vec::new(), None);
    while rows.len() <= MAX_SIDE as usize {
        let token = tokens.next().ok_or_else(unclosed)?;
        let (row, its_split) = if token.starts_with(CLOSERS) {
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
        if *split.get_or_insert(its_split) != its_split {
            return Err(Fault::at(token, tr!("the rows should be all lists or all strings")));
        }
        rows.push(row);
    }
    // A list of lists of pairs, or of fours, gives passages or the walls of each room.
    let width = rows.first().map_or(0, |rest| Tokens { rest }.take(5).count());
    if text[..start - 1].trim_end().ends_with('[')
        && split == Some(Split::Items)
        && [2, 4].contains(&width)
        && (width == 4 || rows.len() == 2)
        && tokens.rest.trim_start().starts_with(',')
    {
        return Err(Fault::at(
            &text[start - 1..],
            tr!("this is not a grid: each of its cells is a list"),
        ));
    }
    let before = &text[text.ceil_char_boundary(start.saturating_sub(NEAR))..start];
    let after = &tokens.rest[..tokens.rest.floor_char_boundary(NEAR)];
    let end = |(names, words)| position(before, names, words).or(position(after, names, words));
    let ends = END_NAMES.into_iter().zip(&Word::ENDS).filter_map(end);
    let mut ends: Vec<(Word, &str)> = ends.flatten().collect();
    ends.sort_by_key(|(_, number)| number.as_ptr());
    let after = after.trim_matches(|c: char| is_space(c) || ")};,`".contains(c));
    Ok(Array { rows, split: split.unwrap_or(Split::Items), ends, after })
}

/// The two numbers after one of the names: `"start": [1, 2]`, `end = (1, 2)` or `{"x": 2, "y": 1}`.
fn position<'t>(text: &'t str, names: &[&str], words: &[Word; 2]) -> Option<[(Word, &'t str); 2]> {
    let parts = text.split(|c: char| !c.is_alphanumeric() && c != '-' && c != '.');
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    let is_one_of =
        |part: &str, names: &[&str]| names.iter().any(|it| part.eq_ignore_ascii_case(it));
    let is_column = |key: &str| is_one_of(key, &["x", "c", "col", "column"]);
    let is_row = |key: &str| is_one_of(key, &["y", "r", "row"]);
    let is_filler = |part: &&str| is_one_of(part, &["pos", "position", "point", "cell"]);
    let name_at = |at: &usize| is_one_of(parts[*at], names);
    (0..parts.len()).filter(name_at).find_map(|at| {
        let rest = &parts[at + 1..];
        let (row, column) = match rest[usize::from(rest.first().is_some_and(is_filler))..] {
            [a, row, b, column, ..] if is_row(a) && is_column(b) => (row, column),
            [a, column, b, row, ..] if is_column(a) && is_row(b) => (row, column),
            [row, column, ..] => (row, column),
            _ => return None,
        };
        Some([(words[0].clone(), whole_number(row)?), (words[1].clone(), whole_number(column)?)])
    })
}

/// Rust's `vec!`.
fn is_macro(token: &str) -> bool {
    token == "vec!"
}
