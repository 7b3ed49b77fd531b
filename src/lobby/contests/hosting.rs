//! The host's commands: opening, starting and stopping a contest, and saying who is in it.

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::sync::oneshot;

use super::CurrentContest;
use crate::formats::{ContestInfo, ContestPlan, ContestState};
use crate::lobby::Lobby;
use crate::lobby::player::Player;
use crate::lobby::reply::{Handled, Reply};
use crate::lobby::status::require;
use crate::message::{Audience, ContestCommand, ContestEvent, HostAction, Mailbox, Withdrawal};
use crate::model::{Cause, ConnId, ContestId, NameKey, PlayerId};
use crate::text::Refusal;

impl Lobby {
    pub(in crate::lobby) fn open_contest(&mut self, plan: ContestPlan) -> Handled {
        require(self.contests.current.is_none(), Refusal::ContestUnderWay)?;
        self.contests.last_id += 1;
        let id = ContestId(self.contests.last_id);
        let info = ContestInfo { id, plan, state: ContestState::Open };
        let rng = StdRng::from_rng(&mut self.rng);
        self.contests.current = Some(CurrentContest::open(info, &self.contests.services, rng));
        // If this fails the store tries again.
        drop(self.drop_interrupted());
        self.contests.stop_showing_previous();
        self.projectors.take_down_stored();
        self.announce_contest(&Arc::new(info));
        Ok(Reply::DONE)
    }

    pub(in crate::lobby) fn start_contest(&mut self, all: bool) -> Handled {
        // A host may open a class, and then think better of pasting its list.
        let has_class = self.classes.has_open_roll();
        let is_missing = |&(id, player): &(PlayerId, &Player)| {
            let is_no_host = |mailbox: &Mailbox| !self.host_keys.is_host(mailbox.conn);
            all && player.mailbox.as_ref().is_some_and(is_no_host)
                && !self.roster.is_projector(id)
                && !self.contests.has_row(id)
                && !self.contests.is_barred(id)
                && (!has_class || self.classes.is_on_roll(id))
        };
        let added = Vec::from_iter(self.roster.iter().filter(is_missing).map(|(id, _)| id));
        let contest = self.contests.active_mut().or(Err(Refusal::NothingToStart))?;
        let rules = contest.info.plan.format.rules();
        let count = contest.row_count() + added.len();
        let least = rules.least_entrants;
        let most = rules.most_entrants;
        let too_few = match (all, has_class) {
            (true, true) => Refusal::TooFewPupils { least },
            (true, false) => Refusal::TooFewHere { least },
            (false, _) => Refusal::TooFewEntrants { least },
        };
        require(contest.info.state == ContestState::Open, Refusal::AlreadyStarted)?;
        require(count >= least, too_few)?;
        require(self.make_room(count, most), Refusal::TooManyHere { most })?;
        for id in added {
            self.enter(id);
        }
        self.even_out_teams();
        self.projectors.take_down_stored();

        let contest = self.contests.active_mut()?;
        let info = Arc::make_mut(&mut contest.info);
        info.state = ContestState::Running;
        info.plan.settle_length(contest.rows.len());
        contest.handle.send(ContestCommand::Start(info.plan));
        let info = contest.info.clone();
        let entrants = Vec::from_iter(contest.rows.keys().copied());
        self.hold_contest_in_lesson(info.id);
        self.announce_contest(&info);
        entrants.into_iter().for_each(|id| self.make_way_for_contest(id));
        Ok(Reply::DONE)
    }

    pub(in crate::lobby) fn next_round(&mut self) -> Handled {
        let (responder, reply) = oneshot::channel();
        let contest = self.contests.active_mut().or(Err(Refusal::NoRound))?;
        contest.handle.send(ContestCommand::Next(responder));
        Ok(Reply::when_ready(async { Ok(reply.await.ok().flatten().ok_or(Refusal::NoRound)?) }))
    }

    /// The host is answered when the contest is over, so that the next line can open another.
    pub(in crate::lobby) fn stop_contest(&mut self, host: Option<ConnId>, cause: Cause) -> Handled {
        let contest = self.contests.current.as_mut().ok_or(Refusal::NothingToStop)?;
        contest.handle.send(ContestCommand::Stop(cause));
        contest.stoppers.get_or_insert_default().extend(host);
        Ok(Reply::Queued)
    }

    /// With `void` it also reaches someone who has withdrawn already.
    pub(in crate::lobby) fn withdraw_by_name(&mut self, name: &NameKey, void: bool) -> Handled {
        self.contests.active()?;
        let (id, name) = self.accounts.find(&self.roster, name)?;
        let is_in = if void { self.contests.has_row(id) } else { self.contests.is_entrant(id) };
        require(is_in, Refusal::NoSuchEntrant)?;
        self.withdraw(id, Withdrawal::ByHost);
        self.roster.mark(id);
        let contest = self.contests.active_mut()?;
        contest.barred.insert(id);
        if void && let Some(row) = contest.rows.get(&id) {
            contest.handle.send(ContestCommand::StrikeOut(row.number));
            return Ok(Reply::with(HostAction::Voided { name }));
        }
        Ok(Reply::with(HostAction::Withdrew { name }))
    }

    pub(in crate::lobby) fn enter_by_name(&mut self, name: &NameKey) -> Handled {
        let contest = *self.contests.active()?;
        let (id, name) = self.accounts.find(&self.roster, name)?;
        require(!self.contests.is_entrant(id), Refusal::TheyAreEntered)?;
        if !self.contests.has_row(id) {
            let is_open = contest.state == ContestState::Open;
            require(is_open || contest.plan.format.rules().late_entry, Refusal::NoLatecomers)?;
            let is_here = self.roster.is_connected(id) && !self.roster.is_projector(id);
            require(is_here, Refusal::NotHereToEnter)?;
        }
        require(!self.roster.is_projector(id), Refusal::NotHereToEnter)?;
        self.accounts.require_settled(id)?;
        self.join_contest(id)?;
        self.contests.active_mut()?.barred.remove(&id);
        Ok(Reply::with(HostAction::Entered { name }))
    }

    pub(super) fn announce_contest(&self, info: &Arc<ContestInfo>) {
        for (id, player) in self.roster.iter() {
            let Some(mailbox) = &player.mailbox else { continue };
            let audience = if self.host_keys.is_host(mailbox.conn) {
                Audience::Host
            } else if self.contests.is_entrant(id) {
                Audience::Entrant
            } else {
                Audience::Other
            };
            mailbox.send(ContestEvent::Announced(info.clone(), audience));
        }
    }
}
