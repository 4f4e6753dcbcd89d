//! Which panels the window has at its size, and where each goes.

use eframe::egui::{CentralPanel, Frame, Margin, Panel, Ui, UiBuilder, vec2};

use super::board::BoardView;
use super::drawers::{self, Drawer, Drawers};
use super::program_panel::ProgramPanel;
use super::theme::{self, Colours};
use super::tool_rail::ToolRail;
use super::{solver, status_bar, timeline, tools_panel, top_bar, window_size};
use crate::editor::{Editor, ScreenCommand};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Arrangement {
    Whole,
    /// The tools are a rail, and the layers' strip is under the answer.
    Slim,
    Drawers,
    /// Only the board, the step and the timeline.
    Projector,
}

impl Arrangement {
    fn of(ui: &Ui, editor: &Editor) -> Self {
        if editor.panes().projector {
            Self::Projector
        } else if window_size::is_small(ui) {
            Self::Drawers
        } else if window_size::is_slim(ui) {
            Self::Slim
        } else {
            Self::Whole
        }
    }
}

#[derive(Default)]
pub struct Panels {
    pub board: BoardView,
    drawers: Drawers,
    rail: ToolRail,
    program: ProgramPanel,
}

impl Panels {
    /// `is_blocked` says that a dialog or a menu has the pointer and the keys.
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor, is_blocked: bool) {
        let arrangement = Arrangement::of(ui, editor);
        if arrangement != Arrangement::Projector {
            bars(ui, editor);
        }
        // Where there is width, the drawers' buttons share a row and leave the height to the board.
        let (has_drawers, is_narrow) =
            (arrangement == Arrangement::Drawers, window_size::is_narrow(ui));
        self.timeline(ui, editor, has_drawers && !is_narrow);
        if has_drawers && is_narrow {
            sized(Panel::top("drawers"), drawers::BAR_HEIGHT, bar_frame(ui))
                .show(ui, |ui| self.drawers.bar(ui, editor));
        }
        self.tools(ui, editor, arrangement);
        editor.run(ScreenCommand::PointAt(None));
        self.answer(ui, editor, arrangement);
        CentralPanel::no_frame().frame(Frame::new().fill(Colours::of(ui).canvas)).show(ui, |ui| {
            let mut room = ui.max_rect();
            if arrangement != Arrangement::Slim {
                room = self.board.layers.show(ui, editor, room);
            }
            self.board.show(ui, editor, room, is_blocked)
        });
    }

    fn timeline(&mut self, ui: &mut Ui, editor: &mut Editor, with_drawers: bool) {
        let has_steps = editor.tab().play().is_none();
        if !has_steps && !with_drawers {
            return;
        }
        let panel = sized(Panel::bottom("timeline"), timeline::height(ui, editor), frame(ui));
        panel.show_separator_line(true).show(ui, |ui| {
            let mut room = ui.max_rect();
            if with_drawers {
                let bar;
                (bar, room) = room.split_left_right_at_fraction(0.5);
                let bar = &mut ui.new_child(UiBuilder::new().max_rect(bar.shrink(6.0)));
                self.drawers.bar(bar, editor);
            }
            if has_steps {
                timeline::show(&mut ui.new_child(UiBuilder::new().max_rect(room)), editor);
            }
        });
    }

    fn tools(&mut self, ui: &mut Ui, editor: &mut Editor, arrangement: Arrangement) {
        let (side, size) = match arrangement {
            Arrangement::Whole => (Panel::left("tools"), tools_panel::WIDTH),
            Arrangement::Slim => (Panel::left("tools"), self.rail.width(editor)),
            Arrangement::Drawers if self.drawers.open == Some(Drawer::Tools) => {
                Drawer::Tools.panel(ui.available_size())
            }
            Arrangement::Drawers | Arrangement::Projector => return,
        };
        sized(side, size, frame(ui)).show(ui, |ui| match arrangement {
            Arrangement::Slim => self.rail.show(ui, editor),
            _ => tools_panel::show(ui, editor, |_| {}),
        });
    }

    fn answer(&mut self, ui: &mut Ui, editor: &mut Editor, arrangement: Arrangement) {
        if arrangement == Arrangement::Drawers && self.drawers.open != Some(Drawer::Answer) {
            return;
        }
        let (side, size) = if window_size::is_small(ui) {
            Drawer::Answer.panel(ui.available_size())
        } else {
            let share = ui.content_rect().width() * 0.24;
            (Panel::right("solver"), share.clamp(solver::LEAST_WIDTH, 360.0).round())
        };
        sized(side, size, frame(ui)).show(ui, |ui| {
            let mut room = ui.max_rect();
            if arrangement == Arrangement::Slim {
                let rest = self.board.layers.show(ui, editor, room.shrink2(vec2(4.0, 0.0)));
                if rest.bottom() < room.bottom() {
                    room = room.with_max_y(rest.bottom() - 4.0);
                    let line = ui.visuals().widgets.noninteractive.bg_stroke;
                    ui.painter().hline(room.x_range(), room.bottom(), line);
                }
            }
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(room));
            if editor.panes().checks && arrangement != Arrangement::Projector {
                self.program.show(ui, editor);
            } else {
                solver::show(ui, editor);
            }
        });
    }
}

/// The top bar, and the status bar unless it would take a short window's height for a hint.
fn bars(ui: &mut Ui, editor: &mut Editor) {
    sized(Panel::top("top"), top_bar::HEIGHT, bar_frame(ui))
        .show(ui, |ui| top_bar::show(ui, editor));
    if status_bar::has_news(editor) || !window_size::is_short(ui) {
        let margin = Margin::symmetric(theme::PANEL_MARGIN, 0);
        let frame = Frame::new().fill(Colours::of(ui).canvas).inner_margin(margin);
        sized(Panel::bottom("status"), status_bar::HEIGHT, frame)
            .show(ui, |ui| status_bar::show(ui, editor));
    }
}

fn sized(panel: Panel, size: f32, frame: Frame) -> Panel {
    panel.exact_size(size).resizable(false).show_separator_line(false).frame(frame)
}

fn frame(ui: &Ui) -> Frame {
    Frame::new().fill(Colours::of(ui).panel)
}

fn bar_frame(ui: &Ui) -> Frame {
    frame(ui).inner_margin(Margin::symmetric(6, 0))
}
