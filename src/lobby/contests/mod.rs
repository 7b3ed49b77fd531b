//! The lobby's side of a contest: who is in it, and the endings that wait for it.
//!
//! The lobby decides who has entered and keeps them on the roster to the end, connected or not. The
//! contest's own task decides what they play. This file has the state, and the others the lobby's
//! methods: [`hosting`], [`teams`] and [`continuing`] for the host's commands, [`joining`], [`waiting`]
//! and [`reports`] for the players', and [`orders`] and [`endings`] for the contest's.

mod continuing;
mod endings;
mod hosting;
mod joining;
mod orders;
mod reports;
mod teams;
mod waiting;

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::sync::Arc;

use rand::rngs::StdRng;
use tokio::sync::oneshot;

use continuing::Interrupted;
use waiting::RoundGame;

use crate::contest::{Contest, ContestHandle, ContestServices};
use crate::formats::{ContestInfo, ContestState, EntrantNo, Standings, Team};
use crate::games::{Ending, Lineup};
use crate::lobby::Failure;
use crate::lobby::status::require;
use crate::message::{ContestCommand, EntrantState};
use crate::model::{ConnId, ContestId, Name, NameKey, PlayerId, RoomId, Seat};
use crate::store::Store;
use crate::text::Refusal;

/// The contest that is open or running, and the one before it.
pub struct Contests {
    services: ContestServices,
    last_id: i64,
    current: Option<CurrentContest>,
    /// The final standings of the last one that was started.
    previous: Option<Arc<Standings>>,
    /// Projectors show that one until the host moves on.
    is_previous_shown: bool,
    /// `Some` if a restart cut that one off, and it can still go on.
    interrupted: Option<Interrupted>,
}

struct CurrentContest {
    info: Arc<ContestInfo>,
    handle: ContestHandle,
    rows: BTreeMap<PlayerId, Row>,
    /// Of each entrant who deleted their record after the start. Their rows still count.
    forgotten_addresses: Vec<IpAddr>,
    /// Those whom the host has withdrawn. Only the host can enter them again.
    barred: BTreeSet<PlayerId>,
    /// The host has moved someone to another team, so the teams are not evened out at the start.
    are_teams_chosen: bool,
    /// As last published.
    standings: Arc<Standings>,
    /// Endings that are kept from the players until the contest sends `ShowEnding`.
    held: BTreeMap<RoomId, Arc<Ending>>,
    /// Whom a derby's round owes an ending: that of their own game, or of the last that they watched.
    owed: BTreeMap<PlayerId, (RoomId, Option<Seat>)>,
    /// The puzzles that have been told to end, and the contest that waits for them to.
    ending_puzzles: Option<(BTreeSet<RoomId>, oneshot::Sender<()>)>,
    /// `Some` once it has been told to stop, with the hosts who wait to hear that it has.
    stoppers: Option<Vec<ConnId>>,
}

/// One player's row in the contest.
struct Row {
    /// The contest knows the row by this. Whoever is forgotten and joins again has a new one.
    number: EntrantNo,
    is_withdrawn: bool,
    has_games_left: bool,
    is_idle: bool,
    round_game: Option<RoundGame>,
    team: Option<Team>,
    /// What the contest was last told of the player.
    told: EntrantState,
}

impl Row {
    fn new(number: EntrantNo, told: EntrantState) -> Self {
        Self {
            number,
            is_withdrawn: false,
            has_games_left: true,
            is_idle: false,
            round_game: None,
            team: told.team,
            told,
        }
    }
}

impl Contests {
    pub fn new(services: ContestServices, last_id: i64) -> Self {
        Self {
            services,
            last_id,
            current: None,
            previous: None,
            is_previous_shown: false,
            interrupted: None,
        }
    }

    pub fn info(&self) -> Option<&Arc<ContestInfo>> {
        self.current.as_ref().map(|contest| &contest.info)
    }

    pub fn is_running(&self) -> bool {
        self.info().is_some_and(|info| info.state == ContestState::Running)
    }

    /// This contest or the last, if the player is in its table, and otherwise one before any.
    pub fn latest_with_row_of(&self, player: PlayerId) -> ContestId {
        match (self.info(), &self.previous) {
            (Some(current), _) if self.has_row(player) => current.id,
            (_, Some(previous)) if previous.row_of(player).is_some() => previous.contest.id,
            _ => ContestId(0),
        }
    }

