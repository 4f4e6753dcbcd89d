use std::path::PathBuf;

use super::console::{self, ExitKind, Outcome};
use super::input::InputOptions;
use super::json;
use crate::grid::Pos;
use crate::puzzle::{Analysis, Fact, Kinds};
use crate::words::{self, fixed, tr};

/// Find a maze's traps, its farthest cell, its sealed rooms and its difficulty
#[derive(clap::Args)]
#[command(after_help = "\
It needs an exit, or something to collect. What needs a start has no value without one.

Examples:
  gridstep analyse maze.ron
  gridstep analyse plan.ron --set moves=8 --json")]
pub(super) struct AnalyseArgs {
    /// The puzzle, in any format that `list` shows; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: InputOptions,
}

impl AnalyseArgs {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        let case = self.input.read_one(&self.file, kinds)?;
        let Some(analyse) = case.puzzle.kind.analyse else {
            let able = kinds.iter().filter(|kind| kind.analyse.is_some()).map(|kind| kind.name);
            return Err(tr!(
                "there is no analysis for {kind}, only for {able}",
                kind = case.puzzle.kind.name,
                able = words::listed(able)
            ));
        };
        let analysis = console::with_progress(tr!("Analysing"), |progress| {
            words::in_english(|| analyse(&case.puzzle, progress))
        });
        let Analysis { facts, remarks, .. } = analysis.map_err(|error| case.explain(&error))?;
        console::print(|out| {
            if self.json {
                return json::write_facts(out, case.puzzle.kind.name, &facts);
            }
            facts.iter().try_for_each(|(name, fact)| {
                let value = text(fact).unwrap_or("-".to_owned());
                writeln!(out, "{:<20}{value}", name.replace('_', " "))
            })?;
            // A remark with an edit on offer is for the window.
            for remark in remarks.iter().filter(|remark| remark.fix.is_none()) {
                writeln!(out, "\n{}", remark.text)?;
                if let Some(tour) = remark.replay {
                    let command =
                        [fixed("gridstep export FILE OUT.html --solver"), tour.name].join(" ");
                    writeln!(out, "{}", tr!("To replay it: {command}", command))?;
                }
            }
            Ok(())
        })?;
        Ok(ExitKind::Done)
    }
}

fn text(fact: &Fact) -> Option<String> {
    let spaced = |each: Vec<String>| if each.is_empty() { "none".into() } else { each.join(" ") };
    Some(match fact {
        Fact::Flag(flag) => if *flag { "yes" } else { "no" }.to_owned(),
        Fact::Count(count) => (*count)?.to_string(),
        Fact::Number(number) => (((*number)? * 1000.0).round() / 1000.0).to_string(),
        Fact::Counts(counts) => spaced(counts.iter().map(|(it, n)| format!("{it}={n}")).collect()),
        Fact::Cell(pos) => pos.to_string(),
        Fact::Cells(cells) => spaced(cells.as_ref()?.iter().map(Pos::to_string).collect()),
        Fact::Route => return None,
    })
}
