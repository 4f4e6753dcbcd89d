//! Symbols as one byte each, so that a grid of them can become a board where it lies.

use std::collections::HashMap;

use super::lines::{is_number, is_space, written_as_decimal};
use crate::words::fixed;

/// An ASCII symbol is its own code. Others are numbered from 128 as they are met.
pub type Code = u8;

/// What people type for a wall.
pub const WALLS: &str = "#%█■▓⬛";
/// A space, or a field with nothing in it.
pub const EMPTY: Code = b' ';
/// Stands for the tile numbers that come after the codes have run out.
const OTHER_NUMBERS: Code = Code::MAX;
pub const OTHER_NUMBERS_NAME: &str = fixed("other numbers");

#[derive(Debug, Default)]
pub struct Codes(HashMap<String, Code>);

/// A symbol, and how many cells hold it.
#[derive(Clone, Debug)]
pub struct Tally {
    pub code: Code,
    pub symbol: String,
    pub count: usize,
}

impl Codes {
    /// `None` once there are too many different symbols.
    pub fn code(&mut self, cell: &str) -> Option<Code> {
        let cell = cell.trim_matches(is_space);
        let number = written_as_decimal(cell).map(|number| number.to_string());
        let symbol = number.as_deref().unwrap_or(cell);
        match *symbol.as_bytes() {
            [] => return Some(EMPTY),
            [ascii] => return Some(ascii),
            _ => {}
        }
        if let Some(&code) = self.0.get(symbol) {
            return Some(code);
        }
        match 128 + self.0.len() as Code {
            OTHER_NUMBERS => is_number(symbol).then_some(OTHER_NUMBERS),
            code => Some(*self.0.entry(symbol.to_owned()).or_insert(code)),
        }
    }

    fn symbol(&self, code: Code) -> String {
        if code.is_ascii() {
            return char::from(code).to_string();
        }
        let found = self.0.iter().find(|(_, known)| **known == code);
        found.map_or(OTHER_NUMBERS_NAME, |(symbol, _)| symbol).to_owned()
    }

    /// Each symbol of `cells`, in the order in which they first occur.
    pub fn census(&self, cells: &[Code]) -> Vec<Tally> {
        // A vector pass for each of a few symbols is far quicker than a table look-up a cell.
        let mut census: Vec<Tally> = Vec::new();
        for chunk in cells.chunks(1 << 14) {
            let count = |code: Code| memchr::memchr_iter(code, chunk).count();
            let mut uncounted = chunk.len();
            for tally in &mut census {
                let found = count(tally.code);
                tally.count += found;
                uncounted -= found;
            }
            let mut rest = chunk.iter();
            while uncounted > 0
                && let Some(&code) = rest.find(|&&code| census.iter().all(|it| it.code != code))
            {
                let count = count(code);
                census.push(Tally { code, symbol: self.symbol(code), count });
                uncounted -= count;
            }
        }
        census
    }
}

/// Makes every change at once, in blocks that the compiler vectorises.
pub fn substitute(cells: &mut [Code], changes: &[(Code, Code)]) {
    const BLOCK: usize = 1024;
    if changes.is_empty() {
        return;
    }
    let mut before: [Code; BLOCK] = [0; BLOCK];
    for block in cells.chunks_mut(BLOCK) {
        before[..block.len()].copy_from_slice(block);
        for &(from, to) in changes {
            for (cell, &was) in block.iter_mut().zip(&before) {
                *cell ^= if was == from { from ^ to } else { 0 };
            }
        }
    }
}
