use std::path::PathBuf;

use super::console::{self, Outcome, Status};
use super::input::{Case, InputOptions};
use crate::formats::{self, Scenario};
use crate::progress::Progress;
use crate::puzzle::{Fact, Kinds};
use crate::words::{counted, grouped};

/// Run a Moving AI scenario file, and report each length that differs from the published one
#[derive(clap::Args)]
#[command(mut_arg("solver", |solver| solver.default_value("astar")), after_help = "\
Examples:
  gridstep scenarios arena.map arena.map.scen
  gridstep scenarios arena.map arena.map.scen --solver jps")]
pub(super) struct Scenarios {
    /// The map
    #[arg(value_name = "FILE.map")]
    map_file: PathBuf,
    /// The starts, goals and lengths for that map
    #[arg(value_name = "FILE.scen")]
    scenario_file: PathBuf,
    #[command(flatten)]
    input: InputOptions,
}

/// Some published lengths are rounded.
const TOLERANCE: f64 = 0.001;

impl Scenarios {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        let mut map = self.input.read_one(&self.map_file, kinds)?;
        let scenarios =
            formats::read_scenarios(&self.scenario_file).map_err(|error| error.to_string())?;
        let differences = console::with_progress("Searching", |progress| {
            let mut differences: Vec<String> = Vec::new();
            for (done, scenario) in (0..).zip(&scenarios) {
                progress
                    .report(done, Some(scenarios.len() as u64))
                    .map_err(|error| error.to_string())?;
                differences.extend(self.difference(&mut map, scenario)?);
            }
            Ok::<_, String>(differences)
        })?;
        console::print(|out| {
            differences.iter().try_for_each(|difference| writeln!(out, "{difference}"))?;
            let all = counted(scenarios.len() as u64, "scenario");
            let solver = map.puzzle.details.solver.name;
            match differences.len() as u64 {
                0 => writeln!(out, "No difference in {all} with {solver}."),
                1 => writeln!(out, "1 of {all} differs with {solver}."),
                many => writeln!(out, "{} of {all} differ with {solver}.", grouped(many)),
            }
        })?;
        Ok(if differences.is_empty() { Status::Done } else { Status::Differs })
    }

    /// A line for the report, unless the solver finds the published length.
    fn difference(
        &self,
        map: &mut Case<'_>,
        scenario: &Scenario,
    ) -> Result<Option<String>, String> {
        let Scenario { line, size, start, goal, length } = *scenario;
        let place = format!("{}:{line}", self.scenario_file.display());
        if size != map.puzzle.size() {
            let (name, actual) = (self.map_file.display(), map.puzzle.size());
            return Err(format!("{place}: this is for a {size} map, but {name} is {actual}"));
        }
        for (key, pos) in [("start", start), ("goal", goal)] {
            map.puzzle.set(key, &pos.to_string()).map_err(|fault| format!("{place}: {fault}"))?;
        }
        let answer =
            map.puzzle.answer(&Progress::default()).map_err(|error| map.explain(&error))?;
        let found = match answer.fact("cost") {
            Some(Fact::Number(Some(cost))) if (cost - length).abs() <= TOLERANCE => {
                return Ok(None);
            }
            Some(Fact::Number(Some(cost))) => format!("{cost:.3}"),
            _ => "no route".to_owned(),
        };
        Ok(Some(format!("{place}: from {start} to {goal}: found {found}, published {length:.3}")))
    }
}
