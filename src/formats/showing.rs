//! What can be shown of input that did not open.

use super::read::has_early_zero;
use super::{Hints, SourcePicture, decode_text, tiled};
use crate::puzzle::Puzzle;

/// Whether it has lines that a person could read.
pub fn is_text(bytes: &[u8]) -> bool {
    let start = decode_text(&bytes[..bytes.len().min(1 << 16)]);
    !start.trim().is_empty() && !has_early_zero(start.as_bytes()) && !SourcePicture::is_in(bytes)
}

/// A Tiled map's layers and then its tile numbers, each with its count. Other text has none.
pub fn map_parts(bytes: &[u8]) -> Vec<(String, usize)> {
    let text = decode_text(bytes);
    tiled::is_map(&text).then(|| tiled::survey(&text)).flatten().unwrap_or_default()
}

impl Hints {
    /// Those that read a text in the layout that the puzzle came in, if it has one.
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let layout = puzzle.details.layout.get()?;
        let symbols = layout.symbols.iter().filter(|_| !puzzle.tiles.takes_symbols);
        Some(Self {
            kind: Some(puzzle.kind),
            symbols: symbols.cloned().collect(),
            outline: Some(layout.outline.clone()),
            counts_from: Some(layout.counts_from),
            split: Some(layout.split),
            ..Self::default()
        })
    }
}
