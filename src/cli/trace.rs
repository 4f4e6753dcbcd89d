use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::console::{self, ExitKind, Outcome};
use super::input::InputOptions;
use super::values::{self, Pair};
use super::{output, trace_json};
use crate::grid::Pos;
use crate::host;
use crate::judge::{Program, TraceRequest};
use crate::progress::Progress;
use crate::puzzle::{Kinds, Puzzle, Variant};
use crate::render::export::{Medium, Options, export_checked};
use crate::trace::{self, Corrections, End};
use crate::words::{self, grouped, tr};

/// Record what your own program does on a puzzle
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstep trace maze.txt -o replay.html -- python3 sol.py
  gridstep trace maze.txt --json -- ./a.out
  gridstep trace maze.txt --against 'python3 brute.py' -- python3 sol.py
  gridstep trace maze.txt --fields queue=2,1 --padding dist=1 -- python3 sol.py

A Python program is traced as it is. Any other writes lines on standard error:
  @ 3 4          visits row 3, column 4
  @dist 3 4 17   sets that cell in the layer dist; with no value, to true
  @-queue 3 4    takes it out of the layer queue
or prints its whole board there. A trace holds 20 million steps and 2 GiB.")]
pub(super) struct TraceArgs {
    /// The puzzle, in any format that `list` shows; - is standard input
    file: PathBuf,
    /// Print the steps' number, the output, the exit status and the layers as JSON
    #[arg(long)]
    json: bool,
    /// Export the run; ends as for `export`
    #[arg(short, long = "output", value_name = "OUT")]
    out: Option<PathBuf>,
    /// Trace this command too, and exit with 1 if a cell's distance differs from its
    #[arg(long, value_name = "COMMAND")]
    against: Option<String>,
    /// Which fields or indexes of a variable are the row and the column, from 0; the same twice for
    /// row * width + column; repeatable
    #[arg(long, value_name = "NAME=ROW,COLUMN")]
    fields: Vec<Pair>,
    /// The index of a variable's first row and column, such as dist=1 or dist=1,0; repeatable
    #[arg(long, value_name = "NAME=N")]
    padding: Vec<Pair>,
    /// The time allowed
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, default_value = "30")]
    timeout: Duration,
    /// The layer that the export shows [default: the busiest]
    #[arg(long, value_name = "NAME", requires = "out")]
    layer: Option<String>,
    /// The step that the export shows [default: the end]
    #[arg(long, value_name = "N", value_parser = values::count, requires = "out")]
    step: Option<u64>,
    /// Show one of our solvers beside it in the export; repeatable
    #[arg(long, value_name = "NAME", requires = "out")]
    compare: Vec<String>,
    /// The program and its arguments. It reads the puzzle's text
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
    #[command(flatten)]
    input: InputOptions,
}

impl TraceArgs {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        let medium = self.out.as_deref().map(Medium::for_path).transpose()?;
        let (host, puzzle) = (host::native(), self.puzzle(kinds)?);
        let rivals = self.compare.iter().map(|name| puzzle.kind.solver(name).map(Variant::of));
        let rivals = rivals.collect::<Result<_, _>>()?;
        let reference = self.against.as_ref().map(|line| Program::from_line(&host, line));
        let tracing = TraceRequest {
            program: Program::new(&host, self.program.clone())?.with_timeout(self.timeout),
            reference: reference.transpose()?.map(|it| it.with_timeout(self.timeout)),
            corrections: self.corrections()?,
            stop: Progress::default(),
        };
        let (traces, progress) = console::with_program(tr!("Tracing"), |progress| {
            let run = || tracing.run(&puzzle, progress);
            if self.json { words::in_english(run) } else { run() }.map(|it| (it, progress.clone()))
        })?;
        let own = traces[0].clone();
        console::print(|out| match self.json {
            true => trace_json::write(out, &own),
            false => out.write_all(own.output.as_bytes()),
        })?;
        if !self.json {
            summarise(&own);
        }
        console::notes(&own.notices);
        let is_compared = traces.get(1).is_some_and(|reference| reference.has_distances());
        if self.against.is_some() && !is_compared {
            console::note(&tr!(
                "The reference showed no distances, so none were compared with it."
            ));
        }
        if let Some((out, medium)) = self.out.zip(medium) {
            let range = self.step.map(|step| (0, step));
            let options = Options {
                traces,
                rivals,
                layer: self.layer,
                step: self.step,
                range,
                ..Options::default()
            };
            let exported = export_checked(&puzzle, medium, &options, &progress, &|recordings| {
                recordings.refuse_unknown_layer(&options)
            });
            output::save_export(exported, &out)?;
        }
        Ok(if is_compared && own.wrong_cell.is_some() { ExitKind::Differs } else { ExitKind::Done })
    }

    /// A trace is of one board, so of several cases it takes the first.
    fn puzzle(&self, kinds: Kinds) -> Result<Puzzle, String> {
        let input = self.input.read_any(&self.file, kinds)?;
        if let count @ 2.. = input.cases.len() {
            console::note(&tr!("Tracing case 1 of {count}; --case N chooses another.", count));
        }
        Ok(input.first()?.puzzle)
    }

    fn corrections(&self) -> Result<Corrections, String> {
        let numbers = |pair: &Pair| -> Option<Vec<u16>> {
            pair.value.split(',').map(|number| number.trim().parse::<u16>().ok()).collect()
        };
        let mut all = Corrections::new();
        for pair in &self.fields {
            let fields = match numbers(pair).as_deref() {
                Some(&[row, col]) => [row.into(), col.into()],
                _ => {
                    return Err(tr!(
                        "--fields takes two numbers, such as {name}=1,2",
                        name = pair.name
                    ));
                }
            };
            all.entry(pair.name.clone()).or_default().fields = Some(fields);
        }
        for pair in &self.padding {
            let padding = match numbers(pair).as_deref() {
                Some(&[both]) => Pos::new(both.into(), both.into()),
                Some(&[row, col]) => Pos::new(row.into(), col.into()),
                _ => {
                    return Err(tr!(
                        "--padding takes one number or two, such as {name}=1",
                        name = pair.name
                    ));
                }
            };
            all.entry(pair.name.clone()).or_default().padding = Some(padding);
        }
        Ok(all)
    }
}

/// On standard error, since standard output is the program's.
fn summarise(trace: &trace::Trace) {
    let verdict = trace.verdict();
    if trace.end != End::Exited(0) && !trace.errors.is_empty() {
        console::complain(&trace.errors);
    }
    console::complain(&match trace.end == End::Exited(0) && trace.steps() > 0 {
        true => tr!("{headline}.", headline = verdict.headline),
        false => tr!("{headline}. {detail}", headline = verdict.headline, detail = verdict.detail),
    });
    trace.against_reference.iter().for_each(|output| console::complain(&output.detail));
    if trace.layer_names().next().is_some() {
        let names = words::listed(trace.layer_names().map(words::excerpt));
        console::complain(&tr!("Layers: {names}", names));
    }
    for guess in &trace.guesses {
        console::complain(&tr!("Read as {pattern}", pattern = guess.pattern()));
    }
    for remark in trace.remarks() {
        console::complain(&tr!(
            "Step {step}: {what}",
            step = grouped(remark.step),
            what = remark.text
        ));
    }
}
