//! Recording, seeking and scaling on the largest boards. These runs take too long for criterion's
//! ten samples, so they take turns in a loop of their own.

use std::hint::black_box;
use std::time::Duration;

use gridstep::grid::{MAX_SIDE, Pos};
use gridstep::kinds::maze::tiles::WALL;
use gridstep::progress::Progress;
use gridstep::puzzle::{Puzzle, Random};
use rand::{RngExt, SeedableRng};

use super::mazes::{maze, rubble};
use crate::support::{TENTH_SIDE, Target, is_wanted, median, report, report_size, timed};

/// A solver, and its setting for `moves`.
const SEARCHES: [(&str, &str); 4] = [("dfs", "4"), ("bfs", "4"), ("dijkstra", "8"), ("astar", "8")];
const ROUNDS: usize = 5;
const MOST_BYTES_A_STEP: f64 = 8.0;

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
        let smaller = hopeless(TENTH_SIDE, solver, moves);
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
