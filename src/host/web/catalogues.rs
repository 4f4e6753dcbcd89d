//! A translation is fetched when its language is first wanted.

use crate::words::Language;

/// A language's PO file, if it is at hand.
pub fn catalogue(language: Language) -> Option<&'static str> {
    (language == Language::English).then_some("")
}
