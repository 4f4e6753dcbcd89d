use std::fmt;
use std::path::{Path, PathBuf};

use super::Hints;
use crate::host::shown_path;
use crate::puzzle::Kind;
use crate::words::tr;

/// Why some input is not a puzzle. Shown as `file:line:column: message`.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadError {
    pub file: Option<PathBuf>,
    pub place: Option<Place>,
    /// Names no option or button: each front adds its own way out, from the remedy.
    pub message: String,
    pub remedy: Option<Remedy>,
}

/// A character of a text. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

/// What the user could tell us that would let the input be read.
#[derive(Clone, Debug, PartialEq)]
pub enum Remedy {
    ChooseKind(Vec<&'static Kind>),
    MapSymbols,
    /// With any of these it is read.
    Offers(Vec<Hints>),
}

impl ReadError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { file: None, place: None, message: message.into(), remedy: None }
    }

    pub(super) fn at(self, line: usize, column: usize) -> Self {
        Self { place: Some(Place { line, column }), ..self }
    }

    pub(super) fn in_file(self, file: Option<&Path>) -> Self {
        Self { file: file.map(Path::to_owned), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.place) {
            (Some(file), Some(Place { line, column })) => {
                write!(f, "{}:{line}:{column}: ", shown_path(file))?;
            }
            (Some(file), None) => write!(f, "{}: ", shown_path(file))?,
            (None, Some(Place { line, column })) => {
                f.write_str(&tr!("line {line}, column {column}: ", line, column))?
            }
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for ReadError {}

impl Place {
    /// Where `part`, a slice of `text`, begins.
    pub(super) fn of(part: &str, text: &str) -> Option<Self> {
        let before = text.get(..offset_of(part, text)?)?;
        let count = |byte: u8| memchr::memchr_iter(byte, before.as_bytes()).count();
        let breaks = count(b'\n') + count(b'\r') - before.matches("\r\n").count();
        let start = memchr::memrchr2(b'\n', b'\r', before.as_bytes()).map_or(0, |at| at + 1);
        Some(Self { line: breaks + 1, column: before[start..].chars().count() + 1 })
    }
}

/// How many bytes into `text` its slice `part` begins.
pub(super) fn offset_of(part: &str, text: &str) -> Option<usize> {
    part.as_ptr().addr().checked_sub(text.as_ptr().addr()).filter(|&offset| offset <= text.len())
}

/// An error that points at a slice of the text, so that no reader has to count lines.
#[derive(Clone, Debug)]
pub struct Fault<'t> {
    pub at: Option<&'t str>,
    pub message: String,
    pub remedy: Option<Remedy>,
}

pub type Parsed<'t, T> = Result<T, Fault<'t>>;

impl<'t> Fault<'t> {
    pub fn at(part: &'t str, message: impl Into<String>) -> Self {
        Self { at: Some(part), message: message.into(), remedy: None }
    }

    pub fn after(part: &'t str, message: impl Into<String>) -> Self {
        Self::at(&part[part.len()..], message)
    }

    pub fn anywhere(message: impl Into<String>) -> Self {
        Self { at: None, message: message.into(), remedy: None }
    }

    pub fn remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    /// How many bytes into `text` its line begins.
    pub fn line_start(&self, text: &str) -> usize {
        let before = &text[..self.at.and_then(|part| offset_of(part, text)).unwrap_or(0)];
        before.rfind(['\n', '\r']).map_or(0, |at| at + 1)
    }

    pub fn placed_in(self, text: &str) -> ReadError {
        let place = self.at.and_then(|part| Place::of(part, text));
        ReadError { file: None, place, message: self.message, remedy: self.remedy }
    }
}
