//! Knowing whether the store lacks anything that players have been shown.
//!
//! The server's tasks ask [`Unsaved::any`]. Another process, such as `dugout export`, looks at a
//! file beside the store, which is locked meanwhile. A lock needs no working disk, and ends with
//! the server however that dies.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A cheap handle on the count of [`Debt`]s.
#[derive(Clone, Default)]
pub struct Unsaved(Arc<Mutex<Debts>>);

#[derive(Default)]
struct Debts {
    count: usize,
    /// `None` for a store in memory.
    marker: Option<File>,
}

/// Stands for something that is not saved yet, until it is dropped.
pub struct Debt(Unsaved);

impl Unsaved {
    pub fn marked_by(marker: File) -> Self {
        Self(Arc::new(Mutex::new(Debts { count: 0, marker: Some(marker) })))
    }

    pub fn any(&self) -> bool {
        self.debts().count > 0
    }

    pub fn owe(&self) -> Debt {
        let mut debts = self.debts();
        debts.count += 1;
        if let Some(marker) = &debts.marker {
            // It fails if it is locked already, or is being looked at. The next debt tries again.
            let _ = marker.try_lock();
        }
        Debt(self.clone())
    }

    fn debts(&self) -> MutexGuard<'_, Debts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Debt {
    fn drop(&mut self) {
        let mut debts = self.0.debts();
        debts.count -= 1;
        if debts.count == 0
            && let Some(marker) = &debts.marker
        {
            let _ = marker.unlock();
        }
    }
}

pub fn marker_path(store: &Path) -> PathBuf {
    store.with_added_extension("saving")
}

/// Whether a server in another process has something that it has yet to save in `store`.
pub fn is_marked(store: &Path) -> bool {
    File::open(marker_path(store))
        .is_ok_and(|marker| matches!(marker.try_lock_shared(), Err(TryLockError::WouldBlock)))
}
