//! Noticing that the store's files were deleted, moved or replaced while the server has them open.
//!
//! Unix lets writes to such a file succeed, and they are gone at the next start. Windows does not
//! let it happen.

use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use super::stamp;

/// The store and its write-ahead log, as they were at start-up.
pub struct OpenFiles {
    store: PathBuf,
    store_id: FileId,
    /// Only its presence is checked, since on some file systems emptying a file changes its id.
    log: PathBuf,
}

type FileId = (u64, u64);

impl OpenFiles {
    pub fn note(store: &Path) -> io::Result<Self> {
        let store_id = file_id(&fs::metadata(store)?);
        Ok(Self { store: store.into(), store_id, log: stamp::log_path(store) })
    }

    /// A path that no longer leads to its file.
    pub fn moved(&self) -> Option<&Path> {
        if !fs::metadata(&self.store).is_ok_and(|file| file_id(&file) == self.store_id) {
            return Some(&self.store);
        }
        (!self.log.exists()).then_some(&self.log)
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
