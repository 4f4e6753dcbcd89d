//! The legends that we know: each kind's own, and the ways in which people write mazes.

use std::path::Path;

use super::legend::Legend;
use super::lines::narrowed;
use super::symbols::WALLS;
use crate::formats::error::{Fault, Parsed};
use crate::formats::{Format, Hints, MapTiles, tile_names};
use crate::grid::Letter;

use crate::puzzle::{Kind, Kinds};
use crate::words::{fixed, tr};

/// A start with its exit.
const MARKERS: [(&str, &str); 4] = [("S", "X"), ("S", "E"), ("S", "G"), ("A", "B")];

/// The legends that a text of this layout may use, given the hints. There is at least one, and
/// among those of one kind the likeliest comes first.
pub fn for_format<'t>(
    format: Format,
    file: Option<&Path>,
    kinds: Kinds,
    hints: &Hints,
) -> Parsed<'t, Vec<Legend>> {
    let own = kinds.iter().filter(|kind| !kind.tiles.takes_symbols).flat_map(own);
    let mut legends: Vec<Legend> = match (format, MapTiles::among(kinds)) {
        (Format::MovingAi | Format::Drawing, None) => Vec::new(),
        (_, None) => own.collect(),
        (Format::MovingAi, Some(map)) => vec![map_legend(map, format, ["@OTW", ".GS", "", ""])],
        (Format::Drawing, Some(map)) => with_markers(map, format, "+-|o", " .").collect(),
        (_, Some(map)) => {
            let named = Format::Pacman.names(file).then(|| pacman(map, &["%"]));
            named.into_iter().chain(own).chain(usual(map)).collect()
        }
    };
    legends.retain(|legend| hints.kind.is_none_or(|kind| kind == legend.kind));
    if legends.is_empty() {
        return Err(Fault::anywhere(tr!(
            "a {format} can only be opened as a maze",
            format = format.name()
        )));
    }
    apply_symbols(legends, &hints.symbols).map_err(Fault::anywhere)
}

fn usual(map: MapTiles) -> impl Iterator<Item = Legend> {
    let typed = with_markers(map, Format::Typed, WALLS, ". ·⬜").map(move |mut legend| {
        legend.meanings.extend(('2'..='9').filter_map(|digit| Some((digit, map.costing(digit)?))));
        legend
    });
    // Without a start, `0` and `X` are humans and viruses.
    let binary = with_markers(map, Format::Typed, "1", "0")
        .map(|legend| Legend { needs: if legend.mentions('X') { &["S"] } else { &[] }, ..legend });
    let tiled = Legend {
        mapped: vec![("-1".to_owned(), map.floor)],
        numbers: Some(map.wall),
        needs: &["-1"],
        ..Legend::new(map.kind, Format::Csv, Vec::new())
    };
    [pacman(map, &["%", "P"])].into_iter().chain(typed).chain(binary).chain([tiled])
}

/// The judge's symbols, and the letters that files and the editor's clipboard hold.
fn own(kind: &'static Kind) -> [Legend; 2] {
    let judge = kind.judge.symbols.iter().map(|&(symbol, tile)| (char::from(symbol), tile));
    let stored = kind.tiles.iter().map(|tile| (char::from(tile.letter), tile.letter));
    [
        Legend::new(kind, Format::Judge, judge.collect()),
        Legend::new(kind, Format::Typed, stored.collect()),
    ]
}

/// Ghosts and capsules are not in the way.
fn pacman(map: MapTiles, needs: &'static [&'static str]) -> Legend {
    Legend { needs, ..map_legend(map, Format::Pacman, ["%", fixed(" Go"), "P", "."]) }
}

fn with_markers(
    map: MapTiles,
    format: Format,
    walls: &'static str,
    floors: &'static str,
) -> impl Iterator<Item = Legend> {
    MARKERS
        .into_iter()
        .map(move |(start, exit)| map_legend(map, format, [walls, floors, start, exit]))
}

/// From the symbols for wall, floor, start and exit.
fn map_legend(map: MapTiles, format: Format, symbols: [&str; 4]) -> Legend {
    let letters: [Letter; 4] = [map.wall, map.floor, map.start, map.exit];
    let pairs = symbols.into_iter().zip(letters);
    let meanings = pairs.flat_map(|(symbols, tile)| symbols.chars().map(move |c| (c, tile)));
    Legend::new(map.kind, format, meanings.collect())
}

/// Adds the user's symbols, and drops the legends of kinds that lack their tiles.
fn apply_symbols(
    mut legends: Vec<Legend>,
    symbols: &[(String, String)],
) -> Result<Vec<Legend>, String> {
    for (symbol, name) in symbols {
        let is_empty = symbol.trim().is_empty() || symbol.eq_ignore_ascii_case("space");
        let symbol = narrowed(if is_empty { " " } else { symbol.trim() });
        let mut kept = Vec::new();
        for mut legend in legends.iter().cloned() {
            if let Some(letter) = tile_names::find_or_add(&mut legend.tiles, &symbol, name)? {
                legend.mapped.insert(0, (symbol.to_string(), letter));
                kept.push(legend);
            }
        }
        if kept.is_empty() {
            return Err(tile_names::unknown(name, legends.iter().map(|legend| legend.kind.tiles)));
        }
        legends = kept;
    }
    Ok(legends)
}
