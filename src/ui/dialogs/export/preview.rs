//! What an export will look like, and what must be said of it.

use std::sync::Arc;

use eframe::egui::{Rect, Ui};

use super::input::ExportInput;
use super::plan::Plan;
use crate::editor::{Editor, Export, Tab};
use crate::formats::{self, Format};
use crate::puzzle::Puzzle;
use crate::render::export::{Medium, Options};
use crate::ui::dialogs::preview::{Preview, shrunk};
use crate::ui::widgets;
use crate::words::{listed, sentences, tr};

pub const SIDE: f32 = 340.0;
/// More than a listing shows.
const MOST_TEXT_BYTES: usize = 16_000;

pub struct ExportPreview {
    source: Arc<ExportInput>,
    preview: Preview<(Export, Option<Options>), Remarks>,
}

#[derive(Default)]
struct Remarks {
    notices: Vec<String>,
    /// How a text begins.
    text: Option<String>,
}

impl Drop for ExportPreview {
    fn drop(&mut self) {
        self.source.stop_solving();
    }
}

impl ExportPreview {
    pub fn new(tab: &Tab) -> Self {
        Self { source: Arc::new(ExportInput::new(tab.shown_puzzle())), preview: Preview::smooth() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.source.puzzle
    }

    pub fn remarks(&self, ui: &mut Ui) {
        let Some(Remarks { notices, text }) = self.preview.value() else { return };
        if let Some(text) = text {
            widgets::listing(ui, "exported", text);
        }
        if !notices.is_empty() {
            widgets::quiet(ui, sentences(notices));
        }
    }

    pub fn paint(&mut self, ui: &mut Ui, rect: Rect, editor: &Editor, plan: &Plan) {
        let (source, tab) = (self.source.clone(), editor.tab());
        let wanted = (plan.export(tab), plan.preview(tab));
        self.preview.follow(
            ui,
            editor.background(),
            &wanted,
            move |(export, options), progress| {
                let is_pdf = matches!(export, Export::Media(Medium::Pdf, _));
                let drawn = match options {
                    Some(options) => source.draw(&options, is_pdf, progress),
                    None => source.draw_unsolved(progress),
                };
                let (notices, pixels) = drawn.map_err(|error| error.to_string())?;
                let remarks = match export {
                    Export::Text(format) => of_text(&source.puzzle, format)?,
                    // A page is previewed as a picture, whose notices are not its own.
                    Export::Media(Medium::Html, _) => Remarks::default(),
                    Export::Media(..) => Remarks { notices, text: None },
                };
                Ok((remarks, shrunk(&pixels, 2 * SIDE as i32)))
            },
        );
        self.preview.paint(ui, rect);
    }
}

fn of_text(puzzle: &Puzzle, format: Format) -> Result<Remarks, String> {
    if !format.is_grid_text() {
        return Ok(Remarks::default());
    }
    let text = formats::to_text(puzzle.clone(), format)?;
    let text = text[..text.floor_char_boundary(MOST_TEXT_BYTES)].to_owned();
    let losses = formats::losses(puzzle, format);
    let notice =
        (!losses.is_empty()).then(|| tr!("It leaves out {losses}.", losses = listed(losses)));
    Ok(Remarks { notices: notice.into_iter().collect(), text: Some(text) })
}
