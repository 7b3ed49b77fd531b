//! The stored contests. Each is its results, and the standings that were last counted from them.
//!
//! It is those standings that are read back, so that no later change of rules alters a podium.

use std::time::Duration;

use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Result, Row, RowIndex, params};
use serde_json::json;

use super::{list, parsed};
use crate::formats::{
    BracketMatch, Breakdown, ContestInfo, ContestPlan, ContestResult, ContestState, EntrantNo,
    EntrantStatus, Format, GameTotals, Standings, StandingsRow,
};
use crate::games::GameName;
use crate::message::{Listing, StoredContest};
use crate::model::{ContestId, Name, PlayerId};

pub(super) const CONTEST_COLUMNS: &str = "id, format, game, length, same, finished";

/// One match of a bracket: its sides, their points and its winner.
type StoredMatch = ([Option<EntrantNo>; 2], [u32; 2], Option<EntrantNo>);

pub fn put_standings(db: &Connection, standings: &Standings, now: i64) -> Result<()> {
    let ContestInfo { id, plan, state } = standings.contest;
    let stored = |one: &BracketMatch| -> StoredMatch { (one.sides, one.points, one.winner) };
    let rounds = standings.bracket.iter().map(|round| Vec::from_iter(round.iter().map(stored)));
    let mut upsert = db.prepare_cached(
        "INSERT INTO contests VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
         ON CONFLICT DO UPDATE SET finished = ?7, bracket = ?8",
    )?;
    upsert.execute(params![
        id.0,
        now,
        plan.format.key(),
        plan.ruleset.key(),
        plan.length,
        plan.same_secret,
        state == ContestState::Over,
        json!(Vec::from_iter(rounds)).to_string()
    ])?;
    for row in &standings.rows {
        put_row(db, id, row)?;
    }
    Ok(())
}

pub fn add_results(
    db: &Connection,
    contest: ContestId,
    results: &[(usize, ContestResult)],
) -> Result<()> {
    let mut insert = db.prepare_cached("REPLACE INTO results VALUES (?, ?, ?)")?;
    for (number, result) in results {
        insert.execute(params![contest.0, *number as i64, json!(result).to_string()])?;
    }
    Ok(())
}

fn put_row(db: &Connection, contest: ContestId, row: &StandingsRow) -> Result<()> {
    let (rounds, games) = match &row.breakdown {
        Breakdown::Rounds(points, time) => {
            (Some((json!(points).to_string(), time.as_millis() as i64)), None)
        }
        Breakdown::Games(totals) => (None, Some(totals)),
    };
    let (rounds, millis) = rounds.unzip();
    // SQLite writes no page for a row that this leaves as it was, and most are.
    let mut upsert = db.prepare_cached(
        "INSERT INTO entrants VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)
         ON CONFLICT DO UPDATE SET player = ?3, name = ?4, rank = ?5, points = ?6, withdrawn = ?7,
             rounds = ?8, millis = ?9, won = ?10, drawn = ?11, lost = ?12, tiebreak = ?13",
    )?;
    upsert.execute(params![
        contest.0,
        row.entrant as i64,
        row.player.map(|player| player.0),
        row.name.as_ref().map(Name::as_str),
        row.rank as i64,
        row.points,
        row.status == EntrantStatus::Withdrawn,
        rounds,
        millis,
        games.map(|totals| totals.won),
        games.map(|totals| totals.drawn),
        games.map(|totals| totals.lost),
        games.and_then(|totals| totals.sonneborn_berger)
    ])?;
    Ok(())
}

/// The standings of that contest, or with `None` of the last.
pub fn standings(db: &Connection, id: Option<ContestId>) -> Result<Option<Standings>> {
    let mut select = db.prepare_cached(&format!(
        "SELECT {CONTEST_COLUMNS}, bracket FROM contests
         WHERE id = ifnull(?, (SELECT max(id) FROM contests))"
    ))?;
    let found = select.query_row([id.map(|id| id.0)], |row| {
        let contest = info(row)?;
        let one = |(sides, points, winner): StoredMatch| BracketMatch { sides, points, winner };
        let rounds: Vec<Vec<StoredMatch>> = list(row, "bracket")?;
        let bracket =
            Vec::from_iter(rounds.into_iter().map(|r| Vec::from_iter(r.into_iter().map(one))));
        // Whoever draws it counts on each round being half of the one before.
        let mut sizes = bracket.iter().rev().map(Vec::len).enumerate();
        if !sizes.all(|(from_final, size)| Some(size) == 1_usize.checked_shl(from_final as u32)) {
            return Err(FromSqlError::InvalidType.into());
        }
        Ok(Standings { rows: rows(db, contest.id)?, bracket, ..Standings::empty(contest) })
    });
    found.optional()
}

