//! The window as a desktop program.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use eframe::egui::{Context, RawInput, Ui, Vec2, ViewportBuilder, ViewportCommand};

use super::file_dialog;
use crate::editor::{FileCommand, Session};
use crate::host::{self, Disk, Native, Storage};
use crate::puzzle::Kinds;
use crate::ui::{ScreenReader, Window};
use crate::words::{self, Language};

const SMALLEST: Vec2 = Vec2::new(900.0, 600.0);
const FIRST_SIZE: Vec2 = Vec2::new(1360.0, 840.0);

struct App {
    window: Window,
    /// Set by a signal.
    must_end: Arc<AtomicBool>,
    fonts_for: Option<Language>,
    /// The time of the newest input.
    now: Option<f64>,
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if self.must_end.swap(false, Relaxed) {
            self.window.shut_down();
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        // Wayland never says that a window is hidden. eframe then draws no frame for the input.
        if ctx.input(|input| input.raw.time) != self.now {
            self.window.work_unseen(ctx);
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        self.now = input.time;
        self.window.prepare_input(ctx, &mut input.events);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        if self.fonts_for.replace(words::language()) != self.fonts_for {
            ui.ctx().set_font_providers(vec![Arc::new(system_fonts())]);
        }
        self.window.show(ui);
    }

    /// Quitting from a Mac's Dock gives no other warning.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.window.shut_down();
    }
}

/// Runs the editor until its window closes.
pub fn open(kinds: Kinds, files: Vec<PathBuf>) -> Result<(), String> {
    let state = Disk.state_folder();
    let size = state
        .as_deref()
        .and_then(|state| Session::read(&Disk, state).window)
        .map_or(FIRST_SIZE, Vec2::from);
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("gridstep")
        .with_icon(icon.map_err(|error| error.to_string())?)
        .with_inner_size(size.max(SMALLEST))
        .with_min_inner_size(SMALLEST);
    let options = eframe::NativeOptions {
        viewport,
        system_font_fallback: false,
        // The Quit of the default menu takes Cmd+Q, and does not ask about unsaved work.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        // WSL's Weston draws in software, and so crashes on the frame that winit draws for Wayland.
        #[cfg(target_os = "linux")]
        event_loop_builder: Some(Box::new(|builder| {
            if host::is_wsl_with_x11() {
                winit::platform::x11::EventLoopBuilderExtX11::with_x11(builder);
            }
        })),
        ..Default::default()
    };
    let start = move |creation: &eframe::CreationContext<'_>| {
        host::leave_console();
        let must_end = Arc::new(AtomicBool::new(false));
        let (flag, ctx) = (must_end.clone(), creation.egui_ctx.clone());
        host::on_request_to_end(move || {
            flag.store(true, Relaxed);
            ctx.request_repaint();
        })?;
        creation.egui_ctx.add_plugin(ScreenReader::default());
        let host = Native::with_dialogs(file_dialog::SystemDialogs::over(creation));
        let mut window = Window::new(&creation.egui_ctx, kinds, state.as_deref(), host);
        window.editor.run(FileCommand::OpenAtStart(files));
        Ok(Box::new(App { window, must_end, fonts_for: None, now: None }) as Box<dyn eframe::App>)
    };
    eframe::run_native("Gridstep", options, Box::new(start)).map_err(|error| error.to_string())
}

/// Han characters take the forms of our language. Under English, Japanese and Korean keep their own.
fn system_fonts() -> egui_system_font_provider::SystemFontProvider {
    let language = words::language();
    let has_own_forms = |locale: &String| {
        language == Language::English && ["ja", "ko", "zh"].iter().any(|it| locale.starts_with(it))
    };
    let locale = host::locales().next().filter(has_own_forms);
    egui_system_font_provider::SystemFontProvider::new()
        .with_locale(Some(locale.as_deref().unwrap_or(language.font_locale())))
}
