//! Writing a file so that a failure, or a kill, leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use super::temporary;
use crate::words::tr;

/// Where a chain of symbolic links ends.
enum Destination {
    /// There need be no file yet.
    Name(PathBuf),
    /// Something that a process has open, as `/dev/stdout` and `/dev/fd/3` are.
    Stream(PathBuf),
}

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.is_dir() {
        return Err(io::Error::other(tr!("it is a folder; give the name of a file")));
    }
    let path = match follow_links(path)? {
        Destination::Name(path) => path,
        Destination::Stream(path) => return open_stream(&path)?.write_all(bytes),
    };
    // Renaming asks only the folder's leave, so the system is asked about the file by opening it.
    let mut old = match File::options().write(true).open(&path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return replace(&path, None, bytes);
        }
        Err(_) if is_read_only(&path) => return Err(read_only()),
        opened => opened?,
    };
    if !old.metadata()?.is_file() {
        // A pipe or a device is fed, not replaced.
        old.write_all(bytes)
    } else if is_read_only(&path) {
        // The system lets its administrator write anything.
        Err(read_only())
    } else {
        replace(&path, Some(old), bytes)
    }
}

fn is_read_only(path: &Path) -> bool {
    fs::symlink_metadata(path).is_ok_and(|file| file.permissions().readonly())
}

fn read_only() -> io::Error {
    io::Error::new(io::ErrorKind::PermissionDenied, tr!("it is read-only"))
}

fn replace(path: &Path, old: Option<File>, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    let new = temporary::create(folder, |mut new| {
        #[cfg(unix)]
        old.iter().try_for_each(|old| super::access::copy(old, new))?;
        new.write_all(bytes)?;
        new.sync_all()
    })?;
    // Windows replaces no file that is open.
    drop(old);
    new.persist(path)?;
    // This makes the new name outlast a power cut, where the system allows it.
    drop(File::open(folder).and_then(|folder| folder.sync_all()));
    Ok(())
}

fn follow_links(path: &Path) -> io::Result<Destination> {
    const MOST_LINKS: usize = 40;
    let lists_streams = |folder: PathBuf| {
        folder.ends_with("fd") && (folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
    };
    let mut path = path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        if path.parent().is_some_and(|folder| folder.canonicalize().is_ok_and(lists_streams)) {
            return Ok(Destination::Stream(path));
        }
        let Ok(target) = fs::read_link(&path) else { return Ok(Destination::Name(path)) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other(tr!("its symbolic links go round in a loop")))
}

/// What the stream already holds is kept.
fn open_stream(path: &Path) -> io::Result<File> {
    // The link's own permissions say how the stream was opened.
    if is_read_only(path) {
        return Err(read_only());
    }
    // Opened anew, ours would not share their position with the shell, and a socket would refuse.
    #[cfg(unix)]
    for ours in [rustix::io::dup(io::stdout()), rustix::io::dup(io::stderr())] {
        use std::os::unix::fs::MetadataExt;
        let identity = |file: fs::Metadata| (file.dev(), file.ino());
        let ours = File::from(ours?);
        if identity(ours.metadata()?) == identity(fs::metadata(path)?) {
            return Ok(ours);
        }
    }
    File::options().append(true).open(path)
}
