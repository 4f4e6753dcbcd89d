use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::console::{self, Outcome, Status};
use super::{check, input};
use crate::formats::{self, Format};
use crate::grid::Size;
use crate::host;
use crate::judge::{self, Program, StressOptions, Trial};
use crate::puzzle::Kinds;
use crate::words::{self, tr};

/// More than the judges' own boards need.
const MOST_LINES_SHOWN: usize = 120;
const MOST_COLUMNS_SHOWN: usize = 240;

/// Find a small puzzle that a program gets wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstep stress rps -- ./a.out
  gridstep stress water --cases 1000 -o failing.ron -- python3 sol.py
  gridstep stress maze --size 21x21 --timeout 5 -- java Main")]
pub(super) struct Stress {
    /// A kind that `list` shows
    kind: String,
    /// The same seed tries the same puzzles
    #[arg(long, value_name = "N", value_parser = input::count)]
    #[arg(default_value_t = StressOptions::default().seed)]
    seed: u64,
    /// How many puzzles to try
    #[arg(long, value_name = "N", value_parser = input::count)]
    #[arg(default_value_t = StressOptions::default().cases)]
    cases: u64,
    /// The largest board [default: the judge's limit]
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    size: Option<Size>,
    /// The time allowed for each run [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Save the failing puzzle; ends in .ron, or .txt or .in for the judge's input
    #[arg(short, long = "output", value_name = "OUT")]
    out: Option<PathBuf>,
    /// The program and its arguments. It reads the judge's input and prints the judge's output
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|it| !it.is_zero()).ok_or(tr!("expected a number above 0, such as 2 or 0.5"))
}

impl Stress {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        let kind = kinds.find(&self.kind)?;
        let out =
            self.out.as_deref().map(|path| format_for(path).map(|it| (path, it))).transpose()?;
        let timeout = self.timeout.unwrap_or(Program::DEFAULT_TIMEOUT);
        let program = Program::new(&host::native(), self.program)?.with_timeout(timeout);
        let options = StressOptions { seed: self.seed, cases: self.cases, size: self.size };
        let failure = console::with_progress(tr!("Testing"), |progress| {
            // The program is in a process group of its own, which the terminal's Ctrl+C misses.
            let interrupted = progress.clone();
            host::on_request_to_end(move || interrupted.cancel())
                .map_err(|error| error.to_string())?;
            judge::stress(kind, &program, &options, progress).map_err(|error| error.to_string())
        })?;
        let Some(trial) = failure else {
            let passed = tr!(
                "Passed {n} case with seed {seed}."
                    | "Passed {n} cases with seed {seed}." % self.cases,
                seed = self.seed
            );
            console::print(|out| writeln!(out, "{passed}"))?;
            return Ok(Status::Done);
        };
        console::print(|out| write_trial(out, &trial, self.seed))?;
        out.map_or(Ok(()), |(path, format)| save(&trial, path, format))?;
        Ok(Status::Differs)
    }
}

fn format_for(path: &Path) -> Result<Format, String> {
    let format = Format::for_writing(path).ok();
    format
        .filter(|format| matches!(format, Format::Ron | Format::Judge))
        .ok_or_else(|| tr!("{file}: the name must end in .ron, .txt or .in", file = path.display()))
}

fn save(trial: &Trial, path: &Path, format: Format) -> Result<(), String> {
    let mut cases = &trial.cases[..];
    if format == Format::Ron && cases.len() > 1 {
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
    let text = formats::to_text(cases, format)?;
    formats::save(&host::Disk, path, text.as_bytes()).map_err(|it| it.to_string())
}

fn write_trial(out: &mut dyn Write, trial: &Trial, seed: u64) -> io::Result<()> {
    write_block(out, &tr!("Input (seed {seed})", seed), &trial.input)?;
    write_block(out, &tr!("Expected"), &trial.expected)?;
    write_block(out, &tr!("Your output"), &trial.actual)?;
    if !trial.errors.is_empty() {
        write_block(out, &tr!("Standard error"), &trial.errors)?;
    }
    match &trial.outcome {
        judge::Outcome::Answered(report) => check::write_report(out, report),
        _ => writeln!(out, "{}\n{}", trial.headline(), trial.detail()),
    }
}

/// Cut to a size that can be read, and with no control characters to upset a terminal.
fn write_block(out: &mut dyn Write, heading: &str, text: &str) -> io::Result<()> {
    let heading = if text.is_empty() {
        tr!("{heading}: nothing", heading)
    } else {
        tr!("{heading}:", heading)
    };
    writeln!(out, "{heading}")?;
    let mut lines = text.lines();
    for line in lines.by_ref().take(MOST_LINES_SHOWN) {
        let shown = words::shortened(line, MOST_COLUMNS_SHOWN);
        let shown = shown.replace(|letter: char| letter.is_control() && letter != '\t', "\u{FFFD}");
        writeln!(out, "{shown}")?;
    }
    match lines.count() as u64 {
        0 => writeln!(out),
        rest => writeln!(out, "{}\n", tr!("… and {n} more" | "… and {n} more" % rest)),
    }
}