/// From [`CONTEST_COLUMNS`]. The store cannot know that a contest is still running.
pub(super) fn info(row: &Row) -> Result<ContestInfo> {
    Ok(ContestInfo {
        id: ContestId(row.get(0)?),
        plan: ContestPlan {
            format: parsed(row, 1, Format::named)?,
            ruleset: parsed(row, 2, |key| GameName::named(key)?.ruleset())?,
            length: row.get(3)?,
            same_secret: row.get(4)?,
        },
        state: if row.get(5)? { ContestState::Over } else { ContestState::Stopped },
    })
}

fn rows(db: &Connection, contest: ContestId) -> Result<Vec<StandingsRow>> {
    let mut select = db.prepare_cached(
        "SELECT entrant, player, name, rank, points, withdrawn, won, drawn, lost, tiebreak,
                rounds, millis
         FROM entrants WHERE contest = ? ORDER BY rank, entrant",
    )?;
    let row = |row: &Row| {
        Ok(StandingsRow {
            entrant: row.get::<_, u16>(0)?.into(),
            player: row.get::<_, Option<i64>>(1)?.map(PlayerId),
            name: name(row, 2)?,
            rank: row.get::<_, u16>(3)?.into(),
            points: row.get(4)?,
            status: if row.get(5)? { EntrantStatus::Withdrawn } else { EntrantStatus::Waiting },
            breakdown: match row.get::<_, Option<i64>>("millis")? {
                Some(millis) => Breakdown::Rounds(
                    list(row, "rounds")?,
                    Duration::from_millis(millis.max(0) as u64),
                ),
                None => Breakdown::Games(GameTotals {
                    won: row.get(6)?,
                    drawn: row.get(7)?,
                    lost: row.get(8)?,
                    sonneborn_berger: row.get(9)?,
                }),
            },
        })
    };
    select.query_map([contest.0], row)?.collect()
}

fn name(row: &Row, column: impl RowIndex) -> Result<Option<Name>> {
    Ok(row.get::<_, Option<String>>(column)?.as_deref().map(Name::stored))
}

/// The newest `most`, newest first.
pub fn contests(db: &Connection, most: usize) -> Result<Listing<StoredContest>> {
    let mut select = db.prepare_cached(&format!(
        "SELECT {CONTEST_COLUMNS}, started,
                strftime('%Y-%m-%d %H:%M', started, 'unixepoch', 'localtime') AS started_text,
                (SELECT count(*) FROM entrants WHERE contest = id) AS entrants,
                (SELECT iif(count(*) = 1, name, NULL) FROM entrants WHERE contest = id AND rank = 1)
                    AS leader
         FROM contests ORDER BY id DESC"
    ))?;
    let contest = |row: &Row| {
        Ok(StoredContest {
            contest: info(row)?,
            started: row.get("started")?,
            started_text: row.get("started_text")?,
            entrants: row.get::<_, u16>("entrants")?.into(),
            leader: name(row, "leader")?,
        })
    };
    let shown = select.query_map([], contest)?.take(most).collect::<Result<_>>()?;
    let total: u32 = db.query_row("SELECT count(*) FROM contests", [], |row| row.get(0))?;
    Ok(Listing { shown, total: total as usize })
}

/// Takes a player off all standings, where their results stay. Returns whether they were on any.
pub fn unlist(db: &Connection, player: PlayerId) -> Result<bool> {
    let update = "UPDATE entrants SET player = NULL, name = NULL WHERE player = ?";
    Ok(db.execute(update, [player.0])? > 0)
}

/// Gives `player` a guest's rows, in the standings where they have none of their own.
pub fn relist(db: &Connection, guest: PlayerId, player: PlayerId, name: &Name) -> Result<()> {
    let mut update = db.prepare_cached(
        "UPDATE entrants SET player = ?2, name = ?3 WHERE player = ?1
         AND contest NOT IN (SELECT contest FROM entrants WHERE player = ?2)",
    )?;
    update.execute(params![guest.0, player.0, name.as_str()]).map(drop)
}
