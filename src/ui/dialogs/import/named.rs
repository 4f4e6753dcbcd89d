//! Layouts that have names: using one, and naming the present one.

use eframe::egui::{Key, Modifiers, Popup, PopupCloseBehavior, Ui};

use crate::editor::{Editor, FileCommand, LayoutCommand, NamedLayouts};
use crate::puzzle::Puzzle;
use crate::ui::icons::Icon;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::words::tr;

pub const WIDTH: f32 = 120.0;
const LIST_WIDTH: f32 = 220.0;

#[derive(Default)]
pub struct LayoutMenu {
    typed: String,
    /// Why the layout that was last chosen cannot be used.
    fault: Option<String>,
}

impl LayoutMenu {
    /// `read` is the puzzle that the text gives now, if it gives one. `take_up` uses a layout.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        editor: &mut Editor,
        read: Option<&Puzzle>,
        mut take_up: impl FnMut(&Editor, &str) -> Result<(), String>,
    ) {
        let button = widgets::text_button(ui, &tr!("Named layouts…"), WIDTH, None);
        if button.clicked() {
            self.send(editor, LayoutCommand::List);
        }
        Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            ui.set_width(LIST_WIDTH);
            let NamedLayouts { names, outcome } = editor.named_layouts().clone();
            for name in &names {
                ui.horizontal(|ui| {
                    let width = LIST_WIDTH - CONTROL_HEIGHT - ui.spacing().item_spacing.x;
                    let entry = widgets::text_button(ui, name, width, None);
                    if entry.on_hover_text(tr!("Use this layout and its symbols")).clicked() {
                        match take_up(editor, name) {
                            Ok(()) => ui.close(),
                            Err(fault) => self.fault = Some(fault),
                        }
                    }
                    let remove = tr!("Remove {name}", name);
                    if widgets::icon_button(ui, Icon::Close, &remove, CONTROL_HEIGHT)
                        .on_hover_text(remove)
                        .clicked()
                    {
                        self.send(editor, LayoutCommand::Remove(name.clone()));
                    }
                });
            }
            if let Some(puzzle) = read.filter(|puzzle| puzzle.details.layout.get().is_some()) {
                if self.asks_to_save(ui, &names) {
                    let name = self.typed.trim().to_owned();
                    self.send(editor, LayoutCommand::Save(name, puzzle.clone()));
                }
            } else {
                widgets::quiet(ui, tr!("Once the text reads, its layout can be named here."));
            }
            match &self.fault.clone().map(Err).or(outcome) {
                Some(Ok(done)) => widgets::announce(&widgets::quiet(ui, done)),
                Some(Err(fault)) => widgets::announce(&widgets::error(ui, fault)),
                None => {}
            }
        });
        button.on_hover_text(tr!("Use a layout that you have named, or name this one"));
    }

    fn send(&mut self, editor: &mut Editor, command: LayoutCommand) {
        self.fault = None;
        editor.run(FileCommand::Layout(command));
    }

    fn asks_to_save(&mut self, ui: &mut Ui, names: &[String]) -> bool {
        let is_taken = names.contains(&self.typed.trim().to_lowercase());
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
