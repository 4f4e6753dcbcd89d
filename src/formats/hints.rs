use super::{Tracing, text};
use crate::puzzle::{Kind, Outline, Puzzle, Split, Tile};

/// What the user says about input that does not explain itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hints {
    pub kind: Option<&'static Kind>,
    /// Each symbol with its tile: the tile's name in any case, or its letter.
    pub symbols: Vec<(String, String)>,
    pub outline: Option<Outline>,
    /// The number that the text gives the first row and column.
    pub counts_from: Option<u8>,
    pub split: Option<Split>,
    /// The keys of the settings that are about to be changed. A kind that has them is likelier.
    pub settings: Vec<String>,
    /// No text will be written from the puzzles, so its finer points need not be kept.
    pub is_only_solved: bool,
    pub tracing: Tracing,
}

impl Hints {
    /// Those that read a text in the layout that the puzzle came in, if it has one.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let layout = puzzle.details.layout.get()?;
        // Another text has none of this puzzle's own tiles, so they go by what they cost.
        let named = |(symbol, id): &(String, String)| {
            let name = match puzzle.tiles.by_id(id).and_then(Tile::terrain) {
                Some(terrain) => {
                    terrain.cost.map_or("wall".to_owned(), |cost| format!("cost:{cost}"))
                }
                None => id.clone(),
            };
            (symbol.clone(), name)
        };
        let is_wanted = |(_, id): &&(String, String)| {
            !puzzle.tiles.takes_symbols && puzzle.tiles.by_id(id).is_some()
        };
        Some(Self {
            kind: Some(puzzle.kind),
            symbols: layout.symbols.iter().filter(is_wanted).map(named).collect(),
            outline: Some(layout.outline.clone()),
            counts_from: Some(layout.counts_from),
            split: Split::NAMED.iter().map(|it| it.1).find(|&split| split == layout.split),
            ..Self::default()
        })
    }

    /// With `--kind grid`, no symbol is wrong, so a legend cannot refuse a header read as a row.
    pub(super) fn takes_any_symbol(&self) -> bool {
        self.kind.is_some_and(|kind| kind.tiles.takes_symbols)
    }

    /// Whether they say what this symbol is.
    pub(super) fn maps(&self, symbol: &str) -> bool {
        self.symbols.iter().any(|(said, _)| text::spelt(said) == symbol)
    }
}
