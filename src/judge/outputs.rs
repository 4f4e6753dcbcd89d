//! What the judge prints for each case of an input.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::grid::Boards;
use crate::puzzle::{JudgeFormat, Output};

/// Packed as the [cases](crate::puzzle::Cases) are: the first whole, and the others end to end.
#[derive(Default)]
pub struct Outputs {
    first: Option<Output>,
    boards: Boards,
    /// By their place in `boards`.
    lines: BTreeMap<usize, Cow<'static, str>>,
}

impl Outputs {
    pub fn len(&self) -> usize {
        usize::from(self.first.is_some()) + self.boards.sizes().len()
    }

    pub fn iter(&self) -> impl Iterator<Item = Cow<'_, Output>> {
        let later = (0..).map_while(|index| {
            let board = Arc::unwrap_or_clone(self.boards.get(index)?);
            Some(Output { line: self.lines.get(&index).cloned(), board })
        });
        self.first.iter().map(Cow::Borrowed).chain(later.map(Cow::Owned))
    }

    /// All that the judge prints.
    pub fn text(&self, format: &JudgeFormat) -> String {
        let mut text = Vec::new();
        for (case, output) in self.iter().enumerate() {
            text.extend((case > 0 && format.counted).then_some(b'\n'));
            output.write(format, &mut text).expect("writing to memory cannot fail");
        }
        String::from_utf8(text).expect("tiles print as ASCII")
    }
}

impl FromIterator<Output> for Outputs {
    fn from_iter<I: IntoIterator<Item = Output>>(outputs: I) -> Self {
        let mut outputs = outputs.into_iter();
        let mut all = Self { first: outputs.next(), ..Self::default() };
        for (index, output) in outputs.enumerate() {
            all.lines.extend(output.line.map(|line| (index, line)));
            all.boards.push(Arc::new(output.board));
        }
        all
    }
}
