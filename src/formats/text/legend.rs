//! What the symbols of a grid mean, and which of several meanings a grid has.

use super::lines::is_number;
use super::sheet::Sheet;
use super::symbols::{self, Code, OTHER_NUMBERS_NAME, Tally};
use crate::formats::error::{Fault, Parsed};
use crate::formats::{Format, Remedy};
use crate::grid::{Board, Letter};
use crate::puzzle::{Kind, Tile, Tileset};
use crate::words::{self, listed, quoted, tr};

/// How many symbols a message names.
const MOST_NAMED: usize = 8;

#[derive(Clone, Debug)]
pub struct Legend {
    pub kind: &'static Kind,
    /// The kind's, and any that the user's symbols call for.
    pub tiles: Tileset,
    pub format: Format,
    pub meanings: Vec<(char, Letter)>,
    /// The user's own, which come first.
    pub mapped: Vec<(String, Letter)>,
    /// What any other whole number means.
    pub numbers: Option<Letter>,
    /// Symbols without which a grid is not of this sort.
    pub needs: &'static [&'static str],
}

impl Legend {
    pub fn new(kind: &'static Kind, format: Format, meanings: Vec<(char, Letter)>) -> Self {
        Self {
            kind,
            tiles: kind.tiles.clone(),
            format,
            meanings,
            mapped: Vec::new(),
            numbers: None,
            needs: &[],
        }
    }

    /// Case matters only where both cases have a meaning.
    fn tile(&self, symbol: &str) -> Option<&Tile> {
        let find = |same: fn(&str, &str) -> bool| {
            let mapped = self.mapped.iter().find(|(known, _)| same(known, symbol));
            let usual =
                self.meanings.iter().find(|(c, _)| same(c.encode_utf8(&mut [0; 4]), symbol));
            mapped.map(|entry| entry.1).or(usual.map(|entry| entry.1))
        };
        let number = || self.numbers.filter(|_| is_number(symbol) || symbol == OTHER_NUMBERS_NAME);
        let letter =
            find(|a, b| a == b).or_else(|| find(str::eq_ignore_ascii_case)).or_else(number);
        self.tiles.tile(letter?)
    }

    /// Whether the character is a symbol, or part of one.
    pub fn mentions(&self, c: char) -> bool {
        let meant = self.meanings.iter().map(|&(known, _)| known);
        let mapped = self.mapped.iter().flat_map(|(symbol, _)| symbol.chars());
        meant.chain(mapped).any(|known| known.eq_ignore_ascii_case(&c))
    }

    fn tiles(&self, census: &[Tally]) -> impl Iterator<Item = &Tile> {
        census.iter().filter_map(|tally| self.tile(&tally.symbol))
    }

