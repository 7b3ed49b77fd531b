//! Questions for the lobby itself or the store. None changes anything.

use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use tokio::time::Instant;

use super::Accounts;
use crate::games::{Ladder, Lineup, MatchSpec, Ruleset};
use crate::lobby::player::{Keep, Place, Player, Wait};
use crate::lobby::reply::{Completion, Handled, Reply};
use crate::lobby::rooms::Rooms;
use crate::lobby::roster::Roster;
use crate::message::{Activity, Event, HostNotes, ListLength, Listing, Presence, Report};
use crate::model::{GameId, Name, NameKey, Participant, PlayerId, RoomId};
use crate::store::{Store, StoreError};
use crate::text::{self, Refusal};

/// Answers those questions.
pub struct Reports {
    store: Option<Store>,
    started: Instant,
}

impl Reports {
    pub fn new(store: Option<Store>) -> Self {
        Self { store, started: Instant::now() }
    }

    pub fn uptime(&self) -> Duration {
        self.started.elapsed()
    }

    /// `contest` is the game of any contest. The asker, if there is one, comes first.
    pub fn players(
        roster: &Roster,
        rooms: &Rooms,
        contest: Option<Ruleset>,
        asker: Option<PlayerId>,
        length: ListLength,
        for_host: impl Fn(PlayerId) -> Option<HostNotes>,
    ) -> Listing<Presence> {
        let row = |(id, player): (PlayerId, &Player)| Presence {
            name: player.name.clone(),
            activity: match contest {
                Some(ruleset) if player.mailbox.is_none() && player.seat().is_none() => {
                    Activity::Away(MatchSpec::of_people(ruleset))
                }
                _ => activity(player, rooms),
            },
            is_asker: Some(id) == asker,
            for_host: for_host(id),
        };
        // The newest come first: in a crowd, they are the likeliest to want a game.
        let others = roster.iter().rev().filter(|&(id, _)| Some(id) != asker);
        let players = asker
            .map(|me| (me, &roster[me]))
            .into_iter()
            .chain(others)
            .filter(|&(id, player)| player.keep != Keep::Absent && !roster.is_projector(id));
        let shown = pick(players, length, |(_, player)| player.name.as_str()).into_iter().map(row);
        Listing { shown: shown.collect(), total: roster.connected() + roster.held() }
    }

    pub fn games(rooms: &Rooms, length: ListLength) -> Listing<(Arc<Lineup>, usize)> {
        let picked = pick(rooms.iter().rev(), length, |room| {
            let mut people =
                room.lineup.players.iter().filter(|who| **who != Participant::Computer);
            people.next().and_then(Participant::id).unwrap_or_default()
        });
        let shown = picked.into_iter().map(|room| (room.lineup.clone(), room.watchers.len()));
        Listing { shown: shown.collect(), total: rooms.in_play() }
    }

    pub fn stats(
        &self,
        roster: &Roster,
        accounts: &Accounts,
        me: PlayerId,
        name: Option<NameKey>,
    ) -> Handled {
        let store = self.store()?;
        let (id, name) = subject(roster, accounts, me, name)?;
        let job = store.records(id);
        let registered = accounts.is_registered(id);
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
        let store = self.store()?;
        let (id, name) = subject(roster, accounts, me, name)?;
        let job = store.history(id);
        Ok(Reply::when_ready(async { Ok(Report::History(name, job.await?)) }))
    }

    pub fn replay(&self, game: GameId) -> Handled {
        let job = self.store()?.replay(game);
        Ok(Reply::when_ready(async { Ok(Report::Replay(job.await?.ok_or(Refusal::NoSuchGame)?)) }))
    }

    /// One ladder at length, or the top of each.
    pub fn top(&self, me: PlayerId, ruleset: Option<Ruleset>) -> Handled {
        let job = match ruleset {
            Some(ruleset) => self.store()?.top(vec![ruleset], 10, me),
            None => self.store()?.top(Ruleset::ladders(), 5, me),
        };
        Ok(Reply::Later(job.map(Completion::Ladders).boxed()))
    }

    /// The second half of [`Self::top`]. A guest who has left meanwhile is left out.
    pub fn name_ladders(
        ladders: Result<Vec<Ladder<PlayerId>>, StoreError>,
        roster: &Roster,
        accounts: &Accounts,
    ) -> Handled {
        let named = |row| accounts.name_row(roster, &row);
        let report = |Ladder { ruleset, best, own }| {
            let best = best.into_iter().filter_map(named).collect();
            Some(Event::from(Report::Top(Ladder { ruleset, best, own: named(own)? })))
        };
        Ok(Reply::Now(ladders?.into_iter().filter_map(report).collect()))
    }

    fn store(&self) -> Result<&Store, Refusal> {
        self.store.as_ref().ok_or(Refusal::NoStore)
    }
}

/// The first few as they come, or many in the order of their names.
fn pick<T>(rows: impl Iterator<Item = T>, length: ListLength, name: impl Fn(&T) -> &str) -> Vec<T> {
    if length != ListLength::All {
        return rows.take(length.rows()).collect();
    }
    let mut rows = Vec::from_iter(rows);
    rows.sort_by_cached_key(|row| text::name_order(name(row)));
    rows.truncate(length.rows());
    rows
}

fn activity(player: &Player, rooms: &Rooms) -> Activity {
    let spec = |room: RoomId| rooms[room].lineup.spec;
    match (player.place, &player.last) {
        (Place::Seated { room, .. }, _) if player.mailbox.is_none() => Activity::Away(spec(room)),
        (Place::Seated { room, .. }, _) => Activity::Playing(spec(room)),
        (Place::Free { wait: Some(Wait::Queue(ruleset)), .. }, _) => {
            Activity::Waiting(MatchSpec::of_people(ruleset))
        }
        (Place::Free { wait: Some(Wait::Rematch(_)), .. }, Some(last)) => {
            Activity::Waiting(last.ending.lineup.spec)
        }
        (Place::Free { watching: Some(room), .. }, _) => Activity::Watching(spec(room)),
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
