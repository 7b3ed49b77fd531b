//! Carries out the host's commands.

use std::sync::Arc;

use tracing::info;

use super::player::{Keep, Player};
use super::services::Sighting;
use super::shares::Asker;
use super::shown_game::ShownGame;
use super::status::require;
use super::{Failure, Handled, Lobby, Reply};
use crate::message::{
    AccountEvent, BanTarget, Channel, ChatEvent, ChatLine, Event, Farewell, HostAction,
    HostCommand, HostEvent, ListLength, Pause, Report, RoomCommand, ServerStatus,
};
use crate::model::{Cause, NameKey, PlayerId};
use crate::store::Store;
use crate::text::{self, Dismissal, Refusal, SafeText};

impl Lobby {
    pub(super) fn obey_host(&mut self, host: &Asker, command: HostCommand) -> Handled {
        let me = host.player;
        // These change nothing, and the panel asks every two seconds.
        use HostCommand::{Classes, Matches, Played, Status};
        if !matches!(command, Status | Classes | Matches | Played(_)) {
            info!(host = me.0, order = %command, "host command");
        }
        match command {
            HostCommand::Kick(name) => {
                let projector =
                    self.roster.owner(&name).filter(|&id| id != me && self.roster.is_projector(id));
                let them = projector.map_or_else(|| self.roster.other(me, &name), Ok)?;
                let action = HostAction::Kicked { name: self.roster[them].name.clone() };
                self.expel(them, Farewell::Kicked);
                Ok(Reply::with(action))
            }
            HostCommand::Ban { target, minutes, confirmed } => {
                self.ban(me, &target, minutes, confirmed)
            }
            HostCommand::Unban(address) => self.bans.lift(address),
            HostCommand::Mute(name, muted) => self.mute(me, &name, muted),
            HostCommand::Rename(name, new) => self.rename(host, name, new),
            HostCommand::Names(on) => {
                self.remember(|choices| choices.are_names_off = !on);
                self.roster.send_to_all(|| AccountEvent::NamesSwitched(on));
                Ok(Reply::DONE)
            }
            HostCommand::Recode(name) => {
                self.accounts.recode(&mut self.roster, &name, &mut self.rng)
            }
            HostCommand::Announce(text) => {
                self.require_no_secret(host, text.as_str())?;
                self.projectors.announce(text.clone());
                let line = Arc::new(ChatLine { channel: Channel::Announced, text });
                self.roster.send_to_all(|| ChatEvent::Line(line.clone()));
                Ok(Reply::DONE)
            }
            HostCommand::Chat(on) => {
                self.chat.is_on = on;
                self.remember(|choices| choices.is_chat_off = !on);
                self.roster.send_to_all(|| ChatEvent::Switched(on));
                Ok(Reply::DONE)
            }
            HostCommand::Pause(text) => {
                self.require_no_secret(host, text.as_ref().map_or("", SafeText::as_str))?;
                self.set_pause(Some(Pause::Host(text.map(Arc::new))));
                Ok(Reply::with(HostAction::Paused))
            }
            HostCommand::Unpause if self.pause.is_none() => Err(Refusal::NotPaused.into()),
            HostCommand::Unpause => {
                self.set_pause(None);
                Ok(Reply::with(HostAction::Unpaused))
            }
            HostCommand::Reset { name, confirmed } => self.reset(name, confirmed),
            HostCommand::OpenContest(plan) => self.open_contest(plan),
            HostCommand::StartContest { all } => self.start_contest(all),
            HostCommand::StopContest => match self.contests.interrupted() {
                Some(contest) => Ok(self.give_up_interrupted(contest)),
                None => self.stop_contest(Some(host.conn), Cause::Stopped),
            },
            HostCommand::ContinueContest => self.continue_contest(),
            HostCommand::NextRound => self.next_round(),
            HostCommand::Enter(name) => self.enter_by_name(&name),
            HostCommand::Withdraw { name, void } => self.withdraw_by_name(&name, void),
            HostCommand::Team(name, team) => self.move_to_team(&name, team),
            HostCommand::Matches => Ok(self.list_matches()),
            HostCommand::Played(id) => self.list_played(id),
            HostCommand::Show(wanted) => self.put_on_the_wall(wanted),
            HostCommand::Status => Ok(Reply::with(Report::Status(Box::new(self.status())))),
            HostCommand::Release(name) => self.release(name),
            HostCommand::Invite => Ok(self.invite_host()),
            HostCommand::Pass => Ok(self.give_pass(host.conn)),
            HostCommand::Lock => Ok(self.lock(host.conn)),
            HostCommand::Admit(meant) => self.admit(&meant),
            HostCommand::Deny(meant) => self.deny(&meant),
            HostCommand::OpenClass(name) => self.open_class(name),
            HostCommand::CloseClass => self.close_class(),
            HostCommand::DeleteClass { name, confirmed } => self.delete_class(&name, confirmed),
            HostCommand::Classes => self.list_classes(),
            HostCommand::Enrol(pupil) => self.enrol(host, pupil),
            HostCommand::Unenrol(name) => self.unenrol(&name),
            HostCommand::Set(setting) => self.set(setting),
            HostCommand::Shutdown { confirmed: false } => {
                Ok(Reply::Now(vec![HostEvent::ShutdownWarning.into(), Event::Confirm]))
            }
            HostCommand::Shutdown { confirmed: true } => {
                self.closing.cancel();
                Ok(Reply::DONE)
            }
        }
    }

