//! Classes, their pupils, the lesson with its claims, and the season.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use super::contests::{info, reasoning_reader};
use super::names::take_names_off;
use crate::formats::{Finish, Season, SeasonContest, SeasonRow};
use crate::model::{
    BrowserId, ClassId, ClassName, CodeHash, ContestId, GameId, Lesson, ListedName, Name, PlayerId,
    Pupil,
};
use crate::store::{StoredClaim, StoredClasses};

pub fn load_classes(db: &Connection) -> Result<StoredClasses> {
    let mut select =
        db.prepare("SELECT player, class, number, listed FROM pupils ORDER BY player")?;
    let pupil = |row: &Row| {
        let listed = ListedName::new(&row.get::<_, String>(3)?);
        Ok((
            PlayerId(row.get(0)?),
            Pupil { class: ClassId(row.get(1)?), number: row.get(2)?, listed },
        ))
    };
    let pupils = select.query_map([], pupil)?.collect::<Result<_>>()?;

    let lesson = |row: &Row| {
        Ok(Lesson {
            class: ClassId(row.get(0)?),
            number: row.get(1)?,
            last_seen: row.get(2)?,
            has_had_contest: row.get(3)?,
        })
    };
    let select = "SELECT class, number, last_seen, has_had_contest FROM lesson";
    let lesson = db.query_row(select, [], lesson).optional()?;

    let mut select = db.prepare("SELECT player, code_hash, browser, last_contest FROM claims")?;
    let claim = |row: &Row| {
        let claim = StoredClaim {
            code: row.get::<_, Option<_>>(1)?.map(CodeHash),
            browser: row.get::<_, Option<_>>(2)?.map(BrowserId),
            last_contest: ContestId(row.get(3)?),
        };
        Ok((PlayerId(row.get(0)?), claim))
    };
    let claims = select.query_map([], claim)?.collect::<Result<_>>()?;
    Ok(StoredClasses { classes: classes(db)?, pupils, lesson, claims })
}

pub fn classes(db: &Connection) -> Result<Vec<(ClassId, ClassName)>> {
    let mut select = db.prepare_cached("SELECT id, name FROM classes ORDER BY id")?;
    let class =
        |row: &Row| Ok((ClassId(row.get(0)?), ClassName::stored(&row.get::<_, String>(1)?)));
    select.query_map([], class)?.collect()
}

pub fn add_class(db: &Connection, class: ClassId, name: &ClassName) -> Result<()> {
    db.execute("REPLACE INTO classes VALUES (?, ?)", params![class.0, name.as_str()]).map(drop)
}

/// Returns its pupils, whom the caller must erase. Their names are taken off games and standings
/// here, since a pupil may have typed theirs as a guest before there was a list.
pub fn drop_class(db: &Connection, class: ClassId) -> Result<Vec<PlayerId>> {
    let mut select =
        db.prepare("SELECT name FROM players JOIN pupils ON player = id WHERE class = ?")?;
    let names = select.query_map([class.0], |row| row.get(0))?.collect::<Result<Vec<_>>>()?;
    take_names_off(db, &names)?;
    db.execute("DELETE FROM classes WHERE id = ?", [class.0])?;
    db.execute("DELETE FROM class_contests WHERE class = ?", [class.0])?;
    db.execute("DELETE FROM lesson WHERE class = ?", [class.0])?;
    let mut select = db.prepare("SELECT player FROM pupils WHERE class = ?")?;
    select.query_map([class.0], |row| row.get(0).map(PlayerId))?.collect()
}

pub fn put_pupil(db: &Connection, player: PlayerId, pupil: &Pupil) -> Result<()> {
    let mut replace = db.prepare_cached("REPLACE INTO pupils VALUES (?, ?, ?, ?)")?;
    replace.execute(params![player.0, pupil.class.0, pupil.number, pupil.listed.as_str()])?;
    if pupil.number.is_none() {
        drop_claim(db, player)?;
    }
    Ok(())
}

pub fn drop_pupil(db: &Connection, player: PlayerId) -> Result<()> {
    db.prepare_cached("DELETE FROM pupils WHERE player = ?")?.execute([player.0])?;
    drop_claim(db, player)
}

pub fn replace_lesson(db: &Connection, lesson: Option<&Lesson>) -> Result<()> {
    db.execute_batch("DELETE FROM lesson; DELETE FROM claims; DELETE FROM records_before_claims")?;
    if let Some(Lesson { class, number, last_seen, has_had_contest }) = lesson {
        let values = params![class.0, number, last_seen, has_had_contest];
        db.execute("INSERT INTO lesson VALUES (1, ?, ?, ?, ?)", values)?;
    }
    Ok(())
}

pub fn update_lesson(db: &Connection, lesson: &Lesson) -> Result<()> {
    let values = params![lesson.last_seen, lesson.has_had_contest];
    db.execute("UPDATE lesson SET last_seen = ?, has_had_contest = ?", values).map(drop)
}

pub fn add_class_contest(db: &Connection, contest: ContestId, class: ClassId) -> Result<()> {
    let replace = "REPLACE INTO class_contests SELECT ?, id FROM classes WHERE id = ?";
    db.execute(replace, [contest.0, class.0]).map(drop)
}

