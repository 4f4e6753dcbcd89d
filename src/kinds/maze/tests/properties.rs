use std::collections::HashSet;

use pathfinding::prelude::{bfs, dijkstra};
use proptest::prelude::*;

use super::*;
use crate::kinds::maze::looks;
use crate::recording::Note;
use crate::testing::{assert_replay_is_sound, seeded};

/// Asserts that each solver's route is legal, and as good as it promises.
fn assert_promises_are_kept(maze: &Puzzle) {
    let out = |&pos: &Pos| is_exit(maze, pos);
    let least = dijkstra(&start(maze), |&pos| successors(maze, pos), out);
    let least = least.map(|(_, cost)| cost as f64 / 1e6);
    let steps = |&pos: &Pos| successors(maze, pos).into_iter().map(|(to, _)| to);
    let fewest = bfs(&start(maze), steps, out).map(|route| route.len());

    for puzzle in with_each_solver(maze) {
        let (name, answer) = (puzzle.details.solver.name, answer(&puzzle));
        let Some(route) = &answer.route else {
            assert!(least.is_none() || answer.verdict.headline == "Gave up", "{name}");
            assert_eq!(
                answer.output.line.as_deref(),
                Some(if least.is_none() { "NO" } else { "GAVE UP" })
            );
            continue;
        };
        assert!(route[0] == start(maze) && out(&route[route.len() - 1]), "{name}");
        assert_eq!(route.iter().collect::<HashSet<_>>().len(), route.len(), "{name}");
        let price = |&[from, to]: &[Pos; 2]| {
            successors(maze, from).into_iter().find(|way| way.0 == to).expect(name).1 as f64 / 1e6
        };
        let walked: f64 = route.array_windows().map(price).sum();
        assert!((walked - cost(&answer).unwrap()).abs() < 1e-3, "{name}");
        assert_eq!(answer.output.board.count(b'G'), route.len().saturating_sub(2), "{name}");

        let is_best = walked < least.unwrap() + 1e-3;
        assert_eq!(answer.verdict.detail.contains("; the "), !is_best, "{name}");
        match name {
            "dijkstra" | "astar" | "bidirectional" | "jps" => assert!(is_best, "{name}"),
            "bfs" | "dead-end-fill" => assert_eq!(Some(route.len()), fewest, "{name}"),
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn solvers_agree_with_the_pathfinding_crate(maze in mazes(12)) {
        assert_promises_are_kept(&maze);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn jumps_cross_word_boundaries(
        long in prop::sample::select(vec![63, 64, 65, 129]),
        cells in prop::collection::vec(prop::sample::select(&b"...........#"[..]), 4 * 129),
        (start, exit, is_turned, rule) in (any::<u16>(), any::<u16>(), any::<bool>(), 0..3_usize),
    ) {
        let size = crate::grid::Size::new(4, long);
        let board = marked(Board::from_cells(size, cells[..size.area()].to_vec()), start, &[exit]);
        let board = if is_turned { board.rotated_clockwise() } else { board };
        let rule = ["moves=4", "moves=8", "moves=8 corners=cut"][rule];
        assert_promises_are_kept(&maze(&format!("{board:?}"), rule));
    }

    #[test]
    fn replays_are_sound(maze in mazes(7)) {
        with_each_solver(&maze).for_each(|puzzle| assert_replay_is_sound(&puzzle));
    }

    #[test]
    fn estimates_that_are_never_too_high_find_the_cheapest_route(mut maze in mazes(12)) {
        maze.details.solver = KIND.solver("dijkstra").unwrap();
        let least = cost(&answer(&maze));
        maze.details.solver = KIND.solver("astar").unwrap();
        for (key, value) in [("heuristic", "octile"), ("heuristic", "euclidean"), ("weight", "0.5")] {
            maze.set(key, value).unwrap();
            prop_assert_eq!(cost(&answer(&maze)), least);
        }
        maze.set("weight", "3").unwrap();
        prop_assert!(cost(&answer(&maze)) <= least.map(|least| 3.0 * least));
    }

    #[test]
    fn the_head_of_the_queue_on_show_is_taken_next(maze in mazes(10)) {
        for puzzle in with_each_solver(&maze) {
            let mut replay = puzzle.record(&Progress::default()).unwrap().replay;
            for step in 1..=replay.extent().last {
                replay.seek(step);
                let pos = replay.describe().focus.unwrap();
                let mark = replay.mark(pos);
                replay.seek(step - 1);
                if matches!(mark, looks::EXPANDED | looks::BACK_EXPANDED) && replay.mark(pos) != mark {
                    let waiting = replay.waiting(usize::MAX).unwrap();
                    prop_assert_eq!(waiting.entries[0].0, pos, "{:?}", puzzle.details.solver);
                    prop_assert_eq!(waiting.entries.len() as u64, waiting.total);
                }
            }
        }
    }

    #[test]
    fn g_at_the_exit_is_the_cost_of_the_route(mut maze in mazes(12)) {
        for name in ["dijkstra", "astar", "jps"] {
            maze.details.solver = KIND.solver(name).unwrap();
            let Ok(mut run) = maze.record(&Progress::default()) else { continue };
            let Some(route @ [_, .., exit]) = run.answer.route.as_deref() else { continue };
            run.replay.seek(u64::MAX);
            let note = run.replay.overlay("g", maze.size().rect())[*exit];
            prop_assert_eq!(note, cost(&run.answer).map(|cost| Note::Number(cost as f32)));
            prop_assert_eq!(run.replay.story(*exit).route.len(), route.len());
            prop_assert_eq!(run.replay.routes(), [route]);
        }
    }
}
