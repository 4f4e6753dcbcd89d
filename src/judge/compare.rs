//! Where someone's output parts from the judge's.

use std::borrow::Cow;

use super::foreign::is_foreign;
use super::outputs::Outputs;
use crate::grid::{Board, Pos};
use crate::puzzle::{Kind, Output};
use crate::words::{Phrase, phrase, quoted, sentences, tr};

/// Someone's output, read loosely: case, spacing and blank lines are set aside.
pub struct Submission<'a> {
    kind: &'static Kind,
    text: &'a str,
}

struct Line<'a> {
    /// From 1.
    number: usize,
    text: &'a str,
}

/// The first way in which a submission is not the judge's output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The right symbols, laid out wrongly.
    Layout { fault: Phrase, detail: String },
    /// Nothing like what this judge prints.
    Foreign,
    /// Lines or cells are missing, or left over.
    Shape { case: usize, detail: String },
    /// Another verdict, other cells, or both.
    Content { case: usize, detail: String, cells: Vec<Pos> },
}

/// One case of a submission that has the right shape.
pub struct Printed<'a> {
    pub line: Option<&'a str>,
    pub board: Board,
    /// The judge's output for the same case.
    pub right: Cow<'a, Output>,
}

/// Letters in upper case, with no spaces. Anything but ASCII becomes `?`.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = u8> {
    let visible = text.chars().filter(|letter| !letter.is_whitespace());
    visible.map(|letter| if letter.is_ascii() { letter.to_ascii_uppercase() as u8 } else { b'?' })
}

/// The same as [`symbols`], and many times quicker on the usual row.
fn push_symbols(cells: &mut Vec<u8>, text: &str) {
    let is_plain = |byte: u8| byte.is_ascii_graphic() & !byte.is_ascii_lowercase();
    let bytes = text.as_bytes();
    // Folds rather than `all`, whose early exit would keep them from being vectorised.
    if bytes.iter().fold(true, |plain, &byte| plain & is_plain(byte)) {
        cells.extend_from_slice(bytes);
    } else if let (pairs, &[last]) = bytes.as_chunks::<2>()
        && pairs.iter().fold(is_plain(last), |plain, it| plain & is_plain(it[0]) & (it[1] == b' '))
    {
        cells.extend(pairs.iter().map(|pair| pair[0]).chain([last]));
    } else {
        cells.extend(symbols(text));
    }
}

pub(super) fn alike(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.lines().map(str::trim).peekable(), b.lines().map(str::trim).peekable());
    while a.peek().is_some() && a.peek() == b.peek() {
        (_, _) = (a.next(), b.next());
    }
    a.flat_map(symbols).eq(b.flat_map(symbols))
}

impl<'a> Submission<'a> {
    pub fn new(kind: &'static Kind, text: &'a str) -> Self {
        Self { kind, text }
    }

