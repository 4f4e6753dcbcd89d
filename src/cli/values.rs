//! The values that the options of several commands take.

use std::str::FromStr;
use std::time::Duration;

use crate::render::export::Paper;
use crate::words::{self, tr};

/// `NAME=VALUE`
#[derive(Clone)]
pub(super) struct Pair {
    pub name: String,
    pub value: String,
}

impl FromStr for Pair {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // From the right, because `=` can itself be a symbol.
        let (name, value) =
            text.rsplit_once('=').ok_or(tr!("expected two parts with = between them"))?;
        Ok(Self { name: name.to_owned(), value: value.to_owned() })
    }
}

/// Reads a whole number for clap.
pub(super) fn count(text: &str) -> Result<u64, String> {
    words::parse_count(text).ok_or(tr!("expected a whole number, such as 12 or 10^6"))
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|it| !it.is_zero()).ok_or(tr!("expected a number above 0, such as 2 or 0.5"))
}

/// It is not derived, since `render` also builds for a browser, which has no command line.
impl clap::ValueEnum for Paper {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::A4, Self::Letter]
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(clap::builder::PossibleValue::new(match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }))
    }
}
