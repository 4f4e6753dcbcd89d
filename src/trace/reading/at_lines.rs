//! The lines that begin with `@`, each of which is a step.

use super::Reader;
use crate::grid::Pos;
use crate::trace::layer_log::{CellChange, Deed};
use crate::trace::value::whole_number;
use crate::trace::{Fault, Value};

/// The layer that counts the lines with no name.
pub const VISITS: &str = "visits";
const LONGEST_NAME: usize = 64;

pub struct AtLine<'a> {
    layer: &'a [u8],
    pos: Pos,
    what: What<'a>,
}

enum What<'a> {
    Visit,
    Flag,
    Set(&'a [u8]),
    TakeOut,
}

/// The next word, which is empty at the end of the line.
#[inline]
fn word<'a>(rest: &mut &'a [u8]) -> &'a [u8] {
    let end = rest.iter().position(|&byte| byte <= b' ').unwrap_or(rest.len());
    let word = &rest[..end];
    *rest = rest[end..].trim_ascii_start();
    word
}

#[inline]
pub fn parse(line: &[u8]) -> Option<AtLine<'_>> {
    let mut rest = line.strip_prefix(b"@")?;
    let name = word(&mut rest);
    let mut index = || {
        let number = whole_number(word(&mut rest))?;
        Some(number.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    };
    let pos = Pos::new(index()?, index()?);
    let (layer, what) = match (name, word(&mut rest)) {
        ([], []) => (VISITS.as_bytes(), What::Visit),
        ([b'-', layer @ ..], []) => (layer, What::TakeOut),
        ([b'-', ..], _) => return None,
        (_, []) => (name, What::Flag),
        (_, value) => (name, What::Set(value)),
    };
    // `@3 4 17` has lost its name, and `@ . .` may be the row of a board.
    let is_name =
        layer.first().is_some_and(|it| it.is_ascii_alphabetic() || *it == b'_' || *it > 127);
    (is_name && layer.len() <= LONGEST_NAME && rest.is_empty()).then_some(AtLine {
        layer,
        pos,
        what,
    })
}

impl Reader {
    #[inline]
    pub(super) fn take_step(&mut self, line: &AtLine<'_>) {
        let Some(layer) = self.layer(line.layer) else { return };
        let (trace, size) = (&mut self.trace, self.boards.size());
        trace.steps.push(layer as u16);
        let step = trace.steps.len() as u32;
        if !size.contains(line.pos) {
            return trace.faults.push((step, Fault::OffBoard(line.pos)));
        }
        let cell = size.index(line.pos);
        let (deed, value) = match line.what {
            What::Visit => {
                self.visits[cell] += 1;
                (Deed::Write, Value::whole(self.visits[cell].into()))
            }
            What::Flag => (Deed::Write, Value::TRUE),
            What::Set(text) => (Deed::Write, trace.words.read(text)),
            What::TakeOut => {
                if line.layer == VISITS.as_bytes() {
                    self.visits[cell] = 0;
                }
                (Deed::Leave, Value::NONE)
            }
        };
        trace.layers[layer].changes.push(CellChange::new(step, cell, deed, value));
        self.changes += 1;
    }
}
