//! Writing part of the store as CSV or as a workbook, whether or not a server has it open.
//!
//! This has a connection of its own that only reads, so no save ever waits for it.

mod csv_sheet;
mod labels;
mod sheet;
mod tables;
mod target;
mod workbook;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use rusqlite::Connection;

use self::csv_sheet::CsvSheet;
use self::labels::Label;
use self::sheet::{Sheet, SheetError};
use self::workbook::WorkbookSheet;
use super::sql::{self, ListedNames};
use super::{OpenError, file, find_store};
use crate::config::{self, Config};
use crate::formats::{Season, Standings};
use crate::model::{ClassId, ClassName, ContestId};
use crate::text::Lang;

/// A spreadsheet would not expect CSV in a file with one of these extensions.
const OTHER_SPREADSHEETS: [&str; 11] =
    ["xls", "xlsb", "xlsm", "xlt", "xltm", "xltx", "ods", "ots", "fods", "numbers", "cell"];

/// What to export. `docs/records.md` has the columns.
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

/// Any table. The seasons are apart from [`ExportTable`] so that it can be copied.
#[derive(Clone, Debug)]
pub enum Wanted {
    Table(ExportTable),
    SeasonOf(ClassId),
    SeasonNamed(ClassName),
}

/// Why nothing was exported. The message says what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ExportError(String);

/// A table that has been found, and is ready to be written. Only a server migrates a store, so
/// `format` may be an old one.
pub enum Export {
    Players { db: Connection, format: i64 },
    Games { db: Connection, format: i64 },
    Contest(Standings, ListedNames),
    Season(Season),
}

impl Export {
    /// `None` if there is no such table.
    pub fn within_server(store: &Path, table: Wanted) -> Result<Option<Self>, OpenError> {
        Self::find(file::open_within_server(store)?, table)
    }

    fn find(db: Connection, table: Wanted) -> Result<Option<Self>, OpenError> {
        db.pragma_update(None, "query_only", true)?;
        let format = file::known_format(&db)?;
        Ok(match table {
            Wanted::Table(ExportTable::Players) => Some(Self::Players { db, format }),
            Wanted::Table(ExportTable::Games) => Some(Self::Games { db, format }),
            Wanted::Table(ExportTable::Contest(_)) if format < 3 => None,
            Wanted::Table(ExportTable::Contest(id)) => {
                let listed = sql::listed_names(&db, format)?;
                sql::standings(&db, id.map(ContestId))?.map(|table| Self::Contest(table, listed))
            }
            Wanted::SeasonOf(_) | Wanted::SeasonNamed(_) if format < 6 => None,
            Wanted::SeasonOf(class) => sql::season(&db, class)?.map(Self::Season),
            Wanted::SeasonNamed(wanted) => {
                let found = sql::classes(&db)?.into_iter().find(|(_, name)| name.is_same(&wanted));
                let Some((class, _)) = found else { return Ok(None) };
                sql::season(&db, class)?.map(Self::Season)
            }
        })
    }

    pub fn write_csv(&self, out: &mut dyn Write) -> Result<(), SheetError> {
        let mut sheet = CsvSheet::new(out)?;
        self.fill(&mut sheet)?;
        sheet.finish()
    }

    pub fn write_workbook(
        &self,
        lang: Lang,
        out: &mut (dyn Write + Send),
    ) -> Result<(), SheetError> {
        let title = match self {
            Self::Players { .. } => Label::Players,
            Self::Games { .. } => Label::Games,
            Self::Contest(standings, _) => Label::NumberedContest { id: standings.contest.id.0 },
            Self::Season(_) => Label::Season,
        };
        // The library panics if the disk fills under its temporary file. That must be an error like
        // any other, or a download would end as if it were whole.
        let written = panic::catch_unwind(AssertUnwindSafe(|| {
            let mut sheet = WorkbookSheet::new(title, lang);
            self.fill(&mut sheet)?;
            sheet.finish(out)
        }));
        written.unwrap_or_else(|_| Err(io::Error::other("the temporary folder may be full").into()))
    }

