//! A translation is fetched when its language is first wanted.

use std::sync::OnceLock;

use wasm_bindgen::prelude::*;

use crate::words::Language;

#[wasm_bindgen(raw_module = "./languages.js")]
extern "C" {
    /// The locales that the user prefers, the first most.
    pub fn locales() -> Vec<String>;

    /// Sends for one that has not come.
    #[wasm_bindgen(js_name = catalogue)]
    fn fetched_catalogue(code: &str) -> Option<String>;
}

/// A language's PO file, if it is at hand. A [`PageEvent`](super::PageEvent) tells of its coming.
pub fn catalogue(language: Language) -> Option<&'static str> {
    static KEPT: [OnceLock<String>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    if language == Language::English {
        return Some("");
    }
    let kept = &KEPT[language as usize];
    let fetched = || fetched_catalogue(language.code()).map(|text| kept.get_or_init(|| text));
    kept.get().or_else(fetched).map(String::as_str)
}
