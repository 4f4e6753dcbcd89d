//! `gridstep solve` against textbook C, each as a whole process from standard input to a file.

use std::cell::LazyCell;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use gridstep::grid::MAX_SIDE;
use gridstep::puzzle::Puzzle;
use tempfile::NamedTempFile;

use crate::boards::{self, MakePuzzle};
use crate::support::programs::{self, time};
use crate::support::{Bench, Target, report};

struct Race {
    name: &'static str,
    puzzle: MakePuzzle,
    /// What the judge's input has before the grid.
    header: &'static str,
    textbook_args: &'static [&'static str],
    times_faster: f64,
}

const RPS: Race = Race {
    name: "rps, 200 days",
    puzzle: boards::rps_noise,
    header: "1\n4096 4096 200\n",
    textbook_args: &["rps"],
    times_faster: 4.0,
};

const WATER: Race = Race {
    name: "water, race",
    puzzle: boards::water_race,
    header: "4096 4096\n",
    textbook_args: &["escape"],
    times_faster: 2.0,
};

const INFECTION: Race = Race {
    name: "infection",
    puzzle: boards::infection_noise,
    header: "",
    textbook_args: &["infection", "4096", "4096"],
    times_faster: 3.0,
};

pub fn against_textbook(bench: &mut Bench) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let Some(program) = programs::textbook("textbook.c", folder.path()) else { return };
    RPS.run(bench, &program);
    let [endless, short] = ["1\n4096 4096 1000000000000000000\n", RPS.header]
        .map(|header| LazyCell::new(move || Race { header, ..RPS }.input()));
    let (long_run, short_run) = bench.compare(
        "process/rps, 10^18 days",
        || time(&mut solve(&endless)),
        || time(&mut solve(&short)),
    );
    report("solve rps, 10^18 days, to 200 days", long_run, short_run, Target::Within(2.0));

    INFECTION.run(bench, &program);
    WATER.run(bench, &program);
    Race { name: "water, chase", puzzle: boards::water_chase, ..WATER }.run(bench, &program);
}

impl Race {
    fn input(&self) -> NamedTempFile {
        let puzzle: Puzzle = (self.puzzle)(MAX_SIDE);
        let mut file = NamedTempFile::new().expect("a scratch file");
        let text = self.header.to_owned() + &puzzle.board.to_text(puzzle.kind.judge.spaced);
        file.write_all(text.as_bytes()).expect("room for the input");
        file
    }

    fn run(&self, bench: &mut Bench, program: &Path) {
        let textbook = |input: &NamedTempFile| {
            let mut command = Command::new(program);
            command.args(self.textbook_args).stdin(File::open(input).expect("the input"));
            command
        };
        let input = LazyCell::new(|| {
            let input = self.input();
            let [ours, theirs] = [solve(&input), textbook(&input)]
                .map(|mut command| command.output().expect("the program starts").stdout);
            // For water, the textbook prints the moves, or -1.
            let both_escape = ours == b"Great!Only water!\n" && theirs[0].is_ascii_digit();
            assert!(ours == theirs || both_escape, "{}: the answers differ", self.name);
            input
        });
        let name = self.name;
        let (ours, peer) = bench.compare(
            &format!("process/{name}"),
            || time(&mut solve(&input)),
            || time(&mut textbook(&input)),
        );
        report(&format!("solve {name}, to C"), ours, peer, Target::Faster(self.times_faster));
    }
}

fn solve(input: &NamedTempFile) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridstep"));
    command.arg("solve").stdin(File::open(input).expect("the input"));
    command
}
