//! The legends that we know: each kind's own, and the ways in which people write mazes.

use std::path::Path;

use super::legend::Legend;
use super::lines::narrowed;
use super::symbols::WALLS;
use crate::formats::error::{Fault, Parsed};
use crate::formats::{Format, Hints};
use crate::grid::Letter;
use crate::kinds::maze::{self, tiles};
use crate::puzzle::{Kind, Kinds, Tile};
use crate::words;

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
    let mut legends: Vec<Legend> = match format {
        Format::MovingAi => vec![maze_legend(format, ["@OTW", ".GS", "", ""])],
        Format::Drawing => with_markers(format, "+-|o", " .").collect(),
        _ if Format::Pacman.names(file) => {
            [pacman(&["%"])].into_iter().chain(general(kinds)).collect()
        }
        _ => general(kinds).collect(),
    };
    legends.retain(|legend| kinds.0.contains(&legend.kind));
    legends.retain(|legend| hints.kind.is_none_or(|kind| kind == legend.kind));
    if legends.is_empty() {
        return Err(Fault::anywhere(format!("a {} can only be opened as a maze", format.name())));
    }
    apply_symbols(legends, &hints.symbols).map_err(Fault::anywhere)
}

fn general(kinds: Kinds) -> impl Iterator<Item = Legend> {
    let typed = with_markers(Format::Typed, WALLS, ". ·⬜").map(|mut legend| {
        legend.meanings.extend((b'2'..=b'9').map(|cost| (char::from(cost), cost)));
        legend
    });
    // Without a start, `0` and `X` are humans and viruses.
    let binary = with_markers(Format::Typed, "1", "0")
        .map(|legend| Legend { needs: if legend.mentions('X') { &["S"] } else { &[] }, ..legend });
    let tiled = Legend {
        mapped: vec![("-1".to_owned(), tiles::OPEN)],
        numbers: Some(tiles::WALL),
        needs: &["-1"],
        ..Legend::new(&maze::KIND, Format::Csv, Vec::new())
    };
    kinds
        .iter()
        .flat_map(own)
        .chain([pacman(&["%", "P"])])
        .chain(typed)
        .chain(binary)
        .chain([tiled])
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
fn pacman(needs: &'static [&'static str]) -> Legend {
    Legend { needs, ..maze_legend(Format::Pacman, ["%", " Go", "P", "."]) }
}

fn with_markers(
    format: Format,
    walls: &'static str,
    floors: &'static str,
) -> impl Iterator<Item = Legend> {
    MARKERS.into_iter().map(move |(start, exit)| maze_legend(format, [walls, floors, start, exit]))
}

/// From the symbols for wall, floor, start and exit.
fn maze_legend(format: Format, symbols: [&str; 4]) -> Legend {
    let letters: [Letter; 4] = [tiles::WALL, tiles::OPEN, tiles::START, tiles::EXIT];
    let pairs = symbols.into_iter().zip(letters);
    let meanings = pairs.flat_map(|(symbols, tile)| symbols.chars().map(move |c| (c, tile)));
    Legend::new(&maze::KIND, format, meanings.collect())
}

/// Adds the user's symbols, and drops the legends of kinds that lack their tiles.
fn apply_symbols(
    mut legends: Vec<Legend>,
    symbols: &[(String, String)],
) -> Result<Vec<Legend>, String> {
    for (symbol, name) in symbols {
        if legends.iter().all(|legend| tile_named(legend.kind, name).is_none()) {
            let tiles = legends.iter().flat_map(|legend| paintable(legend.kind));
            let mut names: Vec<String> = tiles.map(|tile| tile.name.to_lowercase()).collect();
            names.sort_unstable();
            names.dedup();
            let names: Vec<&str> = names.iter().map(String::as_str).collect();
            return Err(words::unknown("tile", &name.to_lowercase(), &names));
        }
        let is_empty = symbol.trim().is_empty() || symbol.eq_ignore_ascii_case("space");
        let symbol = narrowed(if is_empty { " " } else { symbol.trim() });
        legends.retain_mut(|legend| {
            let tile = tile_named(legend.kind, name);
            tile.inspect(|&tile| legend.mapped.insert(0, (symbol.to_string(), tile))).is_some()
        });
    }
    Ok(legends)
}

fn paintable(kind: &Kind) -> impl Iterator<Item = &'static Tile> + use<> {
    kind.tiles.iter().filter(|tile| tile.is_paintable())
}

fn tile_named(kind: &Kind, name: &str) -> Option<Letter> {
    let name = name.trim().to_lowercase().replace(' ', "");
    // The words that the rules use for the same tiles.
    let name = match name.as_str() {
        "open" => "floor",
        "goal" => "exit",
        name => name,
    };
    let is_named = |tile: &&Tile| {
        tile.name.replace(' ', "").eq_ignore_ascii_case(name)
            || name.as_bytes().eq_ignore_ascii_case(&[tile.letter])
    };
    let is_printed = |tile: &&Tile| name.as_bytes().eq_ignore_ascii_case(&[tile.printed]);
    paintable(kind).find(is_named).or_else(|| paintable(kind).find(is_printed)).map(|it| it.letter)
}
