use proptest::prelude::*;
use rand::SeedableRng;

use super::*;
use crate::grid::Pos;
use crate::progress::Progress;
use crate::puzzle::{Fact, Puzzle, Random};
use crate::testing::{answer, assert_replay_is_sound, boards, puzzle, seeded, wide_boards};

/// A chain in from the top, a pocket of three that touches its corner, and a pocket of one.
const COLONY: &str = "X0XXXX/X00X0X/XXX00X/X0XXXX/XXXXXX";

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_solvers_agree_and_replay_soundly(board in boards(9, b"000XX")) {
        let mut puzzle = Puzzle::new(&KIND, board);
        let first = answer(&puzzle);
        assert_replay_is_sound(&puzzle);
        assert_replay_is_sound(&(test_plan::TEST_PLAN.mistakes)(&puzzle)[0].applied_to(&puzzle).unwrap());
        puzzle.details.solver = &regions::SOLVER;
        assert_replay_is_sound(&puzzle);
        let second = answer(&puzzle);
        prop_assert_eq!((first.output, first.verdict), (second.output, second.verdict));
    }

    #[test]
    fn the_quick_board_is_the_plain_one(board in wide_boards(27, b"000XX")) {
        let puzzle = Puzzle::new(&KIND, board);
        prop_assert_eq!(puzzle.output(&Progress::default()).unwrap(), answer(&puzzle).output);
    }

    #[test]
    fn every_safe_human_has_a_chain_to_the_border(board in boards(7, b"000X"), solver in 0..2_usize) {
        let mut puzzle = Puzzle::new(&KIND, board);
        puzzle.details.solver = KIND.solvers[solver];
        let mut run = puzzle.record(&Progress::default()).unwrap();
        run.replay.seek(u64::MAX);
        for pos in run.answer.output.board.find_all(tiles::HUMAN) {
            let chain = run.replay.story(pos).route;
            prop_assert!(puzzle.size().on_border(chain[0]) && chain.ends_with(&[pos]));
            prop_assert!(chain.iter().all(|&link| puzzle.board[link] == tiles::HUMAN));
        }
    }
}

#[test]
fn a_corner_joins_nothing() {
    let answer = answer(&puzzle(&KIND, COLONY, ""));
    assert_eq!(answer.output.board, Board::from_picture("X0XXXX/X00XIX/XXXIIX/XIXXXX/XXXXXX"));
    assert_eq!(answer.fact("infected"), Some(&Fact::Count(Some(4))));
    assert_eq!(answer.verdict.headline, "4 humans infected");
}

#[test]
fn safe_humans_show_only_until_the_end() {
    let mut replay = puzzle(&KIND, COLONY, "").record(&Progress::default()).unwrap().replay;
    replay.seek(2);
    assert_eq!(
        KIND.tiles.printed_frame(&*replay),
        Board::from_picture("XsXXXX/Xs0X0X/XXX00X/X0XXXX/XXXXXX")
    );
    assert_eq!(replay.describe().sentence, "The human at 1,1 is next to 0,1, and so is safe.");
    assert_eq!(replay.waiting(5).unwrap().entries, [(Pos::new(1, 1), "from 0,1".to_owned())]);
    replay.seek(u64::MAX);
    assert_eq!(KIND.tiles.printed_frame(&*replay).count(b's'), 0);
}

#[test]
fn pockets_are_listed_largest_first_and_capped() {
    let texts = |picture: &str| -> Vec<String> {
        let puzzle = puzzle(&KIND, picture, "");
        let insights = why::explain(&puzzle, &answer(&puzzle), &Progress::default()).unwrap();
        insights.into_iter().map(|insight| insight.text).collect()
    };
    assert_eq!(texts(COLONY), ["A pocket of 3 humans at 1,4.", "A pocket of 1 human at 3,1."]);
    let wall = "X".repeat(31);
    let many = texts(&format!("{wall}/{}X/{wall}", "X0".repeat(15)));
    assert_eq!(many[12..], ["And 3 more pockets, with 3 humans in all."]);
}

#[test]
fn edge_cases_and_random_cases_each_expose_the_mistake() {
    let (test_plan, random) = (&test_plan::TEST_PLAN, &mut Random::seed_from_u64(1));
    let random_cases = (0..30).map(|_| (test_plan.random_case)(test_plan.limit, random)).collect();
    for cases in [(test_plan.edge_cases)(test_plan.limit), random_cases] {
        assert!(cases.iter().all(|case| case.size() == test_plan.limit));
        let wrong = |case| answer(&(test_plan.mistakes)(case)[0].applied_to(case).unwrap()).output;
        assert!(cases.iter().any(|case| wrong(case) != answer(case).output));
    }
}
