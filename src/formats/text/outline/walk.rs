//! Following an outline through a text's lines, a case at a time.

use super::{Case, RowsFrom, SaidSize, Value, prose};
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::Text;
use crate::formats::text::lines::{self, Lines, span};
use crate::formats::text::numbers::{self, whole_number};
use crate::grid::MAX_SIDE;
use crate::puzzle::{Outline, Template, Word};
use crate::words::{grouped, listed, quoted, tr};

const MOST_CASES: usize = 1_000_000;
/// One more than a board has, so that a longer grid is seen to be too long.
const MOST_ROWS: usize = MAX_SIDE as usize + 1;
/// Enough to label the lines that anyone will look at.
const MOST_LABELS: usize = 1000;

/// Some lines of an outline.
type Part<'t> = &'t [Vec<Word>];

/// Yields the cases, and then any fault, such as that the text goes on.
#[derive(Clone)]
pub struct Walk<'t> {
    text: &'t Text<'t>,
    outline: &'t Outline,
    /// Those yet to be read.
    lines: Lines<'t>,
    last_line: &'t str,
    stage: Stage,
    /// `None` where they repeat.
    cases_said: Option<usize>,
    /// The values that come before all the cases, such as their number.
    pub head: Case<'t>,
    pub cases_found: usize,
    /// The line after the last case, such as `0 0`.
    pub closing_line: Option<&'t str>,
    /// What each value and line was taken for, up to any fault.
    pub labels: Vec<Value<'t>>,
}

#[derive(Clone, Copy)]
enum Stage {
    Head,
    Cases,
    /// After the last case, which had so many rows.
    Tail {
        rows: usize,
    },
    Over,
}

impl<'t> Iterator for Walk<'t> {
    type Item = Parsed<'t, Case<'t>>;

    fn next(&mut self) -> Option<Self::Item> {
        // A stage that ends well sets the next, so a fault ends the walk.
        let stage = std::mem::replace(&mut self.stage, Stage::Over);
        match (stage, &self.text.array) {
            (Stage::Head, Some(array)) => Some(array.case(self.outline, &mut self.labels)),
            (Stage::Head, None) => self.read_head().err().map(Err).or_else(|| self.next()),
            (Stage::Cases, _) => Some(self.read_case()),
            (Stage::Tail { rows }, _) => self.read_tail(rows).err().map(Err),
            (Stage::Over, _) => None,
        }
    }
}

impl<'t> Walk<'t> {
    pub fn new(text: &'t Text<'t>, outline: &'t Outline) -> Self {
        Self {
            text,
            outline,
            lines: text.lines(),
            last_line: &text.whole[..0],
            stage: Stage::Head,
            cases_said: None,
            head: Case::default(),
            cases_found: 0,
            closing_line: None,
            labels: Vec::new(),
        }
    }