    /// Takes a player off the last contest's standings, if that came `after` this one.
    pub fn strike_from_previous(&mut self, player: PlayerId, after: ContestId) {
        if self.previous.as_ref().is_some_and(|previous| previous.contest.id.0 > after.0) {
            self.rename_in_previous(player, None);
        }
    }

    /// The standings for a projector, if there is a contest or has just been one.
    pub fn on_show(&self) -> Option<Arc<Standings>> {
        let recent = if self.is_previous_shown { self.previous.as_ref() } else { None };
        self.current.as_ref().map(|contest| &contest.standings).or(recent).cloned()
    }

    /// Puts that contest on show if it is the one that would be anyway, or the last while there is
    /// no other. Returns whether it is.
    pub fn show_if_at_hand(&mut self, id: ContestId) -> bool {
        if let Some(current) = self.info() {
            return current.id == id;
        }
        let is_previous = self.previous.as_ref().is_some_and(|table| table.contest.id == id);
        self.is_previous_shown |= is_previous;
        is_previous
    }

    pub fn stop_showing_previous(&mut self) {
        self.is_previous_shown = false;
    }

    /// Whether the player has a row in the table, withdrawn or not.
    pub fn has_row(&self, player: PlayerId) -> bool {
        self.row(player).is_some()
    }

    pub fn is_entrant(&self, player: PlayerId) -> bool {
        self.row(player).is_some_and(|row| !row.is_withdrawn)
    }

    /// Whether the contest may want the player at any moment, so that they can start no other game.
    pub fn is_in_the_running(&self, player: PlayerId) -> bool {
        self.is_running() && self.row(player).is_some_and(|e| !e.is_withdrawn && e.has_games_left)
    }

    /// Whether the player may sit down in a match that the contest has made for those entrants.
    pub fn may_play_as(&self, player: PlayerId, entrants: &[EntrantNo]) -> bool {
        self.active().is_ok()
            && self.is_in_the_running(player)
            && self.row(player).is_some_and(|row| entrants.contains(&row.number))
    }

    /// `game` is the one that the player is in, if any.
    pub fn permit_joining(&self, player: PlayerId, game: Option<&Lineup>) -> Result<(), Failure> {
        let contest = self.active()?;
        require(!self.is_barred(player), Refusal::WithdrawnByHost)?;
        let Some(row) = self.row(player) else {
            let is_up_to_host = contest.plan.format.rules().late_entry;
            let refusal = if is_up_to_host { Refusal::EntryByHost } else { Refusal::EntryClosed };
            return require(contest.takes_entrants(), refusal);
        };
        require(row.is_withdrawn, Refusal::AlreadyEntered)?;
        // Or anyone could keep an opponent waiting, by leaving for one long game after another.
        let is_friendly = |game: &Lineup| game.contest.is_none() && game.spec.is_between_people();
        require(!game.is_some_and(is_friendly), Refusal::InGame)
    }

    pub fn is_barred(&self, player: PlayerId) -> bool {
        self.current.as_ref().is_some_and(|contest| contest.barred.contains(&player))
    }

    pub fn entrants(&self) -> impl Iterator<Item = PlayerId> {
        let rows = self.current.iter().flat_map(|contest| &contest.rows);
        rows.filter(|(_, row)| !row.is_withdrawn).map(|(&id, _)| id)
    }

    pub fn has_played_all(&self, player: PlayerId) -> bool {
        self.row(player).is_some_and(|row| !row.has_games_left)
    }

    /// The contest, unless there is none or it is being stopped.
    pub fn active(&self) -> Result<&ContestInfo, Refusal> {
        let contest = self.current.as_ref().filter(|contest| contest.stoppers.is_none());
        contest.map(|contest| &*contest.info).ok_or(Refusal::NoContest)
    }

    /// Whether the game is one of the current contest's.
    pub fn owns(&self, lineup: &Lineup) -> bool {
        lineup.contest.zip(self.info()).is_some_and(|(tag, info)| tag.id == info.id)
    }

