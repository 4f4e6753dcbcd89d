//! The system's own way to choose a file.

use std::path::PathBuf;

pub trait Dialogs: Send + Sync {
    /// Shows a dialog and returns at once. One that hangs never calls `answer`.
    fn choose(&self, request: FileRequest, answer: Box<dyn FnOnce(Choice) + Send>);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileRequest {
    pub title: String,
    /// Where to start.
    pub folder: Option<PathBuf>,
    /// The ending of the files to show.
    pub extension: Option<String>,
    pub wanted: Wanted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    OneToRead,
    SeveralToRead,
    /// With a name to suggest. The dialog asks before it gives a file that exists.
    OneToWrite(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Files(Vec<PathBuf>),
    Cancelled,
    /// The dialog failed, or the system does not tell a failure from Cancel.
    Unanswered,
}
