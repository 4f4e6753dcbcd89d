use std::path::PathBuf;

use super::console::{self, Outcome};
use super::input::InputOptions;
use super::map_options::MapOptions;
use super::output::OutputOptions;
use super::picture::UnderlayOptions;
use crate::formats::Format;
use crate::puzzle::Kinds;
use crate::words::tr;

/// Write a puzzle in another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstep convert maze.png maze.ron
  gridstep convert plan.png plan.ron --cell-size 12 --clean --underlay
  gridstep convert house.ron house.txt
  gridstep convert plan.ron plan.ron --label 3,4=Kitchen --arrow 1,1:3,4 --scale 0.5
  gridstep convert sample.txt larger.txt --format source --resize 20x30
  gridstep convert cases.txt second.csv --case 2 --lossy")]
pub(super) struct ConvertArgs {
    /// The puzzle, in any format that `list` shows; - is standard input
    #[arg(value_name = "IN")]
    from: PathBuf,
    /// Ends in .ron, .txt (judge input), .csv, .tmx (Tiled) or .code; - is standard output
    #[arg(value_name = "OUT")]
    to: PathBuf,
    /// For --format source: another layout to write it in, as lines or as a saved name
    #[arg(long, value_name = "LINES")]
    as_layout: Option<String>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    input: InputOptions,
    #[command(flatten)]
    map: MapOptions,
    #[command(flatten)]
    picture: UnderlayOptions,
}

impl ConvertArgs {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        let format = self.output.format_for(&self.to)?;
        // Only a judge's text can hold several cases.
        let is_text = matches!(format, Format::Judge | Format::Source);
        let mut cases = if is_text && !self.map.changes_cells() && !self.map.annotates() {
            self.input.read_all(&self.from, kinds)?.cases
        } else {
            let puzzle = self.map.apply(self.input.read_one(&self.from, kinds)?.puzzle, kinds)?;
            self.picture.apply(puzzle)?.into()
        };
        if let Some(layout) = &self.as_layout {
            let given = |mut case| self.input.layout.give(layout, &mut case, kinds).map(|()| case);
            cases = cases.into_iter().map(given).collect::<Result<_, _>>()?;
        }
        if self.map.annotates() && format.is_grid_text() {
            console::note(&tr!(
                "The {name} format holds no labels, arrows, scale or comparison.",
                name = format.name()
            ));
        }
        // A share code has a note of its own.
        if !matches!(format, Format::Ron | Format::ShareCode)
            && (self.picture.wants_one() || self.input.hints(kinds)?.tracing.underlay)
        {
            console::note(&tr!(
                "The {name} format holds no picture under the board. A .ron file does.",
                name = format.name()
            ));
        }
        self.output.write(cases, &self.to, format)
    }
}
