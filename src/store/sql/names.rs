//! Names as games and standings have them, which outlast those who had them.

use std::collections::HashSet;

use rusqlite::{Connection, Result, params};
use serde_json::json;

use crate::model::{Name, NameKey, Participant, PlayerId};
use crate::text;

/// Gives a player a name from the host: in their account, their games and their standings.
pub fn rename(db: &Connection, player: PlayerId, name: &Name) -> Result<()> {
    for update in [
        "UPDATE players SET name = ?, name_locked = 1 WHERE id = ?",
        "UPDATE seats SET name = ? WHERE player = ?",
        "UPDATE entrants SET name = ? WHERE player = ?",
    ] {
        db.execute(update, params![name.as_str(), player.0])?;
    }
    Ok(())
}

/// Each way in which games and standings write that name. SQLite cannot fold case in every
/// script, so this reads them all.
pub fn stored_spellings(db: &Connection, name: &NameKey) -> Result<Vec<String>> {
    let mut select = db.prepare(
        "SELECT name FROM seats WHERE name IS NOT NULL
         UNION SELECT name FROM entrants WHERE name IS NOT NULL",
    )?;
    let mut rows = select.query([])?;
    let mut spellings = Vec::new();
    while let Some(row) = rows.next()? {
        let stored: String = row.get(0)?;
        let is_meant = text::fold(&stored) == name.spelling()
            && Participant::from_id(Some(&stored)) != Participant::Computer;
        if is_meant {
            spellings.push(stored);
        }
    }
    Ok(spellings)
}

/// Replaces a name wherever it stands, whoever had it. `None` takes it off. Returns whether it
/// stood anywhere.
pub fn relabel(db: &Connection, old: &NameKey, new: Option<&Name>) -> Result<bool> {
    let new = new.map(Name::as_str);
    let spellings = stored_spellings(db, old)?;
    for old in &spellings {
        db.execute("UPDATE seats SET name = ? WHERE name = ?", params![new, old])?;
        db.execute("UPDATE entrants SET name = ? WHERE name = ?", params![new, old])?;
    }
    Ok(!spellings.is_empty())
}

/// Takes many names off all games and standings at once, in whatever case they are written there.
pub fn take_names_off(db: &Connection, names: &[String]) -> Result<()> {
    let folded = HashSet::<String>::from_iter(names.iter().map(|name| text::fold(name)));
    for table in ["seats", "entrants"] {
        let select = format!("SELECT DISTINCT name FROM {table} WHERE name IS NOT NULL");
        let mut select = db.prepare(&select)?;
        let stored = select.query_map([], |row| row.get(0))?;
        let mut spellings = stored.collect::<Result<Vec<String>>>()?;
        spellings.retain(|spelling| folded.contains(&text::fold(spelling)));
        let update = format!(
            "UPDATE {table} SET name = NULL WHERE name IN (SELECT value FROM json_each(?))"
        );
        db.execute(&update, [json!(spellings).to_string()])?;
    }
    Ok(())
}
