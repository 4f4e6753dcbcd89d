//! Where the cells of a text are.

use super::sheet::Sheet;
use crate::formats::Format;
use crate::formats::error::Parsed;
use crate::puzzle::Kind;

pub struct Layout<'t> {
    /// Each is read when it is asked for, since there may be a million. None follows a fault.
    pub cases: Box<dyn Iterator<Item = Parsed<'t, Case<'t>>> + 't>,
    /// `Judge` where only the `owners` have such a header, and `Typed` where any kind may.
    pub format: Format,
    /// The kinds whose judge has the header that the text has.
    pub owners: Vec<&'static Kind>,
    pub notices: Vec<String>,
}

pub struct Case<'t> {
    pub sheet: Sheet<'t>,
    /// From its header.
    pub settings: Vec<(&'static str, &'t str)>,
}

impl<'t> Layout<'t> {
    pub fn single(mut sheet: Sheet<'t>, format: Format, mut notices: Vec<String>) -> Self {
        notices.extend(sheet.notice.take());
        let cases = Box::new(std::iter::once(Ok(Case { sheet, settings: Vec::new() })));
        Self { cases, format, owners: Vec::new(), notices }
    }
}
