//! Giving a new file the owner, group and permissions of the one that it replaces.

use std::fs::File;
use std::io;
use std::os::unix::fs::{MetadataExt, fchown};

use crate::words::tr;

pub fn copy(old: &File, new: &File) -> io::Result<()> {
    let was = old.metadata()?;
    // Only root may give a file away, but any member of a group may give it to the group.
    drop(fchown(new, None, Some(was.gid())));
    let has_list = copy_access_list(old, new)?;
    let group_matters = has_list || (was.mode() >> 3) & 0o7 != was.mode() & 0o7;
    if group_matters && new.metadata()?.gid() != was.gid() {
        let cause = tr!("it would lose its group, of which you are not a member");
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, cause));
    }
    // Some disks give every file the same permissions, and refuse to set even those.
    if new.metadata()?.permissions() != was.permissions() {
        new.set_permissions(was.permissions())?;
    }
    drop(fchown(new, Some(was.uid()), None));
    Ok(())
}

/// Says whether the old file has an access control list.
#[cfg(target_os = "linux")]
fn copy_access_list(old: &File, new: &File) -> io::Result<bool> {
    use rustix::fs::{XattrFlags, fgetxattr, fremovexattr, fsetxattr};

    const NAME: &str = "system.posix_acl_access";
    let mut list = vec![0; 1 << 16];
    let Ok(length) = fgetxattr(old, NAME, &mut list[..]) else {
        // The new file may have been given one by its folder.
        let _ = fremovexattr(new, NAME);
        return Ok(false);
    };
    fsetxattr(new, NAME, &list[..length], XattrFlags::empty())?;
    Ok(true)
}

#[cfg(not(target_os = "linux"))]
fn copy_access_list(_old: &File, _new: &File) -> io::Result<bool> {
    Ok(false)
}
