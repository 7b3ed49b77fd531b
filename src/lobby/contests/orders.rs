//! Carrying out what the contest has decided.

use std::sync::Arc;

use tracing::{info, warn};

use crate::formats::{ContestInfo, ContestState, Stage, Standings};
use crate::lobby::Lobby;
use crate::lobby::reply::Reply;
use crate::message::{
    ContestEvent, ContestOrder, Next, OutageNews, Pause, RoomCommand, Withdrawal,
};
use crate::model::{Cause, Outcome};

impl Lobby {
    pub(in crate::lobby) fn obey_contest(&mut self, order: ContestOrder) {
        let Some(contest) = &mut self.contests.current else { return };
        match order {
            ContestOrder::ShowEnding(ending) => self.release_ending(ending),
            ContestOrder::EndGame(player, outcome) => {
                if let Some((room, _)) = self.contest_seat(player) {
                    self.rooms[room].handle.send(RoomCommand::End(outcome));
                }
            }
            ContestOrder::EndPuzzles(responder) => self.end_puzzles(responder),
            ContestOrder::Withdraw(player) => self.withdraw(player, Withdrawal::Missed),
            ContestOrder::Tell(player, progress, urgency) => {
                let Some(row) = contest.rows.get_mut(&player) else { return };
                if progress.next == Next::End {
                    row.has_games_left = false;
                    self.roster.mark(player);
                }
                let is_waiting = matches!(
                    progress.next,
                    Next::Hunters { .. } | Next::Break(_) | Next::Host | Next::Round
                );
                let is_idle = is_waiting && contest.info.plan.format.is_solo();
                if !row.is_withdrawn {
                    self.roster.send(player, ContestEvent::Progress(progress, urgency));
                }
                self.set_idle(player, is_idle);
            }
            ContestOrder::Walkovers(player, games) => {
                self.roster.send(player, ContestEvent::Walkovers(contest.info.id, games))
            }
            ContestOrder::Publish(standings) => {
                let is_in_round = matches!(standings.stage, Some(Stage::Round(_)));
                if is_in_round && standings.stage != contest.standings.stage {
                    self.projectors.game = None;
                }
                contest.standings = standings;
            }
            ContestOrder::Outage(news) => self.note_outage(news),
            ContestOrder::GraceAfresh { player, is_silent } => {
                if let Some((room, seat)) = self.contest_seat(player) {
                    self.rooms[room].handle.send(RoomCommand::GraceAfresh { seat, is_silent });
                }
            }
            ContestOrder::Over(state) => self.end_contest(state),
        }
    }

    /// A pause of the host's own is left to the host, whatever the network does.
    fn note_outage(&mut self, news: OutageNews) {
        match (news, &self.pause) {
            (OutageNews::Began(responder), pause) => {
                warn!("most entrants are out of reach, so the contest is paused");
                if pause.is_none() {
                    self.set_pause(Some(Pause::Outage(None)));
                }
                self.clock.give_back_time_in_doubt();
                let _ = responder.send(());
            }
            (_, None | Some(Pause::Host(_))) => {}
            (OutageNews::Count(length), _) => self.set_pause(Some(Pause::Outage(length))),
            (OutageNews::Over, _) => self.set_pause(None),
            (OutageNews::GivenUp, _) => drop(self.stop_contest(None, Cause::Stopped)),
        }
    }

    /// A contest that ends as it should has no game left. One that failed may have.
    pub(in crate::lobby) fn end_contest(&mut self, state: ContestState) {
        let Some(contest) = &self.contests.current else { return };
        for mut ending in Vec::from_iter(contest.held.values().cloned()) {
            Arc::make_mut(&mut ending).make_void(Cause::Fault);
            self.release_ending(ending);
        }
        let Some(contest) = self.contests.current.take() else { return };
        info!(contest = contest.info.id.0, ?state, entrants = contest.row_count(), "contest over");
        for room in self.rooms.iter().filter(|room| room.lineup.contest.is_some()) {
            room.handle.send(RoomCommand::End(Outcome::void(Cause::Fault)));
        }

        let mut standings = contest.standings;
        let info = ContestInfo { state, ..*contest.info };
        Arc::make_mut(&mut standings).contest = info;
        let was_started = contest.info.state != ContestState::Open;
        if !was_started {
            standings = Arc::new(Standings::empty(info));
        }
        self.announce_contest(&Arc::new(info));
        for (id, _) in self.roster.iter() {
            let own = contest.rows.get(&id).and_then(|_| standings.row_of(id));
            self.roster.send(id, ContestEvent::Final(standings.clone(), own));
        }
        if was_started {
            self.contests.previous = Some(standings);
            self.contests.is_previous_shown = true;
            self.projectors.take_down_stored();
        }
        self.clock.doubt_from(None);
        if let Some(Pause::Outage(_)) = self.pause {
            self.set_pause(None);
        }
        // It may have been stopping, in which case no switch changes now.
        self.roster.mark_all();
        contest.stoppers.into_iter().flatten().for_each(|host| self.answer(host, Ok(Reply::DONE)));
    }
}
