//! How a puzzle begins as text, and what that text leaves out.

use eframe::egui::Ui;

use crate::formats::{self, Format};
use crate::puzzle::Puzzle;
use crate::ui::widgets;
use crate::words::{listed, sentences, tr};

/// More than a listing shows.
const MOST_BYTES: usize = 16_000;

#[derive(Default)]
pub struct TextPreview {
    start: String,
    left_out: String,
}

impl TextPreview {
    pub fn new(puzzle: Puzzle, format: Format) -> Result<Self, String> {
        let losses = listed(formats::losses(&puzzle, format));
        let lost = (!losses.is_empty()).then(|| tr!("It leaves out {losses}.", losses));
        let left_out = sentences(lost.into_iter().chain(formats::note(&puzzle, format)));
        let text = formats::to_text(puzzle, format)?;
        Ok(Self { start: text[..text.floor_char_boundary(MOST_BYTES)].to_owned(), left_out })
    }

    pub fn show(&self, ui: &mut Ui) {
        widgets::listing(ui, "text", &self.start);
        if !self.left_out.is_empty() {
            widgets::quiet(ui, &self.left_out);
        }
    }
}
