//! Where the cells of a text are.

use super::sheet::Sheet;
use crate::formats::Format;
use crate::puzzle::Kind;

pub struct Layout<'t> {
    pub cases: Vec<Case<'t>>,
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
        let cases = vec![Case { sheet, settings: Vec::new() }];
        Self { cases, format, owners: Vec::new(), notices }
    }
}