    fn fill(&self, sheet: &mut dyn Sheet) -> Result<(), SheetError> {
        match self {
            Self::Players { db, format } => tables::players(db, *format, sheet),
            Self::Games { db, format } => tables::games(db, *format, sheet),
            Self::Contest(standings, listed) => tables::contest(standings, listed, sheet),
            Self::Season(season) => tables::season(season, sheet),
        }
    }
}

/// Writes a table from the store that a server with `config` would use, to the file `out` or else
/// to standard output. A file whose name ends in `.xlsx` is a workbook, and all else is CSV.
///
/// A file that exists is not replaced. If the export fails, no file is made or changed.
///
/// A server may be running, but not in this process, as for [`backup`](super::backup).
pub fn export(config: &Config, table: ExportTable, out: Option<&Path>) -> Result<(), ExportError> {
    write_table(config, Wanted::Table(table), out, false)
}

/// Does what [`export`] does, but replaces `out` if it exists and is not a file of a store.
pub fn export_replacing(
    config: &Config,
    table: ExportTable,
    out: &Path,
) -> Result<(), ExportError> {
    write_table(config, Wanted::Table(table), Some(out), true)
}

/// Does what [`export`] does for the season of the class with that name. With `may_replace` it
/// does what [`export_replacing`] does.
pub fn export_season(
    config: &Config,
    class: &str,
    out: Option<&Path>,
    may_replace: bool,
) -> Result<(), ExportError> {
    write_table(config, Wanted::SeasonNamed(ClassName::stored(class)), out, may_replace)
}

fn write_table(
    config: &Config,
    table: Wanted,
    out: Option<&Path>,
    may_replace: bool,
) -> Result<(), ExportError> {
    let found = find_store(&config.store.path).map_err(|e| ExportError(e.to_string()))?;
    let store = found.ok_or(ExportError("with --no-store there is nothing to export".into()))?;
    let out = out.map(|path| config::expand_home(path).unwrap_or(path.into()));
    // Before the store is opened, since this may open it too, and closing it would drop our locks.
    if let Some(out) = &out {
        if target::belongs_to_a_store(out) {
            return Err(about(out, "belongs to a store. Pick another name for --out"));
        }
        if OTHER_SPREADSHEETS.iter().any(|extension| target::has_extension(out, extension)) {
            return Err(about(
                out,
                "is a kind of file that dugout cannot write. Use .xlsx or .csv",
            ));
        }
    }
    let export = open(&store, table)?;
    let written = match &out {
        None => export.write_csv(&mut io::stdout().lock()),
        Some(out) if target::has_extension(out, "xlsx") => {
            target::write(out, may_replace, |file| export.write_workbook(config.language(), file))
        }
        Some(out) => target::write(out, may_replace, |file| export.write_csv(file)),
    };
    let out = out.as_deref().unwrap_or(Path::new("standard output"));
    match written {
        Ok(()) => Ok(()),
        Err(SheetError::Read(error)) => Err(about(&store, OpenError::from(error))),
        Err(SheetError::Write(error)) => match error.kind() {
            // Whoever pipes it into `head` has had all that they wanted.
            ErrorKind::BrokenPipe => Ok(()),
            ErrorKind::AlreadyExists => {
                Err(about(out, "exists already. Pick a new name, or add --force to replace it"))
            }
            _ => Err(about(out, format!("cannot be written: {error}"))),
        },
    }
}

fn open(store: &Path, table: Wanted) -> Result<Export, ExportError> {
    let found = file::open_beside_server(store).and_then(|db| Export::find(db, table.clone()));
    found.map_err(|error| about(store, error))?.ok_or_else(|| match table {
        Wanted::SeasonNamed(name) => {
            about(store, format!("has no class {name}. The host's command classes lists them"))
        }
        Wanted::Table(ExportTable::Contest(Some(id))) => {
            about(store, format!("has no contest {id}. The command contests lists them"))
        }
        _ => about(store, "has no contest yet"),
    })
}

fn about(path: &Path, problem: impl Display) -> ExportError {
    ExportError(format!("{} {problem}", path.display()))
}
