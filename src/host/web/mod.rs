//! The host of a web page. Its other half is the JavaScript in `assets/web`.

mod catalogues;
mod files;
pub mod fonts;
pub mod page;
mod work;

use std::path::Path;
use std::time::Duration;

pub use catalogues::{catalogue, locales};
use files::Files;
pub use page::PageEvent;

use super::{Dialogs, Host, HostTask, Processes, Storage};
use crate::progress::Progress;

/// The most cells that a board may have on a side. Reading, copying and drawing a board hold up
/// the page, and a phone has little memory.
pub const LARGEST_SIDE: i32 = 2048;

/// The shortcuts that never reach the program, since the browser keeps them for its own tabs.
#[rustfmt::skip]
pub const TAKEN_KEYS: &[&str] = &[
    "Ctrl+N", "Ctrl+Shift+N", "Ctrl+T", "Ctrl+Shift+T", "Ctrl+W",
    "Ctrl+Tab", "Ctrl+Shift+Tab", "Ctrl+PageUp", "Ctrl+PageDown",
];

/// A path as the user knows it. They have never seen the folders of a site's storage.
pub fn shown_path(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

#[derive(Default)]
pub struct Browser {
    files: Files,
}

impl Host for Browser {
    fn spawn_after(&self, delay: Duration, work: HostTask) {
        work::spawn_after(delay, work);
    }

    fn progress(&self) -> Progress {
        Progress::pausing(work::pause)
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(page::milliseconds() / 1000.0)
    }

    fn storage(&self) -> &dyn Storage {
        self.files.storage()
    }

    fn dialogs(&self) -> Option<&dyn Dialogs> {
        Some(&self.files)
    }

    fn processes(&self) -> Option<&dyn Processes> {
        None
    }

    fn address(&self) -> Option<String> {
        Some(page::address())
    }
}
