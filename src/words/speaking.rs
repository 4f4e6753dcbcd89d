//! The language that messages are given in now, and the catalogues that translate them.

use std::borrow::Cow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Once, OnceLock};

use polib::catalog::Catalog;
use polib::po_file::{POParseOptions, parse_from_reader_with_option};

use super::Language;

#[cfg(not(test))]
static SPOKEN: AtomicUsize = AtomicUsize::new(0);
// Tests run side by side, each in a language of its own.
#[cfg(test)]
thread_local!(static SPOKEN: AtomicUsize = const { AtomicUsize::new(0) });

static SYSTEM: OnceLock<Language> = OnceLock::new();
static CATALOGUES: [Catalogue; Language::ALL.len()] =
    [const { Catalogue { text: OnceLock::new(), messages: OnceLock::new() } }; _];

/// A gettext PO file. It is read when a message first needs it, since most commands need none.
struct Catalogue {
    text: OnceLock<&'static str>,
    messages: OnceLock<Option<Catalog>>,
}

fn with_spoken<T>(act: impl FnOnce(&AtomicUsize) -> T) -> T {
    #[cfg(test)]
    return SPOKEN.with(act);
    #[cfg(not(test))]
    act(&SPOKEN)
}

pub fn language() -> Language {
    Language::ALL[with_spoken(|spoken| spoken.load(Relaxed))]
}

/// From now on, messages are in `language`. Those that its catalogue lacks stay in English.
pub fn speak(language: Language, catalogue: &'static str) {
    static CONNECTED: Once = Once::new();
    CONNECTED.call_once(|| ::tr::set_translator!(Spoken));
    CATALOGUES[language as usize].text.get_or_init(|| catalogue);
    with_spoken(|spoken| spoken.store(language as usize, Relaxed));
}

/// For what programs read. It holds for every thread, so it is only for the command line.
pub fn in_english<T>(work: impl FnOnce() -> T) -> T {
    let before = with_spoken(|spoken| spoken.swap(Language::English as usize, Relaxed));
    let done = work();
    with_spoken(|spoken| spoken.store(before, Relaxed));
    done
}

/// What is spoken unless the user has chosen otherwise.
pub fn system_language() -> Language {
    SYSTEM.get().copied().unwrap_or_default()
}

/// Once, at the start.
pub fn set_system_language(language: Language) {
    SYSTEM.get_or_init(|| language);
}

/// A line of ours that is data rather than code, such as a sample's title.
pub fn translated(english: &str) -> &str {
    find(None, english, None).unwrap_or(english)
}

fn find(context: Option<&str>, one: &str, many: Option<(&str, u64)>) -> Option<&'static str> {
    let language = Some(language()).filter(|&it| it != Language::English)?;
    let Catalogue { text, messages } = &CATALOGUES[language as usize];
    let options =
        POParseOptions { message_body_only: true, translated_only: true, ..Default::default() };
    let read = || parse_from_reader_with_option(text.get()?.as_bytes(), &options).ok();
    let messages = messages.get_or_init(read).as_ref()?;
    let message = messages.find_message(context, one, many.map(|(text, _)| text))?;
    match many {
        Some((_, count)) => Some(message.msgstr_plural().ok()?.get(language.plural_form(count))?),
        None => message.msgstr().ok(),
    }
}

struct Spoken;

impl ::tr::Translator for Spoken {
    fn translate<'a>(&'a self, text: &'a str, context: Option<&'a str>) -> Cow<'a, str> {
        find(context, text, None).unwrap_or(text).into()
    }

    fn ntranslate<'a>(
        &'a self,
        count: u64,
        one: &'a str,
        many: &'a str,
        context: Option<&'a str>,
    ) -> Cow<'a, str> {
        let english = [one, many][Language::English.plural_form(count)];
        find(context, one, Some((many, count))).unwrap_or(english).into()
    }
}
