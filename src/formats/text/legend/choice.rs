//! Which of the legends a grid is written in.

use super::{Legend, MOST_NAMED, name};
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::cells::{Census, Sheets, Tally};
use crate::formats::text::outline::Proposal;
use crate::formats::text::{Text, prefer};
use crate::formats::{Format, Hints, Remedy};
use crate::puzzle::{Form, Kind, Setting, Split, Word};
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
    keep_likeliest(&mut fitting, sheets, proposal, text.hints);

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

/// Many grids fit several kinds. Each clue keeps the legends that it speaks for, if there are any,
/// so the first clue counts most.
fn keep_likeliest(
    legends: &mut Vec<&Legend>,
    sheets: &Sheets<'_>,
    proposal: &Proposal,
    hints: &Hints,
) {
    let census = &sheets.census;
    let is_said = |it: &Setting| hints.settings.iter().any(|key| it.key.eq_ignore_ascii_case(key));
    let known = |it: &Legend| census.iter().filter_map(|tally| it.usual_id(&tally.symbol)).count();

    // `--set start=0,0` makes a grid of `0` a maze.
    prefer(legends, |it| {
        it.kind.settings.iter().any(|it| matches!(it.form, Form::Place(_)) && is_said(it))
    });
    // So do coordinates in its header.
    if Word::ENDS.iter().any(|[row, _]| proposal.outline.has(row)) {
        prefer(legends, |it| it.tiles.uniques().next().is_some());
    }
    // `*.*` is a maze. It is a flood only with that judge's header, in CSV, or with a man or a leak.
    prefer(legends, |it| {
        let has_header = it.kind.judge.header.is_empty() || proposal.has_header_of(it.kind);
        let has_walls = census.iter().any(|tally| it.usual_id(&tally.symbol) == Some("wall"));
        let is_csv = matches!(sheets.split(), Split::Fields(_));
        !has_walls || has_header || is_csv || it.shows_markers(census)
    });
    // `X0X` is an infection, and not a maze with walls of `X`.
    prefer(legends, |it| !it.is_fallback);
    // `*.E` stays a flood under `--map *=wall`, which knew all three already.
    if !hints.symbols.is_empty() {
        let most = legends.iter().map(|it| known(it)).max();
        let knowing =
            Vec::from_iter(legends.iter().filter(|it| Some(known(it)) == most).map(|it| it.kind));
        prefer(legends, |it| knowing.contains(&it.kind));
    }
    // `..` under `1 2` is a flood, whose judge has that header.
    prefer(legends, |it| proposal.has_header_of(it.kind) && known(it) == census.len());
    // `XX` is all virus, and not all exits.
    prefer(legends, |it| it.tiles_in(census).any(|tile| !tile.is_marker()));
    // `--set exit=edge`, or `exit` in the layout, makes a grid of `.` a flood.
    prefer(legends, |it| {
        it.kind.settings.iter().any(|it| is_said(it) || proposal.outline.names(it.key))
    });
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
