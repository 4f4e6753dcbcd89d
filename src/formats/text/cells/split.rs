//! The cells of a line, and the symbol that each holds. Reading and writing cut lines alike.

use std::borrow::Cow;

use crate::formats::text::lines::{self, is_invisible, is_padding, is_space};
use crate::formats::text::numbers::written_as_decimal;
use crate::puzzle::Split;

pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];
pub const QUOTES: [char; 2] = ['"', '\''];

/// Each cell's part of the line, with any quotes.
pub fn cells(split: Split, line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    match split {
        Split::Letters => Box::new(characters(line.trim_matches(is_padding))),
        Split::Words => Box::new(lines::words(line)),
        Split::Fields(delimiter) => Box::new(fields(line, delimiter)),
        Split::Exact => Box::new(characters(line)),
        Split::Items => Box::new(Tokens { rest: line }),
        Split::Rooms { pitch, .. } => Box::new(posts_and_rooms(line, pitch.into())),
    }
}

/// A cell without its quotes, and a stretch of thin wall as one dash.
pub fn bare(split: Split, cell: &str) -> &str {
    match (split, cell.strip_prefix('"')) {
        (Split::Items, _) => unquoted(cell),
        (Split::Fields(_), Some(rest)) => rest.strip_suffix('"').unwrap_or(rest),
        (Split::Rooms { .. }, _) if cell.bytes().all(|it| it == b'-') => &cell[..cell.len().min(1)],
        _ => cell,
    }
}

/// What a cell stands for: `1` for ` 1.0`, a space for nothing, and `"` for CSV's `""""`.
pub fn symbol(split: Split, cell: &str) -> Cow<'_, str> {
    let is_quoted = matches!(split, Split::Fields(_)) && cell.starts_with('"');
    match bare(split, cell).trim_matches(is_space) {
        "" => " ".into(),
        text if is_quoted && text.contains('"') => text.replace("\"\"", "\"").into(),
        text => written_as_decimal(text).map_or(text.into(), |number| number.to_string().into()),
    }
}

/// A cell's text, or the end of the row where that is too short.
pub fn cell_at(split: Split, row: &str, column: usize) -> &str {
    match cells(split, row).nth(column).map(|cell| bare(split, cell)) {
        Some(blank) if blank.trim().is_empty() => blank,
        Some(cell) => cell.trim(),
        None => &row[row.trim_end().len()..],
    }
}

pub fn unquoted(token: &str) -> &str {
    let inside = |quote: &char| token.strip_prefix(*quote)?.strip_suffix(*quote);
    QUOTES.iter().find_map(inside).unwrap_or(token)
}

fn characters(line: &str) -> impl Iterator<Item = &str> {
    line.matches(|c: char| !is_invisible(c))
}

/// A delimiter between quotes parts nothing. A CSV library would not say where each field lies.
fn fields(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let text = rest?;
        let is_quoted = text.trim_start_matches(|c| c != delimiter && is_space(c)).starts_with('"');
        let mut is_inside = false;
        let parts = text.split_once(|c: char| {
            is_inside ^= is_quoted && c == '"';
            c == delimiter && !is_inside
        });
        rest = parts.map(|(_, after)| after);
        Some(parts.map_or(text, |(field, _)| field).trim_matches(is_space))
    })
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

/// The brackets, strings and bare words of an array literal, without commas, spaces and comments.
#[derive(Clone)]
pub struct Tokens<'t> {
    pub rest: &'t str,
}

impl<'t> Iterator for Tokens<'t> {
    type Item = &'t str;

    fn next(&mut self) -> Option<&'t str> {
        let is_gap = |c: char| is_space(c) || c == ',' || c == ';';
        let is_bracket = |c: char| OPENERS.contains(&c) || CLOSERS.contains(&c);
        loop {
            let rest = self.rest.trim_start_matches(is_gap);
            let past = |end: &str| rest[1..].find(end).map_or(rest.len(), |at| 1 + at + end.len());
            let line = || rest.find(['\n', '\r']).unwrap_or(rest.len());
            let (length, is_comment) = match rest.as_bytes() {
                [] => return None,
                [b'/', b'/', ..] => (line(), true),
                [b'#', b' ', next, ..] if next.is_ascii_alphanumeric() => (line(), true),
                [b'/', b'*', ..] => (past("*/"), true),
                [b'"' | b'\'', ..] => (past(&rest[..1]), false),
                _ => {
                    (rest.find(|c| is_gap(c) || is_bracket(c)).unwrap_or(rest.len()).max(1), false)
                }
            };
            self.rest = &rest[length..];
            if !is_comment {
                return Some(&rest[..length]);
            }
        }
    }
}
