//! A file's bytes as the text that a browser can store.

use std::io::{self, Read};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};

const PLAIN: &str = "text:";
const COMPRESSED: &str = "deflate:";
/// Up to here a text stays readable, so that it can be rescued by hand.
const MOST_PLAIN_BYTES: usize = 16 << 10;

pub fn pack(bytes: &[u8]) -> io::Result<String> {
    if bytes.len() <= MOST_PLAIN_BYTES
        && let Ok(text) = str::from_utf8(bytes)
    {
        return Ok(format!("{PLAIN}{text}"));
    }
    let mut compressed = Vec::new();
    DeflateEncoder::new(bytes, Compression::fast()).read_to_end(&mut compressed)?;
    Ok(format!("{COMPRESSED}{}", BASE64_STANDARD.encode(compressed)))
}

/// Gives at most `most_bytes` of what was compressed.
pub fn unpack(packed: &str, most_bytes: u64) -> io::Result<Vec<u8>> {
    if let Some(text) = packed.strip_prefix(PLAIN) {
        return Ok(text.into());
    }
    let encoded = packed.strip_prefix(COMPRESSED).ok_or(io::ErrorKind::InvalidData)?;
    let compressed = BASE64_STANDARD.decode(encoded).map_err(io::Error::other)?;
    let mut bytes = Vec::new();
    DeflateDecoder::new(&compressed[..]).take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}
