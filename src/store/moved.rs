//! Noticing that the store's files were deleted, moved or replaced while the server has them open.
//!
//! Unix lets writes to such a file succeed, and they are gone at the next start. Windows does not
//! let it happen.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};

/// The store and its write-ahead log, each with which file its path led to at start-up.
pub struct OpenFiles([(PathBuf, FileId); 2]);

type FileId = (u64, u64);

impl OpenFiles {
    pub fn note(store: &Path) -> io::Result<Self> {
        // SQLite keeps the log beside the real file, and not beside a link to it.
        let mut log = fs::canonicalize(store)?.into_os_string();
        log.push("-wal");
        let noted = |path: PathBuf| fs::metadata(&path).map(|file| (path, file_id(&file)));
        Ok(Self([noted(store.into())?, noted(log.into())?]))
    }

    /// A path that no longer leads to its file.
    pub fn moved(&self) -> Option<&Path> {
        let is_there = |path, id| fs::metadata(path).is_ok_and(|file| file_id(&file) == id);
        self.0.iter().find(|(path, id)| !is_there(path, *id)).map(|(path, _)| path.as_path())
    }
}

/// By path and not by opening the file, since closing it again would drop SQLite's locks.
#[cfg(unix)]
fn file_id(file: &Metadata) -> FileId {
    use std::os::unix::fs::MetadataExt;
    (file.dev(), file.ino())
}

#[cfg(not(unix))]
fn file_id(_: &Metadata) -> FileId {
    (0, 0)
}