    /// Whether the player's own game in a derby is over, and its round is not.
    pub fn owes_ending(&self, player: PlayerId) -> bool {
        let owed = self.current.as_ref().and_then(|contest| contest.owed.get(&player));
        owed.is_some_and(|(_, seat)| seat.is_some())
    }

    /// For someone who has left for good, or is no longer who they were.
    pub fn owe_nothing_to(&mut self, player: PlayerId) {
        if let Some(contest) = &mut self.current {
            contest.owed.remove(&player);
        }
    }

    /// Changes a name in the last contest's standings, or with `None` takes it off them.
    pub fn rename_in_previous(&mut self, player: PlayerId, name: Option<Name>) {
        if let Some(standings) = &mut self.previous
            && let Some(row) = standings.row_of(player)
        {
            let row = &mut Arc::make_mut(standings).rows[row];
            row.player = name.is_some().then_some(player);
            row.name = name;
        }
    }

    /// Gives `them` a guest's row in the last contest's standings, unless they have their own.
    /// Returns whether it did.
    pub fn hand_previous_row_over(&mut self, guest: PlayerId, them: PlayerId, name: &Name) -> bool {
        let Some(standings) = &mut self.previous else { return false };
        let (Some(row), None) = (standings.row_of(guest), standings.row_of(them)) else {
            return false;
        };
        let row = &mut Arc::make_mut(standings).rows[row];
        row.player = Some(them);
        row.name = Some(name.clone());
        true
    }

    /// A name in the last contest's standings.
    pub fn name_in_previous(&self, is_meant: impl Fn(&NameKey) -> bool) -> Option<Name> {
        let mut names = self.previous.as_ref()?.rows.iter().filter_map(|row| row.name.as_ref());
        names.find(|name| is_meant(&name.key())).cloned()
    }

    /// Changes that name there, whoever had it.
    pub fn relabel_in_previous(&mut self, old: &NameKey, new: Option<&Name>) {
        let Some(standings) = &mut self.previous else { return };
        for row in &mut Arc::make_mut(standings).rows {
            if row.name.as_ref().is_some_and(|name| name.key() == *old) {
                row.name = new.cloned();
            }
        }
    }

    /// The last contest may have ended before the store could take its standings.
    pub fn note_if_saved(&mut self) {
        if let Some(standings) = &mut self.previous
            && standings.is_unsaved
            && !self.services.store.as_ref().is_some_and(Store::is_behind)
        {
            Arc::make_mut(standings).is_unsaved = false;
        }
    }

    fn row(&self, player: PlayerId) -> Option<&Row> {
        self.current.as_ref()?.rows.get(&player)
    }

    fn active_mut(&mut self) -> Result<&mut CurrentContest, Refusal> {
        self.active()?;
        self.current.as_mut().ok_or(Refusal::NoContest)
    }

    /// What the contest was told of each entrant, and the endings that are held for it.
    #[cfg(test)]
    pub fn audit(&self) -> (impl Iterator<Item = &EntrantState>, impl Iterator<Item = &Ending>) {
        let rows = self.current.iter().flat_map(|contest| contest.rows.values());
        let held = self.current.iter().flat_map(|contest| contest.held.values());
        (rows.map(|row| &row.told), held.map(|ending| &**ending))
    }
}

impl CurrentContest {
    /// Starts its task, with no entrants yet.
    fn open(info: ContestInfo, services: &ContestServices, rng: StdRng) -> Self {
        Self {
            info: Arc::new(info),
            handle: Contest::spawn(info, services.clone(), rng),
            rows: BTreeMap::new(),
            forgotten_addresses: Vec::new(),
            barred: BTreeSet::new(),
            are_teams_chosen: false,
            standings: Arc::new(Standings::empty(info)),
            held: BTreeMap::new(),
            owed: BTreeMap::new(),
            ending_puzzles: None,
            stoppers: None,
        }
    }

    /// Only before the start, since the later rows move up.
    fn remove_row(&mut self, player: PlayerId) {
        let Some(removed) = self.rows.remove(&player) else { return };
        for later in self.rows.values_mut().filter(|row| row.number > removed.number) {
            later.number -= 1;
        }
        self.handle.send(ContestCommand::Remove(removed.number));
    }

    fn row_count(&self) -> usize {
        self.rows.len() + self.forgotten_addresses.len()
    }
}
