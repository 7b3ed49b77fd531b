//! Who gets in, and who gets to be the host.

use std::net::IpAddr;

use tokio::sync::oneshot;
use tracing::info;

use super::services::{INVITATION_LASTS, Route};
use super::shares::Asker;
use super::{Handled, Lobby, Reply};
use crate::message::{ClaimState, ClassEvent, HostAction, HostEvent, HostInvitation};
use crate::model::{Code, ConnId, HostKey, Limit, Transport};
use crate::text::{Dismissal, Refusal};

impl Lobby {
    /// The part of admission that counts no connection.
    pub(super) fn let_visit(&mut self, address: IpAddr) -> Result<(), Dismissal> {
        let dismissal = if !self.networks.allow(address) {
            if let Some(outsider) = self.networks.note_outsider(address) {
                self.tell_each(self.host_keys.hosts().collect(), || {
                    HostEvent::TurnedAway(outsider)
                });
            }
            Dismissal::NotAllowed
        } else if self.bans.has(address) {
            Dismissal::Banned
        } else {
            self.networks.note_visit(address);
            return Ok(());
        };
        self.limits.turned_away(address, dismissal);
        Err(dismissal)
    }

    pub(super) fn unlock(&mut self, asker: &Asker, typed: &HostKey) -> Handled {
        let route = self.route(asker.address, Some(asker.conn));
        self.host_keys.unlock(asker, route, typed, &mut self.shares.tries)?;
        if let Some(next) = self.host_keys.renew_own_invitation(&mut self.rng) {
            self.ways_in.send_modify(|ways| ways.own_invitation = next);
        }
        info!(player = asker.player.0, address = %asker.address, "became the host");
        let claims = self.waiting_claims().into_iter();
        let mut answer = vec![HostEvent::Unlocked.into()];
        answer.extend(claims.map(|claim| ClassEvent::Claim(ClaimState::Received, claim).into()));
        Ok(Reply::Now(answer))
    }

    /// The key can be overheard whichever command it was typed after.
    pub(super) fn note_codes_sent(&mut self, asker: &Asker, codes: &[Code]) {
        if codes.iter().any(|&code| self.host_keys.is_made_key(code)) {
            let route = self.route(asker.address, Some(asker.conn));
            self.host_keys.note_key_sent(route);
        }
    }

    /// A table that lacks a result would pass for the whole, so a download waits for the store.
    pub(super) fn allow_download(
        &mut self,
        address: IpAddr,
        typed: &HostKey,
        responder: oneshot::Sender<Result<(), Refusal>>,
    ) {
        let route = self.route(address, None);
        let checked = self.host_keys.check(None, route, typed, &mut self.shares.tries);
        if checked == Err(Refusal::ManyWrongKeys) {
            self.limits.count(Limit::WrongKeys);
        }
        match self.accounts.store() {
            Ok(store) if checked.is_ok() && store.is_behind() => {
                let caught_up = store.wait_for(store.catch_up(), Reply::STORE_PATIENCE);
                tokio::spawn(async {
                    let _ = responder.send(caught_up.await.map(drop).or(Err(Refusal::Unsaved)));
                });
            }
            _ => {
                let _ = responder.send(checked);
            }
        }
    }

    pub(super) fn invite_host(&mut self) -> Reply {
        let key = self.host_keys.invite(&mut self.rng);
        // What follows `#` stays in the browser, and out of any proxy's log.
        let link = self.ways_in.borrow().link().map(|pages| format!("{pages}host#{key}"));
        let invitation = HostInvitation { key, lasts: INVITATION_LASTS, link };
        Reply::with(HostEvent::Invited(Box::new(invitation)))
    }

    pub(super) fn give_pass(&mut self, conn: ConnId) -> Reply {
        let pass = self.host_keys.give_pass(conn, &mut self.rng);
        self.after_saving_passes(HostEvent::Pass(pass))
    }

    pub(super) fn lock(&mut self, conn: ConnId) -> Reply {
        let ended = self.host_keys.lock(conn);
        self.tell_each(ended, || HostEvent::Locked);
        self.after_saving_passes(HostEvent::Did(HostAction::Locked))
    }

    pub(super) fn end_overdue_passes(&mut self) {
        let ended = self.host_keys.end_overdue();
        self.tell_each(ended, || HostEvent::Locked);
    }

    fn after_saving_passes(&self, answer: HostEvent) -> Reply {
        let passes = self.host_keys.passes.clone();
        let store = self.accounts.store().ok();
        Reply::after_saving(store, |store| store.save_host_passes(passes), |_| answer)
    }

    /// There is no `conn` for a download.
    fn route(&mut self, address: IpAddr, conn: Option<ConnId>) -> Route {
        let admitted = conn.and_then(|conn| self.limits.admitted(conn));
        let is_encrypted = admitted.is_some_and(|one| one.transport == Transport::Ssh);
        Route { address, is_this_computer: self.networks.is_this_computer(address), is_encrypted }
    }

    fn tell_each(&mut self, conns: Vec<ConnId>, event: impl Fn() -> HostEvent) {
        for conn in conns {
            if let Some(player) = self.roster.connected_as(conn) {
                self.roster.send(player, event());
                self.roster.mark(player);
            }
        }
    }
}
