use std::path::PathBuf;

use super::console::Outcome;
use super::input::InputOptions;
use super::output::OutputOptions;
use crate::formats::Format;
use crate::puzzle::Kinds;

/// Write a puzzle in another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstep convert maze.png maze.ron
  gridstep convert house.ron house.txt
  gridstep convert cases.txt second.csv --case 2 --lossy")]
pub(super) struct Convert {
    /// The puzzle, in any format that `list` shows; - is standard input
    #[arg(value_name = "IN")]
    from: PathBuf,
    /// Ends in .ron, .txt (judge input), .csv, .tmx (Tiled) or .code; - is standard output
    #[arg(value_name = "OUT")]
    to: PathBuf,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    input: InputOptions,
}

impl Convert {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        let format = self.output.format_for(&self.to)?;
        // Only a judge's input can hold several cases.
        let cases = if format == Format::Judge {
            self.input.read_all(&self.from, kinds)?.cases
        } else {
            self.input.read_one(&self.from, kinds)?.puzzle.into()
        };
        self.output.write(cases, &self.to, format)
    }
}
