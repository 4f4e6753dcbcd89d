//! Which symbol the rows show for which tile. Extra tiles and markers on terrain have no symbol
//! of their own, since there are too few, so `legend` and `standing` give them one for each file.

use std::collections::BTreeMap;

use ron::value::RawValue;

use super::syntax::File;
use super::values::{literal, meaning, source};
use crate::formats::error::{Fault, Parsed};
use crate::formats::tile_names;
use crate::grid::Letter;
use crate::puzzle::{Puzzle, Tile, Tileset};
use crate::words::{quoted, tr};

fn has_own_symbol(tile: &Tile) -> bool {
    tile.on.is_none() && tile.bundle.is_none()
}

/// The tile for each symbol that the rows may show. Adds the legend's to `tiles`.
pub fn read<'t>(
    tiles: &mut Tileset,
    file: &File<'t>,
    version: u64,
) -> Parsed<'t, BTreeMap<char, Letter>> {
    let own = tiles.iter().filter(|it| has_own_symbol(it) && (version > 1 || it.is_paintable()));
    let mut letters = own.map(|tile| (char::from(tile.symbol), tile.letter)).collect();
    for &(key, raw) in &file.legend {
        let letter = meaning(raw, |name| {
            let found = tile_names::find_or_add(tiles, "", name)?;
            found.ok_or_else(|| tile_names::unknown(name, [&*tiles]))
        })?;
        define(&mut letters, key, letter)?;
    }
    for &(key, raw) in &file.standing {
        let pair = |text: &str| {
            let named: Option<Vec<Letter>> =
                text.chars().take(3).map(|it| letters.get(&it).copied()).collect();
            let [marker, ground] = named?.try_into().ok()?;
            let letter = tiles.standing(marker, ground);
            (tiles.marker(marker).is_some() && tiles.ground(letter) == ground).then_some(letter)
        };
        let letter = meaning(raw, |text| {
            pair(text).ok_or_else(|| tr!("expected a marker and then open ground, such as \"S9\""))
        })?;
        define(&mut letters, key, letter)?;
    }
    Ok(letters)
}

fn define<'t>(
    letters: &mut BTreeMap<char, Letter>,
    key: &'t RawValue,
    letter: Letter,
) -> Parsed<'t, ()> {
    let symbol = meaning(key, |text| {
        text.parse()
            .map_err(|_| tr!("{text} is not one letter, digit or sign", text = quoted(text)))
    })?;
    match letters.insert(symbol, letter) {
        Some(_) => {
            Err(Fault::at(source(key), tr!("this symbol has a meaning already; use another")))
        }
        None => Ok(()),
    }
}

/// By letter, for the tiles that a file has to mention.
pub struct Symbols([Option<char>; 256]);

impl Symbols {
    pub fn of(puzzle: &Puzzle) -> Self {
        let is_used = puzzle.board.letters_used();
        let tiles =
            puzzle.tiles.iter().filter(|it| it.on.is_none() || is_used[usize::from(it.letter)]);
        let mut symbols = Self([None; 256]);
        // All that can have the symbol that they wish for have it before the others choose.
        for tile in tiles.clone() {
            let wished =
                if tile.on.is_some() { tile.symbol.to_ascii_lowercase() } else { tile.symbol };
            let whole = tile.id.parse::<char>().ok();
            symbols.give(tile, if tile.is_symbol { whole } else { Some(char::from(wished)) });
        }
        for tile in tiles {
            let signs = "&$%?!+=:;/|01".chars().filter(|_| tile.bundle.is_some());
            let ascii = ('a'..='z').chain('A'..='Z').chain('!'..='~');
            let ascii = ascii.filter(|it| !matches!(it, '"' | '\\'));
            symbols.give(tile, signs.chain(ascii).chain('\u{100}'..='\u{1FF}'));
        }
        symbols
    }

    /// The first of `choices` that is free, unless the tile has a symbol.
    fn give(&mut self, tile: &Tile, choices: impl IntoIterator<Item = char>) {
        let free = || choices.into_iter().find(|&it| !self.0.contains(&Some(it)));
        self.0[usize::from(tile.letter)] = self.0[usize::from(tile.letter)].or_else(free);
    }

    pub fn of_tile(&self, tile: &Tile) -> Option<char> {
        self.0[usize::from(tile.letter)]
    }

    /// As UTF-8.
    pub fn show(&self, letters: &[Letter]) -> Vec<u8> {
        String::from_iter(letters.iter().filter_map(|&it| self.0[usize::from(it)])).into_bytes()
    }

    pub fn legend(&self, tiles: &Tileset) -> String {
        self.map(tiles.extras().map(|tile| (tile.letter, tile.id.to_string())))
    }

    pub fn standing(&self, tiles: &Tileset) -> String {
        let pair = |tile: &Tile| {
            let both = [tile.plain, tile.on?].map(|it| self.0[usize::from(it)]);
            Some((tile.letter, both.into_iter().flatten().collect()))
        };
        self.map(tiles.iter().filter_map(pair))
    }

    fn map(&self, meanings: impl Iterator<Item = (Letter, String)>) -> String {
        let entry = |(letter, meaning): (Letter, String)| {
            let symbol = self.0[usize::from(letter)]?.to_string();
            Some(format!("{}: {}", literal(&symbol), literal(&meaning)))
        };
        format!("{{{}}}", meanings.filter_map(entry).collect::<Vec<String>>().join(", "))
    }
}
