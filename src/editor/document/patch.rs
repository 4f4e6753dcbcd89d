use std::collections::HashSet;

use crate::grid::shapes::Span;
use crate::grid::{Board, Letter};

/// Letters for some spans of a board. Swapping it in leaves it holding what it replaced, so one
/// patch serves both undo and redo.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Patch {
    spans: Vec<Span>,
    letters: Vec<Letter>,
}

fn cells(board: &mut Board, span: Span) -> &mut [Letter] {
    &mut board.row_mut(span.start.row)[span.start.col as usize..][..span.len as usize]
}

impl Patch {
    /// What `board` holds under `spans`.
    pub fn of(board: &Board, spans: &[Span]) -> Self {
        let mut patch = Self::default();
        spans.iter().for_each(|&span| patch.remember(board, span));
        patch
    }

    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    pub fn cells(&self) -> usize {
        self.letters.len()
    }

    pub fn remember(&mut self, board: &Board, span: Span) {
        self.spans.push(span);
        let row = &board.row(span.start.row)[span.start.col as usize..];
        self.letters.extend_from_slice(&row[..span.len as usize]);
    }

    pub fn reserve_for(&mut self, spans: impl Iterator<Item = Span>) {
        let (count, cells) =
            spans.fold((0, 0), |(count, cells), span| (count + 1, cells + span.len as usize));
        self.spans.reserve(count);
        self.letters.reserve(cells);
    }

    /// Whether taking it back would change `board`. The earliest letter for a cell is the one
    /// that counts, and nearly always the very first span settles it.
    pub fn would_change(&self, board: &Board) -> bool {
        let mut seen = HashSet::new();
        let mut cells = self.spans.iter().flat_map(|span| span.positions()).zip(&self.letters);
        cells.any(|(pos, &letter)| seen.insert(pos) && board[pos] != letter)
    }

    pub fn swap_in_order(&mut self, board: &mut Board) {
        let mut rest = &mut self.letters[..];
        for &span in &self.spans {
            let (letters, later) = rest.split_at_mut(span.len as usize);
            letters.swap_with_slice(cells(board, span));
            rest = later;
        }
    }

    /// Spans may overlap, so taking them back goes from the last to the first.
    pub fn swap_in_reverse(&mut self, board: &mut Board) {
        let mut rest = &mut self.letters[..];
        for &span in self.spans.iter().rev() {
            let (earlier, letters) = rest.split_at_mut(rest.len() - span.len as usize);
            letters.swap_with_slice(cells(board, span));
            rest = earlier;
        }
    }

    /// Removes and gives all but the first `keep` spans.
    pub fn split_off(&mut self, keep: usize) -> Self {
        let spans = self.spans.split_off(keep);
        let len: usize = spans.iter().map(|span| span.len as usize).sum();
        Self { spans, letters: self.letters.split_off(self.letters.len() - len) }
    }

    pub fn shrink_to_fit(&mut self) {
        self.spans.shrink_to_fit();
        self.letters.shrink_to_fit();
    }
}
