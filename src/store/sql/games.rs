//! The stored games.

use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use super::parsed;
use crate::games::{FinishedGame, FinishedSeat, GameName, ListedGame, Ruleset, StoredGame, Viewer};
use crate::message::Listing;
use crate::model::{
    Cause, ContestId, GameId, Name, Outcome, Participant, PlayerId, Seat, SeatResult, Verdict,
};

pub const HISTORY_GAMES: usize = 10;

pub fn insert_game(db: &Connection, game: &FinishedGame, ended: i64) -> Result<GameId> {
    let mut insert = db.prepare_cached("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)")?;
    let id = insert.insert(params![
        ended,
        game.spec.name().key(),
        game.cause.key(),
        game.hinted,
        game.transcript,
        game.contest.map(|tag| tag.id.0),
        game.contest.and_then(|tag| tag.round).map(|round| round.number)
    ])?;
    let mut insert = db.prepare_cached("INSERT INTO seats VALUES (?, ?, ?, ?, ?)")?;
    for (seat, FinishedSeat { person, who }) in Seat::all(game.seats.len()).zip(&game.seats) {
        let result = game.verdict.result(seat).key();
        let player = person.map(|(player, _)| player.0);
        insert.execute(params![id, seat.0, player, who.id(), result])?;
    }
    Ok(GameId(id))
}

pub fn drop_game(db: &Connection, game: GameId) -> Result<()> {
    db.prepare_cached("DELETE FROM games WHERE id = ?")?.execute([game.0])?;
    db.prepare_cached("DELETE FROM seats WHERE game = ?")?.execute([game.0])?;
    Ok(())
}

/// Takes a player off their games, which stay because they are the opponents' too. Returns those.
pub fn unseat(db: &Connection, player: PlayerId) -> Result<Vec<GameId>> {
    let mut update = db.prepare_cached(
        "UPDATE seats SET player = NULL, name = NULL WHERE player = ? RETURNING game",
    )?;
    update.query_map([player.0], |row| row.get(0).map(GameId))?.collect()
}

/// Puts `player` in a guest's seats, but for games between the two of them. Returns those games.
pub fn reseat(
    db: &Connection,
    guest: PlayerId,
    player: PlayerId,
    name: &Name,
) -> Result<Vec<GameId>> {
    let mut update = db.prepare_cached(
        "UPDATE seats SET player = ?2, name = ?3 WHERE player = ?1
         AND NOT EXISTS (SELECT * FROM seats AS other WHERE other.game = seats.game AND other.player = ?2)
         RETURNING game",
    )?;
    update
        .query_map(params![guest.0, player.0, name.as_str()], |row| row.get(0).map(GameId))?
        .collect()
}

pub fn history(db: &Connection, player: PlayerId) -> Result<Vec<(Seat, StoredGame)>> {
    let mut select = db.prepare_cached(
        "SELECT seat, game FROM seats WHERE player = ? ORDER BY game DESC LIMIT ?",
    )?;
    let mut rows = select.query(params![player.0, HISTORY_GAMES as u32])?;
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
        let name = parsed(row, 2, GameName::named)?;
        let ruleset = name.spec().ruleset;
        let (players, verdict) = seats(db, id, ruleset)?;
        let cause = parsed(row, 3, Cause::from_key)?;
        Ok(StoredGame {
            id,
            ended: row.get(0)?,
            ended_text: row.get(1)?,
            name,
            players,
            outcome: Outcome { verdict: Some(verdict), cause },
            view: parsed(row, 4, |transcript| ruleset.restore(transcript))?
                .view(Viewer::Afterwards),
        })
    });
    found.optional()
}

pub fn seat_in(db: &Connection, game: GameId, player: PlayerId) -> Result<Option<Seat>> {
    let mut select = db.prepare_cached("SELECT seat FROM seats WHERE game = ? AND player = ?")?;
    select.query_row([game.0, player.0], |row| row.get(0).map(Seat)).optional()
}

/// The newest `most`, newest first.
pub fn games_of_contest(
    db: &Connection,
    contest: ContestId,
    most: usize,
) -> Result<Listing<ListedGame>> {
    let mut select =
        db.prepare_cached("SELECT id, game, round FROM games WHERE contest = ? ORDER BY id DESC")?;
    let listed = |row: &Row| {
        let id = GameId(row.get(0)?);
        let (players, verdict) = seats(db, id, parsed(row, 1, GameName::named)?.spec().ruleset)?;
        Ok(ListedGame { id, round: row.get(2)?, players, verdict })
    };
    let shown = select.query_map([contest.0], listed)?.take(most).collect::<Result<_>>()?;
    let mut count = db.prepare_cached("SELECT count(*) FROM games WHERE contest = ?")?;
    let total: u32 = count.query_row([contest.0], |row| row.get(0))?;
    Ok(Listing { shown, total: total as usize })
}

fn seats(db: &Connection, id: GameId, ruleset: Ruleset) -> Result<(Vec<Participant>, Verdict)> {
    let mut select =
        db.prepare_cached("SELECT name, result FROM seats WHERE game = ? AND seat = ?")?;
    let mut players = Vec::new();
    let mut verdict = Verdict::Lost;
    for seat in Seat::all(ruleset.game().seats) {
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
