//! Loading and saving, with errors that name the file.

use std::io;
use std::path::Path;

use super::picture::ros;
use super::read::{MAX_BYTES, of_wanted_kind, unreadable};
use super::{Hints, Loaded, ReadError, SourcePicture, read_bytes};
use crate::grid::Memory;
use crate::host::{Stamp, Storage};
use crate::puzzle::Kinds;
use crate::words::tr;

pub fn load(
    storage: &dyn Storage,
    path: &Path,
    kinds: Kinds,
    hints: &Hints,
) -> Result<Loaded, ReadError> {
    // Filling ordinary pages would take a quarter of the time that a large board takes to read.
    const LARGE: u64 = 4 << 20;
    let length =
        storage.stamp(path).map(Stamp::length).filter(|it| (LARGE..=MAX_BYTES).contains(it));
    let Some(length) = length else {
        return read_with_neighbours(storage, &load_bytes(storage, path)?, path, kinds, hints);
    };
    let mut bytes: Memory<u8> = Memory::zeroed(length as usize);
    let read = storage.open(path).and_then(|mut file| file.read_exact(&mut bytes));
    read.map_err(|error| unreadable(error).in_file(Some(path)))?;
    read_with_neighbours(storage, &bytes, path, kinds, hints)
}

/// Reads the `bytes` of `path`, and any file beside it that their format calls for.
pub fn read_with_neighbours(
    storage: &dyn Storage,
    bytes: &[u8],
    path: &Path,
    kinds: Kinds,
    hints: &Hints,
) -> Result<Loaded, ReadError> {
    match ros::load(storage, path, bytes, hints.tracing, kinds) {
        Some(map) => of_wanted_kind(map?, hints).map_err(|error| error.in_file(Some(path))),
        None => read_bytes(bytes, Some(path), kinds, hints),
    }
}

pub fn load_picture(storage: &dyn Storage, path: &Path) -> Result<SourcePicture, ReadError> {
    SourcePicture::decode(&load_bytes(storage, path)?).map_err(|error| error.in_file(Some(path)))
}

/// A file's bytes, unless it is past the limit on their number.
pub fn load_bytes(storage: &dyn Storage, path: &Path) -> Result<Vec<u8>, ReadError> {
    if storage.is_folder(path) {
        return Err(
            ReadError::new(tr!("this is a folder; choose a file in it")).in_file(Some(path))
        );
    }
    storage.read(path, MAX_BYTES).map_err(|error| unreadable(error).in_file(Some(path)))
}

/// Replaces the file, or fails and leaves the old one whole.
pub fn save(storage: &dyn Storage, path: &Path, bytes: &[u8]) -> Result<(), String> {
    storage.write(path, bytes).map_err(|cause| {
        let file = path.display();
        match cause.kind() {
            io::ErrorKind::NotFound => {
                tr!("cannot write {file}: {cause}; check that its folder exists", file, cause)
            }
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
                tr!("cannot write {file}: {cause}; choose another name or folder", file, cause)
            }
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => tr!(
                "cannot write {file}: {cause}; free some space or choose another disk",
                file,
                cause
            ),
            _ => tr!("cannot write {file}: {cause}", file, cause),
        }
    })
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::host::Disk;

    #[test]
    fn a_large_file_is_read_to_its_end() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, "\n".repeat(5 << 20) + "S.E").unwrap();
        let loaded = load(&Disk, file.path(), crate::kinds::ALL, &Hints::default()).unwrap();
        assert_eq!(loaded.cases.first().unwrap().board.cells(), b"S.X");
    }

    #[test]
    fn what_cannot_be_written_says_why() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.ron");
        save(&Disk, &path, b"old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        let refusal = |path: &Path| save(&Disk, path, b"new").unwrap_err();
        assert!(refusal(&path).contains("a.ron: it is read-only; choose another name"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert!(refusal(folder.path()).contains("is a folder"));
        assert!(refusal(&folder.path().join("no/a.ron")).contains("folder exists"));
    }
}
