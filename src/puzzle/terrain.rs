//! Tiles of the user's own, and the tiles that stand for a marker on costly ground.
//!
//! Both get letters outside ASCII, so one quick pass tells whether a board holds any.

use std::sync::Arc;

use super::{Puzzle, Role, Tile, Tileset};
use crate::grid::{Board, Letter};
use crate::recording::{Glyph, Rgb, colour};
use crate::words::{self, Label, Phrase, phrase, tr};

const FIRST_OWN: Letter = 128;
const FIRST_STANDING: Letter = FIRST_OWN + Terrain::MOST as Letter;

/// A kind of ground, as its author describes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    /// What the rows of a file show for it. It tells one terrain from another.
    pub symbol: u8,
    pub name: String,
    pub colour: Rgb,
    /// `None` blocks the way.
    pub cost: Option<u16>,
}

impl Terrain {
    pub const MOST: usize = 24;
    pub const HIGHEST_COST: u16 = 999;
    pub const LONGEST_NAME: usize = 40;

    /// Says what is wrong with adding it to `tiles`.
    fn check(&self, tiles: &Tileset) -> Result<(), String> {
        let symbol = words::quoted(&char::from(self.symbol).to_string());
        Err(if !tiles.takes_terrain {
            tr!("this kind of puzzle has no tiles of your own")
        } else if tiles.terrains().count() == Self::MOST {
            tr!("a puzzle has at most {most} tiles of its own; remove one", most = Self::MOST)
        } else if !is_symbol(self.symbol) {
            tr!("{symbol} cannot stand for a tile; use an ASCII letter, digit or sign", symbol)
        } else if let Some(owner) = tiles.by_symbol(self.symbol) {
            tr!("{symbol} already stands for {owner}; use another", symbol, owner = owner.label)
        } else if self.name.trim().is_empty() || words::is_longer(&self.name, Self::LONGEST_NAME) {
            tr!("a tile's name has 1 to {most} letters", most = Self::LONGEST_NAME)
        } else if self.cost.is_some_and(|cost| !(1..=Self::HIGHEST_COST).contains(&cost)) {
            tr!("a cost is a whole number from 1 to {most}", most = Self::HIGHEST_COST)
        } else {
            return Ok(());
        })
    }
}

/// A row holds it as one byte, with no escape.
fn is_symbol(symbol: u8) -> bool {
    symbol.is_ascii_graphic() && !b"\"\\".contains(&symbol)
}

impl Tileset {
    pub fn terrains(&self) -> impl Iterator<Item = Terrain> {
        self.iter().filter_map(Tile::terrain)
    }

    pub fn by_symbol(&self, symbol: u8) -> Option<&Tile> {
        let is_whole = |tile: &Tile| !tile.is_symbol || tile.id.as_bytes() == [symbol];
        self.iter().find(|tile| tile.symbol == symbol && tile.on.is_none() && is_whole(tile))
    }

    /// The symbols that no tile has, beginning with any of `wished`.
    pub fn free_symbols<'a>(&'a self, wished: &'a str) -> impl Iterator<Item = u8> + 'a {
        let all = wished.bytes().chain(b'a'..=b'z').chain(b'A'..=b'Z').chain(b'!'..=b'~');
        all.filter(|&symbol| is_symbol(symbol) && self.by_symbol(symbol).is_none())
    }

    /// With one more terrain. The other tiles keep their letters.
    pub fn adding(&self, terrain: &Terrain) -> Result<Self, String> {
        terrain.check(self)?;
        let built_in = self.paintable().filter(|it| it.letter.is_ascii() && !it.is_marker());
        let built_in = built_in.filter(|it| it.bundle.is_none());
        // `None` is less than any cost, so what blocks finds only the wall.
        let plain = built_in.filter(|it| it.cost <= terrain.cost).max_by_key(|it| it.cost);
        let plain = plain.expect("a kind that takes terrain has a wall");
        let tile = Tile {
            id: format!("own:{}", char::from(terrain.symbol)).into(),
            letter: FIRST_OWN + self.terrains().count() as Letter,
            symbol: terrain.symbol,
            label: Label::Theirs(terrain.name.as_str().into()),
            colour: terrain.colour,
            glyph: terrain
                .name
                .trim()
                .to_uppercase()
                .chars()
                .next()
                .map_or(Glyph::None, Glyph::Corner),
            cost: terrain.cost,
            family: None,
            ..plain.clone()
        };
        let listed = self.iter().filter(|tile| tile.on.is_none() && tile.bundle.is_none());
        Ok(self
            .with_standing_markers(listed.chain([&tile]).chain(self.extras()).cloned().collect()))
    }

    /// A kind's tiles and these, or what is wrong with one of them.
    pub fn with_terrains(&self, terrains: &[Terrain]) -> Result<Self, String> {
        terrains.iter().try_fold(self.completed(), |tiles, terrain| tiles.adding(terrain))
    }

