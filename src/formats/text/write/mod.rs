//! Writing puzzles in a layout: its templates have a hole for each value and for the [`rows`].
//! They were noted while the text was read, by [`remember`].

mod remember;
mod rows;

use super::lines::is_blank;
use super::outline::prose::{has_word, may_be_title};
use crate::formats::markers;
use crate::puzzle::{Layout, Piece, Puzzle, Setting, Template, Word};
pub(super) use remember::Remembering;
pub use rows::stand_in;

pub fn case(puzzle: &Puzzle, layout: &Layout, text: &mut String) {
    fill(&layout.case, puzzle, layout, 1, text);
}

/// Adds a part of a text that has `count` cases, on a new line.
pub fn fill(
    template: &Template,
    puzzle: &Puzzle,
    layout: &Layout,
    count: usize,
    text: &mut String,
) {
    if !text.is_empty() && !text.ends_with(['\n', '\r']) && template.pieces().next().is_some() {
        text.push('\n');
    }
    let (size, mut drops_line) = (puzzle.size(), false);
    for piece in template.pieces() {
        let number = match piece {
            Piece::Text(part) | Piece::Value { value: part, .. } => {
                *text += part.strip_prefix('\n').filter(|_| drops_line).unwrap_or(part);
                continue;
            }
            Piece::Hole(Word::Grid) => {
                drops_line = size.area() == 0;
                if !drops_line {
                    rows::write(puzzle, layout, text);
                }
                continue;
            }
            Piece::Hole(Word::Named(key)) => {
                *text +=
                    Setting::find(puzzle.kind.settings, &key).map_or("0", |it| puzzle.setting(it));
                continue;
            }
            Piece::Hole(Word::Rows | Word::Size) => size.rows,
            Piece::Hole(Word::Columns) => size.cols,
            Piece::Hole(Word::Cases) => count as i32,
            Piece::Hole(word) => coordinate(puzzle, &word) + i32::from(layout.counts_from),
        };
        *text += &number.to_string();
    }
}

/// Of the first such marker. With none, it is off the board.
fn coordinate(puzzle: &Puzzle, word: &Word) -> i32 {
    let mut ends = Word::ENDS.iter().zip(markers::ends(&puzzle.tiles));
    let found = ends.find(|(words, _)| words.contains(word)).and_then(|(words, marker)| {
        let pos = puzzle.tiles.find_marker(&puzzle.board, marker?).next()?;
        Some(if *word == words[0] { pos.row } else { pos.col })
    });
    found.unwrap_or(-1)
}

/// Without what comes along when a sample is copied from a page: a byte-order mark, fences, a
/// title, and under a title whatever follows the next one, such as "Sample Output".
pub fn without_title(layout: &Layout) -> Layout {
    let lines = &layout.outline.lines;
    let has_title = lines[0] == [Word::Any];
    let has_remarks = has_title && lines[lines.len() - 1] == [Word::Any];
    let is_ours = |line: &str| {
        let first = lines.iter().map(|line| &line[0]).find(|word| **word != Word::Any);
        first.is_some_and(|it| matches!(it, Word::Literal(word) if line.trim().to_lowercase().starts_with(&word.to_lowercase())))
    };
    let is_above = |line: &&str| {
        line.ends_with(['\n', '\r'])
            && (is_blank(line) || (has_title && may_be_title(line) && !is_ours(line)))
    };
    let is_below = |line: &str| line.trim().starts_with("```") || (has_remarks && has_word(line));
    let trimmed = |template: &Template, is_first: bool| {
        template.trimmed(
            |text| {
                let text = text.trim_start_matches('\u{FEFF}');
                let title: usize = whole_lines(text).take_while(is_above).map(str::len).sum();
                if is_first && !text[..title].trim().is_empty() { &text[title..] } else { text }
            },
            |text| {
                let own =
                    whole_lines(text).enumerate().take_while(|&(at, it)| at == 0 || !is_below(it));
                &text[..own.map(|(_, line)| line.len()).sum()]
            },
        )
    };
    let (head, tail) = (trimmed(&layout.head, true), trimmed(&layout.tail, false));
    let case = trimmed(&layout.case, !layout.outline.has(&Word::Cases));
    Layout { head, case, tail, ..layout.clone() }
}

fn whole_lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(['\n', '\r'])
}
