//! Saves a file of the player's so that a full disk or a crash leaves the previous one whole.

use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::Path,
};

/// Writes a file in one step. Only its owner can read a file that `is_private`. Any other keeps the
/// permissions that it had.
pub fn replace(path: &Path, bytes: &[u8], is_private: bool) -> io::Result<()> {
    // A symbolic link stays one, and the file that it leads to is replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let previous = fs::metadata(&path).ok();
    match &previous {
        // Windows would call this a lack of permission.
        Some(previous) if previous.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        // A pipe or a device has nothing to keep, and must not be renamed over.
        Some(previous) if !previous.is_file() => return fs::write(path, bytes),
        Some(previous) if previous.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    if !is_private {
        // Less the umask, as for any new file.
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    let mut file = builder.prefix(".halma").tempfile_in(path.parent().ok_or(ErrorKind::InvalidInput)?)?;
    if let Some(previous) = previous.filter(|_| !is_private) {
        // Some disks, such as a memory stick, have none.
        _ = file.as_file().set_permissions(previous.permissions());
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

#[cfg(all(test, unix))]
mod tests {
    use std::{
        fs::{File, Permissions},
        os::unix::fs::{PermissionsExt, symlink},
        path::PathBuf,
    };

    use tempfile::{TempDir, tempdir};

    use super::*;

    fn old_file(mode: u32) -> (TempDir, PathBuf) {
        let folder = tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, Permissions::from_mode(mode)).unwrap();
        (folder, path)
    }

    fn text_and_mode(path: &Path) -> (String, u32) {
        (fs::read_to_string(path).unwrap(), fs::metadata(path).unwrap().permissions().mode() & 0o777)
    }

    #[test]
    fn the_previous_file_is_never_written_to() {
        let (folder, path) = old_file(0o640);
        let previous = File::open(&path).unwrap();
        replace(&path, b"new", false).unwrap();
        assert_eq!(io::read_to_string(previous).unwrap(), "old");
        assert_eq!(text_and_mode(&path), ("new".into(), 0o640));
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn only_its_owner_can_read_a_private_file() {
        let (_folder, path) = old_file(0o644);
        replace(&path, b"new", true).unwrap();
        assert_eq!(text_and_mode(&path), ("new".into(), 0o600));
    }

    #[test]
    fn a_link_stays_a_link() {
        let (folder, path) = old_file(0o644);
        let link = folder.path().join("link");
        symlink(&path, &link).unwrap();
        replace(&link, b"new", false).unwrap();
        assert!(link.is_symlink());
        assert_eq!(text_and_mode(&path).0, "new");
    }

    #[test]
    fn a_read_only_file_is_left_alone() {
        let (_folder, path) = old_file(0o444);
        assert_eq!(replace(&path, b"new", false).unwrap_err().kind(), ErrorKind::PermissionDenied);
        assert_eq!(text_and_mode(&path).0, "old");
    }
}
