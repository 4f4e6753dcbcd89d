use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::BoolishValueParser;

use super::console::{self, ExitKind, Outcome};
use super::input::InputOptions;
use super::reports::{offer_reference, write_trial};
use super::values::{self, Pair};
use crate::formats::{self, Format};
use crate::grid::Size;
use crate::host;
use crate::judge::{
    Against, Culprit, HuntRequest, Pattern, Program, Reference, StressOptions, Trial, Wishes,
};
use crate::progress::Progress;
use crate::puzzle::{Kinds, Puzzle};
use crate::words::{in_english, tr};

/// Find a small puzzle that a program gets wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstep stress rps -- ./a.out
  gridstep stress water --cases 1000 -o failing.ron -- python3 sol.py
  gridstep stress maze --size 21x21 --timeout 5 -- java Main
  gridstep stress sample.txt --against 'python3 brute.py' -- ./a.out
  gridstep stress sample.txt --layout 'rows columns k / grid' --range k=0..5 --against ./slow -- ./fast")]
#[command(mut_args = needing_reference)]
pub(super) struct StressArgs {
    /// A kind that `list` shows; or with --against, a sample of any problem
    #[arg(value_name = "KIND|FILE")]
    subject: PathBuf,
    /// The same seed tries the same puzzles
    #[arg(long, value_name = "N", value_parser = values::count)]
    #[arg(default_value_t = StressOptions::default().seed)]
    seed: u64,
    /// How many puzzles to try
    #[arg(long, value_name = "N", value_parser = values::count)]
    #[arg(default_value_t = StressOptions::default().cases)]
    cases: u64,
    /// The largest board [default: the judge's limit, or the sample's size within 8 to 40]
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    size: Option<Size>,
    /// The time allowed for each run [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    timeout: Option<Duration>,
    /// Save the failing puzzle; ends in .ron, or .txt or .in for the judge's input
    #[arg(short, long = "output", value_name = "OUT")]
    out: Option<PathBuf>,
    /// The program and its arguments. It reads the judge's input and prints the judge's output
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
    #[command(flatten)]
    any_problem: AnyProblem,
    #[command(flatten)]
    input: InputOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "For any problem")]
struct AnyProblem {
    /// A solution whose output is taken as right, such as your brute force
    #[arg(long, value_name = "COMMAND")]
    against: Option<String>,
    /// Where several answers are right: run as COMMAND INPUT OUTPUT ANSWER, as with testlib
    #[arg(long, value_name = "COMMAND")]
    checker: Option<String>,
    /// The range of rows, columns or a value of the header, such as k=0..5; repeatable
    #[arg(long, value_name = "NAME=LOW..HIGH")]
    range: Vec<Pair>,
    /// Every board has exactly one of this symbol; repeatable
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    one: Vec<String>,
    /// A board has any number of this symbol, though the sample has one; repeatable
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    any: Vec<String>,
    /// Whether boards keep the sample's outer wall, as yes or no [default: if it has one]
    #[arg(long, value_name = "YES|NO", value_parser = BoolishValueParser::new())]
    wall: Option<bool>,
    /// Keep the sample's first and last cell, for a route from corner to corner
    #[arg(long)]
    keep_corners: bool,
}

/// Every option under a heading is about the sample, and a kind's own judge has none.
fn needing_reference(option: clap::Arg) -> clap::Arg {
    let is_of_sample = option.get_help_heading().is_some() && option.get_id() != "against";
    if is_of_sample { option.requires("against") } else { option }
}

impl AnyProblem {
    fn wishes(&self) -> Result<Wishes, String> {
        let interval = |Pair { name, value }: &Pair| match value.parse() {
            Ok(interval) => Ok((name.clone(), interval)),
            Err(fault) => Err(format!("--range {name}={value}: {fault}")),
        };
        let ones = self.one.iter().map(|symbol| (symbol.clone(), true));
        Ok(Wishes {
            intervals: self.range.iter().map(interval).collect::<Result<_, _>>()?,
            singles: ones.chain(self.any.iter().map(|symbol| (symbol.clone(), false))).collect(),
            has_wall: self.wall,
            keeps_corners: self.keep_corners.then_some(true),
        })
    }
}

