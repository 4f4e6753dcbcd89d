use proptest::prelude::*;
use rand::SeedableRng;

use super::*;
use crate::grid::Dir;
use crate::progress::Progress;
use crate::puzzle::{Answer, Fact, Puzzle, Random, Tone};
use crate::recording::Note;
use crate::testing::{answer, assert_replay_is_sound, boards, puzzle, seeded};

const SAMPLE: &str = "M.....E/**..*../*W*..*./......*";

fn count(answer: &Answer, name: &str) -> Option<u64> {
    let Some(&Fact::Count(count)) = answer.fact(name) else { panic!("no count {name}") };
    count
}

fn with_man(boards: impl Strategy<Value = Board>) -> impl Strategy<Value = Puzzle> {
    let rules = prop::sample::select(vec!["floods", "dry", "edge"]);
    (boards, any::<[prop::sample::Index; 2]>(), rules)
        .prop_map(|(mut board, [exit, man], rule)| {
            *exit.get_mut(board.cells_mut()) = tiles::EXIT;
            *man.get_mut(board.cells_mut()) = tiles::MAN;
            let mut puzzle = Puzzle::new(&KIND, board);
            puzzle.set("exit", rule).unwrap();
            puzzle
        })
        .prop_filter("unfinished", |puzzle| puzzle.lacks().is_none())
}

fn houses() -> impl Strategy<Value = Puzzle> {
    with_man(boards(7, b"........................********WE"))
}

/// With few leaks, and often a wall round all but one corner, so that the race is a long one.
fn wide_houses() -> impl Strategy<Value = Puzzle> {
    let sizes = (1..20, prop::sample::select(vec![1, 7, 8, 9, 63, 64, 65, 129]));
    with_man(sizes.prop_flat_map(|(rows, cols)| {
        let size = Size::new(rows, cols);
        let cells = prop::collection::vec(prop::sample::select(&b"....*"[..]), size.area());
        let leaks = prop::collection::vec(0..size.area(), 0..3);
        (cells, leaks, any::<bool>()).prop_map(move |(cells, leaks, walled)| {
            let mut board = Board::from_cells(size, cells);
            size.border().skip(2).filter(|_| walled).for_each(|pos| board[pos] = tiles::WALL);
            leaks.iter().for_each(|&leak| board.cells_mut()[leak] = tiles::LEAK);
            board
        })
    }))
}

/// The puzzle after the man has stood still for so many rounds, or `None` if that ends it.
fn after_waiting(puzzle: &Puzzle, rounds: u64) -> Option<Puzzle> {
    let (house, mut later) = (house::House::of(puzzle), puzzle.clone());
    for _ in 0..rounds {
        let board = later.board.clone();
        for to in board.find_all(tiles::LEAK).flat_map(|pos| Dir::SIDES.map(|dir| pos.step(dir))) {
            if board.get(to).is_some_and(|tile| house.can_flood(tile)) {
                later.board_mut()[to] = tiles::LEAK;
            }
        }
    }
    later.lacks().is_none().then_some(later)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_solvers_agree_and_replay_soundly(mut puzzle in houses()) {
        let first = answer(&puzzle);
        assert_replay_is_sound(&puzzle);
        puzzle.details.solver = &arrival_times::SOLVER;
        assert_replay_is_sound(&puzzle);
        let second = answer(&puzzle);
        prop_assert_eq!((first.verdict, first.facts), (second.verdict, second.facts));
    }

    #[test]
    fn the_mistakes_replay_soundly(puzzle in houses(), which in 0..4_usize) {
        assert_replay_is_sound(&mistakes::all(&puzzle)[which].applied_to(&puzzle).unwrap());
    }

    #[test]
    fn the_quick_verdict_is_the_plain_one(puzzle in wide_houses()) {
        let quick = puzzle.output(&Progress::default()).unwrap();
        prop_assert_eq!(quick.line, answer(&puzzle).output.line);
    }

    #[test]
    fn slack_is_the_longest_wait_that_still_escapes(puzzle in houses()) {
        let escapes = |wait| after_waiting(&puzzle, wait).is_some_and(|later| answer(&later).route.is_some());
        match count(&answer(&puzzle), "slack") {
            Some(slack) => prop_assert!(escapes(slack) && !escapes(slack + 1)),
            None => prop_assert_eq!(escapes(0), escapes(50)),
        }
    }

    #[test]
    fn the_solvers_route_wins_the_game(puzzle in houses()) {
        let answer = answer(&puzzle);
        let Some(route) = &answer.route else { return Ok(()) };
        let mut moves: Vec<Dir> = route.windows(2).map(|pair| Dir::towards(pair[0], pair[1]).unwrap()).collect();
        if Some(moves.len() as u64) != count(&answer, "length") {
            let end = route[route.len() - 1];
            moves.extend(Dir::SIDES.into_iter().find(|&dir| !puzzle.size().contains(end.step(dir))));
        }
        let turn = game::start(&puzzle, &Progress::default()).unwrap().turn(&moves).unwrap();
        prop_assert_eq!((turn.status.detail.as_str(), &turn.route), ("No escape is shorter.", route));
    }

    #[test]
    fn a_fix_does_what_it_says(mut puzzle in with_man(boards(7, b"......*******W"))) {
        let insights = why::explain(&puzzle, &answer(&puzzle), &Progress::default()).unwrap();
        let Some((text, fix)) = insights.iter().find_map(|one| Some((&one.text, one.fix.as_ref()?))) else {
            return Ok(());
        };
        fix.cells.iter().for_each(|&(pos, tile)| puzzle.board_mut()[pos] = tile);
        let answer = answer(&puzzle);
        prop_assert!(!answer.verdict.detail.starts_with("Walls"));
        prop_assert_eq!(answer.route.is_some(), text.ends_with("lets him escape."));
    }
}

