//! Mazes with state against textbook C and `pathfinding`, and what recording them costs.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use gridstep::grid::{Board, Dir, Letter, Pos, Size};
use gridstep::kinds::maze::tiles::{self, EXIT, OPEN, START, WALL};
use gridstep::progress::Progress;
use gridstep::puzzle::{Puzzle, Random};
use gridstep::recording::{Mark, Run};
use pathfinding::prelude::{astar, bfs, dijkstra};
use rand::{RngExt, SeedableRng};

use super::mazes::{maze, rubble};
use crate::support::{Target, is_wanted, median, programs, report, report_size, timed};

const KEYS: u8 = 6;

struct Level {
    name: &'static str,
    /// As the C reads it, with keys `a` to `f` and doors `A` to `F`.
    board: Board,
    breaks: u8,
}

/// The keys lie anywhere, and their doors stand in a row before the exit.
fn with_keys(mut board: Board) -> Board {
    let (last, mut random) = (board.size().rows - 1, Random::seed_from_u64(3));
    board[Pos::new(last - 1, last)] = WALL;
    for key in 0..KEYS {
        let pos = Pos::new(random.random_range(20..last - 20), random.random_range(20..last - 20));
        Dir::ALL.into_iter().for_each(|dir| board[pos.step(dir)] = OPEN);
        board[pos] = b'a' + key;
        board[Pos::new(last, last - 1 - i32::from(key))] = b'A' + key;
        board[Pos::new(last - 1, last - 1 - i32::from(key))] = WALL;
    }
    board
}

/// Fourteen walls across the board, each with one gap, so that an estimate is of little help.
fn with_barriers(mut board: Board) -> Board {
    let side = board.size().rows;
    for barrier in 1..=14 {
        let row = board.row_mut(barrier * side / 15);
        row.fill(WALL);
        let gap = if barrier % 2 == 1 { row.len() - 20 } else { 0 };
        row[gap..gap + 20].fill(OPEN);
    }
    board
}

impl Level {
    fn puzzle(&self, solver: &str) -> Puzzle {
        let tile =
            |it: Letter| if (b'A'..=b'F').contains(&it) { tiles::door(it - b'A' + 1) } else { it };
        let mut puzzle = maze(self.board.map(tile), solver, "4");
        puzzle.add_used_extras();
        puzzle.set("breaks", &self.breaks.to_string()).expect("at most 100");
        puzzle
    }

    /// As a user of `pathfinding` would write it. Gives the moves.
    fn by_pathfinding(&self, solver: &str) -> Option<usize> {
        type State = (Pos, u8, u8);
        let [start, exit] = [START, EXIT].map(|it| self.board.find(it).expect("a marker"));
        let successors = |&(pos, keys, broken): &State| {
            Dir::SIDES.into_iter().filter_map(move |dir| {
                let to = pos.step(dir);
                match self.board.get(to)? {
                    WALL => (broken < self.breaks).then_some((to, keys, broken + 1)),
                    door @ b'A'..=b'F' => {
                        (keys >> (door - b'A') & 1 == 1).then_some((to, keys, broken))
                    }
                    key @ b'a'..=b'f' => Some((to, keys | 1 << (key - b'a'), broken)),
                    _ => Some((to, keys, broken)),
                }
            })
        };
        let priced = |state: &State| successors(state).map(|next| (next, 1_u32));
        let manhattan = |(pos, ..): &State| pos.row.abs_diff(exit.row) + pos.col.abs_diff(exit.col);
        let (first, wins) = ((start, 0, 0), |state: &State| state.0 == exit);
        let route = match solver {
            "bfs" => bfs(&first, successors, wins),
            "dijkstra" => dijkstra(&first, priced, wins).map(|(route, _)| route),
            _ => astar(&first, priced, manhattan, wins).map(|(route, _)| route),
        };
        route.map(|route| route.len() - 1)
    }

