//! Finding the store's file from what the host wrote.

use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::config::{self, StorePlace};

/// The path needs a home or a data directory, and this user has none.
#[derive(Debug, thiserror::Error)]
#[error("there is no home or data directory here. Use --store FILE or --no-store")]
pub struct NoHome;

/// The store's absolute path, or `None` if no records are kept.
pub fn find_store(place: &StorePlace) -> Result<Option<PathBuf>, NoHome> {
    let path = match place {
        StorePlace::Nowhere => return Ok(None),
        StorePlace::DataDirectory => {
            let platform = etcetera::base_strategy::choose_native_strategy().or(Err(NoHome))?;
            platform.data_dir().join("dugout").join("dugout.db")
        }
        StorePlace::File(path) => config::expand_home(path).ok_or(NoHome)?,
    };
    Ok(Some(std::path::absolute(&path).unwrap_or(path)))
}
