//! The rules of the open puzzle, and the shortcut sheet.

use eframe::egui::{Align, Layout, RichText, Ui};

use super::{Dialog, Flow};
use crate::editor::commands::GROUPS;
use crate::editor::{Command, Editor};
use crate::ui::{keys, widgets, window_size};
use crate::words::{Phrase, phrase, sentences, tr};

pub struct Rules;

impl Dialog for Rules {
    fn title(&self, editor: &Editor) -> String {
        tr!("{kind}: the rules", kind = editor.tab().kind().title)
    }

    fn width(&self) -> f32 {
        540.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let (kind, solver) = (editor.tab().kind(), editor.tab().shown_solver());
        ui.spacing_mut().item_spacing.y = 8.0;
        kind.rules
            .iter()
            .for_each(|&paragraph| drop(ui.label(RichText::new(paragraph).size(13.5))));
        widgets::heading(ui, &solver.title.to_string());
        ui.label(sentences([solver.summary, solver.promise]));
        if !kind.judge.is_known() {
            return Flow::Stay;
        }
        widgets::heading(ui, &tr!("Where it comes from"));
        ui.label(tr!(
            "{source} is a problem on an online judge, a site that marks programs. The answer that it expects is that of {solver}.",
            source = kind.judge.source,
            solver = kind.judge_solver().title
        ));
        Flow::Stay
    }
}

pub struct Shortcuts;

const BY_HAND: &[(Phrase, Phrase)] = &[
    (phrase!("Paint, or move a marker"), phrase!("Drag")),
    (phrase!("Line from the last point"), phrase!("Shift+click")),
    (phrase!("Erase"), phrase!("Right-drag")),
    (phrase!("Pick a tile"), phrase!("Alt+click")),
    (phrase!("Pan"), phrase!("Space+drag or middle-drag")),
    (phrase!("Zoom"), phrase!("Wheel or pinch")),
    (phrase!("Choose a tile"), phrase!("1 to 9")),
    (phrase!("Move the cell cursor"), phrase!("Arrows")),
    (phrase!("Use the tool there"), phrase!("Enter")),
    (phrase!("Draw or select from there"), phrase!("Shift+arrows")),
    (phrase!("Next control"), phrase!("Tab")),
];

fn line(ui: &mut Ui, action: &str, keys: &str) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(action.trim_end_matches('…')).size(12.5));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| widgets::quiet(ui, keys));
    });
}

impl Dialog for Shortcuts {
    fn title(&self, _: &Editor) -> String {
        tr!("Keyboard shortcuts")
    }

    fn width(&self) -> f32 {
        900.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        ui.spacing_mut().item_spacing = [28.0, 3.0].into();
        ui.spacing_mut().interact_size.y = 16.0;
        let across = if window_size::is_narrow(ui) { 1 } else { 3 };
        ui.columns(across, |columns| {
            for (index, (heading, specs)) in GROUPS.iter().enumerate() {
                let ui = &mut columns[index % across];
                widgets::heading(ui, &heading.to_string());
                for spec in specs.iter().filter(|spec| editor.offers(spec.command)) {
                    let keys = keys::shown(ui, spec.command);
                    if !keys.is_empty() && !matches!(spec.command, Command::Tile(_)) {
                        line(ui, &spec.label.to_string(), &keys);
                    }
                }
            }
            widgets::heading(&mut columns[across - 1], &tr!("On the board"));
            for (action, keys) in BY_HAND {
                line(&mut columns[across - 1], &action.to_string(), &keys.to_string());
            }
        });
        Flow::Stay
    }
}
