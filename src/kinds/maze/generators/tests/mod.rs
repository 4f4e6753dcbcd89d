mod guided;

use std::collections::BTreeMap;

use crate::grid::{Board, Dir, Pos, Size, shapes};
use crate::kinds::generated::{recipe, small_sizes};
use crate::kinds::maze::KIND;
use crate::kinds::maze::tiles::{EXIT, START, WALL};
use crate::progress::Progress;
use crate::puzzle::Generator;
use crate::recording::RunContext;

const PERFECT: [&str; 6] = ["backtracker", "prim", "kruskal", "wilson", "eller", "division"];

fn maze(name: &str, size: Size, seed: u64, settings: &str) -> Board {
    Board::clone(
        &recipe(&KIND, name, size, seed, settings).make(&Progress::default()).unwrap().board,
    )
}

/// All do but those of mazes with state.
fn lays_terrain(generator: &Generator) -> bool {
    generator.settings.iter().any(|setting| setting.key == "terrain")
}

/// The number of open neighbours of each open cell.
fn degrees(board: &Board) -> Vec<usize> {
    let is_open = |pos: Pos| board.get(pos).is_some_and(|tile| tile != WALL);
    let degree = |pos: Pos| Dir::SIDES.iter().filter(|&&dir| is_open(pos.step(dir))).count();
    board.size().positions().filter(|&pos| is_open(pos)).map(degree).collect()
}

fn is_connected(board: &Board) -> bool {
    let open = board.map(|tile| tile != WALL);
    let reached = shapes::region(&open, board.find(START).unwrap_or_default());
    reached.iter().map(|span| span.len as usize).sum::<usize>() == degrees(board).len()
}

#[test]
fn perfect_mazes_are_spanning_trees_with_thin_walls() {
    for name in PERFECT {
        for (seed, size) in (0..).zip(small_sizes()) {
            let board = maze(name, size, seed, "");
            let degrees = degrees(&board);
            assert!(is_connected(&board), "{name} {board:?}");
            assert_eq!(degrees.iter().sum::<usize>(), 2 * (degrees.len() - 1), "{name} {board:?}");
            let square = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(row, col)| Pos::new(row, col));
            let is_solid = |pos: Pos| square.iter().all(|&by| board.get(pos + by) == Some(WALL));
            // A tree's outline cannot pass every inner corner where those are odd in number.
            let unavoidable = usize::from(size.rows % 2 == 0 && size.cols % 2 == 0);
            let thick = size.positions().filter(|&pos| is_solid(pos)).count();
            assert!(thick <= unavoidable, "{name} left a thick wall: {board:?}");
        }
    }
}

#[test]
fn caves_and_rooms_are_connected() {
    for name in ["caves", "rooms"] {
        for (seed, size) in (0..).zip(small_sizes()) {
            assert!(is_connected(&maze(name, size, seed, "")), "{name} {size} {seed}");
        }
    }
}

#[test]
fn markers_are_where_the_judge_has_them() {
    for generator in KIND.generators.iter().filter(|it| lays_terrain(it)) {
        let board = maze(generator.name, Size::new(10, 10), 1, "terrain=100");
        assert_eq!((board[Pos::new(8, 8)], board[Pos::new(1, 1)]), (START, EXIT));
    }
}

/// Two rooms by three have 15 spanning trees.
#[test]
fn wilson_is_uniform_where_prim_is_not() {
    let chi_squared = |name: &str| {
        let mut counts: BTreeMap<String, f64> = BTreeMap::new();
        for seed in 0..3000 {
            *counts.entry(maze(name, Size::new(5, 7), seed, "").to_text(false)).or_default() += 1.0;
        }
        assert_eq!(counts.len(), 15);
        counts.values().map(|count| (count - 200.0).powi(2) / 200.0).sum::<f64>()
    };
    // A fair draw exceeds this once in a thousand times.
    const LIMIT: f64 = 36.1;
    assert!(chi_squared("wilson") < LIMIT);
    assert!(chi_squared("prim") > LIMIT);
}

#[test]
fn a_full_braid_leaves_no_dead_end() {
    for name in PERFECT {
        assert!(!degrees(&maze(name, Size::new(15, 21), 1, "braid=100")).contains(&1), "{name}");
    }
}

#[test]
fn terrain_covers_its_share_with_every_cost() {
    let board = maze("random", Size::new(40, 50), 1, "walls=0 terrain=30");
    let counts: Vec<usize> = (b'2'..=b'9').map(|cost| board.count(cost)).collect();
    assert!(!counts.contains(&0));
    assert!(counts.iter().sum::<usize>().abs_diff(600) <= 3, "{counts:?}");
}

#[test]
fn every_replay_is_told_and_ends_on_the_finished_board() {
    for generator in KIND.generators {
        for size in [Size::new(1, 1), Size::new(2, 2), Size::new(12, 15)] {
            let settings = if lays_terrain(generator) { "braid=50 terrain=30" } else { "" };
            let recipe = recipe(&KIND, generator.name, size, 3, settings);
            let progress = &Progress::default();
            let (board, replay) =
                RunContext::capture(progress, 0, |context| recipe.record(context).unwrap());
            let puzzle = recipe.make(progress).unwrap();
            assert_eq!(board, *puzzle.board);
            let printed = puzzle.tiles.printed_letters();

            let mut replay = replay.unwrap();
            for step in 0..=replay.extent().last {
                replay.seek(step);
                let moment = replay.describe();
                assert!(!moment.sentence.is_empty());
                assert!(moment.line.is_none_or(|line| line < generator.pseudocode.len()));
            }
            assert_eq!(
                puzzle.tiles.printed_frame(&*replay),
                board.map(|tile| printed[usize::from(tile)])
            );
        }
    }
}
