mod examples;
mod model;
mod properties;

use crate::grid::{Dir, Pos};
use crate::kinds::maze::KIND;
use crate::kinds::maze::tiles::{door, one_way, portal};
use crate::progress::Progress;
use crate::puzzle::{Analysis, Fact, Puzzle};
use crate::testing;

const SOLVERS: [&str; 5] = ["bfs", "dijkstra", "astar", "greedy", "dfs"];

/// In a picture, `a` and `c` are keys, `A` and `C` their doors, and `@` and `&` portals.
fn with_tiles(mut puzzle: Puzzle) -> Puzzle {
    for cell in puzzle.board_mut().cells_mut() {
        *cell = match *cell {
            b'A' => door(1),
            b'C' => door(3),
            b'&' => portal(2),
            b'v' => one_way(Dir::Down),
            other => other,
        };
    }
    puzzle.add_used_extras();
    puzzle
}

fn maze(picture: &str, settings: &str) -> Puzzle {
    with_tiles(testing::puzzle(&KIND, picture, &format!("solver=bfs {settings}")))
}

fn solved_by(puzzle: &Puzzle, solver: &str) -> Puzzle {
    let mut puzzle = puzzle.clone();
    puzzle.details.solver = KIND.solver(solver).unwrap();
    puzzle
}

fn analysis(puzzle: &Puzzle) -> Analysis {
    KIND.analyse.unwrap()(puzzle, &Progress::default()).unwrap()
}

fn fact<'a>(facts: &'a [(&str, Fact)], name: &str) -> &'a Fact {
    &facts.iter().find(|(key, _)| *key == name).unwrap().1
}

fn number(facts: &[(&str, Fact)], name: &str) -> Option<f64> {
    match *fact(facts, name) {
        Fact::Number(number) => number,
        Fact::Count(count) => count.map(|count| count as f64),
        _ => panic!("{name} is no number"),
    }
}

fn cells(pairs: &[(i32, i32)]) -> Fact {
    Fact::Cells(Some(pairs.iter().map(|&(row, col)| Pos::new(row, col)).collect()))
}
