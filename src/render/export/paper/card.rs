//! A printed board with its words: a heading and remarks above it, and a legend below.

use super::page::{Area, Page};
use crate::puzzle::{Puzzle, Setting, Tileset};
use crate::render::export::sheet::{INK, QUIET, Sheet, TextAnchor};
use crate::render::export::text::Font;
use crate::render::export::{Parts, Recordings, legend, print};
use crate::render::{LegendEntry, Point, Sign, Subject, Swatch};
use crate::words::tr;

/// On a whole page. They shrink with the card, though less than it does.
const HEADING: Font = Font { size: 20.0, bold: true };
const REMARK: Font = Font { size: 11.0, bold: false };
const LEGEND_UNIT: f32 = 0.8;
/// A card with more of the page than this has it to itself.
const LONE_SHARE: f32 = 0.6;
/// Such a card's board has this share of the spare height above it, or the page looks half used.
const DROP: f32 = 0.35;

pub struct Card {
    pub heading: String,
    /// Each is a paragraph.
    pub remarks: Vec<String>,
    pub legend: Vec<LegendEntry>,
    tiles: Tileset,
}

impl Card {
    /// With what a person must know in order to solve the puzzle.
    pub fn of(recordings: &Recordings, heading: String, parts: Parts) -> Self {
        let puzzle = recordings.puzzle();
        let notes = if parts.notes { puzzle.details.notes_shown(true) } else { "" };
        let rules = settings(puzzle, |setting| setting.solvers.is_empty());
        let remarks = vec![notes.to_owned(), rules.join(" · ")];
        let legend = if parts.legend { printed_legend(puzzle) } else { Vec::new() };
        Self { heading, remarks, legend, tiles: puzzle.tiles.clone() }
    }

    pub fn add_to(self, page: &mut Page, mut area: Area, board: Sheet) {
        let body = page.body();
        let share = area.width * area.height / (body.width * body.height);
        let (scale, most_lines) = (share.powf(0.2), if share > 0.3 { 4 } else { 2 });
        let (heading, remark) = (HEADING.scaled(scale * scale.sqrt()), REMARK.scaled(scale));
        let lines = heading.wrapped(&self.heading, area.width, most_lines / 2);
        page.write_lines(lines, &mut area, TextAnchor::Middle, heading, INK);
        for text in &self.remarks {
            let lines = remark.wrapped(text, area.width, most_lines);
            page.write_lines(lines, &mut area, TextAnchor::Middle, remark, QUIET);
        }

        let unit = LEGEND_UNIT * scale;
        let rows = legend::rows(&self.legend, area.width, unit).min(most_lines);
        let height = rows as f32 * legend::ROW_HEIGHT * unit;
        let mut taken = page.place(board, Area { height: area.height - height, ..area });
        if let Some(board) = page.boards.last_mut().filter(|_| share > LONE_SHARE) {
            let drop = DROP * (area.height - height - taken);
            (board.origin.y, taken) = (board.origin.y + drop, taken + drop);
        }
        let width = (legend::width(&self.legend, unit) + 1.0).min(area.width);
        let corner = area.corner().moved((area.width - width) / 2.0, taken);
        let first = page.words.layers.len();
        legend::add(&mut page.words, &self.legend, corner, Point { x: width, y: height }, unit);
        page.words.layers[first..].iter_mut().for_each(|it| print::drain_sign(it, &self.tiles));
    }
}

/// "Days: 5", for each of the `wanted` settings that a reader could not take for granted.
pub fn settings(puzzle: &Puzzle, wanted: impl Fn(&Setting) -> bool) -> Vec<String> {
    let is_unusual = |it: &Setting| it.is_length || !puzzle.details.settings.is_default(it);
    let matters = |it: &&Setting| is_unusual(it) && puzzle.heeds(it) && !it.is_limit;
    let shown = puzzle.kind.settings.iter().filter(matters).filter(|it| wanted(it));
    shown.map(|it| tr!("{name}: {value}", name = it.label, value = puzzle.setting(it))).collect()
}

/// Among markers, walls and floor need no naming. Nor does anything in rooms that have only their
/// two ends, which may be drawn as arrows.
pub fn printed_legend(puzzle: &Puzzle) -> Vec<LegendEntry> {
    let (subject, tiles) = (Subject::bare(puzzle), &puzzle.tiles);
    let contents = subject.marked.contents(puzzle.size().rect());
    let mut entries = crate::render::legend::legend(&subject, &contents);
    let is_marker = |entry: &&LegendEntry| matches!(entry.sign, Sign::Cell(it) if it.is_marker());
    let markers = entries.iter().filter(is_marker).count();
    if markers > 0 {
        let plain = [tiles.solid, tiles.blank].map(|it| Sign::Cell(Swatch::of_tile(tiles, it)));
        entries.retain(|entry| !plain.contains(&entry.sign));
    }
    if markers <= 2 && entries.len() == markers && puzzle.suits_thin_walls() {
        entries.clear();
    }
    entries
}
