//! Whole boards, printed as people print them.

use std::collections::HashSet;

use super::Reader;
use crate::grid::Size;
use crate::trace::Value;
use crate::trace::layer_log::{CellChange, Deed};

const BOARD: &[u8] = b"board";

pub struct PrintedBoards {
    size: Size,
    /// The lines since the last board that could all be rows of the next, each with its number.
    rows: Vec<(String, u64)>,
    spacing: Spacing,
    last: Vec<Value>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    Packed,
    Spaced,
    /// As Python, Rust or Java print a list.
    Listed,
}

impl Spacing {
    fn cells(self, line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Packed => Box::new(line.split_inclusive(|_| true)),
            Self::Spaced => Box::new(line.split_whitespace()),
            Self::Listed => {
                let cells = line.split([',', ' ', '\t', '[', ']']).filter(|it| !it.is_empty());
                Box::new(cells.map(|cell| cell.trim_matches(['\'', '"'])))
            }
        }
    }

    /// The way in which the line has `cols` cells, if it has.
    fn of(line: &str, cols: usize) -> Option<Self> {
        let is_list = line.trim_start().starts_with('[') || line.contains(',');
        let ways =
            [Self::Listed, Self::Spaced, Self::Packed].into_iter().skip(usize::from(!is_list));
        ways.into_iter().find(|way| way.cells(line).take(cols + 1).count() == cols)
    }
}

impl PrintedBoards {
    pub fn new(size: Size) -> Self {
        Self { size, rows: Vec::new(), spacing: Spacing::Packed, last: Vec::new() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// With one line more than a board has: whether the first is a title or a rule that only
    /// happens to be as long as a row. Much of it is then found in no other line.
    fn starts_with_title(&self) -> bool {
        let [(first, _), between @ .., (last, _)] = &self.rows[..] else { return false };
        let usual: HashSet<&str> =
            between.iter().flat_map(|row| self.spacing.cells(&row.0)).collect();
        let is_strange = |cell: &&str| !usual.contains(cell) && cell.parse::<f64>().is_err();
        let strange = |line: &str| self.spacing.cells(line).filter(is_strange).count();
        !between.is_empty()
            && 2 * strange(first) >= self.size.cols as usize
            && strange(first) > strange(last)
    }
}

impl Reader {
    /// Says whether the line could be a row. It becomes text later if no board comes of it.
    pub(super) fn board_row(&mut self, line: &[u8]) -> bool {
        let Size { rows, cols } = self.boards.size;
        let text = String::from_utf8_lossy(line);
        let spacing =
            (line.len() >= cols as usize).then(|| Spacing::of(&text, cols as usize)).flatten();
        if spacing != Some(self.boards.spacing) {
            self.end_board();
        }
        let Some(spacing) = spacing else { return false };
        self.boards.spacing = spacing;
        self.boards.rows.push((text.into_owned(), self.lines));
        if self.boards.rows.len() > rows as usize {
            if self.boards.starts_with_title() {
                let (title, number) = self.boards.rows.remove(0);
                self.text_line(title.as_bytes(), number);
            } else {
                self.take_board();
            }
        }
        true
    }

    /// The next line is no row.
    #[inline]
    pub(super) fn end_board(&mut self) {
        if self.boards.rows.is_empty() {
            return;
        }
        if self.boards.rows.len() == self.boards.size.rows as usize {
            self.take_board();
        }
        for (line, number) in std::mem::take(&mut self.boards.rows) {
            self.text_line(line.as_bytes(), number);
        }
    }

    fn take_board(&mut self) {
        let layer = self.layer(BOARD);
        let Self { trace, boards: PrintedBoards { size, rows, spacing, last }, .. } = self;
        let rows: Vec<_> = rows.drain(..size.rows as usize).collect();
        let Some(layer) = layer else { return };
        trace.steps.push(layer as u16);
        let (step, log) = (trace.steps.len() as u32, &mut trace.layers[layer]);
        log.starts_full = true;
        last.resize(size.area(), Value::NONE);
        for (cell, text) in rows.iter().flat_map(|(row, _)| spacing.cells(row)).enumerate() {
            let value = trace.words.read(text.as_bytes());
            if std::mem::replace(&mut last[cell], value) != value {
                log.changes.push(CellChange::new(step, cell, Deed::Fill, value));
                self.changes += 1;
            }
        }
    }
}
