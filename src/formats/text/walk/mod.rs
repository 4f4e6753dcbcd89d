//! Going through a text as an outline says, a case at a time.

mod cutting;
mod extents;

use super::Context;
use super::lines::{self, Lines, span, whole_number};
use super::proposal::{Proposal, Standing};
use super::sheet::Sheet;
use crate::formats::error::{Fault, Parsed};
use crate::grid::MAX_SIDE;
use crate::puzzle::{Template, Word};
use crate::words::{grouped, listed, quoted, tr};

const MOST_CASES: u64 = 1_000_000;
const MOST_TITLE_LINES: usize = 4;
/// Enough to label the lines that anyone will look at.
const MOST_LABELS: usize = 1000;

/// A word of the outline, with its text.
pub type Value<'t> = (&'t Word, &'t str);

pub struct Case<'t> {
    pub values: Vec<Value<'t>>,
    pub sheet: Sheet<'t>,
}

pub struct Walk<'t> {
    context: &'t Context<'t>,
    proposal: &'t Proposal<'t>,
    lines: Lines<'t>,
    /// The line that was read last.
    last: &'t str,
    /// The values up to the number of cases.
    pub head: Vec<Value<'t>>,
    pub count: u64,
    found: u64,
    /// Of the case before.
    rows: usize,
    /// What the first values, rows and other lines were taken for.
    pub labels: Vec<Value<'t>>,
}

impl<'t> Walk<'t> {
    pub fn new(context: &'t Context<'t>, proposal: &'t Proposal<'t>) -> Self {
        let (lines, last) = (context.lines.clone(), &context.text[..0]);
        let (head, labels) = (Vec::new(), Vec::new());
        Self { context, proposal, lines, last, head, count: 1, found: 0, rows: 0, labels }
    }

    /// The next case, or `None` once the text has ended where it should.
    pub fn case(&mut self) -> Parsed<'t, Option<Case<'t>>> {
        let (head, body) = self.proposal.outline.head_and_case();
        if let Some(array) = self.proposal.array {
            return (self.found == 0).then(|| self.array(array)).transpose();
        }
        if self.found == 0 && !head.is_empty() {
            self.head = self.follow(head)?.0;
            self.count = self.said_count()?;
        }
        if self.found == self.count {
            return self.finish().map(|()| None);
        }
        if self.lines.peek().is_none() {
            let said = tr!("{n} case" | "{n} cases" % self.count);
            let message =
                tr!("this says {said}, but the text holds {found}", said, found = self.found);
            return Err(Fault::at(find(&self.head, &Word::Cases).unwrap_or(self.last), message));
        }
        let (values, rows, around) = self.follow(body)?;
        (self.found, self.rows) = (self.found + 1, rows.len());
        // Many proposals fail here, before the dearer work of cutting cells.
        if self.found == self.count {
            self.finish()?;
        }
        let sheet = self.sheet(&values, rows, around)?;
        Ok(Some(Case { values, sheet }))
    }

    fn is_said(&self) -> bool {
        self.proposal.standing == Standing::Said
    }

    fn take(&mut self, word: &'t Word) -> Option<&'t str> {
        self.last = self.lines.next()?;
        self.label(word, self.last);
        Some(self.last)
    }

    fn label(&mut self, word: &'t Word, text: &'t str) {
        if self.labels.len() < MOST_LABELS {
            self.labels.push((word, text));
        }
    }

    /// The values and the rows of some lines of the outline, and the text in which the rows lie.
    fn follow(
        &mut self,
        outline: &'t [Vec<Word>],
    ) -> Parsed<'t, (Vec<Value<'t>>, Vec<&'t str>, &'t str)> {
        let text = self.context.text;
        let (mut values, mut rows, mut around) = (Vec::new(), Vec::new(), text);
        for (index, line) in outline.iter().enumerate() {
            // After a case comes the next, unless it is the last.
            let again = self.proposal.outline.head_and_case().1.iter();
            let again = again.filter(|_| self.found + 1 < self.count);
            let after: Vec<&Vec<Word>> = outline[index + 1..].iter().chain(again).collect();
            match &line[..] {
                [any @ Word::Any] => self.skip(any, &after),
                [grid @ Word::Grid] => {
                    let start = span(self.last, text).end;
                    rows = self.grid(grid, &values, &after)?;
                    let end = self.lines.peek().map_or(text.len(), |next| span(next, text).start);
                    around = &text[start..end];
                }
                words => self.values(words, &mut values)?,
            }
        }
        Ok((values, rows, around))
    }

