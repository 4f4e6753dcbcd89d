//! What the editor keeps on disk for itself, and what it notices there.

mod recovery;
mod session;
mod watcher;

use std::path::PathBuf;

pub use recovery::{Recovered, Recovery};
pub use session::{Session, SessionTab, Theme};
pub use watcher::{Stamp, Watcher};

/// The platform's folder for a program's state.
pub fn state_folder() -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "gridstep")?;
    Some(folders.state_dir().unwrap_or(folders.data_local_dir()).to_owned())
}
