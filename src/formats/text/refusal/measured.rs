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

/// `has_read_cases` if the nearest proposal counted several.
pub fn outlines_to_measure(text: &Text<'_>, has_read_cases: bool) -> Vec<Outline> {
    let mut lines = text.lines().peekable();
    let is_title = |line: &&str| prose::is_prose(line, text);
    let titles = from_fn(|| lines.next_if(is_title)).take(MAX_SIDE as usize).count();
    let is_header = |line: &&str| is_numbers(line) && !text.sample.is_as_wide(line);
    let header: Vec<&str> = from_fn(|| lines.next_if(is_header)).take(MOST_HEADER_LINES).collect();
    let mut rows: Vec<&str> = lines.take(MAX_SIDE as usize).collect();
    let is_row = |line: &&str| prose::look(line, text) == Look::Row;
    let count =
        rows.iter().position(|line| !is_row(line)).filter(|_| !separators::is_drawing(&rows));
    let below = rows.split_off(count.unwrap_or(rows.len()));
    let has_more_cases =
        has_read_cases || below.iter().take_while(|line| !is_title(line)).any(is_row);
    let Some((first, others)) = header.split_first() else { return Vec::new() };

    let title = if titles > 0 { "... / " } else { "" };
    let mut outlines = Vec::new();
    if let Some(words) = words_for(others, &rows, text.hints) {
        outlines.push(format!("{title}cases / {words} / grid"));
    }
    if let Some(words) = words_for(&header, &rows, text.hints) {
        let until =
            |number: &str| format!("repeat / {}", number.repeat(numbers::values(first).count()));
        let mut endings = vec![String::new(), until("0 "), until("-1 "), "repeat".to_owned()];
        // Other lines are kept. But cases would be lost that way, and their fault hidden.
        if !has_more_cases {
            endings.push("...".to_owned());
        }
        outlines.extend(endings.iter().map(|ending| format!("{title}{words} / grid / {ending}")));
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
    let number = |text: &str| whole_number(text)?.parse::<usize>().ok();
    // A coordinate may equal a side by chance, so a line of just the two sides comes first.
    let is_size =
        |line: &&str| numbers::values(line).map(number).eq([Some(rows.len()), Some(columns)]);
    let size_line = header.iter().position(is_size);
    let mut names = 'a'..='z';
    let mut lines = Vec::new();
    for (index, line) in header.iter().enumerate() {
        let may_be_side = size_line.is_none_or(|it| it == index);
        let word = |text| match sides.iter().position(|&(_, side)| Some(side) == number(text)) {
            Some(at) if may_be_side => Some(sides.remove(at).0.to_owned()),
            _ => names.next().map(String::from),
        };
        lines.push(Vec::from_iter(numbers::values(line).filter_map(word)).join(" "));
    }
    let words = lines.join(" / ");
    match sides.len() {
        0 => Some(words),
        1 if rows.len() == columns => Some(words.replace("rows", "size")),
        _ => None,
    }
}
