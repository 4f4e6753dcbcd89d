use std::path::PathBuf;

use super::console::{self, ExitKind, Outcome};
use super::files;
use super::input::{Case, InputOptions};
use crate::formats::{self, Scenario};
use crate::host::Disk;
use crate::judge::{Endpoint, ScenarioMap, ScenarioResult};
use crate::puzzle::Kinds;
use crate::words::{grouped, tr};

/// Run a Moving AI scenario file, and report each length that differs from the published one
#[derive(clap::Args)]
#[command(mut_arg("solver", |solver| solver.default_value("astar")), after_help = "\
Examples:
  gridstep scenarios arena.map arena.map.scen
  gridstep scenarios arena.map arena.map.scen --solver jps")]
pub(super) struct ScenariosArgs {
    /// The map
    #[arg(value_name = "FILE.map")]
    map_file: PathBuf,
    /// The starts, goals and lengths for that map
    #[arg(value_name = "FILE.scen")]
    scenario_file: PathBuf,
    #[command(flatten)]
    input: InputOptions,
}

impl ScenariosArgs {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        let (case, mut map) = self.read_map(kinds)?;
        let scenarios = formats::load_scenarios(&Disk, &self.scenario_file)
            .map_err(|error| error.to_string())?;
        let place =
            |scenario: &Scenario| format!("{}:{}", self.scenario_file.display(), scenario.line);
        let actual = case.puzzle.size();
        if let Some(misfit) = scenarios.iter().find(|scenario| scenario.size != actual) {
            return Err(tr!(
                "{place}: this is for a {size} map, but {name} is {actual}",
                place = place(misfit),
                size = misfit.size,
                name = self.map_file.display(),
                actual
            ));
        }

        let differences = console::with_progress(tr!("Searching"), |progress| {
            let mut differences: Vec<String> = Vec::new();
            for (done, scenario) in (0..).zip(&scenarios) {
                progress.report(done, Some(scenarios.len() as u64))?;
                let found = difference(scenario, map.solve(scenario)?);
                differences.extend(found.map(|found| format!("{}: {found}", place(scenario))));
            }
            Ok(differences)
        });
        let differences = differences.map_err(|error| case.explain(&error))?;
        let summary = summary(differences.len(), scenarios.len(), case.puzzle.details.solver.name);
        console::print(|out| {
            differences.iter().chain([&summary]).try_for_each(|line| writeln!(out, "{line}"))
        })?;
        Ok(if differences.is_empty() { ExitKind::Done } else { ExitKind::Differs })
    }

    fn read_map(&self, kinds: Kinds) -> Result<(Case<'_>, ScenarioMap), String> {
        let bytes = files::bytes_of(&self.map_file)?;
        let case = self.input.read_one_from(&bytes, &self.map_file, kinds)?;
        let with_water = formats::read_with_water(&bytes, kinds, self.input.hints(kinds)?);
        let map = ScenarioMap::new(case.puzzle.clone(), with_water.as_ref().map(|it| &*it.board));
        match map.map_err(|error| case.explain(&error))? {
            Some(map) => Ok((case, map)),
            None => Err(tr!(
                "{name} is not a map with a start and a goal to place",
                name = self.map_file.display()
            )),
        }
    }
}

/// Nothing, if the published length was found. Scripts read the report, so it is not translated.
fn difference(scenario: &Scenario, result: ScenarioResult) -> Option<String> {
    let Scenario { start, goal, length, .. } = *scenario;
    let mut decimals = 3;
    let found = match result {
        ScenarioResult::Length(found) if scenario.agrees_with(found) => return None,
        ScenarioResult::Length(found) => {
            // Enough to show that the two differ.
            decimals = decimals.max(-(found - length).abs().log10().floor() as usize);
            format!("found {found:.decimals$}")
        }
        ScenarioResult::NoRoute => "found no route".to_owned(),
        ScenarioResult::OffMap(Endpoint::Start) => "the start is off the map".to_owned(),
        ScenarioResult::OffMap(Endpoint::Goal) => "the goal is off the map".to_owned(),
        ScenarioResult::OnWall(Endpoint::Start) => "the start is on a wall".to_owned(),
        ScenarioResult::OnWall(Endpoint::Goal) => "the goal is on a wall".to_owned(),
        ScenarioResult::AcrossShore => "one end is on land and the other on water".to_owned(),
    };
    Some(format!("from {start} to {goal}: {found}, published {length:.decimals$}"))
}

fn summary(differing: usize, all: usize, solver: &str) -> String {
    let all = format!("{} scenario{}", grouped(all as u64), if all == 1 { "" } else { "s" });
    match differing {
        0 => format!("No difference in {all} with {solver}."),
        1 => format!("1 of {all} differs with {solver}."),
        many => format!("{} of {all} differ with {solver}.", grouped(many as u64)),
    }
}
