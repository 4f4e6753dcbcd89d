//! The one way from English at its place of use to the reader's language.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

/// A whole sentence in the reader's language, as a `String`.
///
/// Values are named, so that a translation can reorder them, and the compiler checks the names:
/// `tr!("Saved {name}.", name)`. A plural gets its count as `{n}`, with commas between thousands:
/// `tr!("{n} move" | "{n} moves" % route.len())`. Where the same English has two meanings, one
/// says which: `tr!("a game" => "Play")`.
#[doc(hidden)]
#[macro_export]
macro_rules! __tr {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($text:literal $(,)?) => { $crate::words::phrase!($text).to_string() };
    ($sense:literal => $text:literal) => { $crate::words::phrase!($sense => $text).to_string() };
    ($text:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        match ($(&$crate::words::tr!(@value $name $($value)?),)+) {
            ($($name,)+) => {
                let _checked = format_args!(concat!($text) $(, $name = $name)+);
                ::tr::tr!($text $(, $name)+)
            }
        }
    };
    ($one:literal | $many:literal % $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        match ($count as u64, $(&$crate::words::tr!(@value $name $($value)?),)*) {
            (count, $($name,)*) => {
                let n = $crate::words::grouped(count);
                let _checked = format_args!(concat!($one, $many, "{n}"), n = n $(, $name = $name)*);
                ::tr::tr!($one | $many % count, n $(, $name)*)
            }
        }
    };
}

/// A [`Phrase`], for constants, where [`tr!`] cannot run.
#[doc(hidden)]
#[macro_export]
macro_rules! __phrase {
    ($text:literal $(,)?) => {
        $crate::words::Phrase::new($text)
    };
    ($sense:literal => $text:literal) => {
        $crate::words::Phrase::new(concat!($sense, "\u{4}", $text))
    };
}

/// A slice of [`Phrase`]s, such as paragraphs or lines of pseudocode.
#[doc(hidden)]
#[macro_export]
macro_rules! __phrases {
    ($($text:literal),* $(,)?) => {
        const { &[$($crate::words::Phrase::new($text)),*] }
    };
}

pub use {__phrase as phrase, __phrases as phrases, __tr as tr};

/// Marks words that are the same in every language: a judge's, a file format's, a program's.
pub const fn fixed(text: &'static str) -> &'static str {
    text
}

/// Words of ours, kept in English and translated whenever they are displayed.
///
/// As in gettext, a sense may stand before them, ended by U+0004.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Phrase(&'static str);

impl Phrase {
    pub const NONE: Self = Self("");

    /// Within the crate, write `phrase!`, which is how translators find it.
    pub const fn new(english: &'static str) -> Self {
        Self(english)
    }

    /// For JSON and other output that programs read.
    pub fn english(self) -> &'static str {
        self.0.split_once('\u{4}').map_or(self.0, |(_, english)| english)
    }

    pub const fn is_empty(self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = self.0;
        f.pad(&match whole.split_once('\u{4}') {
            Some((sense, english)) => ::tr::tr!(sense => english),
            None => ::tr::tr!(whole),
        })
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.to_string()
    }
}

/// What something is called on screen. It may be ours or the user's, and it is never an id.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Label {
    Ours(Phrase),
    /// One of a series of ours, such as "Key {name}", and what goes in place of `{name}`.
    OneOf(Phrase, Arc<str>),
    /// Shown as it was typed.
    Theirs(Arc<str>),
}

impl Label {
    /// For JSON and other output that programs read.
    pub fn untranslated(&self) -> Cow<'_, str> {
        match self {
            Self::Ours(phrase) => phrase.english().into(),
            Self::OneOf(series, name) => series.english().replace("{name}", name).into(),
            Self::Theirs(text) => Cow::Borrowed(text),
        }
    }

    /// For the middle of a sentence.
    pub fn lowercase(&self) -> String {
        self.to_string().to_lowercase()
    }

    pub fn is_empty(&self) -> bool {
        self.untranslated().is_empty()
    }
}

impl Default for Label {
    fn default() -> Self {
        Self::Ours(Phrase::NONE)
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ours(phrase) => phrase.fmt(f),
            Self::OneOf(series, name) => f.pad(&series.to_string().replace("{name}", name)),
            Self::Theirs(text) => f.pad(text),
        }
    }
}

impl From<Phrase> for Label {
    fn from(phrase: Phrase) -> Self {
        Self::Ours(phrase)
    }
}

impl From<&Label> for String {
    fn from(label: &Label) -> Self {
        label.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::tr;

    #[test]
    fn values_are_filled_in_by_name_and_stay_text() {
        let name = "{row}";
        assert_eq!(tr!("{name} is in row {row}.", row = 1 + 2, name), "{row} is in row 3.");
    }

    #[test]
    fn a_count_chooses_its_form_and_is_grouped() {
        let moves = |count: usize| tr!("{n} move to {to}" | "{n} moves to {to}" % count, to = "X");
        assert_eq!([0, 1, 1200].map(moves), ["0 moves to X", "1 move to X", "1,200 moves to X"]);
    }
}
