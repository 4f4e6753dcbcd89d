use super::{SOLVERS, analysis, cells, fact, maze, number, solved_by};
use crate::grid::{Board, Dir, Pos, Size};
use crate::kinds::maze::KIND;
use crate::kinds::maze::states::maze::StateMaze;
use crate::kinds::maze::states::strategy::Best;
use crate::kinds::maze::tiles::{self, EXIT, GEM, ICE, START};
use crate::progress::Progress;
use crate::puzzle::{Fact, Puzzle};
use crate::testing::answer;

fn cost(picture: &str, settings: &str) -> Option<f64> {
    number(&answer(&solved_by(&maze(picture, settings), "astar")).facts, "cost")
}

fn why(picture: &str, settings: &str) -> String {
    let puzzle = maze(picture, settings);
    let reasons = KIND.why.unwrap()(&puzzle, &answer(&puzzle), &Progress::default()).unwrap();
    reasons.into_iter().map(|it| it.text).collect::<Vec<String>>().join(" ")
}

#[test]
fn each_rule_has_its_effect() {
    assert_eq!(cost("a.SAX", ""), Some(6.0));
    assert_eq!(cost("SAX", "breaks=5"), None);
    assert_eq!(cost("SX.*", ""), Some(5.0));
    assert_eq!(cost("*Sa", ""), Some(3.0));
    assert_eq!(cost("S@#@X", ""), Some(2.0));
    assert_eq!(cost("S<X", ""), None);
    assert_eq!(cost("S~~./#X##", ""), None);
    assert_eq!(cost("S##X", "breaks=2"), Some(3.0));
    assert_eq!(cost("S-X", "breaks=2"), None);
    assert_eq!(cost("X.S", "turn=1000 facing=R"), Some(2002.0));
    assert_eq!(cost("S#/#X", "moves=8 corners=always"), Some(2_f64.sqrt()));
}

#[test]
fn a_tiny_cost_for_turning_gives_the_fewest_turns() {
    let puzzle = maze("S..#/..../..../...X", "solver=dijkstra turn=0.000000000001");
    assert_eq!(answer(&puzzle).route.unwrap()[3], Pos::new(3, 0));
}

#[test]
fn a_start_on_ice_slides_the_way_that_it_faces() {
    let mut puzzle = maze("X~..", "facing=R");
    puzzle.set("start", "0,1").unwrap();
    assert_eq!(puzzle.tiles.ground(puzzle.board[Pos::new(0, 1)]), ICE);
    assert_eq!(number(&answer(&puzzle).facts, "length"), Some(3.0));
}

#[test]
fn what_cannot_work_says_why() {
    let lack = |picture, settings| maze(picture, settings).lacks().unwrap();
    assert_eq!(lack("S@X", ""), "Place the partner of portal 1, which is at 0,1");
    assert_eq!(lack("S&&&X", ""), "Portal 2 has a third cell at 0,3; leave two");
    for (picture, settings) in [("S~X", "moves=8"), ("S>X", "moves=8"), ("S.X", "moves=8 turn=1")] {
        assert!(lack(picture, settings).contains("straight moves"));
    }
    for solver in KIND.solvers {
        assert_eq!(solver.accepts(&maze("SaX", "")).is_ok(), SOLVERS.contains(&solver.name));
        assert!(solver.accepts(&maze("S.X/---", "")).is_ok());
    }
}

#[test]
fn a_corridor_of_keys_and_gems_takes_only_the_states_along_it() {
    let keys = (1..=tiles::NUMBERED).flat_map(|it| [tiles::key(it), tiles::door(it)]);
    let row: Vec<u8> = [START].into_iter().chain(keys).chain([GEM; 100]).chain([EXIT]).collect();
    let mut puzzle = Puzzle::new(&KIND, Board::from_cells(Size::new(1, row.len() as i32), row));
    puzzle.add_used_extras();
    for solver in SOLVERS {
        let facts = answer(&solved_by(&puzzle, solver)).facts;
        assert_eq!(number(&facts, "length"), Some(153.0));
        assert!(number(&facts, "states") < Some(154.0 * 127.0));
    }
}

#[test]
fn the_estimate_for_gems_spares_most_of_the_search() {
    let puzzle = maze("*..#...*/.#.#.##./.#S...#*/*#.##.../...*#.*.", "");
    let expanded = |solver| number(&answer(&solved_by(&puzzle, solver)).facts, "expanded").unwrap();
    assert!(5.0 * expanded("astar") < expanded("dijkstra"));
}

#[test]
fn a_search_stops_at_its_limit() {
    let puzzle = maze(&format!("S{}#/{}X", "*.".repeat(12), "*.".repeat(12) + "-"), "");
    let mut walled = puzzle.clone();
    walled.board_mut()[Pos::new(0, 25)] = tiles::OUTSIDE;
    let best = Best::after(&StateMaze::new(&walled), &[], 1000, &Progress::default());
    assert!(matches!(best, Ok(Best::Unknown)));
}

