//! Files and folders for a web page, which has only a small store of texts and its downloads.
//!
//! A path is a key of that store, and a folder exists while something is in it. `state` holds the
//! session and the recovery copies. `files` stands for the user's disk: each choice of files has
//! a folder there, and writing there is a download. Those files are stored too, as far as there is
//! room to spare, so that their tabs come back after a reload.

mod packing;

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, UNIX_EPOCH};

use super::{Lock, Stamp, Storage, lock};
use crate::words::tr;

const STATE: &str = "state";
const FILES: &str = "files";
/// A larger file of the user's is not stored.
const MOST_BYTES_STORED: usize = 5 << 20;
/// What the user's files may take of the five million letters that a site is usually given.
const MOST_LETTERS_OF_FILES: usize = 2 << 20;

/// What a browser gives a page. All the pages of a site share its texts.
pub trait Site: Send + Sync {
    fn keys(&self) -> io::Result<Vec<String>>;
    fn get(&self, key: &str) -> Option<String>;
    /// A failure leaves the old value.
    fn set(&self, key: &str, value: &str) -> io::Result<()>;
    fn remove(&self, key: &str);
    fn download(&self, name: &str, bytes: &[u8]);
    /// One that nobody has, and that sorts after those made before.
    fn new_name(&self) -> String;
    fn page_name(&self) -> String;
    /// The names of the pages that were open when this one started.
    fn other_pages(&self) -> Vec<String>;
}

/// A file that is held in memory, or why it could not be.
type Held = Result<(Stamp, Vec<u8>), ErrorKind>;

#[derive(Default)]
pub struct SiteStorage<S> {
    site: S,
    held: Mutex<BTreeMap<String, Held>>,
}

fn key(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

fn not_given() -> io::Error {
    let why =
        tr!("the browser does not have this file; choose it along with any file that names it");
    io::Error::new(ErrorKind::NotFound, why)
}

/// There are no times, so a checksum stands in.
fn stamped(bytes: Vec<u8>) -> (Stamp, Vec<u8>) {
    let modified = UNIX_EPOCH + Duration::from_secs(crc32fast::hash(&bytes).into());
    (Stamp { length: bytes.len() as u64, modified }, bytes)
}

impl<S: Site> SiteStorage<S> {
    /// For files that are chosen together, and so may refer to each other.
    pub fn new_folder(&self) -> PathBuf {
        Path::new(FILES).join(self.site.new_name())
    }

    /// Takes in a file of the user's.
    pub fn hold(&self, path: &Path, bytes: Result<Vec<u8>, ErrorKind>) {
        let small = bytes.as_ref().ok().filter(|bytes| bytes.len() <= MOST_BYTES_STORED);
        // An older copy must not come back in its place.
        self.site.remove(&key(path));
        if let Some(packed) = small.and_then(|bytes| packing::pack(bytes).ok())
            && let Some(room) = MOST_LETTERS_OF_FILES.checked_sub(packed.len())
        {
            self.shrink_files_to(room);
            drop(self.site.set(&key(path), &packed));
        }
        self.held().insert(key(path), bytes.map(stamped));
    }

    fn held(&self) -> MutexGuard<'_, BTreeMap<String, Held>> {
        lock(&self.held)
    }

    /// The keys of all that is stored in a folder or below it, in order.
    fn stored_in(&self, folder: &Path) -> io::Result<Vec<String>> {
        let (mut keys, prefix) = (self.site.keys()?, key(folder) + "/");
        keys.retain(|key| key.starts_with(&prefix));
        keys.sort();
        Ok(keys)
    }

    /// Keeps the newest of the user's files that fit.
    fn shrink_files_to(&self, letters: usize) {
        let mut total = 0;
        for key in self.stored_in(FILES.as_ref()).unwrap_or_default().iter().rev() {
            total += self.site.get(key).map_or(0, |value| value.len());
            if total > letters {
                self.site.remove(key);
            }
        }
    }

    /// The user's files give way, since they are on a disk and unsaved work is nowhere else.
    fn store(&self, key: &str, packed: &str) -> io::Result<()> {
        self.site.set(key, packed).or_else(|_| {
            self.shrink_files_to(0);
            self.site.set(key, packed)
        })
    }
}

