//! Where someone's output parts from the judge's.

use crate::grid::{Board, Pos};
use crate::puzzle::{Kind, Output};
use crate::words::{counted, quoted};

/// Someone's output, read loosely: case, spacing and blank lines are set aside.
pub struct Submission<'a> {
    kind: &'static Kind,
    text: &'a str,
    /// The lines that are not blank.
    lines: Vec<Line<'a>>,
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
    Layout { fault: &'static str, detail: String },
    /// Lines or cells are missing, or left over.
    Shape { case: usize, detail: String },
    /// Another verdict, other cells, or both.
    Content { case: usize, detail: String, cells: Vec<Pos> },
}

/// One case of a submission that has the right shape.
pub struct Printed<'a> {
    pub line: Option<&'a str>,
    pub board: Board,
}

/// Letters in upper case, with no spaces. Anything but ASCII becomes `?`.
fn symbols(text: &str) -> impl Iterator<Item = u8> {
    let visible = text.chars().filter(|letter| !letter.is_whitespace());
    visible.map(|letter| if letter.is_ascii() { letter.to_ascii_uppercase() as u8 } else { b'?' })
}

fn alike(a: &str, b: &str) -> bool {
    symbols(a).eq(symbols(b))
}

/// All that the judge prints for some cases.
pub fn expected_text(kind: &Kind, outputs: &[Output]) -> String {
    let texts: Vec<String> = outputs.iter().map(|output| output.text(&kind.judge)).collect();
    texts.join(if kind.judge.counted { "\n" } else { "" })
}

impl<'a> Submission<'a> {
    pub fn new(kind: &'static Kind, text: &'a str) -> Self {
        let lines =
            (1..).zip(text.lines()).map(|(number, text)| Line { number, text: text.trim() });
        Self { kind, text, lines: lines.filter(|line| !line.text.is_empty()).collect() }
    }

    /// Whether it says the same as `outputs`, however it is laid out.
    pub fn says(&self, outputs: &[Output]) -> bool {
        let mut cases = self.cases(outputs).zip(outputs);
        cases
            .all(|(printed, output)| printed.is_ok_and(|it| self.content(0, &it, output).is_none()))
    }

    pub fn difference(&self, outputs: &[Output]) -> Option<Difference> {
        let expected = expected_text(self.kind, outputs);
        // Our stand-in for a line that we do not know has no layout to get wrong.
        let stand_in =
            self.kind.test_plan.and_then(|test_plan| test_plan.unknown_line).map(|(ours, _)| ours);
        let is_known = stand_in.is_none() || outputs.iter().all(|output| output.line != stand_in);
        if is_known && alike(self.text, &expected) {
            return layout_difference(self.text, &expected);
        }
        self.cases(outputs).zip(outputs).enumerate().find_map(|(case, (printed, output))| {
            match printed {
                Ok(printed) => self.content(case, &printed, output),
                Err(detail) => Some(Difference::Shape { case, detail }),
            }
        })
    }

