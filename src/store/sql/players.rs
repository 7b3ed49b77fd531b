//! Accounts, records and bans: all that is read at start-up.

use std::net::IpAddr;

use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use serde_json::json;
use skillratings::glicko2::Glicko2Rating;

use super::{interrupted, list, load_classes, parsed};
use crate::games::{GameName, Records};
use crate::model::{CodeHash, Day, HostPass, Name, Opponent, PlayerId, Record, SshKey, Streak};
use crate::store::cache::{GuestGame, RecordCache};
use crate::store::{Account, StartupData};

/// What the lobby needs, and what the cache needs.
pub fn load(db: &Connection) -> Result<(StartupData, RecordCache)> {
    // Nothing is needed from these now, but a store without them would fail at its first game.
    db.prepare("SELECT id, ended, game, cause, hinted, transcript, contest FROM games")?;
    db.prepare("SELECT game, seat, player, name, result FROM seats")?;
    db.prepare("SELECT due FROM rewrite_due")?;
    let (last_player, last_contest) = db.query_row(
        "SELECT max((SELECT ifnull(max(player), 0) FROM seats WHERE player IS NOT NULL),
                    (SELECT ifnull(max(player), 0) FROM entrants WHERE player IS NOT NULL)),
                max((SELECT ifnull(max(id), 0) FROM contests),
                    (SELECT ifnull(max(contest), 0) FROM class_contests))",
        [],
        |row| Ok((row.get(0)?, row.get(1)?)),
    )?;
    let mut data =
        StartupData { last_player, last_contest, classes: load_classes(db)?, ..Default::default() };
    data.interrupted = interrupted(db)?;
    let mut cache = RecordCache::default();
    for (player, pupil) in &data.classes.pupils {
        cache.set_class(*player, pupil.class);
    }

    let mut select = db.prepare(
        "SELECT id, name, code_hash, name_locked, ignoring, guest_games FROM players ORDER BY id",
    )?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let id = PlayerId(row.get(0)?);
        let name = Name::stored(&row.get::<_, String>(1)?);
        let account = Account { name, code: CodeHash(row.get(2)?), name_locked: row.get(3)? };
        data.accounts.push((id, account));
        let ignoring: Vec<i64> = list(row, 4)?;
        data.last_player = ignoring.iter().copied().fold(data.last_player.max(id.0), i64::max);
        data.ignoring.extend(ignoring.into_iter().map(|other| (id, PlayerId(other))));
        let game = |(opponent, ended)| GuestGame { opponent: Opponent(opponent), ended };
        cache.register(id);
        cache.set_guest_games(id, list(row, 5)?.into_iter().map(game).collect());
    }

    let seed = db.query_row("SELECT seed FROM ssh_key", [], |row| row.get(0)).optional()?;
    data.ssh_key = seed.map(SshKey::from_seed);

    let mut select = db.prepare("SELECT hash, until FROM host_passes ORDER BY until")?;
    let pass = |row: &Row| Ok(HostPass { hash: row.get(0)?, until: row.get(1)? });
    data.host_passes = select.query_map([], pass)?.collect::<Result<_>>()?;

    let choices = |row: &Row| parsed(row, 0, |text| serde_json::from_str(text).ok());
    let choices = db.query_row("SELECT choices FROM settings", [], choices).optional()?;
    data.host_choices = choices.unwrap_or_default();

    let mut select = db.prepare("SELECT address, until FROM bans")?;
    let ban = |row: &Row| Ok((parsed(row, 0, |text| text.parse().ok())?, row.get(1)?));
    data.bans = select.query_map([], ban)?.collect::<Result<_>>()?;

    let mut select = db.prepare(
        "SELECT player, game, won, lost, drawn, rating, deviation, volatility,
                ranked, ranked_won, ranked_score, rated, last_rated, opponents, streak, last_daily
         FROM records",
    )?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        cache.set_record(PlayerId(row.get(0)?), parsed(row, 1, GameName::named)?, record(row)?);
    }
    cache.commit();
    Ok((data, cache))
}

/// From the columns of `records`, in the order that [`load`] selects them.
pub(super) fn record(row: &Row) -> Result<Record> {
    let opponents: Vec<i64> = list(row, 13)?;
    Ok(Record {
        won: row.get(2)?,
        lost: row.get(3)?,
        drawn: row.get(4)?,
        rating: Glicko2Rating {
            rating: row.get(5)?,
            deviation: row.get(6)?,
            volatility: row.get(7)?,
        },
        ranked: row.get(8)?,
        ranked_won: row.get(9)?,
        ranked_score: row.get(10)?,
        rated: row.get(11)?,
        last_rated: row.get(12)?,
        opponents: std::array::from_fn(|index| opponents.get(index).copied().map(Opponent)),
        streak: Streak { days: row.get(14)?, last: Day(row.get(15)?) },
    })
}

