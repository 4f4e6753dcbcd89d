//! Keeping users' text from being run as a formula.

use std::borrow::Cow;

/// With an apostrophe before what a spreadsheet would run as a formula. One that splits at
/// semicolons or tabs would begin a field after those too.
pub fn as_text(text: &str) -> Cow<'_, str> {
    let is_formula = |part: &str| {
        part.trim_start_matches(|it: char| it.is_whitespace() || it == '"')
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let parts = text.split_inclusive([';', ',', '\t', '\r', '\n']);
    if !parts.clone().any(is_formula) {
        return text.into();
    }
    parts.flat_map(|part| [if is_formula(part) { "'" } else { "" }, part]).collect()
}

/// The same for a cell of a board, where signs and numbers, such as `+` and `-1`, are usual.
pub(super) fn symbol_as_text(symbol: &str) -> Cow<'_, str> {
    let is_harmless = !symbol.contains(char::is_alphanumeric) || symbol.parse::<f64>().is_ok();
    if is_harmless { symbol.into() } else { as_text(symbol) }
}
