//! Where the title, the notes, and each board with its caption, rulers and legend go.

use super::recordings::NamedRun;
use super::sheet::Zoom;
use super::text::Font;
use super::{Options, legend};
use crate::grid::{Pos, Size};
use crate::render::{Framing, LegendEntry, Point, Rulers, Scene, detail};
use crate::words::tr;

/// Below these many pixels, words would crowd out the board.
const LEAST_SIDE_FOR_WORDS: u32 = 320;
const LEAST_SIDE_A_RUN: u32 = 120;
/// The share of a picture's height that is kept for its boards.
const LEAST_SHARE_FOR_BOARDS: f32 = 0.33;
const MOST_TITLE_LINES: usize = 2;
const MOST_NOTE_LINES: usize = 6;
const MOST_LEGEND_ROWS: usize = 4;

// In units, which are pixels in a picture of 800 pixels a side.
const MARGIN: f32 = 24.0;
const LEAST_TEXT_WIDTH: f32 = 520.0;
const LARGEST_CELL: f32 = 56.0;
const TITLE: Font = Font { size: 22.0, bold: true };
const NOTES: Font = Font { size: 13.0, bold: false };
const AFTER_WORDS: f32 = 10.0;
pub const HEADING: Font = Font { size: 16.0, bold: true };
pub const REMARK: Font = Font { size: 13.5, bold: false };
pub const RULER_GAP: f32 = 6.0;

/// The measures of a picture, in pixels. They are the same at every step, as a GIF needs.
pub struct Measures<'a> {
    pub options: &'a Options,
    pub unit: f32,
    pub margin: f32,
    pub title: Paragraph,
    pub notes: Paragraph,
    /// The lines under each board's heading. With none, it has no heading either.
    pub remark_lines: usize,
    /// What the rulers take, left of a board and above it.
    pub rulers: Option<Point>,
    pub legend_rows: usize,
    pub zoom: Zoom,
    /// The runs' boards, as a table.
    pub table: Size,
    /// The size of one board, and the width of the words that go with it.
    pub board: Point,
    pub slot_width: f32,
}

pub struct Paragraph {
    pub font: Font,
    pub lines: Vec<String>,
}

impl Paragraph {
    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.font.line_height()
    }
}

impl<'a> Measures<'a> {
    /// With room for the legends of the step that was last sought.
    pub fn new(
        runs: &[NamedRun],
        options: &'a Options,
        side: u32,
        is_concealed: bool,
        notices: &mut Vec<String>,
    ) -> Self {
        let mut measures = Self::with_all_words(runs, options, side, is_concealed);
        let (mut is_reduced, mut legends) = (false, None::<Vec<Vec<LegendEntry>>>);
        let details = &runs[0].puzzle.details;
        // The words' height decides the boards' size, which decides how the words wrap. Each round
        // only adds lines or drops a part for good, so there are few.
        loop {
            let share = measures.fit_boards(runs, side);
            if share < LEAST_SHARE_FOR_BOARDS && measures.drop_a_part() {
                is_reduced = true;
                continue;
            }
            let (width, before) = (measures.size().x - 2.0 * measures.margin, measures.size().y);
            let notes = details.notes_shown(is_concealed);
            rewrap(&mut measures.title, &details.title, width, MOST_TITLE_LINES);
            rewrap(&mut measures.notes, notes, width, MOST_NOTE_LINES);
            if measures.legend_rows > 0 {
                let legends = legends.get_or_insert_with(|| {
                    runs.iter().map(|run| measures.scene(run).legend).collect()
                });
                let rows =
                    legends.iter().map(|it| legend::rows(it, measures.slot_width, measures.unit));
                measures.legend_rows =
                    rows.fold(measures.legend_rows, usize::max).min(MOST_LEGEND_ROWS);
            }
            if measures.size().y <= before {
                break;
            }
        }
        if is_reduced {
            notices.push(tr!(
                "Some words are left out, to leave room for the board. A larger picture has them."
            ));
        }
        measures
    }

    /// With a line for each part that is wanted, and no boards yet.
    fn with_all_words(
        runs: &[NamedRun],
        options: &'a Options,
        side: u32,
        is_concealed: bool,
    ) -> Self {
        let (puzzle, count) = (&runs[0].puzzle, runs.len());
        let across = (count as f32).sqrt().ceil() as u32;
        let has_room = side >= LEAST_SIDE_FOR_WORDS.max(LEAST_SIDE_A_RUN * across);
        let unit = (side as f32 / 800.0).max(if has_room { 0.75 } else { 0.0 });
        let (is_worded, parts) = (has_room && !options.print, options.parts);
        let is_headed = is_worded && !options.no_heading;
        let paragraph = |is_shown: bool, font: Font, text: &str| {
            let font = font.scaled(unit);
            Paragraph { font, lines: font.wrapped(text, side as f32, is_shown.into()) }
        };
        let notes = puzzle.details.notes_shown(is_concealed);
        let ruler = |length: f32| ((length + RULER_GAP) * unit).ceil();
        let rulers = Point { x: ruler(Rulers::width(puzzle)), y: ruler(Rulers::TEXT) };
        Self {
            options,
            unit,
            margin: (MARGIN * unit).round(),
            title: paragraph(is_headed, TITLE, &puzzle.details.title),
            notes: paragraph(is_worded && parts.notes, NOTES, notes),
            remark_lines: match count {
                1 => usize::from(is_headed && runs[0].verdict().is_some()),
                _ => 2 * usize::from(has_room),
            },
            rulers: (is_worded && parts.rulers).then_some(rulers),
            legend_rows: usize::from(is_worded && parts.legend),
            zoom: Zoom::at_most(1.0),
            table: Size::new(1, 1),
            board: Point::default(),
            slot_width: 0.0,
        }
    }

