//! Answering `standings`, `contests` and `played`, from the contest, from memory or from the store.

use std::sync::Arc;

use futures::FutureExt;
use tokio::sync::oneshot;

use crate::formats::Standings;
use crate::lobby::Lobby;
use crate::lobby::reply::{Completion, Failure, Handled, Reply};
use crate::lobby::shares::Asker;
use crate::lobby::status::require;
use crate::message::{ContestCommand, Grades, ListLength, Report};
use crate::model::ContestId;
use crate::text::Refusal;

impl Lobby {
    /// The contest itself is asked, so that the answer has all that the asker has done or seen.
    pub(in crate::lobby) fn ask_for_standings(&self, id: Option<ContestId>) -> Handled {
        let current = self.contests.current.as_ref();
        let Some(contest) = current.filter(|contest| id.is_none_or(|id| id == contest.info.id))
        else {
            return self.past_standings(id);
        };
        let (responder, reply) = oneshot::channel();
        contest.handle.send(ContestCommand::Standings(responder));
        let done = move |reply: Result<_, _>| match reply {
            Ok(standings) => Completion::Standings(Ok(standings)),
            Err(_) => Completion::LookForStandings(id),
        };
        Ok(Reply::Later(reply.map(done).boxed()))
    }

    pub(in crate::lobby) fn past_standings(&self, id: Option<ContestId>) -> Handled {
        let current = self.contests.current.iter().map(|contest| &contest.standings);
        let mut known = current.chain(&self.contests.previous);
        let known = known.find(|table| id.is_none_or(|id| id == table.contest.id)).cloned();
        if let Some(standings) = known {
            return Ok(Reply::Later(async { Completion::Standings(Ok(standings)) }.boxed()));
        }
        let missing = if id.is_some() { Refusal::NoSuchContest } else { Refusal::NoContestYet };
        let job = self.accounts.store().or(Err(missing))?.standings(id);
        let last_id = self.contests.last_id;
        let done = move |found: Result<Option<Standings>, _>| match found {
            // It opened after we asked. The store lists a running contest as stopped, so look
            // again.
            Ok(Some(table)) if table.contest.id.0 > last_id => Completion::LookForStandings(id),
            Ok(Some(table)) => Completion::Standings(Ok(Arc::new(table))),
            Ok(None) => Completion::Standings(Err(missing.into())),
            Err(error) => Completion::Standings(Err(Failure::Store(error))),
        };
        Ok(Reply::Later(job.map(done).boxed()))
    }

    pub(in crate::lobby) fn give_standings(
        &mut self,
        asker: &Asker,
        standings: Arc<Standings>,
    ) -> Reply {
        let own = standings.row_of(asker.player);
        self.give_table(asker, standings.rows.len(), Report::Standings(standings, own))
    }

    /// There are none unless a derby's round is open.
    pub(in crate::lobby) fn ask_for_grades(&self) -> impl Future<Output = Grades> + use<> {
        let (responder, reply) = oneshot::channel();
        if let Some(contest) = &self.contests.current {
            contest.handle.send(ContestCommand::Grades(responder));
        }
        reply.map(Result::unwrap_or_default)
    }

    pub(in crate::lobby) fn list_played(&self, id: Option<ContestId>) -> Handled {
        let last = self.contests.last_id;
        let missing = if id.is_some() { Refusal::NoSuchContest } else { Refusal::NoContestYet };
        let id = id.unwrap_or(ContestId(last));
        require((1..=last).contains(&id.0), missing)?;
        let job = self.accounts.store()?.games_of_contest(id, ListLength::All.rows());
        Ok(Reply::when_ready(async move { Ok(Report::Played(id, job.await?)) }))
    }

    pub(in crate::lobby) fn list_contests(&self) -> Handled {
        let job = self.accounts.store()?.contests(ListLength::Short.rows());
        let live = self.contests.info().cloned();
        let last_id = self.contests.last_id;
        Ok(Reply::when_ready(async move {
            let mut listing = job.await?;
            // One that began while the store was slow would be listed as stopped.
            let newer = listing.shown.extract_if(.., |stored| stored.contest.id.0 > last_id);
            listing.total -= newer.count();
            if let Some((newest, live)) = listing.shown.first_mut().zip(live)
                && newest.contest.id == live.id
            {
                newest.contest = *live;
            }
            Ok(Report::Contests(listing))
        }))
    }
}
