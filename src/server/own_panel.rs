//! The link that opens the host's panel, unlocked, for whoever starts dugout.
//!
//! It holds an invitation and not the key, since other users of a computer can read a browser's
//! command line. The server keeps the next such link in a private file beside the store, where a
//! second start of dugout finds it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, future};

use tempfile::NamedTempFile;
use tokio::sync::watch;
use tokio::task::spawn_blocking;
use tracing::warn;

use super::banner::own_link;
use crate::config::Config;
use crate::model::WaysIn;
use crate::store;

/// A link to the panel of the server that is running with the store of `config`, if there is one.
/// It opens the panel unlocked, once.
pub fn running_panel(config: &Config) -> Option<String> {
    let store = store::find_store(&config.store.path).ok()??;
    if !store::is_in_use(&store) {
        return None;
    }
    // It is given to the system to open, so it must be nothing but a link.
    fs::read_to_string(file_beside(&store)).ok().filter(|link| link.starts_with("http://"))
}

/// `None` if the pages are off.
pub fn link(ways: &WaysIn, config: &Config) -> Option<String> {
    let pages = own_link(ways, &config.server.allow)?;
    // Otherwise the browser's language decides, which may be one that dugout speaks.
    let language = if config.is_korean() { "?lang=ko" } else { "" };
    Some(format!("{pages}host{language}#{}", ways.own_invitation))
}

/// Writes the link whenever it changes, until this future is dropped.
pub async fn keep_written(store: &Path, mut ways_in: watch::Receiver<WaysIn>, config: Arc<Config>) {
    loop {
        let link = link(&ways_in.borrow_and_update(), &config).unwrap_or_default();
        let file = file_beside(store);
        if let Ok(Err(error)) = spawn_blocking(move || write(&file, &link)).await {
            warn!(%error, "starting dugout again will not open this server's panel");
        }
        if ways_in.changed().await.is_err() {
            return future::pending().await;
        }
    }
}

/// One that a crash leaves behind does no harm, since its invitation has ended.
pub fn remove(store: &Path) {
    let _ = fs::remove_file(file_beside(store));
}

fn file_beside(store: &Path) -> PathBuf {
    fs::canonicalize(store).unwrap_or(store.into()).with_added_extension("panel")
}

/// A temporary file is for its owner alone, and takes the old one's place in one step.
fn write(file: &Path, link: &str) -> io::Result<()> {
    let mut next = NamedTempFile::new_in(file.parent().unwrap_or(Path::new(".")))?;
    next.write_all(link.as_bytes())?;
    next.persist(file)?;
    Ok(())
}