#[test]
fn a_replay_names_its_states_and_layers() {
    let mut run = maze("a.SAX", "").record(&Progress::default()).unwrap().replay;
    run.seek(5);
    let told = "From 0,1, 0,0 with key a is new: queue it at 2 moves. That picks up key a.";
    assert_eq!(run.describe().sentence, told);
    assert_eq!(run.waiting(5).unwrap().entries, [(Pos::new(0, 0), "a: 2 moves".to_owned())]);
    let layers = run.layers().unwrap();
    assert_eq!((layers.count(), layers.current()), (2, 1));
    assert_eq!([layers.name(0), layers.name(1)], ["no keys", "a"]);
    assert_eq!(layers.collected(1), [Pos::new(0, 0)]);

    run.seek(u64::MAX);
    let listed = run.story(Pos::new(0, 1)).layers.into_iter().map(|it| (it.layer, it.what));
    assert_eq!(Vec::from_iter(listed), [(0, "1 move".to_owned()), (1, "3 moves".to_owned())]);
}

#[test]
fn a_recording_takes_at_most_sixteen_bytes_a_step() {
    // The worst case: a walk never goes back here, so it has only one step for each state.
    let room = format!("S{0}./.{0}X", ".".repeat(600));
    for solver in SOLVERS {
        let run = solved_by(&maze(&room, "breaks=3"), solver).record(&Progress::default()).unwrap();
        assert!(run.replay.bytes() as u64 <= 16 * run.answer.steps, "{solver}");
    }
}

#[test]
fn the_analysis_shows_the_way_into_a_trap() {
    let puzzle = maze("X.S>..", "");
    let analysis = analysis(&puzzle);
    assert_eq!(*fact(&analysis.facts, "traps"), cells(&[(0, 3), (0, 4), (0, 5)]));
    assert_eq!(*fact(&analysis.facts, "way_into_trap"), cells(&[(0, 2), (0, 3)]));
    let walk = answer(&solved_by(&puzzle, analysis.remarks[0].replay.unwrap().name));
    assert_eq!((walk.verdict.headline.as_str(), walk.steps), ("Trapped in 1 move", 1));
}

#[test]
fn the_analysis_says_what_a_trapped_player_lacks_and_when_the_trap_is_mended() {
    let first = |picture: &str| analysis(&maze(picture, "")).remarks[0].text.clone();
    assert!(first("a.S>.AX").ends_with("without key a, which the best route fetches first."));
    assert!(first("X.S>..").ends_with("to 0,3."));
    assert!(first("..S>aAX").starts_with("No trap"));
}

#[test]
fn the_analysis_finds_keys_that_are_locked_in_or_not_needed() {
    let facts = analysis(&maze("aAScX/##C##", "")).facts;
    assert_eq!(*fact(&facts, "keys_behind_doors"), cells(&[(0, 0)]));
    assert_eq!(*fact(&facts, "unneeded_keys"), cells(&[(0, 0), (0, 3)]));
    assert_eq!(*fact(&facts, "unneeded_doors"), cells(&[(0, 1), (1, 2)]));
    assert_eq!(*fact(&facts, "unreachable"), Fact::Count(Some(2)));
    let facts = analysis(&maze("SaAX/A###", "")).facts;
    assert_eq!(*fact(&facts, "unneeded_doors"), cells(&[(1, 0)]));
}

#[test]
fn why_names_what_is_missing() {
    for (picture, settings, words) in [
        ("SAX", "", "there is no key a"),
        ("SAaX", "", "Key a at 0,2 is behind its own door, A."),
        ("a#SAX", "", "Key a at 0,0 cannot be reached"),
        ("*#SX", "", "The gem at 0,0 cannot be reached."),
        ("*<S>*", "", "more than 1 of the 2"),
        ("XS>*", "", "after that no way leads to an exit"),
        ("S<X", "", "The one-way at 0,1 cannot be entered against its arrow."),
        ("S~~./#X##", "", "On the ice at 0,1, the slide goes on right."),
        ("S####X", "breaks=1", "With 4 breaks there would be a way."),
        ("S-X", "", "2 cells short"),
    ] {
        assert!(why(picture, settings).contains(words), "{picture}: {}", why(picture, settings));
    }
}

#[test]
fn a_game_keeps_an_inventory_and_says_why_a_move_is_refused() {
    let game = KIND.game.unwrap()(&maze("S#~~AX", "breaks=1"), &Progress::default()).unwrap();
    let after = |count: usize| game.turn(&vec![Dir::Right; count]);
    assert_eq!(after(0).unwrap().inventory, "1 break left");
    assert_eq!([2, 3].map(|count| after(count).unwrap().sliding), [Some(Dir::Right), None]);
    assert_eq!(after(4).unwrap_err(), "Door A at 0,4 needs key a.");
}
