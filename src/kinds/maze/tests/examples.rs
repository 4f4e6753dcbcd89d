use super::*;
use crate::grid::Size;
use crate::kinds::maze::markers;
use crate::puzzle::SolveError;

fn printed(picture: &str, settings: &str) -> String {
    maze(picture, settings).output(&Progress::default()).unwrap().text(&KIND.judge)
}

fn sentences(puzzle: &Puzzle) -> Vec<String> {
    let mut replay = puzzle.record(&Progress::default()).unwrap().replay;
    let steps = 1..=replay.extent().last;
    steps
        .map(|step| {
            replay.seek(step);
            replay.describe().sentence
        })
        .collect()
}

#[test]
fn the_judge_walks_past_an_exit_next_door() {
    assert_eq!(printed("XS./##.", ""), "YES\nX S D\n1 1 D\n");
    assert_eq!(printed("XS./##.", "order=lurd"), "YES\nX S 0\n1 1 0\n");
    let expected = [
        "Right is open, so on to 0,2.",
        "Right and up are off the board, left is already walked, so down to 1,2.",
        "Dead end at 1,2: back to 0,2.",
        "Dead end at 0,2: back to 0,1.",
        "Right is already walked, up is off the board, so left to 0,0. That is the exit.",
    ];
    assert_eq!(sentences(&maze("XS./##.", "")), expected);
}

#[test]
fn the_frontier_and_untouched_costs_print_as_their_tiles() {
    assert_eq!(printed("X.S.73", "solver=bfs"), "YES\nX G S D D 3\n");
    assert_eq!(printed("X.S.73", "solver=dijkstra"), "YES\nX G S D 7 3\n");
}

#[test]
fn boards_that_mislead_other_libraries() {
    for (picture, moves, least) in [
        ("...S/..../X...", 8, 3.828),
        ("....X/.#.../S....", 8, 4.828),
        ("X....../....#../......S", 8, 6.828),
        ("##....S/#...#../.X.....", 8, 5.828),
        ("..#..../......./S#.#.#./.....#./#...#X.", 4, 11.0),
    ] {
        for solver in ["dijkstra", "astar", "bidirectional", "jps"] {
            let found = cost(&answer(&maze(picture, &format!("moves={moves} solver={solver}"))));
            assert!((found.unwrap() - least).abs() < 0.001, "{solver} on {picture}: {found:?}");
        }
    }
}

#[test]
fn a_worse_route_is_compared_with_the_best() {
    let detail = |picture, settings| answer(&maze(picture, settings)).verdict.detail;
    assert_eq!(detail(".../XS.", ""), "5 moves; the shortest is 1.");
    assert_eq!(detail(".../X9S", "solver=bfs"), "It costs 10; the cheapest costs 4.");
    assert_eq!(detail("X./.S", "solver=astar moves=8"), "It costs 1.414, and no route is cheaper.");
}

#[test]
fn a_wall_follower_that_circles_an_island_gives_up() {
    let answer = answer(&maze("S..../...../..X../...../.....", "solver=wall-follower"));
    assert_eq!(
        (answer.verdict.headline.as_str(), answer.output.line.as_deref()),
        ("Gave up", Some("GAVE UP"))
    );
    assert!(answer.verdict.detail.contains("a route of 4 moves"));
}

#[test]
fn a_search_from_both_ends_stops_when_one_is_shut_in() {
    let answer = answer(&maze("X#......../#........S", "solver=bidirectional"));
    assert_eq!(answer.fact("expanded"), Some(&Fact::Count(Some(2))));
    assert_eq!(answer.verdict.detail, "Walls stand on every side of the exit.");
}

#[test]
fn jump_point_search_objects_to_costs() {
    let refusal = maze("S2X", "solver=jps").answer(&Progress::default());
    assert!(matches!(refusal, Err(SolveError::Unsuited(reason)) if reason.contains("costs")));
}

#[test]
fn the_first_solver_suits_the_maze() {
    let first =
        |picture, settings| maze(picture, settings).with_preferred_solver().details.solver.name;
    assert_eq!(
        [first("S.X", ""), first("S2X", ""), first("S.X", "moves=8")],
        ["bfs", "astar", "astar"]
    );
}

#[test]
fn markers_move_but_not_onto_walls() {
    assert_eq!(*maze("SX.X#", "start=0,1 goal=0,2").board, Board::from_picture(".SX.#"));
    assert_eq!(*maze("S.X", "goal=0,0").board, Board::from_picture("B.."));
    assert!(maze("SX#", "").set("start", "0,2").unwrap_err().contains("wall"));
    assert!(maze("SX#", "").set("order", "RRLD").is_err());
}

#[test]
fn the_judge_leaves_out_a_marker_that_has_no_place() {
    for (picture, lack) in
        [(".", "Place the start and an exit"), ("..../.#../..../....", "Place an exit")]
    {
        let mut board = Board::from_picture(picture);
        markers::place_as_judge(&mut board);
        assert_eq!(Puzzle::new(&KIND, board).lacks().unwrap(), lack);
    }
}

#[test]
fn a_start_on_an_exit_is_stowed_as_settings() {
    for picture in ["B..", "B.X"] {
        let board = Board::from_picture(picture);
        let stowed = markers::stow(&board).unwrap();
        let mut read = Puzzle::new(&KIND, stowed.board);
        stowed.settings.iter().for_each(|(key, value)| read.set(key, value).unwrap());
        assert_eq!(*read.board, board);
    }
}

#[test]
fn a_fresh_maze_of_any_size_has_a_route() {
    for pos in Size::new(5, 5).positions() {
        assert!(answer(&Puzzle::fresh(&KIND, Size::new(pos.row + 1, pos.col + 1))).route.is_some());
    }
}

#[test]
#[ignore = "needs the Moving AI scenarios in ../shared"]
fn optimal_solvers_give_the_published_lengths() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus/movingai");
    let read = |file: String| std::fs::read_to_string(folder.join(file)).unwrap();
    for (name, every) in
        [("arena", 4), ("lak303d", 25), ("maze512-32-9", 100), ("random512-10-0", 100)]
    {
        let map = read(format!("{name}.map")).replace(['@', 'T'], "#");
        let picture = map.lines().skip(4).collect::<Vec<_>>().join("/");
        for line in read(format!("{name}.map.scen")).lines().skip(every).step_by(every) {
            let [.., x, y, to_x, to_y, length] = line.split_whitespace().collect::<Vec<_>>()[..]
            else {
                panic!("{line}");
            };
            for solver in ["dijkstra", "astar", "bidirectional", "jps"] {
                let settings = format!("moves=8 start={y},{x} goal={to_y},{to_x} solver={solver}");
                let found = cost(&answer(&maze(&picture, &settings))).unwrap();
                assert!(
                    (found - length.parse::<f64>().unwrap()).abs() < 0.001,
                    "{name} {settings}"
                );
            }
        }
    }
}
