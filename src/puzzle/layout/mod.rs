//! The form of the text that a puzzle came from. `formats` reads and writes by it.

mod outline;
mod template;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Kind, Puzzle, Setting};
use crate::words::tr;
pub use outline::{Outline, Word};
pub use template::{Piece, Template};

/// The first four fields are all that reading needs, so they serve for other texts too. The rest
/// is what it takes to give the same bytes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub outline: Outline,
    /// The number that the text gives the first row and column: 0 or 1.
    pub counts_from: u8,
    pub split: Split,
    /// Each symbol with its tile's id. A tile is written as its first. An empty cell is `" "`.
    pub symbols: Arc<[(String, String)]>,
    pub placing: Placing,
    /// The text up to the first case, where cases are counted.
    pub head: Template,
    pub case: Template,
    /// The text after the last case, where cases repeat.
    pub tail: Template,
    pub spacing: Arc<Spacing>,
    /// Each row with what follows it, where the spacing and the symbols do not tell it all: a
    /// ghost that was read as floor, or a comment. They are written again with only the changes.
    pub rows_as_read: Arc<[(String, String)]>,
    /// A puzzle file holds it, and so is of version 2.
    pub is_saved: bool,
}

/// How a line is cut into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Split {
    /// `RSP`: a character a cell, with padding around the line.
    Letters,
    /// `1 0 1`
    Words,
    /// `1,,1`: CSV with this delimiter.
    Fields(char),
    /// `# #`: a character a cell, spaces too.
    Exact,
    /// `"X", "O"`: the inside of a list in a program.
    Items,
    /// `+---+`: posts that are `pitch` characters apart. A drawing without posts has a space.
    Rooms { pitch: u8, post: char },
}

/// Where the markers are, if neither the rows nor the header give them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Placing {
    #[default]
    Nowhere,
    /// Where the judge's statement puts them.
    AsJudge,
    /// In the gaps of the outer wall.
    InGaps,
}

/// What stands between the cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spacing {
    pub cells: String,
    /// From the last cell of a row to the first of the next.
    pub rows: String,
    /// On either side of each cell.
    #[serde(default)]
    pub quote: String,
    /// The empty cells at the end of a row are left out.
    #[serde(default)]
    pub trims: bool,
}

impl Split {
    /// The separators that a user can name.
    pub const NAMED: [(&str, Self); 5] = [
        ("none", Self::Exact),
        ("space", Self::Words),
        ("comma", Self::Fields(',')),
        ("semicolon", Self::Fields(';')),
        ("tab", Self::Fields('\t')),
    ];
}

impl Spacing {
    /// Each part is written again for every cell or row, so none may be long.
    pub fn is_short(&self) -> bool {
        self.cells.len() <= 16 && self.quote.len() <= 1 && self.rows.len() <= 1000
    }

    pub fn plain(split: Split) -> Self {
        let cells = match split {
            Split::Words => " ".to_owned(),
            Split::Fields(delimiter) => delimiter.to_string(),
            Split::Items => ", ".to_owned(),
            Split::Letters | Split::Exact | Split::Rooms { .. } => String::new(),
        };
        Self { cells, rows: "\n".to_owned(), quote: String::new(), trims: false }
    }
}

impl Layout {
    /// With plain spaces and line ends, and as yet no symbols.
    pub fn plain(outline: Outline, split: Split, kind: &Kind) -> Self {
        let is_setting = |name: &str| Setting::find(kind.settings, name).is_ok();
        let [head, case, tail] = outline.parts().map(|lines| Template::plain(lines, is_setting));
        Self {
            head,
            case,
            tail,
            outline,
            counts_from: 0,
            split,
            symbols: Arc::default(),
            placing: Placing::Nowhere,
            spacing: Arc::new(Spacing::plain(split)),
            rows_as_read: Arc::default(),
            is_saved: false,
        }
    }

    pub fn of_judge(kind: &Kind) -> Self {
        let judge = &kind.judge;
        let symbol = |&(symbol, letter): &(u8, u8)| {
            Some((char::from(symbol).to_string(), kind.tiles.tile(letter)?.id.to_string()))
        };
        let split = if judge.spaced { Split::Words } else { Split::Letters };
        Self {
            symbols: judge.symbols.iter().filter_map(symbol).collect(),
            placing: judge.place_markers.map_or(Placing::Nowhere, |_| Placing::AsJudge),
            ..Self::plain(Outline::of_judge(judge, judge.counted), split, kind)
        }
    }

    /// Whether a text may hold several cases, with their number or without.
    pub fn is_counted(&self) -> bool {
        self.outline.has_cases()
    }

    /// The name and the text of each value that means nothing to the puzzle.
    pub fn values(&self) -> Vec<(&str, &str)> {
        let pieces = self.head.pieces().chain(self.case.pieces());
        pieces
            .filter_map(|piece| match piece {
                Piece::Value { name, value } => Some((name, value)),
                Piece::Text(_) | Piece::Hole(_) => None,
            })
            .collect()
    }
}

/// A puzzle's layout, if it has one. Two are equal if a puzzle file would hold the same of both.
#[derive(Clone, Debug, Default)]
pub struct KeptLayout(Option<Arc<Layout>>);

impl KeptLayout {
    pub fn get(&self) -> Option<&Layout> {
        self.0.as_deref()
    }

    pub fn saved(&self) -> Option<&Layout> {
        self.get().filter(|layout| layout.is_saved)
    }

    pub fn set_saved(&mut self, is_saved: bool) {
        self.0.iter_mut().for_each(|layout| Arc::make_mut(layout).is_saved = is_saved);
    }

    /// Whether they would write the same text, saved or not.
    pub fn is_same(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl From<Layout> for KeptLayout {
    fn from(layout: Layout) -> Self {
        Self(Some(Arc::new(layout)))
    }
}

impl PartialEq for KeptLayout {
    fn eq(&self, other: &Self) -> bool {
        self.saved() == other.saved()
    }
}

impl Puzzle {
    /// Changes the value of this name that the layout keeps, or else the setting.
    pub fn set_value(&mut self, name: &str, text: &str) -> Result<(), String> {
        let kept = self.details.layout.get().map(Layout::values).unwrap_or_default();
        let alike = kept.iter().position(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        match kept.iter().position(|(known, _)| *known == name).or(alike) {
            Some(index) => {
                self.set_kept_value(index, text).map_err(|fault| format!("{name}: {fault}"))
            }
            None => self.set(name, text),
        }
    }

    /// Changes one of the layout's [values](Layout::values), or says why not.
    pub fn set_kept_value(&mut self, index: usize, text: &str) -> Result<(), String> {
        let (Some(layout), text) = (self.details.layout.get(), text.trim()) else { return Ok(()) };
        if !Template::can_hold(text) {
            return Err(tr!("a value is one word or number"));
        }
        let mut indices = 0..;
        let mut changed = |template: &Template| -> Template {
            let pieces = template.pieces().map(|piece| match piece {
                Piece::Value { name, .. } if indices.next() == Some(index) => {
                    Piece::Value { name, value: text }
                }
                piece => piece,
            });
            pieces.collect()
        };
        let (head, case) = (changed(&layout.head), changed(&layout.case));
        self.details.layout = Layout { head, case, ..layout.clone() }.into();
        Ok(())
    }
}
