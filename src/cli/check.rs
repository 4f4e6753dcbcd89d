use std::io::{self, Write};
use std::path::PathBuf;

use super::console::{self, ExitKind, Outcome};
use super::input::{self, InputOptions};
use crate::formats;
use crate::judge::{self, CheckOptions, Report, Ruling};
use crate::puzzle::Kinds;
use crate::words::{grouped, in_english, tr};

const MOST_MISTAKES_SHOWN: usize = 3;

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
        if input::is_standard_stream(&self.file) && input::is_standard_stream(&self.answer) {
            return Err(tr!("only one of FILE and ANSWER can be standard input"));
        }
        let input = self.input.read_all(&self.file, kinds)?;
        let chosen = self.input.changes.solver.as_ref().and(input.cases.first());
        let solver = chosen.map(|puzzle| puzzle.details.solver);
        if let Some(case) = input.first() {
            let solver = solver.unwrap_or(case.puzzle.judge_solver());
            solver.accepts(&case.puzzle).map_err(|error| case.explain(&error))?;
        }
        let answer = input::bytes_of(&self.answer)?;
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

pub(super) fn offer_reference() {
    console::note(&tr!(
        "To test a program for another judge, compare it with your own brute force: gridstep stress SAMPLE --against COMMAND -- PROGRAM"
    ));
}

pub(super) fn write_report(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    writeln!(out, "{}", report.headline)?;
    if report.ruling != Ruling::Accepted {
        writeln!(out, "{}", report.detail)?;
    }
    if let Some(step) = report.step {
        let (step, sentence) = (grouped(step), &report.sentence);
        writeln!(out, "{}", tr!("Step {step} of the right run: {sentence}", step, sentence))?;
    }
    if let Some(caveat) = report.caveat() {
        writeln!(out, "\n{caveat}")?;
    }
    match report.mistakes.len() {
        0 => {}
        1 => writeln!(out, "\n{}", tr!("This mistake gives exactly your output:"))?,
        _ => writeln!(out, "\n{}", tr!("Each of these mistakes gives exactly your output:"))?,
    }
    for mistake in report.mistakes.iter().take(MOST_MISTAKES_SHOWN) {
        writeln!(out, "  {}\n    {}", mistake.title, mistake.note)?;
    }
    match report.mistakes.len().saturating_sub(MOST_MISTAKES_SHOWN) {
        0 => Ok(()),
        rest => writeln!(
            out,
            "  {}",
            tr!("And {rest} more. `gridstep stress` can tell them apart.", rest)
        ),
    }
}
