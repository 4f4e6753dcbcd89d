//! Where the parts of an outline that stand for several lines end: `grid` and `...`.

use super::{MOST_TITLE_LINES, Value, Walk};
use crate::formats::Format;
use crate::formats::error::Parsed;
use crate::formats::text::lines::{self, Lines};
use crate::formats::text::proposal::is_title;
use crate::formats::text::prose::has_word;
use crate::grid::MAX_SIDE;
use crate::puzzle::Word;

impl<'t> Walk<'t> {
    /// Passes over the lines that `...` stands for.
    pub(super) fn skip(&mut self, any: &'t Word, after: &[&'t Vec<Word>]) {
        let (rows, is_said) = (&self.context.rows, self.is_said());
        let next = after.iter().find(|line| line[0] != Word::Any);
        let most = if is_said || next.is_none() { usize::MAX } else { MOST_TITLE_LINES };
        if next.is_none() && !is_said && !self.ends_in_remarks() {
            return;
        }
        for _ in 0..most {
            let Some(line) = self.lines.peek() else { return };
            let is_text = match next.copied() {
                None => true,
                Some(words) if words[0] != Word::Grid => {
                    self.matched(words, line).is_none()
                        && (is_said || self.proposal.format == Format::MovingAi || is_title(line))
                }
                Some(_) => rows.is_aside(line, is_said) && (is_said || is_title(line)),
            };
            if !is_text {
                return;
            }
            self.take(any);
            if next.is_none() {
                self.lines = Lines::new("");
            }
        }
    }

    /// Prose may lead to anything, but numbers with rows after them are another case.
    fn ends_in_remarks(&self) -> bool {
        let rows = &self.context.rows;
        let mut rest = self.lines.clone().take(8).take_while(|line| !rows.is_prose(line));
        rest.all(|line| rows.is_aside(line, self.stands_apart(line)))
    }

    /// One word after a blank line.
    fn stands_apart(&self, line: &str) -> bool {
        lines::words(line).nth(1).is_none() && self.follows_blank(line)
    }

    fn follows_blank(&self, line: &str) -> bool {
        lines::blank_line_in(lines::between(self.last, line, self.context.text)).is_some()
    }

    /// As many rows as the header says, or else as many as come before what is to follow.
    pub(super) fn grid(
        &mut self,
        grid: &'t Word,
        values: &[Value<'t>],
        after: &[&'t Vec<Word>],
    ) -> Parsed<'t, Vec<&'t str>> {
        let [said, columns] = self.size(values)?;
        let is_fixed = after.iter().all(|line| !line[0].fills_lines());
        let most = match said {
            _ if columns == Some(0) => 0,
            Some(rows) => rows,
            None if is_fixed => {
                let lines = self.lines.clone().take(MAX_SIDE as usize + 1 + after.len());
                lines.count().saturating_sub(after.len())
            }
            None => MAX_SIDE as usize + 1,
        };
        let next = after.iter().find(|line| said.is_none() || line[0] != Word::Any);
        let mut rows: Vec<&str> = Vec::new();
        while let Some(line) = self.lines.peek().filter(|_| rows.len() < most) {
            let ends = |first: &&str| match next.map(|words| &words[..]) {
                None => false,
                Some([Word::Any]) => self.is_remark(line),
                Some([Word::Grid]) => said.is_none() && self.follows_blank(line),
                // A missing row should be reported as such, not as a fault in the header after it.
                Some(words) => {
                    let may_end =
                        said.map_or(!is_fixed, |_| !first.contains(|c: char| c.is_ascii_digit()));
                    line.len() != first.len() && may_end && self.matched(words, line).is_some()
                }
            };
            if rows.first().is_some_and(ends) {
                break;
            }
            rows.extend(self.take(grid));
        }
        Ok(rows)
    }

    fn is_remark(&self, line: &str) -> bool {
        let rows = &self.context.rows;
        let is_amid_rows = rows.is_as_wide(line)
            && has_word(line)
            && !self.follows_blank(line)
            && self.lines.clone().nth(1).is_some();
        !is_amid_rows && rows.is_aside(line, self.is_said() || self.stands_apart(line))
    }
}
