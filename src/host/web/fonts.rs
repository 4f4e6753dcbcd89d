//! A browser lends no fonts, so one for Chinese is fetched when a text first needs it.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;

use super::work;
use crate::progress::Progress;

#[wasm_bindgen(raw_module = "./download.js")]
extern "C" {
    /// Calls back with the font's bytes, or with nothing.
    #[wasm_bindgen(js_name = fetchFont)]
    fn fetch_font(done: JsValue);
}

#[derive(Clone, Copy)]
enum Font {
    Absent,
    Coming,
    Arrived(&'static [u8]),
    Failed,
}

type Listener = Box<dyn FnOnce(&'static [u8])>;

thread_local! {
    static FONT: Cell<Font> = const { Cell::new(Font::Absent) };
    static LISTENER: RefCell<Option<Listener>> = const { RefCell::new(None) };
}

/// Han characters, and the kana, Bopomofo and wide punctuation that go with them.
fn is_in_font(letter: char) -> bool {
    matches!(letter, '\u{2E80}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{FE30}'..='\u{FE6F}'
        | '\u{FF00}'..='\u{FFEF}' | '\u{20000}'..='\u{3FFFF}')
}

/// A font for letters of `text` that the built-in font lacks, if one has been fetched. Otherwise
/// this sends for it.
pub fn fetched_for(text: &str) -> Option<&'static [u8]> {
    match FONT.get() {
        Font::Arrived(font) => return Some(font),
        Font::Absent if text.chars().any(is_in_font) => {
            FONT.set(Font::Coming);
            fetch_font(Closure::once_into_js(receive));
        }
        Font::Absent | Font::Coming | Font::Failed => {}
    }
    None
}

fn receive(bytes: Option<Vec<u8>>) {
    let Some(font) = bytes.map(|bytes| &*bytes.leak()) else { return FONT.set(Font::Failed) };
    FONT.set(Font::Arrived(font));
    LISTENER.take().into_iter().for_each(|listener| listener(font));
}

pub fn on_arrival(listener: impl FnOnce(&'static [u8]) + 'static) {
    LISTENER.set(Some(Box::new(listener)));
}

/// Gives what `draw` makes once the fonts that it asks for are there, which may take it two tries.
pub fn with_fetched<T>(progress: &Progress, mut draw: impl FnMut() -> T) -> T {
    let wait = || {
        while matches!(FONT.get(), Font::Coming) && progress.check().is_ok() && work::sleep() {}
        matches!(FONT.get(), Font::Arrived(_))
    };
    if matches!(FONT.get(), Font::Failed) {
        // The network may be back by now.
        FONT.set(Font::Absent);
    }
    let had_font = wait();
    let drawn = draw();
    if wait() == had_font { drawn } else { draw() }
}
