//! Single values of a puzzle file, each of which an error can point at.

use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::de::DeserializeOwned;

use crate::formats::error::{Fault, Parsed};
use crate::words::{self, phrase, tr};

/// The value's own text, without the space and comments around it.
pub fn source(raw: &RawValue) -> &str {
    raw.trim().get_ron()
}

pub fn string(raw: &RawValue) -> Parsed<'_, String> {
    raw.into_rust().map_err(|_| Fault::at(source(raw), tr!("expected text in double quotes")))
}

pub fn meaning<T>(raw: &RawValue, find: impl FnOnce(&str) -> Result<T, String>) -> Parsed<'_, T> {
    find(&string(raw)?).map_err(|message| Fault::at(source(raw), message))
}

pub fn value<T: DeserializeOwned>(raw: &RawValue) -> Parsed<'_, T> {
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    options.from_str(raw.get_ron()).map_err(|error| Fault::at(source(raw), explained(error.code)))
}

pub fn explained(error: ron::Error) -> String {
    const LONGEST: usize = 200;
    match error {
        ron::Error::NoSuchStructField { expected, found, .. } => {
            words::unknown(phrase!("field"), &found, expected)
        }
        ron::Error::MissingStructField { field, .. } => {
            tr!("the field \"{field}\" is missing", field)
        }
        // Our own words, such as a limit: the file may be good RON.
        ron::Error::Message(message) => message.chars().take(LONGEST).collect(),
        other => {
            let cause: String = other.to_string().chars().take(LONGEST).collect();
            tr!("not valid RON: {cause}", cause)
        }
    }
}

pub fn literal(text: &str) -> String {
    let written = ron::to_string(text).expect("any string can be written as RON");
    // Every apostrophe comes with a backslash of its own, which a string does not need.
    written.replace("\\'", "'")
}