impl StressArgs {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        let out =
            self.out.as_deref().map(|path| format_for(path).map(|it| (path, it))).transpose()?;
        let program =
            Program::new(&host::native(), self.program.clone())?.with_timeout(self.timeout());
        let options = StressOptions { seed: self.seed, cases: self.cases, size: self.size };
        let against = match &self.any_problem.against {
            Some(reference) => self.reference(reference, kinds)?,
            None => self.judge(kinds)?,
        };
        let hunt = HuntRequest { program, against, options, enough: Progress::default() };
        console::notes(hunt.pattern().map(Pattern::description));
        let failure = console::with_program(tr!("Testing"), |progress| {
            // What is said of compiling is for the user, and the trial is for standard output.
            let hunt = hunt.runnable(progress)?;
            in_english(|| hunt.run(progress))
        })?;
        advise(&hunt, failure.as_ref());
        let Some(trial) = failure else {
            let passed = || {
                tr!(
                    "Passed {n} case with seed {seed}."
                        | "Passed {n} cases with seed {seed}." % self.cases,
                    seed = self.seed
                )
            };
            console::print(|out| writeln!(out, "{}", passed()))?;
            return Ok(ExitKind::Done);
        };
        console::print(|out| write_trial(out, &trial, self.seed))?;
        out.map_or(Ok(()), |(path, format)| save(&trial, path, format))?;
        match trial.culprit {
            Culprit::Program => Ok(ExitKind::Differs),
            Culprit::Reference => Err(tr!("the reference failed, so your program was not judged")),
            Culprit::Checker => Err(tr!("the checker failed, so your program was not judged")),
        }
    }

    fn timeout(&self) -> Duration {
        self.timeout.unwrap_or(Program::DEFAULT_TIMEOUT)
    }

    fn judge(&self, kinds: Kinds) -> Result<Against, String> {
        kinds.find(&self.subject.to_string_lossy()).map(Against::Judge).map_err(|unknown| {
            tr!("{unknown}\nhelp: for boards like a sample, use --against COMMAND", unknown)
        })
    }

    fn reference(&self, reference: &str, kinds: Kinds) -> Result<Against, String> {
        let command = |option: &str, line: &str| match Program::from_line(&host::native(), line) {
            Ok(program) => Ok(program.with_timeout(self.timeout())),
            Err(fault) => Err(format!("--{option}: {fault}")),
        };
        let checker = self.any_problem.checker.as_deref().map(|line| command("checker", line));
        let reference =
            Reference { solution: command("against", reference)?, checker: checker.transpose()? };
        let sample: Vec<Puzzle> = self
            .input
            .read_any(&self.subject, kinds)?
            .cases
            .iter()
            .take(Pattern::MOST_CASES)
            .collect();
        let pattern = Pattern::new(&sample, self.size, &self.any_problem.wishes()?)?;
        Ok(Against::Reference(pattern.into(), reference.into()))
    }
}

fn advise(hunt: &HuntRequest, failure: Option<&Trial>) {
    match (hunt.pattern(), failure) {
        (None, Some(trial)) if trial.seems_foreign() => offer_reference(),
        (Some(_), Some(trial)) => {
            console::notes(trial.history());
            console::notes(hunt.doubt(trial));
        }
        (Some(pattern), None) if pattern.has_wall => {
            console::note(&tr!("If the problem promises no outer wall, try --wall no."));
        }
        _ => {}
    }
}

fn format_for(path: &Path) -> Result<Format, String> {
    let format = Format::for_writing(path).ok();
    format
        .filter(|format| matches!(format, Format::Ron | Format::Judge))
        .ok_or_else(|| tr!("{file}: the name must end in .ron, .txt or .in", file = path.display()))
}

fn save(trial: &Trial, path: &Path, format: Format) -> Result<(), String> {
    let write = |text: &str| formats::save(&host::Disk, path, text.as_bytes());
    if format == Format::Judge {
        return write(&trial.input);
    }
    let mut cases = &trial.cases[..];
    if cases.len() > 1 {
        let case = trial.failing_case();
        let (number, all) = (case + 1, cases.len());
        let note = tr!(
            "Saving case {number} alone. The failure needs all {all}: save as .txt.",
            number,
            all
        );
        console::note(&note);
        cases = &cases[case..=case];
    }
    let mut puzzle = cases[0].clone();
    // Or the file could not give the program this input again.
    puzzle.details.layout.set_saved(true);
    write(&formats::to_text(puzzle, format)?)
}
