//! Dropping old games, a few at a time, so that no result waits long for it.
//!
//! A game is old once `store.keep_games` newer ones have been played. It stays even so while it is
//! among the last ten of a registered player, so that nobody can flush out another's history.

use rusqlite::{Connection, Result};

use super::sql;
use crate::model::{GameId, PlayerId};

/// How far the old games have been looked through. It is a value, so that a transaction that fails
/// leaves it as it was.
#[derive(Clone, Copy)]
pub struct Pruner {
    keep_games: u32,
    /// Every game up to this one is gone, or is being kept for a player.
    checked: GameId,
    pub is_behind: bool,
}

impl Pruner {
    /// Games looked at in one step, which then takes a few milliseconds.
    pub const STEP: usize = 200;

    pub fn new(keep_games: u32) -> Self {
        Self { keep_games, checked: GameId(0), is_behind: true }
    }

    /// Looks at the next `most` old games.
    pub fn step(self, db: &Connection, most: usize) -> Result<Self> {
        let old = sql::old_games(db, self.checked, self.keep_games, most)?;
        old.iter().try_for_each(|&game| drop_unless_kept(db, game))?;
        let checked = old.last().copied().unwrap_or(self.checked);
        Ok(Self { checked, is_behind: old.len() == most, ..self })
    }

    /// For when a registered player has played one more, and so lets go of an earlier one.
    pub fn after_game(self, db: &Connection, player: PlayerId) -> Result<()> {
        if self.checked.0 == 0 {
            return Ok(());
        }
        self.look_again(db, sql::game_before_history(db, player)?)
    }

    /// For games that some player no longer needs.
    pub fn look_again(
        self,
        db: &Connection,
        games: impl IntoIterator<Item = GameId>,
    ) -> Result<()> {
        let mut passed = games.into_iter().filter(|game| game.0 <= self.checked.0);
        passed.try_for_each(|game| drop_unless_kept(db, game))
    }
}

fn drop_unless_kept(db: &Connection, game: GameId) -> Result<()> {
    for player in sql::registered_players_of(db, game)? {
        if sql::game_before_history(db, player)?.is_none_or(|before| before.0 < game.0) {
            return Ok(());
        }
    }
    sql::drop_game(db, game)
}
