//! Writing puzzles and exports, and the options of `convert` and `generate` that say how.

use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::{self, ExitKind, Outcome};
use super::files::is_standard_stream;
use crate::formats::{self, Format};
use crate::host::Disk;
use crate::puzzle::Cases;
use crate::render::export::{ExportError, Exported};
use crate::words::tr;

#[derive(clap::Args)]
pub(super) struct OutputOptions {
    /// Write this format whatever the name; standard output is otherwise ron. `source` is the
    /// text in the layout and symbols that it came in
    #[arg(long, value_parser = writable_formats())]
    format: Option<Format>,
    /// Drop what the format cannot hold, even if that changes the answer
    #[arg(long)]
    lossy: bool,
}

fn writable_formats() -> impl TypedValueParser<Value = Format> {
    let writable = Format::ALL.into_iter().filter(|format| format.can_write());
    let named = writable.map(|it| (it.extensions()[0], it)).chain([("source", Format::Source)]);
    PossibleValuesParser::new(named.clone().map(|(name, _)| name)).try_map(move |name| {
        named.clone().find(|it| it.0 == name).map(|it| it.1).ok_or(tr!("no such format"))
    })
}

impl OutputOptions {
    pub(super) fn format_for(&self, file: &Path) -> Result<Format, String> {
        match self.format {
            Some(format) => Ok(format),
            None if is_standard_stream(file) => Ok(Format::Ron),
            None => Format::for_writing(file).map_err(|fault| {
                tr!(
                    "{fault}\nhelp: use --format, or `gridstep export` for a picture or a replay",
                    fault
                )
            }),
        }
    }

    pub(super) fn write(&self, cases: Cases, file: &Path, format: Format) -> Outcome {
        let losses = |puzzle| formats::losses(&puzzle, format);
        let lost = cases.iter().map(losses).find(|lost| !lost.is_empty());
        // What a share code leaves out never changes the answer.
        if let Some(lost) = lost.filter(|_| format != Format::ShareCode).map(|it| it.join(", ")) {
            if !self.lossy {
                return Err(tr!(
                    "the {name} format cannot hold {lost}, which may change the answer\n\
                     help: write a .ron file, or use --lossy to write the rest",
                    lost,
                    name = format.name()
                ));
            }
            console::note(&tr!("Dropped {lost}.", lost));
        }
        console::notes(cases.first().and_then(|puzzle| formats::note(puzzle, format)));
        if is_standard_stream(file) {
            let text = formats::to_text(cases, format)?;
            console::print(|out| out.write_all(text.as_bytes()))?;
        } else {
            for (path, bytes) in formats::to_files(file, cases, format)? {
                formats::save(&Disk, &path, &bytes)?;
            }
        }
        Ok(ExitKind::Done)
    }
}

/// Saves an export that was made, and tells what it left out.
pub(super) fn save_export(made: Result<Exported, ExportError>, file: &Path) -> Result<(), String> {
    let Exported { bytes, notices } = made.map_err(|error| error.to_string())?;
    formats::save(&Disk, file, &bytes)?;
    console::notes(&notices);
    Ok(())
}
