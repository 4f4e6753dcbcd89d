use std::path::PathBuf;

use super::console::{self, Outcome, Status};
use super::input::InputOptions;
use crate::formats::{self, Address, Format, LinkView};
use crate::puzzle::Kinds;

/// Print a puzzle as a one-line code, which opens like any other file's contents, or as a link
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstep share house.ron
  gridstep share house.ron | gridstep solve
  gridstep share maze.ron --link https://example.org/gridstep/ --play")]
pub(super) struct Share {
    /// The puzzle, in any format that `list` shows; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print a link that opens it in the web editor at this address
    #[arg(long, value_name = "URL", value_parser = Address::parse)]
    link: Option<Address>,
    /// The step at which the link opens
    #[arg(long, value_name = "N", requires = "link")]
    step: Option<u64>,
    /// Make the link open as a game
    #[arg(long, requires = "link")]
    play: bool,
    #[command(flatten)]
    input: InputOptions,
}

impl Share {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        let puzzle = self.input.read_one(&self.file, kinds)?.puzzle;
        formats::share_note(&puzzle).inspect(|note| console::note(note));
        let view = LinkView { step: self.step, play: self.play };
        let code = match &self.link {
            Some(address) => formats::to_link(&puzzle, address, view) + "\n",
            None => formats::to_text(&[puzzle], Format::ShareCode)?,
        };
        console::print(|out| out.write_all(code.as_bytes()))?;
        Ok(Status::Done)
    }
}
