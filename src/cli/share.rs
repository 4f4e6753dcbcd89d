use std::path::{Path, PathBuf};

use super::console::{self, ExitKind, Outcome};
use super::input::InputOptions;
use crate::formats::{self, Address, Format, LinkView};
use crate::host::Disk;
use crate::puzzle::Kinds;
use crate::render::QrCode;
use crate::render::export::Medium;
use crate::words::tr;

/// Print a puzzle as a one-line code, which opens like any other file's contents, or as a link
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstep share house.ron
  gridstep share house.ron | gridstep solve
  gridstep share maze.ron --link https://example.org/gridstep/ --play")]
pub(super) struct ShareArgs {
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
    /// Also write the link's QR code to this picture, for a slide or a projector
    #[arg(long, value_name = "OUT.png", requires = "link")]
    qr: Option<PathBuf>,
    #[command(flatten)]
    input: InputOptions,
}

impl ShareArgs {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        let puzzle = self.input.read_one(&self.file, kinds)?.puzzle;
        console::notes(formats::note(&puzzle, Format::ShareCode));
        let view = LinkView { step: self.step, play: self.play };
        let code = match &self.link {
            Some(address) => {
                let link = formats::to_link(&puzzle, address, view)?;
                self.qr.iter().try_for_each(|path| write_qr_code(&link, path))?;
                link + "\n"
            }
            None => formats::to_text(&[puzzle], Format::ShareCode)?,
        };
        console::print(|out| out.write_all(code.as_bytes()))?;
        Ok(ExitKind::Done)
    }
}

fn write_qr_code(link: &str, path: &Path) -> Result<(), String> {
    if Medium::for_path(path) != Ok(Medium::Png) {
        return Err(tr!("{path}: the name of a QR code must end in .png", path = path.display()));
    }
    let code = QrCode::new(link)?;
    let png = code.png().map_err(|error| error.to_string())?;
    formats::save(&Disk, path, &png)?;
    console::notes(code.notice());
    Ok(())
}
