//! Which symbols a grid has, and how many of each.

use std::ops::Deref;

use super::codes::Code;
use crate::formats::error::{Fault, Parsed};
use crate::puzzle::Symbol;
use crate::words::tr;

const MOST_SYMBOLS: usize = 1000;

/// In the order in which the symbols first occur.
#[derive(Clone, Debug, Default)]
pub struct Census<'t>(pub(super) Vec<Tally<'t>>);

/// A symbol, and how many cells hold it.
#[derive(Clone, Debug)]
pub struct Tally<'t> {
    pub code: Code,
    pub symbol: String,
    pub count: usize,
    /// The first of those cells.
    pub at: &'t str,
}

impl<'t> Census<'t> {
    /// In either case.
    pub fn count(&self, symbol: &str) -> usize {
        self.iter().filter(|it| it.symbol.eq_ignore_ascii_case(symbol)).map(|it| it.count).sum()
    }

    pub fn has(&self, symbol: &str) -> bool {
        self.count(symbol) > 0
    }

    pub fn cells(&self) -> usize {
        self.iter().map(|tally| tally.count).sum()
    }

    pub fn add(&mut self, other: Self) -> Parsed<'t, ()> {
        for tally in other.0 {
            match self.iter().position(|known| known.symbol == tally.symbol) {
                Some(at) => self.0[at].count += tally.count,
                None if self.len() < MOST_SYMBOLS => self.0.push(tally),
                None => return Err(Fault::at(tally.at, too_many_symbols())),
            }
        }
        Ok(())
    }
}

impl<'t> Deref for Census<'t> {
    type Target = [Tally<'t>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

pub fn too_many_symbols() -> String {
    tr!(
        "there are too many different symbols for a grid, which has at most {most}",
        most = Symbol::MOST
    )
}
