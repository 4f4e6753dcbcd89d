//! Words for people: translation, and numbers and names as messages spell them.

mod language;
mod long_text;
mod speaking;
mod translation;

pub use language::Language;
pub use long_text::{is_longer, one_line, shortened};
pub use speaking::{in_english, language, set_system_language, speak, system_language, translated};
pub use translation::{Label, Phrase, fixed, phrase, phrases, tr};

/// `1234567` as `1,234,567`, or [`as_power`] where it can be.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        return number.to_string();
    }
    as_power(number).unwrap_or_else(|| thousands::Separable::separate_with_commas(&number))
}

/// `10^18`, for a power of ten whose digits nobody would count.
pub fn as_power(number: u64) -> Option<String> {
    let exponent = number.checked_ilog10().filter(|&exponent| exponent >= 9)?;
    (number == 10_u64.pow(exponent)).then(|| format!("10^{exponent}"))
}

/// `a, b or c`.
pub fn alternatives<T: ToString>(names: impl IntoIterator<Item = T>) -> String {
    joined(names, |others, last| tr!("{others} or {last}", others, last))
}

/// `a, b and c`.
pub fn listed<T: ToString>(names: impl IntoIterator<Item = T>) -> String {
    joined(names, |others, last| tr!("{others} and {last}", others, last))
}

fn joined<T: ToString>(
    names: impl IntoIterator<Item = T>,
    join: fn(String, String) -> String,
) -> String {
    let mut names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { join(with_commas(names), last) }
}

/// `a, b, c`.
pub fn with_commas<T: ToString>(names: impl IntoIterator<Item = T>) -> String {
    let names = names.into_iter().map(|name| name.to_string());
    names.reduce(|some, next| tr!("{some}, {next}", some, next)).unwrap_or_default()
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences<T: ToString>(each: impl IntoIterator<Item = T>) -> String {
    let each = each.into_iter().map(|sentence| sentence.to_string()).filter(|it| !it.is_empty());
    each.reduce(|first, second| tr!("{first} {second}", first, second)).unwrap_or_default()
}

/// For a sentence that may begin with a value.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Someone's text in quotes, short and safe to print on a terminal.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 48;
    format!("{:?}", shortened(text, LONGEST))
}

/// What [`quoted`] puts between the quotes.
pub fn excerpt(text: &str) -> String {
    let quoted = quoted(text);
    quoted[1..quoted.len() - 1].to_owned()
}

/// The message for a name that is not one of `known`, with the likely one if it is a typo.
pub fn unknown(what: Phrase, name: &str, known: impl IntoIterator<Item: ToString>) -> String {
    let (name, known) = (excerpt(name), Vec::from_iter(known.into_iter().map(|it| it.to_string())));
    let near = known.iter().find(|known| strsim::damerau_levenshtein(known, &name) == 1);
    match near {
        Some(near) => tr!("unknown {what} \"{name}\"; did you mean \"{near}\"?", what, name, near),
        None if known.is_empty() => {
            tr!("unknown {what} \"{name}\"; this puzzle has none", what, name)
        }
        None => {
            tr!("unknown {what} \"{name}\"; use {known}", what, name, known = alternatives(&known))
        }
    }
}

/// The item that a person means by `name`, whatever its case, or the message for an [`unknown`] one.
pub fn named<T, N: AsRef<str>>(
    what: Phrase,
    name: &str,
    among: impl IntoIterator<Item = T> + Clone,
    name_of: impl Fn(&T) -> N,
) -> Result<T, String> {
    let is_meant = |item: &T| name_of(item).as_ref().eq_ignore_ascii_case(name.trim());
    let names = among.clone().into_iter().map(|item| name_of(&item).as_ref().to_owned());
    among.into_iter().find(is_meant).ok_or_else(|| unknown(what, name, names))
}

/// A whole number as people type it: `1000000`, `1,000,000`, `1_000_000`, `1e6` or `10^6`.
pub fn parse_count(text: &str) -> Option<u64> {
    let text = text.trim().replace('_', "");
    if let Some((base, exponent)) = text.split_once('^') {
        return base.trim().parse::<u64>().ok()?.checked_pow(exponent.trim().parse().ok()?);
    }
    if let Some((digits, exponent)) = text.split_once(['e', 'E']) {
        return digits
            .parse::<u64>()
            .ok()?
            .checked_mul(10_u64.checked_pow(exponent.parse().ok()?)?);
    }
    // "1,5" may mean one and a half, so a comma counts only between thousands.
    let thousands_only = text.split_once(',').is_none_or(|(first, rest)| {
        matches!(first.parse::<u16>(), Ok(1..=999)) && rest.split(',').all(|group| group.len() == 3)
    });
    thousands_only.then(|| text.replace(',', "").parse().ok())?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_read_as_people_type_them() {
        for text in ["1000000", " 1,000,000", "1_000_000", "1e6", "10^6"] {
            assert_eq!(parse_count(text), Some(1_000_000), "{text}");
        }
        for text in ["", "1,5", ",005", "0,005", "1000,000", "-1", "1.5", "10^30", "1e99"] {
            assert_eq!(parse_count(text), None, "{text}");
        }
    }

    #[test]
    fn only_a_large_power_of_ten_is_shortened() {
        let spelt = [1_000_000, 1_000_000_001, 10_u64.pow(18)].map(grouped);
        assert_eq!(spelt, ["1,000,000", "1,000,000,001", "10^18"]);
    }

    #[test]
    fn quoted_text_is_short_and_printable() {
        assert_eq!(quoted("it's \"\u{1B}[2J"), r#""it's \"\u{1b}[2J""#);
        assert_eq!(excerpt(&"牆".repeat(99)), "牆".repeat(48) + "…");
    }

    #[test]
    fn a_typo_gets_its_likely_name() {
        let known = ["maze", "water"];
        assert_eq!(
            unknown(phrase!("kind"), "mase", known),
            "unknown kind \"mase\"; did you mean \"maze\"?"
        );
        assert_eq!(unknown(phrase!("kind"), "go", known), "unknown kind \"go\"; use maze or water");
    }
}
