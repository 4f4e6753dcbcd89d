//! Every legend that a text could have, given its name and what the user said.

use std::path::Path;
use std::sync::LazyLock;

use super::conventions::{Convention, FALLBACKS, Meanings, Needs, PACMAN, USUAL, has_walls_of_x};
use super::{Legend, spelt};
use crate::formats::{Format, Hints, MapTiles, tile_names};
use crate::puzzle::{Kind, Kinds, Tile, Tileset};

/// In a `.lay` file, `.` is the exit even if there is no Pacman.
const LAY_FILE: Convention = Convention { needs: |census, _| census.has("%"), ..PACMAN };

/// Conventions, each with one of its pairs of ends.
type SpeltOut = Vec<(&'static Convention, Meanings)>;
static USUAL_SPELT: LazyLock<SpeltOut> = LazyLock::new(|| spelt_out(USUAL));
static FALLBACKS_SPELT: LazyLock<SpeltOut> = LazyLock::new(|| spelt_out(FALLBACKS));

fn spelt_out(conventions: &'static [Convention]) -> SpeltOut {
    conventions.iter().flat_map(|it| it.meanings().map(move |meanings| (it, meanings))).collect()
}

/// Among those of one kind, the likeliest comes first. It fails if `--map` names no tile.
pub fn candidates(file: Option<&Path>, kinds: Kinds, hints: &Hints) -> Result<Vec<Legend>, String> {
    // A kind that takes any symbol would always fit, so it must be asked for.
    let is_wanted = |kind: &&Kind| hints.kind.map_or(!kind.tiles.takes_symbols, |it| it == *kind);
    let wanted: Vec<&'static Kind> = kinds.iter().filter(is_wanted).collect();
    let maze = MapTiles::among(kinds).map(|map| map.kind).filter(is_wanted);

    let mut all = Vec::new();
    if let Some(maze) = maze.filter(|_| Format::Pacman.names(file)) {
        all.extend(of_conventions(&spelt_out(&[LAY_FILE]), maze));
    }
    all.extend(wanted.iter().copied().flat_map(of_kind));
    if let Some(maze) = maze {
        all.extend(of_conventions(&USUAL_SPELT, maze));
        let fallbacks = of_conventions(&FALLBACKS_SPELT, maze);
        all.extend(fallbacks.map(|legend| Legend { is_fallback: true, ..legend }));
    }
    if hints.symbols.is_empty() || all[0].tiles.takes_symbols {
        return Ok(all);
    }
    let said = said_tiles(&wanted, hints)?;
    let amended =
        |legend: Legend| Some(said.iter().find(|it| it.kind == legend.kind)?.amend(legend));
    Ok(all.into_iter().filter_map(amended).collect())
}

/// The judge's symbols, and the letters that our files and the editor's clipboard hold.
fn of_kind(kind: &'static Kind) -> [Legend; 2] {
    let entry = |symbol: u8, tile: &Tile| (char::from(symbol).to_string(), tile.id.to_string());
    let judges = kind.judge.symbols.iter();
    let judges =
        judges.filter_map(|&(symbol, letter)| Some(entry(symbol, kind.tiles.tile(letter)?)));
    let ours = kind.tiles.iter().map(|tile| entry(tile.symbol, tile));
    let needs: Needs = match MapTiles::of(kind) {
        Some(_) => |census, _| !has_walls_of_x(census),
        None => |_, _| true,
    };
    [(Format::Judge, judges.collect()), (Format::Ron, ours.collect())]
        .map(|(format, meanings)| new(kind, format, meanings, needs))
}

fn of_conventions(all: &SpeltOut, kind: &'static Kind) -> impl Iterator<Item = Legend> {
    all.iter().map(move |(it, meanings)| Legend {
        families: it.families,
        ..new(kind, it.format, meanings.clone(), it.needs)
    })
}

fn new(kind: &'static Kind, format: Format, meanings: Meanings, needs: Needs) -> Legend {
    let (tiles, mapped) = (kind.tiles.clone(), Vec::new());
    Legend { kind, tiles, format, meanings, mapped, is_fallback: false, families: &[], needs }
}

/// What `--map` says, in one kind's tiles.
struct SaidTiles {
    kind: &'static Kind,
    tiles: Tileset,
    /// Each symbol with its tile's id, the last said first.
    mapped: Vec<(String, String)>,
}

/// For each of the kinds that has all the tiles that the user names.
fn said_tiles(kinds: &[&'static Kind], hints: &Hints) -> Result<Vec<SaidTiles>, String> {
    let unsaid =
        |&kind: &&'static Kind| SaidTiles { kind, tiles: kind.tiles.clone(), mapped: Vec::new() };
    let mut all: Vec<SaidTiles> = kinds.iter().map(unsaid).collect();
    for (symbol, name) in &hints.symbols {
        let searched: Vec<&Tileset> = all.iter().map(|said| said.kind.tiles).collect();
        let mut kept = Vec::new();
        for mut said in all {
            let letter = tile_names::find_or_add(&mut said.tiles, &spelt(symbol), name)?;
            if let Some(tile) = letter.and_then(|letter| said.tiles.tile(letter)) {
                said.mapped.insert(0, (spelt(symbol), tile.id.to_string()));
                kept.push(said);
            }
        }
        if kept.is_empty() {
            return Err(tile_names::unknown(name, searched));
        }
        all = kept;
    }
    Ok(all)
}

impl SaidTiles {
    fn amend(&self, legend: Legend) -> Legend {
        let legend = Legend { tiles: self.tiles.clone(), mapped: self.mapped.clone(), ..legend };
        // `1=floor` would leave no wall, so it says `0=wall` too.
        let takes_away = |was: &str, is: &str| {
            self.mapped.iter().any(|(symbol, id)| id == is && legend.usual_id(symbol) == Some(was))
                && self.mapped.iter().all(|(_, id)| id != was)
        };
        if takes_away("wall", "floor") || takes_away("floor", "wall") {
            return legend.inverted().unwrap_or(legend);
        }
        legend
    }
}
