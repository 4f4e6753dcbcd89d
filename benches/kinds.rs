//! Infection, water and rock-paper-scissors on the largest board, each against a peer.
//! A group runs alone by its name: `cargo bench --bench kinds -- process/`. The others are `day/`,
//! `seek/`, `growth/` and `check/`.

#[path = "kinds/boards.rs"]
mod boards;
#[path = "kinds/byte_grid.rs"]
mod byte_grid;
#[path = "kinds/process.rs"]
mod process;
mod support;

use std::cell::{LazyCell, RefCell};
use std::hint::black_box;
use std::time::Duration;

use gridstep::formats::{self, Format, Hints};
use gridstep::grid::{MAX_SIDE, Pos};
use gridstep::judge::{self, CheckOptions};
use gridstep::kinds;
use gridstep::kinds::rps::{Planes, next_day};
use gridstep::progress::Progress;
use gridstep::puzzle::Puzzle;
use rand::RngExt;

use boards::MakePuzzle;
use byte_grid::ByteGrid;
use support::{Bench, TENTH_SIDE, Target, report, timed};

fn main() {
    let bench = &mut Bench::from_args();
    one_day(bench);
    process::against_textbook(bench);
    seeks(bench);
    growth(bench);
    check(bench);
}

/// One wrong cell, from the judge's input to the report, against three solves and a recording.
fn check(bench: &mut Bench) {
    let runs: [(&str, MakePuzzle); 4] = [
        ("rps", boards::rps_noise),
        ("rps, 10^18 days", |side| boards::lasting(boards::rps_noise(side), "10^18")),
        ("infection", boards::infection_noise),
        ("maze", boards::maze_noise),
    ];
    let progress = &Progress::default();
    for (name, make) in runs {
        let texts = LazyCell::new(|| {
            let puzzle = make(TENTH_SIDE);
            let mut output = puzzle.output(progress).expect("it is finished");
            let cell = &mut output.board[Pos::new(600, 600)];
            *cell = if *cell == b'S' { b'R' } else { b'S' };
            let answer = output.text(&puzzle.kind.judge);
            (formats::to_text(puzzle, Format::Judge).expect("it has cells"), answer)
        });
        let read = || {
            let loaded =
                formats::read_bytes(texts.0.as_bytes(), None, kinds::ALL, &Hints::default());
            loaded.ok().and_then(|mut loaded| loaded.cases.pop()).expect("it was just written")
        };
        let solve = || {
            let mut puzzle = read();
            puzzle.take_output(progress).map(|output| output.text(&puzzle.kind.judge))
        };
        let (ours, allowed) = bench.compare(
            &format!("check/{name}"),
            || {
                let answer = &texts.1;
                timed(|| judge::check(read(), answer, &CheckOptions::default(), progress))
            },
            || {
                let puzzle = read();
                3 * timed(solve) + timed(|| puzzle.record(progress))
            },
        );
        let name = format!("check {name}, to three solves and a recording");
        report(&name, ours, allowed, Target::Within(1.0));
    }
}

fn one_day(bench: &mut Bench) {
    let grids = LazyCell::new(|| {
        let board = boards::rps_noise(MAX_SIDE).board;
        let (mut planes, mut bytes) = (Planes::new(&board), ByteGrid::new(&board));
        planes.advance();
        bytes.advance();
        assert!(planes.board() == bytes.board() && bytes.board() == next_day(&board));
        RefCell::new((planes, bytes))
    });
    let (ours, peer) = bench.compare(
        "day/bit planes",
        || {
            let planes = &mut grids.borrow_mut().0;
            timed(|| planes.advance())
        },
        || {
            let bytes = &mut grids.borrow_mut().1;
            timed(|| bytes.advance())
        },
    );
    report("one day of rps, to a vectorised byte grid", ours, peer, Target::Faster(8.0));
}

fn seeks(bench: &mut Bench) {
    let runs: [(&str, MakePuzzle); 4] = [
        ("infection", boards::infection_noise),
        ("water", boards::water_chase),
        ("rps noise", boards::rps_noise),
        ("rps spiral", boards::rps_spiral),
    ];
    let mut boards = LazyCell::new(|| [1_u8, 2].map(|byte| vec![byte; (MAX_SIDE as usize).pow(2)]));
    let copy = bench.measure("seek/one copy", || {
        let [from, to] = &mut *boards;
        timed(|| black_box(to).copy_from_slice(from))
    });
    for (name, make) in runs {
        let record = || make(MAX_SIDE).record(&Progress::default()).expect("it is finished").replay;
        let mut replay = LazyCell::new(record);
        let worst = bench.measure(&format!("seek/{name}"), || {
            let (mut random, last) = (boards::random(), replay.extent().slider);
            let seek = |_| {
                let step: u64 = random.random_range(0..=last);
                timed(|| replay.seek(step))
            };
            (0..100).map(seek).fold(Duration::ZERO, Duration::max)
        });
        let name = format!("{name}, worst of 100 seeks, to one copy");
        report(&name, worst, copy, Target::Within(10.0));
    }
}

fn growth(bench: &mut Bench) {
    let output: fn(&Puzzle) -> Duration = |puzzle| timed(|| puzzle.output(&Progress::default()));
    let answer: fn(&Puzzle) -> Duration = |puzzle| timed(|| puzzle.answer(&Progress::default()));
    let runs: [(&str, MakePuzzle); 5] = [
        ("infection", boards::infection_noise),
        ("infection serpentine", boards::infection_serpentine),
        ("water", boards::water_race),
        ("water serpentine", boards::water_serpentine),
        ("rps", boards::rps_noise),
    ];
    for (name, make) in runs {
        for (work, solve) in [("output", output), ("full answer", answer)] {
            let [large, small] =
                [MAX_SIDE, TENTH_SIDE].map(|side| LazyCell::new(move || make(side)));
            let (large, small) = bench.compare(
                &format!("growth/{name}, {work}"),
                || solve(&large),
                || solve(&small),
            );
            let name = format!("{name}, {work}, ten times the cells");
            report(&name, large, small, Target::Within(15.0));
        }
    }
}
