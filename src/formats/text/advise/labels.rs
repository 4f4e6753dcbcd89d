//! What an attempt made of each line and symbol, for showing to the user.

use std::cmp::Reverse;

use super::explained;
use crate::formats::text::Context;
use crate::formats::text::lines::{between, span};
use crate::formats::text::read::Attempt;
use crate::formats::text::symbols::Tally;
use crate::formats::{Inspection, LabelledLine, LineRole, Place, Remedy, SymbolUse};
use crate::puzzle::Word;

const MOST_LINES: usize = 300;
/// In bytes.
const LONGEST_LINE: usize = 1000;

pub fn inspection(context: &Context<'_>, attempt: Attempt<'_>) -> Inspection {
    let (proposal, legend) = (attempt.proposal, attempt.legend.as_ref());
    let symbol = |tally: &Tally<'_>| {
        let tile = legend.and_then(|legend| legend.id(&tally.symbol)).map(str::to_owned);
        SymbolUse { symbol: tally.symbol.clone(), count: tally.count, tile }
    };
    let mut symbols: Vec<SymbolUse> = attempt.census.iter().map(symbol).collect();
    symbols.sort_by_key(|symbol| Reverse(symbol.count));
    let (lines, split, kind) = (lines(context, &attempt), attempt.split, legend.map(|it| it.kind));
    let result = explained(context, attempt);
    let offers = match result.as_ref().err().and_then(|error| error.remedy.as_ref()) {
        Some(Remedy::Offers(offers)) => offers.clone(),
        _ => Vec::new(),
    };
    let (outline, counts_from) = (proposal.outline.clone(), proposal.counts_from);
    Inspection { lines, outline, counts_from, split, kind, symbols, offers, result }
}

fn lines(context: &Context<'_>, attempt: &Attempt<'_>) -> Vec<LabelledLine> {
    let (text, all) = (context.input.text, &attempt.trail.labels);
    let reached = all.iter().map(|(_, part)| span(part, text).end).max().unwrap_or(0);
    let (mut before, mut number) = (&text[..0], 1);
    let labelled = |line| {
        let gap = between(before, line, text);
        number += Place::of(&gap[gap.len()..], gap).map_or(0, |place| place.line - 1);
        before = line;
        let (whole, shown) = (span(line, text), &line[..line.floor_char_boundary(LONGEST_LINE)]);
        let labels = all.iter().filter(|(_, part)| whole.contains(&span(part, text).start));
        let values = labels.clone().filter(|(word, _)| !word.fills_lines());
        let values = values.map(|&(word, part)| (span(part, line), word.clone()));
        let values: Vec<_> = values.filter(|(place, _)| place.end <= shown.len()).collect();
        let is_row = labels.clone().any(|(word, _)| **word == Word::Grid);
        let role = match is_row || (attempt.split.is_none() && whole.start >= reached) {
            _ if !values.is_empty() => LineRole::Values(values),
            true => LineRole::Row,
            false => LineRole::Kept,
        };
        LabelledLine { number, text: shown.to_owned(), role }
    };
    context.lines.clone().take(MOST_LINES).map(labelled).collect()
}
