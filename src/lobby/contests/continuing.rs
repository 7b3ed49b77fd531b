//! A contest that a restart cut off: holding its guests' names and codes, and taking it up again.
//!
//! Meanwhile it is the last contest, stopped like any other, and what happens to its names and rows
//! happens in the store. So `contest continue` reads it from there afresh.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use futures::FutureExt;
use rand::SeedableRng;
use rand::rngs::StdRng;
use tracing::info;

use super::{Contests, CurrentContest, RoundGame, Row};
use crate::contest::count_last_round;
use crate::formats::{ContestInfo, ContestResult, ContestState, EntrantStatus, StandingsRow};
use crate::lobby::Lobby;
use crate::lobby::player::{Keep, Player};
use crate::lobby::reply::{Completion, Handled, Reply};
use crate::lobby::status::require;
use crate::message::{
    Checkpoint, ContestCommand, ContestEvent, EntrantState, Event, HostAction, InterruptedContest,
    KeptEntrant, Origin,
};
use crate::model::{PlayerId, RoomId, Seat, unix_time};
use crate::store::{StoreError, WriteReply};
use crate::text::Refusal;

/// After this many seconds the room has gone home, and only the host is told of it.
const NEWS_FOR: i64 = 2 * 60 * 60;

pub struct Interrupted {
    /// When it was cut off, in seconds since 1970.
    since: i64,
    /// The guests whom nothing else keeps on the roster.
    held: BTreeSet<PlayerId>,
    /// These two are as the store has them.
    results: Vec<ContestResult>,
    checkpoint: Arc<Checkpoint>,
}

impl Contests {
    pub fn interrupted(&self) -> Option<ContestInfo> {
        self.interrupted.as_ref().and(self.previous.as_ref()).map(|table| table.contest)
    }

    /// The same, if it is still news to the room.
    pub fn lately_interrupted(&self) -> Option<ContestInfo> {
        let is_news = unix_time().saturating_sub(self.interrupted.as_ref()?.since) < NEWS_FOR;
        if is_news { self.interrupted() } else { None }
    }

    /// Returns whether the guest has a row in it, and so is held from now on.
    pub fn hold_for_continuing(&mut self, guest: PlayerId) -> bool {
        let (Some(interrupted), Some(table)) = (&mut self.interrupted, &self.previous) else {
            return false;
        };
        let has_row = table.row_of(guest).is_some();
        interrupted.held.extend(has_row.then_some(guest));
        has_row
    }

    pub fn stop_holding(&mut self, guest: PlayerId) {
        if let Some(interrupted) = &mut self.interrupted {
            interrupted.held.remove(&guest);
        }
    }

    pub fn held_guests(&self) -> impl Iterator<Item = PlayerId> {
        self.interrupted.iter().flat_map(|interrupted| interrupted.held.iter().copied())
    }
}

impl Lobby {
    /// At start-up.
    pub(in crate::lobby) fn note_interrupted(&mut self, contest: InterruptedContest) {
        let InterruptedContest { mut standings, results, checkpoint, saved } = contest;
        info!(contest = standings.contest.id.0, "a contest was cut off, and can be continued");
        for row in &standings.rows {
            if let Some(id) = row.player
                && self.accounts.name_of(&self.roster, id).is_none()
            {
                let code = checkpoint.entrants[row.entrant].guest_code;
                let code = code.filter(|&code| !self.roster.is_taken(code));
                self.roster.restore_guest(id, row.name.clone(), code, &mut self.rng);
            }
        }
        standings.is_interrupted = true;
        self.contests.previous = Some(Arc::new(standings));
        let checkpoint = Arc::new(checkpoint);
        self.contests.interrupted =
            Some(Interrupted { since: saved, held: BTreeSet::new(), results, checkpoint });
        self.contests.is_previous_shown = self.contests.lately_interrupted().is_some();
    }

    /// Stores a guest's new code, or another restart would bring back the one that it replaced.
    pub(in crate::lobby) fn keep_code_for_continuing(&mut self, id: PlayerId) {
        let Contests { interrupted: Some(interrupted), previous: Some(table), .. } =
            &mut self.contests
        else {
            return;
        };
        let Some(entrant) = table.row_of(id).map(|row| table.rows[row].entrant) else { return };
        let code = (!self.accounts.is_registered(id)).then(|| self.roster[id].code_hash());
        if interrupted.checkpoint.entrants[entrant].guest_code != code
            && let Ok(store) = self.accounts.store()
        {
            Arc::make_mut(&mut interrupted.checkpoint).entrants[entrant].guest_code = code;
            drop(store.save_checkpoint(Some((table.contest.id, interrupted.checkpoint.clone()))));
        }
    }

    /// For the host's `stop`.
    pub(in crate::lobby) fn give_up_interrupted(&mut self, contest: ContestInfo) -> Reply {
        let saving = self.drop_interrupted();
        self.announce_contest(&Arc::new(contest));
        let answer = HostAction::GaveUp { id: contest.id.0 };
        match saving {
            Some(saving) => Reply::after_saving(self.accounts.store().ok(), |_| saving, |_| answer),
            None => Reply::with(answer),
        }
    }

