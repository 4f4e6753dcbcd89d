//! On a desktop, every translation is built in.

use crate::words::Language;

/// A language's PO file, if it is at hand.
pub fn catalogue(language: Language) -> Option<&'static str> {
    Some(match language {
        Language::English => "",
        Language::TraditionalChinese => include_str!("../../../assets/languages/zh-Hant.po"),
        Language::SimplifiedChinese => include_str!("../../../assets/languages/zh-Hans.po"),
    })
}

/// The locales that the user prefers, the first most.
pub fn locales() -> impl Iterator<Item = String> {
    sys_locale::get_locales()
}
