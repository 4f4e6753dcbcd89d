//! An array literal from a program: a list of lists, or a list of strings, in any brackets.

use super::layout::Layout;
use super::lines::is_space;
use super::ragged::Ragged;
use super::sheet::Sheet;
use super::split::Split;
use super::tokens::{CLOSERS, OPENERS, QUOTES, Tokens, unquoted};
use crate::formats::Format;
use crate::formats::error::{Fault, Parsed, offset_of};
use crate::grid::MAX_SIDE;
use crate::words::{quoted, tr};

const GRID_NAMES: [&str; 6] = ["maze", "grid", "board", "map", "rows", "cells"];

/// `None` if the text holds no such literal.
pub fn read(text: &str) -> Option<Parsed<'_, Layout<'_>>> {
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

fn literal<'t>(text: &'t str, mut tokens: Tokens<'t>) -> Parsed<'t, Layout<'t>> {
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
                return Err(Fault::at(
                    end,
                    tr!("a row holds cells, not lists; close the row before"),
                ));
            }
            (&inside[..offset_of(end, inside).unwrap_or(0)], Split::Items)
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
    let sheet =
        Sheet::of(Ragged::read(rows.into_iter(), split.unwrap_or(Split::Items), text)?, None)?;
    let after = tokens.rest.trim_matches(|c: char| is_space(c) || ")};,`".contains(c));
    let notice =
        (!after.is_empty()).then(|| tr!("Skipped {after} after the array.", after = quoted(after)));
    Ok(Layout::single(sheet, Format::Array, notice.into_iter().collect()))
}

/// Rust's `vec!`.
fn is_macro(token: &str) -> bool {
    token == "vec!"
}
