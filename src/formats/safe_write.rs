use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot write {}: {cause}", file.display())]
pub struct WriteError {
    pub file: PathBuf,
    pub cause: String,
}

/// Replaces the file with what `write` writes, or fails and leaves the old file whole. Keeps the
/// file's permissions, and writes through a symbolic link.
pub fn write_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), WriteError> {
    replace(path, write).map_err(|error| {
        let advice = match error.kind() {
            io::ErrorKind::NotFound => "; check that its folder exists",
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                "; choose another name or folder"
            }
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                "; free some space or choose another disk"
            }
            _ => "",
        };
        WriteError { file: path.to_owned(), cause: format!("{error}{advice}") }
    })
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    if let Ok(existing) = fs::metadata(path) {
        if existing.is_dir() {
            return Err(io::Error::other("it is a folder; give the name of a file"));
        }
        // Renaming over it would succeed, against its owner's wish.
        if existing.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        // A pipe or a device is fed, not replaced.
        if !existing.is_file() {
            return buffered(&mut File::options().write(true).open(path)?, write);
        }
    }
    let mut file = AtomicWriteFile::open(link_target(path)?)?;
    buffered(&mut file, write)?;
    file.commit()
}

fn buffered(
    file: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, file);
    write(&mut out)?;
    out.flush()
}

/// Where a chain of links ends. Unlike `fs::canonicalize`, this needs no file to be there.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links go round in a loop"))
}
