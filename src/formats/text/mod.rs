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
//! The outline is found by trial. [`outline::proposals`] lists the few that the text could have, and
//! the first that gets through all four steps is used. Above, `... / rows columns / grid` came
//! before it, and failed for want of a third row. If all fail, the error is that of the one that got
//! [`furthest`]. To see why any other failed, give it as `--layout`.
//!
//! The rest is not needed to follow a reading. [`refusal`] adds to an error what would help,
//! [`inspect`](mod@inspect) serves the import dialog, and [`write`](mod@write) gives the text back,
//! from notes that it takes during step 4.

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
use crate::words::tr;
use cells::Sheets;
pub(super) use input::Input;
use input::Text;
pub(super) use inspect::inspect;
pub(super) use legend::spelt;
pub(super) use lines::{is_blank, narrowed, past_blank_lines};
use outline::{FirstLine, Proposal, Walk};
use refusal::Findings;

pub(super) fn read(input: Input<'_>) -> Result<Loaded, ReadError> {
    let text = Text::new(input)?;
    let proposals = outline::proposals(&text);
    let best = best_attempt(&text, &proposals);
    let explained = |fault| refusal::explain(&text, &Findings::of(&text, best.proposal), fault);
    input.unless_garbled(best.result.map_err(explained))
}

/// What came of reading a text in one outline.
struct Attempt<'t> {
    proposal: &'t Proposal,
    cases_found: usize,
    /// The outline fits the lines, so any fault is in a symbol or a value.
    has_cells: bool,
    result: Parsed<'t, Loaded>,
}

/// The first that reads the whole text, or else the one that got furthest.
fn best_attempt<'t>(text: &'t Text<'t>, proposals: &'t [Proposal]) -> Attempt<'t> {
    let mut failures = Vec::new();
    for (index, proposal) in proposals.iter().enumerate() {
        let attempt = read_as(text, proposal);
        match attempt.result {
            Ok(loaded) if proposal.is_doubtful => {
                let result = unless_ambiguous(loaded, &proposals[index..], text);
                return Attempt { result, ..attempt };
            }
            // No other outline would settle which kind it is.
            Ok(_) | Err(Fault { remedy: Some(Remedy::ChooseKind(_)), .. }) => return attempt,
            Err(_) => failures.push(attempt),
        }
    }
    furthest(failures, text)
}

/// Reads the whole text in one outline, or says where it does not fit.
fn read_as<'t>(text: &'t Text<'t>, proposal: &'t Proposal) -> Attempt<'t> {
    // 1 and 2: find each case's lines, and cut its rows into cells.
    let mut walk = Walk::new(text, &proposal.outline);
    let sheets = Sheets::cut(&mut walk, proposal, text);
    let has_cells = sheets.is_ok();
    let result = sheets.and_then(|sheets| {
        refusal::other_sorts::check_array(&sheets.census, text)?;
        // 3: decide what the symbols mean.
        let legend = legend::choose(&sheets, proposal, text)?;
        // 4: make a puzzle of each case.
        puzzles::build(sheets, &legend, &walk, proposal, text)
    });
    Attempt { proposal, cases_found: walk.cases_found, has_cells, result }
}

/// The failure whose fault the user is told. Of those that are level it is the first, so that
/// `3 3` above two rows gets the fault of `rows columns / grid`.
fn furthest<'t>(mut failures: Vec<Attempt<'t>>, text: &Text<'_>) -> Attempt<'t> {
    // A wrong symbol in a good rectangle beats any fault in the lines.
    prefer(&mut failures, |it| it.has_cells);
    if !failures[0].has_cells {
        // `1 1` above `1 0 1` is a short row, and no wrong header.
        if FirstLine::of(text.below_title(), text) != FirstLine::Header {
            prefer(&mut failures, |it| it.proposal.header_length() == 0);
        }
        prefer(&mut failures, |it| !it.proposal.is_doubtful);
    }
    // `2` above `3 4` is a count and a size, rather than a size and a row.
    prefer(&mut failures, |it| it.proposal.header_length());
    // A fault in the third case beats one in the first, and a later line an earlier one.
    prefer(&mut failures, |it| it.cases_found);
    // A doubtful outline may have got to its line by chance.
    prefer(&mut failures, |it| match &it.result {
        Err(fault) if !it.proposal.is_doubtful => Some(fault.line_start(text.whole)),
        _ => None,
    });
    failures.swap_remove(0)
}

/// Asks the user if the doubtful proposals after the first, which gave `loaded`, give other puzzles.
fn unless_ambiguous<'t>(
    loaded: Loaded,
    proposals: &'t [Proposal],
    text: &'t Text<'t>,
) -> Parsed<'t, Loaded> {
    let mut readings = vec![(&proposals[0], loaded)];
    for rival in proposals[1..].iter().take_while(|it| it.is_doubtful) {
        if let Ok(other) = read_as(text, rival).result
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
