//! What the user could say so that a refused text is read. Nothing is offered untried.

use std::cmp::Reverse;

use super::attempt::Attempt;
use super::lines::{self, is_numbers, whole_number};
use super::other_sorts::not_a_grid;
use super::proposal::is_title;
use super::symbols::Tally;
use super::{Context, split};
use crate::formats::error::Fault;
use crate::formats::{Format, Hints, Loaded, ReadError, Remedy};
use crate::grid::MAX_SIDE;
use crate::puzzle::{Outline, Word};
use crate::words::tr;

/// Nobody would type the meanings of more.
const MOST_SYMBOLS: usize = 12;
const MOST_HEADER_LINES: usize = 6;

/// Offers are tried out, which would take too long on a longer text.
const LONGEST_TEXT: usize = 40 << 20;

/// The attempt's result, and with a fault what would help.
pub fn explained(context: &Context<'_>, attempt: Attempt<'_>) -> Result<Loaded, ReadError> {
    let hints = context.hints;
    let is_untold = hints.symbols.is_empty()
        && hints.outline.is_none()
        && !context.legends[0].tiles.takes_symbols;
    let other_sort = || {
        let lines = || context.lines.clone().take(64).collect();
        not_a_grid(&context.array.map_or_else(lines, |it| it.rows.clone())).filter(|_| is_untold)
    };
    let result = match &attempt.result {
        Err(fault) if matches!(fault.remedy, None | Some(Remedy::MapSymbols)) => {
            let mut offers = if context.text.len() <= LONGEST_TEXT {
                all(context, &attempt)
            } else {
                Vec::new()
            };
            let fault = match has_foreign_header(&attempt) {
                true => Fault::at(
                    attempt.labels[0].1,
                    tr!("these numbers fit no known header; say what they are"),
                ),
                false => fault.clone(),
            };
            let fault = other_sort().map_or(fault, |message| {
                offers.retain(|offer| offer.kind != hints.kind && context.array.is_none());
                Fault::anywhere(message)
            });
            Err(if offers.is_empty() { fault } else { fault.remedy(Remedy::Offers(offers)) })
        }
        // Positions between 2 and 9 would pass for costs.
        Ok(_)
            if context.array.is_some_and(|it| it.rows.len() > 4)
                && attempt.census.iter().all(|it| it.symbol.parse::<u8>().is_ok())
                && let Some(message) = other_sort() =>
        {
            Err(Fault::anywhere(message))
        }
        _ => attempt.result,
    };
    result.map_err(|fault| fault.placed_in(context.text))
}

/// The header has the shape of a judge's, but most of the cells are not that judge's.
fn has_foreign_header(attempt: &Attempt<'_>) -> bool {
    let cells: usize = attempt.census.iter().map(|tally| tally.count).sum();
    attempt.proposal.format == Format::Judge && 2 * attempt.unknown_cells() > cells
}

/// Hints with which the text is read, given the attempt that came nearest without them.
fn all(context: &Context<'_>, nearest: &Attempt<'_>) -> Vec<Hints> {
    let hints = context.hints;
    let mut layouts: Vec<Hints> = Vec::new();
    if nearest.unknown_cells() > 0 && !has_foreign_header(nearest) {
        layouts.push(hints.clone());
    }
    if hints.outline.is_some() {
        layouts.push(Hints {
            counts_from: Some(1 - hints.counts_from.unwrap_or(0).min(1)),
            ..hints.clone()
        });
        layouts.push(Hints { outline: None, counts_from: None, ..hints.clone() });
    }
    layouts.extend(
        measured(context).into_iter().map(|it| Hints { outline: Some(it), ..hints.clone() }),
    );

    let any_symbols = context.kinds.iter().find(|kind| kind.tiles.takes_symbols);
    let reads =
        |hints: &Hints| context.again(hints, |attempt| attempt.result.is_ok()) == Some(true);
    let offers_with = |mut hints: Hints| -> Vec<Hints> {
        let found = context.again(&hints, |attempt| {
            let is_new = context.hints.outline.is_some() && hints.outline.is_none();
            let said = is_new.then(|| attempt.proposal.as_hints(&hints));
            (attempt.result.is_ok(), guessed_symbols(attempt), said)
        });
        let Some((is_read, guesses, said)) = found else { return Vec::new() };
        hints = said.unwrap_or(hints);
        if is_read {
            return vec![hints];
        }
        let symbols = [hints.symbols.clone(), guesses.clone()].concat();
        let mapped =
            (1..=MOST_SYMBOLS).contains(&guesses.len()).then(|| Hints { symbols, ..hints.clone() });
        let as_grid =
            any_symbols.map(|kind| Hints { kind: Some(kind), symbols: Vec::new(), ..hints });
        mapped.into_iter().chain(as_grid.filter(|_| !guesses.is_empty())).filter(reads).collect()
    };
    layouts.into_iter().map(offers_with).find(|offers| !offers.is_empty()).unwrap_or_default()
}

