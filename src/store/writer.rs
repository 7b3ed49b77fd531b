//! Making each kind of change: in the file, and in what is kept of it in memory.

use std::net::IpAddr;
use std::sync::Arc;

use rusqlite::{Connection, Result};

use super::cache::RecordCache;
use super::prune::Pruner;
use super::scrub::Scrubber;
use super::sql::{self, RecordTable};
use super::tally::{tally, tally_daily};
use super::{Account, ClassChange};
use crate::formats::{ContestResult, Standings};
use crate::games::{FinishedGame, GameName};
use crate::message::Checkpoint;
use crate::model::{
    CodeHash, ContestId, HostChoices, HostPass, Name, NameKey, PlayerId, SaveReceipt,
};

/// One thing to write. The methods of [`Store`](super::Store) say what each does.
pub enum Change {
    Game(FinishedGame),
    Standings(Box<Standings>),
    Results(ContestId, Vec<(usize, ContestResult)>),
    Checkpoint(Option<(ContestId, Arc<Checkpoint>)>),
    Account(PlayerId, Account),
    Code(PlayerId, CodeHash),
    Erase(PlayerId),
    Merge {
        guest: PlayerId,
        player: PlayerId,
        name: Name,
    },
    Ignoring(PlayerId, Vec<PlayerId>),
    Rename(PlayerId, Name),
    Relabel(NameKey, Option<Name>),
    Reset(Option<PlayerId>),
    /// With when it ends, unless it is for good.
    Ban(IpAddr, Option<i64>),
    Unban(IpAddr),
    HostPasses(Vec<HostPass>),
    HostChoices(Box<HostChoices>),
    Class(ClassChange),
}

impl Change {
    pub fn may_alter_a_season(&self) -> bool {
        match self {
            Self::Class(change) => {
                !matches!(change, ClassChange::LessonGoesOn(_) | ClassChange::Claim(..))
            }
            _ => matches!(
                self,
                Self::Standings(_) | Self::Erase(_) | Self::Merge { .. } | Self::Rename(..)
            ),
        }
    }
}

/// All that one transaction may change. If it fails, the worker rolls all of this back.
pub struct Writer<'a> {
    pub db: &'a Connection,
    pub cache: &'a mut RecordCache,
    pub pruner: &'a mut Pruner,
    pub scrubber: &'a mut Scrubber,
}

