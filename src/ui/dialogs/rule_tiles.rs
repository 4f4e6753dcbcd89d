//! The part of the tiles dialog that adds keys, portals and other tiles with a rule of their own.

use eframe::egui::{Align2, Rect, Response, Ui, Vec2, vec2};

use crate::grid::Letter;
use crate::puzzle::{Bundle, Tile, Tileset};
use crate::render::Swatch;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CONTROL_HEIGHT, Colours};
use crate::ui::{paint, widgets};
use crate::words::tr;

const ACROSS: usize = 3;
const SWATCH: f32 = 22.0;

/// `added` has the letter of one tile of each bundle, in the order in which they were added.
pub fn show(ui: &mut Ui, tiles: &Tileset, added: &mut Vec<Letter>) {
    let offered = (tiles.on_offer)();
    if offered.is_empty() {
        return;
    }
    let all = tiles.with_extras(offered.iter().map(|tile| tile.letter));
    let mut firsts = first_of_each_bundle(offered.iter());
    firsts.sort_by_key(|(bundle, _)| bundle.number > 1);
    let mut kinds: Vec<Bundle> = firsts.iter().map(|&(bundle, _)| bundle).collect();
    kinds.retain(|bundle| bundle.number <= 1);

    widgets::heading_label(ui, &tr!("With a rule"));
    widgets::quiet(ui, tr!("Click one to add it. Click again for another key or portal."));
    let gap = ui.spacing().item_spacing.x;
    let width = (ui.available_width() + gap) / ACROSS as f32 - gap - 0.1;
    for row in kinds.chunks(ACROSS) {
        ui.horizontal(|ui| {
            for kind in row {
                let mut of_kind = firsts.iter().filter(|(bundle, _)| bundle.name == kind.name);
                let next = of_kind.clone().find(|(_, letter)| !added.contains(letter));
                let Some(&(_, letter)) = next.or_else(|| of_kind.next_back()) else { continue };
                let swatch = Swatch::of_tile(&all, letter);
                let offer = |ui: &mut Ui| offer(ui, &kind.name.to_string(), swatch, width);
                let button = ui.add_enabled_ui(next.is_some(), offer).inner;
                if button.on_hover_text(kind.rule).on_disabled_hover_text(kind.rule).clicked() {
                    added.push(letter);
                }
            }
        });
    }
    ui.horizontal_wrapped(|ui| added.retain(|&letter| !chip(ui, &all, letter).clicked()));
    ui.add_space(4.0);
    widgets::heading_label(ui, &tr!("Terrain"));
}

/// Each bundle among `tiles`, with the letter that stands for it.
pub fn first_of_each_bundle<'a>(tiles: impl Iterator<Item = &'a Tile>) -> Vec<(Bundle, Letter)> {
    let mut firsts: Vec<(Bundle, Letter)> = Vec::new();
    for (bundle, letter) in tiles.filter_map(|tile| Some((tile.bundle?, tile.letter))) {
        if firsts.iter().all(|&(known, _)| known != bundle) {
            firsts.push((bundle, letter));
        }
    }
    firsts
}

/// The place for picture number `index`, from a button's left edge.
fn square(button: &Response, index: usize) -> Rect {
    let x = 4.0 + (index as f32 + 0.5) * (SWATCH + 2.0);
    Rect::from_center_size(button.rect.left_center() + vec2(x, 0.0), Vec2::splat(SWATCH))
}

fn offer(ui: &mut Ui, name: &str, swatch: Swatch, width: f32) -> Response {
    let size = vec2(width, CONTROL_HEIGHT + 2.0);
    let (button, ink) = widgets::face(ui, size, name, None, Colours::of(ui).control);
    paint::swatch(ui.painter(), square(&button, 0), swatch);
    let start = square(&button, 1).left_center() + vec2(5.0, 0.0);
    ui.painter().text(start, Align2::LEFT_CENTER, name, theme::regular(13.0), ink);
    button
}

/// The tiles of a bundle that has been added, as a button that removes them.
fn chip(ui: &mut Ui, tiles: &Tileset, letter: Letter) -> Response {
    let first = tiles.tile(letter).expect("it is on offer");
    let members: Vec<&Tile> =
        tiles.extras().filter(|it| it.bundle == first.bundle && it.on.is_none()).collect();
    let size = vec2((members.len() + 1) as f32 * (SWATCH + 2.0) + 6.0, CONTROL_HEIGHT + 2.0);
    let name = tr!("Remove {name}", name = first.label);
    let (button, ink) = widgets::face(ui, size, &name, None, Colours::of(ui).well);
    for (index, tile) in members.iter().enumerate() {
        paint::swatch(ui.painter(), square(&button, index), Swatch::of_tile(tiles, tile.letter));
    }
    Icon::Close.paint(ui.painter(), square(&button, members.len()).center(), 14.0, ink);
    button.on_hover_text(tr!("Remove these tiles, and clear their cells"))
}
