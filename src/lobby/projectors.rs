//! Projectors: connections that show the contest, or the ladder, and are no players.
//!
//! The scoreboard is put together once a second and sent only if it has changed, so what a
//! projector gets does not depend on how much is happening.

use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use tokio::time::Instant;
use tracing::info;

use super::Lobby;
use super::reply::{Completion, Handled, Reply};
use super::shares::Asker;
use super::shown_game::ShownGame;
use super::status::require;
use crate::formats::{Season, Standings};
use crate::games::{Ladder, LadderRow, Ruleset};
use crate::message::{Event, HostAction, OnTheWall, Scoreboard};
use crate::model::PlayerId;
use crate::store::{Store, StoreError, StoreReply};
use crate::text::{Refusal, SafeText};

/// Rows of each ladder. A large window has room for about so many.
const LADDER_ROWS: usize = 20;

/// Each is drawn every second. A host can always have one more.
const MOST_AT_AN_ADDRESS: usize = 32;

const ANNOUNCEMENT_LASTS: Duration = Duration::from_mins(2);

pub type Ladders = Vec<Ladder<PlayerId>>;

/// What the projectors are showing. Which connections they are is on the roster.
#[derive(Default)]
pub struct Projectors {
    shown: Option<Arc<Scoreboard>>,
    /// As the store last gave them, and the request for the next.
    ladders: Ladders,
    asked: Option<StoreReply<Ladders>>,
    /// The same for the open class's season.
    season: Option<Arc<Season>>,
    season_asked: Option<StoreReply<Option<Arc<Season>>>>,
    /// The same for a contest that the host has put up. A name in it may yet be changed or erased.
    stored: Option<Arc<Standings>>,
    stored_asked: Option<StoreReply<Option<Standings>>>,
    pub game: Option<ShownGame>,
    /// The host's last, with when it comes down.
    announcement: Option<(SafeText, Instant)>,
}

impl Projectors {
    pub fn announce(&mut self, text: SafeText) {
        self.announcement = Some((text, Instant::now() + ANNOUNCEMENT_LASTS));
    }

    pub fn take_down_stored(&mut self) {
        self.stored = None;
        self.stored_asked = None;
        self.game = None;
    }
}

impl Lobby {
    pub(super) fn ask_to_project(&mut self, asker: &Asker) -> Handled {
        // A live projector gets the whole table, so it waits for a slot as `standings` does.
        if let Some(table) = self.contest_on_show()
            && self.live.has(asker.conn)
        {
            let wait = self.shares.lists.book_table(asker, table.rows.len());
            return Ok(Reply::after(wait, Completion::Projector(None)));
        }
        match self.ask_for_ladders() {
            Some(job) => {
                Ok(Reply::Later(job.map(|found| Completion::Projector(found.ok())).boxed()))
            }
            None => self.start_projecting(asker, None),
        }
    }

    /// The second half of that, so that the first scoreboard has the ladders on it.
    pub(super) fn start_projecting(&mut self, asker: &Asker, ladders: Option<Ladders>) -> Handled {
        let me = asker.player;
        self.require_free(me)?;
        require(!self.contests.is_entrant(me), Refusal::EntrantProjects)?;
        let is_neighbour = |&&id: &&PlayerId| id != me && self.roster[id].address == asker.address;
        let there = self.roster.projectors.iter().filter(is_neighbour);
        if there.count() >= MOST_AT_AN_ADDRESS && !self.host_keys.is_host(asker.conn) {
            return Err(Refusal::ManyProjectors.into());
        }
        info!(player = me.0, address = %self.roster[me].address, "projector");
        self.stop_waiting_and_watching(me);
        self.claims.remove(asker.conn);
        self.roster.projectors.insert(me);
        self.projectors.ladders = ladders.unwrap_or_default();
        let scoreboard = Arc::new(self.scoreboard());
        // Any others may have yet to get this one, so the next is sent to all whatever it says.
        self.projectors.shown = (self.roster.projectors.len() == 1).then(|| scoreboard.clone());
        Ok(Reply::with(Event::Scoreboard(scoreboard)))
    }

    pub(super) fn put_on_the_wall(&mut self, wanted: OnTheWall) -> Handled {
        let action = match wanted {
            OnTheWall::Contest(id) if self.contests.show_if_at_hand(id) => {
                self.projectors.take_down_stored();
                HostAction::ShowsContest { id: id.0 }
            }
            OnTheWall::Contest(id) => {
                let store = self.accounts.store().or(Err(Refusal::NoSuchContest))?;
                let job = store.standings(Some(id));
                return Ok(Reply::Later(job.map(Completion::StoredForWall).boxed()));
            }
            OnTheWall::Game { id, is_anonymous } => {
                let job = self.accounts.store()?.replay(id);
                let done = move |found| Completion::GameForWall { found, is_anonymous };
                return Ok(Reply::Later(job.map(done).boxed()));
            }
            OnTheWall::Next => return self.step_through_game(1),
            OnTheWall::Back => return self.step_through_game(-1),
            OnTheWall::Usual if self.projectors.game.is_some() => {
                self.projectors.game = None;
                self.send_scoreboard();
                HostAction::ShowsUsual
            }
            OnTheWall::Usual => {
                self.projectors.take_down_stored();
                self.contests.stop_showing_previous();
                HostAction::ShowsUsual
            }
            OnTheWall::TopHalf(is_on) => {
                self.remember(|choices| choices.is_top_half = is_on);
                if is_on { HostAction::ShowsHalf } else { HostAction::ShowsAll }
            }
        };
        Ok(Reply::with(action))
    }

