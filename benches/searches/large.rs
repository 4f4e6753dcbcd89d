//! Recording, seeking and scaling on the largest boards. These runs take too long for criterion's
//! ten samples, so they take turns in a loop of their own.

use std::hint::black_box;
use std::time::Duration;

use gridstep::grid::{Board, MAX_SIDE, Pos, Size};
use gridstep::kinds::maze::KIND;
use gridstep::kinds::maze::tiles::{EXIT, OPEN, START, WALL};
use gridstep::progress::Progress;
use gridstep::puzzle::{Puzzle, Random};
use rand::{RngExt, SeedableRng};

use crate::support::{Target, median, report, timed};

/// A solver, and its setting for `moves`.
const SEARCHES: [(&str, &str); 4] = [("dfs", "4"), ("bfs", "4"), ("dijkstra", "8"), ("astar", "8")];
/// The side of a board with a tenth of the largest one's cells.
const TENTH: i32 = 1295;
const ROUNDS: usize = 5;
const MOST_BYTES_A_STEP: f64 = 8.0;

pub fn maze(board: Board, solver: &str, moves: &str) -> Puzzle {
    let mut puzzle = Puzzle::new(&KIND, board);
    puzzle.details.solver = KIND.solver(solver).expect("a solver's name");
    puzzle.set("moves", moves).expect("4 or 8");
    puzzle
}

/// A quarter of the cells are walls, except near the markers, which are in opposite corners.
pub fn rubble(side: i32) -> Board {
    let mut random = Random::seed_from_u64(1);
    let mut board = Board::from_fn(Size::new(side, side), |pos| {
        let is_inside = (16..2 * side - 16).contains(&(pos.row + pos.col));
        if random.random_ratio(1, 4) && is_inside { WALL } else { OPEN }
    });
    board[Pos::new(0, 0)] = START;
    board[Pos::new(side - 1, side - 1)] = EXIT;
    board
}

/// Whether `cargo bench` was asked for this.
pub fn is_wanted(name: &str) -> bool {
    let (flags, filters): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    flags.iter().any(|flag| flag == "--bench") && filters.iter().all(|filter| name.contains(filter))
}

/// With the exit shut in, a search covers all that it can reach, and has no route to judge by a
/// second search.
fn hopeless(side: i32, solver: &str, moves: &str) -> Puzzle {
    let mut board = rubble(side);
    board[Pos::new(side - 1, side - 2)] = WALL;
    board[Pos::new(side - 2, side - 1)] = WALL;
    maze(board, solver, moves)
}

pub fn measure() {
    let progress = Progress::default();
    for (solver, moves) in
        SEARCHES.into_iter().filter(|(solver, _)| is_wanted(&format!("large/{solver}")))
    {
        let (puzzle, name) = (hopeless(MAX_SIDE, solver, moves), format!("{solver} at 4096²"));
        let smaller = hopeless(TENTH, solver, moves);
        let [mut plain, mut tenth, mut recorded]: [Vec<Duration>; 3] = Default::default();
        for _ in 0..ROUNDS {
            tenth.extend((0..4).map(|_| timed(|| smaller.answer(&progress))));
            plain.push(timed(|| puzzle.answer(&progress)));
            recorded.push(timed(|| puzzle.record(&progress)));
        }
        let [plain, tenth, recorded] = [plain, tenth, recorded].map(median);
        report(&format!("{name} against a tenth of the cells"), plain, tenth, Target::Within(15.0));
        report(
            &format!("{name}, recorded against unrecorded"),
            recorded,
            plain,
            Target::Within(2.0),
        );

        let mut replay = puzzle.record(&progress).expect("a finished maze").replay;
        let steps = replay.extent().last;
        let bytes = replay.bytes() as f64 / steps as f64;
        report_size(&format!("{name}, {steps} steps"), bytes, "bytes a step", MOST_BYTES_A_STEP);

        let (cells, mut copy) = (puzzle.board.cells(), puzzle.board.cells().to_vec());
        let plain_copy = median(
            (0..11).map(|_| timed(|| black_box(&mut copy).copy_from_slice(cells))).collect(),
        );
        let mut random = Random::seed_from_u64(2);
        let targets = (0..100).map(|_| random.random_range(0..=steps));
        let worst = targets.map(|step| timed(|| replay.seek(step))).max();
        report(
            &format!("{name}, worst seek against a copy"),
            worst,
            plain_copy,
            Target::Within(10.0),
        );
    }
}

/// As [`report`], for what is not a time.
pub fn report_size(name: &str, size: f64, unit: &str, most: f64) {
    let outcome = if size <= most { "met" } else { "MISSED" };
    println!("ratio: {name}: {size:.1} {unit}; {most} is {outcome}");
}
