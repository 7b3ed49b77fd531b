//! The live lobby: who is here and what they are playing, for screens, and for programs that have
//! asked.
//!
//! The overview is put together once a second. Whoever lacks the latest is sent it, a few at a time
//! as chat is. A seated player is skipped, and catches up after the game.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Lobby;
use super::reply::Reply;
use super::roster::Roster;
use super::shares::Asker;
use crate::message::{Event, ListLength, Overview, Profile};
use crate::model::{ConnId, PlayerId};

/// Listeners told in one step. The simulation's crowd is small, and must take several too.
const STEP: usize = if cfg!(test) { 2 } else { 16 };

/// The live connections, and what they are to be shown.
#[derive(Default)]
pub struct LiveLobby {
    listeners: BTreeMap<ConnId, Listener>,
    latest: Option<Arc<Overview>>,
    edition: u64,
    /// `Some` during a walk of the listeners: where its next step starts.
    walk: Option<ConnId>,
}

struct Listener {
    /// The edition that it was last sent.
    sent: u64,
    /// It has said `live on`. If not, it is a screen, which gets the overview and nothing else.
    is_live: bool,
}

impl LiveLobby {
    pub fn has(&self, conn: ConnId) -> bool {
        self.listeners.get(&conn).is_some_and(|listener| listener.is_live)
    }

    pub fn remove(&mut self, conn: ConnId) {
        self.listeners.remove(&conn);
    }

    /// Whether [`Self::deliver_some`] has work to do.
    pub fn is_delivering(&self) -> bool {
        self.walk.is_some()
    }

    pub fn deliver_some(&mut self, roster: &Roster) {
        let (Some(from), Some(latest)) = (self.walk.take(), &self.latest) else { return };
        let behind = self.listeners.range_mut(from..).filter(|(_, one)| one.sent != self.edition);
        let mut free = behind.filter_map(|(&conn, Listener { sent, .. })| {
            let player = roster.connected_as(conn).filter(|&id| roster[id].seat().is_none())?;
            Some((conn, player, sent))
        });
        for (_, player, sent) in free.by_ref().take(STEP) {
            roster.send(player, Event::Overview(latest.clone()));
            *sent = self.edition;
        }
        self.walk = free.next().map(|(conn, ..)| conn);
    }

    fn publish(&mut self, overview: Overview) -> Arc<Overview> {
        self.latest.take_if(|latest| **latest != overview);
        self.edition += u64::from(self.latest.is_none());
        self.latest.get_or_insert_with(|| Arc::new(overview)).clone()
    }

    #[cfg(test)]
    pub fn audit(&self, roster: &Roster) {
        let is_here = |&conn: &ConnId| roster.connected_as(conn).is_some();
        assert!(self.listeners.keys().all(is_here), "a live connection is left");
    }
}

impl Lobby {
    pub(super) fn switch_live(&mut self, asker: &Asker, on: bool) -> Reply {
        if !on {
            self.live.remove(asker.conn);
            return Reply::with(Event::Live(None));
        }
        Reply::Now(vec![self.profile(asker.player), self.add_listener(asker.conn, true)])
    }

    pub(super) fn show_lobby_on_screen(&mut self, conn: ConnId) {
        if let Some(player) = self.roster.connected_as(conn) {
            let overview = self.add_listener(conn, false);
            self.roster.send(player, overview);
        }
    }

    /// Returns its first overview.
    fn add_listener(&mut self, conn: ConnId, is_live: bool) -> Event {
        let overview = self.live.publish(self.overview());
        self.live.listeners.insert(conn, Listener { sent: self.live.edition, is_live });
        Event::Overview(overview)
    }

    pub(super) fn refresh_live(&mut self) {
        if !self.live.listeners.is_empty() && !self.live.is_delivering() {
            self.live.publish(self.overview());
            self.live.walk = Some(ConnId(0));
        }
    }

    pub(super) fn profile(&self, me: PlayerId) -> Event {
        let name = |id| self.accounts.name_of(&self.roster, id).cloned();
        let mut ignored = self.roster.ignores.of(me);
        ignored.retain(|&id| !self.is_private(id) || self.is_host(me));
        Event::Live(Some(Box::new(Profile {
            is_registered: self.accounts.is_registered(me),
            is_muted: self.chat.is_muted(me),
            is_name_locked: self.roster[me].name_locked,
            ignoring: ignored.into_iter().filter_map(name).collect(),
            chat: self.chat.is_on,
            names: !self.choices.are_names_off,
            has_store: self.accounts.store().is_ok(),
            player: me.0,
            has_own_name: self.roster[me].has_own_name,
            is_pupil: self.classes.is_pupil(me),
        })))
    }

    fn overview(&self) -> Overview {
        Overview {
            players: self.list_players(None, ListLength::Overview),
            games: self.list_games(ListLength::Short),
            waiting: self.matchmaking.first_in_queues(&self.roster),
        }
    }
}
