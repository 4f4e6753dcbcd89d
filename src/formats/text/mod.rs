//! Every text that is a grid of symbols, read and written by its [`Layout`](crate::puzzle::Layout).
//!
//! Reading is four steps, a folder each, and [`read_as`] takes them in order.
//!
//! ```text
//! Level 1     1. outline   `... / columns rows / grid`: a title, a header and two rows
//! 3 2         2. cells     parted by spaces; the symbols are A, #, . and B
//! A # .       3. legend    a maze's: start, wall, floor and exit
//! . . B       4. puzzles   a maze of 2×3, and a notice of what was assumed
//! ```
//!
//! The outline is found by trial. [`outline::proposals`] lists those that the text could have, and
//! the first that gets through all four steps is used. Above, `... / rows columns / grid` came
//! before it, and failed for want of a third row. To see why any outline failed, give it as
//! `--layout`.
//!
//! The rest is not needed to follow a reading. [`refusal`] words the error for a text that no
//! outline reads, [`inspect`](mod@inspect) serves the import dialog, and [`write`](mod@write) gives
//! the text back.

mod cells;
mod input;
mod inspect;
mod legend;
mod lines;
mod numbers;
mod outline;
mod puzzles;
mod refusal;
pub(super) mod write;

use super::error::{Fault, Parsed};
use super::{Loaded, ReadError, Remedy};
use crate::puzzle::Cases;
use crate::words::tr;
use cells::Sheets;
pub(super) use input::Input;
use input::Text;
pub(super) use inspect::inspect;
pub(super) use legend::spelt;
pub(super) use lines::{is_blank, narrowed, past_blank_lines};
use outline::{Proposal, Walk};
use puzzles::Builder;
use write::Remembering;

pub(super) fn read(input: Input<'_>) -> Result<Loaded, ReadError> {
    let text = Text::new(input)?;
    let proposals = outline::proposals(&text);
    let best = best_attempt(&text, &proposals);
    input.unless_garbled(best.result.map_err(|fault| refusal::explain(&text, best.proposal, fault)))
}

/// What came of reading a text in one outline.
struct Attempt<'t> {
    proposal: &'t Proposal,
    result: Parsed<'t, Loaded>,
}

/// The first that reads the whole text, or else the failure that is most worth telling.
fn best_attempt<'t>(text: &'t Text<'t>, proposals: &'t [Proposal]) -> Attempt<'t> {
    let mut failures = Vec::new();
    for (index, proposal) in proposals.iter().enumerate() {
        let result = match read_as(text, proposal) {
            Ok(loaded) if proposal.is_doubtful => {
                unless_ambiguous(loaded, &proposals[index..], text)
            }
            Ok(loaded) => Ok(loaded),
            // The outline fits, and no other would settle the kind.
            Err(fault) if matches!(fault.remedy, Some(Remedy::ChooseKind(_))) => Err(fault),
            Err(fault) => {
                failures.push((proposal, fault));
                continue;
            }
        };
        return Attempt { proposal, result };
    }
    let (proposal, fault) = refusal::nearest(text, failures);
    Attempt { proposal, result: Err(fault) }
}

/// Reads the whole text in one outline, or says where it does not fit.
fn read_as<'t>(text: &'t Text<'t>, proposal: &'t Proposal) -> Parsed<'t, Loaded> {
    // 1 and 2: find each case's lines, and cut its rows into cells.
    let mut walk = Walk::new(text, &proposal.outline);
    let sheets = Sheets::cut(&mut walk, proposal, text)?;

    // 3: decide what the symbols mean.
    refusal::other_sorts::check_array(&sheets.census, text)?;
    let legend = legend::choose(&sheets, proposal, text)?;

    // 4: make a puzzle of each case, which remembers how it was written.
    let builder = Builder::new(&legend, &sheets, proposal, text);
    let mut remembering = Remembering::new(&legend, &sheets.census, &walk, proposal, text);
    let mut notices = puzzles::notices(&builder, &sheets.census, &walk);
    let mut cases = Cases::default();
    for next in sheets.into_cases() {
        let (case, mut sheet) = next?;
        let (mut puzzle, placing) = builder.puzzle(&case, &mut sheet)?;
        puzzle.details.layout = remembering.layout(&case, &sheet, &puzzle, placing);
        if cases.is_empty() {
            notices.append(&mut sheet.notices);
        }
        cases.push(puzzle);
    }
    Ok(Loaded { cases, format: builder.format(), notices })
}

/// Asks the user if the doubtful proposals after the first, which gave `loaded`, give other puzzles.
fn unless_ambiguous<'t>(
    loaded: Loaded,
    proposals: &'t [Proposal],
    text: &'t Text<'t>,
) -> Parsed<'t, Loaded> {
    let mut readings = vec![(&proposals[0], loaded)];
    for rival in proposals[1..].iter().take_while(|it| it.is_doubtful) {
        if let Ok(other) = read_as(text, rival)
            && readings.iter().all(|(_, known)| known.cases.iter().ne(other.cases.iter()))
        {
            readings.push((rival, other));
        }
    }
    if readings.len() == 1 {
        return Ok(readings.remove(0).1);
    }
    let offers = readings.iter().map(|(proposal, _)| proposal.as_hints(text.hints)).collect();
    let message = tr!("the numbers of this text can be read in several ways; say which");
    Err(Fault::anywhere(message).remedy(Remedy::Offers(offers)))
}

/// Keeps the items with the greatest key. Where the key is a test, that is those that pass, if any do.
fn prefer<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    if items.len() > 1 {
        let best = items.iter().map(&key).max();
        items.retain(|item| Some(key(item)) == best);
    }
}
