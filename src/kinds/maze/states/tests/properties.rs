use proptest::prelude::*;

use super::model::Model;
use super::{SOLVERS, analysis, fact, number, solved_by, with_tiles};
use crate::grid::{Dir, Pos};
use crate::kinds::maze::KIND;
use crate::kinds::maze::states::has_state;
use crate::progress::Progress;
use crate::puzzle::{Fact, Game, Move, Puzzle};
use crate::testing::{answer, assert_replay_is_sound, boards, seeded};

/// Finished mazes with state, in which any of the rules meet.
fn mazes() -> impl Strategy<Value = (Model, Puzzle)> {
    let ground = prop_oneof![
        boards(6, b".......##-"),
        boards(6, b"......##259"),
        boards(6, b"...~~~~#"),
        boards(6, b".......~~##><^v"),
    ];
    let things = prop::sample::subsequence(
        vec!["X", "X", "X", "aA", "cC", "A", "a", "*", "*", "@@", "&&"],
        1..6,
    );
    let places = prop::collection::vec(any::<u16>(), 11);
    let turn = prop::sample::select(vec![0.0, 0.0, 0.0, 0.001, 2.5, 1000.0]);
    let drawn = (
        ground,
        things,
        places,
        prop::sample::select(vec![0, 0, 1, 2]),
        turn,
        0..5_usize,
        0..8_usize,
    );
    drawn.prop_filter_map(
        "unfinished",
        |(mut picture, things, places, breaks, turn, facing, corners)| {
            let area = picture.size().area();
            for (thing, place) in things.concat().bytes().chain([b'S']).zip(places) {
                picture.cells_mut()[usize::from(place) % area] = thing;
            }
            let mut puzzle = with_tiles(Puzzle::new(&KIND, picture.clone()));
            puzzle.set("breaks", &breaks.to_string()).ok()?;
            puzzle.set("turn", &turn.to_string()).ok()?;
            puzzle.set("facing", ["R", "U", "L", "D", "any"][facing]).ok()?;
            if let Some(rule) = ["always", "cut", "never"].get(corners) {
                puzzle.set("moves", "8").and(puzzle.set("corners", rule)).ok()?;
            }
            let facing = Dir::SIDES.get(facing).map(|dir| dir.delta());
            let model = Model {
                picture,
                breaks,
                turn,
                facing,
                open_sides: Some(corners).filter(|&it| it < 3),
            };
            (puzzle.lacks().is_none() && has_state(&puzzle)).then_some((model, puzzle))
        },
    )
}

fn is_about(ours: Option<f64>, theirs: Option<f64>) -> bool {
    ours.zip(theirs).map_or(ours == theirs, |(ours, theirs)| (ours - theirs).abs() < 1e-4)
}

/// Plays the cells of a route, and gives the moves and what the game charges for them.
fn play(game: &dyn Game, route: &[Pos]) -> (Vec<Dir>, f64) {
    let graph = game.explore(usize::MAX, &Progress::default()).unwrap().unwrap();
    let (mut moves, mut cost, mut here) = (Vec::new(), 0.0, 0);
    for &pos in &route[1..] {
        let leads_there =
            |it: &&Move| it.from == here && graph.situations[it.to as usize].pos == pos;
        let made = graph.moves.iter().find(leads_there).expect("the game allows the move");
        moves.push(made.dir);
        (cost, here) = (cost + made.cost, made.to);
    }
    (moves, cost)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn play_accepts_every_solvers_route_at_its_stated_cost((model, puzzle) in mazes()) {
        let (game, least) = (KIND.game.unwrap()(&puzzle, &Progress::default()).unwrap(), model.cheapest(&model.start()));
        for solver in SOLVERS {
            let answer = answer(&solved_by(&puzzle, solver));
            let stated = number(&answer.facts, "cost");
            prop_assert_eq!(stated.is_some(), least.is_some());
            let Some(route) = answer.route else { continue };
            let (moves, charged) = play(&*game, &route);
            let turn = game.turn(&moves).unwrap();
            prop_assert!(turn.over && turn.route == route && is_about(Some(charged), stated), "{solver}");
            prop_assert!(is_about(stated, least) || !["dijkstra", "astar"].contains(&solver), "{solver}");
        }
    }

    #[test]
    fn the_analysis_agrees_with_a_plain_search((model, puzzle) in mazes()) {
        let facts = analysis(&puzzle).facts;
        prop_assert_eq!(fact(&facts, "traps"), &Fact::Cells(Some(model.traps())));
        if let Fact::Cell(pos) = *fact(&facts, "farthest") {
            let cost = number(&facts, "farthest_cost");
            prop_assert!(is_about(cost, model.cheapest(&model.player_at(pos))));
            prop_assert!(cost.map(|it| it + 1e-4) >= model.cheapest(&model.start()));
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_replay_is_sound((_, puzzle) in mazes()) {
        for solver in SOLVERS.into_iter().chain(["trap"]) {
            assert_replay_is_sound(&solved_by(&puzzle, solver));
        }
    }

    #[test]
    fn hints_lead_to_a_win_from_anywhere_but_a_trap((_, puzzle) in mazes(), wishes in prop::collection::vec(0..8_usize, 8)) {
        let (game, mut moves) = (KIND.game.unwrap()(&puzzle, &Progress::default()).unwrap(), Vec::new());
        for wish in wishes {
            moves.push(Dir::ALL[wish]);
            moves.truncate(moves.len() - usize::from(game.turn(&moves).is_err()));
        }
        let hint = |moves: &[Dir]| game.hint(moves, &Progress::default()).unwrap();
        let can_win = hint(&moves).is_ok();
        while let Ok(dir) = hint(&moves) {
            moves.push(dir);
        }
        let Fact::Cells(Some(traps)) = fact(&analysis(&puzzle).facts, "traps").clone() else { panic!() };
        let turn = game.turn(&moves).unwrap();
        let is_trapped = !can_win && traps.contains(turn.route.last().unwrap());
        prop_assert!(turn.over || is_trapped || answer(&solved_by(&puzzle, "bfs")).route.is_none());
    }

    #[test]
    fn there_is_always_a_reason_why((_, puzzle) in mazes()) {
        let reasons = KIND.why.unwrap()(&puzzle, &answer(&puzzle), &Progress::default()).unwrap();
        prop_assert!(!reasons.is_empty());
    }
}
