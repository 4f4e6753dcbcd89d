//! `astar` and `dijkstra` take the steps that the plainest form of each would take.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::*;
use crate::grid::{Dir, Size};
use crate::kinds::maze::best_first::{Estimate, Ranking, Weight};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::looks::{EXPANDED, QUEUED, REQUEUED, TRACED};
use crate::kinds::maze::rules::Maze;
use crate::recording::Mark;
use crate::testing::seeded;

fn textbook_steps(puzzle: &Puzzle, maze: &Maze, ranking: &Ranking) -> Vec<(Pos, Mark)> {
    let mut steps = vec![(maze.start, QUEUED)];
    let mut queue =
        BinaryHeap::from([Reverse((ranking.rank(maze.start, Cost::ZERO), 0, maze.start))]);
    let mut best = HashMap::from([(maze.start, (Cost::ZERO, None))]);
    let mut taken = HashSet::new();
    while let Some(Reverse((_, _, here))) = queue.pop() {
        if is_exit(puzzle, here) {
            let route = std::iter::successors(Some(here), |pos| best[pos].1);
            steps.extend(route.map(|pos| (pos, TRACED)));
            break;
        }
        if !taken.insert(here) {
            continue;
        }
        steps.push((here, EXPANDED));
        for next in maze.neighbours(here).filter(|next| !taken.contains(next)) {
            let toll = puzzle.tiles.tile(puzzle.board[next]).unwrap().cost.unwrap();
            let g = best[&here].0 + Cost::of(Dir::towards(here, next).unwrap()) * toll.into();
            if best.get(&next).is_none_or(|&(known, _)| g < known) {
                let is_new = best.insert(next, (g, Some(here))).is_none();
                queue.push(Reverse((ranking.rank(next, g), steps.len(), next)));
                steps.push((next, if is_new { QUEUED } else { REQUEUED }));
            }
        }
    }
    steps
}

fn assert_steps_are_the_textbooks(mut puzzle: Puzzle, weight: f64) {
    puzzle.set("weight", &weight.to_string()).unwrap();
    let maze = Maze::new(&puzzle);
    if maze.is_exit(maze.start) {
        return;
    }
    let sum = Ranking::Sum(Estimate::chosen(&puzzle, &maze), Weight::new(weight));
    for (name, ranking) in [("dijkstra", Ranking::Cost), ("astar", sum)] {
        puzzle.details.solver = KIND.solver(name).unwrap();
        let mut run = puzzle.record(&Progress::default()).unwrap();
        let steps = textbook_steps(&puzzle, &maze, &ranking);
        assert_eq!(run.answer.steps, steps.len() as u64, "{name}");
        for (number, (pos, mark)) in (1..).zip(steps) {
            run.replay.seek(number);
            assert_eq!(run.replay.mark(pos), mark, "{name}, step {number}");
        }
        assert_eq!(answer(&puzzle), run.answer, "{name}");
        assert_eq!(puzzle.output(&Progress::default()).unwrap(), run.answer.output, "{name}");
    }
}

/// With a terrain of another cost in place of `9`.
fn repriced(mut puzzle: Puzzle, cost: u16) -> Puzzle {
    let terrain = crate::puzzle::Terrain::costing(cost.into(), "~", &puzzle.tiles);
    puzzle.set_terrains(&[terrain]).unwrap();
    let own = puzzle.tiles.by_symbol(b'~').unwrap().letter;
    puzzle.board = puzzle.board.map(|letter| if letter == b'9' { own } else { letter }).into();
    puzzle
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn with_any_heuristic_weight_and_costs(
        mut maze in mazes(12),
        heuristic in prop::sample::select(vec!["auto", "auto", "manhattan", "octile", "euclidean"]),
        weight in prop::sample::select(vec![1.0, 1.0, 1.0, 0.5, 1.5, 100.0]),
        dearest in prop::sample::select(vec![9, 999]),
    ) {
        maze.set("heuristic", heuristic).unwrap();
        assert_steps_are_the_textbooks(repriced(maze, dearest), weight);
    }
}

/// More searches than their shared memory can number, on rows that are no whole number of blocks.
#[test]
fn a_search_finds_nothing_left_by_those_before() {
    for round in 0..20 {
        let mut board = Board::from_fn(Size::new(3, 37), |pos| {
            if (pos.row * 5 + pos.col * 3 + round) % 11 == 0 { b'#' } else { b'.' }
        });
        (board[Pos::new(1, round)], board[Pos::new(round % 3, 36 - round / 2)]) = (b'S', b'X');
        assert_steps_are_the_textbooks(maze(&format!("{board:?}"), "moves=8"), 1.0);
    }
}

#[test]
fn a_cell_costs_what_its_tile_says() {
    let corridor = format!("S{}X", "9".repeat(4000));
    for solver in ["dijkstra", "astar", "bidirectional"] {
        let puzzle = maze(&corridor, &format!("solver={solver}"));
        assert_eq!(cost(&answer(&repriced(puzzle, 999))), Some(3_996_001.0), "{solver}");
    }
    assert!(Maze::new(&repriced(maze("S9X", ""), 1)).is_uniform());
}
