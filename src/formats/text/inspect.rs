//! What the reading made of each line and symbol, for showing to the user.

use std::cmp::Reverse;
use std::ops::Range;

use super::lines::{between, span};
use super::refusal::{self, Findings};
use super::{Input, Text, best_attempt, outline};
use crate::formats::{Inspection, LabelledLine, LineRole, Place, ReadError, Remedy, SymbolUse};
use crate::puzzle::Word;

const MOST_LINES: usize = 300;
/// In bytes.
const LONGEST_LINE: usize = 1000;

pub fn inspect(input: Input<'_>) -> Result<Inspection, ReadError> {
    let text = Text::new(input)?;
    let proposals = outline::proposals(&text);
    let best = best_attempt(&text, &proposals);
    let found = Findings::of(&text, best.proposal);
    let result = best.result.map_err(|fault| refusal::explain(&text, &found, fault));
    let offers = match &result {
        Err(ReadError { remedy: Some(Remedy::Offers(offers)), .. }) => offers.clone(),
        _ => Vec::new(),
    };
    Ok(Inspection {
        lines: lines(&text, &found),
        outline: best.proposal.outline.clone(),
        counts_from: best.proposal.counts_from,
        split: found.split,
        kind: found.legend.as_ref().map(|legend| legend.kind),
        symbols: symbols(&found),
        offers,
        result: input.unless_garbled(result),
    })
}

fn symbols(Findings { census, legend, .. }: &Findings<'_>) -> Vec<SymbolUse> {
    let tile = |symbol: &str| Some(legend.as_ref()?.id(symbol)?.to_owned());
    let mut all: Vec<SymbolUse> = census
        .iter()
        .map(|it| SymbolUse { symbol: it.symbol.clone(), count: it.count, tile: tile(&it.symbol) })
        .collect();
    all.sort_by_key(|symbol| Reverse(symbol.count));
    all
}

fn lines(text: &Text<'_>, found: &Findings<'_>) -> Vec<LabelledLine> {
    let (mut before, mut number) = (&text.whole[..0], 1);
    let labelled = |line| {
        let gap = between(before, line, text.whole);
        number += Place::of(&gap[gap.len()..], gap).map_or(0, |place| place.line - 1);
        before = line;
        let shown = &line[..line.floor_char_boundary(LONGEST_LINE)];
        LabelledLine { number, text: shown.to_owned(), role: role(line, text.whole, found) }
    };
    text.lines().take(MOST_LINES).map(labelled).collect()
}

fn role(line: &str, whole: &str, found: &Findings<'_>) -> LineRole {
    let (place, all) = (span(line, whole), &found.walk.labels);
    let mut own = all.iter().filter(|(_, part)| place.contains(&span(part, whole).start));
    let values = own.clone().filter(|(word, _)| !word.fills_lines());
    let values = values.map(|&(word, part)| (span(part, line), word.clone()));
    let values: Vec<(Range<usize>, Word)> =
        values.filter(|(at, _)| at.end <= LONGEST_LINE).collect();
    let is_past_fault = || {
        found.split.is_none() && all.iter().all(|(_, part)| span(part, whole).end <= place.start)
    };
    if !values.is_empty() {
        LineRole::Values(values)
    } else if own.any(|(word, _)| **word == Word::Grid) || is_past_fault() {
        LineRole::Row
    } else {
        LineRole::Kept
    }
}