#[test]
fn the_sample_takes_six_moves() {
    let answer = answer(&puzzle(&KIND, SAMPLE, ""));
    assert_eq!(answer.output.text(&KIND.judge), "Great!Only water!\n");
    assert_eq!(answer.verdict.headline, "Escapes in 6 moves");
    assert_eq!(answer.route.unwrap(), (0..7).map(|col| Pos::new(0, col)).collect::<Vec<_>>());
}

#[test]
fn each_ending_gives_its_length_and_reason() {
    for (picture, settings, length, detail) in [
        ("MEW", "", Some(1), "He has not one round to spare."),
        ("M.EW", "", None, "The water cuts him off at 0,2 in round 1."),
        ("M.EW", "exit=dry", Some(2), "The water never gets to him, so he could wait for ever."),
        ("M.E/*W*", "", None, "The water cuts him off at 0,1 in round 1."),
        ("MWE", "", None, "The leak at 0,1 is in his way."),
        ("M*E", "", None, "Walls shut him off from every exit."),
        ("W..M.E", "", Some(2), "He could wait 2 rounds and still get out."),
        ("M", "exit=edge", Some(1), "There is no leak, so he could wait for ever."),
        ("***/*M*/***", "exit=edge", None, "Walls shut him off from the edge."),
    ] {
        let answer = answer(&puzzle(&KIND, picture, settings));
        assert_eq!((count(&answer, "length"), &*answer.verdict.detail), (length, detail));
    }
}

#[test]
fn an_unfinished_house_says_what_it_lacks() {
    assert_eq!(puzzle(&KIND, ".E", "").lacks().unwrap(), "Place the man");
    assert_eq!(puzzle(&KIND, "M.", "").lacks().unwrap(), "Place an exit");
    assert_eq!(puzzle(&KIND, "M.", "exit=edge").lacks(), None);
    for (rows, cols) in [(1, 2), (5, 1), (2, 2), (9, 4), (15, 21)] {
        assert_eq!(answer(&Puzzle::fresh(&KIND, Size::new(rows, cols))).verdict.tone, Tone::Good);
    }
}

#[test]
fn a_step_is_told_and_inspected() {
    let mut replay =
        puzzle(&KIND, "W.M...E/**..***", "").record(&Progress::default()).unwrap().replay;
    replay.seek(2);
    let moment = replay.describe();
    assert_eq!(moment.sentence, "Round 1: the man reaches 1,2.");
    assert_eq!(moment.aside, "Water gets there in round 3.");
    assert_eq!(replay.routes(), [[Pos::new(0, 2), Pos::new(1, 2)]]);
    assert_eq!(replay.mark(Pos::new(0, 3)), marks::FRONT);

    replay.seek(5);
    assert_eq!(KIND.tiles.printed_frame(&*replay), Board::from_picture("WwMmm.E/**m.***"));
    let queue: Vec<Pos> = replay.waiting(9).unwrap().entries.iter().map(|entry| entry.0).collect();
    assert_eq!(queue, [Pos::new(1, 2), Pos::new(0, 4)]);
    assert_eq!(replay.story(Pos::new(0, 1)).facts, ["Reached in round 1", "Flooded in round 1"]);
    assert_eq!(replay.story(Pos::new(0, 6)).outlook, ["Floods in round 6"]);
    let notes = replay.overlay(&replay.overlays()[0].id, replay.base_board().size().rect());
    assert_eq!(notes[Pos::new(0, 4)], Some(Note::Number(2.0)));
}

