//! Writing part of the store as CSV, whether or not a server has it open.
//!
//! This has a connection of its own that only reads, so no save ever waits for it.

mod sheet;
mod tables;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path};

use rusqlite::{Connection, OpenFlags};

use self::sheet::{Sheet, SheetError};
use self::tables::Source;
use super::{OpenError, StoreLocation, file};
use crate::config::{self, Config};
use crate::message::Standings;
use crate::model::ContestId;

/// What to export. `docs/export.md` has the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportTable {
    /// Each registered player, with their records.
    Players,
    /// Each stored game, oldest first.
    Games,
    /// The standings of the contest with this number, or else of the last.
    Contest(Option<i64>),
}

/// Why nothing was exported. The message says what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ExportError(String);

/// A table that has been found, and is ready to be written.
pub enum Export {
    Players(Source),
    Games(Source),
    Contest(Standings),
}

impl Export {
    /// For the server's own process, where only SQLite may open the file: on Unix, closing it any
    /// other way would drop the locks of the store's thread. `None` if there is no such contest.
    pub fn within_server(store: &Path, table: ExportTable) -> Result<Option<Self>, OpenError> {
        Self::find(Connection::open_with_flags(store, OpenFlags::SQLITE_OPEN_READ_WRITE)?, table)
    }

    fn find(db: Connection, table: ExportTable) -> Result<Option<Self>, OpenError> {
        let source = Source::new(db)?;
        Ok(match table {
            ExportTable::Players => Some(Self::Players(source)),
            ExportTable::Games => Some(Self::Games(source)),
            ExportTable::Contest(id) => source.standings(id.map(ContestId))?.map(Self::Contest),
        })
    }

    pub fn write(&self, out: &mut dyn Write) -> Result<(), SheetError> {
        let mut sheet = Sheet::new(out)?;
        match self {
            Self::Players(source) => source.players(&mut sheet)?,
            Self::Games(source) => source.games(&mut sheet)?,
            Self::Contest(standings) => tables::contest(standings, &mut sheet)?,
        }
        sheet.finish()
    }
}

/// Writes a table from the store that a server with `config` would use, to the file `target` or
/// else to standard output. If it fails, no file is made or changed.
///
/// A server may be running, but not in this process, as for [`backup`](super::backup).
pub fn export(
    config: &Config,
    table: ExportTable,
    target: Option<&Path>,
) -> Result<(), ExportError> {
    let about = |path: &Path, problem: String| ExportError(format!("{} {problem}", path.display()));
    let found = StoreLocation::find(&config.store.path).map_err(|e| ExportError(e.to_string()))?;
    let store = found.ok_or(ExportError("with --no-store there is nothing to export".into()))?.path;
    let found = file::open_beside_server(&store).and_then(|db| Export::find(db, table));
    let found = found.map_err(|error| about(&store, error.to_string()))?;
    let export = found.ok_or_else(|| match table {
        ExportTable::Contest(Some(id)) => {
            about(&store, format!("has no contest {id}. The command contests lists them"))
        }
        _ => about(&store, "has no contest yet".into()),
    })?;
    let write = |out: &mut dyn Write| export.write(out);
    let target = target.map(|path| config::expand_home(path).unwrap_or(path.into()));
    let written = match &target {
        Some(target) if is_part_of(target, &store) => {
            return Err(about(target, "belongs to a store. Pick another name for --out".into()));
        }
        Some(target) => replace(target, write),
        None => write(&mut io::stdout().lock()),
    };
    match written {
        // Whoever pipes it into `head` has had all that they wanted.
        Err(SheetError::Write(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        Err(SheetError::Write(error)) => {
            let target = target.as_deref().unwrap_or(Path::new("standard output"));
            Err(about(target, format!("cannot be written: {error}")))
        }
        Err(SheetError::Read(error)) => Err(about(&store, OpenError::from(error).to_string())),
        Ok(()) => Ok(()),
    }
}

/// Whether writing `target` would harm this store, the files beside it, or any other database.
fn is_part_of(target: &Path, store: &Path) -> bool {
    let real = |path: &Path| fs::canonicalize(path).or_else(|_| path::absolute(path)).ok();
    let beside = |suffix: &str| {
        let mut name = real(store)?.into_os_string();
        name.push(suffix);
        Some(name.into())
    };
    ["", "-wal", "-shm", ".lock"].into_iter().any(|suffix| beside(suffix) == real(target))
        || file::is_database(target)
}

/// Writes a file beside `target` and then gives it that name, so that it is whole or not there.
fn replace(
    target: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), SheetError>,
) -> Result<(), SheetError> {
    // A device or a pipe must be written to, and not replaced.
    if target.metadata().is_ok_and(|found| !found.is_file()) {
        return write(&mut File::create(target)?);
    }
    let target = fs::canonicalize(target).unwrap_or(target.into());
    let draft = target.with_added_extension(format!("{}.part", std::process::id()));
    let mut file = file::private_file().write(true).create_new(true).open(&draft)?;
    let written = write(&mut file);
    drop(file);
    written.and_then(|()| Ok(fs::rename(&draft, target)?)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    })
}
