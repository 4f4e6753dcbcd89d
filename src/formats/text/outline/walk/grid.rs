//! Which lines are a grid's rows.

use super::{Walk, has_words, next_required};
use crate::formats::error::Parsed;
use crate::formats::text::lines::{self, span};
use crate::formats::text::outline::{Case, RowsFrom, SaidSize, remarks};
use crate::grid::MAX_SIDE;
use crate::puzzle::Word;

/// One more than a board has, so that a longer grid is seen to be too long.
const MOST_ROWS: usize = MAX_SIDE as usize + 1;

impl<'t> Walk<'t> {
    /// `ahead` is the rest of the outline.
    pub(super) fn read_grid(
        &mut self,
        ahead: &[&'t [Word]],
        case: &mut Case<'t>,
    ) -> Parsed<'t, ()> {
        let whole = self.text.whole;
        let start = span(self.last_line, whole).end;
        case.rows = match self.size(case)? {
            SaidSize { columns: Some(0), .. } => Vec::new(),
            SaidSize { rows: Some(count), .. } => self.counted_rows(count, ahead),
            SaidSize { rows: None, .. } => self.uncounted_rows(ahead),
        };
        let end = self.lines.peek().map_or(whole.len(), |next| span(next, whole).start);
        case.source = RowsFrom::Lines(&whole[start..end]);
        Ok(())
    }

    /// They stop short at the next header, so that a missing row is reported as such. Rows with
    /// digits never do, as any of them may look like one.
    fn counted_rows(&mut self, count: usize, ahead: &[&'t [Word]]) -> Vec<&'t str> {
        let next = next_required(ahead);
        self.rows_until(count, |walk, line, first| {
            next.is_some_and(|words| walk.is_next_header(line, words, first))
                && !first.contains(|c: char| c.is_ascii_digit())
        })
    }

    /// They end where what follows them in the outline begins.
    fn uncounted_rows(&mut self, ahead: &[&'t [Word]]) -> Vec<&'t str> {
        // If only so many lines of values follow, the rows are all the lines but those.
        if ahead.iter().all(|words| !words[0].fills_lines()) {
            let count = self.lines.clone().skip(ahead.len()).take(MOST_ROWS).count();
            return self.rows_until(count, |_, _, _| false);
        }
        self.rows_until(MOST_ROWS, |walk, line, first| match ahead[0] {
            [Word::Any] => remarks::begin(walk.lines.clone(), walk.text),
            [Word::Grid] => lines::follows_blank(line, walk.text.whole) || walk.closes(line),
            words => walk.is_next_header(line, words, first),
        })
    }

    /// `is_end` is asked of each line after the first row, and is given that row too.
    fn rows_until(
        &mut self,
        most: usize,
        is_end: impl Fn(&Self, &'t str, &str) -> bool,
    ) -> Vec<&'t str> {
        let mut rows: Vec<&str> = Vec::new();
        while rows.len() < most
            && let Some(line) = self.lines.peek()
            && !rows.first().is_some_and(|first| is_end(self, line, first))
        {
            self.pass(&Word::Grid);
            rows.push(line);
        }
        rows
    }

    fn is_next_header(&self, line: &str, words: &[Word], first_row: &str) -> bool {
        line.len() != first_row.len() && (has_words(line, words) || self.closes(line))
    }
}