    /// Those that are not blank.
    fn lines(&self) -> impl Iterator<Item = Line<'a>> + use<'a> {
        let line = |(number, text): (usize, &'a str)| Line { number, text: text.trim() };
        (1..).zip(self.text.lines()).map(line).filter(|line| !line.text.is_empty())
    }

    /// Whether the case says the same as `output`.
    pub fn says(&self, printed: &Printed<'_>, output: &Output) -> bool {
        self.agrees(printed, output) && differing(&printed.board, &output.board).next().is_none()
    }

    pub fn difference(&self, outputs: &Outputs) -> Option<Difference> {
        let expected = outputs.text(&self.kind.judge);
        // Our stand-in for a line that we do not know has no layout to get wrong.
        let stand_in =
            self.kind.test_plan.and_then(|test_plan| test_plan.unknown_line).map(|(ours, _)| ours);
        let is_known =
            stand_in.is_none() || outputs.iter().all(|output| output.line.as_deref() != stand_in);
        if is_known && alike(self.text, &expected) {
            return layout_difference(self.text, &expected);
        }
        let difference =
            self.cases(outputs).enumerate().find_map(|(case, printed)| match printed {
                Ok(printed) => self.content(case, &printed),
                Err(detail) => Some(Difference::Shape { case, detail }),
            })?;
        Some(if is_foreign(self.kind, self.text, outputs) {
            Difference::Foreign
        } else {
            difference
        })
    }

    /// Each case, cut to the shape of the judge's output for it, or why it does not fit.
    pub fn cases(&self, outputs: &'a Outputs) -> impl Iterator<Item = Result<Printed<'a>, String>> {
        let mut lines = self.lines();
        (1..).zip(outputs.iter()).map(move |(case, output)| {
            let printed = self.read_case(&mut lines, output)?;
            match (case == outputs.len()).then(|| lines.next()).flatten() {
                Some(Line { number, text }) => Err(tr!(
                    "The output should end before line {number}, {text}.",
                    number,
                    text = quoted(text)
                )),
                None => Ok(printed),
            }
        })
    }

    fn read_case(
        &self,
        lines: &mut impl Iterator<Item = Line<'a>>,
        right: Cow<'a, Output>,
    ) -> Result<Printed<'a>, String> {
        let mut next = |wanted: &dyn Fn() -> String| {
            lines.next().ok_or_else(|| match self.lines().last() {
                None => tr!("The output is empty."),
                Some(last) => {
                    tr!(
                        "The output ends at line {number}, before {wanted}.",
                        number = last.number,
                        wanted = wanted()
                    )
                }
            })
        };
        let line =
            right.line.as_deref().map(|line| next(&|| quoted(line))).transpose()?.map(|it| it.text);
        let size = right.board.size();
        if !self.kind.judge.prints_board || size.area() == 0 {
            return Ok(Printed { line, board: Board::default(), right });
        }
        let mut cells = Vec::with_capacity(size.area());
        for row in 0..size.rows {
            let Line { number, text } = next(&|| tr!("row {row} of the board", row))?;
            let before = cells.len();
            push_symbols(&mut cells, text);
            if cells.len() - before != size.cols as usize {
                let (found, cols) =
                    (tr!("{n} cell" | "{n} cells" % (cells.len() - before)), size.cols);
                let text = quoted(text);
                return Err(tr!(
                    "Line {number}, {text}, has {found}. Row {row} has {cols}.",
                    number,
                    text,
                    found,
                    row,
                    cols
                ));
            }
        }
        Ok(Printed { line, board: Board::from_cells(size, cells), right })
    }

    /// Whether the case's line gives the judge's verdict.
    pub fn agrees(&self, printed: &Printed<'_>, output: &Output) -> bool {
        let (Some(theirs), Some(right)) = (printed.line, output.line.as_deref()) else {
            return true;
        };
        match self.kind.test_plan.and_then(|test_plan| test_plan.unknown_line) {
            Some((ours, known)) if right == ours => !alike(theirs, known),
            _ => alike(theirs, right),
        }
    }

    fn content(&self, case: usize, printed: &Printed<'_>) -> Option<Difference> {
        let output = &*printed.right;
        let (theirs, right) = (&printed.board, &output.board);
        let cells: Vec<Pos> = differing(theirs, right).collect();
        let verdict = (!self.agrees(printed, output)).then(|| {
            let [theirs, right] =
                [printed.line, output.line.as_deref()].map(|it| quoted(it.unwrap_or("")));
            tr!("You print {theirs}, but the answer is {right}.", theirs, right)
        });
        let first = cells.first().map(|&pos| {
            let [theirs, right] = [theirs[pos], right[pos]].map(|cell| cell.escape_ascii());
            tr!("Cell {pos} differs: you print {theirs}, but it should be {right}." | "{n} cells differ. The first is {pos}: you print {theirs}, but it should be {right}." % cells.len(), pos, theirs, right)
        });
        let detail = sentences(verdict.into_iter().chain(first));
        (!detail.is_empty()).then_some(Difference::Content { case, detail, cells })
    }
}

/// The cells of `theirs` that `right` has otherwise, in reading order.
fn differing(theirs: &Board, right: &Board) -> impl Iterator<Item = Pos> {
    let rows = (0..theirs.size().rows).filter(|&row| theirs.row(row) != right.row(row));
    let cells = rows.flat_map(|row| (0..theirs.size().cols).map(move |col| Pos::new(row, col)));
    cells.filter(|&pos| !theirs[pos].eq_ignore_ascii_case(&right[pos]))
}

/// For two texts with the same symbols. Line ends and trailing spaces are forgiven.
fn layout_difference(actual: &str, expected: &str) -> Option<Difference> {
    let (mut theirs, mut right) = (actual.lines().map(str::trim_end), expected.lines());
    let pairs = std::iter::from_fn(|| Some((theirs.next(), right.next())));
    let mut pairs = (1..).zip(pairs.take_while(|pair| *pair != (None, None)));
    let (number, pair) = pairs.find(|(_, (theirs, right))| theirs != right)?;
    let (fault, detail) = match pair {
        (_, None) => (
            phrase!("a blank line after the last case"),
            tr!("Line {number} is blank. The output should end before it.", number),
        ),
        (None, _) | (_, Some("")) => (
            phrase!("no blank line between cases"),
            tr!("Line {number} should be blank, to part one case from the next.", number),
        ),
        (Some(""), _) => {
            (phrase!("an extra blank line"), tr!("Line {number} should not be blank.", number))
        }
        (Some(theirs), Some(right)) => {
            let fault = match (theirs.eq_ignore_ascii_case(right), alike(theirs, right)) {
                (true, _) => phrase!("letter case"),
                (false, true) => phrase!("spacing"),
                (false, false) => phrase!("line breaks"),
            };
            (
                fault,
                tr!(
                    "Line {number} is {theirs}. It should be {right}.",
                    number,
                    theirs = quoted(theirs),
                    right = quoted(right)
                ),
            )
        }
    };
    Some(Difference::Layout { fault, detail })
}
