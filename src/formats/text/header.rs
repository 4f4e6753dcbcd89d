//! Grids that follow a line of numbers, as [`JudgeFormat`](crate::puzzle::JudgeFormat) describes.

use super::layout::Case;
use super::lines::{self, Lines, is_padding, whole_number};
use super::margins;
use super::sheet::Sheet;
use super::split::Split;
use crate::formats::Hints;
use crate::formats::error::{Fault, Parsed};
use crate::grid::{MAX_SIDE, Size};
use crate::puzzle::{HeaderField, Kind};
use crate::words::{grouped, listed, quoted, tr};

const MOST_CASES: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// The number of cases comes first.
    pub counted: bool,
    pub fields: &'static [HeaderField],
}

impl Header {
    /// People put this above any grid.
    pub const SIZE: Self =
        Self { counted: false, fields: &[HeaderField::Rows, HeaderField::Columns] };

    /// The judge's own header, and the same for one case copied without the count.
    pub fn of(kind: &Kind) -> impl Iterator<Item = Self> + use<> {
        let own = Self { counted: kind.judge.counted, fields: kind.judge.header };
        [own, Self { counted: false, ..own }].into_iter().filter(|it| !it.fields.is_empty())
    }

    /// The numbers that the text opens with, if they have this header's shape.
    pub fn numbers<'t>(self, mut lines: Lines<'t>) -> Option<Vec<&'t str>> {
        let count = if self.counted { numbers(lines.next()?, 1)? } else { Vec::new() };
        Some([count, numbers(lines.next()?, self.fields.len())?].concat())
    }

    pub(super) fn read<'t>(
        self,
        mut lines: Lines<'t>,
        hints: &Hints,
    ) -> Parsed<'t, CaseReader<'t>> {
        let mut count = 1;
        let mut count_line = lines.rest;
        if self.counted {
            count_line = lines.next().unwrap_or(count_line);
            let word = lines::words(count_line).next().and_then(whole_number).unwrap_or(count_line);
            count = word.parse().ok().filter(|&count| count <= MOST_CASES).ok_or_else(|| {
                Fault::at(word, tr!("expected from 0 to {most} cases", most = grouped(MOST_CASES)))
            })?;
        }
        Ok(CaseReader {
            header: self,
            lines,
            hints: hints.clone(),
            count,
            count_line,
            found: 0,
            rows: 0,
        })
    }

    fn case<'t>(
        self,
        header: &'t str,
        lines: &mut Lines<'t>,
        hints: &Hints,
    ) -> Parsed<'t, Case<'t>> {
        let numbers = numbers(header, self.fields.len()).ok_or_else(|| {
            let names = listed(self.fields.iter().map(|field| field.name()));

            Fault::at(
                header,
                tr!(
                    "expected a header of {names}; check the number of rows in the case above",
                    names
                ),
            )
        })?;
        let (mut rows, mut cols, mut settings) = (None, None, Vec::new());
        for (field, number) in self.fields.iter().zip(numbers) {
            match *field {
                HeaderField::Rows => rows = Some(self.side(number)?),
                HeaderField::Columns => cols = Some(self.side(number)?),
                HeaderField::Setting(key) => settings.push((key, number)),
            }
        }
        if rows == Some(0) || cols == Some(0) {
            let size = Size::new(rows.unwrap_or(0) as i32, cols.unwrap_or(0) as i32);
            return Ok(Case { sheet: Sheet::without_cells(size), settings });
        }

        let text = lines.rest;
        let mut found: Vec<&str> = lines.take(rows.unwrap_or(MAX_SIDE as usize + 1)).collect();
        let split = Split::of(found.iter().copied(), &text[..text.len() - lines.rest.len()], hints);
        if let Some((rows, cols)) = rows.zip(cols).filter(|&(rows, _)| found.len() < rows) {
            let all = margins::with_floor_rows(&found, text, split, cols).take(rows + 1);
            found =
                Some(all.collect::<Vec<&str>>()).filter(|all| all.len() == rows).unwrap_or(found);
        }
        let present = self.rows_before_next_case(&found);
        if present < rows.unwrap_or(1) {
            let said = tr!("{n} row" | "{n} rows" % rows.unwrap_or(1));
            return Err(Fault::at(
                header,
                tr!("the header says {said}, but the grid has {present}", said, present),
            ));
        }
        let text = &text[..text.len() - lines.rest.len()];
        Ok(Case { sheet: Sheet::read(found.into_iter(), split, text, cols)?, settings })
    }

    /// A missing row should be reported as such, not as a fault in the header after it.
    fn rows_before_next_case(self, rows: &[&str]) -> usize {
        let has_letters =
            rows.first().is_some_and(|row| !row.contains(|c: char| c.is_ascii_digit()));
        let is_header = |row: &&str| {
            row.trim_start().starts_with(|c: char| c.is_ascii_digit())
                && numbers(row, self.fields.len()).is_some()
        };
        let next = (self.counted && has_letters).then(|| rows.iter().position(is_header));
        next.flatten().unwrap_or(rows.len())
    }

    fn side(self, number: &str) -> Parsed<'_, usize> {
        let least = usize::from(!self.counted);
        number.parse().ok().filter(|side| (least..=MAX_SIDE as usize).contains(side)).ok_or_else(
            || {
                let found = quoted(number);
                Fault::at(
                    number,
                    tr!(
                        "a board has 1 to {max_side} cells a side, not {found}",
                        found,
                        max_side = MAX_SIDE
                    ),
                )
            },
        )
    }
}

