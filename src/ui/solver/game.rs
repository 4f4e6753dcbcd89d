//! The panel while a puzzle is played by hand.

use eframe::egui::{Role, Sense, Ui, Vec2, WidgetInfo};

use crate::editor::{Command, DialogId, Editor, Play};
use crate::grid::Dir;
use crate::puzzle::{Puzzle, Tile};
use crate::recording::Glyph;
use crate::render::Swatch;
use crate::ui::{board, paint, widgets};
use crate::words::tr;

/// The side of a picture in the inventory.
const ITEM: f32 = 30.0;

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let Some(play) = editor.tab().play().cloned() else { return };
    widgets::heading(ui, &tr!("Play it yourself"));
    let status = &play.turn.status;
    let distance = editor.tab().puzzle().details.scale.map(|scale| play.turn.distance(scale));
    let detail = crate::words::sentences([&status.detail].into_iter().chain(&distance));
    widgets::verdict(ui, status.tone, &status.headline, &detail);
    if let Some(refusal) = &play.refusal {
        widgets::announce(&widgets::error(ui, refusal));
    }
    match &play.hint {
        Some(Ok(dir)) => widgets::announce(&widgets::strong(ui, advice(*dir), 13.5)),
        Some(Err(reason)) => widgets::announce(&widgets::strong(ui, reason, 13.5)),
        None => {}
    }
    inventory(ui, editor.tab().puzzle(), &play);
    widgets::quiet(
        ui,
        tr!("Move the dot with the arrow keys, or click the way that it should go."),
    );
    if play.has_diagonals() {
        widgets::quiet(
            ui,
            tr!(
                "Shift turns a move into a diagonal: Right goes up-right, Up up-left, Left down-left and Down down-right."
            ),
        );
    }
    ui.add_space(4.0);
    let buttons = [
        [(Command::Undo, tr!("Take back")), (Command::Hint, tr!("Hint"))],
        [(Command::RestartGame, tr!("Restart")), (Command::Escape, tr!("Leave"))],
    ];
    let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
    for row in buttons {
        ui.horizontal(|ui| {
            for (command, name) in row {
                if widgets::command_button(ui, editor, command, &name, width).clicked() {
                    // The arrows go on working.
                    ui.memory_mut(|memory| memory.request_focus(board::id()));
                }
            }
        });
    }
    let (share, name) = (Command::Show(DialogId::Link), tr!("Send it to someone…"));
    widgets::command_button(ui, editor, share, &name, ui.available_width());
}

fn advice(dir: Dir) -> String {
    match dir {
        Dir::Right => tr!("Go right."),
        Dir::Up => tr!("Go up."),
        Dir::Left => tr!("Go left."),
        Dir::Down => tr!("Go down."),
        Dir::UpRight => tr!("Go up and to the right."),
        Dir::UpLeft => tr!("Go up and to the left."),
        Dir::DownLeft => tr!("Go down and to the left."),
        Dir::DownRight => tr!("Go down and to the right."),
    }
}

/// Only for a puzzle in which there is something to hold.
fn inventory(ui: &mut Ui, puzzle: &Puzzle, play: &Play) {
    let is_held =
        |tile: &&Tile| matches!(tile.glyph, Glyph::Key(_) | Glyph::Gem) && tile.on.is_none();
    let tiles: Vec<&Tile> = puzzle.tiles.iter().filter(is_held).collect();
    if tiles.is_empty() && play.turn.inventory.is_empty() {
        return;
    }
    let holdings = play.holdings(puzzle);
    widgets::heading(ui, &tr!("You hold"));
    ui.horizontal_wrapped(|ui| {
        ui.set_min_height(ITEM);
        for tile in tiles {
            let name = match tile.glyph {
                Glyph::Key(letter) if holdings.has_key(letter) => tile.label.to_string(),
                Glyph::Gem if holdings.gems() > 0 => tr!("{n} gem" | "{n} gems" % holdings.gems()),
                _ => continue,
            };
            let (rect, item) = ui.allocate_exact_size(Vec2::splat(ITEM), Sense::hover());
            paint::swatch(ui.painter(), rect, Swatch::of_tile(&puzzle.tiles, tile.letter));
            item.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
            item.on_hover_text(&name);
            if tile.glyph == Glyph::Gem {
                ui.label(format!("× {}", holdings.gems()));
            }
        }
        if !play.turn.inventory.is_empty() {
            ui.label(&play.turn.inventory);
        } else if holdings.is_empty() {
            widgets::quiet(ui, tr!("Nothing yet."));
        }
    });
}
