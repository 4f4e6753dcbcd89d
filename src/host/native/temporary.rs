//! The file that is written beside another, to take its place. A kill leaves none for good.

use std::fs::{self, DirEntry, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::{Builder, NamedTempFile};

pub(super) const PREFIX: &str = ".gridstep-saving-";

/// Makes a file in `folder`, which goes again when it is dropped. `fill` may be called twice.
pub fn create(folder: &Path, fill: impl Fn(&File) -> io::Result<()>) -> io::Result<NamedTempFile> {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        drop(remove_if_abandoned(&entry));
    }
    let fill = |file: &File| {
        // A disk that has no locks lets nobody find the file abandoned either.
        drop(file.try_lock());
        fill(file)
    };
    #[cfg(target_os = "linux")]
    if let Ok(file) = create_nameless(folder, fill) {
        return Ok(file);
    }
    let file = Builder::new().prefix(PREFIX).make_in(folder, |path| File::create_new(path))?;
    fill(file.as_file()).map(|()| file)
}

/// On most of Linux's file systems a file needs no name until it is complete.
#[cfg(target_os = "linux")]
fn create_nameless(
    folder: &Path,
    fill: impl Fn(&File) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, OFlags, linkat, open};

    let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
    let file = File::from(open(folder, flags, 0o666.into())?);
    fill(&file)?;
    let source = format!("/proc/self/fd/{}", file.as_raw_fd());
    Builder::new().prefix(PREFIX).make_in(folder, |path| {
        linkat(CWD, &source, CWD, path, AtFlags::SYMLINK_FOLLOW)?;
        file.try_clone()
    })
}

/// A writer holds a lock on its file, which the system frees however the writer ends.
fn remove_if_abandoned(entry: &DirEntry) -> io::Result<()> {
    if !entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes()) {
        return Ok(());
    }
    let found = entry.metadata()?;
    let is_new = found.modified()?.elapsed().unwrap_or_default() < Duration::from_secs(60);
    let may_await_its_lock = found.len() == 0 && is_new;
    if found.is_file() && !may_await_its_lock {
        File::open(entry.path())?.try_lock_shared()?;
        fs::remove_file(entry.path())?;
    }
    Ok(())
}
