use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::*;
use crate::grid::Pos;
use crate::kinds::maze::KIND;
use crate::kinds::maze::tests::{is_exit, maze, mazes, start, successors};
use crate::puzzle::{Fact, Scale, Terrain};
use crate::recording::Marks;
use crate::testing::seeded;

fn analysed(puzzle: &Puzzle) -> Analysis {
    analyse(puzzle, &Progress::default()).unwrap()
}

fn fact(analysis: &Analysis, name: &str) -> Fact {
    analysis.facts.iter().find(|(key, _)| *key == name).unwrap().1.clone()
}

fn count(picture: &str, name: &str) -> Option<u64> {
    let Fact::Count(count) = fact(&analysed(&maze(picture, "")), name) else { panic!("{name}") };
    count
}

fn shades(puzzle: &Puzzle) -> Vec<String> {
    let shading = analysed(puzzle).shading.unwrap();
    let name = |pos| shading.mark(pos).look(&shading.looks).map(|look| look.name.to_string());
    puzzle.size().positions().filter_map(name).collect()
}

#[test]
fn without_a_start_cells_are_shaded_and_what_needs_one_is_null() {
    let mut plan = maze("X...X......#.", "");
    let analysis = analysed(&plan);
    assert_eq!(fact(&analysis, "farthest"), Fact::Cell(Pos::new(0, 10)));
    assert_eq!(fact(&analysis, "farthest_cost"), Fact::Number(Some(6.0)));
    assert_eq!(fact(&analysis, "unreachable"), Fact::Count(None));
    assert_eq!(fact(&analysis, "difficulty"), Fact::Count(None));
    assert_eq!(fact(&analysis, "traps"), Fact::Cells(None));
    assert_eq!(analysis.remarks[0].cells, [Pos::new(0, 12)]);
    assert_eq!(analysis.worst.unwrap().verdict.headline, "The worst place is 6 moves from an exit");
    assert_eq!(shades(&plan)[..3], ["Up to 1 cell", "Up to 1 cell", "Up to 2 cells"]);

    plan.details.scale = Scale::new(0.7).ok();
    assert_eq!(analysed(&plan).worst.unwrap().label, "4.2 m");
    assert_eq!(fact(&analysed(&plan), "farthest_metres"), Fact::Number(Some(4.2)));
    assert_eq!(shades(&plan)[9..], ["Up to 4 m", "Up to 4.8 m", "Sealed off"]);
}

#[test]
fn own_tiles_and_the_ground_under_markers_count() {
    let mut plan = maze(".....", "");
    let mut terrains = ["a", "b"].map(|symbol| Terrain::costing(999, symbol, &plan.tiles));
    terrains[1].cost = None;
    terrains[1].name = "Fence".into();
    plan.set_terrains(&terrains).unwrap();
    let letter = |symbol| plan.tiles.iter().find(|it| it.symbol == symbol).unwrap().letter;
    let (bog, fence) = (letter(b'a'), letter(b'b'));
    let exit = plan.tiles.with_marker(bog, b'X');
    plan.board_mut().cells_mut().copy_from_slice(&[exit, b'3', bog, fence, b'.']);
    plan.details.scale = Scale::new(2.0).ok();
    let analysis = analysed(&plan);
    assert_eq!(fact(&analysis, "farthest_cost"), Fact::Number(Some(1002.0)));
    assert_eq!(fact(&analysis, "sealed_cells"), Fact::Count(Some(1)));
    assert_eq!(analysis.worst.unwrap().label, "4 m, cost 1,002");
    assert_eq!(shades(&plan)[1..3], ["Cost up to 1,000", "Cost up to 1,200"]);
}

#[test]
fn difficulty_grows_with_the_wrong_turns_and_their_depth() {
    let mazes =
        ["S.....X", "S.....X/#.#####", "S.....X/#.#.#.#", "S.....X/#.#.#.#/#.#.#.#/#.#.#.#"];
    assert_eq!(mazes.map(|it| count(it, "wrong_turns").unwrap()), [0, 1, 3, 3]);
    assert_eq!(mazes.map(|it| count(it, "difficulty").unwrap()), [0, 2, 5, 9]);
    assert_eq!(count("S...../....../....../.....X", "wrong_turns"), Some(1));
    assert_eq!(count("S.X....", "wrong_turns"), Some(0));
    assert_eq!(count("S#X", "difficulty"), None);
}

#[test]
fn an_analysis_needs_an_exit_and_can_be_cancelled() {
    let progress = Progress::default();
    assert!(matches!(analyse(&maze("S.", ""), &progress), Err(SolveError::Unfinished(_))));
    assert_eq!(shades(&maze("X", "")), ["Up to 1 cell"]);
    progress.cancel();
    assert!(matches!(analyse(&maze("X.", ""), &progress), Err(SolveError::Cancelled(_))));
}

/// By improving every cell until none changes.
fn plain_costs(puzzle: &Puzzle, open: &[Pos]) -> BTreeMap<(i32, i32), u64> {
    let mut costs = BTreeMap::new();
    loop {
        let before = costs.clone();
        for &pos in open {
            let onward = successors(puzzle, pos).into_iter();
            let ways = onward.filter_map(|(to, cost)| Some(cost + costs.get(&(to.row, to.col))?));
            if let Some(cost) = ways.chain(is_exit(puzzle, pos).then_some(0)).min() {
                costs.insert((pos.row, pos.col), cost);
            }
        }
        if costs == before {
            return costs;
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_figures_agree_with_plain_searches(puzzle in mazes(9)) {
        let open: Vec<Pos> =
            puzzle.size().positions().filter(|&pos| puzzle.board[pos] != b'#').collect();
        let (analysis, costs) = (analysed(&puzzle), plain_costs(&puzzle, &open));
        let highest = *costs.values().max().unwrap();
        let (&(row, col), _) = costs.iter().find(|(_, cost)| **cost == highest).unwrap();
        prop_assert_eq!(fact(&analysis, "farthest"), Fact::Cell(Pos::new(row, col)));
        let Fact::Number(Some(cost)) = fact(&analysis, "farthest_cost") else { panic!() };
        prop_assert!((cost - highest as f64 / 1e6).abs() < 1e-3);

        let (mut reached, mut waiting) = (BTreeSet::new(), vec![start(&puzzle)]);
        while let Some(pos) = waiting.pop() {
            if reached.insert((pos.row, pos.col)) {
                waiting.extend(successors(&puzzle, pos).into_iter().map(|(to, _)| to));
            }
        }
        let counted = |count: usize| Fact::Count(Some(count as u64));
        prop_assert_eq!(fact(&analysis, "unreachable"), counted(open.len() - reached.len()));
        let ways = |pos: &Pos| successors(&puzzle, *pos).len();
        let ends = open.iter().filter(|&pos| ways(pos) == 1 && !b"SXB".contains(&puzzle.board[*pos]));
        prop_assert_eq!(fact(&analysis, "dead_ends"), counted(ends.count()));
        let is_tree = open.iter().map(ways).sum::<usize>() == 2 * (open.len() - 1);
        prop_assert_eq!(fact(&analysis, "perfect"), Fact::Flag(is_tree && reached.len() == open.len()));

        let plain = |letter| match letter { b'S' => b'.', b'B' => b'X', other => other };
        let mut plan = Puzzle::new(&KIND, puzzle.board.map(plain));
        plan.details = puzzle.details.clone();
        let shades = shades(&plan);
        prop_assert_eq!(shades.len(), open.len());
        prop_assert_eq!(shades.iter().filter(|it| *it != "Sealed off").count(), costs.len());
    }
}
