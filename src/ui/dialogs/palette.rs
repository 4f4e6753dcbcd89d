//! Any command, by typing part of its name.

use eframe::egui::{Align2, Color32, Key, Modifiers, ScrollArea, Ui, vec2};

use super::{Dialog, Flow};
use crate::editor::{Command, DialogId, Editor, TabCommand, commands};
use crate::puzzle::Solver;
use crate::ui::theme::{self, Colours};
use crate::ui::{keys, widgets};
use crate::words::tr;

#[derive(Default)]
pub struct Palette {
    query: String,
    chosen: usize,
}

#[derive(Clone, Copy)]
enum Action {
    Run(Command),
    Solve(&'static Solver),
}

/// The entries that hold every word of the query: those with it in their name first, then those
/// that go by it as another name, then those with it in their hint.
fn matches(editor: &Editor, query: &str) -> Vec<(String, Action)> {
    let commands = commands::specs().filter(|spec| {
        editor.can(spec.command) && spec.command != Command::Show(DialogId::Palette)
    });
    let commands = commands
        .map(|spec| (editor.label(spec.command), spec.hint.to_string(), Action::Run(spec.command)));
    let solvers = editor.tab().kind().solvers.iter();
    let solvers = solvers.map(|&solver| {
        (
            tr!("Solver: {title}", title = solver.title),
            solver.name.to_owned(),
            Action::Solve(solver),
        )
    });
    let query = query.trim().to_lowercase();
    let holds_query = |text: &str| query.split_whitespace().all(|word| text.contains(word));
    let rank = |(label, hint, action): (String, String, Action)| {
        let name = label.to_lowercase();
        let others = match action {
            // English names work in every language, since they need no input method.
            Action::Run(command) => {
                let (words, label) = (command.search_words(), command.spec().label);
                format!("{words} {} {}", words.english(), label.english().to_lowercase())
            }
            Action::Solve(_) => String::new(),
        };
        let is_named =
            |word: &str| name.contains(word) || others.split(' ').any(|it| it.starts_with(word));
        let tests = [
            name.starts_with(&query),
            holds_query(&name),
            query.split_whitespace().all(is_named),
            holds_query(&format!("{name} {}", hint.to_lowercase())),
        ];
        Some((tests.iter().position(|&passes| passes)?, label, action))
    };
    let mut ranked: Vec<(usize, String, Action)> =
        commands.chain(solvers).filter_map(rank).collect();
    ranked.sort_by_key(|&(rank, ..)| rank);
    ranked.into_iter().map(|(_, label, action)| (label, action)).collect()
}

impl Dialog for Palette {
    fn title(&self, _: &Editor) -> String {
        tr!("Find a command")
    }

    fn width(&self) -> f32 {
        480.0
    }

    fn is_bare(&self) -> bool {
        true
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)));
        let field = ui
            .add(widgets::field(&mut self.query, f32::INFINITY).hint_text(tr!("Type a command")))
            .accessible_name(tr!("Command"));
        field.request_focus();
        let entries = matches(editor, &self.query);
        let from = if field.changed() { 0 } else { self.chosen };
        self.chosen = (from + down).saturating_sub(up).min(entries.len().saturating_sub(1));
        let mut picked = entries.get(self.chosen).filter(|_| enter > 0).map(|&(_, action)| action);

        let colours = Colours::of(ui);
        ScrollArea::vertical().max_height(364.0).min_scrolled_height(364.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, (label, action)) in entries.iter().enumerate() {
                let is_chosen = index == self.chosen;
                let (response, ink) = widgets::face(
                    ui,
                    vec2(ui.available_width(), 28.0),
                    label,
                    Some(is_chosen),
                    Color32::TRANSPARENT,
                );
                let inner = response.rect.shrink2(vec2(10.0, 0.0));
                ui.painter().text(
                    inner.left_center(),
                    Align2::LEFT_CENTER,
                    label,
                    theme::regular(13.0),
                    ink,
                );
                if let Action::Run(command) = *action {
                    ui.painter().text(
                        inner.right_center(),
                        Align2::RIGHT_CENTER,
                        keys::shown(ui, command),
                        theme::regular(12.0),
                        colours.quiet,
                    );
                }
                if is_chosen {
                    let row = response.id.accesskit_id();
                    ui.accesskit_node_builder(field.id, |node| node.set_active_descendant(row));
                }
                if is_chosen && (up + down > 0 || field.changed()) {
                    response.scroll_to_me(None);
                }
                if response.clicked() {
                    picked = Some(*action);
                }
            }
            if entries.is_empty() {
                widgets::card(ui, Color32::TRANSPARENT, |ui| {
                    widgets::quiet(ui, tr!("No command that works just now has that name."))
                });
            }
        });
        match picked {
            Some(Action::Run(command)) => editor.run(command),
            Some(Action::Solve(solver)) => editor.run(TabCommand::ChooseSolver(solver)),
            None => return Flow::Stay,
        }
        Flow::Close
    }
}
