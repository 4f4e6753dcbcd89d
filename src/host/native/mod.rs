//! The host of a desktop system.

#[cfg(unix)]
mod access;
mod catalogues;
mod disk;
pub mod fonts;
mod lifetime;
mod listening;
mod process;
mod safe_write;
mod temporary;

use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

pub use catalogues::{catalogue, locales};
pub use disk::Disk;
pub use lifetime::{leave_console, on_request_to_end};

use super::{Dialogs, Host, HostTask, Processes, Storage};

/// The most cells that a board may have on a side.
pub const LARGEST_SIDE: i32 = 4096;

/// The shortcuts that never reach the program.
pub const TAKEN_KEYS: &[&str] = &[];

/// A path as the user knows it.
pub fn shown_path(path: &Path) -> String {
    path.display().to_string()
}

pub struct Native {
    started: Instant,
    dialogs: Option<Box<dyn Dialogs>>,
}

/// This machine, without dialogs.
pub fn native() -> Arc<dyn Host> {
    Arc::new(Native { started: Instant::now(), dialogs: None })
}

pub fn is_wsl_with_x11() -> bool {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    is_set("WSL_DISTRO_NAME") && is_set("DISPLAY")
}

impl Native {
    /// Dialogs belong to a window, so it is the window that supplies them.
    pub fn with_dialogs(dialogs: impl Dialogs + 'static) -> Arc<dyn Host> {
        Arc::new(Self { started: Instant::now(), dialogs: Some(Box::new(dialogs)) })
    }
}

impl Host for Native {
    fn spawn_after(&self, delay: Duration, work: HostTask) {
        thread::spawn(move || {
            thread::sleep(delay);
            work();
        });
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn storage(&self) -> &dyn Storage {
        &Disk
    }

    fn dialogs(&self) -> Option<&dyn Dialogs> {
        self.dialogs.as_deref()
    }

    fn processes(&self) -> Option<&dyn Processes> {
        Some(self)
    }
}

#[cfg(test)]
mod tests;