    /// Each case, cut to the shape of the judge's output for it, or why it does not fit.
    pub fn cases(&self, outputs: &[Output]) -> impl Iterator<Item = Result<Printed<'a>, String>> {
        let mut lines = self.lines.iter();
        outputs.iter().enumerate().map(move |(case, output)| {
            let printed = self.read_case(&mut lines, output)?;
            match lines.as_slice().first().filter(|_| case + 1 == outputs.len()) {
                Some(Line { number, text }) => {
                    Err(format!("The output should end before line {number}, {}.", quoted(text)))
                }
                None => Ok(printed),
            }
        })
    }

    fn read_case(
        &self,
        lines: &mut std::slice::Iter<'_, Line<'a>>,
        output: &Output,
    ) -> Result<Printed<'a>, String> {
        let mut next = |wanted: &dyn Fn() -> String| match (lines.next(), self.lines.last()) {
            (Some(line), _) => Ok(line),
            (None, None) => Err("The output is empty.".to_owned()),
            (None, Some(last)) => {
                Err(format!("The output ends at line {}, before {}.", last.number, wanted()))
            }
        };
        let line = output.line.map(|line| next(&|| quoted(line))).transpose()?.map(|it| it.text);
        let size = output.board.size();
        if !self.kind.judge.prints_board || size.area() == 0 {
            return Ok(Printed { line, board: Board::default() });
        }
        let mut cells = Vec::with_capacity(size.area());
        for row in 0..size.rows {
            let Line { number, text } = next(&|| format!("row {row} of the board"))?;
            let before = cells.len();
            cells.extend(symbols(text));
            if cells.len() - before != size.cols as usize {
                let (found, cols) = (counted((cells.len() - before) as u64, "cell"), size.cols);
                let text = quoted(text);
                return Err(format!("Line {number}, {text}, has {found}. Row {row} has {cols}."));
            }
        }
        Ok(Printed { line, board: Board::from_cells(size, cells) })
    }

    /// Whether the case's line gives the judge's verdict.
    pub fn agrees(&self, printed: &Printed<'_>, output: &Output) -> bool {
        let (Some(theirs), Some(right)) = (printed.line, output.line) else { return true };
        match self.kind.test_plan.and_then(|test_plan| test_plan.unknown_line) {
            Some((ours, known)) if right == ours => !alike(theirs, known),
            _ => alike(theirs, right),
        }
    }

    fn content(&self, case: usize, printed: &Printed<'_>, output: &Output) -> Option<Difference> {
        let (theirs, right) = (&printed.board, &output.board);
        let differs = |&pos: &Pos| !theirs[pos].eq_ignore_ascii_case(&right[pos]);
        let cells: Vec<Pos> = theirs.size().positions().filter(differs).collect();
        let verdict = (!self.agrees(printed, output)).then(|| {
            let [theirs, right] = [printed.line, output.line].map(|it| quoted(it.unwrap_or("")));
            format!("You print {theirs}, but the answer is {right}.")
        });
        let first = cells.first().map(|&pos| {
            let [theirs, right] = [theirs[pos], right[pos]].map(|cell| cell.escape_ascii());
            let which = match cells.len() as u64 {
                1 => format!("Cell {pos} differs"),
                count => format!("{} differ. The first is {pos}", counted(count, "cell")),
            };
            format!("{which}: you print {theirs}, but it should be {right}.")
        });
        let sentences: Vec<String> = verdict.into_iter().chain(first).collect();
        let detail = sentences.join(" ");
        (!detail.is_empty()).then_some(Difference::Content { case, detail, cells })
    }
}

/// For two texts with the same symbols. Line ends and trailing spaces are forgiven.
fn layout_difference(actual: &str, expected: &str) -> Option<Difference> {
    let (mut theirs, mut right) = (actual.lines().map(str::trim_end), expected.lines());
    let pairs = std::iter::from_fn(|| Some((theirs.next(), right.next())));
    let mut pairs = (1..).zip(pairs.take_while(|pair| *pair != (None, None)));
    let (number, pair) = pairs.find(|(_, (theirs, right))| theirs != right)?;
    let (fault, detail) = match pair {
        (_, None) => (
            "a blank line after the last case",
            format!("Line {number} is blank. The output should end before it."),
        ),
        (None, _) | (_, Some("")) => (
            "no blank line between cases",
            format!("Line {number} should be blank, to part one case from the next."),
        ),
        (Some(""), _) => ("an extra blank line", format!("Line {number} should not be blank.")),
        (Some(theirs), Some(right)) => {
            let fault = match (theirs.eq_ignore_ascii_case(right), alike(theirs, right)) {
                (true, _) => "letter case",
                (false, true) => "spacing",
                (false, false) => "line breaks",
            };
            (fault, format!("Line {number} is {}. It should be {}.", quoted(theirs), quoted(right)))
        }
    };
    Some(Difference::Layout { fault, detail })
}
