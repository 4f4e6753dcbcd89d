use std::path::PathBuf;

use super::console::{self, ExitKind, Outcome};
use super::files;
use super::input::InputOptions;
use super::reports::{offer_reference, write_report};
use crate::formats;
use crate::judge::{self, CheckOptions, Ruling};
use crate::puzzle::Kinds;
use crate::words::{in_english, tr};

/// Compare someone's output with the right one
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstep check sample.txt my-output.txt
  ./a.out < sample.txt | gridstep check sample.txt -
  gridstep check homework.ron answer.txt --any-route")]
pub(super) struct CheckArgs {
    /// The puzzle, in any format that `list` shows; - is standard input
    file: PathBuf,
    /// What the program printed for it; - is standard input
    answer: PathBuf,
    /// Accept any route that is legal and shortest
    #[arg(long)]
    any_route: bool,
    #[command(flatten)]
    input: InputOptions,
}

impl CheckArgs {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        if files::is_standard_stream(&self.file) && files::is_standard_stream(&self.answer) {
            return Err(tr!("only one of FILE and ANSWER can be standard input"));
        }
        let input = self.input.read_all(&self.file, kinds)?;
        let chosen = self.input.changes.solver.as_ref().and(input.cases.first());
        let solver = chosen.map(|puzzle| puzzle.details.solver);
        if let Ok(case) = input.first() {
            let solver = solver.unwrap_or(case.puzzle.judge_solver());
            solver.accepts(&case.puzzle).map_err(|error| case.explain(&error))?;
        }
        let answer = files::bytes_of(&self.answer)?;
        let options = CheckOptions { any_route: self.any_route, solver };
        let report = console::with_progress(tr!("Checking"), |progress| {
            in_english(|| {
                judge::check(input.cases, &formats::decode_text(&answer), &options, progress)
            })
        });
        let report = report.map_err(|error| error.to_string())?;
        console::print(|out| write_report(out, &report))?;
        if report.ruling == Ruling::Foreign {
            offer_reference();
        }
        Ok(if report.ruling == Ruling::Accepted { ExitKind::Done } else { ExitKind::Differs })
    }
}
