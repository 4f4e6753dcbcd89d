use std::sync::Arc;

use eframe::egui::{Response, TextEdit, Ui};

use super::{Dialog, Flow, confirm, focus_at_first};
use crate::editor::{Editor, TabCommand};
use crate::ui::widgets::{self, MOST_LETTERS_IN_A_FIELD};
use crate::words::{self, tr};

const LABEL_WIDTH: f32 = 52.0;

pub struct DetailsDialog {
    title: Text,
    author: Text,
    notes: Text,
    has_had_focus: bool,
}

enum Text {
    Editable(String),
    /// It can only be kept or cleared.
    TooLong {
        whole: Arc<str>,
        letters: usize,
    },
}

impl Text {
    fn new(text: &Arc<str>) -> Self {
        match words::is_longer(text, MOST_LETTERS_IN_A_FIELD) {
            true => Self::TooLong { whole: text.clone(), letters: text.chars().count() },
            false => Self::Editable(text.to_string()),
        }
    }

    fn value(&self) -> Arc<str> {
        match self {
            Self::Editable(text) => text.as_str().into(),
            Self::TooLong { whole, .. } => whole.clone(),
        }
    }

    /// Gives the response of the `field`, if it can be edited.
    fn show(
        &mut self,
        ui: &mut Ui,
        field: impl Fn(&mut Ui, &mut String) -> Response,
    ) -> Option<Response> {
        const LETTERS_SHOWN: usize = 300;
        let (mut start, letters) = match self {
            Self::Editable(text) => return Some(field(ui, text)),
            Self::TooLong { whole, letters } => (words::one_line(whole, LETTERS_SHOWN), *letters),
        };
        ui.add_enabled_ui(false, |ui| field(ui, &mut start));
        ui.horizontal(|ui| {
            let clear = widgets::text_button(ui, &tr!("Clear"), 0.0, None);
            if clear.on_hover_text(tr!("Empty it, to type something shorter")).clicked() {
                *self = Self::Editable(String::new());
            }
            widgets::quiet(
                ui,
                tr!("{n} letter is too long to edit here. It is kept whole."
                    | "{n} letters are too many to edit here. They are kept whole." % letters),
            );
        });
        ui.add_space(6.0);
        None
    }
}

impl DetailsDialog {
    pub fn new(editor: &Editor) -> Self {
        let details = &editor.tab().puzzle().details;
        let [title, author, notes] =
            [&details.title, &details.author, &details.notes].map(Text::new);
        Self { title, author, notes, has_had_focus: false }
    }
}

impl Dialog for DetailsDialog {
    fn title(&self, _: &Editor) -> String {
        tr!("Title and notes")
    }

    fn width(&self) -> f32 {
        500.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Editor) -> Flow {
        let mut line = |text: &mut Text, label: String| {
            text.show(ui, |ui, text| {
                widgets::row(ui, &label, LABEL_WIDTH, |ui| {
                    ui.add(widgets::field(text, f32::INFINITY))
                })
            })
        };
        if let Some(title) = line(&mut self.title, tr!("Title")) {
            focus_at_first(&title, &mut self.has_had_focus);
        }
        line(&mut self.author, tr!("Author"));
        widgets::quiet(ui, tr!("Notes"));
        self.notes.show(ui, |ui, text| {
            let notes = TextEdit::multiline(text).desired_rows(6).desired_width(f32::INFINITY);
            ui.add(notes.margin(8).hint_text(tr!(
                "What to watch for. Lines from “Answer:” on are hidden with the answer."
            )))
            .accessible_name(tr!("Notes"))
        });
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        confirm(ui, &tr!("Apply"), true, || self.keep_work(editor))
    }

    fn keep_work(&self, editor: &mut Editor) {
        let [title, author, notes] = [&self.title, &self.author, &self.notes].map(Text::value);
        editor.run(TabCommand::SetDetails { title, author, notes });
    }
}
