//! `iam`: becoming a player without a code, by the open class's list or on the host's word.

use std::collections::BTreeMap;

use futures::FutureExt;

use super::{Attendance, Device};
use crate::lobby::Lobby;
use crate::lobby::reply::{Completion, Handled, Reply};
use crate::lobby::shares::{Asker, MessageKind};
use crate::lobby::status::require;
use crate::message::{AccountEvent, Claim, ClaimState, ClassEvent, ListLength, SignOut};
use crate::model::{Code, ConnId, Name, NameKey, PlayerId};
use crate::store::{ClassChange, StoredClaim, WriteReply};
use crate::text::Refusal;

/// Whom each connection has asked the host to be. Each has one claim at most, which ends with it.
#[derive(Default)]
pub struct Claims {
    pub(super) waiting: BTreeMap<ConnId, PlayerId>,
    /// The host has agreed to these, and each takes effect once its asker is free.
    pub(super) admitted: BTreeMap<ConnId, PlayerId>,
}

impl Claims {
    pub fn of(&self, conn: ConnId) -> Option<PlayerId> {
        self.waiting.get(&conn).or(self.admitted.get(&conn)).copied()
    }

    /// Returns whether it had one.
    pub fn remove(&mut self, conn: ConnId) -> bool {
        self.waiting.remove(&conn).or(self.admitted.remove(&conn)).is_some()
    }

    pub fn all(&self) -> impl Iterator<Item = (&ConnId, &PlayerId)> {
        self.waiting.iter().chain(&self.admitted)
    }
}

impl Lobby {
    /// A code will do in place of the name, so that a page needs only one field.
    pub(in crate::lobby) fn claim(&mut self, asker: &Asker, typed: &str) -> Handled {
        let me = asker.player;
        let code = Code::parse(typed);
        self.note_codes_sent(asker, code.as_slice());
        if code.is_some_and(|code| self.roster.holder(code).is_some()) {
            return self.resume(asker, code);
        }
        let name = NameKey::new(typed);
        let Some(them) = self.player_meant(&name)? else {
            let is_meant_as_code = code.is_some() && typed.contains('-');
            return if is_meant_as_code {
                self.resume(asker, code)
            } else {
                Err(Refusal::NobodyToBe.into())
            };
        };
        if them == me {
            return self.resume(asker, Some(self.roster[me].code));
        }
        self.require_free(me)?;
        require(self.has_something_to_come_back_to(them), Refusal::NameTaken)?;
        if self.may_claim_at_once(asker, them) {
            self.accounts.require_settled(them)?;
            self.shares.messages.spend_on_name(me)?;
            let saving = self.take_over(asker.conn, me, them);
            return Ok(self.after_saving_claim(saving));
        }
        self.ask_host(asker, them)
    }

    /// A pupil of the open class comes before a namesake in another, but not before a player who is
    /// no pupil and has that very name.
    fn player_meant(&self, name: &NameKey) -> Result<Option<PlayerId>, Refusal> {
        match self.roster.owner(name) {
            Some(id) if !self.classes.is_pupil(id) && self.has_something_to_come_back_to(id) => {
                Ok(Some(id))
            }
            owner => Ok(self.find_on_roll(name)?.or(owner)),
        }
    }

    /// A page or a seated player may only seem connected, with the link dead.
    fn has_something_to_come_back_to(&self, id: PlayerId) -> bool {
        let Some(player) = self.roster.get(id) else { return true };
        let would_be_held =
            player.seat().is_some() || player.conn().is_none_or(|conn| self.live.has(conn));
        self.accounts.is_registered(id)
            || self.contests.has_row(id)
            || (would_be_held && !self.roster.is_projector(id))
    }

    fn may_claim_at_once(&self, asker: &Asker, pupil: PlayerId) -> bool {
        let Some(open) = &self.classes.open else { return false };
        let device = self.device(asker.conn, asker.player);
        let is_unclaimed = !open.attending.contains_key(&pupil) && self.roster.get(pupil).is_none();
        let has_claimed = self.classes.is_on_roll(asker.player)
            || open.attending.values().any(|attendance| attendance.device == Some(device))
            || open.undone.contains(&(pupil, device));
        self.classes.is_on_roll(pupil)
            && is_unclaimed
            && !has_claimed
            && !open.lesson.has_had_contest
    }

    fn device(&self, conn: ConnId, player: PlayerId) -> Device {
        self.roster[player].browser.map_or(Device::Connection(conn), Device::Browser)
    }

