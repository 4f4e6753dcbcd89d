use std::path::Path;
use std::{fs, io};

use super::*;

fn save(path: &Path, text: &str) -> Result<(), WriteError> {
    write_file(path, |out| out.write_all(text.as_bytes()))
}

#[test]
fn a_write_that_fails_midway_leaves_the_old_file_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    save(&path, "old").unwrap();
    let error = write_file(&path, |out| {
        out.write_all(&[b'x'; 1 << 20])?;
        // Were the program killed now, this is what it would leave.
        assert_eq!(fs::read_to_string(&path)?, "old");
        Err(io::ErrorKind::StorageFull.into())
    });
    let message = error.unwrap_err().to_string();
    assert!(message.contains("a.ron") && message.contains("free some space"), "{message}");
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn what_cannot_be_written_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    save(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(save(&path, "new").unwrap_err().cause.contains("read-only"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert!(save(folder.path(), "new").unwrap_err().cause.contains("is a folder"));
    assert!(save(&folder.path().join("no/a.ron"), "").unwrap_err().cause.contains("folder exists"));
}

#[cfg(unix)]
#[test]
fn saving_keeps_permissions_and_links() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [real, link, looped] = ["real", "link", "loop"].map(|name| folder.path().join(name));
    symlink("real", &link).unwrap();
    save(&link, "through a dangling link").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    save(&link, "new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), "new");
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    symlink("loop", &looped).unwrap();
    assert!(save(&looped, "").unwrap_err().cause.contains("loop"));
}
