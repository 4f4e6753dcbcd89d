//! The command line. Knows nothing of any one kind, or of the window.

use std::path::PathBuf;
use std::process::ExitCode;

use crate::puzzle::Kinds;

/// Opens the editor on some files, or says why it cannot.
pub type OpenWindow = fn(Kinds, Vec<PathBuf>) -> Result<(), String>;

pub fn run(kinds: Kinds, window: Option<OpenWindow>) -> ExitCode {
    let files = std::env::args_os().skip(1).map(PathBuf::from).collect();
    match window.map(|open| open(kinds, files)) {
        Some(Ok(())) => ExitCode::SUCCESS,
        _ => ExitCode::from(2),
    }
}
