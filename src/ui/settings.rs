//! A control for any setting, made from its description.

use eframe::egui::{Id, Ui};

use super::widgets;
use crate::editor::TabId;
use crate::puzzle::{Form, Setting};
use crate::words::{self, Phrase};

/// What is typed into a setting's field, until it is accepted.
#[derive(Clone)]
struct Draft {
    text: String,
    /// The value that it would replace.
    over: String,
    error: Option<String>,
}

/// An entry of a setting's list.
struct Listed {
    value: String,
    label: String,
    meaning: Phrase,
}

/// None, where the value is typed.
fn options(form: Form) -> Vec<Listed> {
    let arrows = |order: &str| -> String {
        let side = |letter: char| Form::SIDE_LETTERS.iter().position(|&it| it == letter);
        let arrows = order.chars().filter_map(side).map(|side| ["→", "↑", "←", "↓"][side]);
        arrows.collect::<Vec<&str>>().join("  ")
    };
    match form {
        Form::Choice(choices) => (choices.iter())
            .map(|&(value, label, meaning)| Listed {
                value: value.into(),
                label: label.into(),
                meaning,
            })
            .collect(),
        Form::Directions => Form::orders_of_sides()
            .map(|value| Listed { label: arrows(&value), value, meaning: Phrase::NONE })
            .collect(),
        _ => Vec::new(),
    }
}

/// Gives a new value once the user has chosen or typed a valid one. What is half typed stays
/// with its `owner`.
pub fn control(
    ui: &mut Ui,
    setting: &Setting,
    value: &str,
    label_width: f32,
    owner: Option<TabId>,
) -> Option<String> {
    let id = Id::unique(("setting", setting.key, owner));
    let mut draft =
        ui.data_mut(|data| data.get_temp::<Draft>(id)).filter(|draft| draft.over == value);
    let mut chosen = None;
    let had_error = draft.as_ref().is_some_and(|draft| draft.error.is_some());
    let (name, options) = (setting.label.to_string(), options(setting.form));
    let current = options.iter().find(|option| option.value == value);
    let widest = options.iter().map(|it| widgets::choice_width(ui, &it.label)).fold(0.0, f32::max);
    widgets::row_or_stack(ui, &name, label_width, widest, |ui| {
        let width = ui.available_width();
        let response = if let Some(current) = current {
            widgets::choice(ui, &name, &current.label, width, |ui| {
                for it in &options {
                    if widgets::option(ui, it.value == value, &it.label, &it.meaning.to_string()) {
                        chosen = Some(it.value.clone());
                    }
                }
            })
        } else {
            let shown = || value.parse().ok().and_then(words::as_power).unwrap_or(value.to_owned());
            let mut text = draft.as_ref().map_or_else(shown, |draft| draft.text.clone());
            let response = ui.add(widgets::field(&mut text, width).id(id));
            if response.changed() {
                draft = Some(Draft { text, over: value.to_owned(), error: None });
            }
            if let Some(draft) =
                draft.as_mut().filter(|_| !ui.memory(|memory| memory.has_focus(id)))
            {
                match setting.canonical(&draft.text) {
                    Ok(value) => chosen = Some(value),
                    Err(error) => draft.error = Some(error),
                }
            }
            response
        };
        response.accessible_name(setting.label).on_hover_ui(|ui| {
            ui.label(setting.help);
            if let Some(current) = current.filter(|it| !it.meaning.is_empty()) {
                widgets::quiet(ui, current.meaning);
            }
        });
    });
    if let Some(error) = draft.as_ref().and_then(|draft| draft.error.as_ref()) {
        let message = widgets::error(ui, error);
        if !had_error {
            message.scroll_to_me(None);
        }
    }
    ui.data_mut(|data| match draft.filter(|_| chosen.is_none()) {
        Some(draft) => drop(data.insert_temp(id, draft)),
        None => data.remove::<Draft>(id),
    });
    chosen
}
