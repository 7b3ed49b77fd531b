//! Questions for the lobby itself or the store. None changes anything.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use futures::FutureExt;
use futures::future::join_all;
use tokio::sync::oneshot;

use super::player::{Keep, Place, Player, Wait};
use super::rooms::Rooms;
use super::shares::Asker;
use super::{Completion, Handled, Lobby, Reply};
use crate::games::{Ladder, Lineup, MatchSpec, Ruleset};
use crate::message::{
    Activity, Event, HostNotes, ListLength, ListOf, Listing, MatchState, Presence, Report,
    RoomCommand,
};
use crate::model::{GameId, Name, NameKey, Participant, PlayerId, RoomId};
use crate::text::{self, Refusal};

impl Lobby {
    pub(super) fn list(&self, me: PlayerId, of: ListOf, length: ListLength) -> Reply {
        Reply::with(match of {
            ListOf::Players => Report::Who(self.list_players(Some(me), length)),
            ListOf::Games => Report::Games(self.list_games(length)),
        })
    }

    /// The asker, if there is one, comes first.
    pub(super) fn list_players(
        &self,
        asker: Option<PlayerId>,
        length: ListLength,
    ) -> Listing<Presence> {
        let roster = &self.roster;
        let is_for_host = asker.is_some_and(|me| self.is_host(me));
        let in_same_browser =
            if is_for_host { self.entrants_in_one_browser() } else { BTreeMap::new() };
        let row = |(id, player): (PlayerId, &Player)| Presence {
            name: player.name.clone(),
            activity: match self.contests.info() {
                Some(contest) if player.mailbox.is_none() && player.seat().is_none() => {
                    Activity::Away(MatchSpec::of_people(contest.plan.ruleset))
                }
                _ => activity(player, &self.rooms),
            },
            is_asker: Some(id) == asker,
            for_host: is_for_host.then(|| HostNotes {
                address: player.address,
                is_muted: self.chat.is_muted(id),
                is_registered: self.accounts.is_registered(id),
                same_browser: in_same_browser.get(&id).map(|&other| roster[other].name.clone()),
            }),
        };
        // A contest keeps a pupil who has gone on the roster, even if their class is closed.
        let is_hidden = |id| !is_for_host && self.is_private(id) && roster[id].seat().is_none();
        // The newest come first: in a crowd, they are the likeliest to want a game.
        let others = roster.iter().rev().filter(|&(id, _)| Some(id) != asker);
        let players = asker
            .map(|me| (me, &roster[me]))
            .into_iter()
            .chain(others)
            .filter(|&(id, player)| player.keep != Keep::Absent && !roster.is_projector(id))
            .filter(|&(id, _)| !is_hidden(id));
        let shown = pick(players, length, |(_, player)| player.name.as_str()).into_iter().map(row);
        Listing { shown: shown.collect(), total: roster.connected() + roster.held() }
    }

    /// Each entrant who shares a browser with others, and one of those.
    fn entrants_in_one_browser(&self) -> BTreeMap<PlayerId, PlayerId> {
        let mut first_in = BTreeMap::new();
        let mut sharing = BTreeMap::new();
        for id in self.contests.entrants() {
            let Some(browser) = self.roster[id].browser else { continue };
            let first = *first_in.entry(browser).or_insert(id);
            if first != id {
                sharing.extend([(id, first), (first, id)]);
            }
        }
        sharing
    }

    /// Only a room knows who is to move, so each is asked. In a crowd the contest's come first.
    pub(super) fn list_matches(&self) -> Reply {
        let mut rooms = Vec::from_iter(self.rooms.iter());
        rooms.sort_by_key(|room| room.lineup.contest.is_none());
        let total = rooms.len();
        let mut replies = Vec::new();
        for room in rooms.into_iter().take(ListLength::All.rows()) {
            let (responder, reply) = oneshot::channel();
            room.handle.send(RoomCommand::Describe(responder));
            let player = room.lineup.round().and(room.everyone().next());
            replies.push(reply.map(move |state| Some((state.ok()?, player))));
        }
        let asked = replies.len();
        let grades = self.ask_for_grades();
        Reply::when_ready(async move {
            let grades = grades.await;
            let mut shown = Vec::new();
            // A game that has ended meanwhile gives no answer.
            for (state, player) in join_all(replies).await.into_iter().flatten() {
                let grade = player.and_then(|player| grades.get(&player).copied());
                shown.push(MatchState { grade, ..state });
            }
            shown.sort_by_key(|game| Reverse(game.waited));
            let total = total - (asked - shown.len());
            Ok(Report::Matches(Listing { shown, total }))
        })
    }

