//! Which of the legends a grid is written in.

use super::clues::Clues;
use super::{Legend, MOST_NAMED, name};
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::Text;
use crate::formats::text::cells::{Census, Sheets, Tally};
use crate::formats::text::outline::Proposal;
use crate::formats::{Format, Remedy};
use crate::puzzle::{Kind, Word};
use crate::words::{alternatives, listed, tr};

/// A legend that knows every symbol. It fails if none does, or those of two kinds are as likely.
pub fn choose<'t>(sheets: &Sheets<'t>, proposal: &Proposal, text: &Text<'_>) -> Parsed<'t, Legend> {
    let census = &sheets.census;
    if sheets.first.is_none() {
        return Ok(text.legends[0].clone());
    }
    let mut fitting = possible(sheets, proposal, text);
    fitting.retain(|legend| legend.unknown(census).next().is_none());
    if fitting.is_empty() {
        return Err(none_fits(sheets, proposal, text));
    }
    Clues { census, split: sheets.split(), proposal, hints: text.hints }
        .keep_likeliest(&mut fitting);

    let mut kinds: Vec<&'static Kind> = text.input.kinds.iter().collect();
    kinds.retain(|&kind| fitting.iter().any(|legend| legend.kind == kind));
    // Someone who says which tile a symbol is, and no kind, means the first kind.
    if kinds.len() > 1 && text.hints.symbols.is_empty() {
        let names = alternatives(kinds.iter().map(|kind| kind.name));
        let message = tr!("this text could be {names}; say which kind it is", names);
        return Err(Fault::anywhere(message).remedy(Remedy::ChooseKind(kinds)));
    }
    fitting.retain(|legend| legend.kind == kinds[0]);
    let legend = with_open_ends(fitting[0], sheets, proposal).unwrap_or_else(|| fitting[0].clone());
    legend.completed(census).map_err(Fault::anywhere)
}

/// The one that leaves the fewest cells without a meaning. `None` if the hints allow none.
pub fn nearest<'a>(
    sheets: &Sheets<'_>,
    proposal: &Proposal,
    text: &'a Text<'_>,
) -> Option<&'a Legend> {
    let census = &sheets.census;
    possible(sheets, proposal, text).into_iter().min_by_key(|legend| {
        let is_like_judges = proposal.has_header_of(legend.kind) && legend.shows_markers(census);
        (legend.unknown_cells(census), !is_like_judges)
    })
}

/// Those that the text's form allows.
fn possible<'a>(sheets: &Sheets<'_>, proposal: &Proposal, text: &'a Text<'_>) -> Vec<&'a Legend> {
    let split = sheets.split();
    let format = proposal.format_with(split);
    let has_own_symbols = |format| matches!(format, Format::MovingAi | Format::Drawing);
    let is_possible = |legend: &&Legend| {
        if legend.tiles.takes_symbols {
            true
        } else if has_own_symbols(format) || has_own_symbols(legend.format) {
            legend.format == format
        } else if format == Format::Judge {
            proposal.has_header_of(legend.kind)
        } else {
            (legend.needs)(&sheets.census, split)
        }
    };
    text.legends.iter().filter(is_possible).collect()
}

/// Programs often write 1 for open. A start and a goal that are given on cells of 1 show that.
fn with_open_ends(legend: &Legend, sheets: &Sheets<'_>, proposal: &Proposal) -> Option<Legend> {
    if proposal.is_doubtful || legend.usual_id("1").is_none() {
        return None;
    }
    let (case, sheet) = sheets.first.as_ref()?;
    let symbol = |words| sheet.symbol(case.position(words, proposal.counts_from)?);
    let ends = [symbol(&Word::ENDS[0])?, symbol(&Word::ENDS[1])?];
    let blocks_an_end = |it: &Legend| ends.iter().any(|symbol| it.id(symbol) == Some("wall"));
    legend.inverted().filter(|inverted| blocks_an_end(legend) && !blocks_an_end(inverted))
}

fn none_fits<'t>(sheets: &Sheets<'t>, proposal: &Proposal, text: &Text<'_>) -> Fault<'t> {
    match nearest(sheets, proposal, text) {
        Some(legend) => unknown_symbols(legend, &sheets.census),
        None => {
            let format = proposal.format_with(sheets.split()).name();
            Fault::anywhere(tr!("a {format} cannot be opened as this kind of puzzle", format))
        }
    }
}

fn unknown_symbols<'t>(legend: &Legend, census: &Census<'t>) -> Fault<'t> {
    let unknown: Vec<&Tally<'t>> = legend.unknown(census).collect();
    let mut names: Vec<String> = unknown.iter().map(|tally| name(&tally.symbol)).collect();
    if names.len() > MOST_NAMED {
        names.truncate(MOST_NAMED - 1);
        names.push(tr!("{count} more", count = unknown.len() - names.len()));
    }
    // Without a good share of known symbols, the nearest kind is no evidence.
    let is_near = 2 * unknown.len() <= census.len();
    let (count, names, kind) = (unknown.len(), listed(names), legend.kind.name);
    let message = if is_near {
        tr!(
            "{names} has no meaning among these {kind} tiles; correct the text, or say which tile it is"
                | "{names} have no meaning among these {kind} tiles; correct the text, or say which tile each is"
                    % count,
            names,
            kind
        )
    } else {
        tr!(
            "{names} has no meaning here; correct the text, or say which tile it is"
                | "{names} have no meaning here; correct the text, or say which tile each is"
                    % count,
            names
        )
    };
    Fault { at: unknown.first().map(|tally| tally.at), message, remedy: Some(Remedy::MapSymbols) }
}
