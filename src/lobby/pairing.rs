//! Finding opponents: the queues, and rematches.

use super::roster::{LastGame, Wait};
use super::{Answer, Handled, Lobby};
use crate::games::GameChoice;
use crate::message::{Event, Lineup, MatchmakingEvent, RematchState};
use crate::model::PlayerId;
use crate::text::Refusal;

const OFFERS: u8 = 3;

impl Lobby {
    pub(super) fn require_free(&self, player: PlayerId) -> Result<(), Refusal> {
        match self.roster[player].seat {
            Some(_) => Err(Refusal::InGame),
            None => self.require_settled(player),
        }
    }

    pub(super) fn play(&mut self, me: PlayerId, choice: GameChoice) -> Handled {
        let kind = choice.kind;
        self.require_free(me)?;
        if self.roster[me].wait != Some(Wait::Queue(kind)) {
            self.end_wait(me);
            let queue = self.queues.entry(kind).or_default();
            queue.push(me);
            if queue.len() == kind.entry().seats.people() {
                // Whoever waited longest has the first seat.
                let people = std::mem::take(queue);
                return self.start(choice, people);
            }
            self.roster[me].wait = Some(Wait::Queue(kind));
        }
        self.reply(me, Event::Matchmaking(MatchmakingEvent::Waiting(kind)))
    }

    pub(super) fn cancel(&mut self, me: PlayerId) -> Handled {
        let waited = self.roster[me].wait.is_some() && self.end_wait(me);
        let challenged = self.withdraw_challenges(me);
        match self.roster[me].seat {
            _ if waited || challenged => {
                self.reply(me, Event::Matchmaking(MatchmakingEvent::Cancelled))
            }
            Some(_) => Err(Refusal::InGame),
            None => Err(Refusal::NothingToCancel),
        }
    }

    pub(super) fn again(&mut self, me: PlayerId) -> Handled {
        self.require_free(me)?;
        let last = self.roster[me].last.as_ref().ok_or(Refusal::NoLastGame)?;
        let Lineup { kind, options, .. } = *last.ending.lineup;
        let (choice, mut people) = (GameChoice { kind, options }, last.people.to_vec());
        let others = self.last_opponents(me);
        let unsettled = others.iter().any(|other| self.roster.saving.contains(other));
        if unsettled || others.len() + 1 < people.len() {
            return Err(Refusal::OpponentGone);
        }
        let wants_it = |&other: &PlayerId| self.roster[other].wait == Some(Wait::Rematch);
        if others.iter().all(wants_it) {
            people.rotate_left(1);
            return self.start(choice, people);
        }
        // Only a few offers are passed on, so that asking and cancelling cannot be used to pester.
        let is_news = self.roster[me].wait != Some(Wait::Rematch) && self.count_offer(me) <= OFFERS;
        self.leave_queue(me);
        self.roster[me].wait = Some(Wait::Rematch);
        for other in others {
            self.roster.send(
                me,
                Event::Matchmaking(MatchmakingEvent::Rematch(
                    RematchState::Sent,
                    self.roster[other].name.clone(),
                )),
            );
            if is_news && !self.roster[other].ignoring.contains(&me) {
                self.roster.send(
                    other,
                    Event::Matchmaking(MatchmakingEvent::Rematch(
                        RematchState::Received,
                        self.roster[me].name.clone(),
                    )),
                );
            }
        }
        Ok(Answer::Given)
    }

    fn count_offer(&mut self, me: PlayerId) -> u8 {
        self.roster[me].last.as_mut().map_or(0, |last| {
            last.offers = last.offers.saturating_add(1);
            last.offers
        })
    }

    /// Those from a player's last game who are still here and have played nothing since.
    pub(super) fn last_opponents(&self, me: PlayerId) -> Vec<PlayerId> {
        let room = |last: &LastGame| last.ending.lineup.room;
        let Some(last) = &self.roster[me].last else {
            return Vec::new();
        };
        let available = |&id: &PlayerId| {
            let other = self.roster.get(id).filter(|p| p.mailbox.is_some() && p.seat.is_none());
            id != me && other.and_then(|p| p.last.as_ref()).map(room) == Some(room(last))
        };
        last.people.iter().copied().filter(available).collect()
    }

    /// Takes a player out of any queue or rematch, and frees whoever waits for a rematch with
    /// them. Returns whether the player was waiting.
    pub(super) fn end_wait(&mut self, me: PlayerId) -> bool {
        self.leave_queue(me);
        for other in self.last_opponents(me) {
            if self.roster[other].wait == Some(Wait::Rematch) {
                self.roster[other].wait = None;
                self.roster.send(
                    other,
                    Event::Matchmaking(MatchmakingEvent::Rematch(
                        RematchState::Off,
                        self.roster[me].name.clone(),
                    )),
                );
            }
        }
        self.roster[me].wait.take().is_some()
    }

    fn leave_queue(&mut self, me: PlayerId) {
        if let Some(Wait::Queue(kind)) = self.roster[me].wait {
            self.queues.entry(kind).or_default().retain(|&waiting| waiting != me);
        }
    }
}
