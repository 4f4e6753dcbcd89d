//! Noticing that someone else has changed a file.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use super::Background;
use crate::host::{Stamp, lock};

const INTERVAL: Duration = Duration::from_millis(700);

/// Looks at the open files in the background, so that an idle window stays asleep. Polling also
/// sees network drives and files that are replaced rather than written to.
pub(in crate::editor) struct Watcher(Arc<Shared>);

#[derive(Default)]
struct Shared {
    watched: Mutex<Watched>,
    saw_change: AtomicBool,
}

#[derive(Clone, Default)]
struct Watched {
    /// Each with how it last stood.
    files: Vec<(PathBuf, Option<Stamp>)>,
    /// It need only exist.
    needed: Option<PathBuf>,
}

impl Watcher {
    pub fn start(background: &Background) -> Self {
        let shared = Arc::default();
        look_later(Arc::downgrade(&shared), background.clone());
        Self(shared)
    }

    pub fn watch(&self, files: Vec<(PathBuf, Option<Stamp>)>, needed: Option<PathBuf>) {
        *lock(&self.0.watched) = Watched { files, needed };
    }

    pub fn take_change(&self) -> bool {
        self.0.saw_change.swap(false, Relaxed)
    }
}

/// Goes on for as long as the watcher lives.
fn look_later(watcher: Weak<Shared>, background: Background) {
    let host = background.host().clone();
    let look = move || {
        let Some(shared) = watcher.upgrade() else { return };
        let Watched { files, needed } = lock(&shared.watched).clone();
        let storage = background.storage();
        if files.iter().any(|(path, known)| storage.stamp(path) != *known)
            || needed.is_some_and(|path| !storage.exists(&path))
        {
            shared.saw_change.store(true, Relaxed);
            background.wake();
        }
        look_later(watcher, background);
    };
    host.spawn_after(INTERVAL, Box::new(look));
}
