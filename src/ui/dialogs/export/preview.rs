//! What an export will look like, and what must be said of it.

use std::sync::Arc;

use eframe::egui::{Rect, Ui};

use super::input::ExportInput;
use super::plan::Plan;
use crate::editor::{Editor, Export, Tab};
use crate::puzzle::Puzzle;
use crate::render::export::{Medium, Options};
use crate::ui::dialogs::preview::{Preview, shrunk};
use crate::ui::dialogs::text_preview::TextPreview;
use crate::ui::widgets;
use crate::words::sentences;

pub const SIDE: f32 = 340.0;

pub struct ExportPreview {
    source: Arc<ExportInput>,
    preview: Preview<(Export, Option<Options>), Remarks>,
}

#[derive(Default)]
struct Remarks {
    notices: Vec<String>,
    text: Option<TextPreview>,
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
            text.show(ui);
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
                    Export::Text(format) if format.is_grid_text() => {
                        let text = Some(TextPreview::new(source.puzzle.clone(), format)?);
                        Remarks { notices: Vec::new(), text }
                    }
                    // A page is previewed as a picture, whose notices are not its own.
                    Export::Media(Medium::Html, _) | Export::Text(_) => Remarks::default(),
                    Export::Media(..) => Remarks { notices, text: None },
                };
                Ok((remarks, shrunk(&pixels, 2 * SIDE as i32)))
            },
        );
        self.preview.paint(ui, rect);
    }
}
