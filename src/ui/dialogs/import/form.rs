//! The choices that hold for the whole text: its puzzle, its separator and its layout.

use eframe::egui::{Align, Id, Layout, TextStyle, Ui, Vec2};

use super::named::{self, LayoutMenu};
use crate::editor::Editor;
use crate::formats::{Hints, TrialImport, named_layouts};
use crate::puzzle::{Outline, Split};
use crate::ui::dialogs::kind_choice;
use crate::ui::widgets;
use crate::words::{self, Phrase, phrase, tr};

const MOST_OFFERS: usize = 4;
const SPLITS: [(Split, Phrase); 5] = [
    (Split::Exact, phrase!("Nothing")),
    (Split::Words, phrase!("Spaces")),
    (Split::Fields(','), phrase!("Commas")),
    (Split::Fields(';'), phrase!("Semicolons")),
    (Split::Fields('\t'), phrase!("Tabs")),
];

pub fn show(
    ui: &mut Ui,
    editor: &mut Editor,
    trial: Option<&TrialImport>,
    hints: &mut Hints,
    layouts: &mut LayoutMenu,
) {
    let read = trial.map(|trial| &trial.inspection);
    let outline = hints.outline.clone().or(read.map(|it| it.outline.clone()));
    let mut fault = None;
    ui.horizontal_wrapped(|ui| {
        captioned(ui, &tr!("Puzzle"), 166.0, |ui| {
            let kind = hints.kind.or(read.and_then(|it| it.kind));
            if let Some(kind) = kind_choice(ui, editor.kinds().iter(), kind, 166.0) {
                *hints = Hints { symbols: Vec::new(), ..hints.for_kind(kind, read) };
            }
        });
        captioned(ui, &tr!("Between cells"), 116.0, |ui| {
            separator(ui, read.and_then(|it| it.split), &mut hints.split);
        });
        if outline.as_ref().is_some_and(|it| it.has_ends()) {
            captioned(ui, &tr!("Count from"), 72.0, |ui| {
                first_number(ui, read.map_or(0, |it| it.counts_from), &mut hints.counts_from);
            });
        }
        let width = (ui.available_size_before_wrap().x - named::WIDTH - 10.0).max(200.0);
        captioned(ui, &tr!("Layout"), width, |ui| fault = layout(ui, width, outline, hints));
        captioned(ui, " ", named::WIDTH, |ui| {
            let read = trial.and_then(|it| it.loaded().and(it.board.as_ref()));
            layouts.show(ui, editor, read, |editor, name| {
                let storage = editor.background().host().storage();
                named_layouts::hints(storage, name, editor.kinds()).map(|named| *hints = named)
            });
        });
    });
    fault.into_iter().for_each(|fault| _ = widgets::error(ui, &fault));
}

/// Gives what is wrong with the layout that is being typed.
fn layout(ui: &mut Ui, width: f32, outline: Option<Outline>, hints: &mut Hints) -> Option<String> {
    let shown = outline.map(|it| it.to_string()).unwrap_or_default();
    let (field, typed) = widgets::draft_field(ui, Id::unique("import-layout"), &shown, |text| {
        widgets::field(text, width).font(TextStyle::Monospace).char_limit(600)
    });
    let field = field.accessible_name(tr!("Layout")).on_hover_text(tr!(
        "What the text holds, with / between lines, as in: cases / rows columns / grid. Empty it to have it found"
    ));
    let typed = typed?;
    let parsed = (!typed.trim().is_empty()).then(|| typed.parse::<Outline>()).transpose();
    if field.changed()
        && let Ok(outline) = &parsed
    {
        hints.outline = outline.clone();
    }
    parsed.err().filter(|_| !widgets::is_left(&field))
}

fn captioned(ui: &mut Ui, caption: &str, width: f32, control: impl FnOnce(&mut Ui)) {
    let layout = Layout::top_down(Align::Min);
    ui.allocate_ui_with_layout(Vec2::new(width, 46.0), layout, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::quiet(ui, caption);
        control(ui);
    });
}

fn separator(ui: &mut Ui, found: Option<Split>, said: &mut Option<Split>) {
    let shown = match said.or(found) {
        Some(Split::Letters) => phrase!("Nothing"),
        Some(Split::Items) => phrase!("Commas"),
        Some(Split::Rooms { .. }) => phrase!("Thin walls"),
        split => {
            SPLITS.iter().find(|it| Some(it.0) == split).map_or(phrase!("Automatic"), |it| it.1)
        }
    };
    let list = widgets::choice(ui, &tr!("Between cells"), &shown.to_string(), 116.0, |ui| {
        let named = SPLITS.map(|(split, name)| (Some(split), name));
        for (split, name) in [(None, phrase!("Automatic"))].into_iter().chain(named) {
            if widgets::option(ui, split == *said, &name.to_string(), "") {
                *said = split;
            }
        }
    });
    list.on_hover_text(tr!(
        "What parts one cell from the next. With nothing, each character is a cell"
    ));
}

fn first_number(ui: &mut Ui, found: u8, said: &mut Option<u8>) {
    let own = said.unwrap_or(found);
    let list = widgets::choice(ui, &tr!("Count from"), &own.to_string(), 72.0, |ui| {
        for number in [0, 1] {
            if widgets::option(ui, number == own, &number.to_string(), "") {
                *said = Some(number);
            }
        }
    });
    list.on_hover_text(tr!("The number that the text gives its first row and column"));
}

/// The other ways in which the text could be read, a button each.
pub fn offers(ui: &mut Ui, trial: &TrialImport, hints: &mut Hints) {
    let is_puzzle = |offer: &&Hints| offer.kind.is_none_or(|kind| !kind.tiles.takes_symbols);
    let offers: Vec<&Hints> =
        trial.inspection.offers.iter().filter(is_puzzle).take(MOST_OFFERS).collect();
    if offers.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        widgets::quiet(
            ui,
            if trial.error().is_some() { tr!("It could be:") } else { tr!("It could also be:") },
        );
        for offer in offers {
            let (name, whole) = (words::one_line(&described(offer), 48), described(offer));
            if widgets::text_button(ui, &name, 0.0, None)
                .on_hover_text(tr!("Read it as {whole}", whole))
                .clicked()
            {
                *hints = offer.clone();
            }
        }
    });
}

fn described(hints: &Hints) -> String {
    let kind = hints.kind.map(|kind| kind.title.to_string());
    let outline = hints.outline.as_ref().map(Outline::to_string);
    let split = SPLITS.iter().find(|it| Some(it.0) == hints.split).map(|it| it.1.to_string());
    let counting =
        hints.counts_from.filter(|&it| it > 0).map(|number| tr!("counted from {number}", number));
    let symbols =
        hints.symbols.iter().map(|(symbol, tile)| format!("{}={tile}", words::quoted(symbol)));
    let parts = [kind, outline, split, counting].into_iter().flatten().chain(symbols);
    parts.collect::<Vec<String>>().join(" · ")
}