    pub(super) fn list_games(&self, length: ListLength) -> Listing<(Arc<Lineup>, usize)> {
        let picked = pick(self.rooms.iter().rev(), length, |room| {
            let mut people =
                room.lineup.players.iter().filter(|who| **who != Participant::Computer);
            people.next().and_then(Participant::id).unwrap_or_default()
        });
        let shown = picked.into_iter().map(|room| (room.lineup.clone(), room.watchers.len()));
        Listing { shown: shown.collect(), total: self.rooms.in_play() }
    }

    pub(super) fn stats(&self, me: PlayerId, name: Option<NameKey>) -> Handled {
        let store = self.accounts.store()?;
        let (id, name) = self.subject(me, name)?;
        let job = store.records(id);
        let registered = self.accounts.is_registered(id);
        let report = async move { Ok(Report::Stats { name, registered, records: job.await? }) };
        Ok(Reply::when_ready(report))
    }

    pub(super) fn history(&self, me: PlayerId, name: Option<NameKey>) -> Handled {
        let store = self.accounts.store()?;
        let (id, name) = self.subject(me, name)?;
        let job = store.history(id);
        Ok(Reply::when_ready(async { Ok(Report::History(name, job.await?)) }))
    }

    pub(super) fn replay(&self, game: GameId) -> Handled {
        let job = self.accounts.store()?.replay(game);
        Ok(Reply::when_ready(async { Ok(Report::Replay(job.await?.ok_or(Refusal::NoSuchGame)?)) }))
    }

    /// One ladder at length, or the top of each.
    pub(super) fn top(&self, me: PlayerId, ruleset: Option<Ruleset>) -> Handled {
        let open = self.classes.open_class();
        let job = match ruleset {
            Some(ruleset) => self.accounts.store()?.top(vec![ruleset], 10, me, open),
            None => self.accounts.store()?.top(Ruleset::ladders(), 5, me, open),
        };
        Ok(Reply::Later(job.map(Completion::Ladders).boxed()))
    }

    /// The second half of [`Self::top`]. A guest who has left meanwhile is left out.
    pub(super) fn name_ladders(&self, ladders: Vec<Ladder<PlayerId>>) -> Reply {
        let named = |row| self.accounts.name_row(&self.roster, &row);
        let report = |Ladder { ruleset, best, own }| {
            let best = best.into_iter().filter_map(named).collect();
            Some(Event::from(Report::Top(Ladder { ruleset, best, own: named(own)? })))
        };
        Reply::Now(ladders.into_iter().filter_map(report).collect())
    }

    /// Answers with a long table, when the slot of the asker's address comes.
    pub(super) fn give_table(&mut self, asker: &Asker, rows: usize, report: Report) -> Reply {
        let wait = self.shares.lists.book_table(asker, rows);
        let reply = Reply::with(report);
        if wait.is_zero() { reply } else { Reply::after(wait, Completion::Ready(Ok(reply))) }
    }

    /// Someone who is here or registered, if the asker may know of them.
    pub(super) fn find_for(
        &self,
        me: PlayerId,
        name: &NameKey,
    ) -> Result<(PlayerId, Name), Refusal> {
        let (id, name) = self.accounts.find(&self.roster, name)?;
        if self.is_private(id) && !self.is_host(me) {
            Err(Refusal::NoSuchPlayer)
        } else {
            Ok((id, name))
        }
    }

    /// The player whose record is asked for, who need not be here.
    fn subject(&self, me: PlayerId, name: Option<NameKey>) -> Result<(PlayerId, Name), Refusal> {
        match name {
            Some(name) => self.find_for(me, &name),
            None => Ok((me, self.roster[me].name.clone())),
        }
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
