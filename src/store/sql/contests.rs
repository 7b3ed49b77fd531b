//! The stored contests. Each is its results, and the standings that were last counted from them.
//!
//! It is those standings that are read back, so that no later change of rules alters a podium.

use std::time::Duration;

use rusqlite::types::{FromSql, FromSqlError};
use rusqlite::{Connection, OptionalExtension, Result, Row, RowIndex, Statement, params};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{list, parsed};
use crate::formats::{
    BracketMatch, Breakdown, ContestInfo, ContestPlan, ContestResult, ContestState, EntrantNo,
    EntrantStatus, Format, GameTotals, Reasoning, RowNews, Standings, StandingsRow, Tiebreak,
};
use crate::games::GameName;
use crate::message::{Listing, StoredContest};
use crate::model::{ContestId, Name, PlayerId};

/// One match of a bracket: its sides, their points, its winner, and from format 7 any tiebreak.
#[derive(Serialize, Deserialize)]
struct StoredMatch(
    [Option<EntrantNo>; 2],
    [u32; 2],
    Option<EntrantNo>,
    #[serde(default)] Option<Tiebreak>,
);

pub fn put_standings(db: &Connection, standings: &Standings, now: i64) -> Result<()> {
    let ContestInfo { id, plan, state } = standings.contest;
    let stored =
        |one: &BracketMatch| StoredMatch(one.sides, one.points, one.winner, one.decided_by);
    let rounds = standings.bracket.iter().map(|round| Vec::from_iter(round.iter().map(stored)));
    let mut upsert = db.prepare_cached(
        "INSERT INTO contests VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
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
        json!(Vec::from_iter(rounds)).to_string(),
        plan.seconds,
        plan.teams,
        plan.is_manual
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
        "INSERT INTO entrants VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15,
             ?16, ?17, ?18)
         ON CONFLICT DO UPDATE SET player = ?3, name = ?4, rank = ?5, points = ?6, withdrawn = ?7,
             rounds = ?8, millis = ?9, won = ?10, drawn = ?11, lost = ?12, tiebreak = ?13,
             team = ?14, decided_by = ?15, loss = ?16, slips = ?17, graded = ?18",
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
        games.and_then(|totals| totals.tiebreak),
        row.team,
        row.decided_by.map(Tiebreak::key),
        row.reasoning.map(|reasoning| reasoning.loss),
        row.reasoning.map_or(0, |reasoning| reasoning.slips),
        row.reasoning.map_or(0, |reasoning| reasoning.rounds)
    ])?;
    Ok(())
}

/// The standings of that contest, or with `None` of the last.
pub fn standings(db: &Connection, id: Option<ContestId>) -> Result<Option<Standings>> {
    let mut select = db.prepare_cached(
        "SELECT * FROM contests WHERE id = ifnull(?, (SELECT max(id) FROM contests))",
    )?;
    let found = select.query_row([id.map(|id| id.0)], |row| {
        let contest = info(row)?;
        let one = |StoredMatch(sides, points, winner, decided_by)| BracketMatch {
            sides,
            points,
            winner,
            decided_by,
        };
        let rounds: Vec<Vec<StoredMatch>> = list(row, "bracket")?;
        let bracket =
            Vec::from_iter(rounds.into_iter().map(|r| Vec::from_iter(r.into_iter().map(one))));
        // Whoever draws it counts on each round being half of the one before.
        let mut sizes = bracket.iter().rev().map(Vec::len).enumerate();
        if !sizes.all(|(from_final, size)| Some(size) == 1_usize.checked_shl(from_final as u32)) {
            return Err(FromSqlError::InvalidType.into());
        }
        Ok(Standings::of_rows(contest, rows(db, contest.id)?, bracket))
    });
    found.optional()
}