impl<S: Site> Storage for SiteStorage<S> {
    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        let bytes = match self.held().get(&key(path)) {
            Some(held) => held.clone()?.1,
            None => {
                let packed = self.site.get(&key(path)).ok_or_else(not_given)?;
                packing::unpack(&packed, most_bytes.saturating_add(1))?
            }
        };
        if bytes.len() as u64 > most_bytes {
            return Err(ErrorKind::FileTooLarge.into());
        }
        if path.starts_with(FILES) {
            // Its stored copy may have to give way while its tab is open.
            self.held().entry(key(path)).or_insert_with(|| Ok(stamped(bytes.clone())));
        }
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if path.starts_with(STATE) {
            return self.store(&key(path), &packing::pack(bytes)?);
        }
        let name = path.file_name().ok_or(ErrorKind::InvalidFilename)?;
        self.site.download(&name.to_string_lossy(), bytes);
        // No tab is ever tied to an export.
        if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")) {
            self.hold(path, Ok(bytes.to_vec()));
        }
        Ok(())
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let held = self.held().get(&key(path)).map(|held| held.as_ref().ok().map(|file| file.0));
        held.unwrap_or_else(|| Some(stamped(self.read(path, u64::MAX).ok()?).0))
    }

    fn exists(&self, path: &Path) -> bool {
        self.held().contains_key(&key(path))
            || self.site.get(&key(path)).is_some()
            || self.is_folder(path)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.stored_in(path).is_ok_and(|keys| !keys.is_empty())
    }

    fn is_same_file(&self, a: &Path, b: &Path) -> bool {
        a == b
    }

    fn absolute(&self, path: &Path) -> Option<PathBuf> {
        Some(path.to_owned())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let depth = folder.components().count() + 1;
        let child = |key: &String| Path::new(key).components().take(depth).collect();
        let mut children: Vec<PathBuf> = self.stored_in(folder)?.iter().map(child).collect();
        children.dedup();
        Ok(children)
    }

    fn create_folder(&self, _: &Path) -> io::Result<()> {
        self.site.keys().map(drop)
    }

    /// A page has one such folder, whose name says whose it is.
    fn create_unique_folder(&self, parent: &Path, prefix: &str) -> io::Result<PathBuf> {
        Ok(parent.join(format!("{prefix}{}", self.site.page_name())))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let packed = self.site.get(&key(from)).ok_or(ErrorKind::NotFound)?;
        // There may be no room for both.
        self.site.remove(&key(from));
        self.store(&key(to), &packed).inspect_err(|_| drop(self.site.set(&key(from), &packed)))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        for key in self.stored_in(path)?.into_iter().chain([key(path)]) {
            self.site.remove(&key);
            self.held().remove(&key);
        }
        Ok(())
    }

    /// Pages start one at a time, so there is nobody to wait for.
    fn lock(&self, path: &Path) -> io::Result<Lock> {
        if self.write(path, &[]).is_err() {
            // A full store must not keep the editor from reading what it holds.
            self.held().insert(key(path), Ok(stamped(Vec::new())));
        }
        Ok(Box::new(()))
    }

    /// All that is in a page's folder is locked for as long as the page is open.
    fn try_lock(&self, path: &Path) -> io::Result<Option<Lock>> {
        let is_taken = self.site.other_pages().iter().any(|page| key(path).contains(page));
        Ok((!is_taken).then(|| Box::new(()) as Lock))
    }

    fn state_folder(&self) -> Option<PathBuf> {
        Some(STATE.into())
    }

    fn home_folder(&self) -> Option<PathBuf> {
        None
    }
}

#[cfg(test)]
mod tests;