/// The cases of a text, one at a time. It ends after the first fault.
#[derive(Clone)]
pub(super) struct CaseReader<'t> {
    header: Header,
    lines: Lines<'t>,
    hints: Hints,
    /// How many cases the text says that it holds, and where.
    count: u64,
    count_line: &'t str,
    found: u64,
    /// Of the case before.
    rows: u64,
}

impl<'t> CaseReader<'t> {
    fn next_case(&mut self) -> Parsed<'t, Option<Case<'t>>> {
        let Self { header, count, found, .. } = *self;
        match self.lines.next() {
            Some(line) if found < count => {
                header.case(line, &mut self.lines, &self.hints).map(Some)
            }
            None if found == count => Ok(None),
            None => {
                let said = tr!("{n} case" | "{n} cases" % count);
                Err(Fault::at(
                    self.count_line,
                    tr!("this says {said}, but the text holds {found}", said, found),
                ))
            }
            Some(extra) => {
                let is_case =
                    header.counted && (count == 0 || numbers(extra, header.fields.len()).is_some());
                let said = if is_case {
                    tr!("{n} case" | "{n} cases" % count)
                } else {
                    tr!("{n} row" | "{n} rows" % self.rows)
                };
                Err(Fault::at(extra, tr!("the header says {said}, but the text goes on", said)))
            }
        }
    }
}

impl<'t> Iterator for CaseReader<'t> {
    type Item = Parsed<'t, Case<'t>>;

    fn next(&mut self) -> Option<Self::Item> {
        let case = self.next_case().transpose()?;
        match &case {
            Ok(case) => {
                (self.found, self.rows) = (self.found + 1, case.sheet.cells.size().rows as u64)
            }
            Err(_) => (self.found, self.lines) = (self.count, Lines::new("")),
        }
        Some(case)
    }
}

/// The line's numbers, if it holds exactly so many and nothing else.
pub fn numbers(line: &str, count: usize) -> Option<Vec<&str>> {
    let line = line.trim_matches(is_padding);
    if lines::opening(line).len() < line.len() {
        return None;
    }
    let words = lines::words(line).take(count + 1).map(whole_number);
    words.collect::<Option<Vec<&str>>>().filter(|words| words.len() == count)
}
