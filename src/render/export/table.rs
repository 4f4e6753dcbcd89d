//! A run's table as CSV, for a spreadsheet.

use crate::formats::spreadsheet::as_text;
use crate::progress::Progress;
use crate::puzzle::{Puzzle, Solved};
use crate::recording::{Table, TableRow, Waiting};
use crate::words::{grouped, tr};

/// Without these limits a table would grow with the board's area times its side.
const MOST_ROWS: usize = 20_000;
const MOST_ENTRIES: usize = 64;

pub struct TableText {
    pub csv: String,
    /// What was left out, in sentences.
    pub notices: Vec<String>,
}

pub fn to_table(puzzle: &Puzzle, progress: &Progress) -> Solved<TableText> {
    let mut run = puzzle.record(progress)?.replay;
    let table = Table::of(&mut *run, MOST_ROWS, MOST_ENTRIES, progress)?;
    // A run of no steps has no rows to say which columns it would have.
    let has_cells = table.has_cells() || table.rows.is_empty();
    let has_queue = table.queue_title().is_some();

    let mut headings = vec!["step".to_owned()];
    if has_cells {
        headings.extend(["cell", "row", "column", "tile"].map(String::from));
    }
    headings.extend(table.figures.iter().map(|it| as_text(&it.untranslated()).to_lowercase()));
    if has_queue {
        headings.extend(["waiting", "queue"].map(String::from));
    }
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    writer.write_record(headings).expect("writing to memory cannot fail");
    for row in &table.rows {
        progress.check()?;
        let mut fields = vec![row.first_step.to_string()];
        if has_cells {
            fields.extend(cell_fields(puzzle, row));
        }
        fields.extend(row.figures.iter().map(|figure| as_text(figure).into_owned()));
        fields.extend(row.queue.iter().flat_map(|it| [it.total.to_string(), entries(it)]));
        writer.write_record(fields).expect("writing to memory cannot fail");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    Ok(TableText { csv: String::from_utf8_lossy(&bytes).into_owned(), notices: notices(&table) })
}

/// The row and the column stand alone too, since a spreadsheet may take `3,100` for a number.
fn cell_fields(puzzle: &Puzzle, row: &TableRow) -> [String; 4] {
    let Some(pos) = row.cell else { return Default::default() };
    let tile = puzzle.board.get(pos).and_then(|letter| puzzle.tiles.tile(letter));
    let name = tile.map(|tile| as_text(&tile.label.untranslated()).into_owned());
    [pos.to_string(), pos.row.to_string(), pos.col.to_string(), name.unwrap_or_default()]
}

fn entries(queue: &Waiting) -> String {
    let each = queue.entries.iter().map(|(pos, remark)| match remark.as_str() {
        "" => pos.to_string(),
        remark => format!("{pos} ({remark})"),
    });
    let more = (queue.total > queue.entries.len() as u64).then(|| "…".to_owned());
    each.chain(more).collect::<Vec<String>>().join("; ")
}

fn notices(table: &Table) -> Vec<String> {
    let mut queues = table.rows.iter().filter_map(|row| row.queue.as_ref());
    let rows = table.is_cut.then(|| {
        tr!("The table stops at its limit of {most} rows.", most = grouped(MOST_ROWS as u64))
    });
    let entries = queues
        .any(|queue| queue.total > MOST_ENTRIES as u64)
        .then(|| tr!("A row lists only the first {most} cells of its queue.", most = MOST_ENTRIES));
    rows.into_iter().chain(entries).collect()
}
