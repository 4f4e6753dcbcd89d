//! The shape of a puzzle file, before any of it is given a meaning.

use std::fmt;

use ron::value::RawValue;
use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::grid::MAX_SIDE;
use crate::words::{fixed, tr};

/// What may turn out to be wrong stays a slice of the file, so that an error can point at it.
#[derive(Deserialize)]
#[serde(rename = "Puzzle", deny_unknown_fields)]
pub struct File<'t> {
    #[serde(borrow)]
    pub version: &'t RawValue,
    pub kind: &'t RawValue,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub author: String,
    #[serde(default)]
    pub notes: String,
    #[serde(default, deserialize_with = "present")]
    pub solver: Option<&'t RawValue>,
    #[serde(default, deserialize_with = "entries")]
    pub settings: Vec<(&'t RawValue, &'t RawValue)>,
    #[serde(default)]
    pub hide_answer: bool,
    #[serde(default)]
    pub thin_walls: bool,
    #[serde(deserialize_with = "rows")]
    pub rows: Vec<&'t RawValue>,
    #[serde(default)]
    pub compare: Vec<&'t RawValue>,
    #[serde(default, deserialize_with = "present")]
    pub scale: Option<&'t RawValue>,
    #[serde(default)]
    pub tiles: Vec<&'t RawValue>,
    #[serde(default)]
    pub symbols: Vec<&'t RawValue>,
    #[serde(default, deserialize_with = "entries")]
    pub legend: Vec<(&'t RawValue, &'t RawValue)>,
    #[serde(default, deserialize_with = "entries")]
    pub standing: Vec<(&'t RawValue, &'t RawValue)>,
    #[serde(default)]
    pub labels: Vec<&'t RawValue>,
    #[serde(default, deserialize_with = "present")]
    pub underlay: Option<&'t RawValue>,
    #[serde(default, deserialize_with = "present")]
    pub layout: Option<&'t RawValue>,
}

/// The one field that a file of any version has.
#[derive(Deserialize)]
#[serde(rename = "Puzzle")]
pub struct AnyVersion<'t> {
    #[serde(borrow)]
    pub version: &'t RawValue,
}

fn present<'t, D: Deserializer<'t>>(source: D) -> Result<Option<&'t RawValue>, D::Error> {
    Deserialize::deserialize(source).map(Some)
}

/// Stops at the limit, where a plain `Vec` would take memory for any number.
fn rows<'t, D: Deserializer<'t>>(source: D) -> Result<Vec<&'t RawValue>, D::Error> {
    struct Rows;

    impl<'t> Visitor<'t> for Rows {
        type Value = Vec<&'t RawValue>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(&tr!("a list of rows"))
        }

        fn visit_seq<A: SeqAccess<'t>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut rows = Vec::new();
            while let Some(row) = list.next_element()? {
                if rows.len() == MAX_SIDE as usize {
                    return Err(Error::custom(tr!(
                        "a board has at most {max_side} rows",
                        max_side = MAX_SIDE
                    )));
                }
                rows.push(row);
            }
            if rows.is_empty() { Err(Error::custom(tr!("a board needs a row"))) } else { Ok(rows) }
        }
    }

    source.deserialize_seq(Rows)
}

/// Keeps a repeated key, which a map would drop in silence.
fn entries<'t, D: Deserializer<'t>>(
    source: D,
) -> Result<Vec<(&'t RawValue, &'t RawValue)>, D::Error> {
    const MOST: usize = 1000;
    struct Entries;

    impl<'t> Visitor<'t> for Entries {
        type Value = Vec<(&'t RawValue, &'t RawValue)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(&tr!("a map of settings"))
        }

        fn visit_map<A: MapAccess<'t>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            let mut entries = Vec::new();
            while let Some(entry) = map.next_entry()? {
                if entries.len() == MOST {
                    return Err(Error::custom(tr!("no puzzle has this many settings")));
                }
                entries.push(entry);
            }
            Ok(entries)
        }
    }

    source.deserialize_map(Entries)
}

/// Whether the text opens as a puzzle file does, however soon it is cut off.
pub fn is_ron(text: &str, kind_is_known: bool) -> bool {
    // A lone `P` may also be a board of one cell.
    if !text.is_empty() && fixed("Puzzle").starts_with(text) {
        return text.len() > 1 || !kind_is_known;
    }
    let (name, rest) = identifier(past_comments(text));
    let Some(inside) = rest.trim_start().strip_prefix('(') else { return false };
    // A title such as `Maze (rows: 10)` closes its bracket at once, and the grid follows.
    if let Some((remark, after)) = inside.split_once(')')
        && !remark.contains(['\n', '\r', '"', '/'])
        && !past_comments(after).is_empty()
    {
        return false;
    }
    let (field, rest) = identifier(past_comments(inside));
    let rest = past_comments(rest);
    let is_field = rest.starts_with(':');
    (is_field && matches!(field, "version" | "kind" | "rows"))
        || (name == fixed("Puzzle") && (is_field || rest.is_empty()))
}

fn identifier(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_ascii_alphabetic() && c != '_').unwrap_or(text.len()))
}

fn past_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = match text.as_bytes() {
            [b'/', b'/', ..] | [b'#', b'!', b'[', ..] => "\n",
            [b'/', b'*', ..] => "*/",
            _ => return text,
        };
        text = text.split_once(end).map_or("", |(_, rest)| rest);
    }
}
