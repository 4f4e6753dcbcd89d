//! The languages that Gridstep speaks, and which of them a system asks for.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    TraditionalChinese,
    SimplifiedChinese,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::TraditionalChinese, Self::SimplifiedChinese];

    /// For `--language`, for pages, and as the name of its catalogue.
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::TraditionalChinese => "zh-Hant",
            Self::SimplifiedChinese => "zh-Hans",
        }
    }

    /// So that it can be found from a language that one cannot read.
    pub const fn own_name(self) -> &'static str {
        match self {
            Self::English => super::fixed("English"),
            Self::TraditionalChinese => "繁體中文",
            Self::SimplifiedChinese => "简体中文",
        }
    }

    /// The locale whose forms of Han characters it takes. To a font library, `zh-CN` means the
    /// system's default, which is often Japanese.
    pub const fn font_locale(self) -> &'static str {
        match self {
            Self::TraditionalChinese => "zh-TW",
            Self::English | Self::SimplifiedChinese => "zh-SG",
        }
    }

    /// Which of a message's forms a count takes.
    pub(super) const fn plural_form(self, count: u64) -> usize {
        match self {
            Self::English => (count != 1) as usize,
            Self::TraditionalChinese | Self::SimplifiedChinese => 0,
        }
    }

    /// That of a locale such as `zh-Hant-HK`, `zh_CN.UTF-8` or `C`, if we speak it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let locale = locale.to_ascii_lowercase();
        let parts: Vec<&str> = locale.split(['-', '_', '.', '@']).collect();
        match parts[..] {
            ["en" | "c" | "posix", ..] => Some(Self::English),
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => Some(Self::TraditionalChinese),
            ["zh", ..] => Some(Self::SimplifiedChinese),
            _ => None,
        }
    }

    /// The first that we speak, of the locales that a system prefers.
    pub fn among(locales: impl IntoIterator<Item = String>) -> Self {
        locales.into_iter().find_map(|locale| Self::of_locale(&locale)).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn a_script_counts_before_a_region() {
        for (language, locales) in [
            (TraditionalChinese, "zh_TW.UTF-8 zh-HK zh-mo zh-Hant zh-Hant-CN de,zh-TW,en"),
            (SimplifiedChinese, "zh zh_CN.GB18030 zh-SG zh-Hans-TW zh-Hans-HK"),
            (English, "en-GB,zh-TW C.UTF-8,zh-CN ja-JP zhx ,"),
        ] {
            for list in locales.split(' ') {
                assert_eq!(Language::among(list.split(',').map(String::from)), language, "{list}");
            }
        }
    }

    #[test]
    fn each_code_names_its_language() {
        assert_eq!(Language::ALL.map(|it| Language::of_locale(it.code())), Language::ALL.map(Some));
    }
}
