//! Tiles that are nothing but symbols, for a kind that takes any text as its board.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Puzzle, Terrain, Tile, Tileset, symbol_colours};
use crate::grid::{Board, Letter};
use crate::recording::{Glyph, Rgb};
use crate::words::{self, Label, Phrase, fixed, phrase, tr};

/// What a cell holds, as its author describes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// A character or a word. An empty cell is one space.
    pub text: String,
    /// It may be empty.
    pub name: String,
    pub colour: Rgb,
}

impl Symbol {
    pub const MOST: usize = 200;
    pub const LONGEST: usize = 40;
    /// What stands for the ground, the likeliest first.
    pub const BLANKS: [&str; 6] = [".", " ", "0", "_", "·", "⬜"];
    /// What stands for an obstacle, the likeliest first.
    pub const SOLIDS: [&str; 8] = ["#", "-1", "%", "█", "⬛", "X", "x", "|"];

    /// With a colour that none of the `others` has.
    pub fn new(text: &str, others: &[Self]) -> Self {
        let colour = symbol_colours::unused(text, others);
        Self { text: text.to_owned(), name: String::new(), colour }
    }

    /// Says what is wrong with adding it to the `others`.
    pub fn check(&self, others: &[Self]) -> Result<(), String> {
        let (text, symbol) = (&self.text, words::quoted(&self.text));
        let is_trimmed = text == " " || text.trim() == text;
        Err(if others.len() >= Self::MOST {
            tr!("a grid has at most {most} different symbols", most = Self::MOST)
        } else if text.is_empty() || words::is_longer(text, Self::LONGEST) {
            tr!("a symbol has 1 to {most} characters", most = Self::LONGEST)
        } else if !is_trimmed || text.contains(char::is_control) {
            tr!(
                "{symbol} cannot be a symbol: it has a control character, or a space at one end",
                symbol
            )
        } else if others.iter().any(|other| other.text == *text) {
            tr!("{symbol} is a symbol already; use another", symbol)
        } else if words::is_longer(&self.name, Terrain::LONGEST_NAME) {
            tr!("a symbol's name has at most {most} letters", most = Terrain::LONGEST_NAME)
        } else {
            return Ok(());
        })
    }

    /// One ASCII character is its own letter where it can be, so that such boards print as they are.
    fn tile(&self, earlier: &[Tile]) -> Tile {
        let own = self.text.bytes().filter(|_| self.text.len() == 1);
        let mut letters = own.chain(128..=255).chain(1..=127);
        let letter = letters.find(|&it| earlier.iter().all(|tile| tile.letter != it));
        let label = match (self.name.trim(), self.text.as_str()) {
            ("", " ") => Label::Ours(phrase!("Space")),
            ("", text) | (text, _) => Label::Theirs(text.into()),
        };
        let letter = letter.expect("there are more letters than symbols");
        Tile {
            id: self.text.clone().into(),
            label,
            glyph: Glyph::text(&self.text),
            is_symbol: true,
            ..Tile::new(letter, "", Phrase::NONE, self.colour)
        }
    }
}

impl Tile {
    /// As a text shows it.
    pub fn text(&self) -> Cow<'_, str> {
        if self.is_symbol {
            Cow::Borrowed(&self.id)
        } else {
            String::from(char::from(self.symbol)).into()
        }
    }

    /// As a list with commas spells it.
    pub fn listed_text(&self) -> String {
        match &*self.text() {
            " " => fixed("space").to_owned(),
            text => text.replace(',', fixed("comma")),
        }
    }

    fn as_symbol(&self) -> Symbol {
        let text = self.text().into_owned();
        let is_named = match self.label {
            Label::Ours(_) | Label::OneOf(..) => !self.is_symbol,
            Label::Theirs(ref name) => **name != text,
        };
        let name = if is_named { self.label.to_string() } else { String::new() };
        Symbol { text, name, colour: self.colour }
    }
}

impl Tileset {
    /// None, unless the kind takes symbols.
    pub fn symbols(&self) -> Vec<Symbol> {
        self.iter().filter(|tile| tile.is_symbol).map(Tile::as_symbol).collect()
    }

    /// With just these tiles. The eraser leaves the first, and a border is made of the second.
    /// Adding one at the end changes no other's letter.
    pub fn with_symbols(&self, symbols: &[Symbol]) -> Result<Self, String> {
        if !self.takes_symbols {
            return Err(tr!("only a grid has a list of symbols"));
        }
        let mut tiles: Vec<Tile> = Vec::new();
        for (index, symbol) in symbols.iter().enumerate() {
            symbol.check(&symbols[..index])?;
            tiles.push(symbol.tile(&tiles));
        }
        let blank = tiles.first().ok_or_else(|| tr!("a grid needs a symbol"))?.letter;
        let solid = tiles.get(1).map_or(blank, |tile| tile.letter);
        let mut tiles = self.holding(tiles);
        (tiles.blank, tiles.solid) = (blank, solid);
        Ok(tiles)
    }

