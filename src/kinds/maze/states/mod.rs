//! Mazes with state: keys and doors, gems, portals, one-ways, ice, `breaks` and `turn`.
//!
//! What a player can do there depends on more than the cell, so these mazes have a second, small
//! engine. `rules` has each rule once, and `search` the searches.

mod analysis;
mod answer;
mod distance;
mod game;
mod holdings;
mod large_vec;
mod log;
mod maze;
mod names;
mod numbering;
mod outlook;
mod queue;
mod reached;
mod route;
mod rules;
mod run;
mod search;
mod slides;
mod state;
mod strategy;
mod why;

pub(super) use analysis::{INTO_A_TRAP, analyse};
pub(super) use answer::{answer, output, record, router};
pub(super) use game::start as start_game;
pub(super) use run::pseudocode;
pub(super) use slides::Slides;
pub(super) use strategy::Strategy;
pub(super) use why::explain;

use super::rules::Diagonals;
use super::settings::{BREAKS, TURN};
use super::tiles;
use crate::grid::{Letter, Pos};
use crate::puzzle::Puzzle;
use crate::words::{Phrase, sentences, tr};
use maze::Rule;

/// The tiles on the board that a plain maze has no rule for.
fn special_tiles(puzzle: &Puzzle) -> impl Iterator<Item = (Rule, Letter)> {
    let tiles = if puzzle.tiles.has_extras() { &puzzle.tiles[..] } else { &[] };
    let rules = tiles.iter().map(|tile| (Rule::of(tile), tile.letter));
    rules
        .filter(|(rule, _)| !matches!(rule, Rule::Floor | Rule::Wall | Rule::Outside))
        .filter(|&(_, letter)| puzzle.board.find(letter).is_some())
}

pub(super) fn has_state(puzzle: &Puzzle) -> bool {
    first_rule(puzzle).is_some()
}

/// Whether it can be won with no exit.
pub(super) fn has_things_to_collect(puzzle: &Puzzle) -> bool {
    special_tiles(puzzle).any(|(rule, _)| matches!(rule, Rule::Gem | Rule::Key(_)))
}

/// What keeps its rules from making sense, apart from its markers.
pub(super) fn lacks(puzzle: &Puzzle) -> Option<String> {
    let has_diagonals = || Diagonals::of(puzzle) != Diagonals::Never;
    if !puzzle.details.settings.is_default(&TURN) && has_diagonals() {
        return Some(tr!("A cost for turning needs straight moves, with no diagonals"));
    }
    special_tiles(puzzle).find_map(|(rule, _)| match rule {
        Rule::Ice if has_diagonals() => Some(tr!("Ice needs straight moves, with no diagonals")),
        Rule::OneWay(_) if has_diagonals() => {
            Some(tr!("One-ways need straight moves, with no diagonals"))
        }
        Rule::Portal(number) => {
            match puzzle.board.find_all(tiles::portal(number)).take(3).collect::<Vec<Pos>>()[..] {
                [at] => {
                    Some(tr!("Place the partner of portal {number}, which is at {at}", number, at))
                }
                [_, _, at] => {
                    Some(tr!("Portal {number} has a third cell at {at}; leave two", number, at))
                }
                _ => None,
            }
        }
        _ => None,
    })
}

/// The name of a rule that gives it state, if it has any.
pub(super) fn first_rule(puzzle: &Puzzle) -> Option<Phrase> {
    let tiles = &puzzle.tiles;
    // Under a marker, the rule is the ground's.
    let bundle = |(_, letter)| tiles.tile(tiles.tile(letter)?.on.unwrap_or(letter))?.bundle;
    let tile = special_tiles(puzzle).find_map(bundle);
    let setting = [&BREAKS, &TURN].into_iter().find(|it| !puzzle.details.settings.is_default(it));
    tile.map(|bundle| bundle.name).or(setting.map(|setting| setting.label))
}

/// For a solver that knows only cells. `reason` says why that is not enough for it.
pub(super) fn objection(puzzle: &Puzzle, reason: Phrase) -> Option<String> {
    first_rule(puzzle).map(|what| {
        let advice = tr!(
            "That does not hold under this maze's rules ({what}). \
             Use A*, Dijkstra, or breadth-first, depth-first or greedy search.",
            what
        );
        sentences([reason.to_string(), advice])
    })
}

#[cfg(test)]
mod tests;