    fn read_head(&mut self) -> Parsed<'t, ()> {
        let [head, body, _] = self.outline.parts();
        self.head = self.follow(head, body, Case::default())?;
        self.cases_said = match self.head.value(&Word::Cases) {
            Some(said) => match said.parse() {
                Ok(count) if count <= MOST_CASES => Some(count),
                _ => return Err(too_many_cases(said)),
            },
            None if self.outline.has(&Word::Repeat) => None,
            None => Some(1),
        };
        self.stage =
            if self.cases_said == Some(0) { Stage::Tail { rows: 0 } } else { Stage::Cases };
        Ok(())
    }

    fn read_case(&mut self) -> Parsed<'t, Case<'t>> {
        let found = self.cases_found;
        if let Some(count) = self.cases_said
            && self.lines.peek().is_none()
        {
            let said = tr!("{n} case" | "{n} cases" % count);
            let message = tr!("this says {said}, but the text holds {found}", said, found);
            return Err(Fault::at(
                self.head.value(&Word::Cases).unwrap_or(self.last_line),
                message,
            ));
        } else if found == MOST_CASES {
            return Err(too_many_cases(self.last_line));
        }
        let [_, body, _] = self.outline.parts();
        let is_last = self.cases_said == Some(found + 1);
        let mut case = self.follow(body, if is_last { &[] } else { body }, self.head.clone())?;
        case.size = self.size(&case)?;
        case.is_last = is_last || (self.cases_said.is_none() && !self.repeats(&body[0]));
        self.cases_found += 1;
        self.stage =
            if case.is_last { Stage::Tail { rows: case.rows.len() } } else { Stage::Cases };
        Ok(case)
    }

    /// Fails unless the text ends with it.
    fn read_tail(&mut self, rows: usize) -> Parsed<'t, ()> {
        let [_, body, tail] = self.outline.parts();
        self.closing_line = self.lines.peek();
        self.follow(tail, &[], Case::default())?;
        let Some(extra) = self.lines.peek() else { return Ok(()) };
        let Some(count) = self.cases_said else {
            return Err(Fault::at(extra, tr!("the text goes on after its last case")));
        };
        let is_case = self.outline.has(&Word::Cases) && (count == 0 || has_words(extra, &body[0]));
        let said = if is_case {
            tr!("{n} case" | "{n} cases" % count)
        } else {
            tr!("{n} row" | "{n} rows" % rows)
        };
        Err(Fault::at(extra, tr!("the header says {said}, but the text goes on", said)))
    }

    /// Adds to `case` what these lines of the outline hold. Those of `then` will follow them.
    fn follow(
        &mut self,
        part: Part<'t>,
        then: Part<'t>,
        mut case: Case<'t>,
    ) -> Parsed<'t, Case<'t>> {
        for (index, line) in part.iter().enumerate() {
            let after = part[index + 1..].iter().chain(then).map(Vec::as_slice);
            match &line[..] {
                [Word::Any] => self.skip_text(first_but_text(after)),
                [Word::Grid] => self.read_grid(&Vec::from_iter(after), &mut case)?,
                words => case.values.extend(self.read_values(words)?),
            }
        }
        Ok(case)
    }

    fn read_values(&mut self, words: &'t [Word]) -> Parsed<'t, Vec<Value<'t>>> {
        let names = || listed(words.iter().map(Word::name));
        let Some(line) = self.lines.next() else {
            let message = tr!("the text ends before a line of {names}", names = names());
            return Err(Fault::after(self.last_line, message));
        };
        self.last_line = line;
        let values = values_of(line, words);
        // A line that does not fit what the user said is labelled too, for them to correct.
        if values.is_some() || self.text.hints.outline.is_some() {
            words.iter().zip(numbers::values(line)).for_each(|value| self.label(value));
        }
        let unexpected = || match self.cases_found {
            0 => tr!("expected a line of {names}", names = names()),
            _ => tr!(
                "expected a header of {names}; check the number of rows in the case above",
                names = names()
            ),
        };
        let mut values = values.ok_or_else(|| Fault::at(line, unexpected()))?;
        values.retain(|(word, _)| !matches!(word, Word::Literal(_)));
        Ok(values)
    }

    /// `after` is the rest of the outline.
    fn read_grid(&mut self, after: &[&'t [Word]], case: &mut Case<'t>) -> Parsed<'t, ()> {
        let whole = self.text.whole;
        let start = span(self.last_line, whole).end;
        case.rows = match self.size(case)? {
            SaidSize { columns: Some(0), .. } => Vec::new(),
            SaidSize { rows: Some(count), .. } => self.counted_rows(count, after),
            SaidSize { rows: None, .. } => self.uncounted_rows(after),
        };
        let end = self.lines.peek().map_or(whole.len(), |next| span(next, whole).start);
        case.source = RowsFrom::Lines(&whole[start..end]);
        Ok(())
    }

    /// They stop short at the next header, so that a missing row is reported as such. Rows with
    /// digits never do, as any of them may look like one.
    fn counted_rows(&mut self, count: usize, after: &[&'t [Word]]) -> Vec<&'t str> {
        let next = first_but_text(after.iter().copied());
        self.rows_until(count, |walk, line, first| {
            next.is_some_and(|words| walk.is_next_header(line, words, first))
                && !first.contains(|c: char| c.is_ascii_digit())
        })
    }

    /// They end where what follows them in the outline begins.
    fn uncounted_rows(&mut self, after: &[&'t [Word]]) -> Vec<&'t str> {
        // If only so many lines of values follow, the rows are all the lines but those.
        if after.iter().all(|words| !words[0].fills_lines()) {
            let count = self.lines.clone().skip(after.len()).take(MOST_ROWS).count();
            return self.rows_until(count, |_, _, _| false);
        }
        self.rows_until(MOST_ROWS, |walk, line, first| match after[0] {
            [Word::Any] => prose::is_below_rows(walk.lines.clone(), walk.text),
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

    /// `...` runs up to the `next` line of the outline, or else to the end of the text.
    fn skip_text(&mut self, next: Option<&'t [Word]>) {
        let Some(next) = next else {
            if prose::are_remarks(self.lines.clone(), self.text) {
                self.pass(&Word::Any);
                self.lines = Lines::new("");
            }
            return;
        };
        for earlier in 0.. {
            let Some(line) = self.lines.peek() else { return };
            let is_title = || match next[0] {
                // An exact word cannot be mistaken, whatever comes before it.
                Word::Literal(_) => true,
                Word::Grid => prose::is_title_of_rows(line, earlier, self.text),
                _ => prose::is_title_of_header(line, earlier, self.text),
            };
            if has_words(line, next) || self.closes(line) || !is_title() {
                return;
            }
            self.pass(&Word::Any);
        }
    }

    /// Moves past a line, which was taken for `word`.
    fn pass(&mut self, word: &'t Word) {
        if let Some(line) = self.lines.next() {
            self.last_line = line;
            self.label((word, line));
        }
    }

    fn label(&mut self, value: Value<'t>) {
        if self.labels.len() < MOST_LABELS {
            self.labels.push(value);
        }
    }

    fn size(&self, case: &Case<'t>) -> Parsed<'t, SaidSize> {
        // A counted case may have no cells if it has something else, as it may for a judge.
        let has_more = case.values.iter().any(|(word, _)| matches!(word, Word::Named(_)));
        let is_counted = !self.head.values.is_empty();
        let least =
            if is_counted && (has_more || self.text.hints.outline.is_some()) { 0 } else { 1 };
        let most = MAX_SIDE as usize;
        let side = |word: Word| {
            let Some(text) = case.side(&word) else { return Ok(None) };
            match text.parse() {
                Ok(side) if (least..=most).contains(&side) => Ok(Some(side)),
                _ => Err(Fault::at(
                    text,
                    tr!(
                        "a board has 1 to {most} cells a side, not {found}",
                        most,
                        found = quoted(text)
                    ),
                )),
            }
        };
        Ok(SaidSize { rows: side(Word::Rows)?, columns: side(Word::Columns)? })
    }

    /// The words of the line after `repeat`.
    fn closing_words(&self) -> Option<&'t [Word]> {
        let [_, _, tail] = self.outline.parts();
        tail.first().map(Vec::as_slice)
    }

    fn closes(&self, line: &str) -> bool {
        self.closing_words().is_some_and(|words| has_words(line, words))
    }

    /// Whether another case comes, whose first line has the words `first`.
    fn repeats(&self, first: &[Word]) -> bool {
        let Some(line) = self.lines.peek() else { return false };
        match self.closing_words() {
            Some([Word::Any]) if !first[0].fills_lines() => has_words(line, first),
            _ => !self.closes(line),
        }
    }
}

fn first_but_text<'t>(mut lines: impl Iterator<Item = &'t [Word]>) -> Option<&'t [Word]> {
    lines.find(|words| **words != [Word::Any])
}

pub fn has_words(line: &str, words: &[Word]) -> bool {
    values_of(line, words).is_some()
}

/// The line's values, if it has one for each of these words and no more.
fn values_of<'t>(line: &'t str, words: &'t [Word]) -> Option<Vec<Value<'t>>> {
    let is_too_long = lines::opening(line.trim()).len() < line.trim().len();
    if is_too_long || numbers::values(line).take(words.len() + 1).count() != words.len() {
        return None;
    }
    let value = |(word, text): Value<'t>| match word {
        Word::Grid | Word::Any | Word::Repeat => None,
        Word::Literal(wanted) => wanted.eq_ignore_ascii_case(text).then_some((word, text)),
        Word::Named(_) => {
            Template::can_hold(text).then(|| (word, whole_number(text).unwrap_or(text)))
        }
        _ => Some((word, whole_number(text)?)),
    };
    words.iter().zip(numbers::values(line)).map(value).collect()
}

fn too_many_cases(at: &str) -> Fault<'_> {
    Fault::at(at, tr!("expected at most {most} cases", most = grouped(MOST_CASES as u64)))
}
