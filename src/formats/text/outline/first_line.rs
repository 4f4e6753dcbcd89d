//! Whether a text begins with a header or with a row, where cells too may be numbers.

use crate::formats::Format;
use crate::formats::text::Text;
use crate::formats::text::cells::{separators, split};
use crate::formats::text::lines::{self, Lines};
use crate::formats::text::numbers::{self, is_binary, is_numbers, is_spaced_numbers, whole_number};
use crate::puzzle::Split;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstLine {
    /// `#S#`: it is not numbers.
    Row,
    /// `2,2` above `S,.` in a `.csv`: it could be either, but is tried as a row first.
    RowOrHeader,
    /// `2 2` above `1 0`, or `1 0 1` above `0 0 1`: it could be either, but is tried as a header first.
    HeaderOrRow,
    /// `2 3` above `#S#`: it is numbers, and unlike the rows.
    Header,
}

impl FirstLine {
    /// Of these lines, which are the text's, or those below its title.
    pub fn of(lines: Lines<'_>, text: &Text<'_>) -> Self {
        let (line, row) = (lines.peek().unwrap_or_default(), text.sample.typical_row);
        let values: Vec<&str> = numbers::values(line).collect();
        // A lone 0 is a cell, unless the kind is said and its judge counts cases.
        let is_cell = values == ["0"] && !text.hints.kind.is_some_and(|kind| kind.judge.counted);
        // `2 3 7` above `4 5 6` is as likely a table of numbers.
        let tops_a_table = values.len() == 3 && is_spaced_numbers(row) && !is_binary(row);

        if !is_numbers(line) || is_cell {
            Self::Row
        } else if !may_be_row(lines, text) {
            Self::Header
        } else if tops_a_table || Format::Csv.names(text.input.file) {
            Self::RowOrHeader
        } else {
            Self::HeaderOrRow
        }
    }
}

/// Whether the first of these lines, which is numbers, could be cells.
fn may_be_row(mut lines: Lines<'_>, text: &Text<'_>) -> bool {
    let line = lines.next().unwrap_or_default();
    let (row, width) = (text.sample.typical_row, lines::words(line).take(100).count());
    let Some(second) = lines.next() else {
        // Numbers alone are a header whose grid was cut off, unless they look like cells.
        return width == 1
            || is_binary(line)
            || line.contains(',')
            || text.hints.takes_any_symbol();
    };
    match separators::between_cells(&[row], None, text.hints) {
        split @ (Split::Words | Split::Fields(_)) => {
            // Tiled has -1 for floor, and a comma after a row's last cell.
            let is_tiled = numbers::values(line).any(|it| whole_number(it) == Some("-1"));
            let is_as_wide = split::cells(split, row).take(width + 1).count() == width
                || lines::words(row).take(width + 1).count() == width;
            is_binary(line) || is_tiled || is_as_wide
        }
        // Each digit would be a cell.
        _ => width == 1 && text.sample.is_as_long(line) && text.sample.is_as_long(second),
    }
}

pub fn starts_with(line: &str, wanted: &[&str]) -> bool {
    let mut words = numbers::values(line);
    wanted.iter().all(|it| words.next().is_some_and(|word| word.eq_ignore_ascii_case(it)))
}
