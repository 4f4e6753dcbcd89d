//! What the user could say so that a refused text is read. Nothing is offered untried.

use std::cmp::Reverse;

use super::Findings;
use super::measured::outlines_to_measure;
use crate::formats::text::cells::Tally;
use crate::formats::text::numbers::is_numbers;
use crate::formats::text::outline::proposals;
use crate::formats::text::{Attempt, Input, Text, best_attempt};
use crate::formats::{Hints, markers};
use crate::grid::Letter;
use crate::puzzle::Word;

/// Nobody would type the meanings of more.
const MOST_SYMBOLS: usize = 12;

/// Hints with which the text is read, given what the nearest proposal found without them.
pub fn all(text: &Text<'_>, nearest: &Findings<'_>) -> Vec<Hints> {
    let hints = text.hints;
    let mut layouts: Vec<Hints> = Vec::new();
    // The layout is right, and only symbols need saying.
    if nearest.unknown_cells() > 0 && !nearest.has_foreign_header() {
        layouts.push(hints.clone());
    }
    // The user's layout is wrong: count the other way, or use what would have been found.
    if hints.outline.is_some() {
        let counts_from = Some(if hints.counts_from == Some(1) { 0 } else { 1 });
        layouts.push(Hints { counts_from, ..hints.clone() });
        let unsaid = Hints { outline: None, counts_from: None, ..hints.clone() };
        layouts.extend(tried(text, &unsaid, |_, best| best.proposal.as_hints(&unsaid)));
    }
    let has_read_cases = nearest.walk.cases_found > 1 && nearest.proposal.outline.has(&Word::Cases);
    for outline in outlines_to_measure(text, has_read_cases) {
        layouts.push(Hints { outline: Some(outline), ..hints.clone() });
    }
    let mut offers = layouts.into_iter().map(|layout| with_symbols(text, layout));
    offers.find(|offers| !offers.is_empty()).unwrap_or_default()
}

/// These hints with a tile for each unknown symbol, and as a grid of any symbols, if they read it.
fn with_symbols(text: &Text<'_>, hints: Hints) -> Vec<Hints> {
    let guess =
        |text: &Text<'_>, best: Attempt<'_>| guessed_tiles(&Findings::of(text, best.proposal));
    let guesses = tried(text, &hints, guess).unwrap_or_default();
    let mut offers = Vec::new();
    if guesses.len() <= MOST_SYMBOLS {
        offers.push(Hints { symbols: [&hints.symbols[..], &guesses].concat(), ..hints.clone() });
    }
    if !guesses.is_empty()
        && let Some(grid) = text.input.kinds.of_any_symbols()
    {
        offers.push(Hints { kind: Some(grid), symbols: Vec::new(), ..hints });
    }
    offers.retain(|offer| tried(text, offer, |_, best| best.result.is_ok()) == Some(true));
    offers
}

/// Reads the text again with other hints, and gives `ask` the outcome.
fn tried<T>(
    text: &Text<'_>,
    hints: &Hints,
    ask: impl Fn(&Text<'_>, Attempt<'_>) -> T,
) -> Option<T> {
    let text = Text::new(Input { hints, ..text.input }).ok()?;
    let proposals = proposals(&text);
    Some(ask(&text, best_attempt(&text, &proposals)))
}

/// A tile for each unknown symbol: a lone one is a marker that the board lacks, and the first is a
/// wall if it has none.
fn guessed_tiles(Findings { legend, census, .. }: &Findings<'_>) -> Vec<(String, String)> {
    let Some(legend) = legend else { return Vec::new() };
    let tiles = &legend.tiles;
    let has_costs = legend.tiles_in(census).any(|tile| tile.cost > Some(1));
    let mut shown: Vec<Letter> = legend.tiles_in(census).map(|tile| tile.letter).collect();
    let mut unknown = Vec::from_iter(legend.unknown(census));
    unknown.sort_by_key(|tally| Reverse(tally.symbol == census[0].symbol));

    // One stray letter on a board without markers is a slip, such as `O` for `0`, and no start.
    let is_letter = |it: &Tally<'_>| it.symbol.chars().all(char::is_alphanumeric);
    let is_slip = matches!(unknown[..], [only] if is_letter(only)) && !legend.shows_markers(census);

    let mut guesses = Vec::new();
    for tally in unknown {
        let lacks = |letter: &Letter| !shown.contains(letter);
        let marker = markers::ends(tiles).into_iter().flatten().find(lacks);
        let is_first = tally.symbol == census[0].symbol;
        let letter = match marker {
            _ if tally.symbol == "-1" => tiles.solid,
            _ if tally.symbol == " " || (has_costs && is_numbers(&tally.symbol)) => tiles.blank,
            Some(marker) if tally.count == 1 && !is_slip => marker,
            _ if lacks(&tiles.solid) && (is_first || !lacks(&tiles.blank)) => tiles.solid,
            _ => tiles.blank,
        };
        shown.push(letter);
        guesses.extend(tiles.tile(letter).map(|tile| (tally.symbol.clone(), tile.id.to_string())));
    }
    guesses
}
