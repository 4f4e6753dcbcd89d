//! Noticing that someone else has changed a file.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use serde::{Deserialize, Serialize};

use crate::editor::Waker;

/// Tells one state of a file from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    length: u64,
    modified: SystemTime,
}

impl Stamp {
    /// There is none for a missing file.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok()?;
        Some(Self { length: metadata.len(), modified: metadata.modified().ok()? })
    }
}

type Watched = Vec<(PathBuf, Option<Stamp>)>;

/// Looks at the open files from another thread, so that an idle window stays asleep. Polling
/// also sees network drives and files that are replaced rather than written to.
pub struct Watcher(Arc<Shared>);

#[derive(Default)]
struct Shared {
    watched: Mutex<Watched>,
    saw_change: AtomicBool,
}

impl Watcher {
    const INTERVAL: Duration = Duration::from_millis(700);

    pub fn start(waker: Waker) -> Self {
        let shared = Arc::new(Shared::default());
        let weak = Arc::downgrade(&shared);
        thread::spawn(move || {
            while let Some(shared) = weak.upgrade() {
                let watched = shared.watched.lock().unwrap_or_else(PoisonError::into_inner).clone();
                if watched.iter().any(|(path, known)| Stamp::of(path) != *known) {
                    shared.saw_change.store(true, Relaxed);
                    waker();
                }
                drop(shared);
                thread::sleep(Self::INTERVAL);
            }
        });
        Self(shared)
    }

    pub fn watch(&self, files: Watched) {
        *self.0.watched.lock().unwrap_or_else(PoisonError::into_inner) = files;
    }

    pub fn take_change(&self) -> bool {
        self.0.saw_change.swap(false, Relaxed)
    }
}
