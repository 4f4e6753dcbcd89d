//! A run as a table: a row for each cell taken, with its figures and the queue after it.

use super::{Run, Waiting};
use crate::grid::Pos;
use crate::progress::{Cancelled, Progress};
use crate::words::Label;

/// What a step adds to its run's table.
#[derive(Clone, Debug, PartialEq)]
pub enum TableStep {
    /// It takes a cell, which begins a row. Every row has the same figures, such as g, h and f.
    Takes(Pos, Vec<(Label, String)>),
    /// It works on the cell last taken, so the row shows the queue after this step at the earliest.
    Continues,
    /// The search is over, and no later step adds anything.
    Ends,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// The headings of each row's figures.
    pub figures: Vec<Label>,
    pub rows: Vec<TableRow>,
    /// The run has more rows than were asked for.
    pub is_cut: bool,
    /// A row's cell is taken from a queue. Otherwise it is the one that its step changes.
    pub takes_cells: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableRow {
    /// The step that took the cell, and the last that worked on it.
    pub first_step: u64,
    pub last_step: u64,
    /// A step that changes the whole board has none.
    pub cell: Option<Pos>,
    pub figures: Vec<String>,
    pub queue: Option<Waiting>,
}

impl Table {
    /// The first `most_rows` rows, each with the first `most_entries` of its queue.
    pub fn of(
        run: &mut dyn Run,
        most_rows: usize,
        most_entries: usize,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let mut table = Self::default();
        for step in 1..=run.extent().slider {
            progress.check()?;
            run.seek(step);
            let (cell, figures) = match run.table_step() {
                Some(TableStep::Takes(cell, figures)) => {
                    table.takes_cells = true;
                    (Some(cell), figures)
                }
                Some(TableStep::Continues) => {
                    table.rows.last_mut().into_iter().for_each(|row| row.last_step = step);
                    continue;
                }
                Some(TableStep::Ends) => break,
                None => {
                    let moment = run.describe();
                    let figures = moment.figures.into_iter();
                    (moment.focus, figures.map(|it| (it.label, it.value.to_string())).collect())
                }
            };
            table.is_cut = table.rows.len() == most_rows;
            if table.is_cut {
                break;
            }
            let values;
            (table.figures, values) = figures.into_iter().unzip();
            let (first_step, last_step) = (step, step);
            table.rows.push(TableRow { first_step, last_step, cell, figures: values, queue: None });
        }
        // A row's last step is known only from the step after it, and seeking back is slow.
        let count = table.rows.len() as u64;
        for (done, row) in (0..).zip(&mut table.rows) {
            progress.report(done, Some(count))?;
            run.seek(row.last_step);
            row.queue = run.waiting(most_entries);
        }
        Ok(table)
    }

    pub fn has_cells(&self) -> bool {
        self.rows.iter().any(|row| row.cell.is_some())
    }

    /// "Stack" or "Priority queue", if the solver has one.
    pub fn queue_title(&self) -> Option<&Label> {
        self.rows.iter().find_map(|row| Some(&row.queue.as_ref()?.title))
    }
}
