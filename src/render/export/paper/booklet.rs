//! Numbered puzzles, and then their solutions.

use std::sync::Arc;

use super::card::Card;
use super::page::{self, Area, Page, Paper};
use crate::grid::Size;
use crate::progress::Progress;
use crate::puzzle::{Puzzle, Series};
use crate::render::Pixels;
use crate::render::export::pdf::PdfFile;
use crate::render::export::sheet::{INK, TextAnchor};
use crate::render::export::text::{self, Font};
use crate::render::export::{ExportError, Exported, Options, Parts, Recordings, usual_side};
use crate::words::tr;

/// The values that [`Booklet::per_page`] may have.
pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
/// A page is turned only for a puzzle that is this much wider than high, such as a name.
const LANDSCAPE: i32 = 2;
const GUTTER: f32 = 14.0;
const BANNER: Font = Font { size: 24.0, bold: true };

#[derive(Clone, Debug)]
pub struct Booklet {
    /// It heads the first page, and stands at the foot of each. It may be empty.
    pub title: String,
    pub contents: Contents,
    pub per_page: usize,
    pub paper: Paper,
    pub solutions: bool,
}

#[derive(Clone, Debug)]
pub enum Contents {
    Puzzles(Arc<[Puzzle]>),
    Series(Series),
}

impl Booklet {
    pub fn puzzle_count(&self) -> usize {
        match &self.contents {
            Contents::Puzzles(puzzles) => puzzles.len(),
            Contents::Series(series) => series.count,
        }
    }

    pub fn page_count(&self) -> usize {
        self.puzzle_pages() * (1 + usize::from(self.solutions))
    }

    fn puzzle_pages(&self) -> usize {
        self.puzzle_count().div_ceil(self.per_page)
    }

    pub fn pdf(&self, progress: &Progress) -> Result<Exported, ExportError> {
        // A series is made once, for its puzzles' pages and their solutions' alike.
        let (count, mut puzzles) = (self.puzzle_count(), Vec::new());
        let made = if matches!(self.contents, Contents::Series(_)) { count } else { 0 };
        let (total, part) = (Some((made + self.page_count()) as u64), &progress.part());
        for index in 0..count {
            progress.report(index.min(made) as u64, total)?;
            puzzles.push(self.puzzle(index, part)?);
        }
        let booklet = Self { contents: Contents::Puzzles(puzzles.into()), ..self.clone() };
        let title = if self.title.trim().is_empty() { tr!("Puzzles") } else { self.title.clone() };
        let (mut file, mut notices) = (PdfFile::new(&title), Vec::new());
        for number in 0..self.page_count().max(1) {
            progress.report((made + number) as u64, total)?;
            file.add(&booklet.page(number, part, &mut notices)?, part)?;
        }
        Ok(Exported { bytes: file.finish(&mut notices), notices })
    }

    /// The notices and the pixels of one page, from 0.
    pub fn picture(
        &self,
        number: usize,
        progress: &Progress,
    ) -> Result<(Vec<String>, Pixels), ExportError> {
        let mut notices = Vec::new();
        let page = self.page(number, progress, &mut notices)?;
        let pixels = page::picture(&[page], progress, &mut notices)?;
        Ok((notices, pixels))
    }

    fn puzzle(&self, index: usize, progress: &Progress) -> Result<Puzzle, ExportError> {
        match &self.contents {
            Contents::Puzzles(puzzles) => Ok(puzzles[index].clone()),
            Contents::Series(series) => {
                // So that a seed gives the same puzzles on either paper.
                let area = self.areas(Page::new(Paper::A4, false).body())[0];
                Ok(series.puzzle(index, 0.86 * area.height / area.width, progress)?)
            }
        }
    }

    /// The room for each card of a page, in reading order.
    fn areas(&self, body: Area) -> Vec<Area> {
        let cols = if self.per_page < 4 { 1 } else { 2 };
        let table = Size::new((self.per_page as i32 + cols - 1) / cols, cols);
        let share = |length: f32, count: i32| (length + GUTTER) / count as f32;
        let (across, down) = (share(body.width, table.cols), share(body.height, table.rows));
        let areas = table.positions().map(|place| Area {
            left: body.left + place.col as f32 * across,
            top: body.top + place.row as f32 * down,
            width: across - GUTTER,
            height: down - GUTTER,
        });
        areas.collect()
    }

    pub(super) fn page(
        &self,
        number: usize,
        progress: &Progress,
        notices: &mut Vec<String>,
    ) -> Result<Page, ExportError> {
        let pages = self.puzzle_pages();
        if pages == 0 {
            return Err(ExportError::Refused(tr!("a booklet needs at least one puzzle")));
        }
        let indexes = number % pages * self.per_page..self.puzzle_count();
        let puzzles = indexes.clone().take(self.per_page).map(|it| self.puzzle(it, progress));
        let puzzles: Vec<Puzzle> = puzzles.collect::<Result<_, _>>()?;
        let Size { rows, cols } = puzzles[0].size();
        let mut page = Page::new(self.paper, self.per_page == 1 && cols > LANDSCAPE * rows);
        let (mut body, is_solution) = (page.body(), number >= pages);
        let banner = if is_solution { tr!("Solutions") } else { self.title.clone() };
        if number.is_multiple_of(pages) && !banner.trim().is_empty() {
            let lines = BANNER.wrapped(&banner, body.width, 2);
            page.write_lines(lines, &mut body, TextAnchor::Middle, BANNER, INK);
            body.cut_top(GUTTER / 2.0);
        }
        for ((index, puzzle), area) in indexes.zip(puzzles).zip(self.areas(body)) {
            let (place, name) = (index + 1, text::name_of(&puzzle));
            let heading = tr!("{place}. {name}", place, name);
            let about = |what: String| tr!("Puzzle {place} ({name}): {what}", place, name, what);
            match add_puzzle(&mut page, area, &puzzle, heading, is_solution, progress) {
                Ok(()) if is_solution => {}
                Ok(()) => notices.extend(puzzle.lacks().map(about)),
                Err(ExportError::Refused(why)) => return Err(ExportError::Refused(about(why))),
                Err(other) => return Err(other),
            }
        }
        page.footer(&self.title, number + 1);
        Ok(page)
    }
}

fn add_puzzle(
    page: &mut Page,
    area: Area,
    puzzle: &Puzzle,
    heading: String,
    is_solution: bool,
    progress: &Progress,
) -> Result<(), ExportError> {
    let mut recordings = match is_solution {
        true => Recordings::of(puzzle, &Options::default(), progress)?,
        false => Recordings::unsolved(puzzle)?,
    };
    let parts = Parts { route: is_solution, ..Parts::default() };
    // Fine lines are a pixel wide, so a small card has fewer pixels if its cells can spare them.
    let size = puzzle.size();
    let least = (2.4 * area.width.max(area.height)) as u32;
    let side = usual_side(size).min(least.max(16 * size.longest_side() as u32));
    let options = Options { print: true, parts, side: Some(side), ..Options::default() };
    let board = recordings.sheet(&options, &mut Vec::new());
    let mut card = Card::of(&recordings, heading, parts);
    if is_solution {
        let verdict = recordings.runs[0].verdict().map(|verdict| verdict.headline.clone());
        let details = &puzzle.details;
        let answer = &details.notes[details.notes_shown(true).len()..];
        card.remarks =
            verdict.or(recordings.lack()).into_iter().chain([answer.to_owned()]).collect();
    }
    card.add_to(page, area, board);
    Ok(())
}
