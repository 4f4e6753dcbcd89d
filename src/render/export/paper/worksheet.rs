//! An exercise for a class: the board and a blank table of its run, and then the key.

use super::card;
use super::page::{Area, Page};
use super::step_table::StepTable;
use crate::progress::Progress;
use crate::puzzle::{Details, Puzzle};
use crate::recording::Table;
use crate::render::export::recordings::NamedRun;
use crate::render::export::sheet::{INK, QUIET, Sheet, TextAnchor};
use crate::render::export::text::{self, Font};
use crate::render::export::{ExportError, Options, Parts, Recordings, compose};
use crate::render::{OverlayChoice, Shape};
use crate::words::{sentences, tr};

const TITLE: Font = Font { size: 17.0, bold: true };
const HEADING: Font = Font { size: 11.0, bold: true };
const WORDS: Font = Font { size: 9.0, bold: false };
const TITLE_HEIGHT: f32 = 32.0;
/// Of the board, and of the words beside it.
const TASK_HEIGHT: f32 = 250.0;
const BOARD_WIDTH: f32 = 280.0;
const NAME_WIDTH: f32 = 170.0;
/// On a larger board, cells cannot be told apart or counted by eye.
const LONGEST_SIDE: i32 = 40;

/// An exercise for each run, and then their keys.
pub fn pages(
    recordings: &mut Recordings,
    options: &Options,
    progress: &Progress,
    notices: &mut Vec<String>,
) -> Result<Vec<Page>, ExportError> {
    // The table counts cells, so the rulers and the verdict must count neither rooms nor metres.
    let (puzzle, mut in_cells) = (recordings.puzzle(), None);
    if puzzle.details.thin_walls || puzzle.details.scale.is_some() {
        let details = Details { thin_walls: false, scale: None, ..puzzle.details.clone() };
        let again = Recordings::of(&Puzzle { details, ..puzzle.clone() }, options, progress)?;
        in_cells.insert(again).prepare(options, progress)?;
    }
    let (mut exercises, mut keys) = (Vec::new(), Vec::new());
    for run in &mut in_cells.as_mut().unwrap_or(recordings).runs {
        let [exercise, key] = exercise_and_key(run, options, progress, notices)?;
        exercises.push(exercise);
        keys.push(key);
    }
    exercises.extend(keys);
    Ok(exercises)
}

fn exercise_and_key(
    run: &mut NamedRun,
    options: &Options,
    progress: &Progress,
    notices: &mut Vec<String>,
) -> Result<[Page; 2], ExportError> {
    let puzzle = run.puzzle.clone();
    let mut notify = |notice: String| {
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    };
    let mut room = Page::new(options.paper, false).body();
    room.cut_top(TITLE_HEIGHT + TASK_HEIGHT);

    let steps = run.run_mut().ok_or_else(|| {
        let lack = puzzle.lacks().unwrap_or_default();
        ExportError::Refused(tr!("a worksheet needs a finished puzzle. {lack}", lack))
    })?;
    let table = Table::of(steps, StepTable::most_rows(room), StepTable::MOST_ENTRIES, progress)?;
    let count = table.rows.len();
    let Some(last) = table.rows.last() else {
        return Err(ExportError::Refused(tr!(
            "this run has no steps, so a worksheet would be empty"
        )));
    };
    if table.is_cut {
        notify(tr!(
            "The run is too long for a page, so the worksheet asks for its first {count} rows.",
            count
        ));
    }
    if puzzle.size().longest_side() > LONGEST_SIDE {
        notify(tr!(
            "The cells are too small to count. A worksheet suits up to {most} cells a side.",
            most = LONGEST_SIDE
        ));
    }

    let for_board = board_options(&puzzle, options);
    let blank = Options { overlay: OverlayChoice::Off, ..for_board.clone() };
    let blank = Recordings::unsolved(&puzzle)?.sheet(&blank, &mut Vec::new());
    run.seek(if table.is_cut { last.last_step } else { u64::MAX });
    let key = compose::still(std::slice::from_ref(run), &for_board, false, &mut Vec::new());

    let result = match run.verdict() {
        // Where cells have costs, the fewer moves may be the dearer route.
        Some(verdict) if !table.is_cut => format!("{}\n{}", verdict.headline, verdict.detail),
        _ => tr!("The board is shown after row {count}.", count),
    };
    Ok([(blank, None), (key, Some(result))].map(|(board, result)| {
        let (mut page, is_key) = (Page::new(options.paper, false), result.is_some());
        let notes = if options.parts.notes { puzzle.details.notes_shown(true) } else { "" };
        let ask = result.unwrap_or_else(|| task(&table));
        add_top(&mut page, run, board, [&ask, notes], is_key);
        StepTable::new(&table, room).add_to(&mut page, is_key);
        page
    }))
}

