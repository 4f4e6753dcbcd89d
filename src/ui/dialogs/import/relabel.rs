//! The outline that follows when the user says what one line of a text is.

use crate::formats::{LabelledLine, LineRole};
use crate::puzzle::{Outline, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Values,
    Kept,
    Row,
}

impl Part {
    pub fn of(line: &LabelledLine) -> Self {
        match line.role {
            LineRole::Values(_) => Self::Values,
            LineRole::Kept => Self::Kept,
            LineRole::Row => Self::Row,
        }
    }
}

/// The lines of a text, with the first and the last row of its first grid.
pub struct Labelled<'a> {
    lines: &'a [LabelledLine],
    outline: &'a Outline,
    rows: Option<[usize; 2]>,
}

impl<'a> Labelled<'a> {
    pub fn new(lines: &'a [LabelledLine], outline: &'a Outline) -> Self {
        let is_row = |line: &LabelledLine| line.role == LineRole::Row;
        let first = lines.iter().position(is_row);
        let rows = first.map(|first| {
            [first, first + lines[first..].iter().take_while(|it| is_row(it)).count() - 1]
        });
        Self { lines, outline, rows }
    }

    /// The grid is one block, so only the lines at its ends and beyond them can change. Later
    /// cases follow the first.
    pub fn can_change(&self, index: usize) -> bool {
        self.rows.is_some_and(|[first, last]| {
            index <= first || index >= last && !self.outline.has_cases()
        })
    }

    pub fn with(&self, index: usize, part: Part) -> Outline {
        let [first, last] = self.rows.unwrap_or([index; 2]);
        let is_above = index <= first;
        let changed = match (is_above, part) {
            (true, Part::Row) => 0..index,
            (true, _) => 0..first.max(index + 1),
            (false, Part::Row) => index + 1..self.lines.len(),
            (false, _) => index.min(last + 1)..self.lines.len(),
        };
        let words = |at: usize| match (&self.lines[at].role, Some(part).filter(|_| at == index)) {
            (LineRole::Values(values), None | Some(Part::Values)) => {
                values.iter().map(|it| it.1.clone()).collect()
            }
            (_, Some(Part::Values)) => self.new_words(&self.lines[at].text, is_above),
            _ => vec![Word::Any],
        };
        let mut changed: Vec<Vec<Word>> = changed.map(words).collect();
        changed.dedup_by(|a, b| *a == [Word::Any] && a == b);
        let old = &self.outline.lines;
        let grid = old.iter().position(|line| *line == [Word::Grid]).unwrap_or(0);
        let lines = if is_above {
            [&changed, &old[grid..]].concat()
        } else {
            [&old[..=grid], &changed].concat()
        };
        Outline { lines: lines.into() }
    }

    /// A first guess, which the user then corrects: the size, and then mere values.
    fn new_words(&self, text: &str, is_above: bool) -> Vec<Word> {
        let count = text
            .split(|c: char| c.is_whitespace() || ",;".contains(c))
            .filter(|it| !it.is_empty())
            .count();
        let has_size =
            [Word::Rows, Word::Columns, Word::Size].iter().any(|it| self.outline.has(it));
        let size =
            [Word::Rows, Word::Columns].into_iter().filter(|_| is_above && !has_size && count > 1);
        size.chain(free_names(self.outline)).take(count).collect()
    }
}

/// Names for values that mean nothing to the puzzle.
pub fn free_names(outline: &Outline) -> impl Iterator<Item = Word> {
    (1..).map(|number| Word::Named(format!("value{number}"))).filter(|word| !outline.has(word))
}

/// With `new` where `old` is.
pub fn replacing(outline: &Outline, old: &Word, new: Word) -> Outline {
    let index = outline.words().filter(|word| !word.fills_lines()).position(|word| word == old);
    outline.with_word(index.unwrap_or(usize::MAX), new)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_can_join_or_leave_the_grid_at_either_end() {
        let size = LineRole::Values(vec![(0..1, Word::Rows), (2..3, Word::Columns)]);
        let roles =
            [LineRole::Kept, size, LineRole::Row, LineRole::Row, LineRole::Row, LineRole::Kept];
        let line = |(number, role)| LabelledLine { number, text: "1 2".into(), role };
        let lines: Vec<LabelledLine> = (1..).zip(roles).map(line).collect();
        let outline = "... / rows columns / grid / ...".parse().unwrap();
        let labelled = Labelled::new(&lines, &outline);
        for (index, part, expected) in [
            (1, Part::Kept, "... / grid / ..."),
            (1, Part::Row, "... / grid / ..."),
            (0, Part::Row, "grid / ..."),
            (2, Part::Values, "... / rows columns / value1 value2 / grid / ..."),
            (4, Part::Values, "... / rows columns / grid / value1 value2 / ..."),
            (5, Part::Row, "... / rows columns / grid"),
        ] {
            assert_eq!(labelled.with(index, part).to_string(), expected, "{index} {part:?}");
        }
        assert!(!labelled.can_change(3));
    }
}