    fn ask_host(&mut self, asker: &Asker, them: PlayerId) -> Handled {
        self.spend_message(asker, MessageKind::Challenge)?;
        let is_repeat = self.claims.of(asker.conn) == Some(them);
        if !is_repeat {
            self.claims.remove(asker.conn);
            self.claims.waiting.insert(asker.conn, them);
        }
        if let Some(attendance) = self.classes.attendance(them) {
            attendance.is_asked_for = true;
        }
        let claim = self.describe_claim(asker.conn, them).ok_or(Refusal::NobodyToBe)?;
        if !is_repeat {
            for host in self.host_keys.hosts().filter_map(|conn| self.roster.mailbox_of(conn)) {
                host.send(ClassEvent::Claim(ClaimState::Received, claim.clone()));
            }
        }
        Ok(Reply::with(ClassEvent::Claim(ClaimState::Sent, claim)))
    }

    pub(super) fn describe_claim(&self, conn: ConnId, them: PlayerId) -> Option<Claim> {
        Some(Claim {
            name: self.accounts.name_of(&self.roster, them)?.clone(),
            by: self.roster[self.roster.connected_as(conn)?].name.clone(),
            in_use: self.roster.get(them).is_some(),
            claimed: self.classes.is_claimed(them),
        })
    }

    pub(in crate::lobby) fn waiting_claims(&self) -> Vec<Claim> {
        let first = self.claims.waiting.iter().take(ListLength::Overview.rows());
        first.filter_map(|(&conn, &them)| self.describe_claim(conn, them)).collect()
    }

    pub(in crate::lobby) fn name_claimed_by(&self, player: PlayerId) -> Option<Name> {
        let them = self.claims.of(self.roster[player].conn()?)?;
        self.accounts.name_of(&self.roster, them).cloned()
    }

    /// Makes `conn`, which is `me` and is free, into `them`, with a new code that shuts out whoever
    /// had the old. Returns the store's job, if that code must outlast a restart.
    pub(super) fn take_over(
        &mut self,
        conn: ConnId,
        me: PlayerId,
        them: PlayerId,
    ) -> Option<WriteReply> {
        let code = self.roster.new_code(&mut self.rng);
        let saving = if self.classes.is_on_roll(them) {
            self.note_attendance(self.device(conn, me), them, code)
        } else if self.classes.is_pupil(them) {
            // Out of class, this ends with the visit.
            self.roster.give_lesson_code(them, code);
            None
        } else {
            self.accounts.replace_code(&mut self.roster, them, code)
        };
        let address = self.roster[me].address;
        self.accounts.make_present(&mut self.roster, them, code, address);
        self.sign_out(them, SignOut::Claimed);
        self.become_player(me, them);
        self.welcome_back(them);
        if self.accounts.is_registered(them) && !self.classes.is_pupil(them) {
            self.roster.send(them, AccountEvent::Recoded(code));
        } else {
            self.remind_of_code(them);
        }
        saving
    }

    fn note_attendance(
        &mut self,
        device: Device,
        pupil: PlayerId,
        code: Code,
    ) -> Option<WriteReply> {
        let last_contest = self.contests.latest_with_row_of(pupil);
        let attendance = Attendance { device: Some(device), last_contest, is_asked_for: false };
        self.classes.open.as_mut()?.attending.insert(pupil, attendance);
        self.roster.give_lesson_code(pupil, code);
        let browser = if let Device::Browser(browser) = device { Some(browser) } else { None };
        let claim = StoredClaim { code: Some(code.hash()), browser, last_contest };
        Some(self.accounts.store().ok()?.change_classes([ClassChange::Claim(pupil, claim)]))
    }

    /// The asker's next line may be for the code, which must by then work after a restart.
    fn after_saving_claim(&self, saving: Option<WriteReply>) -> Reply {
        let (Some(saving), Ok(store)) = (saving, self.accounts.store()) else { return Reply::DONE };
        let saved = store.wait_for(saving, Reply::STORE_PATIENCE);
        Reply::Later(saved.map(|_| Completion::Ready(Ok(Reply::DONE))).boxed())
    }

    /// Ends the claims to be any player who passes the test, and tells those who made them.
    pub(in crate::lobby) fn drop_claims_to(&mut self, is_meant: impl Fn(&Self, PlayerId) -> bool) {
        let meant = self.claims.all().filter(|&(_, &them)| is_meant(self, them));
        for conn in Vec::from_iter(meant.map(|(&conn, _)| conn)) {
            self.tell_claimant(conn, ClaimState::Denied);
            self.claims.remove(conn);
        }
    }

    pub(super) fn tell_claimant(&mut self, conn: ConnId, state: ClaimState) {
        let claim = self.claims.of(conn).and_then(|them| self.describe_claim(conn, them));
        if let (Some(claim), Some(asker)) = (claim, self.roster.connected_as(conn)) {
            self.roster.send(asker, ClassEvent::Claim(state, claim));
            self.roster.mark(asker);
        }
    }

    /// For a player whose name has changed, since it is in the status of whoever asks to be them.
    pub(in crate::lobby) fn mark_claimants(&mut self) {
        for (&conn, _) in self.claims.all() {
            if let Some(asker) = self.roster.connected_as(conn) {
                self.roster.mark(asker);
            }
        }
    }
}