    /// From now on it is stopped for good. Returns the store's job, if there was such a contest.
    pub(super) fn drop_interrupted(&mut self) -> Option<WriteReply> {
        let Interrupted { results, checkpoint, .. } = self.contests.interrupted.as_ref()?;
        let table = Arc::make_mut(self.contests.previous.as_mut()?);
        let store = self.accounts.store().ok()?;
        table.is_interrupted = false;
        let innings = self.contests.services.innings;
        let saving = match count_last_round(table, results, checkpoint, innings, Player::NOWHERE) {
            Some(round) => {
                *table = round.standings;
                let results = vec![(results.len(), round.result)];
                store.save_contest(table.clone(), results, round.games, None)
            }
            None => store.save_checkpoint(None),
        };
        self.let_held_guests_go();
        Some(saving)
    }

    /// Each is then kept only if something else needs them.
    fn let_held_guests_go(&mut self) {
        for guest in Vec::from_iter(self.contests.held_guests()) {
            self.stop_keeping(guest);
        }
        self.contests.interrupted = None;
    }

    pub(in crate::lobby) fn continue_contest(&mut self) -> Handled {
        require(self.contests.interrupted().is_some(), Refusal::NothingToContinue)?;
        let job = self.accounts.store()?.interrupted();
        Ok(Reply::Later(
            job.map(|found| Completion::Interrupted(found.map(|one| one.map(Box::new)))).boxed(),
        ))
    }

    /// The second half of that. Another host may have been quicker.
    pub(in crate::lobby) fn take_up_contest(
        &mut self,
        found: Result<Option<Box<InterruptedContest>>, StoreError>,
    ) -> Handled {
        require(self.contests.interrupted().is_some(), Refusal::NothingToContinue)?;
        let InterruptedContest { mut standings, results, checkpoint, .. } =
            *found?.ok_or(Refusal::NothingToContinue)?;
        self.let_held_guests_go();
        self.contests.previous = None;
        self.projectors.take_down_stored();
        self.note_contest_in_lesson();

        let info = ContestInfo { state: ContestState::Running, ..standings.contest };
        let rng = StdRng::from_rng(&mut self.rng);
        self.contests.current = Some(CurrentContest::open(info, &self.contests.services, rng));
        let mut rows = standings.rows.clone();
        rows.sort_by_key(|row| row.entrant);
        for (row, kept) in rows.iter().zip(&checkpoint.entrants) {
            self.restore_row(row, kept);
        }

        let contest = self.contests.active_mut()?;
        standings.contest = info;
        contest.standings = Arc::new(standings);
        let finishes = checkpoint.schedule.round.iter().flat_map(|round| &round.finishes);
        let finishes = BTreeMap::from_iter(finishes.map(|finish| (finish.entrant, finish)));
        for (&id, row) in &mut contest.rows {
            let Some(finish) = finishes.get(&row.number) else { continue };
            row.round_game = RoundGame::new(finish.transcript.as_deref(), finish.result);
            contest.owed.insert(id, (RoomId::before_restart(row.number), Some(Seat(0))));
        }
        contest.handle.send(ContestCommand::Continue(Box::new(checkpoint), results));
        let players = Vec::from_iter(contest.rows.keys().copied());
        let news = Arc::new(info);
        self.roster.send_to_all(|| ContestEvent::Continued(news.clone()));
        for id in players {
            self.remind_of_contest(id);
            self.make_way_for_contest(id);
        }
        Ok(Reply::with(HostAction::Continued { id: info.id.0 }))
    }

    /// Gives the contest its next row. One whose player is no more stays, with no name.
    fn restore_row(&mut self, row: &StandingsRow, kept: &KeptEntrant) {
        let is_known = |&id: &PlayerId| {
            self.accounts.name_of(&self.roster, id).is_some() && !self.contests.has_row(id)
        };
        let player = row.player.filter(is_known);
        let told = match player {
            Some(id) => {
                self.bring_back(id);
                self.entrant_state(id)
            }
            None => nobody(),
        };
        let Some(contest) = &mut self.contests.current else { return };
        let number = contest.row_count();
        let is_withdrawn = row.status == EntrantStatus::Withdrawn;
        let team = row.team.filter(|team| (1..=contest.info.plan.teams).contains(team));
        let told = EntrantState { is_withdrawn, is_barred: kept.is_barred, team, ..told };
        contest.handle.send(ContestCommand::Entrant(number, told.clone()));
        let Some(id) = player else {
            contest.forgotten_addresses.push(Player::NOWHERE);
            return contest.handle.send(ContestCommand::Forget(number));
        };
        contest.barred.extend(kept.is_barred.then_some(id));
        contest.rows.insert(id, Row { is_withdrawn, ..Row::new(number, told) });
    }

    /// Puts an entrant on the roster as a player, whether or not they have connected.
    fn bring_back(&mut self, id: PlayerId) {
        if self.roster.get(id).is_none() {
            // Whoever resumes as them brings the real code.
            let untold = self.roster.new_code(&mut self.rng);
            self.accounts.make_present(&mut self.roster, id, untold, Player::NOWHERE);
        }
        self.stop_keeping(id);
        if !self.roster.is_connected(id) {
            self.roster.set_keep(id, Keep::Later);
        }
        if self.roster.projectors.remove(&id) {
            self.roster.send(id, Event::ProjectorOff);
        }
    }
}

fn nobody() -> EntrantState {
    let player = PlayerId(0);
    EntrantState {
        player,
        name: None,
        conn: None,
        last_heard: None,
        is_busy: false,
        is_withdrawn: true,
        is_barred: false,
        guest_code: None,
        team: None,
        origin: Origin {
            address: Player::NOWHERE,
            browser: None,
            first_visit: player,
            is_pupil: false,
        },
    }
}
