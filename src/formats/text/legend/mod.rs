//! Step 3: what the symbols mean.
//!
//! A [`Legend`] is one way to read them. The [`candidates`](mod@candidates) are each kind's own
//! symbols and the [`conventions`] in which people write mazes, and [`choice`] picks among them,
//! by [`clues`] where several kinds fit.

mod candidates;
mod choice;
mod clues;
mod conventions;

use super::cells::codes::OTHER_NUMBERS_NAME;
use super::cells::{Census, Tally};
use super::lines::narrowed;
use super::numbers::is_number;
use crate::formats::Format;
use crate::puzzle::{Kind, Tile, Tileset};
use crate::words::{quoted, tr};
pub use candidates::candidates;
pub use choice::{choose, nearest};
pub use conventions::WALLS;
use conventions::{Family, Meanings, Needs};

/// How many symbols a message names.
pub const MOST_NAMED: usize = 8;

#[derive(Clone, Debug)]
pub struct Legend {
    pub kind: &'static Kind,
    /// The kind's, and any that the user's symbols call for.
    pub tiles: Tileset,
    /// Where these symbols are used. `Ron` stands for Gridstep's own letters.
    pub format: Format,
    /// Each symbol with its tile's id.
    pub meanings: Meanings,
    /// What the user said with `--map`, which comes first.
    pub mapped: Vec<(String, String)>,
    /// It gives way to any kind whose own symbols fit.
    pub is_fallback: bool,
    families: &'static [Family],
    needs: Needs,
}

impl Legend {
    /// The id of the symbol's tile. Case matters only where both cases have a meaning.
    pub fn id<'a>(&'a self, symbol: &'a str) -> Option<&'a str> {
        if self.tiles.takes_symbols {
            return Some(symbol);
        }
        let all = || self.mapped.iter().chain(self.meanings.iter());
        let exact = all().find(|(known, _)| known == symbol);
        let found = exact.or_else(|| all().find(|(known, _)| known.eq_ignore_ascii_case(symbol)));
        let is_tile_number = self.families.contains(&Family::TileNumbers)
            && (is_number(symbol) || symbol == OTHER_NUMBERS_NAME);
        found.map(|(_, id)| id.as_str()).or(is_tile_number.then_some("wall"))
    }

    /// The same, had the user said nothing.
    pub fn usual_id(&self, symbol: &str) -> Option<&str> {
        let found = self.meanings.iter().find(|(known, _)| known.eq_ignore_ascii_case(symbol));
        found.map(|(_, id)| id.as_str())
    }

    /// It need not be among the tiles yet.
    pub fn tile(&self, symbol: &str) -> Option<&Tile> {
        let id = self.id(symbol)?;
        self.tiles.by_id(id).or_else(|| self.tiles.extra(id))
    }

    /// The tiles that a grid shows.
    pub fn tiles_in(&self, census: &Census<'_>) -> impl Iterator<Item = &Tile> {
        census.iter().filter_map(|tally| self.tile(&tally.symbol))
    }

    pub fn shows_markers(&self, census: &Census<'_>) -> bool {
        self.tiles_in(census).any(Tile::is_marker)
    }

    /// The symbols that have no meaning.
    pub fn unknown<'a, 't>(&self, census: &'a Census<'t>) -> impl Iterator<Item = &'a Tally<'t>> {
        census
            .iter()
            .filter(|tally| !self.tiles.takes_symbols && self.tile(&tally.symbol).is_none())
    }

    pub fn unknown_cells(&self, census: &Census<'_>) -> usize {
        self.unknown(census).map(|tally| tally.count).sum()
    }

    /// Whether the character is a symbol, or part of one. Keys do not count, as any word has them.
    pub fn mentions(&self, c: char) -> bool {
        let usual =
            if self.families.contains(&Family::KeysAndDoors) { &[] } else { &*self.meanings };
        let mut known = usual.iter().chain(&self.mapped).flat_map(|(symbol, _)| symbol.chars());
        known.any(|known| known.eq_ignore_ascii_case(&c))
    }

    /// With wall and floor exchanged, if each has one symbol.
    fn inverted(&self) -> Option<Self> {
        let only = |id: &str| {
            let mut found = (0..self.meanings.len()).filter(|&at| self.meanings[at].1 == id);
            found.next().filter(|_| found.next().is_none())
        };
        let (wall, floor) = (only("wall")?, only("floor")?);
        let mut meanings = self.meanings.to_vec();
        meanings[wall].1 = "floor".to_owned();
        meanings[floor].1 = "wall".to_owned();
        Some(Self { meanings: meanings.into(), ..self.clone() })
    }

    /// With all the tiles that a grid shows, such as its keys.
    fn completed(mut self, census: &Census<'_>) -> Result<Self, String> {
        self.tiles = if self.tiles.takes_symbols && !census.is_empty() {
            self.tiles
                .of_symbols(&Vec::from_iter(census.iter().map(|it| (&it.symbol, it.count))))?
        } else {
            self.tiles.with_extras(self.tiles_in(census).map(|tile| tile.letter))
        };
        Ok(self)
    }
}

/// A symbol that the user typed, as a census has it.
pub fn spelt(symbol: &str) -> String {
    let is_empty = symbol.trim().is_empty() || symbol.eq_ignore_ascii_case("space");
    narrowed(if is_empty { " " } else { symbol.trim() }).into_owned()
}

/// A symbol as a message has it.
pub fn name(symbol: &str) -> String {
    if symbol == " " { tr!("a space") } else { quoted(symbol) }
}
