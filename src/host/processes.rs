//! Other programs.

use std::ffi::OsString;
use std::io;
use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use crate::progress::{Cancelled, Progress};

pub trait Processes: Send + Sync {
    /// Runs a program once, and leaves nothing that it started behind, even when cancelled.
    fn run(&self, launch: &Launch<'_>, progress: &Progress) -> Result<Execution, ProcessError>;

    /// The same, with its standard error given to `hear` as it comes, and none of it kept. While
    /// the program is silent, that is given nothing every few milliseconds. If it breaks, the
    /// program is stopped as [`Ending::Endless`].
    fn listen(
        &self,
        launch: &Launch<'_>,
        progress: &Progress,
        hear: &mut dyn FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<Execution, ProcessError>;

    /// Puts texts, each under its name, where a program can read them.
    fn lend_files(&self, files: &[(&str, &str)]) -> io::Result<LentFolder>;

    /// Whether the system may run the file by its `#!` line.
    fn is_runnable_script(&self, path: &Path) -> bool;
}

/// It is removed when it is dropped.
pub type LentFolder = Box<dyn AsRef<Path> + Send>;

/// A program, its input and its limits.
pub struct Launch<'a> {
    pub program: &'a Path,
    /// No shell ever sees them.
    pub arguments: &'a [OsString],
    pub input: &'a [u8],
    pub timeout: Duration,
    pub most_output_bytes: u64,
}

pub struct Execution {
    pub ending: Ending,
    /// Only the start, if it was endless.
    pub output: Vec<u8>,
    /// The end of its standard error, where a crash explains itself.
    pub errors: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    /// It printed too much.
    Endless,
}

#[derive(Debug, thiserror::Error)]
pub enum ProcessError {
    #[error(transparent)]
    NotStarted(io::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
