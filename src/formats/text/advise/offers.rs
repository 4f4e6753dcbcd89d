//! What the user could say so that a refused text is read. Nothing is offered untried.

use std::cmp::Reverse;
use std::iter::from_fn;

use super::has_foreign_header;
use crate::formats::Hints;
use crate::formats::text::lines::{self, is_numbers, whole_number};
use crate::formats::text::propose::prose::is_title;
use crate::formats::text::propose::separators;
use crate::formats::text::read::{Attempt, ends};
use crate::formats::text::symbols::Tally;
use crate::formats::text::{Context, Input, cells};
use crate::grid::MAX_SIDE;
use crate::puzzle::Outline;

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
        let counts_from = Some(u8::from(hints.counts_from != Some(1)));
        layouts.push(Hints { counts_from, ..hints.clone() });
        let unsaid = Hints { outline: None, counts_from: None, ..hints.clone() };
        layouts.extend(tried(context, &unsaid, |found| found.proposal.as_hints(&unsaid)));
    }
    let said = |outline| Hints { outline: Some(outline), ..hints.clone() };
    let mut offers =
        layouts.into_iter().chain(measured(context).map(said)).map(|it| completed(context, it));
    offers.find(|offers| !offers.is_empty()).unwrap_or_default()
}

/// These hints if they read the text, or else with a tile for each symbol, or with any symbols.
fn completed(context: &Context<'_>, hints: Hints) -> Vec<Hints> {
    let guesses = tried(context, &hints, guessed_symbols).unwrap_or_default();
    let symbols = [&hints.symbols[..], &guesses].concat();
    let mapped = (guesses.len() <= MOST_SYMBOLS).then(|| Hints { symbols, ..hints.clone() });
    let grid = context.input.kinds.iter().find(|it| it.tiles.takes_symbols && !guesses.is_empty());
    let as_grid = grid.map(|kind| Hints { kind: Some(kind), symbols: Vec::new(), ..hints });
    let reads = |hints: &Hints| tried(context, hints, |it| it.result.is_ok()) == Some(true);
    mapped.into_iter().chain(as_grid).filter(reads).collect()
}

fn tried<T>(context: &Context<'_>, hints: &Hints, ask: impl Fn(&Attempt<'_>) -> T) -> Option<T> {
    Input { hints, ..context.input }.attempted(|_, attempt| ask(&attempt)).ok()
}

/// Outlines made to measure: the numbers above the grid are its size where they agree with it, and
/// otherwise kept values. What follows the grid is more cases, or else is kept too.
fn measured(context: &Context<'_>) -> impl Iterator<Item = Outline> {
    let (prose, mut lines) = (&context.prose, context.lines.clone().peekable());
    let is_text = |line: &&str| is_title(line) && prose.is_prose(line);
    let titles = from_fn(|| lines.next_if(is_text)).take(MAX_SIDE as usize).count();
    let is_header = |line: &&str| is_numbers(line) && !prose.is_as_wide(line);
    let header: Vec<&str> = from_fn(|| lines.next_if(is_header)).take(MOST_HEADER_LINES).collect();
    let mut rows: Vec<&str> = lines.take(MAX_SIDE as usize).collect();
    if separators::between_rooms(&rows).is_none() {
        rows.truncate(rows.iter().take_while(|line| !prose.is_aside(line, true)).count());
    }

    let title = if titles > 0 { "... / " } else { "" };
    let named = |header: &[&str]| named(header, &rows, context.input.hints);
    let counted = header.get(1..).and_then(named).map(|it| format!("{title}cases / {it} / grid"));
    let zeros = header.first().map_or(0, |line| lines::values(line).count());
    let endings =
        [String::new(), format!("repeat / {}", "0 ".repeat(zeros)), "repeat".into(), "...".into()];
    let plain = named(&header).map(|it| endings.map(|end| format!("{title}{it} / grid / {end}")));
    counted.into_iter().chain(plain.into_iter().flatten()).filter_map(|lines| lines.parse().ok())
}

/// A word for each number of the header. If they agree with nothing they are more likely a wrong
/// size than values to keep. Those above a drawing count its rooms, not its cells, and are kept.
fn named(header: &[&str], rows: &[&str], hints: &Hints) -> Option<String> {
    let first = rows.first().filter(|_| !header.is_empty())?;
    let columns = cells::of(separators::between_cells(rows, None, hints), first);
    let columns = columns.take(2 * MAX_SIDE as usize).count();
    let (mut sides, mut names) = (vec![("rows", rows.len()), ("columns", columns)], 'a'..='z');
    if separators::between_rooms(rows).is_some() {
        sides.clear();
    }
    let mut word = |text: &str| {
        let number = whole_number(text).and_then(|it| it.parse().ok());
        let side = sides.iter().position(|&(_, side)| Some(side) == number);
        side.map(|at| sides.remove(at).0.to_owned()).or_else(|| names.next().map(String::from))
    };
    let line = |line: &&str| Vec::from_iter(lines::values(line).filter_map(&mut word)).join(" ");
    let words = Vec::from_iter(header.iter().map(line)).join(" / ");
    match sides.len() {
        0 => Some(words),
        1 if rows.len() == columns => Some(words.replace("rows", "size")),
        _ => None,
    }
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
