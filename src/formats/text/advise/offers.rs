//! What the user could say so that a refused text is read. Nothing is offered untried.

use std::cmp::Reverse;

use super::has_foreign_header;
use crate::formats::Hints;
use crate::formats::text::lines::{self, is_numbers, whole_number};
use crate::formats::text::propose::prose::is_title;
use crate::formats::text::propose::separators;
use crate::formats::text::read::symbols::Tally;
use crate::formats::text::read::{Attempt, ends};
use crate::formats::text::{Context, Input, cells};
use crate::grid::MAX_SIDE;
use crate::puzzle::{Outline, Word};

/// Nobody would type the meanings of more.
const MOST_SYMBOLS: usize = 12;
const MOST_HEADER_LINES: usize = 6;

/// Hints with which the text is read, given the attempt that came nearest without them.
pub fn all(context: &Context<'_>, nearest: &Attempt<'_>) -> Vec<Hints> {
    let hints = context.input.hints;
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

    let any_symbols = context.input.kinds.iter().find(|kind| kind.tiles.takes_symbols);
    let reads = |hints: &Hints| {
        Input { hints, ..context.input }.attempted(|_, it| it.result.is_ok()) == Ok(true)
    };
    let offers_with = |mut hints: Hints| -> Vec<Hints> {
        let found = Input { hints: &hints, ..context.input }.attempted(|_, attempt| {
            let is_new = context.input.hints.outline.is_some() && hints.outline.is_none();
            let said = is_new.then(|| attempt.proposal.as_hints(&hints));
            (attempt.result.is_ok(), guessed_symbols(&attempt), said)
        });
        let Ok((is_read, guesses, said)) = found else { return Vec::new() };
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
/// otherwise kept values. What follows the grid is more cases, or else is kept too.
fn measured(context: &Context<'_>) -> Vec<Outline> {
    let is_text = |line: &&str| is_title(line) && context.prose.is_prose(line);
    let mut lines = context.lines.clone().take(MAX_SIDE as usize + 16).peekable();
    let mut outline: Vec<Vec<Word>> = Vec::new();
    if std::iter::from_fn(|| lines.next_if(is_text)).count() > 0 {
        outline.push(vec![Word::Any]);
    }
    let is_header = |line: &&str| is_numbers(line) && !context.prose.is_as_wide(line);
    let header: Vec<&str> =
        std::iter::from_fn(|| lines.next_if(is_header)).take(MOST_HEADER_LINES).collect();
    let rows: Vec<&str> = lines.take_while(|line| !context.prose.is_aside(line, true)).collect();
    let Some(first) = rows.first().filter(|_| !header.is_empty()) else { return Vec::new() };
    let split = separators::between_cells(&rows, None, context.input.hints);
    let columns = cells::of(split, first).take(2 * MAX_SIDE as usize).count();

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
    // Numbers that agree with nothing are more likely a wrong size, unless they count rooms.
    let is_sized = sides.len() <= usize::from(rows.len() == columns);
    if !(is_sized || separators::between_rooms(&rows).is_some())
        || outline.iter().any(Vec::is_empty)
    {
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
    let zeros = vec![Word::Literal("0".into()); lines::values(header[0]).count()];
    let until_zeros = [&outline[..], &[vec![Word::Repeat], zeros]].concat();
    let until_end = [&outline[..], &[vec![Word::Repeat]]].concat();
    let with_rest = [&outline[..], &[vec![Word::Any]]].concat();
    let all = [counted, outline, until_zeros, until_end, with_rest]
        .map(|lines| Outline { lines: lines.into() });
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
        let marker = ends::markers(tiles).into_iter().flatten().find(lacks);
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
