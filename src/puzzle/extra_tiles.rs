//! Built-in tiles that a puzzle has only once they are added, so that a maze without keys shows
//! nothing about keys. Each has a fixed letter in ASCII, which is never shown.

use super::{Puzzle, Tile, Tileset};
use crate::grid::{Dir, Letter};
use crate::recording::Glyph;
use crate::words::Phrase;

/// Tiles that are added and removed together, such as a key and its door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bundle {
    /// "Key and door"
    pub name: Phrase,
    /// What its tiles do.
    pub rule: Phrase,
    /// Tells apart the bundles of one name.
    pub number: u8,
}

impl Tileset {
    /// The extra tiles that have been added.
    pub fn extras(&self) -> impl Iterator<Item = &Tile> + Clone {
        self.iter().filter(|tile| tile.bundle.is_some())
    }

    /// An extra tile, whether or not it has been added.
    pub fn extra(&self, id: &str) -> Option<&'static Tile> {
        (self.on_offer)().iter().find(|tile| tile.id == id)
    }

    /// With the extra tiles of these letters, and the rest of their bundles. Other letters are
    /// passed over, and the tiles that are there keep theirs.
    pub fn with_extras(&self, letters: impl IntoIterator<Item = Letter>) -> Self {
        let offered = (self.on_offer)();
        let bundle = |letter| offered.iter().find(|tile| tile.letter == letter)?.bundle;
        let added = self.extras().filter_map(|tile| tile.bundle);
        let bundles: Vec<Bundle> = letters.into_iter().filter_map(bundle).chain(added).collect();
        if bundles.is_empty() {
            return self.clone();
        }
        let extras = offered.iter().filter(|it| it.bundle.is_some_and(|it| bundles.contains(&it)));
        let others = self.iter().filter(|tile| tile.bundle.is_none() && tile.on.is_none());
        self.with_standing_markers(others.chain(extras).cloned().collect())
    }

    /// What each letter becomes when every direction is changed by `turn`. `None` where no tile
    /// points anywhere.
    pub fn turned(&self, turn: impl Fn(Dir) -> Dir) -> Option<[Letter; 256]> {
        let mut letters = None;
        for tile in self.iter() {
            if let Glyph::Arrow(dir) = tile.glyph
                && let Some(other) = self.iter().find(|it| it.glyph == Glyph::Arrow(turn(dir)))
            {
                let same = || std::array::from_fn(|letter| letter as Letter);
                letters.get_or_insert_with(same)[usize::from(tile.letter)] = other.letter;
            }
        }
        letters
    }
}

impl Puzzle {
    /// For a board that was written with extra tiles that the puzzle may not have yet.
    pub fn add_used_extras(&mut self) {
        let is_used = self.board.letters_used();
        self.tiles = self.tiles.with_extras((0..128).filter(|&it| is_used[usize::from(it)]));
    }
}
