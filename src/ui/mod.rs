//! The window. This is the only code that names egui, and it knows nothing of any one kind.

mod board;
mod dialogs;
mod icons;
mod keys;
mod menus;
mod paint;
mod program_panel;
mod settings;
mod solver;
mod status_bar;
mod theme;
mod timeline;
mod tools_panel;
mod top_bar;
mod typeahead;
mod widgets;
mod window;

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{Context, RawInput, Ui, Vec2, ViewportBuilder};
pub use window::Window;

use crate::editor::{FileCommand, Session};
use crate::puzzle::Kinds;

const SMALLEST: Vec2 = Vec2::new(900.0, 600.0);
const FIRST_SIZE: Vec2 = Vec2::new(1360.0, 840.0);

impl eframe::App for Window {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().visible() == Some(false)) {
            self.work_unseen(ctx);
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.prepare_input(ctx, &mut input.events);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}

/// Runs the editor until its window closes.
pub fn open(kinds: Kinds, files: Vec<PathBuf>) -> Result<(), String> {
    let host = crate::host::native();
    let state = host.storage().state_folder();
    let size = state
        .as_deref()
        .and_then(|state| Session::read(host.storage(), state).window)
        .map_or(FIRST_SIZE, Vec2::from);
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("gridstep")
        .with_icon(icon.map_err(|error| error.to_string())?)
        .with_inner_size(size.max(SMALLEST))
        .with_min_inner_size(SMALLEST);
    let options =
        eframe::NativeOptions { viewport, system_font_fallback: false, ..Default::default() };
    let start = move |creation: &eframe::CreationContext<'_>| {
        creation.egui_ctx.add_font_provider(Arc::new(system_fonts()));
        let mut window = Window::new(&creation.egui_ctx, kinds, state.as_deref(), host);
        window.editor.run(FileCommand::OpenAtStart(files));
        Ok(Box::new(window) as Box<dyn eframe::App>)
    };
    eframe::run_native("Gridstep", options, Box::new(start)).map_err(|error| error.to_string())
}

/// Han characters take their Chinese forms, unless the system's language has forms of its own.
fn system_fonts() -> egui_system_font_provider::SystemFontProvider {
    let has_own_forms =
        |locale: &String| ["ja", "ko", "zh"].iter().any(|language| locale.starts_with(language));
    let locale = sys_locale::get_locale().filter(has_own_forms);
    egui_system_font_provider::SystemFontProvider::new()
        .with_locale(Some(locale.as_deref().unwrap_or("zh-CN")))
}

#[cfg(test)]
mod tests;
