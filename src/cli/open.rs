//! `gridstep [FILE]...`

use std::path::PathBuf;

use super::OpenWindow;
use super::console::{Outcome, Status};
use crate::puzzle::Kinds;
use crate::words;

pub(super) fn run(
    kinds: Kinds,
    window: Option<OpenWindow>,
    files: Vec<PathBuf>,
    interface: &clap::Command,
) -> Outcome {
    // A bare word that names no file is more likely a misspelt command than a lost puzzle.
    if let Some(first) = files.first().filter(|first| !first.exists())
        && let Some(word) = first.to_str().filter(|word| word.chars().all(char::is_alphabetic))
    {
        let commands: Vec<&str> =
            interface.get_subcommands().map(clap::Command::get_name).collect();
        return Err(words::unknown("command or file", word, &commands));
    }
    let opened = match window {
        Some(open) => open(kinds, files),
        None => Err("this build has no window".to_owned()),
    };
    opened.map(|()| Status::Done).map_err(|reason| {
        format!(
            "{reason}\n`gridstep solve FILE` needs no window, and `gridstep --help` lists the rest."
        )
    })
}
