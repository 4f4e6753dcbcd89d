//! Symbols as one byte each, so that a grid of them can become a board where it lies.

use std::collections::HashMap;

use super::census::{Census, Tally};
use crate::formats::text::numbers::is_number;
use crate::words::fixed;

/// An ASCII symbol is its own code. Others are numbered from 128 as they are met.
pub type Code = u8;

/// A space, or a field with nothing in it.
pub const EMPTY: Code = b' ';
/// Stands for the tile numbers that come after the codes have run out.
const OTHER_NUMBERS: Code = Code::MAX;
pub const OTHER_NUMBERS_NAME: &str = fixed("other numbers");

#[derive(Debug, Default)]
pub struct Codes {
    numbered: HashMap<String, Code>,
    /// ASCII symbols are numbered too, which is slower and leaves room for twice as many others.
    pub numbers_all: bool,
}

impl Codes {
    pub fn numbering_all() -> Self {
        Self { numbers_all: true, ..Self::default() }
    }

    /// `None` once there are too many different symbols.
    pub fn code(&mut self, symbol: &str) -> Option<Code> {
        if let &[ascii] = symbol.as_bytes()
            && (ascii == EMPTY || !self.numbers_all)
        {
            return Some(ascii);
        }
        if let Some(&code) = self.numbered.get(symbol) {
            return Some(code);
        }
        let first = if self.numbers_all { EMPTY + 1 } else { 128 };
        match first + self.numbered.len() as Code {
            OTHER_NUMBERS => (self.numbers_all && is_number(symbol)).then_some(OTHER_NUMBERS),
            code => Some(*self.numbered.entry(symbol.to_owned()).or_insert(code)),
        }
    }

    fn symbol(&self, code: Code) -> String {
        match self.numbered.iter().find(|(_, known)| **known == code) {
            Some((symbol, _)) => symbol.clone(),
            None if code == OTHER_NUMBERS => OTHER_NUMBERS_NAME.to_owned(),
            None => char::from(code).to_string(),
        }
    }

    /// Each symbol of `cells`, in the order in which they first occur. `text_of` finds a cell.
    pub fn census<'t>(&self, cells: &[Code], text_of: impl Fn(usize) -> &'t str) -> Census<'t> {
        const CHUNK: usize = 1 << 14;
        // A vector pass for each of a few symbols is far quicker than a table look-up a cell.
        let mut census: Vec<Tally<'t>> = Vec::new();
        for (start, chunk) in (0..).step_by(CHUNK).zip(cells.chunks(CHUNK)) {
            let count = |code: Code| memchr::memchr_iter(code, chunk).count();
            let mut uncounted = chunk.len();
            for tally in &mut census {
                let found = if uncounted > 0 { count(tally.code) } else { break };
                tally.count += found;
                uncounted -= found;
            }
            let mut rest = (start..).zip(chunk);
            while uncounted > 0
                && let Some((index, &code)) =
                    rest.find(|&(_, &code)| census.iter().all(|it| it.code != code))
            {
                let count = count(code);
                census.push(Tally { code, symbol: self.symbol(code), count, at: text_of(index) });
                uncounted -= count;
            }
        }
        Census(census)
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
