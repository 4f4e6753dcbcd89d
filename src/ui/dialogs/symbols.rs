//! Adding, colouring, naming and removing a grid's symbols.

use eframe::egui::{Key, Label, Modifiers, RichText, Ui, vec2};

use super::colour_choice::colour_choice;
use super::{Dialog, Flow, confirm, focus_at_first};
use crate::editor::{Editor, TabCommand};
use crate::puzzle::{Symbol, Terrain};
use crate::ui::icons::Icon;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::words::tr;

pub struct SymbolsDialog {
    symbols: Vec<Symbol>,
    /// The symbols to add, with spaces between them.
    typed: String,
    has_had_focus: bool,
}

impl SymbolsDialog {
    pub fn new(editor: &Editor) -> Self {
        Self {
            symbols: editor.tab().puzzle().tiles.symbols(),
            typed: String::new(),
            has_had_focus: false,
        }
    }

    /// The symbols with those that are typed, or what is wrong with one.
    fn with_typed(&self) -> Result<Vec<Symbol>, String> {
        let mut symbols = self.symbols.clone();
        for text in self.typed.split_whitespace() {
            let symbol = Symbol::new(text, &symbols);
            symbol.check(&symbols)?;
            symbols.push(symbol);
        }
        Ok(symbols)
    }

    fn adder(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let field =
                widgets::field(&mut self.typed, ui.available_width() - 84.0).char_limit(2000);
            let field = ui.add(field.hint_text(tr!("A character or a word, such as ~ or -1")));
            let field = field
                .accessible_name(tr!("New symbols"))
                .on_hover_text(tr!("Put spaces between several"));
            focus_at_first(&field, &mut self.has_had_focus);
            let added = self.with_typed().ok().filter(|all| all.len() > self.symbols.len());
            let by_key = field.lost_focus()
                && added.is_some()
                && ui.input_mut(|it| it.consume_key(Modifiers::NONE, Key::Enter));
            let button = ui.add_enabled_ui(added.is_some(), |ui| {
                widgets::text_button(ui, &tr!("Add"), 76.0, None)
            });
            if let Some(added) =
                added.filter(|_| button.inner.on_hover_text(tr!("Enter")).clicked() || by_key)
            {
                (self.symbols, self.typed, self.has_had_focus) = (added, String::new(), false);
            }
        });
    }
}

/// Says whether it is to be kept.
fn row(ui: &mut Ui, symbol: &mut Symbol, can_go: bool) -> bool {
    let name = if symbol.text == " " { tr!("Space") } else { symbol.text.clone() };
    colour_choice(ui, &tr!("Colour of {name}", name), &mut symbol.colour);
    ui.add_sized(
        vec2(90.0, CONTROL_HEIGHT),
        Label::new(RichText::new(&name).monospace()).truncate(),
    );
    let field = widgets::field(&mut symbol.name, ui.available_width() - CONTROL_HEIGHT - 8.0);
    ui.add(field.char_limit(Terrain::LONGEST_NAME).hint_text(tr!("Name")))
        .accessible_name(tr!("Name of {name}", name))
        .on_hover_text(tr!("What the legend calls it"));
    let remove = |ui: &mut Ui| {
        widgets::icon_button(ui, Icon::Close, &tr!("Remove {name}", name), CONTROL_HEIGHT)
    };
    let button = ui.add_enabled_ui(can_go, remove).inner;
    !button
        .on_hover_text(tr!("Remove this symbol. Its cells get the first one of the list"))
        .clicked()
}

impl Dialog for SymbolsDialog {
    fn title(&self, _: &Editor) -> String {
        tr!("Symbols")
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Editor) -> Flow {
        self.adder(ui);
        if let Err(fault) = self.with_typed() {
            widgets::error(ui, &fault);
        }
        widgets::quiet(ui, tr!("Click a colour to change it. The eraser leaves the first symbol."));
        let can_go = self.symbols.len() > 1;
        self.symbols.retain_mut(|symbol| {
            ui.push_id(symbol.text.clone(), |ui| ui.horizontal(|ui| row(ui, symbol, can_go)).inner)
                .inner
        });
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let symbols = self.with_typed();
        confirm(ui, &tr!("Done"), symbols.is_ok(), || {
            symbols.into_iter().for_each(|symbols| editor.run(TabCommand::SetSymbols(symbols)));
        })
    }
}
