//! A run's table on a page, blank or filled in.

use super::page::{Area, Page};
use crate::recording::{Rgb, Table, Waiting};
use crate::render::export::sheet::{INK, QUIET, TextAnchor};
use crate::render::export::text::Font;
use crate::render::{Point, Shape};
use crate::words::tr;

const HEADING: Font = Font { size: 8.5, bold: true };
const VALUE: Font = Font { size: 9.0, bold: false };
const HEADING_HEIGHT: f32 = 18.0;
/// The least is about that of narrow-ruled paper.
const ROW_HEIGHTS: [f32; 2] = [16.5, 26.0];
const PADDING: f32 = 6.0;
const RULE: Rgb = Rgb::hex(0xA9AFB9);
const WASH: Rgb = Rgb::hex(0xEEF0F3);

pub struct StepTable<'a> {
    table: &'a Table,
    area: Area,
    /// The heading and the width of each column.
    columns: Vec<(String, f32)>,
}

impl<'a> StepTable<'a> {
    /// More than two lines can hold.
    pub const MOST_ENTRIES: usize = 64;

    pub fn most_rows(area: Area) -> usize {
        ((area.height - HEADING_HEIGHT) / ROW_HEIGHTS[0]) as usize
    }

    pub fn new(table: &'a Table, area: Area) -> Self {
        let column = |heading: String, least: f32| {
            let width = (HEADING.line(&heading).width + 2.0 * PADDING).clamp(least, 100.0);
            (heading, width)
        };
        let mut columns = vec![column("#".to_owned(), 22.0)];
        let cell = if table.takes_cells { tr!("Cell taken") } else { tr!("Cell changed") };
        columns.extend(table.has_cells().then(|| column(cell, 50.0)));
        columns.extend(table.figures.iter().map(|label| column(label.to_string(), 36.0)));
        let spare = area.width - columns.iter().map(|(_, width)| width).sum::<f32>();
        match table.queue_title() {
            Some(queue) => columns.push((tr!("{queue} after it", queue), spare)),
            None => {
                let share = spare / (columns.len() - 1).max(1) as f32;
                columns.iter_mut().skip(1).for_each(|(_, width)| *width += share);
            }
        }
        Self { table, area, columns }
    }

    pub fn add_to(&self, page: &mut Page, is_filled: bool) {
        let (mut area, rows) = (self.area, &self.table.rows);
        let height = ((area.height - HEADING_HEIGHT) / rows.len() as f32).min(ROW_HEIGHTS[1]);
        let band = area.cut_top(HEADING_HEIGHT);
        let centre = band.corner().moved(band.width / 2.0, band.height / 2.0);
        let (width, rounding, colour) = (band.width, 0.0, WASH);
        page.draw(Shape::Rectangle { centre, width, height: band.height, rounding, colour });
        let headings = self.columns.iter().map(|(heading, _)| vec![heading.clone()]);
        self.add_row(page, band, headings.map(|lines| (lines, HEADING)));

        let room = self.columns[self.columns.len() - 1].1 - 2.0 * PADDING;
        // A queue takes two lines of this, where one line is too short.
        let small = Font { size: (height / 2.5).min(VALUE.size), ..VALUE };
        let mut queues = rows.iter().filter_map(|row| row.queue.as_ref());
        let has_remarks = is_filled && queues.all(|it| wrapped(it, true, small, room).len() <= 2);
        for (number, row) in (1_u64..).zip(rows) {
            let mut values = vec![number.to_string()];
            if is_filled {
                let cell = row.cell.map(|pos| pos.to_string()).unwrap_or_default();
                values.extend(self.table.has_cells().then_some(cell));
                values.extend(row.figures.iter().cloned());
            }
            let queue = row.queue.as_ref().filter(|_| is_filled);
            let queue = queue.map(|queue| fitted(queue, has_remarks, small, room));
            let values = values.into_iter().map(|value| (vec![value], VALUE));
            self.add_row(page, area.cut_top(height), values.chain(queue));
        }

        let (corner, bottom) = (self.area.corner(), area.top - self.area.top);
        let rule =
            |ends: [Point; 2]| Shape::Line { points: ends.to_vec(), width: 0.5, colour: RULE };
        let downs = (0..=rows.len()).map(|row| HEADING_HEIGHT + row as f32 * height);
        for y in downs.chain([0.0]) {
            page.draw(rule([0.0, self.area.width].map(|x| corner.moved(x, y))));
        }
        for count in 0..=self.columns.len() {
            let x = self.columns[..count].iter().map(|(_, width)| width).sum();
            page.draw(rule([0.0, bottom].map(|y| corner.moved(x, y))));
        }
    }

    /// The lines of each column, as far as there are any.
    fn add_row(
        &self,
        page: &mut Page,
        mut band: Area,
        values: impl Iterator<Item = (Vec<String>, Font)>,
    ) {
        for (index, ((lines, font), &(_, width))) in values.zip(&self.columns).enumerate() {
            let is_queue = index + 1 == self.columns.len() && self.table.queue_title().is_some();
            let (anchor, x) = if is_queue {
                (TextAnchor::Start, PADDING)
            } else {
                (TextAnchor::Middle, width / 2.0)
            };
            let (cell, colour) = (band.cut_left(width), if index == 0 { QUIET } else { INK });
            let top = (cell.height - 1.15 * font.size * (lines.len() - 1) as f32) / 2.0;
            for (number, line) in lines.into_iter().enumerate() {
                let at = cell.corner().moved(x, top + 1.15 * font.size * number as f32);
                let font = font.scaled(((width - 4.0) / font.line(&line).width).min(1.0));
                page.words.write(line, at, anchor, font, colour);
            }
        }
    }
}

/// One line, or two smaller ones, with as many entries as they hold.
fn fitted(queue: &Waiting, has_remarks: bool, small: Font, room: f32) -> (Vec<String>, Font) {
    let line = wrapped(queue, has_remarks, VALUE, room);
    if line.len() == 1 {
        return (line, VALUE);
    }
    let mut queue = queue.clone();
    loop {
        let lines = wrapped(&queue, has_remarks, small, room);
        if lines.len() <= 2 || queue.entries.pop().is_none() {
            return (lines, small);
        }
    }
}

/// At least one line, broken only between entries.
fn wrapped(queue: &Waiting, has_remarks: bool, font: Font, room: f32) -> Vec<String> {
    const GAP: &str = "   ";
    let entries = queue.entries.iter().map(|(pos, remark)| match remark.as_str() {
        remark if has_remarks && !remark.is_empty() => {
            format!("{pos} ({})", remark.replace(" = ", "="))
        }
        _ => pos.to_string(),
    });
    let rest = if queue.total == 0 { Some(tr!("empty")) } else { queue.rest() };
    let (mut lines, mut taken) = (Vec::<String>::new(), 0.0);
    let gap = font.line(&format!("0{GAP}0")).width - font.line("00").width;
    for entry in entries.chain(rest) {
        let width = font.line(&entry).width;
        taken += gap + width;
        match lines.last_mut().filter(|_| taken <= room) {
            Some(line) => line.extend([GAP, &entry]),
            None => {
                lines.push(entry);
                taken = width;
            }
        }
    }
    lines
}
