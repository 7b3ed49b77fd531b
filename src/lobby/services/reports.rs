//! Questions for the lobby itself, the store or the coach. None changes anything, except that a
//! hint keeps its game off the ladder.

use std::time::Duration;

use futures::FutureExt;
use tokio::time::Instant;

use super::Accounts;
use crate::games::{Kind, View};
use crate::lobby::player::{Place, Player, Wait};
use crate::lobby::reply::{Completion, Handled, Reply};
use crate::lobby::rooms::Rooms;
use crate::lobby::roster::Roster;
use crate::message::{Activity, Event, GameEvent, Ladder, LadderRow, Listing, Report};
use crate::model::{GameId, Name, NameKey, PlayerId, RoomId};
use crate::store::{Store, StoreError};
use crate::text::Refusal;
use crate::thinker::{CoachTopic, Thinker};

/// A list is cut here, so that it fits a screen and costs the same in any crowd.
const LISTED: usize = 20;

/// The handles on those who know the answers.
pub struct Reports {
    store: Option<Store>,
    thinker: Thinker,
    started: Instant,
}

impl Reports {
    pub fn new(store: Option<Store>, thinker: Thinker) -> Self {
        Self { store, thinker, started: Instant::now() }
    }

    pub fn uptime(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn who(roster: &Roster, rooms: &Rooms, me: PlayerId) -> Reply {
        // The newest come first: in a crowd, they are the likeliest to want a game.
        let others = roster.iter().rev().filter(|&(id, _)| id != me).map(|(_, player)| player);
        let players = [&roster[me]].into_iter().chain(others);
        let rows = players.map(|player| (player.name.clone(), activity(player, rooms)));
        Reply::with(Report::Who(listing(rows, roster.connected() + roster.held())))
    }

    pub fn games(rooms: &Rooms) -> Reply {
        let rows = rooms.iter().rev().map(|room| (room.lineup.clone(), room.watchers.len()));
        Reply::with(Report::Games(listing(rows, rooms.in_play())))
    }

    pub fn stats(
        &self,
        roster: &Roster,
        accounts: &Accounts,
        me: PlayerId,
        name: Option<NameKey>,
    ) -> Handled {
        let (store, (id, name)) = (self.store()?, subject(roster, accounts, me, name)?);
        let (job, registered) = (store.records(id), accounts.is_registered(id));
        Ok(Reply::when_ready(
            async move { Ok(Report::Stats { name, registered, records: job.await? }) },
        ))
    }

    pub fn history(
        &self,
        roster: &Roster,
        accounts: &Accounts,
        me: PlayerId,
        name: Option<NameKey>,
    ) -> Handled {
        let (store, (id, name)) = (self.store()?, subject(roster, accounts, me, name)?);
        let job = store.history(id);
        Ok(Reply::when_ready(async { Ok(Report::History(name, job.await?)) }))
    }

    pub fn replay(&self, game: GameId) -> Handled {
        let job = self.store()?.replay(game);
        Ok(Reply::when_ready(async { Ok(Report::Replay(job.await?.ok_or(Refusal::NoSuchGame)?)) }))
    }

    /// One ladder at length, or the top of each.
    pub fn top(&self, me: PlayerId, kind: Option<Kind>) -> Handled {
        let job = match kind {
            Some(kind) => self.store()?.top(vec![kind], 10, me),
            None => self.store()?.top(Kind::ranked().collect(), 5, me),
        };
        Ok(Reply::Later(job.map(Completion::Ladders).boxed()))
    }

    /// The second half of [`Self::top`]. A guest who has left meanwhile is left out.
    pub fn name_ladders(
        ladders: Result<Vec<Ladder<PlayerId>>, StoreError>,
        roster: &Roster,
        accounts: &Accounts,
    ) -> Handled {
        let named = |LadderRow { rank, who, record }| {
            Some(LadderRow { rank, who: accounts.name_of(roster, who)?.clone(), record })
        };
        let report = |Ladder { kind, best, own }| {
            let best = best.into_iter().filter_map(named).collect();
            Some(Event::from(Report::Top(Ladder { kind, best, own: named(own)? })))
        };
        Ok(Reply::Now(ladders?.into_iter().filter_map(report).collect()))
    }

    pub fn hint(&self, player: &Player, rooms: &mut Rooms, view: View) -> Handled {
        let (room, seat) = player.seat().ok_or(Refusal::NotInGame)?;
        let kind = rooms[room].lineup.kind;
        if kind.is_between_people() {
            return Err(Refusal::NoHintsTogether.into());
        }
        require_coach(kind)?;
        let has_moved = view.has_moved(seat);
        let job = self.thinker.advise(CoachTopic::Hint, view, seat)?;
        let cost = rooms.note_hint(room, has_moved);
        Ok(Reply::when_ready(async move { Ok(GameEvent::Hint(job.await?, cost)) }))
    }

    pub fn review(&self, player: &Player) -> Handled {
        let last = player.last.as_ref().ok_or(Refusal::NoLastGame)?;
        let view = last.ending.view.clone().ok_or(Refusal::NoLastGame)?;
        require_coach(last.ending.lineup.kind)?;
        let job = self.thinker.advise(CoachTopic::Review, view, last.seat)?;
        Ok(Reply::when_ready(async { Ok(GameEvent::Review(job.await?)) }))
    }

    fn store(&self) -> Result<&Store, Refusal> {
        self.store.as_ref().ok_or(Refusal::NoStore)
    }
}

/// The first of `total` rows.
pub fn listing<T>(rows: impl Iterator<Item = T>, total: usize) -> Listing<T> {
    Listing { shown: rows.take(LISTED).collect(), total }
}

fn activity(player: &Player, rooms: &Rooms) -> Activity {
    let kind = |room: RoomId| rooms[room].lineup.kind;
    match (player.place, &player.last) {
        (Place::Seated { room, .. }, _) if player.mailbox.is_none() => Activity::Away(kind(room)),
        (Place::Seated { room, .. }, _) => Activity::Playing(kind(room)),
        (Place::Free { wait: Some(Wait::Queue(kind)), .. }, _) => Activity::Waiting(kind),
        (Place::Free { wait: Some(Wait::Rematch), .. }, Some(last)) => {
            Activity::Waiting(last.ending.lineup.kind)
        }
        (Place::Free { watching: Some(room), .. }, _) => Activity::Watching(kind(room)),
        (Place::Free { .. }, _) => Activity::Nothing,
    }
}

/// The player whose record is asked for, who need not be here.
fn subject(
    roster: &Roster,
    accounts: &Accounts,
    me: PlayerId,
    name: Option<NameKey>,
) -> Result<(PlayerId, Name), Refusal> {
    match name {
        Some(name) => accounts.find(roster, &name),
        None => Ok((me, roster[me].name.clone())),
    }
}

fn require_coach(kind: Kind) -> Result<(), Refusal> {
    if kind.entry().coached { Ok(()) } else { Err(Refusal::NoCoach) }
}
