//! Files and folders.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

pub trait Storage: Send + Sync {
    /// A file of more than `most_bytes` gives [`io::ErrorKind::FileTooLarge`].
    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>>;

    /// For a caller that has better memory for the bytes than a `Vec`.
    fn open(&self, path: &Path) -> io::Result<Box<dyn io::Read>> {
        Ok(Box::new(io::Cursor::new(self.read(path, u64::MAX)?)))
    }

    /// Replaces the file, or fails and leaves the old one whole.
    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// There is none for a missing file.
    fn stamp(&self, path: &Path) -> Option<Stamp>;

    fn exists(&self, path: &Path) -> bool;

    fn is_folder(&self, path: &Path) -> bool;

    /// Whether two paths lead to one place.
    fn is_same_file(&self, a: &Path, b: &Path) -> bool;

    fn absolute(&self, path: &Path) -> Option<PathBuf>;

    /// The paths of what a folder holds, in no order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// Makes the folder and its parents, unless they exist.
    fn create_folder(&self, path: &Path) -> io::Result<()>;

    /// Makes a folder that nobody else has, whose name starts with `prefix`.
    fn create_unique_folder(&self, parent: &Path, prefix: &str) -> io::Result<PathBuf>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file, or a folder with all that it holds.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Locks a file, which is made if need be. Waits for whoever holds it.
    fn lock(&self, path: &Path) -> io::Result<Lock>;

    /// Gives nothing if someone else holds it.
    fn try_lock(&self, path: &Path) -> io::Result<Option<Lock>>;

    /// Where the program keeps what it remembers. The folder may not exist yet.
    fn state_folder(&self) -> Option<PathBuf>;

    fn home_folder(&self) -> Option<PathBuf>;
}

/// Held until it is dropped, or the process ends in any way.
pub type Lock = Box<dyn Send + Sync>;

/// Tells one state of a file from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    pub(super) length: u64,
    pub(super) modified: SystemTime,
}

impl Stamp {
    pub fn length(self) -> u64 {
        self.length
    }
}
