//! Every SQL statement. Values only ever go in as parameters.

use std::net::IpAddr;

use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use skillratings::glicko2::Glicko2Rating;

use super::cache::RecordChanges;
use super::{Account, FinishedGame, StartupData};
use crate::games::{Kind, Viewer};
use crate::message::StoredGame;
use crate::model::{
    Cause, CodeHash, GameId, Name, Outcome, Participant, PlayerId, Record, Seat, SeatResult,
    Verdict,
};

const HISTORY_GAMES: u32 = 10;

/// A text column as the value that it names.
fn parsed<T>(row: &Row, column: usize, parse: impl FnOnce(&str) -> Option<T>) -> Result<T> {
    Ok(parse(&row.get::<_, String>(column)?).ok_or(FromSqlError::InvalidType)?)
}

pub fn load(db: &Connection) -> Result<StartupData> {
    // Nothing is needed from these now, but a store without them would fail at its first game.
    db.prepare("SELECT id, ended, game, cause, hinted, transcript FROM games")?;
    db.prepare("SELECT game, seat, player, name, result FROM seats")?;
    let mut accounts = db.prepare("SELECT id, name, code_hash FROM players ORDER BY id")?;
    let accounts = accounts.query_map([], |row| {
        let (name, code) = (Name::stored(&row.get::<_, String>(1)?), CodeHash(row.get(2)?));
        Ok((PlayerId(row.get(0)?), Account { name, code }))
    })?;
    let mut bans = db.prepare("SELECT address FROM bans")?;
    let bans = bans.query_map([], |row| parsed(row, 0, |text| text.parse().ok()))?;
    let last_player = "SELECT max(
        (SELECT ifnull(max(id), 0) FROM players),
        (SELECT ifnull(max(player), 0) FROM seats WHERE player IS NOT NULL))";
    Ok(StartupData {
        accounts: accounts.collect::<Result<_>>()?,
        bans: bans.collect::<Result<_>>()?,
        last_player: db.query_row(last_player, [], |row| row.get(0))?,
    })
}

pub fn records(db: &Connection) -> Result<RecordChanges> {
    let mut select = db.prepare(
        "SELECT player, game, won, lost, drawn, rating, deviation, volatility,
                ranked, ranked_won, ranked_score
         FROM records",
    )?;
    let rows = select.query_map([], |row| {
        let record = Record {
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
        };
        Ok(((PlayerId(row.get(0)?), parsed(row, 1, Kind::named)?), record))
    })?;
    rows.collect()
}

pub fn put_record(db: &Connection, player: PlayerId, kind: Kind, record: &Record) -> Result<()> {
    let Record { won, lost, drawn, rating, ranked, ranked_won, ranked_score } = *record;
    let Glicko2Rating { rating, deviation, volatility } = rating;
    let mut replace =
        db.prepare_cached("REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    replace.execute(params![
        player.0,
        kind.key(),
        won,
        lost,
        drawn,
        rating,
        deviation,
        volatility,
        ranked,
        ranked_won,
        ranked_score
    ])?;
    Ok(())
}

pub fn put_account(db: &Connection, player: PlayerId, account: &Account) -> Result<()> {
    let mut replace = db.prepare_cached("REPLACE INTO players VALUES (?, ?, ?)")?;
    replace.execute(params![player.0, account.name.as_str(), account.code.0])?;
    Ok(())
}

/// The games stay, because they are the opponents' too.
pub fn erase(db: &Connection, player: PlayerId) -> Result<()> {
    db.execute("DELETE FROM players WHERE id = ?", [player.0])?;
    db.execute("DELETE FROM records WHERE player = ?", [player.0])?;
    db.execute("UPDATE seats SET player = NULL, name = NULL WHERE player = ?", [player.0])?;
    Ok(())
}

pub fn ban(db: &Connection, address: IpAddr, banned: bool) -> Result<()> {
    let statement = match banned {
        true => "REPLACE INTO bans VALUES (?)",
        false => "DELETE FROM bans WHERE address = ?",
    };
    db.execute(statement, [address.to_string()])?;
    Ok(())
}

