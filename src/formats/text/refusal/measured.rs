//! Outlines made to measure, for a header that no list has. Its numbers are the grid's size where
//! they agree with it, and otherwise values to keep: `3 5 7` may become `rows columns a`.

use std::iter::from_fn;

use crate::formats::Hints;
use crate::formats::text::Text;
use crate::formats::text::cells::{separators, split};
use crate::formats::text::numbers::{self, is_numbers, whole_number};
use crate::formats::text::outline::prose::{self, Look};
use crate::grid::MAX_SIDE;
use crate::puzzle::Outline;

const MOST_HEADER_LINES: usize = 6;

pub fn outlines_to_measure(text: &Text<'_>) -> Vec<Outline> {
    let mut lines = text.lines().peekable();
    let is_title = |line: &&str| prose::is_prose(line, text);
    let titles = from_fn(|| lines.next_if(is_title)).take(MAX_SIDE as usize).count();
    let is_header = |line: &&str| is_numbers(line) && !text.sample.is_as_wide(line);
    let header: Vec<&str> = from_fn(|| lines.next_if(is_header)).take(MOST_HEADER_LINES).collect();
    let mut rows: Vec<&str> = lines.take(MAX_SIDE as usize).collect();
    if !separators::is_drawing(&rows) {
        rows.truncate(rows.iter().take_while(|line| prose::look(line, text) == Look::Row).count());
    }
    let Some((first, others)) = header.split_first() else { return Vec::new() };

    let title = if titles > 0 { "... / " } else { "" };
    let mut outlines = Vec::new();
    if let Some(words) = words_for(others, &rows, text.hints) {
        outlines.push(format!("{title}cases / {words} / grid"));
    }
    if let Some(words) = words_for(&header, &rows, text.hints) {
        // What follows the grid is more cases, or else is kept too.
        let until_zeros = format!("repeat / {}", "0 ".repeat(numbers::values(first).count()));
        let endings = ["", &until_zeros, "repeat", "..."];
        outlines.extend(endings.map(|ending| format!("{title}{words} / grid / {ending}")));
    }
    outlines.iter().filter_map(|outline| outline.parse().ok()).collect()
}

/// A word for each number of the header. If they agree with nothing they are more likely a wrong
/// size than values to keep. Those above a drawing count its rooms, not its cells, and are kept.
fn words_for(header: &[&str], rows: &[&str], hints: &Hints) -> Option<String> {
    if header.is_empty() {
        return None;
    }
    let columns = split::cells(separators::between_cells(rows, None, hints), rows.first()?);
    let columns = columns.take(2 * MAX_SIDE as usize).count();
    let mut sides = vec![("rows", rows.len()), ("columns", columns)];
    if separators::is_drawing(rows) {
        sides.clear();
    }
    let mut names = 'a'..='z';
    let mut word = |text: &str| {
        let number = whole_number(text).and_then(|it| it.parse().ok());
        match sides.iter().position(|&(_, side)| Some(side) == number) {
            Some(at) => Some(sides.remove(at).0.to_owned()),
            None => names.next().map(String::from),
        }
    };
    let line = |line: &&str| Vec::from_iter(numbers::values(line).filter_map(&mut word)).join(" ");
    let words = Vec::from_iter(header.iter().map(line)).join(" / ");
    match sides.len() {
        0 => Some(words),
        1 if rows.len() == columns => Some(words.replace("rows", "size")),
        _ => None,
    }
}
