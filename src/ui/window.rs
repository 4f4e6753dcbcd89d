//! One frame of the window, and the errands that the editor sends it on.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Context, Event, Popup, ThemePreference, Ui, ViewportCommand};

use super::dialogs::Dialogs;
use super::panels::Panels;
use super::space_bar::SpaceBar;
use super::typeahead::Typeahead;
use super::{board, keys, paint, theme, window_size};
use crate::editor::{
    Command, Editor, FileCommand, Preference, Request, ScreenCommand, TabCommand, Theme,
};
use crate::host::Host;
use crate::puzzle::Kinds;

const PROJECTOR_ZOOM: f32 = 1.5;

pub struct Window {
    pub editor: Editor,
    pub(super) panels: Panels,
    pub(super) dialogs: Dialogs,
    typeahead: Typeahead,
    space_bar: SpaceBar,
    /// What the system was last told.
    title: String,
    is_fullscreen: bool,
    is_dressed: bool,
    had_dialog: bool,
}

impl Window {
    /// With no `state` folder, nothing is remembered.
    pub fn new(ctx: &Context, kinds: Kinds, state: Option<&Path>, host: Arc<dyn Host>) -> Self {
        theme::install(ctx);
        let context = ctx.clone();
        Self {
            editor: Editor::new(kinds, state, host, Arc::new(move || context.request_repaint())),
            panels: Panels::default(),
            dialogs: Dialogs::default(),
            typeahead: Typeahead::default(),
            space_bar: SpaceBar::default(),
            title: String::new(),
            is_fullscreen: false,
            is_dressed: false,
            had_dialog: false,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if !std::mem::replace(&mut self.is_dressed, true) {
            // The fonts arrive with the next frame.
            return ctx.request_repaint();
        }
        self.editor.begin_frame();
        self.take_system_events(&ctx);
        let has_dialog = self.dialogs.is_open(&self.editor);
        if has_dialog || ctx.text_edit_focused() {
            keys::refuse_long_pastes(&ctx, &mut self.editor);
        }
        let after_typing = if has_dialog {
            None
        } else {
            keys::dispatch(&ctx, &mut self.editor, &mut self.space_bar)
        };
        self.panels.show(ui, &mut self.editor, has_dialog || Popup::is_any_open(&ctx));
        after_typing.into_iter().for_each(|command| self.editor.run(command));
        self.dialogs.show(&ctx, &mut self.editor);
        self.finish_frame(&ctx);
    }

    /// Adjusts a frame's events before egui sees them.
    pub fn prepare_input(&mut self, ctx: &Context, events: &mut Vec<Event>) {
        let has_dialog = self.dialogs.is_open(&self.editor);
        if !std::mem::replace(&mut self.had_dialog, has_dialog) && has_dialog {
            // A tooltip stays for as long as the pointer rests on its widget, even over a dialog.
            events.insert(0, Event::PointerGone);
        }
        if self.typeahead.meter(events, ctx.text_edit_focused()) {
            ctx.request_repaint();
        }
    }

    /// Keeps saves, recovery copies and quitting going while the window is hidden.
    pub fn work_unseen(&mut self, ctx: &Context) {
        self.editor.run(TabCommand::Pause);
        self.editor.begin_frame();
        self.take_system_events(ctx);
        self.finish_frame(ctx);
    }

    /// Ends without asking. What was being typed in a dialog is kept too.
    pub fn shut_down(&mut self) {
        self.dialogs.close(&mut self.editor);
        self.editor.shut_down();
    }

    fn finish_frame(&mut self, ctx: &Context) {
        self.run_errands(ctx);
        self.tell_system(ctx);
        if let Some(seconds) = self.editor.end_frame() {
            ctx.request_repaint_after(Duration::from_secs_f64(seconds.max(0.0)));
        }
    }

    fn take_system_events(&mut self, ctx: &Context) {
        let (wants_to_close, dropped) = ctx.input_mut(|input| {
            (input.viewport().close_requested(), std::mem::take(&mut input.raw.dropped_files))
        });
        dropped.iter().for_each(|file| self.editor.run(FileCommand::Open(file.path().to_owned())));
        self.dialogs.take_answers(&mut self.editor);
        if wants_to_close && !self.editor.has_quit() {
            self.dialogs.close(&mut self.editor);
            self.editor.run(Command::Quit);
            if !self.editor.has_quit() {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
    }

    fn run_errands(&mut self, ctx: &Context) {
        for request in self.editor.take_requests() {
            ctx.request_repaint();
            match request {
                Request::Show(sheet) => self.dialogs.open(sheet, &self.editor),
                Request::GenerateIn(mask) => self.dialogs.generate_in(mask, &self.editor),
                Request::ChoosePath(request) => {
                    self.dialogs.ask_for_path(request, &mut self.editor)
                }
                Request::CopyText(text) => ctx.copy_text(text),
                Request::CopyPicture(pixels) => ctx.copy_image(paint::image(&pixels)),
                Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Request::FocusBoard => {
                    ctx.memory_mut(|memory| memory.request_focus(board::id()));
                    self.editor.run(ScreenCommand::UseCursor(self.editor.tab().play().is_none()));
                }
                Request::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            }
        }
    }

    fn tell_system(&mut self, ctx: &Context) {
        let tab = self.editor.tab();
        let title =
            format!("{}{} – Gridstep", if tab.is_unsaved() { "• " } else { "" }, tab.name());
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
        let theme = match self.editor.session().theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        };
        if ctx.options(|options| options.theme_preference) != theme {
            ctx.set_theme(theme);
            ctx.request_repaint();
        }
        let is_projector = self.editor.panes().projector;
        if std::mem::replace(&mut self.is_fullscreen, is_projector) != is_projector {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_projector));
            let is_enlarged = is_projector && !window_size::is_small(ctx);
            ctx.set_zoom_factor(if is_enlarged { PROJECTOR_ZOOM } else { 1.0 });
        } else if !is_projector && ctx.input(|input| input.viewport().fullscreen != Some(true)) {
            self.editor.run(Preference::WindowSize(ctx.viewport_rect().size().into()));
        }
    }
}
