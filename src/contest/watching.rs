//! Acting on what the watch for an [`outage`](super::outage) finds.

use tokio::sync::oneshot;

use super::outage::Finding;
use super::schedule::Decisions;
use super::{Contest, TICK};
use crate::message::{ContestOrder, OutageNews, ToLobby};

impl Contest {
    /// Has the games paused while most entrants are out of reach.
    pub(super) async fn watch_room(&mut self, decisions: &mut Decisions) {
        let lobby = &self.services.lobby;
        let now = lobby.clock().now();
        self.field.note_presence(now);
        // A busy contest goes round its loop far more often than this needs doing.
        if self.schedule.is_none() || self.is_stopping || now.real < self.watched + TICK / 2 {
            return;
        }
        self.watched = now.real;
        let mut tell = |news| decisions.orders.push(ContestOrder::Outage(news));
        match self.outage_watch.look(&self.field, now) {
            Finding::Nothing => {}
            Finding::Present(in_doubt_from) => lobby.clock().doubt_from(in_doubt_from),
            Finding::Gone(since) => {
                lobby.clock().doubt_from(Some(since));
                let (responder, paused) = oneshot::channel();
                let order = ContestOrder::Outage(OutageNews::Began(responder));
                lobby.send(ToLobby::Contest(order)).await;
                let _ = paused.await;
            }
            Finding::Count(length) => tell(OutageNews::Count(length)),
            Finding::CountIsOver => tell(OutageNews::Over),
            Finding::GoneForGood => tell(OutageNews::GivenUp),
            Finding::PlayGoesOn => self.give_grace_afresh(decisions),
        }
    }

    /// Whoever is still away after an outage is from now on one player who has dropped.
    fn give_grace_afresh(&mut self, decisions: &mut Decisions) {
        for entrant in self.field.iter_mut() {
            entrant.awaited_since = None;
            // The time left has changed.
            entrant.told = None;
            if entrant.is_away() {
                entrant.last_present = None;
            }
            if let (true, Some(player)) = (entrant.is_playing, entrant.player()) {
                let is_silent = entrant.is_silent;
                decisions.orders.push(ContestOrder::GraceAfresh { player, is_silent });
            }
        }
    }
}