/// Outlines made to measure: the numbers above the grid are its size where they agree with it, and
/// otherwise kept values, and whatever follows the grid is kept too.
fn measured(context: &Context<'_>) -> Vec<Outline> {
    let is_text = |line: &&str| is_title(line) && context.rows.is_prose(line);
    let mut lines = context.lines.clone().take(MAX_SIDE as usize + 16).peekable();
    let mut outline: Vec<Vec<Word>> = Vec::new();
    if std::iter::from_fn(|| lines.next_if(is_text)).count() > 0 {
        outline.push(vec![Word::Any]);
    }
    let is_header = |line: &&str| is_numbers(line) && !context.rows.is_as_wide(line);
    let header: Vec<&str> =
        std::iter::from_fn(|| lines.next_if(is_header)).take(MOST_HEADER_LINES).collect();
    let rows: Vec<&str> = lines.take_while(|line| !context.rows.is_aside(line, true)).collect();
    let Some(first) = rows.first().filter(|_| !header.is_empty()) else { return Vec::new() };
    let split = split::measure(&rows, None, context.hints);
    let columns = split::cells(split, first).take(2 * MAX_SIDE as usize).count();

    let mut sides = vec![(Word::Rows, rows.len()), (Word::Columns, columns)];
    let mut names = ('a'..='z').map(|name| Word::Named(name.to_string()));
    for line in &header {
        let word = |text: &str| {
            let number = whole_number(text).and_then(|it| it.parse().ok());
            let side = sides.iter().position(|&(_, side)| Some(side) == number);
            side.map(|at| sides.remove(at).0).or_else(|| names.next())
        };
        outline.push(lines::values(line).filter_map(word).collect());
    }
    // Numbers that agree with nothing are more likely a wrong size than values to keep.
    if sides.len() > usize::from(rows.len() == columns) || outline.iter().any(Vec::is_empty) {
        return Vec::new();
    }
    if !sides.is_empty() {
        outline
            .iter_mut()
            .flatten()
            .filter(|word| **word == Word::Rows)
            .for_each(|it| *it = Word::Size);
    }
    outline.push(vec![Word::Grid]);
    let mut counted = outline.clone();
    counted
        .iter_mut()
        .filter(|line| **line == [Word::Named("a".into())])
        .take(1)
        .for_each(|it| *it = vec![Word::Cases]);
    let with_rest = [&outline[..], &[vec![Word::Any]]].concat();
    let all = [counted, outline, with_rest].map(|lines| Outline { lines: lines.into() });
    all.into_iter().filter(|outline| outline.check().is_ok()).collect()
}

/// A tile for each unknown symbol: a lone one is a marker that the board lacks, and the first is a
/// wall if it has none.
fn guessed_symbols(attempt: &Attempt<'_>) -> Vec<(String, String)> {
    let (Some(legend), census) = (&attempt.legend, &attempt.census) else { return Vec::new() };
    let tiles = &legend.tiles;
    let mut shown: Vec<u8> =
        census.iter().filter_map(|it| Some(legend.tile(&it.symbol)?.letter)).collect();
    let has_costs = shown.iter().any(|&it| tiles.tile(it).is_some_and(|it| it.cost > Some(1)));
    let guess = |tally: &Tally<'_>| {
        let lacks = |letter: &u8| !shown.contains(letter);
        let marker = super::ends::markers(tiles).into_iter().flatten().find(lacks);
        let is_first = tally.symbol == census[0].symbol;
        let is_wall = lacks(&tiles.solid) && (is_first || !lacks(&tiles.blank));
        let letter = match marker {
            _ if tally.symbol == "-1" => tiles.solid,
            _ if tally.symbol == " " || (has_costs && is_numbers(&tally.symbol)) => tiles.blank,
            Some(marker) if tally.count == 1 => marker,
            _ if is_wall => tiles.solid,
            _ => tiles.blank,
        };
        shown.push(letter);
        Some((tally.symbol.clone(), tiles.tile(letter)?.id.to_string()))
    };
    let mut unknown: Vec<&Tally<'_>> = legend.unknown(census).collect();
    unknown.sort_by_key(|tally| Reverse(tally.symbol == census[0].symbol));
    unknown.into_iter().filter_map(guess).collect()
}
