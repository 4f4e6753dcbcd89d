use std::path::PathBuf;

use super::console::{self, Outcome, Status};
use super::input::InputOptions;
use crate::formats::{self, Format};
use crate::puzzle::Kinds;

/// Print a puzzle as a one-line code, which opens like any other file's contents
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstep share house.ron
  gridstep share house.ron | gridstep solve")]
pub(super) struct Share {
    /// The puzzle, in any format that `list` shows; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    input: InputOptions,
}

impl Share {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        let puzzle = self.input.read_one(&self.file, kinds)?.puzzle;
        formats::share_note(&puzzle).inspect(|note| console::note(note));
        let code = formats::to_text(&[puzzle], Format::ShareCode)?;
        console::print(|out| out.write_all(code.as_bytes()))?;
        Ok(Status::Done)
    }
}