fn board_options(puzzle: &Puzzle, options: &Options) -> Options {
    // Few pixels, since the rulers' numbers must be large enough to read.
    let cells = puzzle.size().longest_side() as u32;
    Options {
        no_heading: true,
        side: Some((14 * cells + 90).clamp(320, 480).max(cells)),
        parts: Parts { rulers: true, notes: false, ..options.parts },
        overlay: options.overlay.clone(),
        ..Options::default()
    }
}

fn task(table: &Table) -> String {
    let what = match (table.has_cells(), table.queue_title()) {
        (true, Some(_)) if !table.takes_cells => tr!(
            "Work it through by hand. In each row, write the cell that changes, as row,column, and then the cells that wait, next out first."
        ),
        (true, Some(_)) => tr!(
            "Work it through by hand. In each row, write the cell taken, as row,column, and then the cells that wait, next out first."
        ),
        (true, None) => {
            tr!("Work it through by hand. In each row, write the cell that changes, as row,column.")
        }
        (false, _) => tr!("Work it through by hand, and fill in a row for each step."),
    };
    let stop = table.is_cut.then(|| tr!("Stop when the table is full."));
    sentences([what].into_iter().chain(stop))
}

/// The title, the board, and beside it what a student needs in order to get the same table.
fn add_top(page: &mut Page, run: &NamedRun, board: Sheet, remarks: [&str; 2], is_key: bool) {
    let NamedRun { puzzle, code, .. } = run;
    let mut body = page.body();
    let mut corner = body.cut_top(TITLE_HEIGHT);
    let mut title = corner.cut_left(corner.width - NAME_WIDTH);
    let lines = TITLE.wrapped(&text::name_of(puzzle), title.width - 12.0, 1);
    page.write_lines(lines, &mut title, TextAnchor::Start, TITLE, INK);
    if is_key {
        page.write_lines(
            vec![tr!("the answers" => "Key")],
            &mut corner,
            TextAnchor::End,
            TITLE,
            INK,
        );
    } else {
        let (name, at) = (tr!("a pupil's" => "Name"), corner.corner().moved(0.0, 14.0));
        let points = [WORDS.line(&name).width + 5.0, NAME_WIDTH].map(|x| at.moved(x, 4.0));
        page.draw(Shape::Line { points: points.to_vec(), width: 0.5, colour: QUIET });
        page.words.write(name, at, TextAnchor::Start, WORDS, QUIET);
    }

    let mut beside = body.cut_top(TASK_HEIGHT - 6.0);
    page.place(board, beside.cut_left(BOARD_WIDTH));
    beside.cut_left(10.0);
    let settings = card::settings(puzzle, |_| true);
    let mut write = |text: &str, indent: f32, font: Font, colour, after: f32| {
        let room = (beside.height / font.line_height()).clamp(0.0, 5.0) as usize;
        let mut area = Area { left: beside.left + indent, width: beside.width - indent, ..beside };
        page.write_lines(
            font.wrapped(text, area.width, room),
            &mut area,
            TextAnchor::Start,
            font,
            colour,
        );
        if area.top > beside.top {
            beside.cut_top(area.top - beside.top + after);
        }
    };
    write(&run.title, 0.0, HEADING, INK, 2.0);
    remarks[0].lines().for_each(|line| write(line, 0.0, WORDS, INK, 6.0));
    for (number, line) in (1..).zip(code) {
        let is_last = number == code.len();
        let indent = 5.0 * (line.len() - line.trim_start().len()) as f32;
        write(line, indent, WORDS.scaled(0.94), QUIET, if is_last { 6.0 } else { 0.0 });
    }
    write(&sentences((puzzle.kind.conventions)(puzzle)), 0.0, WORDS, INK, 2.0);
    write(&settings.join(" · "), 0.0, WORDS, INK, 6.0);
    write(remarks[1], 0.0, WORDS, QUIET, 0.0);
}
