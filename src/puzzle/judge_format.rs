use super::Setting;
use crate::grid::{Board, Letter};

/// The input and output text of a kind's judge, as data, so that one reader serves every kind.
#[derive(Clone, Copy, Debug)]
pub struct JudgeFormat {
    /// The problem: "UVa 10443".
    pub source: &'static str,
    /// The input opens with the number of cases. A case may then have no rows or no columns, and
    /// a blank line parts the outputs.
    pub counted: bool,
    /// The numbers before each grid.
    pub header: &'static [HeaderField],
    /// A space parts the cells, in the input and in the output.
    pub spaced: bool,
    /// Each symbol of the input with its tile. A tile is written as its first symbol.
    pub symbols: &'static [(u8, Letter)],
    /// One line of exactly this many cells squared is a square that lost its line breaks.
    pub fold: Option<i32>,
    /// Adds the markers that the statement places rather than the input.
    pub place_markers: Option<fn(&mut Board)>,
    /// The output shows the final board.
    pub prints_board: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeaderField {
    Rows,
    Columns,
    /// The setting with this key.
    Setting(&'static str),
}

impl JudgeFormat {
    /// No header, no spaces, and the final board as output.
    pub const BARE: Self = Self {
        source: "",
        counted: false,
        header: &[],
        spaced: false,
        symbols: &[],
        fold: None,
        place_markers: None,
        prints_board: true,
    };

    /// A kind need not come from any judge.
    pub fn is_known(&self) -> bool {
        !self.source.is_empty()
    }

    pub fn carries(&self, setting: &Setting) -> bool {
        self.header.contains(&HeaderField::Setting(setting.key))
    }
}
