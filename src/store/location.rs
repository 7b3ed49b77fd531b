//! Finding the store's file from what the host wrote.

use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::config::{self, StorePlace};

/// Where the store is, as an absolute path.
pub struct StoreLocation {
    pub path: PathBuf,
    /// The path starts with `~`, and there is a store in a folder of that very name. The first
    /// release made such folders, and their records must not seem to vanish.
    pub in_tilde_folder: bool,
}

/// The path needs a home or a data directory, and this user has none.
#[derive(Debug, thiserror::Error)]
#[error("there is no home or data directory here. Use --store FILE or --no-store")]
pub struct NoHome;

impl StoreLocation {
    /// `None` if no records are kept.
    pub fn find(place: &StorePlace) -> Result<Option<Self>, NoHome> {
        let (path, in_tilde_folder) = match place {
            StorePlace::Nowhere => return Ok(None),
            StorePlace::DataDirectory => (default_path().ok_or(NoHome)?, false),
            StorePlace::File(path) if path.starts_with("~") && path.is_file() => {
                (path.clone(), true)
            }
            StorePlace::File(path) => (config::expand_home(path).ok_or(NoHome)?, false),
        };
        Ok(Some(Self { path: std::path::absolute(&path).unwrap_or(path), in_tilde_folder }))
    }
}

fn default_path() -> Option<PathBuf> {
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.data_dir().join("dugout").join("dugout.db"))
}
