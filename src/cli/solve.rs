use std::io::{self, Write};
use std::path::PathBuf;

use super::console::{self, ExitKind, Outcome};
use super::input::{Input, InputOptions};
use super::{json, values};
use crate::progress::Progress;
use crate::puzzle::{Kinds, Puzzle, Solved};
use crate::render::export;
use crate::words::{in_english, tr};

const MOST_BYTES_HELD: usize = 4 << 20;

/// Print the judge's output for a puzzle
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstep solve sample.txt
  gridstep solve < sample.txt
  gridstep solve maze.png --solver astar --set moves=8 --json
  gridstep solve house.ron --step 40
  gridstep solve maze.ron --solver astar --table > steps.csv
  gridstep solve level.txt --kind maze --map '@=wall' --map '~=floor'")]
pub(super) struct SolveArgs {
    /// The puzzle, in any format that `list` shows; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print the board after N steps instead: 0 is the puzzle, and past the end is the end
    #[arg(long, value_name = "N", value_parser = values::count, conflicts_with = "json")]
    step: Option<u64>,
    /// Print one JSON object a line, one for each case
    #[arg(long)]
    json: bool,
    /// Print the run as CSV: a row for each cell taken, with its figures and the queue after it.
    /// It lists at most 20,000 rows, and 64 cells of each queue
    #[arg(long, conflicts_with_all = ["json", "step"])]
    table: bool,
    #[command(flatten)]
    input: InputOptions,
}

impl SolveArgs {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        if self.table {
            let case = self.input.read_one(&self.file, kinds)?;
            let table = console::with_progress(tr!("Solving"), |progress| {
                in_english(|| export::to_table(&case.puzzle, progress))
                    .map_err(|error| case.explain(&error))
            })?;
            console::notes(&table.notices);
            return console::print(|out| out.write_all(table.csv.as_bytes()))
                .map(|()| ExitKind::Done);
        }
        let input = self.input.read_to_solve(&self.file, kinds)?;
        console::notes(&input.solver_note);
        if self.json {
            answer_each(input, "", |puzzle, progress| puzzle.answer(progress), json::write)
        } else if let Some(step) = self.step {
            let text = |puzzle: &mut Puzzle, progress: &Progress| puzzle.text_at(step, progress);
            answer_each(input, "\n", text, |out, _, text| out.write_all(text.as_bytes()))
        } else {
            answer_each(input, "\n", Puzzle::take_output, |out, puzzle, output| {
                output.write(&puzzle.kind.judge, out)
            })
        }
    }
}

/// Holds the text back until every case is solved, so that an error leaves no partial output,
/// unless there is too much to hold.
fn answer_each<T>(
    input: Input<'_>,
    between: &str,
    solve: impl Fn(&mut Puzzle, &Progress) -> Solved<T>,
    write: impl Fn(&mut dyn Write, &Puzzle, &T) -> io::Result<()>,
) -> Outcome {
    let (count, mut held) = (input.cases.len(), Vec::new());
    let last = console::with_progress(tr!("Solving"), |progress| {
        for (number, mut case) in (1..).zip(input.each()) {
            let result = solve(&mut case.puzzle, progress).map_err(|error| case.explain(&error))?;
            if number == count {
                return Ok(Some((case.puzzle, result)));
            }
            write(&mut held, &case.puzzle, &result).expect("writing to memory cannot fail");
            held.extend_from_slice(between.as_bytes());
            if held.len() > MOST_BYTES_HELD {
                console::print(|out| out.write_all(&held))?;
                held.clear();
            }
        }
        Ok::<_, String>(None)
    })?;
    console::print(|out| {
        out.write_all(&held)?;
        last.map_or(Ok(()), |(puzzle, result)| write(out, &puzzle, &result))
    })?;
    Ok(ExitKind::Done)
}
