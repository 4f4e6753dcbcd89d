//! The lines around the board: the notes above it, and below, its legend or a word on why it is
//! not as usual.

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Id, Label, Rect, RichText, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, vec2,
};

use crate::editor::{Command, Editor, Sheet, Still};
use crate::recording::colour as board_colour;
use crate::ui::theme::{self, Colours, colour};
use crate::ui::{paint, widgets};

/// Shows the start of the puzzle's notes at the top. Gives the room that is left.
pub fn notes(ui: &mut Ui, editor: &mut Editor) -> Rect {
    const MOST_LETTERS: usize = 1200;
    let (room, colours) = (ui.max_rect(), Colours::of(ui));
    let notes: String =
        editor.tab().puzzle().details.notes.trim().chars().take(MOST_LETTERS).collect();
    if notes.is_empty() || editor.panes.presenting {
        return room;
    }
    let width = (room.width() - 64.0).min(860.0);
    let mut job =
        LayoutJob::simple(notes.replace('\n', " "), theme::regular(12.5), colours.quiet, width);
    (job.wrap.max_rows, job.halign) = (if room.width() < 600.0 { 4 } else { 3 }, Align::Center);
    let galley = ui.painter().layout_job(job);
    let top = room.center_top() + vec2(0.0, 12.0);
    let rect = galley.rect.translate(top.to_vec2());
    ui.painter().galley(top, galley, colours.quiet);
    let response = ui.interact(rect, Id::unique("notes"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Note, true, &notes));
    if response.on_hover_text(format!("{notes}\n\nDouble-click to edit  (F2)")).double_clicked() {
        editor.run(Command::Show(Sheet::Details));
    }
    room.with_min_y(rect.bottom())
}

/// Gives the place of its buttons, if it has any.
pub fn show(ui: &mut Ui, editor: &mut Editor) -> Option<Rect> {
    let still = editor.shared_still();
    let is_pasted = editor.can(Command::OpenPiece);
    let shown = ui.horizontal_centered(|ui| {
        let say = |ui: &mut Ui, text: &str| {
            ui.add(
                Label::new(RichText::new(text).size(12.5).color(Colours::of(ui).accent_text))
                    .truncate(),
            );
        };
        if editor.tab().is_floating() {
            widgets::command_button(ui, editor, Command::PlacePiece, "Place", 0.0);
            widgets::command_button(ui, editor, Command::Escape, "Cancel", 0.0);
            if is_pasted {
                widgets::command_button(ui, editor, Command::OpenPiece, "Open as puzzle", 0.0);
            }
            say(ui, "This piece is floating.");
            return true;
        }
        match still {
            Some(still) if still.lead().picture.is_faded => {
                say(ui, "The replay has faded, to show the puzzle while you draw.")
            }
            Some(still) => legend(
                ui,
                &still,
                editor.tab().play.as_ref().is_some_and(|play| play.turn.best.len() > 1),
            ),
            None => {}
        }
        false
    });
    shown.inner.then_some(shown.response.rect)
}

fn legend(ui: &mut Ui, still: &Still, has_best: bool) {
    ui.spacing_mut().item_spacing.x = 6.0;
    ui.set_clip_rect(ui.max_rect());
    let entry = |ui: &mut Ui, name: &str| {
        let (square, _) = ui.allocate_exact_size(Vec2::splat(15.0), Sense::hover());
        ui.add(Label::new(RichText::new(name).size(12.0).color(Colours::of(ui).quiet)).extend());
        ui.add_space(10.0);
        square
    };
    let mut named: Vec<&str> = Vec::new();
    for item in still.lanes.iter().flat_map(|lane| &lane.picture.legend) {
        if !named.contains(&item.name) {
            named.push(item.name);
            let square = entry(ui, item.name);
            paint::swatch(ui.painter(), square, item.swatch);
        }
    }
    let has_route = still.lanes.iter().any(|lane| lane.picture.has_route);
    for (is_shown, name, rgb) in
        [(has_route, "Route", board_colour::ROUTE), (has_best, "Best route", board_colour::EXIT)]
    {
        if is_shown {
            let square = entry(ui, name);
            ui.painter().hline(square.x_range(), square.center().y, Stroke::new(4.0, colour(rgb)));
        }
    }
    if still.lead().picture.hides_puzzle {
        let note = RichText::new("You draw on step 0 (Home).")
            .size(12.0)
            .color(Colours::of(ui).accent_text);
        ui.add(Label::new(note).truncate());
    }
}
