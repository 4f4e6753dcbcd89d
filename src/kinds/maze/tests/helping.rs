//! "Why?", playing by hand, and the test_plan.

use pathfinding::prelude::dijkstra;
use proptest::prelude::*;
use rand::SeedableRng;

use super::*;
use crate::grid::{Dir, Size};
use crate::kinds::maze::test_plan::TEST_PLAN;
use crate::puzzle::{Insight, Random};
use crate::testing::{assert_replay_is_sound, seeded};

fn why(puzzle: &Puzzle) -> Vec<Insight> {
    KIND.why.unwrap()(puzzle, &answer(puzzle), &Progress::default()).unwrap()
}

fn texts(picture: &str, settings: &str) -> Vec<String> {
    why(&maze(picture, settings)).into_iter().map(|insight| insight.text).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_fix_opens_a_way_with_the_fewest_walls(mut maze in mazes(9)) {
        let fix = why(&maze).into_iter().find_map(|insight| insight.fix);
        let sides = |&pos: &Pos| {
            let cells = Dir::SIDES.map(|dir| Some((pos.step(dir), maze.board.get(pos.step(dir))?)));
            cells.into_iter().flatten().map(|(to, cell)| (to, usize::from(cell == b'#')))
        };
        let (_, fewest) = dijkstra(&start(&maze), sides, |&pos| is_exit(&maze, pos)).unwrap();
        let cells = fix.map_or(Vec::new(), |fix| fix.cells);
        prop_assert_eq!(cells.len(), fewest);
        prop_assert_eq!(answer(&maze).route.is_some(), fewest == 0);
        cells.into_iter().for_each(|(pos, letter)| maze.board_mut()[pos] = letter);
        prop_assert!(answer(&maze).route.is_some());
    }

    #[test]
    fn any_route_accepts_exactly_the_cheapest(maze in mazes(7)) {
        for puzzle in with_each_solver(&maze) {
            let answer = answer(&puzzle);
            let is_best = !answer.verdict.detail.contains("; the ");
            if answer.verdict.headline != "Gave up" {
                let checked = (TEST_PLAN.any_route.unwrap().check)(&puzzle, &answer.output.board);
                prop_assert_eq!(checked.is_ok(), is_best, "{:?} {:?}", answer.output.board, checked);
            }
        }
    }
}

#[test]
fn why_names_the_nearest_cell_the_forks_and_the_rivals() {
    let blocked = [
        "The start can reach 2 cells. The nearest to an exit is 0,1, 3 cells short of 0,4.",
        "Removing 2 walls opens a way. No fewer will do.",
    ];
    assert_eq!(texts("S.##X", ""), blocked);
    let long = texts(".../XS.", "");
    assert_eq!(long[0], "5 moves; the shortest is 1. The better route leaves this one at 1,1.");
    assert_eq!(long[1], "At 1,1, right, up and left are open. The order RULD tries right first.");
    assert!(texts("X./.S", "solver=bfs")[1].contains("just as good"));
    assert_eq!(
        texts(".../X9S", "solver=astar")[1],
        "A route of only 2 moves exists, but it costs 10."
    );
}

#[test]
fn a_player_keeps_the_rules_and_is_compared_with_the_best() {
    let game = KIND.game.unwrap()(&maze("#../XS.", ""), &Progress::default()).unwrap();
    assert_eq!(game.turn(&[Dir::Up, Dir::Left]).unwrap_err(), "0,0 is a wall.");
    assert_eq!(game.turn(&[Dir::UpRight]).unwrap_err(), "This maze has no diagonal moves.");
    assert_eq!(game.turn(&[Dir::Left, Dir::Right]).unwrap_err(), "You are already out.");
    assert!(!game.turn(&[Dir::Up]).unwrap().over);
    let won = game.turn(&[Dir::Up, Dir::Down, Dir::Left]).unwrap();
    assert!(won.over && won.best.len() == 2);
    assert_eq!(won.status.detail, "3 moves; the shortest is 1.");
}

