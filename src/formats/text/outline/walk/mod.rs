//! Following an outline through a text's lines, a case at a time.
//!
//! ```text
//! Text     Outline          Part   Read by
//! Mazes    ...              head   skip_text
//! 1 2      rows columns     case   read_values
//! SE       grid                    read_grid
//! 1 3      rows columns     case   read_values    (`repeat`, as this line is not `0 0`)
//! S.E      grid                    read_grid
//! 0 0      0 0              tail   read_values
//! ```

mod grid;
mod values;

use super::{Case, Value, remarks, titles};
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::Text;
use crate::formats::text::lines::Lines;
use crate::puzzle::{Outline, Word};
use crate::words::{grouped, tr};
pub use values::has_words;

const MOST_CASES: usize = 1_000_000;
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
    /// The first line of any text below the last case.
    pub remarks: Option<&'t str>,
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
        self.next_case().transpose()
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
            remarks: None,
            labels: Vec::new(),
        }
    }

    fn next_case(&mut self) -> Parsed<'t, Option<Case<'t>>> {
        loop {
            // A stage that ends well sets the next, so a fault ends the walk.
            match std::mem::replace(&mut self.stage, Stage::Over) {
                Stage::Head if let Some(array) = &self.text.array => {
                    return array.case(self.outline, &mut self.labels).map(Some);
                }
                Stage::Head => self.read_head()?,
                Stage::Cases => return self.read_case().map(Some),
                Stage::Tail { rows } => self.read_tail(rows)?,
                Stage::Over => return Ok(None),
            }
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

    /// Adds to `case` what this part of the outline holds. A grid or a `...` ends where the
    /// outline's next line begins, which may be in `next_part`.
    fn follow(
        &mut self,
        part: Part<'t>,
        next_part: Part<'t>,
        mut case: Case<'t>,
    ) -> Parsed<'t, Case<'t>> {
        for (index, line) in part.iter().enumerate() {
            let ahead =
                || Vec::from_iter(part[index + 1..].iter().chain(next_part).map(Vec::as_slice));
            match &line[..] {
                [Word::Any] => self.skip_text(&ahead()),
                [Word::Grid] => self.read_grid(&ahead(), &mut case)?,
                words => case.values.extend(self.read_values(words)?),
            }
        }
        Ok(case)
    }

    /// `...` is a title if the outline has more `ahead`, and otherwise remarks.
    fn skip_text(&mut self, ahead: &[&[Word]]) {
        let Some(next) = next_required(ahead) else {
            if remarks::fill(self.lines.clone(), self.text) {
                self.remarks = self.lines.peek();
                self.pass(&Word::Any);
                self.lines = Lines::new("");
            }
            return;
        };
        let mut taken = 0;
        while let Some(line) = self.lines.peek()
            && !has_words(line, next)
            && !self.closes(line)
            && titles::takes(line, taken, &next[0], self.text)
        {
            self.pass(&Word::Any);
            taken += 1;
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

/// The first of these lines of an outline that is not `...`.
fn next_required<'a>(ahead: &[&'a [Word]]) -> Option<&'a [Word]> {
    ahead.iter().copied().find(|words| **words != [Word::Any])
}

fn too_many_cases(at: &str) -> Fault<'_> {
    Fault::at(at, tr!("expected at most {most} cases", most = grouped(MOST_CASES as u64)))
}