    /// For a text that has each of these symbols so many times. A tile's id is its symbol.
    pub fn of_symbols(&self, census: &[(impl AsRef<str>, usize)]) -> Result<Self, String> {
        if census.len() > Symbol::MOST {
            return Err(tr!(
                "this has {count} different symbols, and a grid has at most {most}",
                count = census.len(),
                most = Symbol::MOST
            ));
        }
        let commonest = census.iter().rev().max_by_key(|(_, count)| count).map(|it| it.0.as_ref());
        let mut texts: Vec<&str> = census.iter().map(|(text, _)| text.as_ref()).collect();
        let among = |usual: &[&'static str]| usual.iter().copied().find(|it| texts.contains(it));
        let (usual_blank, solid) = (among(&Symbol::BLANKS), among(&Symbol::SOLIDS));
        let is_scale = symbol_colours::is_scale(&texts);
        let blank = usual_blank.or(commonest.filter(|&it| Some(it) != solid && !is_scale));
        texts.sort_by_key(|&text| {
            (
                Some(text) != blank,
                Some(text) != solid,
                text.parse::<i64>().unwrap_or(i64::MAX),
                text,
            )
        });
        self.with_symbols(&symbol_colours::coloured(&texts))
    }

    /// With those of `tiles` that are new, as far as there is room.
    pub(super) fn adopting_symbols<'a>(&self, tiles: impl Iterator<Item = &'a Tile>) -> Self {
        let mut symbols = self.symbols();
        for symbol in tiles.map(Tile::as_symbol) {
            if symbol.check(&symbols).is_ok() {
                symbols.push(symbol);
            }
        }
        self.with_symbols(&symbols).unwrap_or_else(|_| self.clone())
    }

    /// By letter, the symbol that stands for it. A letter that is no symbol's stands for itself.
    pub fn spellings(&self) -> [Cow<'_, str>; 256] {
        let mut spellings = std::array::from_fn(|it| String::from(char::from(it as u8)).into());
        for tile in self.iter().filter(|tile| tile.is_symbol) {
            spellings[usize::from(tile.letter)] = tile.text();
        }
        spellings
    }

    /// Each row of a board as text. Cells are spaced if asked, or if a symbol is a word.
    pub fn spelt_rows<'a>(
        &'a self,
        board: &'a Board,
        spaced: bool,
    ) -> impl Iterator<Item = Cow<'a, str>> {
        let mut symbols = self.iter().filter(|tile| tile.is_symbol);
        let spaced = spaced || symbols.clone().any(|tile| words::is_longer(&tile.id, 1));
        let is_plain = !spaced && symbols.all(|tile| tile.id.as_bytes() == [tile.letter]);
        let spellings = (!is_plain).then(|| self.spellings());
        board.rows().map(move |row| match &spellings {
            None => String::from_utf8_lossy(row),
            Some(spellings) => {
                let cells = row.iter().map(|&letter| &*spellings[usize::from(letter)]);
                cells.collect::<Vec<&str>>().join(if spaced { " " } else { "" }).into()
            }
        })
    }

    /// Those rows, each ended by a newline.
    pub fn spell(&self, board: &Board, spaced: bool) -> String {
        if !self.takes_symbols {
            return board.to_text(spaced);
        }
        self.spelt_rows(board, spaced).fold(String::new(), |text, row| text + &row + "\n")
    }

    /// The letters that a list with commas names. A symbol that is not here names none.
    pub fn listed(&self, list: &str) -> Vec<Letter> {
        let names: Vec<&str> = list.split(',').map(str::trim).chain([list]).collect();
        let is_named =
            |tile: &&Tile| names.contains(&&*tile.id) || names.contains(&&*tile.listed_text());
        self.iter().filter(is_named).map(|tile| tile.letter).collect()
    }
}

impl Puzzle {
    /// Replaces a grid's symbols, or says why not and changes nothing. Cells follow their symbols,
    /// and those of a symbol that is gone become blank.
    pub fn set_symbols(&mut self, symbols: &[Symbol]) -> Result<(), String> {
        let tiles = self.kind.tiles.with_symbols(symbols)?;
        let mut letters = [tiles.blank; 256];
        for old in self.tiles.iter() {
            letters[usize::from(old.letter)] =
                tiles.by_id(&old.id).map_or(tiles.blank, |it| it.letter);
        }
        self.change_tiles(tiles, &letters);
        Ok(())
    }

    /// `letters` has the new letter for each old one.
    pub(super) fn change_tiles(&mut self, tiles: Tileset, letters: &[Letter; 256]) {
        if self.tiles.iter().any(|tile| letters[usize::from(tile.letter)] != tile.letter) {
            self.board = Arc::new(self.board.map(|letter| letters[usize::from(letter)]));
        }
        self.tiles = tiles;
    }
}
