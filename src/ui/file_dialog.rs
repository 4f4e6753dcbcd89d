//! The system's file dialog, on a thread of its own so that the window goes on drawing.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::editor::{Job, PathPurpose, PathRequest, Waker};

/// Where the system has no dialog, rfd answers as it does for Cancel, but faster than anyone
/// could have cancelled.
const FASTEST_CANCEL: Duration = Duration::from_millis(500);

pub enum Choice {
    Paths(Vec<PathBuf>),
    Cancelled,
    NoDialog,
}

/// Asks the user for paths, and blocks until they answer.
pub type Chooser = fn(&PathRequest) -> Option<Vec<PathBuf>>;

pub fn system_chooser(request: &PathRequest) -> Option<Vec<PathBuf>> {
    let mut dialog = rfd::FileDialog::new().set_title(request.title);
    if let Some(folder) = &request.folder {
        // The empty last part tells zenity to go into the folder rather than select it.
        dialog = dialog.set_directory(folder.join(""));
    }
    if let Some(extension) = request.extension {
        dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
    }
    match &request.name {
        Some(name) => dialog.set_file_name(name).save_file().map(|path| vec![path]),
        None if matches!(request.purpose, PathPurpose::Open) => dialog.pick_files(),
        None => dialog.pick_file().map(|path| vec![path]),
    }
}

pub struct FileDialog {
    pub request: PathRequest,
    job: Job<Choice>,
}

impl FileDialog {
    pub fn open(request: PathRequest, chooser: Chooser, waker: &Waker) -> Self {
        let asked = request.clone();
        let job = Job::start(waker, move |_| {
            let start = Instant::now();
            match chooser(&asked) {
                Some(paths) if !paths.is_empty() => Choice::Paths(paths),
                _ if start.elapsed() < FASTEST_CANCEL => Choice::NoDialog,
                _ => Choice::Cancelled,
            }
        });
        Self { request, job }
    }

    pub fn poll(&self) -> Option<Choice> {
        self.job.poll().map(|choice| choice.unwrap_or(Choice::NoDialog))
    }
}