    /// A kind's tiles, as a puzzle has them.
    pub(super) fn completed(&self) -> Self {
        if self.takes_terrain {
            self.with_standing_markers(self.to_vec())
        } else {
            self.with_symbols(&self.symbols()).unwrap_or_else(|_| self.clone())
        }
    }

    /// `tiles`, and one more for each marker on each ground that it can stand on. An extra marker
    /// takes the place of its ground, since there are too few letters for them all.
    pub(super) fn with_standing_markers(&self, mut tiles: Vec<Tile>) -> Self {
        let markers = self.markers().filter(|marker| marker.bundle.is_none());
        // Letters are set aside for extra ground that has not been added, so adding changes none.
        let grounds = (self.on_offer)().iter().chain(tiles.iter().filter(|it| it.bundle.is_none()));
        let grounds = grounds.filter(|it| it.role == Role::Ground && it.cost.is_some());
        let grounds =
            grounds.filter(|it| it.letter != self.blank && !matches!(it.glyph, Glyph::Arrow(_)));
        let pairs = grounds.flat_map(|ground| markers.clone().map(move |marker| (marker, ground)));
        let standing = (pairs.zip(usize::from(FIRST_STANDING)..))
            .filter(|((_, ground), _)| tiles.iter().any(|it| it.letter == ground.letter))
            .map(|((marker, ground), letter)| {
                let letter =
                    letter.try_into().expect("a letter is left for each marker on each ground");
                Tile { letter, on: Some(ground.letter), cost: ground.cost, ..marker.clone() }
            });
        let standing: Vec<Tile> = standing.collect();
        tiles.extend(standing);
        self.holding(tiles)
    }
}

impl Tile {
    /// What its author said of it, if it is one of the user's own.
    pub fn terrain(&self) -> Option<Terrain> {
        (!self.is_symbol && (FIRST_OWN..FIRST_STANDING).contains(&self.letter)).then(|| Terrain {
            symbol: self.symbol,
            name: self.label.to_string(),
            colour: self.colour,
            cost: self.cost,
        })
    }
}

impl Puzzle {
    /// Replaces the user's own tiles, or says why not and changes nothing. Cells follow their
    /// symbols, and those of a terrain that is gone become blank, or wall if it blocked.
    pub fn set_terrains(&mut self, terrains: &[Terrain]) -> Result<(), String> {
        let extras: Vec<Letter> = self.tiles.extras().map(|tile| tile.letter).collect();
        self.set_tiles(terrains, &extras)
    }

    /// The same, which also replaces the extra tiles.
    pub fn set_tiles(&mut self, terrains: &[Terrain], extras: &[Letter]) -> Result<(), String> {
        let tiles = self.kind.tiles.with_terrains(terrains)?.with_extras(extras.iter().copied());
        let letters = tiles.letters_for(&self.tiles, |tile| tiles.by_id(&tile.id));
        self.change_tiles(tiles, &letters);
        Ok(())
    }

    /// The board in the kind's own letters, for rules and formats that know no others. A marker
    /// hides its ground, and a terrain is the built-in tile that is nearest in cost. An extra
    /// tile is blank, or solid if it blocks.
    pub fn plain_board(&self) -> Arc<Board> {
        if !self.tiles.has_extras() && self.board.cells().is_ascii() {
            return self.board.clone();
        }
        let mut plain: [Letter; 256] = [self.tiles.blank; 256];
        self.tiles.iter().for_each(|tile| plain[usize::from(tile.letter)] = tile.plain);
        for tile in self.tiles.extras() {
            let stand_in = if tile.cost.is_some() { self.tiles.blank } else { self.tiles.solid };
            plain[usize::from(tile.letter)] = stand_in;
        }
        Arc::new(self.board.map(|letter| plain[usize::from(letter)]))
    }
}

/// Terrain to start from: a symbol, a name, a colour and a cost.
const USUAL: [(u8, Phrase, Rgb, u16); 4] = [
    (b'=', phrase!("Road"), Rgb::hex(0xD8D2C4), 1),
    (b',', phrase!("Grass"), Rgb::hex(0xA9D18E), 2),
    (b'%', phrase!("Mud"), Rgb::hex(0xB08D62), 5),
    (b'~', phrase!("Water"), Rgb::hex(0x8FC1EE), 10),
];

impl Terrain {
    /// Ground that is known only by its cost, with the `wished` symbol if that is free.
    pub fn costing(cost: u64, wished: &str, tiles: &Tileset) -> Self {
        let darkness = 35 + cost.max(1).ilog2().min(10) * 6;
        Self {
            symbol: tiles.free_symbols(wished).next().expect("there are more symbols than tiles"),
            name: tr!("Cost {cost}", cost),
            colour: colour::FLOOR.mixed(Rgb::hex(0x8A6A45), darkness),
            cost: Some(cost.try_into().unwrap_or(u16::MAX)),
        }
    }

    /// Road, grass, mud and water.
    pub fn usual() -> [Self; 4] {
        USUAL.map(|(symbol, name, colour, cost)| Self {
            symbol,
            name: name.into(),
            colour,
            cost: Some(cost),
        })
    }
}