/// Notes where the pupil's record stands, too.
pub fn put_claim(db: &Connection, player: PlayerId, claim: &StoredClaim) -> Result<()> {
    drop_claim(db, player)?;
    let mut insert = db.prepare_cached(
        "INSERT INTO claims VALUES (?1, ?2, ?3,
             (SELECT ifnull(max(game), 0) FROM seats WHERE player = ?1),
             (SELECT max(ifnull(max(contest), 0), ?4) FROM entrants WHERE player = ?1))",
    )?;
    let code = claim.code.map(|code| code.0);
    let browser = claim.browser.map(|browser| browser.0);
    insert.execute(params![player.0, code, browser, claim.last_contest.0])?;
    let copy = "INSERT INTO records_before_claims SELECT * FROM records WHERE player = ?";
    db.prepare_cached(copy)?.execute([player.0]).map(drop)
}

pub fn end_lesson_code(db: &Connection, player: PlayerId) -> Result<()> {
    let mut update = db.prepare_cached("UPDATE claims SET code_hash = NULL WHERE player = ?")?;
    update.execute([player.0]).map(drop)
}

fn drop_claim(db: &Connection, player: PlayerId) -> Result<()> {
    db.prepare_cached("DELETE FROM claims WHERE player = ?")?.execute([player.0])?;
    db.prepare_cached("DELETE FROM records_before_claims WHERE player = ?")?.execute([player.0])?;
    Ok(())
}

/// Takes a pupil off all games and standings since their claim, and empties their record. Returns
/// those games, or `None` if there is no claim.
pub fn strike_claim(db: &Connection, player: PlayerId) -> Result<Option<Vec<GameId>>> {
    let select = "SELECT last_game, last_contest FROM claims WHERE player = ?";
    let found = db.query_row(select, [player.0], |row| Ok([row.get::<_, i64>(0)?, row.get(1)?]));
    let Some([last_game, last_contest]) = found.optional()? else { return Ok(None) };
    let update = "UPDATE entrants SET player = NULL, name = NULL WHERE player = ? AND contest > ?";
    db.execute(update, [player.0, last_contest])?;
    db.execute("DELETE FROM records WHERE player = ?", [player.0])?;
    drop_claim(db, player)?;
    let mut update = db.prepare(
        "UPDATE seats SET player = NULL, name = NULL WHERE player = ? AND game > ? RETURNING game",
    )?;
    let games = update.query_map([player.0, last_game], |row| row.get(0).map(GameId))?;
    games.collect::<Result<_>>().map(Some)
}

pub fn has_played(db: &Connection, player: PlayerId) -> Result<bool> {
    let select = "SELECT EXISTS (SELECT * FROM seats WHERE player = ?1)
                      OR EXISTS (SELECT * FROM entrants WHERE player = ?1)";
    db.query_row(select, [player.0], |row| row.get(0))
}

pub fn contests_of_class(db: &Connection, class: ClassId) -> Result<Vec<ContestId>> {
    let mut select = db.prepare_cached("SELECT contest FROM class_contests WHERE class = ?")?;
    select.query_map([class.0], |row| row.get(0).map(ContestId))?.collect()
}

pub fn season(db: &Connection, class: ClassId) -> Result<Option<Season>> {
    season_from(db, class, HashMap::new())
}

/// `read` has the finishes of the contests that the caller has read already.
pub fn season_from(
    db: &Connection,
    class: ClassId,
    mut read: HashMap<i64, Vec<Finish>>,
) -> Result<Option<Season>> {
    let Some((_, name)) = classes(db)?.into_iter().find(|&(id, _)| id == class) else {
        return Ok(None);
    };
    let mut select = db.prepare_cached(
        "SELECT player, number, name, listed FROM pupils JOIN players ON id = player
         WHERE class = ? AND number IS NOT NULL ORDER BY number, player",
    )?;
    let pupil = |row: &Row| {
        Ok(SeasonRow {
            player: PlayerId(row.get(0)?),
            number: row.get(1)?,
            name: Name::stored(&row.get::<_, String>(2)?),
            listed: ListedName::new(&row.get::<_, String>(3)?),
            points: Vec::new(),
            grades: Vec::new(),
            total: 0,
            rank: 0,
        })
    };
    let rows = select.query_map([class.0], pupil)?.collect::<Result<_>>()?;

    let mut select = db.prepare_cached(
        "SELECT *, date(started, 'unixepoch', 'localtime') AS day
         FROM contests JOIN class_contests ON contest = id WHERE class = ? ORDER BY id",
    )?;
    let contest = |row: &Row| {
        let info = info(row)?;
        let finishes = match read.remove(&info.id.0) {
            Some(finishes) => finishes,
            None => finishes(db, info.id)?,
        };
        Ok((SeasonContest { info, day: row.get("day")? }, finishes))
    };
    let held = select.query_map([class.0], contest)?.collect::<Result<_>>()?;
    Ok(Some(Season::count(class, name, rows, held)))
}

pub fn finishes(db: &Connection, contest: ContestId) -> Result<Vec<Finish>> {
    let mut select = db.prepare_cached("SELECT * FROM entrants WHERE contest = ?")?;
    let reasoning = reasoning_reader(&select);
    let finish = |row: &Row| {
        let player = row.get::<_, Option<i64>>(2)?.map(PlayerId);
        Ok(Finish { player, rank: row.get(4)?, points: row.get(5)?, reasoning: reasoning(row)? })
    };
    select.query_map([contest.0], finish)?.collect()
}
