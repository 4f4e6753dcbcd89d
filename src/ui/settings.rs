//! A control for any setting, made from its description.

use eframe::egui::{Id, Ui};

use super::widgets;
use crate::editor::TabId;
use crate::puzzle::{Form, Setting};
use crate::words::{self, Phrase};

/// What was typed and is no value of the setting. It stays in the field, to be corrected.
#[derive(Clone, Default)]
struct Refused {
    text: String,
    /// The value that it would have replaced.
    over: String,
    error: String,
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
    let mut refused =
        ui.data_mut(|data| data.remove_temp::<Refused>(id)).filter(|it| it.over == value);
    let (mut chosen, had_error) = (None, refused.is_some());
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
            let spelt = || value.parse().ok().and_then(words::as_power).unwrap_or(value.to_owned());
            let shown = refused.as_ref().map_or_else(spelt, |it| it.text.clone());
            let (field, typed) =
                widgets::draft_field(ui, id, &shown, |text| widgets::field(text, width));
            refused.take_if(|_| typed.is_some());
            if let Some(text) = typed.filter(|_| widgets::is_left(&field)) {
                match setting.canonical(&text) {
                    Ok(value) => chosen = Some(value),
                    Err(error) => refused = Some(Refused { text, over: value.to_owned(), error }),
                }
            }
            field
        };
        response.accessible_name(setting.label).on_hover_ui(|ui| {
            ui.label(setting.help);
            if let Some(current) = current.filter(|it| !it.meaning.is_empty()) {
                widgets::quiet(ui, current.meaning);
            }
        });
    });
    if let Some(refused) = refused {
        let message = widgets::error(ui, &refused.error);
        if !had_error {
            message.scroll_to_me(None);
        }
        ui.data_mut(|data| data.insert_temp(id, refused));
    }
    chosen
}
