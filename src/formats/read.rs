//! From bytes to puzzles: the limits, and which reader gets the input.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::Path;

use super::picture::ros;
use super::{
    Format, Hints, ReadError, SourcePicture, Tracing, link, ron_file, share_code, text, tiled,
};
use crate::grid::MAX_SIDE;
use crate::grid::Memory;
use crate::puzzle::{Cases, Kinds, Puzzle};
use crate::words::tr;

pub(super) const MAX_BYTES: u64 = 128 << 20;

#[derive(Clone, Debug)]
pub struct Loaded {
    /// At least one, unless the input gives its number of cases as 0.
    pub cases: Cases,
    pub format: Format,
    /// What was assumed, a sentence each.
    pub notices: Vec<String>,
}

impl Loaded {
    /// Whether it rests on a guess that the user should see before it opens.
    pub fn is_guess(&self) -> bool {
        // With walls, it is more likely a board that is yet to be given its markers.
        let is_doubtful = |puzzle: &Puzzle| {
            super::may_be_other_problem(puzzle) && puzzle.board.find(puzzle.tiles.solid).is_none()
        };
        (self.format == Format::Tiled && !self.notices.is_empty())
            || (self.format.is_grid_text() && self.cases.first().is_some_and(is_doubtful))
    }

    fn exactly(puzzle: Puzzle, format: Format) -> Self {
        Self { cases: puzzle.into(), format, notices: Vec::new() }
    }
}

/// All of `source`, unless it is past the limit on a file's size.
pub fn read_limited(source: impl Read, file: Option<&Path>) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    let read = source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable);
    read.and_then(|length| check_length(length as u64)).map_err(|error| error.in_file(file))?;
    Ok(bytes)
}

/// Reads any format from a source of unknown length, such as standard input.
pub fn read_stream(
    mut source: impl Read,
    name: &Path,
    kinds: Kinds,
    hints: &Hints,
) -> Result<Loaded, ReadError> {
    // Only the pages that are filled cost anything, and they are never moved as a `Vec`'s are.
    let mut room: Memory<u8> = Memory::zeroed(MAX_BYTES as usize + 1);
    let mut length = 0;
    while length < room.len() {
        match source.read(&mut room[length..]) {
            Ok(0) => break,
            Ok(count) => length += count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(unreadable(error).in_file(Some(name))),
        }
    }
    read_bytes(&room[..length], Some(name), kinds, hints)
}

fn check_length(length: u64) -> Result<(), ReadError> {
    if length > MAX_BYTES { Err(unreadable(io::ErrorKind::FileTooLarge.into())) } else { Ok(()) }
}

pub(super) fn unreadable(cause: io::Error) -> ReadError {
    if cause.kind() == io::ErrorKind::FileTooLarge {
        let limit = MAX_BYTES >> 20;
        return ReadError::new(tr!("this is larger than the limit of {limit} MiB", limit));
    }
    ReadError::new(tr!("cannot read it: {cause}", cause))
}

/// Reads any format. `file` gives the extension, and the name for errors.
pub fn read_bytes(
    bytes: &[u8],
    file: Option<&Path>,
    kinds: Kinds,
    hints: &Hints,
) -> Result<Loaded, ReadError> {
    let loaded = check_length(bytes.len() as u64).and_then(|()| {
        if SourcePicture::is_in(bytes) {
            SourcePicture::decode(bytes)?.trace(hints.tracing, kinds)
        } else if ros::is_pgm(bytes) {
            ros::read(bytes, &ros::Description::default(), hints.tracing, kinds)
        } else if ros::is_yaml(bytes, file) {
            Err(ReadError::new(tr!(
                "this describes a ROS map; open it as a file, beside its picture"
            )))
        } else if hints.tracing != Tracing::default() {
            Err(ReadError::new(tr!("this is not a picture, so it cannot be traced")))
        } else {
            read_text(bytes, file, kinds, hints)
        }
    });
    loaded.and_then(|loaded| of_wanted_kind(loaded, hints)).map_err(|error| error.in_file(file))
}

fn read_text(
    bytes: &[u8],
    file: Option<&Path>,
    kinds: Kinds,
    hints: &Hints,
) -> Result<Loaded, ReadError> {
    with_text(bytes, file, kinds, hints, text::read, |result| result)
}

