use proptest::prelude::*;

use super::KIND;
use crate::grid::{Board, Dir, Grid, Size};
use crate::progress::Progress;
use crate::puzzle::{Fact, Puzzle, Symbol};
use crate::testing::assert_replay_is_sound;

/// Rows with `/` between them, and cells with spaces.
fn grid(picture: &str, settings: &str) -> Puzzle {
    let rows: Vec<Vec<&str>> = picture.split('/').map(|row| row.split(' ').collect()).collect();
    let cells = rows.concat();
    let mut census: Vec<(&str, usize)> =
        cells.iter().map(|&it| (it, cells.iter().filter(|&&other| other == it).count())).collect();
    census.sort_unstable();
    census.dedup();
    let tiles = KIND.tiles.of_symbols(&census).unwrap();
    let letters = cells.iter().map(|cell| tiles.by_id(cell).unwrap().letter).collect();
    let board = Board::from_cells(Size::new(rows.len() as i32, rows[0].len() as i32), letters);
    let mut puzzle = Puzzle { tiles, ..Puzzle::new(&KIND, board) };
    for (key, value) in settings.split(' ').filter_map(|it| it.split_once('=')) {
        match key {
            "solver" => puzzle.details.solver = KIND.solver(value).unwrap(),
            _ => puzzle.set(key, value).unwrap(),
        }
    }
    puzzle
}

fn figures(puzzle: &Puzzle) -> Vec<u64> {
    let facts = puzzle.answer(&Progress::default()).unwrap().facts;
    facts.iter().filter_map(|it| if let Fact::Count(count) = it.1 { count } else { None }).collect()
}

#[test]
fn usual_problems_need_no_settings_and_any_other_can_be_said() {
    for (picture, settings, expected) in [
        ("1 1 0/0 0 1/1 0 1", "", [3, 2]),
        ("1 1 0/0 0 1/1 0 1", "moves=8", [2, 4]),
        ("1 1/1 1", "", [1, 4]),
        ("0 0/0 0", "", [0, 0]),
        ("0 0/0 0", "open=1", [0, 0]),
        ("a b b/a c b", "open=a,b", [1, 5]),
        ("a b b/a c b", "open=a,b,c join=same", [3, 3]),
        (", . ,", "open=,", [2, 1]),
        (", . x", "open=comma,x", [2, 1]),
        ("2 1 1/1 1 0/0 1 1", "solver=spread", [4, 0]),
        ("2 1 1/0 1 1/1 0 1", "solver=spread", [4, 1]),
        ("1 -1 0/0 -1 0/0 0 0", "solver=spread", [6, 0]),
        ("S . # .", "solver=spread", [1, 1]),
        ("a . . . b", "solver=spread from=a,b open=.,a", [2, 0]),
        (". .", "solver=spread from=x open=.", [0, 2]),
    ] {
        assert_eq!(figures(&grid(picture, settings)), expected, "{picture} {settings}");
    }
}

#[test]
fn a_board_is_spelt_in_its_own_words() {
    let puzzle = grid("1 -1 0/0 -1 0", "solver=spread");
    let answer = puzzle.answer(&Progress::default()).unwrap();
    assert_eq!(answer.output.text(&KIND.judge), "rounds=1 unreached=2\n");
    assert_eq!(puzzle.tiles.spell(&answer.output.board, false), "1 -1 0\n1 -1 0\n");
}

#[test]
fn with_no_judge_the_puzzles_own_solver_and_settings_are_right() {
    let puzzle = grid("2 0 1", "solver=spread open=0");
    assert_eq!(puzzle.as_judged(), puzzle);
}

#[test]
fn two_hundred_words_have_their_own_letters_and_colours() {
    let words: Vec<(String, usize)> = (0..=Symbol::MOST).map(|it| (format!("w{it}"), 1)).collect();
    assert!(KIND.tiles.of_symbols(&words).unwrap_err().contains("201 different symbols"));
    let tiles = KIND.tiles.of_symbols(&words[1..]).unwrap();
    for (index, tile) in tiles.iter().enumerate() {
        assert!(
            tiles[..index].iter().all(|it| it.letter != tile.letter && it.colour != tile.colour)
        );
    }
}

#[test]
fn cells_follow_their_symbols_when_one_is_removed() {
    let mut puzzle = grid(". aa bb cc", "");
    let mut symbols = puzzle.tiles.symbols();
    symbols.remove(1);
    puzzle.set_symbols(&symbols).unwrap();
    assert_eq!(puzzle.tiles.spell(&puzzle.board, false), ". . bb cc\n");
}

/// Each cell's distance from the nearest seed through open cells, by relaxing until nothing changes.
fn distances(seeds: Grid<bool>, open: &Grid<bool>, dirs: &[Dir]) -> Grid<Option<u64>> {
    let mut known = seeds.map(|is_seed| is_seed.then_some(0));
    for _ in 0..open.size().area() {
        for pos in open.size().positions().filter(|&pos| open[pos]) {
            let near = dirs.iter().filter_map(|&dir| known.get(pos.step(dir))?).min();
            known[pos] = known[pos].into_iter().chain(near.map(|it| it + 1)).min();
        }
    }
    known
}

proptest! {
    #![proptest_config(crate::testing::seeded(40))]

    #[test]
    fn both_solvers_agree_with_brute_force(
        cells in prop::collection::vec(prop::sample::select(&["ab", "-1", "0", "0", "é"][..]), 20),
        is_diagonal: bool,
    ) {
        let picture: Vec<String> = cells.chunks(5).map(|row| row.join(" ")).collect();
        let (moves, dirs) = if is_diagonal { (8, &Dir::ALL[..]) } else { (4, &Dir::SIDES[..]) };
        let solve = |settings: &str| {
            let puzzle = grid(&picture.join("/"), &format!("moves={moves} open=0,é {settings}"));
            assert_replay_is_sound(&puzzle);
            figures(&puzzle)
        };
        let board = Grid::from_cells(Size::new(4, 5), cells.clone());
        let open = board.map(|cell| cell == "0" || cell == "é");
        let open_cells = || board.size().positions().filter(|&pos| open[pos]);

        let mut regions: Vec<Vec<bool>> = open_cells().map(|first| {
            let seeds = Grid::from_fn(board.size(), |pos| pos == first);
            distances(seeds, &open, dirs).cells().iter().map(Option::is_some).collect()
        }).collect();
        regions.sort();
        regions.dedup();
        let largest = regions.iter().map(|it| it.iter().filter(|&&is_in| is_in).count() as u64).max();
        prop_assert_eq!(solve(""), [regions.len() as u64, largest.unwrap_or(0)]);

        let rounds = distances(board.map(|cell| cell == "-1"), &open, dirs);
        let last = open_cells().filter_map(|pos| rounds[pos]).max().unwrap_or(0);
        let unreached = open_cells().filter(|&pos| rounds[pos].is_none()).count() as u64;
        prop_assert_eq!(solve("solver=spread from=-1"), [last, unreached]);
    }
}
