//! Opening the file. One that cannot be used is left exactly as it was found.

use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction};
use rusqlite_migration::{M, Migrations};

use super::sql;
use super::stamp::{self, Header};
use super::unsaved::{self, Unsaved};

/// Only ever add to this list. The file's `user_version` says how many it has had.
const MIGRATIONS: [&str; 9] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
    include_str!("migrations/3.sql"),
    include_str!("migrations/4.sql"),
    include_str!("migrations/5.sql"),
    include_str!("migrations/6.sql"),
    include_str!("migrations/7.sql"),
    include_str!("migrations/8.sql"),
    include_str!("migrations/9.sql"),
];

const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";
const APPLICATION_ID: &[u8] = b"dugo";
/// Where these are in a file's first 100 bytes.
const WRITE_VERSION_OFFSET: usize = 18;
const USER_VERSION_OFFSET: usize = 60;
const APPLICATION_ID_OFFSET: usize = 68;

/// How long to wait for another program's lock: well within the time that an ending may take.
const BUSY_TIMEOUT: Duration = Duration::from_millis(500);
/// How long an export waits for a running server to save its backlog.
const CATCH_UP_TIMEOUT: Duration = Duration::from_secs(2);
/// A log of this many pages is copied into the file by the writer itself. That happens only if
/// writes never pause for long enough to let the [copier](super::copier) catch up.
const LONGEST_LOG: u32 = 16_384;

/// Each message finishes a sentence that starts with the file's path.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("holds no store. Name the server's own with --store or --config")]
    Missing,
    #[error("is not a dugout store. It was left as it is; pick another file with --store")]
    Foreign,
    #[error(
        "is corrupt ({0}). It was left as it is; restore a backup, or pick another file with --store"
    )]
    Corrupt(String),
    #[error(
        "comes from a newer version of dugout (format {0}). It was left as it is; upgrade dugout"
    )]
    Newer(i64),
    #[error("is in use by another dugout. Stop that one, or pick another file with --store")]
    InUse,
    #[error(
        "was replaced, and {} still belongs to the store that was there before. Both were left as \
         they are; to use this one, delete that file", .0.display()
    )]
    ForeignLog(PathBuf),
    #[error(
        "lacks results that its server has not been able to save yet. The server's log says why; \
         try again when that is mended"
    )]
    Behind,
    #[error("cannot be opened: {0}. Pick another file with --store, or use --no-store")]
    Unreachable(String),
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        Self::Unreachable(error.to_string())
    }
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // No code means that a row did not hold what it should; unknown, a missing table.
            None
            | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                Self::Corrupt(error.to_string())
            }
            Some(_) => Self::Unreachable(error.to_string()),
        }
    }
}

/// Opens the store for a server, making it if need be. The `File` is a lock that keeps other
/// servers out for as long as it is open.
pub fn open(path: &Path) -> Result<(Connection, File, Unsaved), OpenError> {
    if let Some(folder) = path.parent() {
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
    }
    let header = check_header(open_or_create(path)?)?;
    // The real path, so that two links to one store meet at one lock.
    let real = fs::canonicalize(path)?;
    let server = lock(&real)?;
    let marker = open_or_create(&unsaved::marker_path(&real))?;
    require_own_log(path, header)?;
    let mut db = Connection::open(path)?;
    db.busy_timeout(BUSY_TIMEOUT)?;
    // Until the file is known to be good, even closing it must not write to it.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    known_format(&db)?;
    let health: String = db.pragma_query_value(None, "quick_check", |row| row.get(0))?;
    if health != "ok" {
        return Err(OpenError::Corrupt(health.lines().nth(1).unwrap_or(&health).into()));
    }
    // Before WAL mode, so that a new file has our id in its own header from its first commit.
    db.pragma_update(None, "secure_delete", true)?;
    migrate(&mut db)?;
    Ok((db, server, Unsaved::marked_by(marker)))
}

/// As [`open_as_it_is`], but only once it has all that any running server has shown.
pub fn open_beside_server(path: &Path) -> Result<Connection, OpenError> {
    let db = open_as_it_is(path)?;
    let real = fs::canonicalize(path)?;
    let began = Instant::now();
    while unsaved::is_marked(&real) {
        if began.elapsed() > CATCH_UP_TIMEOUT {
            return Err(OpenError::Behind);
        }
        thread::sleep(Duration::from_millis(50));
    }
    Ok(db)
}

/// Opens a store that exists, without the lock and without migrating it.
pub fn open_as_it_is(path: &Path) -> Result<Connection, OpenError> {
    if !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Err(OpenError::Missing);
    }
    require_own_log(path, check_header(File::open(path)?)?)?;
    // For writing too, since only then does SQLite clear away its own files afterwards.
    Ok(Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?)
}

/// For the server's own process, where only SQLite may open the file: on Unix, closing it any other
/// way would drop the locks of the store's thread.
pub fn open_within_server(path: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)
}