pub fn insert_game(db: &Connection, game: &FinishedGame, ended: i64) -> Result<GameId> {
    let mut insert = db.prepare_cached("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?)")?;
    let id = insert.insert(params![
        ended,
        game.kind.key(),
        game.cause.key(),
        game.hinted,
        game.transcript
    ])?;
    let mut insert = db.prepare_cached("INSERT INTO seats VALUES (?, ?, ?, ?, ?)")?;
    for (seat, (player, who)) in Seat::all(game.seats.len()).zip(&game.seats) {
        let result = game.verdict.result(seat).key();
        insert.execute(params![id, seat.0, player.map(|player| player.0), who.id(), result])?;
    }
    Ok(GameId(id))
}

pub fn drop_games_up_to(db: &Connection, id: i64) -> Result<()> {
    db.prepare_cached("DELETE FROM games WHERE id <= ?")?.execute([id])?;
    db.prepare_cached("DELETE FROM seats WHERE game <= ?")?.execute([id])?;
    Ok(())
}

pub fn history(db: &Connection, player: PlayerId) -> Result<Vec<(Seat, StoredGame)>> {
    let mut select = db.prepare_cached(
        "SELECT seat, game FROM seats WHERE player = ? ORDER BY game DESC LIMIT ?",
    )?;
    let mut rows = select.query(params![player.0, HISTORY_GAMES])?;
    let mut games = Vec::new();
    while let Some(row) = rows.next()? {
        let seat = Seat(row.get(0)?);
        games.extend(game(db, GameId(row.get(1)?))?.map(|game| (seat, game)));
    }
    Ok(games)
}

pub fn game(db: &Connection, id: GameId) -> Result<Option<StoredGame>> {
    let mut select = db.prepare_cached(
        "SELECT ended, strftime('%Y-%m-%d %H:%M', ended, 'unixepoch', 'localtime'),
                game, cause, transcript
         FROM games WHERE id = ?",
    )?;
    let found = select.query_row([id.0], |row| {
        let kind = parsed(row, 2, Kind::named)?;
        let (players, verdict) = seats(db, id, kind)?;
        let cause = parsed(row, 3, Cause::from_key)?;
        Ok(StoredGame {
            id,
            ended: row.get(0)?,
            ended_text: row.get(1)?,
            kind,
            players,
            outcome: Outcome { verdict: Some(verdict), cause },
            view: parsed(row, 4, |transcript| (kind.entry().restore)(transcript))?
                .view(Viewer::Afterwards),
        })
    });
    found.optional()
}

fn seats(db: &Connection, id: GameId, kind: Kind) -> Result<(Vec<Participant>, Verdict)> {
    let mut select =
        db.prepare_cached("SELECT name, result FROM seats WHERE game = ? AND seat = ?")?;
    let (mut players, mut verdict) = (Vec::new(), Verdict::Lost);
    for seat in Seat::all(kind.entry().seats.count()) {
        let (name, result): (Option<String>, _) = select
            .query_row(params![id.0, seat.0], |row| {
                Ok((row.get(0)?, parsed(row, 1, SeatResult::from_key)?))
            })?;
        players.push(Participant::from_id(name.as_deref()));
        match result {
            SeatResult::Won => verdict = Verdict::Won(seat),
            SeatResult::Drawn => verdict = Verdict::Drawn,
            SeatResult::Lost => {}
        }
    }
    Ok((players, verdict))
}

/// The copy is of one moment, and writers do not wait for it.
pub fn copy_into(db: &Connection, empty_file: &str) -> Result<()> {
    db.execute("VACUUM INTO ?", [empty_file]).map(drop)
}

/// Moves all of the write-ahead log into the file, and empties the log. Returns whether it could,
/// which it cannot while another program is reading.
pub fn empty_log(db: &Connection) -> Result<bool> {
    db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0)).map(|busy: bool| !busy)
}
