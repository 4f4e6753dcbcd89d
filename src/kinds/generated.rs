//! What holds for the generators of every kind, and what their own tests share.

use super::ALL;
use crate::grid::Size;
use crate::progress::Progress;
use crate::puzzle::{Kind, Recipe};

/// With settings such as `"braid=50 terrain=30"`.
pub(super) fn recipe(
    kind: &'static Kind,
    name: &str,
    size: Size,
    seed: u64,
    settings: &str,
) -> Recipe {
    let mut recipe = Recipe::new(kind, kind.generator(name).unwrap(), size, seed);
    for (key, value) in settings.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
        recipe.set(key, value).unwrap();
    }
    recipe
}

/// Thin, tiny, even and odd.
pub(super) fn small_sizes() -> impl Iterator<Item = Size> {
    const SIDES: [i32; 10] = [1, 2, 3, 4, 5, 6, 7, 8, 15, 26];
    SIDES.into_iter().flat_map(|rows| SIDES.map(|cols| Size::new(rows, cols)))
}

#[test]
fn every_size_gives_a_finished_puzzle_of_that_size() {
    for kind in ALL.iter() {
        for generator in kind.generators {
            for size in small_sizes() {
                let puzzle =
                    Recipe::new(kind, generator, size, 1).make(&Progress::default()).unwrap();
                assert_eq!(puzzle.size(), size);
                assert!(
                    puzzle.board.cells().iter().all(|&letter| puzzle.tiles.tile(letter).is_some())
                );
                // One cell cannot hold both the man and an exit.
                let is_too_small = kind.name == "water" && size.area() == 1;
                assert!(is_too_small || puzzle.lacks().is_none(), "{generator:?} at {size}");
            }
        }
    }
}

/// People pass seeds around, so a change to any of these numbers breaks a promise.
#[test]
fn a_seed_gives_the_same_board_everywhere() {
    let mut checksums: Vec<String> = Vec::new();
    for kind in ALL.iter() {
        for generator in kind.generators {
            let braids = generator.settings.iter().any(|setting| setting.key == "braid");
            let settings = if braids { "braid=30 terrain=20" } else { "" };
            let recipe = recipe(kind, generator.name, Size::new(30, 41), 7, settings);
            let board = recipe.make(&Progress::default()).unwrap().board;
            checksums.push(format!("{} {:08x}", generator.name, crc32fast::hash(board.cells())));
        }
    }
    assert_eq!(
        checksums,
        [
            "backtracker 7a8753d9",
            "prim 99cb3400",
            "kruskal b6430a21",
            "wilson 18c58b04",
            "eller 5bea0469",
            "division c2b046f7",
            "caves 23e5cf32",
            "rooms 69a899b8",
            "random 5b648d20",
            "dungeon 465e3b36",
            "ice 5cff0f63",
            "colonies 32a5ecee",
            "house 6b1dc5ec",
            "spirals 9a3c0c67",
            "noise 3712fbee"
        ]
    );
}
