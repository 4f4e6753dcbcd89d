//! A control for any setting, made from its description.

use eframe::egui::{Id, Ui};

use super::widgets;
use crate::editor::TabId;
use crate::puzzle::{Form, Setting};
use crate::words;

/// What is typed into a setting's field, until it is accepted.
#[derive(Clone)]
struct Draft {
    text: String,
    /// The value that it would replace.
    over: String,
    error: Option<String>,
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
    widgets::row(ui, &setting.label.to_string(), label_width, |ui| {
        let width = ui.available_width();
        let response = if let Form::Choice(choices) = setting.form {
            widgets::choice(ui, &setting.label.to_string(), value, width, |ui| {
                for &(name, meaning) in choices {
                    if widgets::option(ui, name == value, name, &meaning.to_string()) {
                        chosen = Some(name.to_owned());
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
        response.accessible_name(setting.label).on_hover_text(setting.help);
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