    fn against_pathfinding(&self, solver: &str) {
        let (puzzle, progress) = (self.puzzle(solver), Progress::default());
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        let moves = puzzle.answer(&progress).expect("below the limit").route.map(|it| it.len() - 1);
        for _ in 0..3 {
            ours.push(timed(|| puzzle.answer(&progress)));
            theirs.push(timed(|| assert_eq!(self.by_pathfinding(solver), moves)));
        }
        let name = format!("{solver}, {}, to pathfinding", self.name);
        report(&name, median(ours), median(theirs), Target::Faster(5.0));
    }

    /// Each is a whole process, which reads the same file.
    fn against_textbook(&self, textbook: &Path) {
        let (input, Size { rows, cols }) = (textbook.with_extension("txt"), self.board.size());
        fs::write(&input, format!("{rows} {cols}\n{}", self.board.to_text(false))).expect("room");
        let mut ours = Command::new(env!("CARGO_BIN_EXE_gridstep"));
        ours.args([
            "solve",
            "--kind=maze",
            "--solver=bfs",
            &format!("--set=breaks={}", self.breaks),
        ]);
        for key in 0..KEYS {
            for (first, tile) in [(b'a', "key"), (b'A', "door")] {
                ours.arg(format!("--map={}={tile}:{}", char::from(first + key), key + 1));
            }
        }
        let mut theirs = Command::new(textbook);
        theirs.arg(self.breaks.to_string());
        let time = |command: &mut Command| {
            programs::time(
                command.stdin(File::open(&input).expect("the input")).stderr(Stdio::null()),
            )
        };
        let (ours, theirs) = (0..7).map(|_| (time(&mut ours), time(&mut theirs))).unzip();
        report(
            &format!("solve, {}, to C", self.name),
            median(ours),
            median(theirs),
            Target::Faster(1.0),
        );
    }

    fn recorded(&self, solver: &str) {
        let record = |puzzle: Puzzle| puzzle.record(&Progress::default()).expect("below the limit");
        let mut run = record(self.puzzle(solver)).replay;
        let (steps, name) = (run.extent().last, format!("{solver}, {}", self.name));
        report_size(
            &format!("{name}, {steps} steps"),
            run.bytes() as f64 / steps as f64,
            "bytes a step",
            16.0,
        );
        // A plain search takes two steps for each open cell, and three quarters are open.
        let mut plain = record(maze(rubble((steps as f64 / 1.5).sqrt() as i32), "bfs", "4")).replay;
        let name = format!("{name}, a seek to a plain maze's of {} steps", plain.extent().last);
        report(&name, seek(&mut *run), seek(&mut *plain), Target::Within(10.0));
    }
}

/// A seek here moves no data, so the time includes the sentence and 500×500 cells of the board.
fn seek(run: &mut dyn Run) -> Option<Duration> {
    let (mut random, size) = (Random::seed_from_u64(2), run.base_board().size());
    let mut marks = vec![Mark::NONE; size.cols.min(500) as usize];
    let once = |_| {
        let step = random.random_range(0..=run.extent().last);
        timed(|| {
            run.seek(step);
            (0..size.rows.min(500)).for_each(|row| run.read(Pos::new(row, 0), &mut marks));
            run.describe()
        })
    };
    median((0..101).map(once).collect())
}

pub fn measure() {
    let levels = [
        Level { name: "1000² with breaks=10", board: with_barriers(rubble(1000)), breaks: 10 },
        Level { name: "500² with six keys", board: with_keys(rubble(500)), breaks: 0 },
    ];
    if is_wanted("states/c") {
        let folder = tempfile::tempdir().expect("a scratch folder");
        if let Some(program) = programs::textbook("states.c", folder.path()) {
            levels.iter().for_each(|level| level.against_textbook(&program));
        }
    }
    for (level, group) in levels.iter().zip(["breaks", "keys"]) {
        for solver in ["bfs", "dijkstra", "astar"] {
            if is_wanted(&format!("states/pathfinding/{group}/{solver}")) {
                level.against_pathfinding(solver);
            }
            if is_wanted(&format!("states/replay/{group}/{solver}")) {
                level.recorded(solver);
            }
        }
    }
}