    /// Gives up the words that matter least. False if none are left.
    fn drop_a_part(&mut self) -> bool {
        use std::mem::take;
        !take(&mut self.notes.lines).is_empty()
            || take(&mut self.legend_rows) > 0
            || take(&mut self.rulers).is_some()
            || !take(&mut self.title.lines).is_empty()
            || take(&mut self.remark_lines) > 0
    }

    /// Makes the boards as large as the words allow. Gives the share of the height left to them.
    fn fit_boards(&mut self, runs: &[NamedRun], side: u32) -> f32 {
        let (size, count) = (runs[0].puzzle.size(), runs.len() as i32);
        let (side, margin, ruler) = (side as f32, self.margin, self.rulers.unwrap_or_default().x);
        let room = |table: Size| Point {
            x: (side - margin) / table.cols as f32 - margin - ruler,
            y: (side - margin - self.header_height()) / table.rows as f32
                - (margin + self.above_board() + self.below_board()),
        };
        let cell = |table: Size| {
            let room = room(table);
            (room.x / size.cols as f32).min(room.y / size.rows as f32).min(LARGEST_CELL * self.unit)
        };
        // Of tables that are about as good, the widest suits a screen best.
        let merit = |table: Size| cell(table) * (1.0 + 0.5 * table.cols as f32 / count as f32);
        let tables = (1..=count).map(|cols| Size::new((count + cols - 1) / cols, cols));
        let table = tables.max_by(|&a, &b| merit(a).total_cmp(&merit(b))).unwrap_or_default();
        let (room, zoom) = (room(table), Zoom::at_most(cell(table)));
        let has_words = self.remark_lines + self.legend_rows > 0 || self.header_height() > 0.0;
        let least = if has_words { LEAST_TEXT_WIDTH * self.unit } else { 0.0 };
        let least = (least / (table.cols as f32).min(1.5)).min(room.x + ruler).floor();
        (self.table, self.zoom, self.board) = (table, zoom, zoom.measure(size));
        self.slot_width = (ruler + self.board.x).max(least);
        room.y * table.rows as f32 / side
    }

    pub fn scene(&self, run: &NamedRun) -> Scene {
        Scene::new(&run.subject(self.options), &self.framing(run.puzzle.size()))
    }

    pub fn framing(&self, board: Size) -> Framing {
        Framing {
            stride: self.zoom.stride,
            fine: self.unit.max(0.6),
            marker: detail::MARKER * self.unit,
            overlay: self.options.overlay(),
            ..Framing::new(board.rect(), self.zoom.cell())
        }
    }

    fn header_height(&self) -> f32 {
        self.spaced(self.title.height() + self.notes.height())
    }

    /// The caption and the ruler.
    fn above_board(&self) -> f32 {
        let remarks = self.remark_lines as f32 * REMARK.scaled(self.unit).line_height();
        let heading = if remarks > 0.0 { HEADING.scaled(self.unit).line_height() } else { 0.0 };
        self.spaced(heading + remarks) + self.rulers.unwrap_or_default().y
    }

    /// The legend.
    pub fn below_board(&self) -> f32 {
        self.spaced(self.legend_rows as f32 * legend::ROW_HEIGHT * self.unit)
    }

    /// With a gap to part words from what is next, unless there are none.
    fn spaced(&self, height: f32) -> f32 {
        if height > 0.0 { (height + AFTER_WORDS * self.unit).ceil() } else { 0.0 }
    }

    /// The corner of the room for a board and its words, by its place in the table.
    pub fn slot(&self, place: Pos) -> Point {
        let height = self.above_board() + self.board.y + self.below_board();
        Point {
            x: self.margin + place.col as f32 * (self.slot_width + self.margin),
            y: self.margin + place.row as f32 * (height + self.margin) + self.header_height(),
        }
    }

    pub fn board_corner(&self, place: Pos) -> Point {
        let ruler = self.rulers.unwrap_or_default().x;
        let indent = ((self.slot_width - ruler - self.board.x) / 2.0).floor();
        self.slot(place).moved(indent + ruler, self.above_board())
    }

    pub fn size(&self) -> Point {
        self.slot(self.table.rect().end())
    }
}

/// A paragraph that is left out stays so, and one that is shown keeps at least its height.
fn rewrap(paragraph: &mut Paragraph, text: &str, width: f32, most_lines: usize) {
    let count = paragraph.lines.len();
    if count > 0 {
        paragraph.lines = paragraph.font.wrapped(text, width, most_lines);
        paragraph.lines.resize(count.max(paragraph.lines.len()), String::new());
    }
}
