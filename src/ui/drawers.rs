//! In a small window the side panels are drawers, of which at most one is open. It takes its room
//! from the board and never covers it.

use eframe::egui::{Align, Align2, Color32, Layout, Panel, Rect, Ui, Vec2, vec2};

use super::theme::{self, CONTROL_HEIGHT, Colours};
use super::{paint, solver, tools_panel, widgets};
use crate::editor::{Command, Editor};
use crate::render::Swatch;
use crate::words::tr;

pub const BAR_HEIGHT: f32 = 36.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawer {
    Tools,
    Answer,
}

#[derive(Default)]
pub struct Drawers {
    pub open: Option<Drawer>,
    /// Which of the things that only the answer's drawer shows had been asked for in the last frame.
    asked: [bool; 4],
}

impl Drawers {
    /// The buttons that open them, and between those Undo, since there may be no keyboard.
    pub fn bar(&mut self, ui: &mut Ui, editor: &mut Editor) {
        let (panes, tab) = (editor.panes(), editor.tab());
        let asked = [panes.why, panes.checks, tab.play().is_some(), tab.pinned().is_some()];
        if asked
            .into_iter()
            .zip(std::mem::replace(&mut self.asked, asked))
            .any(|it| it == (true, false))
        {
            self.open = Some(Drawer::Answer);
        }
        let swatch = Swatch::of_tile(&tab.puzzle().tiles, tab.tile());
        let answer = editor.snapshot().and_then(|it| it.lead().answer());
        let verdict =
            answer.filter(|_| !tab.conceals() && tab.play().is_none()).map(|it| it.verdict.clone());
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            let (tools, ink) = (tr!("Tools"), Colours::of(ui).text);
            let rect = self.button(
                ui,
                Drawer::Tools,
                &tools,
                78.0,
                &tr!("Show or hide the tools and tiles"),
            );
            let square =
                Rect::from_center_size(rect.left_center() + vec2(16.0, 0.0), Vec2::splat(18.0));
            paint::swatch(ui.painter(), square, swatch);
            write(ui, rect.with_min_x(rect.left() + 22.0), &tools, ink);
            widgets::command_button(ui, editor, Command::Undo, &tr!("Undo"), 0.0);
            let (name, width) = (tr!("Answer"), ui.available_width());
            let rect = self.button(
                ui,
                Drawer::Answer,
                &name,
                width,
                &tr!("Show or hide the answer and its steps"),
            );
            match verdict {
                Some(verdict) => {
                    write(ui, rect, &verdict.headline, Colours::of(ui).toned(verdict.tone)[0])
                }
                None if editor.tab().play().is_some() => {
                    write(ui, rect, &tr!("Play it yourself"), ink)
                }
                None => write(ui, rect, &name, ink),
            }
        });
    }

    fn button(&mut self, ui: &mut Ui, drawer: Drawer, name: &str, width: f32, tip: &str) -> Rect {
        let (size, is_open) = (vec2(width.max(0.0), CONTROL_HEIGHT), self.open == Some(drawer));
        let (button, _) = widgets::face(ui, size, name, Some(is_open), Colours::of(ui).control);
        if button.clicked() {
            self.open = (!is_open).then_some(drawer);
        }
        button.on_hover_text(tip).rect
    }
}

fn write(ui: &Ui, rect: Rect, text: &str, ink: Color32) {
    let text = widgets::elided(ui, text, theme::regular(13.0), ink, rect.width() - 12.0);
    paint::galley(ui.painter(), rect.center(), Align2::CENTER_CENTER, text);
}

impl Drawer {
    /// Its panel and that panel's size: below the board where the room is tall, or else beside it.
    pub fn panel(self, room: Vec2) -> (Panel, f32) {
        match self {
            _ if room.y > room.x => (Panel::bottom("drawer"), (room.y * 0.45).round()),
            Self::Tools => (Panel::left("tools"), tools_panel::WIDTH),
            Self::Answer => (Panel::right("solver"), solver::LEAST_WIDTH),
        }
    }
}
