//! The settings, and the symbols that they stand for until the user chooses.

use super::spread;
use crate::grid::{Dir, Letter};
use crate::puzzle::{Form, Puzzle, Setting, Symbol, Tile, Tileset};
use crate::words::{self, phrase, tr};

pub(super) const SETTINGS: &[Setting] = &[FROM, OPEN, MOVES, JOIN];

pub(super) const FROM: Setting = Setting::new(
    "from",
    phrase!("Spreads from"),
    phrase!("The symbols that the spread starts from, as a list with commas."),
    "",
    Form::Symbols(sources),
)
.only_for(&["spread"]);

pub(super) const OPEN: Setting = Setting::new(
    "open",
    phrase!("Open ground"),
    phrase!(
        "The symbols that a region is made of, or that a spread can take, as a list with commas."
    ),
    "",
    Form::Symbols(open),
);

const MOVES: Setting = Setting::new(
    "moves",
    phrase!("Neighbours"),
    phrase!("Whether cells that touch at a corner are neighbours."),
    "4",
    Form::Choice(&[
        ("4", phrase!("Sides only"), phrase!("A cell has four neighbours")),
        ("8", phrase!("Corners too"), phrase!("A cell has eight neighbours")),
    ]),
);

pub(super) const JOIN: Setting = Setting::new(
    "join",
    phrase!("A region joins"),
    phrase!("Which open neighbours are in one region."),
    "any",
    Form::Choice(&[
        ("any", phrase!("All open cells"), phrase!("Any that are open")),
        ("same", phrase!("Equal symbols"), phrase!("Only those with the same symbol")),
    ]),
)
.only_for(&["regions"])
.advanced();

/// What problems usually spread from, the likeliest first.
const USUAL_SOURCES: [&str; 8] = ["S", "F", "@", "P", "*", "W", "s", "^"];
/// Whole sets of symbols with their source and what it takes: rotting oranges, and Tomato.
const USUAL_SPREADS: [([&str; 3], &str, &str); 2] =
    [(["0", "1", "2"], "2", "1"), (["-1", "0", "1"], "1", "0")];

pub(super) fn neighbours(puzzle: &Puzzle) -> &'static [Dir] {
    if puzzle.setting(&MOVES) == "8" { &Dir::ALL } else { &Dir::SIDES }
}

fn usual_spread(tiles: &Tileset) -> Option<(&'static str, &'static str)> {
    let has_just =
        |all: &[&str]| tiles.len() == all.len() && all.iter().all(|it| tiles.by_id(it).is_some());
    USUAL_SPREADS.iter().find(|(all, ..)| has_just(all)).map(|&(_, from, open)| (from, open))
}

/// Unless they are chosen: a usual source, or else the last symbol.
pub(super) fn sources(puzzle: &Puzzle) -> Vec<Letter> {
    let tiles = &puzzle.tiles;
    match (puzzle.setting(&FROM), usual_spread(tiles)) {
        ("", None) => {
            let usual = USUAL_SOURCES.iter().find_map(|it| tiles.by_id(it));
            usual.or(tiles.last()).map(|tile| tile.letter).into_iter().collect()
        }
        ("", Some((list, _))) | (list, _) => tiles.listed(list),
    }
}

/// Unless they are chosen: for regions all but the ground, and for a spread all but obstacles.
pub(super) fn open(puzzle: &Puzzle) -> Vec<Letter> {
    let tiles = &puzzle.tiles;
    let all_but = |is_closed: &dyn Fn(&Tile) -> bool| {
        tiles.iter().filter(|tile| !is_closed(tile)).map(|tile| tile.letter).collect()
    };
    let is_spread = *puzzle.details.solver == spread::SOLVER;
    match (puzzle.setting(&OPEN), usual_spread(tiles)) {
        ("", _) if !is_spread => {
            // A board of one symbol is all land, unless that symbol usually is the ground.
            let has_ground = tiles.len() > 1 || Symbol::BLANKS.contains(&&*tiles[0].id);
            all_but(&|tile| has_ground && tile.letter == tiles.blank)
        }
        ("", None) => {
            let sources = sources(puzzle);
            all_but(&|tile| Symbol::SOLIDS.contains(&&*tile.id) || sources.contains(&tile.letter))
        }
        ("", Some((_, list))) | (list, _) => tiles.listed(list),
    }
}

/// By letter, whether it is among `letters`.
pub(super) fn table(letters: &[Letter]) -> [bool; 256] {
    std::array::from_fn(|letter| letters.contains(&(letter as Letter)))
}

/// The symbols for a sentence.
pub(super) fn named(tiles: &Tileset, letters: &[Letter]) -> String {
    const MOST: usize = 6;
    let names = letters.iter().filter_map(|&it| tiles.tile(it)).map(|it| words::quoted(&it.id));
    match letters.len() {
        0 => tr!("no symbol"),
        1..=MOST => words::alternatives(names),
        count => tr!("any of {count} symbols", count),
    }
}
