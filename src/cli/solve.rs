use std::io::{self, Write};
use std::path::PathBuf;

use super::console::{self, Outcome, Status};
use super::input::{Case, InputOptions};
use super::json;
use crate::progress::Progress;
use crate::puzzle::{JudgeFormat, Kinds, Output, Puzzle, SolveError};

/// Print the judge's output for a puzzle
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstep solve sample.txt
  gridstep solve < sample.txt
  gridstep solve maze.png --solver astar --set moves=8 --json
  gridstep solve house.ron --step 40
  gridstep solve level.txt --kind maze --map '@=wall' --map '~=floor'")]
pub(super) struct Solve {
    /// The puzzle, in any format that `list` shows; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print the board after N steps instead: 0 is the puzzle, and past the end is the end
    #[arg(long, value_name = "N", value_parser = super::input::count, conflicts_with = "json")]
    step: Option<u64>,
    /// Print one JSON object a line, one for each case
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: InputOptions,
}

impl Solve {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        let cases = self.input.read_all(&self.file, kinds)?;
        if self.json {
            answer_each(&cases, "", Puzzle::answer, json::write)
        } else if let Some(step) = self.step {
            let frame = |puzzle: &Puzzle, progress: &Progress| {
                let mut replay = puzzle.record(progress)?.replay;
                replay.seek(step);
                Ok(Output { line: None, board: puzzle.tiles.printed_frame(&*replay) })
            };
            answer_each(&cases, "\n", frame, |out, puzzle, frame| {
                frame.write(&JudgeFormat { prints_board: true, ..puzzle.kind.judge }, out)
            })
        } else {
            answer_each(&cases, "\n", Puzzle::output, |out, puzzle, output| {
                output.write(&puzzle.kind.judge, out)
            })
        }
    }
}

/// Solves every case before it prints any, so that an error leaves no partial output.
fn answer_each<T>(
    cases: &[Case],
    between: &str,
    solve: impl Fn(&Puzzle, &Progress) -> Result<T, SolveError>,
    write: impl Fn(&mut dyn Write, &Puzzle, &T) -> io::Result<()>,
) -> Outcome {
    let results: Vec<T> = console::with_progress("Solving", |progress| {
        let solved =
            |case: &Case| solve(&case.puzzle, progress).map_err(|error| case.explain(&error));
        cases.iter().map(solved).collect::<Result<_, String>>()
    })?;
    console::print(|out| {
        for (index, (case, result)) in cases.iter().zip(&results).enumerate() {
            if index > 0 {
                out.write_all(between.as_bytes())?;
            }
            write(out, &case.puzzle, result)?;
        }
        Ok(())
    })?;
    Ok(Status::Done)
}
