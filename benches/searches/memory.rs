//! The peak memory of the longest recorded runs, each in a process of its own.

use std::hint::black_box;
use std::process::Command;

use gridstep::grid::{Board, MAX_SIDE, Pos, Size};
use gridstep::kinds::maze::tiles::{EXIT, OPEN, START, WALL};
use gridstep::progress::Progress;
use gridstep::puzzle::Recording;

use super::mazes::maze;
use crate::support::{is_wanted, report_size};

/// Tells a child which run is its own.
const VARIABLE: &str = "GRIDSTEP_BENCH_RUN";
const MOST_MEBIBYTES: f64 = 600.0;

struct Run {
    name: &'static str,
    solver: &'static str,
    moves: &'static str,
    tile: fn(Pos) -> u8,
}

const RUNS: [Run; 5] = [
    Run { name: "dfs, serpentine", solver: "dfs", moves: "4", tile: serpentine },
    Run { name: "bfs, serpentine", solver: "bfs", moves: "4", tile: serpentine },
    Run { name: "wall-follower, comb", solver: "wall-follower", moves: "4", tile: comb },
    Run { name: "dijkstra, diagonals and costs", solver: "dijkstra", moves: "8", tile: mud },
    Run { name: "astar, diagonals and costs", solver: "astar", moves: "8", tile: mud },
];

fn serpentine(pos: Pos) -> u8 {
    let gap = if pos.row % 4 == 1 { MAX_SIDE - 1 } else { 0 };
    if pos.row % 2 == 1 && pos.col != gap { WALL } else { OPEN }
}

/// A right hand on the wall goes down every tooth and back.
fn comb(pos: Pos) -> u8 {
    if pos.row > 0 && pos.col % 2 == 0 { WALL } else { OPEN }
}

fn mud(pos: Pos) -> u8 {
    let noise = ((pos.row * MAX_SIDE + pos.col) as u32).wrapping_mul(0x9E37_79B1) >> 16;
    b".23456789"[noise as usize % 9]
}

pub fn peaks() {
    for run in RUNS.iter().filter(|run| is_wanted(&format!("memory/{}", run.name))) {
        let program = std::env::current_exe().expect("this program's path");
        let status = Command::new(program).env(VARIABLE, run.name).status();
        assert!(status.is_ok_and(|status| status.success()), "{} failed", run.name);
    }
}

/// Records a run and shows its end, if this process was started for that.
pub fn run_as_child() -> bool {
    let Ok(name) = std::env::var(VARIABLE) else { return false };
    let run = RUNS.iter().find(|run| run.name == name).expect("the name of a run");
    let mut board = Board::from_fn(Size::new(MAX_SIDE, MAX_SIDE), run.tile);
    board[Pos::new(0, 0)] = START;
    board[Pos::new(MAX_SIDE - 2, MAX_SIDE - 1)] = EXIT;
    let puzzle = maze(board, run.solver, run.moves);

    let Recording { answer, mut replay } =
        puzzle.record(&Progress::default()).expect("a finished maze");
    replay.seek(answer.steps);
    black_box((replay.describe(), replay.routes()));
    match peak_kibibytes() {
        Some(peak) => {
            let name = format!("peak memory at 4096², {name}, {} steps", answer.steps);
            report_size(&name, peak / 1024.0, "MiB", MOST_MEBIBYTES);
        }
        None => println!("This system does not report peak memory in /proc."),
    }
    true
}

fn peak_kibibytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.split_whitespace().next()?.parse().ok()
}
