//! Answering `standings` and `contests`, from the contest, from memory or from the store.

use std::sync::Arc;

use futures::FutureExt;
use tokio::sync::oneshot;

use crate::lobby::Lobby;
use crate::lobby::reply::{Completion, Failure, Handled, Reply};
use crate::lobby::shares::Asker;
use crate::message::{ContestCommand, ListLength, Report, Standings};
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
            Err(_) => Completion::ContestEnded(id),
        };
        Ok(Reply::Later(reply.map(done).boxed()))
    }

    pub(in crate::lobby) fn past_standings(&self, id: Option<ContestId>) -> Handled {
        let current = self.contests.current.iter().map(|contest| &contest.standings);
        let mut known = current.chain(&self.contests.previous);
        let known = known.find(|table| id.is_none_or(|id| id == table.contest.id)).cloned();
        let missing = if id.is_some() { Refusal::NoSuchContest } else { Refusal::NoContestYet };
        let found = match known {
            Some(standings) => async { Ok(standings) }.boxed(),
            None => {
                let job = self.accounts.store().or(Err(missing))?.standings(id);
                async move { Ok(Arc::new(job.await?.ok_or(missing)?)) }.boxed()
            }
        };
        Ok(Reply::Later(found.map(Completion::Standings).boxed()))
    }

    /// Answers with standings that have been found, once it is the turn of the asker's address.
    pub(in crate::lobby) fn give_standings(
        &mut self,
        asker: &Asker,
        standings: Arc<Standings>,
    ) -> Reply {
        let (own, rows) = (standings.row_of(asker.player), standings.rows.len());
        let (wait, reply) = (
            self.shares.lists.book_table(asker, rows),
            Reply::with(Report::Standings(standings, own)),
        );
        if wait.is_zero() { reply } else { Reply::after(wait, Completion::Ready(Ok(reply))) }
    }

    pub(in crate::lobby) fn list_contests(&self) -> Handled {
        let (job, live) = (
            self.accounts.store()?.contests(ListLength::Short.rows()),
            self.contests.info().cloned(),
        );
        Ok(Reply::when_ready(async move {
            let mut listing = job.await.map_err(Failure::Store)?;
            if let Some((newest, live)) = listing.shown.first_mut().zip(live)
                && newest.contest.id == live.id
            {
                newest.contest = *live;
            }
            Ok(Report::Contests(listing))
        }))
    }
}