    /// Whoever has that name, or had it in the last ten minutes. An exact spelling comes before a
    /// name that only looks the same, so that a command meant for an impostor misses the real one.
    pub(super) fn sighting(&self, host: PlayerId, name: &NameKey) -> Result<Sighting, Refusal> {
        let present = |id| Some(Sighting::of(id, self.roster.get(id)?));
        let exact = self.roster.names.exact_owner(name).and_then(present);
        let exact = exact.or_else(|| {
            self.recent.find(|seen| text::fold(seen.as_str()) == name.spelling()).cloned()
        });
        let found = exact
            .or_else(|| present(self.roster.owner(name)?))
            .or_else(|| self.recent.find(|seen| seen.key().looks_like(name)).cloned());
        match found {
            None => Err(Refusal::NoSuchPlayer),
            Some(sighting) if sighting.player == host => Err(Refusal::Yourself),
            Some(sighting) => Ok(sighting),
        }
    }

    fn ban(
        &mut self,
        host: PlayerId,
        target: &BanTarget,
        minutes: Option<u32>,
        confirmed: bool,
    ) -> Handled {
        let (address, meant) = match target {
            BanTarget::Address(address) => (*address, None),
            BanTarget::Name(name) => {
                self.sighting(host, name).map(|seen| (seen.address, Some(seen)))?
            }
        };
        require(address != Player::NOWHERE, Refusal::NoSuchPlayer)?;
        require(address != self.roster[host].address, Refusal::OwnAddress)?;
        let there =
            Vec::from_iter(self.roster.iter().filter(|(_, player)| player.address == address));
        let present = there.iter().filter(|(_, player)| player.keep != Keep::Absent);
        let others = match meant {
            Some(seen) => present
                .filter(|(id, p)| *id != seen.player && p.first_visit != seen.first_visit)
                .count(),
            None => present.count().saturating_sub(1),
        };
        if others > 0 && !confirmed {
            self.roster.send(host, Event::Confirm);
            return Err(Refusal::SharedAddress { others }.into());
        }
        for player in Vec::from_iter(there.into_iter().map(|(id, _)| id)) {
            self.expel(player, Farewell::Dismissed(Dismissal::Banned));
        }
        Ok(self.bans.add(address, minutes))
    }

    fn reset(&self, name: Option<NameKey>, confirmed: bool) -> Handled {
        let store = self.accounts.store()?;
        let found = name.map(|name| self.accounts.find(&self.roster, &name)).transpose()?;
        let (player, name) = found.unzip();
        if !confirmed {
            let warning = Event::Host(HostEvent::ResetWarning(name));
            return Ok(Reply::Now(vec![warning, Event::Confirm]));
        }
        let job = store.reset(player);
        let action = name.map_or(HostAction::ResetAll, |name| HostAction::Reset { name });
        Ok(Reply::when_ready(async { job.await.map(|_| action).map_err(Failure::NotSaved) }))
    }

    pub(super) fn set_pause(&mut self, pause: Option<Pause>) {
        self.clock.set_paused(pause.is_some());
        self.rooms.command_all(|| RoomCommand::CheckClock);
        self.roster.send_to_all(|| pause.clone().map_or(Event::PlayOn, Event::Paused));
        self.pause = pause;
        let queued: Vec<_> = self.matchmaking.queues.values().flatten().copied().collect();
        for player in queued {
            self.pair_if_possible(player);
        }
    }

    fn status(&self) -> ServerStatus {
        let projectors = self.roster.projectors.iter().take(ListLength::Short.rows());
        let shown = self.contest_on_show().map(|table| table.contest);
        ServerStatus {
            players: self.roster.connected(),
            held: self.roster.held(),
            registered: self.accounts.count(),
            games: self.rooms.in_play(),
            finished: self.rooms.finished(),
            uptime: self.started.elapsed(),
            chat: self.chat.is_on,
            paused: self.pause.is_some(),
            projectors: projectors.map(|&id| self.roster[id].name.clone()).collect(),
            bans: self.bans.list(),
            refusals: self.limits.counts(),
            is_unsaved: self.accounts.store().is_ok_and(Store::is_behind),
            first_outsider: self.networks.first_outsider,
            claims: self.waiting_claims(),
            showing: shown.filter(|shown| shown.state.is_final()).map(|shown| shown.id),
            shown_game: self.projectors.game.as_ref().map(ShownGame::id),
            interrupted: self.contests.interrupted(),
            link: self.ways_in.borrow().link(),
            addresses: self.ways_in.borrow().choices(),
            choices: self.choices.clone(),
            has_other_device: self.networks.has_other_device,
        }
    }
}