/// Gives a grid of symbols to `read_grid`, and what any other text holds to `otherwise`.
pub(super) fn with_text<T>(
    bytes: &[u8],
    file: Option<&Path>,
    kinds: Kinds,
    hints: &Hints,
    read_grid: impl FnOnce(text::Input<'_>) -> T,
    otherwise: impl FnOnce(Result<Loaded, ReadError>) -> T,
) -> T {
    let unmarked = bytes.strip_prefix("\u{FEFF}".as_bytes());
    let has_byte_order_mark = unmarked.is_some();
    let (utf_8, unmarked) = (encoding_rs::UTF_8, unmarked.unwrap_or(bytes));
    let ascii = as_ascii(unmarked);
    let is_ascii = ascii.is_some();
    let (text, is_malformed) = match ascii
        .or_else(|| utf_8.decode_without_bom_handling_and_without_replacement(unmarked))
    {
        Some(text) => (text, false),
        None => {
            if let Err(error) = check_encoding(bytes) {
                return otherwise(Err(error));
            }
            let (text, _, is_malformed) = utf_8.decode(bytes);
            (text, is_malformed)
        }
    };
    let input = text::Input { text: &text, has_byte_order_mark, is_malformed, file, kinds, hints };
    match read_unless_grid(input).transpose() {
        Some(result) => otherwise(result),
        None if is_ascii => read_grid(input),
        None => read_grid(text::Input { text: &text::narrowed(&text), ..input }),
    }
}

/// One pass shows both that it is text and that it has no wide forms: Latin-1 is borrowed only then.
fn as_ascii(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let is_likely = bytes[..bytes.len().min(1 << 16)].is_ascii();
    is_likely
        .then(|| encoding_rs::mem::decode_latin1(bytes))
        .filter(|it| matches!(it, Cow::Borrowed(_)))
}

fn read_unless_grid(input: text::Input<'_>) -> Result<Option<Loaded>, ReadError> {
    let text::Input { text, file, kinds, hints, .. } = input;
    let start = text::past_blank_lines(text);
    if text::is_blank(start) {
        return Err(ReadError::new(tr!("the input is empty, so it holds no puzzle")));
    }
    // The first release wrote any zero in a title into its page.
    if has_early_zero(text.as_bytes()) && !text.starts_with("<!doctype html>") {
        return Err(not_text());
    }
    if tiled::is_map(start) {
        return tiled::read(text, kinds, hints).map(Some);
    }
    let is_ron = ron_file::is_ron(start, hints.kind.is_some());
    if !is_ron && let Some((code, format)) = share_code::find(start)? {
        return Ok(Some(Loaded::exactly(share_code::read(code, kinds)?, format)));
    }
    if link::is_link(start) {
        return Err(link::without_code(text));
    }
    if !is_ron && !Format::Ron.names(file) {
        return Ok(None);
    }
    // Saving again would make the damage to a title permanent.
    match input.not_utf_8() {
        Some(error) => Err(error),
        None => Ok(Some(Loaded::exactly(ron_file::read(text, kinds)?, Format::Ron))),
    }
}

/// A title in another encoding does no harm, and even a wall may be a byte that is not UTF-8. But
/// more such bytes than a board has cells are not worth decoding.
fn check_encoding(bytes: &[u8]) -> Result<(), ReadError> {
    const MOST: usize = (MAX_SIDE as usize + 1).pow(2);
    let is_utf_16 = bytes.starts_with(b"\xFF\xFE") || bytes.starts_with(b"\xFE\xFF");
    let may_be_too_many = bytes.len() > MOST && !is_utf_16;
    if may_be_too_many && bytes.utf8_chunks().nth(MOST).is_some() {
        return Err(not_text());
    }
    Ok(())
}

fn not_text() -> ReadError {
    ReadError::new(tr!("this is neither text nor a picture; save it as UTF-8 text, CSV or PNG"))
}

/// Binary formats have a zero byte near their start, and text has none.
pub(super) fn has_early_zero(bytes: &[u8]) -> bool {
    bytes[..bytes.len().min(1024)].contains(&0)
}

pub(super) fn of_wanted_kind(loaded: Loaded, hints: &Hints) -> Result<Loaded, ReadError> {
    match (hints.kind, loaded.cases.first()) {
        (Some(wanted), Some(found)) if wanted != found.kind => Err(ReadError::new(tr!(
            "this puzzle's kind is {found}, not {wanted}",
            found = found.kind.name,
            wanted = wanted.name
        ))),
        _ => Ok(loaded),
    }
}

/// UTF-8, or UTF-16 where a byte-order mark says so.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
