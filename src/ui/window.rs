//! The window's layout, and the errands that the editor sends it on.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{
    CentralPanel, Context, Event, Frame, Margin, Panel, Popup, ThemePreference, Ui, UiBuilder,
    ViewportCommand, vec2,
};

use super::board::{self, Board};
use super::dialogs::Dialogs;
use super::drawers::{self, Drawer, Drawers};
use super::program_panel::ProgramPanel;
use super::space_bar::SpaceBar;
use super::theme::{self, Colours};
use super::tool_rail::ToolRail;
use super::typeahead::Typeahead;
use super::{keys, paint, solver, status_bar, timeline, tools_panel, top_bar};
use crate::editor::{
    Command, Editor, FileCommand, Preference, Request, ScreenCommand, TabCommand, Theme,
};
use crate::host::Host;
use crate::puzzle::Kinds;

const PROJECTOR_ZOOM: f32 = 1.5;

pub struct Window {
    pub editor: Editor,
    pub(super) board: Board,
    pub(super) dialogs: Dialogs,
    drawers: Drawers,
    rail: ToolRail,
    typeahead: Typeahead,
    space_bar: SpaceBar,
    program_panel: ProgramPanel,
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
            board: Board::default(),
            dialogs: Dialogs::default(),
            drawers: Drawers::default(),
            rail: ToolRail::default(),
            typeahead: Typeahead::default(),
            space_bar: SpaceBar::default(),
            program_panel: ProgramPanel::default(),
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
        self.lay_out(ui, has_dialog || Popup::is_any_open(&ctx));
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

    fn lay_out(&mut self, ui: &mut Ui, is_blocked: bool) {
        let (editor, colours) = (&mut self.editor, Colours::of(ui));
        let plain = |panel: Panel, size: f32, frame: Frame| {
            panel.exact_size(size).resizable(false).show_separator_line(false).frame(frame)
        };
        let panel = Frame::new().fill(colours.panel);
        let is_projector = editor.panes().projector;
        if !is_projector {
            let frame = panel.inner_margin(Margin::symmetric(6, 0));
            plain(Panel::top("top"), top_bar::HEIGHT, frame)
                .show(ui, |ui| top_bar::show(ui, editor));
        }
        let has_news =
            editor.notice().is_some() || editor.tasks().any(|it| it.is_slow(editor.background()));
        if !is_projector && (has_news || !drawers::is_short(ui)) {
            let frame = Frame::new()
                .fill(colours.canvas)
                .inner_margin(Margin::symmetric(theme::PANEL_MARGIN, 0));
            plain(Panel::bottom("status"), status_bar::HEIGHT, frame)
                .show(ui, |ui| status_bar::show(ui, editor));
        }
        let timeline = plain(Panel::bottom("timeline"), timeline::height(ui, editor), panel)
            .show_separator_line(true);
        let has_drawers = drawers::is_small(ui) && !is_projector;
        // Where there is width, the drawers' buttons share this row and leave the height to the board.
        let is_shared = has_drawers && !drawers::is_narrow(ui);
        let has_steps = editor.tab().play().is_none();
        let row = |ui: &mut Ui| {
            let mut room = ui.max_rect();
            if is_shared {
                let bar;
                (bar, room) = room.split_left_right_at_fraction(0.5);
                self.drawers
                    .bar(&mut ui.new_child(UiBuilder::new().max_rect(bar.shrink(6.0))), editor);
            }
            if has_steps {
                timeline::show(&mut ui.new_child(UiBuilder::new().max_rect(room)), editor);
            }
        };
        if has_steps || is_shared {
            timeline.show(ui, row);
        }
        let is_slim = drawers::is_slim(ui) && !has_drawers && !is_projector;
        let tools_width = if is_slim { self.rail.width(editor) } else { tools_panel::WIDTH };
        let width = (ui.content_rect().width() * 0.24).clamp(284.0, 360.0).round();
        let (mut tools, mut answer) =
            (Some((Panel::left("tools"), tools_width)), Some((Panel::right("solver"), width)));
        if is_projector {
            tools = None;
            if drawers::is_small(ui) {
                answer = Some(Drawer::Answer.panel(ui.available_size()));
            }
        } else if has_drawers {
            if drawers::is_narrow(ui) {
                let frame = panel.inner_margin(Margin::symmetric(6, 0));
                plain(Panel::top("drawers"), drawers::BAR_HEIGHT, frame)
                    .show(ui, |ui| self.drawers.bar(ui, editor));
            }
            let open = |drawer: Drawer| {
                (self.drawers.open == Some(drawer)).then(|| drawer.panel(ui.available_size()))
            };
            (tools, answer) = (open(Drawer::Tools), open(Drawer::Answer));
        }
        if let Some((side, size)) = tools {
            plain(side, size, panel).show(ui, |ui| match is_slim {
                true => self.rail.show(ui, editor),
                false => tools_panel::show(ui, editor, |_| {}),
            });
        }
        editor.run(ScreenCommand::PointAt(None));
        if let Some((side, size)) = answer {
            plain(side, size, panel).show(ui, |ui| {
                let mut room = ui.max_rect();
                if is_slim {
                    let rest = self.board.layers.show(ui, editor, room.shrink2(vec2(4.0, 0.0)));
                    if rest.bottom() < room.bottom() {
                        room = room.with_max_y(rest.bottom() - 4.0);
                        let line = ui.visuals().widgets.noninteractive.bg_stroke;
                        ui.painter().hline(room.x_range(), room.bottom(), line);
                    }
                }
                let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
                if editor.panes().checks && !is_projector {
                    self.program_panel.show(ui, editor);
                } else {
                    solver::show(ui, editor);
                }
            });
        }
        let canvas = CentralPanel::no_frame().frame(Frame::new().fill(colours.canvas));
        canvas.show(ui, |ui| {
            let whole = ui.max_rect();
            let room = if is_slim { whole } else { self.board.layers.show(ui, editor, whole) };
            self.board.show(ui, editor, room, is_blocked)
        });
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
            let is_enlarged = is_projector && !drawers::is_small(ctx);
            ctx.set_zoom_factor(if is_enlarged { PROJECTOR_ZOOM } else { 1.0 });
        } else if !is_projector && ctx.input(|input| input.viewport().fullscreen != Some(true)) {
            self.editor.run(Preference::WindowSize(ctx.viewport_rect().size().into()));
        }
    }
}
