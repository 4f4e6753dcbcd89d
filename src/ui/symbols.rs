//! A grid's symbols as small buttons, to paint with or to choose for a setting.

use eframe::egui::{Color32, Ui, Vec2};

use super::{paint, widgets};
use crate::editor::{Editor, TabCommand};
use crate::grid::Letter;
use crate::puzzle::{Puzzle, Setting, Tile, Tileset};
use crate::render::Swatch;
use crate::words::{fixed, tr};

/// A longer list of tiles would push the settings out of sight.
const MOST_IN_A_LIST: usize = 6;

/// Gives the one that was clicked. `name` says what a click on it does.
fn buttons(
    ui: &mut Ui,
    tiles: &Tileset,
    on: &[Letter],
    name: impl Fn(&Tile) -> String,
) -> Option<Letter> {
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(2.0);
        for tile in tiles.iter() {
            let is_on = Some(on.contains(&tile.letter));
            let (button, _) =
                widgets::face(ui, Vec2::splat(31.0), &name(tile), is_on, Color32::TRANSPARENT);
            paint::swatch(
                ui.painter(),
                button.rect.shrink(4.0),
                Swatch::of_tile(tiles, tile.letter),
            );
            if button.on_hover_text(name(tile)).clicked() {
                clicked = Some(tile.letter);
            }
        }
    });
    clicked
}

/// Shows the tiles to paint with if they are many symbols, and says whether they are.
pub fn palette(ui: &mut Ui, editor: &mut Editor) -> bool {
    let tiles = editor.tab().puzzle().tiles.clone();
    let are_many = tiles.takes_symbols && tiles.len() > MOST_IN_A_LIST;
    let name = |tile: &Tile| tr!("Paint with {name}", name = tile.label);
    if are_many && let Some(letter) = buttons(ui, &tiles, &[editor.tab().tile()], name) {
        editor.run(TabCommand::ChooseTile(letter));
    }
    are_many
}

/// A setting that lists symbols, of which those in `on` are in force. Gives its new value.
pub fn setting(ui: &mut Ui, setting: &Setting, puzzle: &Puzzle, on: &[Letter]) -> Option<String> {
    let (tiles, label) = (&puzzle.tiles, setting.label);
    let name = |tile: &Tile| tr!("{label}: {name}", label, name = tile.label);
    let clicked = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::quiet(ui, label).on_hover_text(setting.help);
        buttons(ui, tiles, on, name)
    });
    let clicked = clicked.inner?;
    let chosen = tiles.iter().filter(|tile| on.contains(&tile.letter) != (tile.letter == clicked));
    let list = chosen.map(Tile::listed_text).collect::<Vec<String>>().join(",");
    // An empty list would bring the default back.
    Some(if list.is_empty() { fixed("(none)").to_owned() } else { list })
}
