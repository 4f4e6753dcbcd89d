//! A puzzle in one line: `gridstep1-LENGTH-BODY`. The body is LENGTH characters of URL-safe
//! Base64, which hold the puzzle's RON, deflated, and then the CRC-32 of the deflated bytes.

use std::io::Read;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};

use super::{Format, ReadError, read_limited, ron_file};
use crate::puzzle::{Kinds, Puzzle};
use crate::words::tr;

const PREFIX: &str = "gridstep";
const VERSION: usize = 1;
/// How much of a message may come before its code.
const LONGEST_GREETING: usize = 4096;
/// No puzzle's body is shorter, and no day or month is as large.
const SHORTEST_BODY: usize = 32;

/// It leaves out an underlay, which no chat message could hold.
pub fn to_share_code(puzzle: &Puzzle) -> String {
    let mut bare = puzzle.clone();
    bare.details.underlay = None;
    to_whole_code(&bare)
}

/// For a page, which has room for an underlay.
pub fn to_whole_code(puzzle: &Puzzle) -> String {
    let ron = ron_file::to_compact_ron(puzzle);
    // The best level takes very long on a large board, whose code is no chat message anyway.
    let level = if ron.len() < 1 << 16 { Compression::best() } else { Compression::fast() };
    let mut bytes = Vec::new();
    let mut encoder = DeflateEncoder::new(ron.as_bytes(), level);
    encoder.read_to_end(&mut bytes).expect("reading from memory cannot fail");
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    let body = BASE64_URL_SAFE_NO_PAD.encode(bytes);
    format!("{PREFIX}{VERSION}-{}-{body}", body.len())
}

/// The text from where its code begins, in a message or in an exported replay.
pub(super) fn find(text: &str) -> Result<Option<(&str, Format)>, ReadError> {
    let text = text.trim_start();
    let opening = text[..text.floor_char_boundary(LONGEST_GREETING)].to_ascii_lowercase();
    if opening.starts_with("<!doctype html") || opening.starts_with("<html") {
        let tag = text.split_once(r#"name="gridstep-puzzle""#).map(|(_, tag)| tag);
        let (_, code) = tag.and_then(|tag| tag.split_once("content=\"")).ok_or_else(|| {
            ReadError::new(tr!(
                "this page holds no puzzle; only a replay exported by Gridstep does"
            ))
        })?;
        return Ok(Some((code, Format::Replay)));
    }
    let is_code = |&at: &usize| {
        let mut rest = characters(&opening[at..]);
        // Amid other words a code must look whole, but alone it may be a damaged one.
        rest.by_ref().take(PREFIX.len()).eq(PREFIX.chars())
            && match opening.as_bytes().get(at + PREFIX.len()) {
                Some(b'0'..=b'9') if at == 0 => true,
                Some(b' ') if opening[at..].starts_with(PREFIX) => false,
                _ => number(&mut rest).is_some() && number(&mut rest) >= Some(SHORTEST_BODY),
            }
    };
    let start = opening.match_indices(&PREFIX[..1]).map(|(at, _)| at).find(is_code);
    let start = start.or((!text.is_empty() && PREFIX.starts_with(text)).then_some(0));
    Ok(start.map(|at| (&text[at..], Format::ShareCode)))
}

/// Without what a mail client adds when it wraps or quotes a line.
fn characters(code: &str) -> impl Iterator<Item = char> {
    code.chars().filter(|&c| !c.is_whitespace() && !matches!(c, '>' | '=' | '\u{AD}' | '\u{200B}'))
}

/// Digits, ended by a hyphen.
fn number(characters: &mut impl Iterator<Item = char>) -> Option<usize> {
    characters.take(12).take_while(|&c| c != '-').collect::<String>().parse().ok()
}

pub(super) fn read(code: &str, kinds: Kinds) -> Result<Puzzle, ReadError> {
    let damaged = |how: &str| {
        ReadError::new(tr!("this share code is damaged: {how}; copy all of it again", how))
    };
    let changed = || damaged(&tr!("some of it is changed or missing"));
    let mut characters = characters(code).skip(PREFIX.len());
    let length = match (number(&mut characters), number(&mut characters)) {
        (Some(VERSION), Some(length)) => length,
        (Some(newer), Some(_)) if newer > VERSION => {
            let message =
                tr!("this share code is from a newer Gridstep; update Gridstep to open it");
            return Err(ReadError::new(message));
        }
        _ => return Err(changed()),
    };
    let body: String = characters.take(length).collect();
    if body.len() < length {
        return Err(damaged(&tr!(
            "it has {found} of its {length} characters",
            found = body.len(),
            length
        )));
    }
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(body).map_err(|_| changed())?;
    let (deflated, _) = (bytes.split_last_chunk::<4>())
        .filter(|(deflated, sum)| crc32fast::hash(deflated).to_be_bytes() == **sum)
        .ok_or_else(changed)?;
    let ron = read_limited(DeflateDecoder::new(deflated), None)
        .map_err(|error| damaged(&error.message))?;
    ron_file::read(&String::from_utf8_lossy(&ron), kinds).map_err(|error| {
        ReadError::new(tr!("in this share code: {message}", message = error.message))
    })
}
