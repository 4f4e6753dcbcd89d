//! Layouts that have names: using one, and naming the present one.

use eframe::egui::{Key, Modifiers, Popup, PopupCloseBehavior, Ui};

use crate::editor::Editor;
use crate::formats::named_layouts;
use crate::puzzle::Puzzle;
use crate::ui::icons::Icon;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::words::tr;

pub const WIDTH: f32 = 120.0;
const LIST_WIDTH: f32 = 220.0;

#[derive(Default)]
pub struct NamedLayouts {
    /// As they were when the list was opened or last changed.
    names: Vec<String>,
    typed: String,
    /// What came of the last thing that was done.
    outcome: Option<Result<String, String>>,
}

impl NamedLayouts {
    /// `read` is the puzzle that the text gives now, if it gives one. `take_up` uses a layout.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        editor: &Editor,
        read: Option<&Puzzle>,
        mut take_up: impl FnMut(&str) -> Result<(), String>,
    ) {
        let storage = editor.background().host().storage();
        let button = widgets::text_button(ui, &tr!("Named layouts…"), WIDTH, None);
        let mut is_stale = button.clicked();
        self.outcome.take_if(|_| is_stale);
        Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            ui.set_width(LIST_WIDTH);
            for name in &self.names {
                ui.horizontal(|ui| {
                    let width = LIST_WIDTH - CONTROL_HEIGHT - ui.spacing().item_spacing.x;
                    let entry = widgets::text_button(ui, name, width, None);
                    if entry.on_hover_text(tr!("Use this layout and its symbols")).clicked() {
                        match take_up(name) {
                            Ok(()) => ui.close(),
                            Err(fault) => self.outcome = Some(Err(fault)),
                        }
                    }
                    let remove = tr!("Remove {name}", name);
                    if widgets::icon_button(ui, Icon::Close, &remove, CONTROL_HEIGHT)
                        .on_hover_text(remove)
                        .clicked()
                    {
                        let removed = named_layouts::remove(storage, name);
                        (self.outcome, is_stale) = (removed.err().map(Err), true);
                    }
                });
            }
            if let Some(puzzle) = read.filter(|puzzle| puzzle.details.layout.get().is_some()) {
                if self.asks_to_save(ui) {
                    let name = self.typed.trim();
                    let saved = named_layouts::save(storage, name, puzzle);
                    self.outcome = Some(saved.map(|()| tr!("Saved as {name}.", name)));
                    is_stale = true;
                }
            } else {
                widgets::quiet(ui, tr!("Once the text reads, its layout can be named here."));
            }
            match &self.outcome {
                Some(Ok(done)) => widgets::announce(&widgets::quiet(ui, done)),
                Some(Err(fault)) => widgets::announce(&widgets::error(ui, fault)),
                None => {}
            }
        });
        if is_stale {
            self.names = named_layouts::list(storage);
        }
        button.on_hover_text(tr!("Use a layout that you have named, or name this one"));
    }

    fn asks_to_save(&mut self, ui: &mut Ui) -> bool {
        let is_taken = self.names.contains(&self.typed.trim().to_lowercase());
        let shown = ui.horizontal(|ui| {
            let field = widgets::field(&mut self.typed, LIST_WIDTH - 76.0).char_limit(40);
            let field = ui
                .add(field.hint_text(tr!("Name this layout")))
                .accessible_name(tr!("Name of the layout"));
            let by_key = field.lost_focus()
                && ui.input_mut(|it| it.consume_key(Modifiers::NONE, Key::Enter));
            let text = if is_taken { tr!("Replace") } else { tr!("Save") };
            let button = widgets::text_button(ui, &text, 68.0, None);
            button
                .on_hover_text(tr!("Keep it for other texts, here and as --layout NAME"))
                .clicked()
                || by_key
        });
        shown.inner
    }
}
