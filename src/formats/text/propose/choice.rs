//! Which of the legends a grid is written in.

use super::legend::{Legend, MOST_NAMED, name};
use super::{Proposal, Standing};
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::Context;
use crate::formats::text::symbols::Tally;
use crate::formats::{Format, Hints, Remedy};
use crate::puzzle::{Form, Kind, Setting, Split, Word};
use crate::words::{alternatives, listed, tr};

/// What speaks for a legend that knows every symbol. The first field counts most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    /// As for `--set start=0,0`.
    has_said_marker: bool,
    has_marker_of_header: bool,
    /// Walls and floor alone are a maze, unless a header or our own CSV says otherwise.
    is_more_than_a_plan: bool,
    is_no_fallback: bool,
    /// Where the user says what some symbols are, its kind knows the most of them already.
    needs_least_telling: bool,
    has_own_header_and_symbols: bool,
    /// A grid of nothing but `X` is all virus, not all exits.
    is_more_than_markers: bool,
    has_named_setting: bool,
}

/// The legend that fits, or else the nearest, with what is wrong. `None` if the hints allow none.
pub fn legend<'t>(
    context: &Context<'t>,
    proposal: &Proposal,
    census: &[Tally<'t>],
    split: Split,
) -> (Option<&'t Legend>, Parsed<'t, ()>) {
    let format =
        if matches!(split, Split::Rooms { .. }) { Format::Drawing } else { proposal.format };
    let suits = |legend: &&Legend| match (format, legend.format) {
        _ if legend.tiles.takes_symbols => true,
        (Format::MovingAi | Format::Drawing, _) | (_, Format::MovingAi | Format::Drawing) => {
            legend.format == format
        }
        (Format::Judge, _) => proposal.is_header_of(legend.kind),
        _ => (legend.needs)(census, split),
    };
    let possible = context.legends.iter().filter(suits);
    let fitting: Vec<&Legend> =
        possible.clone().filter(|it| it.unknown(census).next().is_none()).collect();
    if fitting.is_empty() {
        let distance = |legend: &&Legend| {
            let cells: usize = legend.unknown(census).map(|tally| tally.count).sum();
            (cells, !(proposal.is_header_of(legend.kind) && legend.shows_markers(census)))
        };
        let nearest = possible.min_by_key(distance);
        let fault = nearest.map_or_else(
            || {
                Fault::anywhere(tr!(
                    "a {format} cannot be opened as this kind of puzzle",
                    format = format.name()
                ))
            },
            |nearest| unknown_symbols(nearest, census),
        );
        return (nearest, Err(fault));
    }
    let fitting = likeliest(fitting, context.input.hints, proposal, census, split);
    let mut kinds: Vec<&'static Kind> = context.input.kinds.iter().collect();
    kinds.retain(|&kind| fitting.iter().any(|legend| legend.kind == kind));
    // Someone who says which tile a symbol is, and no kind, means the first kind.
    if kinds.len() > 1 && context.input.hints.symbols.is_empty() {
        let names = alternatives(kinds.iter().map(|kind| kind.name));
        let message = tr!("this text could be {names}; say which kind it is", names);
        return (Some(fitting[0]), Err(Fault::anywhere(message).remedy(Remedy::ChooseKind(kinds))));
    }
    (fitting.into_iter().find(|legend| legend.kind == kinds[0]), Ok(()))
}

/// What to try if `legend` gave no puzzle: ends that stand on 1 show that 1 is open.
pub fn second_guess(legend: &Legend, proposal: &Proposal) -> Option<Legend> {
    let has_ends = Word::ENDS.iter().all(|[row, _]| proposal.outline.has(row));
    let is_sure = proposal.standing != Standing::Doubtful;
    (has_ends && is_sure && legend.usual("1").is_some()).then(|| legend.inverted())?
}

fn likeliest<'t>(
    mut legends: Vec<&'t Legend>,
    hints: &Hints,
    proposal: &Proposal,
    census: &[Tally<'_>],
    split: Split,
) -> Vec<&'t Legend> {
    let has_ends = Word::ENDS.iter().any(|[row, _]| proposal.outline.has(row));
    let is_said =
        |setting: &Setting| hints.settings.iter().any(|it| setting.key.eq_ignore_ascii_case(it));
    let known = |it: &Legend| census.iter().filter_map(|tally| it.usual(&tally.symbol)).count();
    let most = legends.iter().filter(|it| !it.is_fallback).map(|it| known(it)).max();
    let knowing: Vec<&Kind> =
        legends.iter().filter(|it| Some(known(it)) == most).map(|it| it.kind).collect();
    let likelihood = |it: &Legend| {
        let (settings, has_header) = (it.kind.settings, proposal.is_header_of(it.kind));
        Likelihood {
            has_said_marker: settings
                .iter()
                .any(|it| is_said(it) && matches!(it.form, Form::Place(_))),
            has_marker_of_header: has_ends && it.tiles.uniques().next().is_some(),
            is_more_than_a_plan: it.kind.judge.header.is_empty()
                || has_header
                || matches!(split, Split::Fields(_))
                || it.shows_markers(census)
                || census.iter().all(|tally| it.usual(&tally.symbol) != Some("wall")),
            is_no_fallback: !it.is_fallback,
            needs_least_telling: !hints.symbols.is_empty() && knowing.contains(&it.kind),
            has_own_header_and_symbols: has_header && known(it) == census.len(),
            is_more_than_markers: census
                .iter()
                .filter_map(|tally| it.tile(&tally.symbol))
                .any(|it| !it.is_marker()),
            has_named_setting: settings
                .iter()
                .any(|it| is_said(it) || proposal.outline.names(it.key)),
        }
    };
    let best = legends.iter().map(|it| likelihood(it)).max();
    legends.retain(|it| Some(likelihood(it)) == best);
    legends
}

fn unknown_symbols<'t>(legend: &Legend, census: &[Tally<'t>]) -> Fault<'t> {
    let unknown: Vec<&Tally<'t>> = legend.unknown(census).collect();
    let mut names: Vec<String> = unknown.iter().map(|tally| name(&tally.symbol)).collect();
    if names.len() > MOST_NAMED {
        names.splice(
            MOST_NAMED - 1..,
            [tr!("{count} more", count = unknown.len() + 1 - MOST_NAMED)],
        );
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