impl Writer<'_> {
    /// `asked` is when the change was asked for. A game gets a receipt.
    pub fn make(&mut self, change: &Change, asked: i64) -> Result<Option<SaveReceipt>> {
        let db = self.db;
        match change {
            Change::Game(game) => return self.add_game(game, asked).map(Some),
            Change::Standings(standings) => sql::put_standings(db, standings, asked)?,
            Change::Results(contest, results) => sql::add_results(db, *contest, results)?,
            Change::Checkpoint(Some((contest, kept))) => sql::put_checkpoint(db, *contest, kept)?,
            Change::Checkpoint(None) => sql::drop_checkpoint(db)?,
            Change::Account(player, account) => self.put_account(*player, account)?,
            Change::Code(player, code) => sql::put_code(db, *player, *code)?,
            Change::Erase(player) => self.erase(*player)?,
            Change::Merge { guest, player, name } => self.merge(*guest, *player, name)?,
            Change::Ignoring(player, others) => sql::put_ignoring(db, *player, others)?,
            Change::Rename(player, name) => sql::rename(db, *player, name)?,
            Change::Relabel(old, new) => {
                let was_stored = sql::relabel(db, old, new.as_ref())?;
                if was_stored && new.is_none() {
                    self.scrubber.name_erased(db)?;
                }
            }
            Change::Reset(Some(player)) => self.reset(*player)?,
            Change::Reset(None) => {
                for player in self.cache.players() {
                    self.reset(player)?;
                }
            }
            Change::Ban(address, until) => sql::ban(db, *address, *until, asked)?,
            Change::Unban(address) => sql::unban(db, *address)?,
            Change::HostPasses(passes) => sql::put_host_passes(db, passes)?,
            Change::HostChoices(choices) => sql::put_host_choices(db, choices)?,
            Change::Class(change) => self.change_class(change)?,
        }
        Ok(None)
    }

    fn add_game(&mut self, game: &FinishedGame, ended: i64) -> Result<SaveReceipt> {
        let id = sql::insert_game(self.db, game, ended)?;
        if game.is_contest_round() {
            return Ok(SaveReceipt { id, ratings: Ok(Vec::new()), streak: None });
        }
        let ratings = tally(game, self.cache, ended);
        let streak = tally_daily(game, self.cache);
        let has_guest = game.players().any(|player| !self.cache.is_registered(player));
        for player in game.players() {
            self.write_record(player, game.spec.record_name())?;
            if has_guest {
                self.write_guest_games(player)?;
            }
        }
        self.pruner.game_added(game, self.cache);
        Ok(SaveReceipt { id, ratings, streak })
    }

    pub(super) fn put_account(&mut self, player: PlayerId, account: &Account) -> Result<()> {
        sql::put_account(self.db, player, account)?;
        // A pupil's account is saved again only for a new code, which replaces the lesson's too.
        sql::end_lesson_code(self.db, player)?;
        self.cache.register(player);
        self.pruner.player_changed(player, self.cache);
        self.write_whole_record(player)
    }

    pub(super) fn erase(&mut self, player: PlayerId) -> Result<()> {
        let games = sql::unseat(self.db, player)?;
        let was_listed = sql::unlist(self.db, player)?;
        if !games.is_empty() || was_listed || self.cache.is_registered(player) {
            sql::drop_account(self.db, player)?;
            sql::drop_pupil(self.db, player)?;
            self.scrubber.name_erased(self.db)?;
        }
        self.cache.remove(player);
        self.pruner.games_moved(self.db, &games, player, None, self.cache)
    }

    fn merge(&mut self, guest: PlayerId, player: PlayerId, name: &Name) -> Result<()> {
        let games = sql::reseat(self.db, guest, player, name)?;
        sql::relist(self.db, guest, player, name)?;
        for (game, more) in self.cache.records(guest).iter().filter(|(_, more)| more.games() > 0) {
            self.cache.set_record(player, game, self.cache.record(player, game).with(more));
        }
        self.cache.remove(guest);
        self.write_whole_record(player)?;
        self.pruner.games_moved(self.db, &games, guest, Some(player), self.cache)
    }

    fn reset(&mut self, player: PlayerId) -> Result<()> {
        if !self.cache.has(player) {
            return Ok(());
        }
        for (name, record) in self.cache.records(player).iter() {
            self.cache.set_record(player, name, record.afresh());
        }
        // Or undoing a claim would undo this too.
        for (name, record) in sql::records_before_claim(self.db, player)?.iter() {
            if record.games() > 0 {
                sql::put_record(
                    self.db,
                    RecordTable::BeforeClaims,
                    player,
                    name,
                    &record.afresh(),
                )?;
            }
        }
        self.cache.set_guest_games(player, Vec::new());
        self.write_whole_record(player)
    }

    pub(super) fn write_whole_record(&self, player: PlayerId) -> Result<()> {
        for name in GameName::all() {
            self.write_record(player, name)?;
        }
        self.write_guest_games(player)
    }

    /// Does nothing for a guest, whose record is only ever in the cache.
    fn write_record(&self, player: PlayerId, name: GameName) -> Result<()> {
        let record = self.cache.record(player, name);
        if self.cache.is_registered(player) && record.games() > 0 {
            sql::put_record(self.db, RecordTable::Current, player, name, &record)?;
        }
        Ok(())
    }

    fn write_guest_games(&self, player: PlayerId) -> Result<()> {
        if self.cache.is_registered(player) {
            sql::put_guest_games(self.db, player, self.cache.guest_games(player))?;
        }
        Ok(())
    }
}
