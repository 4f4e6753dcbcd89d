//! The generator, its settings and the seed, each with what it does in view.

use eframe::egui::{DragValue, Ui};

use crate::puzzle::{Form, Recipe, Setting};
use crate::ui::dialogs::LABEL_WIDTH;
use crate::ui::dialogs::parts::{explained_row, ticks_row};
use crate::ui::{settings, widgets};
use crate::words::{phrase, tr};

const NUMBER_WIDTH: f32 = 54.0;

pub fn show(ui: &mut Ui, recipe: &mut Recipe) {
    generator(ui, recipe);
    let all = recipe.generator.settings.iter();
    let (switches, others): (Vec<&Setting>, Vec<_>) = all.partition(|it| it.form.is_yes_or_no());
    let (advanced, plain): (Vec<_>, Vec<_>) = others.into_iter().partition(|it| it.is_folded);
    plain.into_iter().for_each(|it| setting(ui, recipe, it));
    if !switches.is_empty() {
        ticks_row(ui, "", |ui| switches.into_iter().for_each(|it| switch(ui, recipe, it)));
    }
    seed(ui, &mut recipe.seed);
    let (name, tip) = (phrase!("More choices"), phrase!("Settings that few puzzles need"));
    if !advanced.is_empty() && widgets::remembered_fold(ui, name, tip, false) {
        advanced.into_iter().for_each(|it| setting(ui, recipe, it));
    }
}

fn generator(ui: &mut Ui, recipe: &mut Recipe) {
    let (name, shown) = (tr!("Generator"), recipe.generator.title.to_string());
    widgets::row(ui, &name, LABEL_WIDTH, |ui| {
        let list = widgets::choice(ui, &name, &shown, ui.available_width(), |ui| {
            for &generator in recipe.kind.generators {
                let (title, tip) = (generator.title.to_string(), generator.summary.to_string());
                if widgets::option(ui, generator == recipe.generator, &title, &tip) {
                    recipe.generator = generator;
                }
            }
        });
        list.on_hover_text(tr!("The way in which it is made. Each has a look of its own"));
    });
    explained_row(ui, "", recipe.generator.summary, |_| ());
}

fn setting(ui: &mut Ui, recipe: &mut Recipe, setting: &Setting) {
    let value = if let Form::Count { min, max } = setting.form {
        let (mut count, name) = (recipe.settings.number::<u64>(setting), setting.label.to_string());
        explained_row(ui, &name, setting.help, |ui| {
            let field = DragValue::new(&mut count).range(min..=max).speed(0.2);
            widgets::number(ui, &name, field, NUMBER_WIDTH).on_hover_text(tr!(
                "{min} to {max}. Drag, or type",
                min,
                max
            ));
        });
        Some(count.to_string())
    } else {
        settings::control(ui, setting, recipe.settings.get(setting), LABEL_WIDTH, None)
    };
    if let Some(value) = value {
        recipe.set(setting.key, &value).expect("the control has checked the value");
    }
}

fn switch(ui: &mut Ui, recipe: &mut Recipe, setting: &Setting) {
    let mut is_on = recipe.settings.get(setting) == "yes";
    if ui.checkbox(&mut is_on, setting.label).on_hover_text(setting.help).changed() {
        let value = if is_on { "yes" } else { "no" };
        recipe.set(setting.key, value).expect("it is one of the choices");
    }
}

fn seed(ui: &mut Ui, seed: &mut u64) {
    let name = tr!("Seed");
    explained_row(ui, &name, tr!("Each number gives another puzzle."), |ui| {
        let field = DragValue::new(seed).range(0..=u32::MAX);
        widgets::number(ui, &name, field, NUMBER_WIDTH)
            .on_hover_text(tr!("The same seed always gives the same puzzle"));
        let button = widgets::text_button(ui, &tr!("Try another"), 0.0, None);
        *seed += u64::from(button.on_hover_text(tr!("Try the next seed")).clicked());
    });
}