#[test]
fn the_fewest_walls_are_offered() {
    let puzzle = puzzle(&KIND, "M***E/.*.*./...**", "");
    let insights = why::explain(&puzzle, &answer(&puzzle), &Progress::default()).unwrap();
    assert_eq!(insights[1].text, "Removing 1 wall lets him escape.");
    assert_eq!(insights[1].fix.as_ref().unwrap().cells, [(Pos::new(1, 3), tiles::FLOOR)]);
}

#[test]
fn the_game_refuses_bad_moves_and_can_be_lost() {
    let game = game::start(&puzzle(&KIND, "W.M.E/*****", ""), &Progress::default()).unwrap();
    assert_eq!(game.turn(&[Dir::Down]).unwrap_err(), "A wall is in the way.");
    assert!(!game.turn(&[Dir::Right]).unwrap().over);
    let lost = game.turn(&[Dir::Left]).unwrap();
    assert_eq!((&*lost.status.headline, lost.best.len()), ("The water caught you", 3));
    assert!(game.turn(&[Dir::Left, Dir::Right]).is_err());
}

#[test]
fn edge_cases_and_random_cases_each_expose_every_mistake() {
    let (test_plan, random) = (&test_plan::TEST_PLAN, &mut Random::seed_from_u64(1));
    let random_cases = (0..170).map(|_| (test_plan.random_case)(test_plan.limit, random)).collect();
    for cases in [(test_plan.edge_cases)(test_plan.limit), random_cases] {
        let lines: Vec<_> = cases.iter().map(|case| answer(case).output.line).collect();
        assert!([true, false].iter().all(|&escapes| lines.contains(&engine::judge_line(escapes))));
        for mistake in mistakes::all(&cases[0]) {
            let wrong =
                cases.iter().map(|case| answer(&mistake.applied_to(case).unwrap()).output.line);
            assert!(wrong.ne(lines.iter().cloned()), "{}", mistake.id);
        }
    }
}

#[test]
fn a_very_long_route_is_drawn_whole_only_at_the_end() {
    let is_wall = |pos: Pos| pos.row % 2 == 1 && pos.col != if pos.row % 4 == 1 { 199 } else { 0 };
    let tile = |pos| if is_wall(pos) { tiles::WALL } else { tiles::FLOOR };
    let mut board = Board::from_fn(Size::new(201, 200), tile);
    (board[Pos::new(0, 0)], board[Pos::new(200, 199)]) = (tiles::MAN, tiles::EXIT);
    let mut run = Puzzle::new(&KIND, board).record(&Progress::default()).unwrap();
    let route = run.answer.route.unwrap();
    run.replay.seek(20_000);
    assert_eq!(run.replay.routes(), [&route[20_001 - 16_384..20_001]]);
    run.replay.seek(u64::MAX);
    assert_eq!(run.replay.routes(), [route]);
}

#[test]
fn why_says_what_head_start_would_do() {
    let text = |picture: &str| {
        let house = puzzle(&KIND, picture, "");
        why::explain(&house, &answer(&house), &Progress::default()).unwrap().remove(0).text
    };
    // Each cell more between the leak and the corridor holds the water back by one round.
    assert!(text("M...E/***W*").ends_with("A head start of 3 rounds would get him out."));
    assert!(text("M...E/***.*/***.*/***W*").ends_with(
        "It floods just after he steps on it. A head start of 1 round would get him out."
    ));
    assert!(text("M...E/***.*/***.*/***.*/***W*").starts_with("He has not one round to spare."));
    assert!(!text("M.W.E").contains("head start"));
}

#[test]
fn the_last_step_says_how_he_lost() {
    for (picture, ending) in [("M...EW", "No exit is left."), ("M.W...E", "nowhere left to go.")] {
        let mut replay = puzzle(&KIND, picture, "").record(&Progress::default()).unwrap().replay;
        replay.seek(u64::MAX);
        assert!(replay.describe().sentence.ends_with(ending), "{picture}");
    }
}