    fn unknown<'a>(&self, census: &'a [Tally]) -> impl Iterator<Item = &'a Tally> {
        census.iter().filter(|tally| self.tile(&tally.symbol).is_none())
    }

    /// The one legend that fits. `owners` are the kinds that the header points to.
    pub fn choose<'a, 't>(
        legends: &'a [Self],
        owners: &[&'static Kind],
        sheet: &Sheet<'t>,
        census: &[Tally],
    ) -> Parsed<'t, &'a Self> {
        let has = |symbol: &&str| census.iter().any(|it| it.symbol.eq_ignore_ascii_case(symbol));
        let possible = legends.iter().filter(|legend| legend.needs.iter().all(has));
        let mut fitting: Vec<&Self> =
            possible.clone().filter(|legend| legend.unknown(census).next().is_none()).collect();
        prefer(&mut fitting, |legend| owners.contains(&legend.kind));
        // A grid of nothing but `X` is all virus, not all exits.
        prefer(&mut fitting, |legend| legend.tiles(census).any(|tile| !tile.is_marker()));

        let mut kinds: Vec<&'static Kind> = Vec::new();
        for legend in &fitting {
            if !kinds.contains(&legend.kind) {
                kinds.push(legend.kind);
            }
        }
        if kinds.len() > 1 {
            let names = words::alternatives(kinds.iter().map(|kind| kind.name));
            let message = tr!("this text could be {names}; say which kind it is", names);
            return Err(Fault::anywhere(message).remedy(Remedy::ChooseKind(kinds)));
        }
        fitting.first().copied().ok_or_else(|| {
            let distance = |legend: &&Self| {
                let cells: usize = legend.unknown(census).map(|tally| tally.count).sum();
                (cells, !owners.contains(&legend.kind))
            };
            let nearest = possible.min_by_key(distance).unwrap_or(&legends[0]);
            nearest.unknown_symbols(sheet, census)
        })
    }

    fn unknown_symbols<'t>(&self, sheet: &Sheet<'t>, census: &[Tally]) -> Fault<'t> {
        let unknown: Vec<&Tally> = self.unknown(census).collect();
        let mut names: Vec<String> = unknown.iter().map(|tally| name(&tally.symbol)).collect();
        if names.len() > MOST_NAMED {
            names.splice(
                MOST_NAMED - 1..,
                [tr!("{count} more", count = unknown.len() + 1 - MOST_NAMED)],
            );
        }
        // Without a good share of known symbols, the nearest kind is no evidence.
        let is_near = 2 * unknown.len() <= census.len();
        let (count, names, kind) = (unknown.len(), listed(names), self.kind.name);
        let message = if is_near {
            tr!(
                "{names} has no meaning among these {kind} tiles; correct the text, or say which tile it is"
                    | "{names} have no meaning among these {kind} tiles; correct the text, or say which tile each is"
                        % count,
                names,
                kind
            )
        } else {
            tr!(
                "{names} has no meaning here; correct the text, or say which tile it is"
                    | "{names} have no meaning here; correct the text, or say which tile each is"
                        % count,
                names
            )
        };
        let first = unknown.first().and_then(|tally| sheet.cells.find(tally.code));
        let at = first.map(|pos| sheet.source.cell(pos));
        Fault { at, message, remedy: Some(Remedy::MapSymbols) }
    }

    /// Turns a sheet's codes into the kind's letters.
    pub fn translate(&self, board: &mut Board, census: &[Tally]) {
        let change = |tally: &Tally| Some((tally.code, self.tile(&tally.symbol)?.letter));
        let changes: Vec<(Code, Letter)> =
            census.iter().filter_map(change).filter(|(code, letter)| code != letter).collect();
        symbols::substitute(board.cells_mut(), &changes);
    }

    /// Whether the user's symbols bring markers that the judge would have placed itself.
    pub fn adds_markers(&self, census: &[Tally]) -> bool {
        self.kind.judge.place_markers.is_some() && self.tiles(census).any(Tile::is_marker)
    }

    /// How the symbols were read, unless a published format settles that.
    pub fn notice(&self, census: &[Tally]) -> Option<String> {
        if matches!(self.format, Format::Judge | Format::MovingAi) {
            return None;
        }
        let readings = self.tiles.iter().filter_map(|tile| {
            let found = census.iter().filter(|tally| self.tile(&tally.symbol) == Some(tile));
            let names: Vec<String> = found.map(|tally| name(&tally.symbol)).collect();
            let names = match names.len() {
                0 => return None,
                1..=MOST_NAMED => names.join(" "),
                many => tr!("{many} symbols", many),
            };
            let is_plain =
                tile.family.is_some() && names == name(&char::from(tile.letter).to_string());
            (!is_plain).then(|| {
                tr!("{names} as {tile}", names, tile = tile.label.to_string().to_lowercase())
            })
        });
        let readings = listed(readings);
        (!readings.is_empty()).then(|| tr!("Read {readings}.", readings))
    }
}

/// Keeps those that pass, if any do.
fn prefer(legends: &mut Vec<&Legend>, test: impl Fn(&Legend) -> bool) {
    if legends.iter().any(|legend| test(legend)) {
        legends.retain(|legend| test(legend));
    }
}

fn name(symbol: &str) -> String {
    if symbol == " " { tr!("a space") } else { quoted(symbol) }
}
