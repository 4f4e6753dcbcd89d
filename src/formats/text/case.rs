//! One puzzle's share of a text, before its rows are cut into cells.

use crate::puzzle::Word;

/// A word of the outline, with its text.
pub type Value<'t> = (&'t Word, &'t str);

#[derive(Clone, Default)]
pub struct Case<'t> {
    /// Those that come before all the cases, and then its own.
    pub values: Vec<Value<'t>>,
    /// The rows and the columns, as far as the values give them.
    pub size: [Option<usize>; 2],
    pub rows: Vec<&'t str>,
    /// The rows with the blank lines beside them. An array has none.
    pub around: Option<&'t str>,
    pub is_last: bool,
}

pub fn find<'t>(values: &[Value<'t>], word: &Word) -> Option<&'t str> {
    values.iter().find(|(own, _)| *own == word).map(|&(_, text)| text)
}
