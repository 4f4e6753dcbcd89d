//! Which of the legends a grid is written in.

use super::Context;
use super::legend::{Legend, MOST_NAMED, name};
use super::proposal::Proposal;
use super::symbols::Tally;
use crate::formats::error::{Fault, Parsed};
use crate::formats::{Format, Remedy};
use crate::puzzle::{Form, Kind, Outline, Setting, Split, Word};
use crate::words::{alternatives, listed, tr};

impl Proposal<'_> {
    /// Whether the kind's judge has this header.
    pub fn is_header_of(&self, kind: &Kind) -> bool {
        let is_same =
            |is_counted| Outline::of_judge(&kind.judge, is_counted) == self.outline.core();
        !kind.judge.header.is_empty() && (is_same(kind.judge.counted) || is_same(false))
    }
}

/// The legend that fits, or else the nearest, with what is wrong. `None` if the hints allow none.
pub fn legend<'t>(
    context: &Context<'t>,
    proposal: &Proposal<'_>,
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
    let fitting = likeliest(fitting, context, proposal, census, split);
    let mut kinds: Vec<&'static Kind> = context.kinds.iter().collect();
    kinds.retain(|&kind| fitting.iter().any(|legend| legend.kind == kind));
    // Someone who says which tile a symbol is, and no kind, means the first kind.
    if kinds.len() > 1 && context.hints.symbols.is_empty() {
        let names = alternatives(kinds.iter().map(|kind| kind.name));
        let message = tr!("this text could be {names}; say which kind it is", names);
        return (Some(fitting[0]), Err(Fault::anywhere(message).remedy(Remedy::ChooseKind(kinds))));
    }
    (fitting.into_iter().find(|legend| legend.kind == kinds[0]), Ok(()))
}

fn likeliest<'t>(
    mut legends: Vec<&'t Legend>,
    context: &Context<'_>,
    proposal: &Proposal<'_>,
    census: &[Tally<'_>],
    split: Split,
) -> Vec<&'t Legend> {
    let said = || context.hints.settings.iter().map(String::as_str);
    let places = |kind: &Kind, key: &str| {
        Setting::find(kind.settings, key).is_ok_and(|it| matches!(it.form, Form::Place(_)))
    };
    let has_ends = Word::ENDS.iter().any(|[row, _]| proposal.outline.has(row));
    let has_setting = |it: &Setting| {
        said().any(|key| it.key.eq_ignore_ascii_case(key)) || proposal.outline.names(it.key)
    };
    // The kinds that know the most symbols without being told.
    let known =
        |legend: &Legend| census.iter().filter(|it| legend.usual(&it.symbol).is_some()).count();
    let is_told = !context.hints.symbols.is_empty();
    let most = legends.iter().filter(|it| !it.is_fallback).map(|it| known(it)).max();
    let knowing: Vec<&Kind> =
        legends.iter().filter(|it| Some(known(it)) == most).map(|it| it.kind).collect();

    // Walls and floor alone are a maze, unless a header or our own CSV says otherwise.
    let is_bare_plan = |it: &Legend| {
        !it.kind.judge.header.is_empty()
            && !proposal.is_header_of(it.kind)
            && !matches!(split, Split::Fields(_))
            && !it.shows_markers(census)
            && census.iter().any(|tally| it.usual(&tally.symbol) == Some("wall"))
    };

    let tests: [&dyn Fn(&Legend) -> bool; 8] = [
        &|it| said().any(|key| places(it.kind, key)),
        &|it| has_ends && it.tiles.uniques().next().is_some(),
        &|it| !is_bare_plan(it),
        &|it| !it.is_fallback,
        &|it| is_told && knowing.contains(&it.kind),
        &|it| proposal.is_header_of(it.kind) && known(it) == census.len(),
        // A grid of nothing but `X` is all virus, not all exits.
        &|it| census.iter().filter_map(|tally| it.tile(&tally.symbol)).any(|it| !it.is_marker()),
        &|it| it.kind.settings.iter().any(has_setting),
    ];
    for test in tests {
        if legends.iter().any(|legend| test(legend)) {
            legends.retain(|legend| test(legend));
        }
    }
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
