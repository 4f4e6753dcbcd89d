//! The generators of mazes with state, judged by the solvers and the analysis.

use proptest::prelude::*;

use crate::grid::{Dir, Size};
use crate::kinds::generated::{recipe, small_sizes};
use crate::kinds::maze::KIND;
use crate::kinds::maze::tiles::{ICE, WALL, door, key};
use crate::progress::Progress;
use crate::puzzle::{Fact, Puzzle};
use crate::testing::{answer, seeded};

fn made(name: &str, size: Size, seed: u64, settings: &str) -> Puzzle {
    recipe(&KIND, name, size, seed, settings).make(&Progress::default()).unwrap()
}

fn assert_can_be_won_and_has_no_trap(puzzle: &Puzzle) {
    assert!(answer(puzzle).route.is_some(), "{:?}", puzzle.board);
    let facts = KIND.analyse.unwrap()(puzzle, &Progress::default()).unwrap().facts;
    let (_, traps) = facts.iter().find(|(name, _)| *name == "traps").unwrap();
    assert_eq!(*traps, Fact::Cells(Some(Vec::new())), "{:?}", puzzle.board);
}

fn sizes() -> impl Strategy<Value = Size> {
    (9..28, 9..28).prop_map(|(rows, cols)| Size::new(rows, cols))
}

#[test]
fn thin_and_tiny_boards_can_be_won_too() {
    for (seed, size) in (0..).zip(small_sizes().filter(|size| size.area() < 100)) {
        assert_can_be_won_and_has_no_trap(&made("dungeon", size, seed, "keys=26"));
        assert_can_be_won_and_has_no_trap(&made("ice", size, seed, ""));
    }
}

#[test]
fn a_dungeon_says_when_its_keys_do_not_fit() {
    let shortfall = |side: i32| {
        let (recipe, progress) =
            (recipe(&KIND, "dungeon", Size::new(side, side), 1, ""), &Progress::default());
        recipe.shortfall(&recipe.make(progress).unwrap(), progress).unwrap()
    };
    assert!(shortfall(5).unwrap().contains("room for 2 keys"));
    assert_eq!(shortfall(7), None);
}

#[test]
fn a_rink_is_mostly_ice_and_takes_many_slides() {
    for seed in 0..4 {
        let puzzle = made("ice", Size::new(15, 21), seed, "");
        assert!(puzzle.board.count(ICE) > 13 * 19 * 2 / 3);
        let route = answer(&puzzle).route.unwrap();
        let moves: Vec<_> = route.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(moves.iter().all(|&by| Dir::SIDES.iter().any(|dir| dir.delta() == by)));
        assert!(moves.chunk_by(|a, b| a == b).count() >= 10, "{:?}", puzzle.board);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_key_of_a_dungeon_is_needed_and_fetched_in_order(size in sizes(), seed: u64, keys in 1..7_u8) {
        let puzzle = made("dungeon", size, seed, &format!("keys={keys}"));
        assert_can_be_won_and_has_no_trap(&puzzle);
        let route = answer(&puzzle).route.unwrap();
        let first_at = |letter| route.iter().position(|&pos| puzzle.board[pos] == letter).unwrap();
        prop_assert!((1..=keys).flat_map(|it| [key(it), door(it)]).map(first_at).is_sorted());
        for number in 1..=keys {
            let mut bricked_up = puzzle.clone();
            bricked_up.board_mut()[route[first_at(door(number))]] = WALL;
            prop_assert!(answer(&bricked_up).route.is_none());
        }
    }

    #[test]
    fn ice_has_no_trap(size in sizes(), seed: u64, rocks in 5..=30) {
        assert_can_be_won_and_has_no_trap(&made("ice", size, seed, &format!("rocks={rocks}")));
    }
}