/// The store's format, unless it is newer than this program.
pub fn known_format(db: &Connection) -> Result<i64, OpenError> {
    match sql::format(db)? {
        format if format > MIGRATIONS.len() as i64 => Err(OpenError::Newer(format)),
        format => Ok(format),
    }
}

pub fn is_database(path: &Path) -> bool {
    let mut start = [0; SQLITE_MAGIC.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == SQLITE_MAGIC
}

/// Readies a database for writing, once all that is needed has been read from it without fault.
pub fn write_through_log(db: &Connection) -> rusqlite::Result<()> {
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    db.execute_batch("PRAGMA journal_mode = WAL")?;
    // A commit is on the disk when it returns, so it survives a power cut.
    db.pragma_update(None, "synchronous", "FULL")?;
    // Without these, macOS leaves it in the drive's own cache.
    db.pragma_update(None, "fullfsync", true)?;
    db.pragma_update(None, "checkpoint_fullfsync", true)?;
    db.pragma_update(None, "wal_autocheckpoint", LONGEST_LOG)?;
    // The first read makes the write-ahead log.
    db.pragma_query_value(None, "schema_version", |_| Ok(()))
}

/// False if another program is reading. Results must not wait for that, so it is tried again later.
pub fn empty_log(db: &Connection) -> bool {
    let emptied = db.busy_timeout(Duration::ZERO).and_then(|()| sql::empty_log(db));
    let _ = db.busy_timeout(BUSY_TIMEOUT);
    // The next write then reads its stamp from the file, and notices if that was overwritten.
    let _ = db.execute_batch("PRAGMA shrink_memory");
    emptied != Ok(false)
}

/// All of it is one transaction, which commits only if the result can be read.
pub fn migrate(db: &mut Connection) -> Result<(), OpenError> {
    let [earlier @ .., latest] = MIGRATIONS;
    let checked = M::up_with_hook(latest, |tx: &Transaction| Ok(sql::load(tx).map(drop)?));
    match Migrations::from_iter(earlier.map(M::up).into_iter().chain([checked])).to_latest(db) {
        Ok(()) => Ok(()),
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => Err(err.into()),
        Err(other) => Err(OpenError::Corrupt(other.to_string())),
    }
}

/// Looks at the bytes before SQLite does, since opening a stranger's database may change it.
/// An empty file has no header.
fn check_header(file: File) -> Result<Option<Header>, OpenError> {
    let mut header = Vec::new();
    file.take(100).read_to_end(&mut header)?;
    let id = header.get(APPLICATION_ID_OFFSET..APPLICATION_ID_OFFSET + APPLICATION_ID.len());
    match (header.starts_with(SQLITE_MAGIC), id) {
        _ if header.is_empty() => Ok(None),
        (true, Some(APPLICATION_ID)) => {
            let format = header[USER_VERSION_OFFSET..].first_chunk().copied().unwrap_or_default();
            let uses_log = header[WRITE_VERSION_OFFSET] == 2;
            Ok(Some(Header { format: u32::from_be_bytes(format), uses_log }))
        }
        (true, None) | (false, Some(APPLICATION_ID)) => {
            Err(OpenError::Corrupt("a damaged header".into()))
        }
        _ => Err(OpenError::Foreign),
    }
}

/// Refuses a store whose log is another file's. SQLite discards an empty file's log by itself.
fn require_own_log(path: &Path, header: Option<Header>) -> Result<(), OpenError> {
    if header.is_some_and(|header| stamp::has_foreign_log(path, &header)) {
        return Err(OpenError::ForeignLog(stamp::log_path(path)));
    }
    Ok(())
}

/// Locks a file beside the store. A lock on the store itself would get in the way of SQLite's.
fn lock(path: &Path) -> Result<File, OpenError> {
    let file = open_or_create(&path.with_added_extension("lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Whether a server has the store open.
pub fn is_in_use(path: &Path) -> bool {
    fs::canonicalize(path).is_ok_and(|real| matches!(lock(&real), Err(OpenError::InUse)))
}

/// For reading and writing, since Windows refuses to lock a file that is open only for appending.
fn open_or_create(path: &Path) -> io::Result<File> {
    private_file().read(true).write(true).create(true).truncate(false).open(path)
}

/// Fails if the file exists.
pub fn create_new(path: &Path) -> io::Result<File> {
    private_file().write(true).create_new(true).open(path)
}

/// A new file is for its owner alone, and SQLite gives its own files the same mode. On Windows
/// that is up to the folder, and those under a user's profile are private already.
fn private_file() -> OpenOptions {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    /// Unix would lock the file either way, so this looks for what Windows asks of it.
    #[test]
    fn the_lock_file_is_open_for_reading_and_for_writing_in_place() {
        let folder = tempfile::TempDir::new().unwrap();
        let name = folder.path().join("dugout.db.lock");
        fs::write(&name, "abc").unwrap();
        let mut file = lock(&folder.path().join("dugout.db")).unwrap();
        file.write_all(b"x").unwrap();
        assert_eq!(io::read_to_string(file).unwrap(), "bc");
    }
}