/// The local date at that time, which is in seconds since 1970.
pub fn day(db: &Connection, time: i64) -> Result<Day> {
    let mut select = db.prepare_cached("SELECT unixepoch(?, 'unixepoch', 'localtime') / 86400")?;
    select.query_row([time], |row| row.get(0).map(Day))
}

/// The tables that hold records. They have the same columns.
#[derive(Clone, Copy)]
pub enum RecordTable {
    Current,
    BeforeClaims,
}

pub fn records_before_claim(db: &Connection, player: PlayerId) -> Result<Records> {
    let mut select = db.prepare_cached("SELECT * FROM records_before_claims WHERE player = ?")?;
    let mut rows = select.query([player.0])?;
    let mut records = Records::default();
    while let Some(row) = rows.next()? {
        records.set(parsed(row, 1, GameName::named)?, record(row)?);
    }
    Ok(records)
}

pub fn put_record(
    db: &Connection,
    table: RecordTable,
    player: PlayerId,
    name: GameName,
    record: &Record,
) -> Result<()> {
    let opponents = Vec::from_iter(record.opponents.iter().flatten().map(|opponent| opponent.0));
    let mut replace = db.prepare_cached(match table {
        RecordTable::Current => {
            "REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        }
        RecordTable::BeforeClaims => {
            "REPLACE INTO records_before_claims VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        }
    })?;
    replace.execute(params![
        player.0,
        name.key(),
        record.won,
        record.lost,
        record.drawn,
        record.rating.rating,
        record.rating.deviation,
        record.rating.volatility,
        record.ranked,
        record.ranked_won,
        record.ranked_score,
        record.rated,
        record.last_rated,
        json!(opponents).to_string(),
        record.streak.days,
        record.streak.last.0
    ])?;
    Ok(())
}

pub fn put_account(db: &Connection, player: PlayerId, account: &Account) -> Result<()> {
    let mut upsert = db.prepare_cached(
        "INSERT INTO players (id, name, code_hash, name_locked) VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT DO UPDATE SET name = ?2, code_hash = ?3, name_locked = ?4",
    )?;
    upsert
        .execute(params![player.0, account.name.as_str(), account.code.0, account.name_locked])
        .map(drop)
}

pub fn put_code(db: &Connection, player: PlayerId, code: CodeHash) -> Result<()> {
    db.execute("UPDATE players SET code_hash = ? WHERE id = ?", params![code.0, player.0]).map(drop)
}

pub fn put_ignoring(db: &Connection, player: PlayerId, others: &[PlayerId]) -> Result<()> {
    let ids = Vec::from_iter(others.iter().map(|other| other.0));
    let mut update = db.prepare_cached("UPDATE players SET ignoring = ? WHERE id = ?")?;
    update.execute(params![json!(ids).to_string(), player.0]).map(drop)
}

pub fn put_guest_games(db: &Connection, player: PlayerId, games: &[GuestGame]) -> Result<()> {
    let pairs = Vec::from_iter(games.iter().map(|game| [game.opponent.0, game.ended]));
    let mut update = db.prepare_cached("UPDATE players SET guest_games = ? WHERE id = ?")?;
    update.execute(params![json!(pairs).to_string(), player.0]).map(drop)
}

pub fn drop_account(db: &Connection, player: PlayerId) -> Result<()> {
    db.execute("DELETE FROM players WHERE id = ?", [player.0])?;
    db.execute("DELETE FROM records WHERE player = ?", [player.0]).map(drop)
}

/// Also drops the bans that have ended. Both times are in seconds since 1970.
pub fn ban(db: &Connection, address: IpAddr, until: Option<i64>, now: i64) -> Result<()> {
    db.execute("DELETE FROM bans WHERE until <= ?", [now])?;
    db.execute("REPLACE INTO bans VALUES (?, ?)", params![address.to_string(), until]).map(drop)
}

pub fn unban(db: &Connection, address: IpAddr) -> Result<()> {
    db.execute("DELETE FROM bans WHERE address = ?", [address.to_string()]).map(drop)
}
