//! What goes on each page of a PDF: one picture, a worksheet or a booklet.

mod booklet;
mod card;
mod page;
mod step_table;
mod worksheet;

pub use booklet::{Booklet, Contents, PER_PAGE};
pub use card::printed_legend;
pub use page::{Page, Paper};

use super::pdf::PdfFile;
use super::{ExportError, Options, Parts, Recordings, text};
use crate::progress::Progress;
use crate::render::Pixels;
use crate::words::tr;
use card::Card;

/// A picture that is this much wider than high lies along the paper.
const LANDSCAPE: f32 = 1.25;

impl Recordings {
    pub(super) fn pdf(
        &mut self,
        options: &Options,
        progress: &Progress,
        notices: &mut Vec<String>,
    ) -> Result<Vec<u8>, ExportError> {
        let mut file = PdfFile::new(&text::name_of(self.puzzle()));
        for page in self.pages(options, progress, notices)? {
            file.add(&page, progress)?;
        }
        Ok(file.finish(notices))
    }

    /// The notices of a PDF, and its pages side by side.
    pub fn pdf_picture(
        &mut self,
        options: &Options,
        progress: &Progress,
    ) -> Result<(Vec<String>, Pixels), ExportError> {
        let mut notices = self.prepare(options, progress)?;
        let pages = self.pages(options, progress, &mut notices)?;
        let pixels = page::picture(&pages, progress, &mut notices)?;
        Ok((notices, pixels))
    }

    fn pages(
        &mut self,
        options: &Options,
        progress: &Progress,
        notices: &mut Vec<String>,
    ) -> Result<Vec<Page>, ExportError> {
        if options.worksheet {
            return worksheet::pages(self, options, progress, notices);
        }
        let mut pages = vec![self.page(options, false, notices)];
        if options.solution && self.lack().is_none() {
            let parts = Parts { route: true, ..options.parts };
            pages.push(self.page(&Options { parts, ..options.clone() }, true, notices));
        }
        Ok(pages)
    }

    fn page(&mut self, options: &Options, is_solution: bool, notices: &mut Vec<String>) -> Page {
        let sheet = self.sheet(options, notices);
        let is_wide = sheet.width as f32 > LANDSCAPE * sheet.height as f32;
        let mut page = Page::new(options.paper, is_wide);
        let area = page.body();
        if options.print {
            let heading = match is_solution {
                true => tr!("Solution: {name}", name = text::name_of(self.puzzle())),
                false => self.puzzle().details.title.to_string(),
            };
            Card::of(self, heading, options.parts).add_to(&mut page, area, sheet);
        } else {
            page.place(sheet, area);
        }
        page
    }
}

#[cfg(test)]
mod tests;
