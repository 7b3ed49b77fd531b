//! `admit` and `deny`: the host's word on who someone is.

use super::Attendance;
use crate::games::Ending;
use crate::lobby::Lobby;
use crate::lobby::reply::{Handled, Reply};
use crate::lobby::status::require;
use crate::message::{ClaimMeant, ClaimState, Holding, HostAction, RoomCommand, SignOut};
use crate::model::{ConnId, Name, PlayerId};
use crate::store::ClassChange;
use crate::text::Refusal;

impl Lobby {
    pub(in crate::lobby) fn admit(&mut self, meant: &ClaimMeant) -> Handled {
        let (them, name) = self.claimed_player(meant)?;
        let mut claimants = self.claimants(them, meant);
        claimants.retain(|conn| self.claims.waiting.contains_key(conn));
        let conn = match claimants[..] {
            [] => return Err(Refusal::NoClaim.into()),
            [conn] => conn,
            _ => return Err(Refusal::WhichClaim.into()),
        };
        self.accounts.require_settled(them)?;
        self.claims.remove(conn);
        self.drop_claims_to(|_, player| player == them);
        self.claims.admitted.insert(conn, them);
        self.carry_out_admissions();
        self.tell_claimant(conn, ClaimState::Admitted);
        let store = self.accounts.store().ok();
        Ok(Reply::after_saving(store, |store| store.catch_up(), |_| HostAction::Admitted { name }))
    }

    /// A child may well play while waiting for the host, and is not torn out of that game.
    pub(in crate::lobby) fn carry_out_admissions(&mut self) {
        for (conn, them) in self.claims.admitted.clone() {
            if let Some(me) = self.roster.connected_as(conn)
                && self.claims.of(conn) == Some(them)
                && self.require_free(me).is_ok()
                && !self.accounts.is_changing(them)
            {
                if self.classes.is_pupil(them) {
                    self.end_lasting_code(them);
                }
                self.take_over(conn, me, them);
            }
        }
    }

    /// They are free for a moment on their way out, and must not put anyone out in that.
    pub(in crate::lobby) fn drop_claim_of_quitter(&mut self, ending: &Ending) {
        self.claims.admitted.retain(|&conn, _| {
            let place = self.roster.connected_as(conn).and_then(|id| self.roster[id].seat());
            !place.is_some_and(|(room, seat)| {
                room == ending.lineup.room && ending.outcome.is_quit_by(seat)
            })
        });
    }

    /// Whoever is being put out may have come by a code from `recode`, and would come straight back.
    /// If they did not, that code stays, since the real pupil may rely on it at home.
    fn end_lasting_code(&mut self, pupil: PlayerId) {
        if !self.roster.get(pupil).is_some_and(|one| self.accounts.is_code_of(pupil, one.code)) {
            return;
        }
        let untold = self.roster.new_code(&mut self.rng);
        // If this fails the store tries again, and the host's answer waits for a later job.
        drop(self.accounts.replace_code(&mut self.roster, pupil, untold));
    }

    /// Answers those who ask to be a player. If nobody does, or `by` is the player's own name, it
    /// undoes the claim of whoever is that pupil now.
    pub(in crate::lobby) fn deny(&mut self, meant: &ClaimMeant) -> Handled {
        let (them, name) = self.claimed_player(meant)?;
        let claimants = self.claimants(them, meant);
        // The asker may have left just before this answer, which must not hit the real pupil.
        let attendance = self.classes.attendance(them);
        let was_asked_for = attendance.is_some_and(|one| std::mem::take(&mut one.is_asked_for));
        let is_for_holder = match &meant.by {
            Some(by) => self.roster.owner(by) == Some(them),
            None => claimants.is_empty() && !was_asked_for,
        };
        if is_for_holder {
            return self.undo_claim(them, name);
        }
        require(!claimants.is_empty() || was_asked_for, Refusal::NoClaim)?;
        for conn in claimants {
            self.tell_claimant(conn, ClaimState::Denied);
            self.claims.remove(conn);
        }
        Ok(Reply::with(HostAction::Denied { name }))
    }

    /// Whoever is asked for under that very name comes before a pupil who has it only on the list.
    fn claimed_player(&self, meant: &ClaimMeant) -> Result<(PlayerId, Name), Refusal> {
        let is_asked_for = |id: &PlayerId| self.claims.all().any(|(_, them)| them == id);
        let them = match self.roster.owner(&meant.name).filter(is_asked_for) {
            Some(them) => them,
            None => self.find_on_roll(&meant.name)?.ok_or(Refusal::NoClaim)?,
        };
        Ok((them, self.accounts.name_of(&self.roster, them).ok_or(Refusal::NoClaim)?.clone()))
    }

    fn claimants(&self, them: PlayerId, meant: &ClaimMeant) -> Vec<ConnId> {
        let by = meant.by.as_ref().map(|by| self.roster.owner(by));
        let is_meant = |conn: &ConnId| by.is_none_or(|by| by == self.roster.connected_as(*conn));
        let asking = self.claims.all().filter(|&(_, &player)| player == them);
        asking.map(|(&conn, _)| conn).filter(is_meant).collect()
    }

    fn undo_claim(&mut self, pupil: PlayerId, name: Name) -> Handled {
        self.accounts.require_settled(pupil)?;
        let open = self.classes.open.as_mut().ok_or(Refusal::NoClaim)?;
        let Attendance { device, last_contest, .. } =
            open.attending.remove(&pupil).ok_or(Refusal::NoClaim)?;
        open.undone.extend(device.map(|device| (pupil, device)));
        self.roster.end_lesson_code(pupil);
        self.end_lasting_code(pupil);
        self.contests.strike_from_previous(pupil, last_contest);
        if self.roster.get(pupil).is_some() {
            self.void_friendly_game(pupil);
            if self.contests.info().is_some_and(|contest| contest.id.0 > last_contest.0) {
                self.give_up_row(pupil);
            } else if let Some((room, seat)) = self.contest_seat(pupil)
                && self.roster[pupil].mailbox.is_some()
            {
                // The pupil was in this contest before the claim, and may yet come back to it.
                self.rooms[room].handle.send(RoomCommand::Detach(seat, Holding::Briefly));
            }
            self.sign_out(pupil, SignOut::Denied);
            self.stop_keeping(pupil);
            self.roster.forget_last_game(pupil);
        }
        if self.chat.is_muted(pupil) {
            self.chat.set_muted(&mut self.roster, pupil, false);
        }
        let changes = vec![ClassChange::Strike(pupil)];
        Ok(self.after_saving_classes(changes, |saved| HostAction::StruckOut { name, saved }))
    }
}