/// From a row of `contests`. The store cannot know that a contest is still running.
pub(super) fn info(row: &Row) -> Result<ContestInfo> {
    Ok(ContestInfo {
        id: ContestId(row.get("id")?),
        plan: ContestPlan {
            format: parsed(row, "format", Format::named)?,
            ruleset: parsed(row, "game", |key| GameName::named(key)?.ruleset())?,
            length: row.get("length")?,
            same_secret: row.get("same")?,
            seconds: newer_column(row, "seconds")?,
            teams: newer_column(row, "teams")?,
            is_manual: newer_column(row, "manual")?,
        },
        state: if row.get("finished")? { ContestState::Over } else { ContestState::Stopped },
    })
}

/// An export reads a store as it is, and one of an old format lacks some columns.
fn newer_column<T: FromSql + Default>(row: &Row, column: &str) -> Result<T> {
    match row.get(column) {
        Err(rusqlite::Error::InvalidColumnName(_)) => Ok(T::default()),
        found => found,
    }
}

fn rows(db: &Connection, contest: ContestId) -> Result<Vec<StandingsRow>> {
    let mut select =
        db.prepare_cached("SELECT * FROM entrants WHERE contest = ? ORDER BY rank, entrant")?;
    let reasoning = reasoning_reader(&select);
    let row = |row: &Row| {
        let decided_by: Option<String> = newer_column(row, "decided_by")?;
        let is_withdrawn = row.get("withdrawn")?;
        Ok(StandingsRow {
            entrant: row.get::<_, u16>("entrant")?.into(),
            player: row.get::<_, Option<i64>>("player")?.map(PlayerId),
            name: name(row, "name")?,
            team: newer_column(row, "team")?,
            rank: row.get::<_, u16>("rank")?.into(),
            points: row.get("points")?,
            decided_by: decided_by.as_deref().and_then(Tiebreak::from_key),
            status: if is_withdrawn { EntrantStatus::Withdrawn } else { EntrantStatus::Waiting },
            news: RowNews::default(),
            reasoning: reasoning(row)?,
            breakdown: match row.get::<_, Option<i64>>("millis")? {
                Some(millis) => Breakdown::Rounds(
                    list(row, "rounds")?,
                    Duration::from_millis(millis.max(0) as u64),
                ),
                None => Breakdown::Games(GameTotals {
                    won: row.get("won")?,
                    drawn: row.get("drawn")?,
                    lost: row.get("lost")?,
                    tiebreak: row.get("tiebreak")?,
                }),
            },
        })
    };
    select.query_map([contest.0], row)?.collect()
}

/// Reads it from the rows of a `SELECT *` of `entrants`. The columns are looked up once, since a
/// season has many rows. An older store that is being exported has none of them.
pub(super) fn reasoning_reader(
    select: &Statement,
) -> impl Fn(&Row) -> Result<Option<Reasoning>> + use<> {
    let columns = ["loss", "slips", "graded"].map(|name| select.column_index(name).ok());
    move |row| {
        let [Some(loss), Some(slips), Some(graded)] = columns else { return Ok(None) };
        let Some(loss) = row.get(loss)? else { return Ok(None) };
        Ok(Some(Reasoning { loss, slips: row.get(slips)?, rounds: row.get(graded)? }))
    }
}

fn name(row: &Row, column: impl RowIndex) -> Result<Option<Name>> {
    Ok(row.get::<_, Option<String>>(column)?.as_deref().map(Name::stored))
}

/// The newest `most`, newest first.
pub fn contests(db: &Connection, most: usize) -> Result<Listing<StoredContest>> {
    let mut select = db.prepare_cached(
        "SELECT *,
                strftime('%Y-%m-%d %H:%M', started, 'unixepoch', 'localtime') AS started_text,
                (SELECT count(*) FROM entrants WHERE contest = id) AS entrants,
                (SELECT iif(count(*) = 1, name, NULL) FROM entrants WHERE contest = id AND rank = 1)
                    AS leader
         FROM contests ORDER BY id DESC",
    )?;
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
