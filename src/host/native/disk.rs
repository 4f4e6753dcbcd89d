//! The system's file system.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

use super::safe_write;
use crate::host::{Lock, Stamp, Storage};

pub struct Disk;

impl Storage for Disk {
    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        let check = |length: u64| match length <= most_bytes {
            true => Ok(length as usize),
            false => Err(io::Error::from(io::ErrorKind::FileTooLarge)),
        };
        let file = File::open(path)?;
        let mut bytes = Vec::with_capacity(check(file.metadata()?.len())?);
        // A pipe or a device has no length until it is read.
        file.take(most_bytes.saturating_add(1)).read_to_end(&mut bytes)?;
        check(bytes.len() as u64).map(|_| bytes)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        safe_write::write(path, bytes)
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let metadata = fs::metadata(path).ok()?;
        Some(Stamp { length: metadata.len(), modified: metadata.modified().ok()? })
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }

    fn is_same_file(&self, a: &Path, b: &Path) -> bool {
        a == b || fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
    }

    fn absolute(&self, path: &Path) -> Option<PathBuf> {
        path::absolute(path).ok()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn create_unique_folder(&self, parent: &Path, prefix: &str) -> io::Result<PathBuf> {
        Ok(tempfile::Builder::new().prefix(prefix).tempdir_in(parent)?.keep())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }
    }

    fn lock(&self, path: &Path) -> io::Result<Lock> {
        let file = File::create(path)?;
        file.lock()?;
        Ok(Box::new(file))
    }

    fn try_lock(&self, path: &Path) -> io::Result<Option<Lock>> {
        let file = File::create(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Box::new(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    fn state_folder(&self) -> Option<PathBuf> {
        let folders = directories::ProjectDirs::from("", "", "gridstep")?;
        Some(folders.state_dir().unwrap_or(folders.data_local_dir()).to_owned())
    }

    fn home_folder(&self) -> Option<PathBuf> {
        std::env::home_dir()
    }
}
