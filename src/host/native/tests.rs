use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::{Disk, temporary};
use crate::host::Storage;

fn save(path: &Path, text: &str) -> io::Result<()> {
    Disk.write(path, text.as_bytes())
}

fn names(folder: &Path) -> Vec<String> {
    let name = |path: std::path::PathBuf| path.file_name().unwrap().to_string_lossy().into_owned();
    let mut names: Vec<String> = Disk.list(folder).unwrap().into_iter().map(name).collect();
    names.sort();
    names
}

#[test]
fn a_write_that_fails_midway_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let failed = temporary::create(folder.path(), |mut file| {
        file.write_all(&[b'x'; 1 << 20])?;
        Err(io::ErrorKind::StorageFull.into())
    });
    assert_eq!(failed.unwrap_err().kind(), io::ErrorKind::StorageFull);
    assert_eq!(names(folder.path()), [""; 0]);
}

#[test]
fn a_save_clears_away_what_a_killed_one_left_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let [killed, busy, begun] = [1, 2, 3].map(|number| format!("{}{number}", temporary::PREFIX));
    for (name, text) in [(&*killed, "half"), (&busy, "half"), (&begun, ""), (".a.backup", "mine")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let writer = File::open(folder.path().join(&busy)).unwrap();
    writer.lock().unwrap();
    save(&folder.path().join("a"), "new").unwrap();
    assert_eq!(names(folder.path()), [".a.backup", &busy, &begun, "a"]);
}

#[test]
fn the_longest_name_can_be_saved() {
    let folder = tempfile::tempdir().unwrap();
    let name = "n".repeat(255);
    save(&folder.path().join(&name), "new").unwrap();
    assert_eq!(names(folder.path()), [name]);
}

#[test]
fn reading_stops_at_its_limit() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "four").unwrap();
    assert_eq!(Disk.read(file.path(), 4).unwrap(), b"four");
    assert_eq!(Disk.read(file.path(), 3).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
    #[cfg(unix)]
    assert_eq!(Disk.read("/dev/zero".as_ref(), 3).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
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
    assert!(save(&looped, "").unwrap_err().to_string().contains("loop"));
}
