//! The columns of each export. Scripts read them, so add only at the end of a row.

use rusqlite::Connection;

use super::sheet::{Sheet, SheetError};
use crate::games::Kind;
use crate::message::{Results, Standings};
use crate::model::{ContestId, GameId, Ranking, Standing};
use crate::store::{OpenError, file, sql};

/// Rows read at a time. Between two reads the store is not held, so a reader who has stopped, as
/// at a pager, does not make its log grow.
const PAGE: u32 = 1000;

/// A store, in whichever format it has. Only a server migrates one.
pub struct Source {
    db: Connection,
    format: i64,
}

impl Source {
    pub fn new(db: Connection) -> Result<Self, OpenError> {
        db.pragma_update(None, "query_only", true)?;
        let format = file::known_format(&db)?;
        Ok(Self { db, format })
    }

    pub fn standings(&self, contest: Option<ContestId>) -> Result<Option<Standings>, OpenError> {
        Ok(if self.format < 3 { None } else { sql::standings(&self.db, contest)? })
    }

    pub fn players(&self, sheet: &mut Sheet) -> Result<(), SheetError> {
        sheet.cell("name")?;
        for kind in Kind::all() {
            let standing = match kind.entry().ranking {
                Ranking::Rating => Some("rating"),
                Ranking::Average { .. } => Some("average"),
                Ranking::Unranked => None,
            };
            let columns = ["won", "lost", "drawn"].into_iter().chain(standing);
            sheet.cells(columns.map(|column| format!("{}_{column}", kind.key())))?;
        }
        sheet.end_row()?;

        for (player, name) in sql::players_by_name(&self.db)? {
            sheet.cell(name)?;
            for (kind, record) in sql::totals(&self.db, self.format, player)?.iter() {
                sheet.cells([record.won, record.lost, record.drawn])?;
                match record.standing(kind.entry().ranking) {
                    Some(Standing::Rating { rating, .. }) => sheet.cell(rating)?,
                    Some(Standing::Average { score, .. }) => {
                        sheet.cell(format_args!("{score:.2}"))?
                    }
                    None if kind.is_ranked() => sheet.cell("")?,
                    None => {}
                }
            }
            sheet.end_row()?;
        }
        Ok(())
    }

    pub fn games(&self, sheet: &mut Sheet) -> Result<(), SheetError> {
        sheet
            .cells(["id", "ended", "game", "player1", "result1", "player2", "result2", "cause"])?;
        sheet.cells(["hinted", "transcript", "contest"])?;
        sheet.end_row()?;

        // Games that end from now on are left out, or a busy server could keep this going for ever.
        let (mut after, last) = (GameId(0), sql::last_game(&self.db)?);
        loop {
            let page = sql::game_rows(&self.db, self.format, after, last, PAGE)?;
            let Some(end) = page.last() else {
                return Ok(());
            };
            after = end.id;
            for game in page {
                sheet.cell(game.id.0)?;
                sheet.cells([game.ended, game.game])?;
                game.seats.into_iter().try_for_each(|cell| sheet.optional(cell))?;
                sheet.cells([game.cause, u8::from(game.hinted).to_string(), game.transcript])?;
                sheet.optional(game.contest)?;
                sheet.end_row()?;
            }
        }
    }
}

pub fn contest(standings: &Standings, sheet: &mut Sheet) -> Result<(), SheetError> {
    sheet.cells(["rank", "name", "points"])?;
    match standings.rows.first().map(|row| &row.results) {
        Some(Results::Rounds(points, _)) => {
            sheet.cells((1..=points.len()).map(|round| format!("round{round}")))?
        }
        _ => sheet.cells(["won", "drawn", "lost"])?,
    }
    sheet.end_row()?;
    for row in &standings.rows {
        sheet.cell(row.rank)?;
        sheet.optional(row.name.as_ref())?;
        sheet.cell(row.points)?;
        match &row.results {
            Results::Rounds(points, _) => sheet.cells(points)?,
            Results::Games(totals) => sheet.cells([totals.won, totals.drawn, totals.lost])?,
        }
        sheet.end_row()?;
    }
    Ok(())
}
