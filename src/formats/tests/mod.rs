mod everyday;
mod extra_tiles;
mod files;
mod frozen;
mod imports;
mod judge_text;
mod links;
mod mutations;
mod pictures;
mod ros;
mod round_trips;
mod same_text;
mod svg;
mod tables;
mod tiled;
mod tracing;
mod version_2;

use super::*;
use crate::kinds::{ALL, infection, maze, rps, water};
use crate::puzzle::{Kind, Puzzle};
use crate::testing::{self, puzzle, seeded};

fn load(text: impl AsRef<[u8]>) -> Result<Loaded, ReadError> {
    read_bytes(text.as_ref(), None, ALL, &Hints::default())
}

fn load_as(name: &str, text: &str, hints: &Hints) -> Result<Loaded, ReadError> {
    read_bytes(text.as_bytes(), Some(name.as_ref()), ALL, hints)
}

fn of_kind(kind: &'static Kind) -> Hints {
    Hints { kind: Some(kind), ..Hints::default() }
}

/// "maze #S/.X"
fn sketch(loaded: Result<Loaded, ReadError>) -> String {
    let sketch = |case: &Puzzle| format!("{} {:?}", case.kind.name, case.board);
    match loaded {
        Ok(loaded) => loaded.cases.iter().map(|case| sketch(&case)).collect::<Vec<_>>().join(", "),
        Err(error) => format!("refused: {error}"),
    }
}

#[track_caller]
fn assert_opens(cases: &[(&str, &str)]) {
    let found = cases.iter().map(|&(text, wanted)| (text, sketch(load(text)), wanted));
    let wrong: Vec<_> = found.filter(|(_, found, wanted)| found != wanted).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Each text, with the line and column of its error and a part of the message.
#[track_caller]
fn assert_refused(cases: &[(&str, (usize, usize), &str)]) {
    let is_wrong = |(text, (line, column), part): &&(&str, (usize, usize), &str)| {
        let place = Some(Place { line: *line, column: *column });
        !load(text).is_err_and(|error| error.place == place && error.message.contains(part))
    };
    let shown = |case: &(&str, _, _)| {
        format!("{:.80?} {:?} {:?}: {:.200}", case.0, case.1, case.2, sketch(load(case.0)))
    };
    let wrong: Vec<String> = cases.iter().filter(is_wrong).map(shown).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

const MAZE: &str = "1 1 1 1 1\n1 0 0 0 1\n1 1 0 0 1\n1 1 1 1 1\n";
const INFECTION: &str = "X X X 0\nX 0 X 0\nX X X X\n";
const WATER: &str = "3 5\nM...E\n**.*.\nW....\n";
const RPS: &str = "2\n2 3 1\nRRP\nRSR\n1 2 7\nSP\n";
const TYPED: &str = "####B#\n#    #\n  ## #\nA#####\n";
const PACMAN: &str = "%%%%%\n%  P%\n%.%G%\n%%%%%\n";
const DRAWING: &str = "+---+---+\n| S     |\n+---+   +\n| G     |\n+---+---+\n";
const MOVING_AI: &str = "type octile\nheight 2\nwidth 3\nmap\n@.T\nGSW\n";
const ARRAY: &str = "[[\"X\",\"O\"],\n [\"O\",\"X\"]]\n";
const TILED: &str = "-1,395,-1\n0,-1,12\n";
const SCENARIOS: &str = "version 1\n0\tmy maps/a.map\t4\t3\t1\t2\t3\t0\t2.82843\n";
