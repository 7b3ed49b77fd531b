//! Dropping games past `store.keep_games`, a few at a time, so that no result waits long for it.
//!
//! Each person in a game holds it. While there are too many, whoever [holds most](super::holdings)
//! gives up their oldest, and a game goes once nobody holds it. So a player's flood of games
//! pushes out their own. A contest's games are not counted, and stay.

use std::collections::BTreeSet;

use rusqlite::{Connection, Result};

use super::cache::RecordCache;
use super::holdings::Holdings;
use super::sql;
use crate::games::FinishedGame;
use crate::model::{GameId, PlayerId};

/// Decides which games to drop. Its counts are read from the file when they are first needed.
pub struct Pruner {
    keep_games: usize,
    /// How many games there are outside contests.
    stored: Option<usize>,
    /// Most stores never fill, and never need these.
    holdings: Option<Holdings>,
    /// Games that nobody holds, as when their players have been forgotten. They go first.
    unheld: BTreeSet<GameId>,
    pub is_behind: bool,
}

impl Pruner {
    /// Seats given up and games dropped in one step, which then takes a few milliseconds.
    pub const STEP: usize = 400;

    pub fn new(keep_games: usize) -> Self {
        Self { keep_games, stored: None, holdings: None, unheld: BTreeSet::new(), is_behind: true }
    }

    /// Forgets the counts after a failed transaction. The next good one reads them again.
    pub fn roll_back(&mut self) {
        *self = Self { is_behind: false, ..Self::new(self.keep_games) };
    }

    pub fn game_added(&mut self, game: &FinishedGame, cache: &RecordCache) {
        if game.contest.is_some() {
            return;
        }
        self.stored = self.stored.map(|stored| stored + 1);
        if let Some(holdings) = &mut self.holdings {
            for player in game.players() {
                holdings.add(player, 1, cache);
            }
        }
    }

    /// For a guest who has registered, or left.
    pub fn player_changed(&mut self, player: PlayerId, cache: &RecordCache) {
        if let Some(holdings) = &mut self.holdings {
            holdings.add(player, 0, cache);
        }
    }

    /// For games that have just been taken from one player, and perhaps given to another.
    pub fn games_moved(
        &mut self,
        db: &Connection,
        games: &[GameId],
        from: PlayerId,
        to: Option<PlayerId>,
        cache: &RecordCache,
    ) -> Result<()> {
        let Some(holdings) = &mut self.holdings else {
            return Ok(());
        };
        for &game in games {
            if sql::is_of_contest(db, game)? {
                continue;
            }
            holdings.take_away(from, game);
            if let Some(to) = to {
                holdings.give(to, game, cache);
            }
            if is_held(db, holdings, game)? {
                self.unheld.remove(&game);
            } else {
                self.unheld.insert(game);
            }
        }
        holdings.add(from, 0, cache);
        Ok(())
    }

    /// For a player who has lost their newest games. Older ones that they had given up may still be
    /// stored for an opponent, and are now among their last ten again.
    pub fn take_games_back(
        &mut self,
        db: &Connection,
        player: PlayerId,
        cache: &RecordCache,
    ) -> Result<()> {
        let Some(holdings) = &mut self.holdings else {
            return Ok(());
        };
        holdings.remove(player);
        let mut last = GameId(0);
        while let Some(game) = sql::next_game_of(db, player, last)? {
            holdings.add(player, 1, cache);
            self.unheld.remove(&game);
            last = game;
        }
        Ok(())
    }

    pub fn is_over_limit(&mut self, db: &Connection) -> Result<bool> {
        Ok(self.count_games(db)? > self.keep_games)
    }

    /// Gives up seats and drops games, `most` in all.
    pub fn step(&mut self, db: &Connection, cache: &RecordCache, most: usize) -> Result<()> {
        let mut stored = self.count_games(db)?;
        if stored > self.keep_games && self.holdings.is_none() {
            let holdings = self.holdings.insert(Holdings::default());
            for (player, games) in sql::games_by_player(db)? {
                holdings.add(player, games, cache);
            }
            self.unheld.extend(sql::games_of_nobody(db)?);
        }
        let mut steps = 0;
        if let Some(holdings) = &mut self.holdings {
            // SQLite would give the newest game's number to the next, so that one stays for now.
            let newest = sql::last_game(db)?;
            while steps < most {
                let spared = usize::from(self.unheld.contains(&newest));
                if stored <= self.keep_games + holdings.reserved + spared {
                    break;
                }
                if let Some(&game) = self.unheld.first().filter(|&&game| game != newest) {
                    self.unheld.remove(&game);
                    sql::drop_game(db, game)?;
                    stored -= 1;
                } else {
                    let Some((player, released)) = holdings.next_to_give_way() else { break };
                    let Some(game) = sql::next_game_of(db, player, released)? else { break };
                    holdings.release(player, game);
                    if !is_held(db, holdings, game)? {
                        self.unheld.insert(game);
                    }
                }
                steps += 1;
            }
        }
        self.stored = Some(stored);
        self.is_behind = steps == most;
        Ok(())
    }

    fn count_games(&mut self, db: &Connection) -> Result<usize> {
        match self.stored {
            Some(stored) => Ok(stored),
            None => Ok(*self.stored.insert(sql::games_outside_contests(db)?)),
        }
    }
}

fn is_held(db: &Connection, holdings: &Holdings, game: GameId) -> Result<bool> {
    Ok(sql::players_of(db, game)?.into_iter().any(|player| holdings.holds(player, game)))
}