#[test]
fn a_refused_move_is_told_alike_with_state_and_without() {
    let refusal = |puzzle: &Puzzle, moves: &[Dir]| {
        KIND.game.unwrap()(puzzle, &Progress::default()).unwrap().turn(moves).unwrap_err()
    };
    for exit in ["X", "a"] {
        let mut puzzle = maze(&format!("-#./S.{exit}"), "moves=8");
        puzzle.add_used_extras();
        assert_eq!(refusal(&puzzle, &[Dir::Up]), "0,0 is outside the maze.");
        assert_eq!(refusal(&puzzle, &[Dir::Left]), "That is off the board.");
        assert_eq!(refusal(&puzzle, &[Dir::UpRight]), "0,1 is a wall.");
        let corner = "The corner of a wall blocks the way to 0,2.";
        assert_eq!(refusal(&puzzle, &[Dir::Right, Dir::UpRight]), corner);
        puzzle.details.thin_walls = true;
        assert_eq!(refusal(&puzzle, &[Dir::UpRight]), "A wall is in the way.");
    }
}

#[test]
fn a_game_with_thin_walls_numbers_rooms_as_the_rulers_do() {
    let mut puzzle = maze("#######/#..<..X/#S#####", "");
    puzzle.add_used_extras();
    puzzle.details.thin_walls = true;
    let game = KIND.game.unwrap()(&puzzle, &Progress::default()).unwrap();
    assert!(game.turn(&[]).unwrap().status.detail.starts_with("You are at 0,0,"));
    let refusal = game.turn(&[Dir::Up, Dir::Right, Dir::Right]).unwrap_err();
    assert!(refusal.starts_with("The one-way at 0,1 "), "{refusal}");
}

#[test]
fn a_broken_route_is_refused_with_its_cell() {
    let puzzle = maze("X../.#./..S", "");
    let fault = |picture| {
        (TEST_PLAN.any_route.unwrap().check)(&puzzle, &Board::from_picture(picture)).unwrap_err()
    };
    assert_eq!(fault("XG0/0G0/0GS").cell, Some(Pos::new(1, 1)));
    assert_eq!(fault("XGG/G1G/00S").cell, Some(Pos::new(1, 0)));
    assert!(fault("XG0/01G/00S").reason.contains("do not join"));
    assert!(fault("XS").reason.contains("1×2"));
}

#[test]
fn ice_under_the_start_is_named_as_the_rule_that_gives_state() {
    let mut puzzle = maze("S~X", "");
    puzzle.add_used_extras();
    puzzle.set("start", "0,1").unwrap();
    let objection = (KIND.solver("tremaux").unwrap().objects)(&puzzle).unwrap();
    assert!(objection.contains("(Ice)"), "{objection}");
}

#[test]
fn the_drill_sets_fair_cases_that_expose_every_mistake() {
    let random = &mut Random::seed_from_u64(1);
    let mut cases = (TEST_PLAN.edge_cases)(TEST_PLAN.limit);
    cases.extend((0..40).map(|_| (TEST_PLAN.random_case)(TEST_PLAN.limit, random)));
    let solved = cases.iter().filter(|case| answer(case).route.is_some()).count();
    assert!((10..40).contains(&solved), "{solved} of 50");

    let mistakes = (TEST_PLAN.mistakes)(&cases[0]);
    assert_eq!(mistakes.len(), 25);
    for mistake in &mistakes {
        let differs = |case: &&Puzzle| {
            answer(&mistake.applied_to(case).unwrap()).output != answer(case).output
        };
        let exposed = cases.iter().find(differs).expect(&mistake.id);
        assert_replay_is_sound(&mistake.applied_to(exposed).unwrap());
    }
    for size in [Size::new(1, 1), Size::new(3, 3), Size::new(4, 7)] {
        cases.extend((TEST_PLAN.edge_cases)(size));
        cases.push((TEST_PLAN.random_case)(size, random));
    }
    assert!(cases.iter().all(TEST_PLAN.allows));
    assert!(!(TEST_PLAN.allows)(&maze("####/#X../#.S#/####", "")));
}