    /// The line's values, if it has these words.
    fn matched(&self, words: &'t [Word], line: &'t str) -> Option<Vec<Value<'t>>> {
        let value = |(word, text): Value<'t>| match word {
            Word::Literal(wanted) => wanted.eq_ignore_ascii_case(text).then_some((word, text)),
            Word::Named(_) if self.is_said() => Template::can_hold(text).then_some((word, text)),
            _ => Some((word, whole_number(text)?)),
        };
        let texts = lines::values(line);
        let is_whole = lines::opening(line.trim()).len() == line.trim().len();
        let fits = is_whole && texts.clone().take(words.len() + 1).count() == words.len();
        fits.then(|| words.iter().zip(texts).map(value).collect())?
    }

    fn values(&mut self, words: &'t [Word], values: &mut Vec<Value<'t>>) -> Parsed<'t, ()> {
        let names = || listed(words.iter().map(Word::name));
        let Some(line) = self.lines.next() else {
            let message = tr!("the text ends before a line of {names}", names = names());
            return Err(Fault::after(self.last, message));
        };
        self.last = line;
        let matched = self.matched(words, line);
        if matched.is_some() || self.is_said() {
            words.iter().zip(lines::values(line)).for_each(|(word, text)| self.label(word, text));
        }
        values.extend(matched.ok_or_else(|| {
            let names = names();
            Fault::at(
                line,
                match self.found {
                    0 => tr!("expected a line of {names}", names),
                    _ => tr!(
                        "expected a header of {names}; check the number of rows in the case above",
                        names
                    ),
                },
            )
        })?);
        values.retain(|(word, _)| !matches!(word, Word::Literal(_)));
        Ok(())
    }

    /// The rows and the columns, as far as they are given.
    fn size(&self, values: &[Value<'t>]) -> Parsed<'t, [Option<usize>; 2]> {
        // A judge that counts its cases may give one without cells.
        let may_be_empty = !self.head.is_empty() && self.proposal.standing != Standing::Known;
        let side = |word: &Word| {
            let all = [values, &self.head];
            let text = all.iter().find_map(|it| find(it, word).or(find(it, &Word::Size)));
            let sides = usize::from(!may_be_empty)..=MAX_SIDE as usize;
            let checked = |text: &'t str| {
                text.parse().ok().filter(|side| sides.contains(side)).ok_or_else(|| {
                    let (most, found) = (MAX_SIDE, quoted(text));
                    Fault::at(
                        text,
                        tr!("a board has 1 to {most} cells a side, not {found}", most, found),
                    )
                })
            };
            text.map(checked).transpose()
        };
        Ok([side(&Word::Rows)?, side(&Word::Columns)?])
    }

    fn said_count(&self) -> Parsed<'t, u64> {
        let text = find(&self.head, &Word::Cases).unwrap_or(self.last);
        // A lone 0 is more likely a cell.
        let least = u64::from(
            self.context.hints.kind.is_none() && !self.is_said()
                || self.proposal.standing == Standing::Known,
        );
        text.parse().ok().filter(|count| (least..=MOST_CASES).contains(count)).ok_or_else(|| {
            Fault::at(
                text,
                tr!("expected from {least} to {most} cases", least, most = grouped(MOST_CASES)),
            )
        })
    }

    fn finish(&mut self) -> Parsed<'t, ()> {
        let Some(extra) = self.lines.peek() else { return Ok(()) };
        let (head, body) = self.proposal.outline.head_and_case();
        let is_case =
            !head.is_empty() && (self.count == 0 || self.matched(&body[0], extra).is_some());
        let said = match is_case {
            true => tr!("{n} case" | "{n} cases" % self.count),
            false => tr!("{n} row" | "{n} rows" % self.rows),
        };
        Err(Fault::at(extra, tr!("the header says {said}, but the text goes on", said)))
    }
}

pub fn find<'t>(values: &[Value<'t>], word: &Word) -> Option<&'t str> {
    values.iter().find(|(own, _)| *own == word).map(|&(_, text)| text)
}