    /// The second half of that, for a contest that only the store has.
    pub(super) fn put_up_stored(
        &mut self,
        found: Result<Option<Standings>, StoreError>,
    ) -> Handled {
        let table = found?.ok_or(Refusal::NoSuchContest)?;
        let id = table.contest.id.0;
        self.projectors.take_down_stored();
        self.projectors.stored = Some(Arc::new(table));
        Ok(Reply::with(HostAction::ShowsContest { id }))
    }

    pub(super) fn contest_on_show(&self) -> Option<Arc<Standings>> {
        self.projectors.stored.clone().or_else(|| self.contests.on_show())
    }

    fn refresh_stored(&mut self) {
        let Projectors { stored, stored_asked, .. } = &mut self.projectors;
        if let Some(found) = stored_asked.as_mut().and_then(FutureExt::now_or_never) {
            // After a failed read it stays up, and is asked for again.
            if let Ok(table) = found {
                *stored = table.map(Arc::new);
            }
            *stored_asked = None;
        }
        if let (None, Some(table), Ok(store)) = (&stored_asked, stored, self.accounts.store()) {
            *stored_asked = Some(store.standings(Some(table.contest.id)));
        }
    }

    pub(super) fn refresh_projectors(&mut self) {
        self.projectors.announcement.take_if(|(_, until)| *until <= Instant::now());
        self.refresh_stored();
        self.refresh_shown_game();
        if self.roster.projectors.is_empty() {
            return;
        }
        if let Some(found) = self.projectors.asked.as_mut().and_then(FutureExt::now_or_never) {
            self.projectors.ladders = found.unwrap_or_default();
            self.projectors.asked = None;
        }
        if self.projectors.asked.is_none() && self.contests.info().is_none() {
            self.projectors.asked = self.ask_for_ladders();
        }
        self.refresh_season();
        self.send_scoreboard();
    }

    /// Unless it says just what the last one did.
    pub(super) fn send_scoreboard(&mut self) {
        let scoreboard = Arc::new(self.scoreboard());
        if self.projectors.shown.replace(scoreboard.clone()).is_none_or(|old| old != scoreboard) {
            for &projector in &self.roster.projectors {
                self.roster.send(projector, Event::Scoreboard(scoreboard.clone()));
            }
        }
    }

    fn refresh_season(&mut self) {
        let Projectors { season, season_asked, .. } = &mut self.projectors;
        if let Some(found) = season_asked.as_mut().and_then(FutureExt::now_or_never) {
            *season = found.unwrap_or_default();
            *season_asked = None;
        }
        if self.contests.info().is_some() {
            *season = None;
        } else if let (None, Some(class), Ok(store)) =
            (&season_asked, self.classes.open_class(), self.accounts.store())
        {
            *season_asked = Some(store.season(class));
        }
    }

    fn ask_for_ladders(&self) -> Option<StoreReply<Ladders>> {
        let nobody = PlayerId(0);
        Some(self.accounts.store().ok()?.top(
            Ruleset::ladders(),
            LADDER_ROWS,
            nobody,
            self.classes.open_class(),
        ))
    }

    fn scoreboard(&self) -> Scoreboard {
        // The ladders may be from just before a class closed.
        let named = |row: &LadderRow<PlayerId>| {
            if self.is_private(row.who) { None } else { self.accounts.name_row(&self.roster, row) }
        };
        let is_of_open_class = |season: &Arc<Season>| Some(season.id) == self.classes.open_class();
        let ladders =
            if self.contests.info().is_none() { &self.projectors.ladders[..] } else { &[] };
        let contest = self.contest_on_show();
        let halved = if self.choices.is_top_half { contest.as_deref() } else { None };
        let ways_in = self.ways_in.borrow();
        Scoreboard {
            shown_rows: halved.map(Standings::top_half),
            announcement: self.projectors.announcement.as_ref().map(|(text, _)| text.clone()),
            join: ways_in.reach(ways_in.telnet),
            link: ways_in.link(),
            players: self.roster.connected(),
            is_unsaved: self.accounts.store().is_ok_and(Store::is_behind),
            contest,
            ladders: ladders
                .iter()
                .map(|one| (one.ruleset, one.best.iter().filter_map(named).collect()))
                .collect(),
            class: self.classes.open_name().cloned(),
            season: self.projectors.season.clone().filter(is_of_open_class),
            game: self.projectors.game.as_ref().map(ShownGame::slide),
        }
    }
}
