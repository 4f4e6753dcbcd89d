//! The symbols of the text, each of which can be given a tile.

use eframe::egui::{Align2, FontId, Popup, Rect, ScrollArea, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::formats::{Hints, SymbolUse, TrialImport};
use crate::puzzle::{Kind, Tile, Tileset};
use crate::render::Swatch;
use crate::ui::icons::Icon;
use crate::ui::theme::{self, CONTROL_HEIGHT, Colours, ROUNDING};
use crate::ui::{paint, widgets};
use crate::words::{self, grouped, tr};

/// No puzzle has use for more, and those that it does not know come first.
const MOST_SHOWN: usize = 24;

pub fn show(ui: &mut Ui, trial: &TrialImport, kind: &'static Kind, hints: &mut Hints) {
    let all = &trial.inspection.symbols;
    if all.is_empty() {
        return;
    }
    let own = trial.board.as_ref().filter(|it| it.kind == kind).map_or(kind.tiles, |it| &it.tiles);
    let mut shown: Vec<&SymbolUse> = all.iter().collect();
    if shown.len() > MOST_SHOWN {
        shown.sort_by_key(|it| it.tile.is_some());
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        for symbol in shown.into_iter().take(MOST_SHOWN) {
            if let Some(id) = button(ui, symbol, own, all) {
                *hints = hints.for_kind(kind, Some(&trial.inspection));
                hints.symbols.retain(|(known, _)| *known != symbol.symbol);
                hints.symbols.push((symbol.symbol.clone(), id));
            }
        }
        if let more @ 1.. = all.len().saturating_sub(MOST_SHOWN) {
            widgets::quiet(ui, tr!("and {n} more symbol" | "and {n} more symbols" % more));
        }
    });
}

/// Gives the id of the tile that was chosen.
fn button(ui: &mut Ui, used: &SymbolUse, tiles: &Tileset, all: &[SymbolUse]) -> Option<String> {
    let colours = Colours::of(ui);
    let tile = used.tile.as_ref().and_then(|id| tiles.by_id(id).or(tiles.extra(id)));
    let text = if used.symbol == " " {
        tr!("Space")
    } else {
        words::shortened(&used.symbol, 8).into_owned()
    };
    let (meaning, ink) = match (tile, &used.tile) {
        (Some(tile), _) => (tile.label.to_string(), colours.quiet),
        (None, Some(id)) => (id.clone(), colours.quiet),
        (None, None) => (tr!("Choose…"), colours.accent_text),
    };
    let name = tr!("Tile for {symbol}", symbol = text);
    let symbol = ui.painter().layout_no_wrap(text, FontId::monospace(13.0), colours.text);
    let meaning = ui.painter().layout_no_wrap(meaning, theme::regular(12.5), ink);
    let swatch = tile
        .filter(|tile| tiles.tile(tile.letter).is_some())
        .map(|it| Swatch::of_tile(tiles, it.letter));
    let swatch_room = if swatch.is_some() { 22.0 } else { 0.0 };
    let size = vec2(symbol.size().x + swatch_room + meaning.size().x + 42.0, CONTROL_HEIGHT);
    let (response, _) = widgets::face(ui, size, &name, None, colours.control);
    let (rect, painter) = (response.rect, ui.painter());
    if used.tile.is_none() {
        painter.rect_stroke(rect, ROUNDING, Stroke::new(1.0, ink), StrokeKind::Inside);
    }
    let first =
        paint::galley(painter, rect.left_center() + vec2(10.0, 0.0), Align2::LEFT_CENTER, symbol);
    let next = first.right_center() + vec2(10.0, 0.0);
    if let Some(swatch) = swatch {
        paint::swatch(
            painter,
            Rect::from_center_size(next + vec2(8.0, 0.0), Vec2::splat(16.0)),
            swatch,
        );
    }
    paint::galley(painter, next + vec2(swatch_room, 0.0), Align2::LEFT_CENTER, meaning);
    Icon::Unfolded.paint(painter, rect.right_center() - vec2(11.0, 0.0), 12.0, colours.quiet);

    let mut chosen = None;
    Popup::menu(&response).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().max_height(320.0).show(ui, |ui| {
            for offered in offers(tiles, used, all) {
                if widgets::option(ui, Some(offered) == tile, &offered.label.to_string(), "") {
                    chosen = Some(offered.id.to_string());
                }
            }
        });
    });
    response.on_hover_text(tr!(
        "It is in {count} cell. Click to say what it means"
            | "It is in {count} cells. Click to say what it means" % used.count,
        count = grouped(used.count as u64)
    ));
    chosen
}

/// The kind's tiles and its extra ones. Of a numbered family, only the member that suits the
/// symbol: key 3 for `c`, or else the first that no other symbol has.
fn offers<'a>(tiles: &'a Tileset, used: &SymbolUse, all: &[SymbolUse]) -> Vec<&'a Tile> {
    let is_free =
        |tile: &&Tile| all.iter().all(|it| it == used || it.tile.as_deref() != Some(&tile.id));
    let letter = used.symbol.parse::<char>().ok().filter(char::is_ascii_alphabetic);
    let wanted = letter.map(|letter| letter.to_ascii_lowercase() as u8 - b'a' + 1);
    let extras = (tiles.on_offer)();
    let number = |tile: &Tile| tile.bundle.map_or(0, |bundle| bundle.number);
    let suited = extras.iter().filter(|tile| number(tile) <= 1).map(|first| {
        let mut family =
            extras.iter().filter(|tile| number(tile) > 0 && tile.family == first.family);
        let by_letter = family.clone().find(|tile| Some(number(tile)) == wanted);
        by_letter.or_else(|| family.find(is_free)).unwrap_or(first)
    });
    tiles.paintable().filter(|tile| tile.bundle.is_none()).chain(suited).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::maze;

    #[test]
    fn a_symbol_is_offered_one_member_of_each_numbered_family() {
        let used = |symbol: &str, tile: Option<&str>| SymbolUse {
            symbol: symbol.into(),
            count: 1,
            tile: tile.map(Into::into),
        };
        let all = [used("c", None), used("%", None), used("@", Some("portal:1"))];
        let extras = |used: &SymbolUse| {
            let offered =
                offers(maze::KIND.tiles, used, &all).into_iter().filter(|it| it.bundle.is_some());
            offered.map(|it| &*it.id).collect::<Vec<&str>>().join(" ")
        };
        let others = "right up left down ice gem outside shaded";
        assert_eq!(extras(&all[0]), format!("key:3 door:3 portal:3 {others}"));
        assert_eq!(extras(&all[1]), format!("key:1 door:1 portal:2 {others}"));
    }
}
