//! `gridstep [FILE]...`

use std::path::PathBuf;

use super::OpenWindow;
use super::console::{ExitKind, Outcome};
use crate::host::{Disk, Storage};
use crate::puzzle::Kinds;
use crate::words::{self, phrase, tr};

pub(super) fn run(
    kinds: Kinds,
    window: Option<OpenWindow>,
    files: Vec<PathBuf>,
    interface: &clap::Command,
) -> Outcome {
    // A bare word that names no file is more likely a misspelt command than a lost puzzle.
    if let Some(first) = files.first().filter(|first| !Disk.exists(first))
        && let Some(word) = first.to_str().filter(|word| word.chars().all(char::is_alphabetic))
    {
        let commands = interface.get_subcommands().map(clap::Command::get_name);
        return Err(words::unknown(phrase!("command or file"), word, commands));
    }
    let opened = match window {
        Some(open) => open(kinds, files),
        None => Err(tr!("this build has no window")),
    };
    opened.map(|()| ExitKind::Done).map_err(|reason| {
        tr!(
            "{reason}\n`gridstep solve FILE` needs no window, and `gridstep --help` lists the rest.", reason
        )
    })
}
