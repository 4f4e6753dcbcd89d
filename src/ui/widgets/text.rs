//! Words on the screen.

use std::sync::Arc;

use eframe::egui::scroll_area::ScrollBarVisibility;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{self, Color32, FontId, Galley, Label, Response, RichText, Ui, accesskit};

use super::card;
use crate::puzzle::Tone;
use crate::ui::theme::{self, Colours};
use crate::words::{Phrase, capitalised};

impl From<Phrase> for eframe::egui::WidgetText {
    fn from(phrase: Phrase) -> Self {
        phrase.to_string().into()
    }
}

pub fn quiet(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).size(12.5).color(Colours::of(ui).quiet))
}

pub fn strong(ui: &mut Ui, text: impl Into<String>, size: f32) -> Response {
    ui.label(RichText::new(text).font(theme::bold(size)))
}

pub fn error(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(sentence(text)).size(12.5).color(Colours::of(ui).error()))
}

/// A message that was written for the middle of a line, made fit to stand alone.
pub fn sentence(text: &str) -> String {
    let first_word = text.split(' ').next().unwrap_or_default();
    // A file's name or a setting's key keeps its spelling.
    if first_word.chars().all(char::is_alphabetic) { capitalised(text) } else { text.to_owned() }
}

pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x
}

/// One line, cut short with an ellipsis where it is wider than `width`.
pub fn elided(ui: &Ui, text: &str, font: FontId, ink: Color32, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, ink);
    job.wrap = TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(job)
}

/// Has a screen reader speak the widget whenever it changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(accesskit::Live::Polite));
}

/// An answer in words.
pub fn verdict(ui: &mut Ui, tone: Tone, headline: &str, detail: &str) {
    let [ink, fill] = Colours::of(ui).toned(tone);
    card(ui, fill, |ui| {
        ui.label(RichText::new(headline).font(theme::bold(16.0)).color(ink));
        if !detail.is_empty() {
            ui.label(RichText::new(sentence(detail)).size(12.5));
        }
    });
}

/// Text in a fixed font, as a program printed it.
pub fn listing(ui: &mut Ui, salt: &str, text: &str) {
    const MOST_LINES: usize = 60;
    const LONGEST_LINE: usize = 160;
    let shorten = |line| crate::words::shortened(line, LONGEST_LINE).into_owned();
    let mut lines: Vec<String> = text.lines().take(MOST_LINES + 1).map(shorten).collect();
    if let Some(last) = lines.get_mut(MOST_LINES) {
        *last = "…".to_owned();
    }
    card(ui, Colours::of(ui).well, |ui| {
        let area =
            egui::ScrollArea::both().id_salt(salt).max_height(160.0).min_scrolled_height(160.0);
        // egui keeps a bar in view even when its area has scrolled out of sight.
        let is_in_sight = ui.cursor().top() < ui.clip_rect().bottom() - 30.0;
        let bars = if is_in_sight {
            ScrollBarVisibility::VisibleWhenNeeded
        } else {
            ScrollBarVisibility::AlwaysHidden
        };
        area.scroll_bar_visibility(bars).auto_shrink([false, true]).show(ui, |ui| {
            ui.add(Label::new(RichText::new(lines.join("\n")).monospace()).extend())
        });
    });
}
