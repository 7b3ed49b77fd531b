//! Requests that only ask: of the lobby itself, of the store or of the coach.

use super::roster::{Player, Wait};
use super::{Handled, Lobby};
use crate::games::{Kind, View};
use crate::message::{Activity, Event, GameEvent, Listing, Report, RoomCommand};
use crate::model::{GameId, Name, NameKey, PlayerId, Seat};
use crate::text::Refusal;
use crate::thinker::CoachTopic;

/// A list is cut here, so that it fits a screen and costs the same in any crowd.
pub const LISTED: usize = 20;

impl Lobby {
    pub(super) fn who(&self, me: PlayerId) -> Handled {
        // The newest come first: in a crowd, they are the likeliest to want a game.
        let others = self.roster.iter().rev().filter(|&(id, _)| id != me).map(|(_, player)| player);
        let players = [&self.roster[me]].into_iter().chain(others).take(LISTED);
        let shown = players.map(|player| (player.name.clone(), self.activity(player))).collect();
        let total = self.roster.connected() + self.roster.held();
        self.reply(me, Report::Who(Listing { shown, total }).into())
    }

    fn activity(&self, player: &Player) -> Activity {
        let kind = player.room().map(|room| self.tables[&room].lineup.kind);
        match (kind, player.wait, &player.last) {
            (_, Some(Wait::Queue(kind)), _) => Activity::Waiting(kind),
            (_, Some(Wait::Rematch), Some(last)) => Activity::Waiting(last.ending.lineup.kind),
            (Some(kind), ..) if player.seat.is_none() => Activity::Watching(kind),
            (Some(kind), ..) if player.mailbox.is_none() => Activity::Away(kind),
            (Some(kind), ..) => Activity::Playing(kind),
            (None, ..) => Activity::Nothing,
        }
    }

    pub(super) fn games(&self, me: PlayerId) -> Handled {
        let tables = self.tables.values().rev().take(LISTED);
        let shown = tables.map(|table| (table.lineup.clone(), table.watchers.len())).collect();
        self.reply(me, Report::Games(Listing { shown, total: self.tables.len() }).into())
    }

    /// `view` is the asker's own, so it holds no secret.
    pub(super) fn hint(&mut self, me: PlayerId, view: View) -> Handled {
        let (room, seat) = self.roster[me].seat.ok_or(Refusal::NotInGame)?;
        let kind = self.tables[&room].lineup.kind;
        if kind.is_between_people() {
            return Err(Refusal::NoHintsTogether);
        }
        let asked = self.ask_coach(me, CoachTopic::Hint, kind, view, seat)?;
        self.command(room, RoomCommand::Hinted);
        Ok(asked)
    }

    pub(super) fn review(&mut self, me: PlayerId) -> Handled {
        self.require_free(me)?;
        let last = self.roster[me].last.as_ref().ok_or(Refusal::NoLastGame)?;
        let view = last.ending.view.clone().ok_or(Refusal::NoLastGame)?;
        self.ask_coach(me, CoachTopic::Review, last.ending.lineup.kind, view, last.seat)
    }

    fn ask_coach(
        &mut self,
        me: PlayerId,
        topic: CoachTopic,
        kind: Kind,
        view: View,
        seat: Seat,
    ) -> Handled {
        if !kind.entry().coached {
            return Err(Refusal::NoCoach);
        }
        let answer = self.thinker.advise(topic, view, seat).or(Err(Refusal::CoachBusy))?;
        self.later(me, answer, move |_, advice| {
            let advice = advice.ok_or(Refusal::CoachBusy)?;
            Ok(vec![Event::Game(match topic {
                CoachTopic::Hint => GameEvent::Hint(advice),
                CoachTopic::Review => GameEvent::Review(advice),
            })])
        })
    }

    pub(super) fn stats(&mut self, me: PlayerId, name: Option<NameKey>) -> Handled {
        let (id, name) = self.subject(me, name)?;
        let (answer, registered) = (self.store()?.records(id), self.roster.is_registered(id));
        self.later(me, answer, move |_, records| {
            let records = records.ok_or(Refusal::StoreFailed)?;
            Ok(vec![Report::Stats { name, registered, records }.into()])
        })
    }

    pub(super) fn top(&mut self, me: PlayerId, kind: Option<Kind>) -> Handled {
        let answer = match kind {
            Some(kind) => self.store()?.top(vec![kind], 10),
            None => self.store()?.top(Kind::ranked().collect(), 5),
        };
        self.later(me, answer, |lobby, ladders| {
            let named = |(id, record)| Some((lobby.roster.name_of(id)?.clone(), record));
            let ladders = ladders.ok_or(Refusal::StoreFailed)?.into_iter();
            let report = |(kind, best): (_, Vec<_>)| {
                Report::Top(kind, best.into_iter().filter_map(named).collect())
            };
            Ok(ladders.map(report).map(Event::from).collect())
        })
    }

    pub(super) fn history(&mut self, me: PlayerId, name: Option<NameKey>) -> Handled {
        let (id, name) = self.subject(me, name)?;
        self.later(me, self.store()?.history(id), |_, games| {
            Ok(vec![Report::History(name, games.ok_or(Refusal::StoreFailed)?).into()])
        })
    }

    pub(super) fn replay(&mut self, me: PlayerId, game: GameId) -> Handled {
        self.later(me, self.store()?.replay(game), |_, game| {
            let game = game.ok_or(Refusal::StoreFailed)?.ok_or(Refusal::NoSuchGame)?;
            Ok(vec![Report::Replay(game).into()])
        })
    }

    /// The player whose record is asked for, who need not be here.
    fn subject(&self, me: PlayerId, name: Option<NameKey>) -> Result<(PlayerId, Name), Refusal> {
        self.store()?;
        match name {
            Some(name) => self.roster.known(&name),
            None => Ok((me, self.roster[me].name.clone())),
        }
    }
}
