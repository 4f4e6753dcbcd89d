//! What can be shown of input that did not open.

use super::read::has_early_zero;
use super::{SourcePicture, decode_text, tiled};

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
