//! The contest: the actor that runs one contest.
//!
//! - It **owns** the entrants, the results and the standings.
//! - It **hears** [`ContestCommand`]s from the lobby, and the endings of its games.
//! - It **sends** the lobby [`ContestOrder`]s and requests for matches, the store its results, and the
//!   thinker a derby's games for [`grading`].
//!
//! It plays no game itself. It asks the lobby for ordinary ones, and is given each ending before
//! the players are. So each pass of its loop can keep one order: hear what has happened, decide,
//! save, and only then have anything shown.
//!
//! [`field`] has the entrants. A [`schedule`] decides who plays when: [`rounds`] where all play
//! alone, and [`matches`] where they play each other. [`progress`] tells each where they stand,
//! [`outage`] and [`watching`] mind the room's network, and [`saving`] keeps all that a restart needs,
//! with the [`games`] in play and a round's [`finishes`]. If it is not continued after that,
//! [`giving_up`] counts what was scored.

mod field;
mod finishes;
mod games;
mod giving_up;
mod grading;
mod matches;
mod outage;
mod progress;
mod rounds;
mod saving;
mod schedule;
mod watching;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures::future::{BoxFuture, OptionFuture, join_all};
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use rand::SeedableRng;
use rand::rngs::StdRng;
use tokio::sync::{mpsc, oneshot};
use tokio::task::coop::unconstrained;
use tokio::task::{spawn_blocking, yield_now};
use tokio::time::{Instant, sleep, timeout};
use tracing::{Instrument, debug_span, error};

use field::{Entrant, Field};
use games::Games;
pub use giving_up::count_last_round;
use grading::Grading;
use matches::Matches;
use outage::OutageWatch;
use rounds::Rounds;
use saving::{STORE_TIMEOUT, Saving};
use schedule::{Decisions, Schedule};

use crate::config::ContestSettings;
use crate::formats::{
    ContestInfo, ContestPlan, ContestResult, ContestState, Counted, EntrantNo, Play, RowNews,
    Standings, game_points, seed_teams_apart,
};
use crate::games::{Ending, GameName, MatchSpec};
use crate::message::{
    Checkpoint, ContestCommand, ContestOrder, LobbyHandle, MatchError, MatchRequest, Next,
    Occupant, ToLobby,
};
use crate::model::{Cause, Now, PlayTime, Record};
use crate::store::Store;
use crate::thinker::Thinker;

/// How often the clocks are looked at. Every time in a contest is in whole seconds, so this is
/// close enough, and no deadline can be forgotten.
const TICK: Duration = Duration::from_millis(200);
/// How often figures that change all the time are passed on. Nobody could read them faster.
const REFRESH: Duration = Duration::from_secs(1);
/// Messages sent to the lobby before other tasks get to run. Each costs a write to a client, and
/// hundreds at once would all be ahead of the next move in any other game.
const BURST: usize = if cfg!(test) { 4 } else { 16 };
/// A round for more entrants than this is drawn on another thread, so that it delays no move.
const QUICK_DRAW: usize = 24;
/// Saving a finish costs the more, the more entrants there are. Past this many, a tick's finishes
/// are gathered into one save, or those saves would delay other games' moves.
const CROWD: usize = 64;

/// What every contest is given, whatever its format.
#[derive(Clone)]
pub struct ContestServices {
    pub settings: ContestSettings,
    /// How long someone who is away is waited for.
    pub grace: Duration,
    pub innings: u8,
    pub lobby: LobbyHandle,
    pub store: Option<Store>,
    pub thinker: Thinker,
}

/// The lobby's handle on a contest. If it is dropped, the contest's task ends.
///
/// The channel is unbounded, because the lobby may neither wait nor lose a command. It stays short,
/// since the contest takes all that has come at each pass of its loop.
pub struct ContestHandle(mpsc::UnboundedSender<ContestCommand>);

impl ContestHandle {
    pub fn send(&self, command: ContestCommand) {
        // If the contest has ended, the lobby is about to hear so.
        let _ = self.0.send(command);
    }
}

/// The lobby's answer to a request for a match, with who was to sit in it.
type MatchReply = (Vec<EntrantNo>, Result<Arc<Ending>, MatchError>);

/// The actor. The lobby reaches it through a [`ContestHandle`].
pub struct Contest {
    info: ContestInfo,
    services: ContestServices,
    rng: StdRng,
    field: Field,
    /// All that has been decided, oldest first.
    results: Vec<ContestResult>,
    /// `None` until the start.
    schedule: Option<Box<dyn Schedule>>,
    outage_watch: OutageWatch,
    watched: Instant,
    is_stopping: bool,
    /// The standings that anyone may have been shown.
    settled: Arc<Standings>,
    refreshed: Instant,
    saving: Saving,
    grading: Grading,
    commands: mpsc::UnboundedReceiver<ContestCommand>,
    matches: FuturesUnordered<BoxFuture<'static, MatchReply>>,
    askers: Vec<oneshot::Sender<Arc<Standings>>>,
}

impl Contest {
    /// Runs a contest as a task. A panic in it stops the contest, and nothing else.
    pub fn spawn(info: ContestInfo, services: ContestServices, rng: StdRng) -> ContestHandle {
        let (handle, commands) = mpsc::unbounded_channel();
        let lobby = services.lobby.clone();
        let contest = Self {
            info,
            services,
            rng,
            field: Field::default(),
            results: Vec::new(),
            schedule: None,
            outage_watch: OutageWatch::default(),
            watched: Instant::now(),
            is_stopping: false,
            settled: Arc::new(Standings::empty(info)),
            refreshed: Instant::now(),
            saving: Saving::default(),
            grading: Grading::default(),
            commands,
            matches: FuturesUnordered::new(),
            askers: Vec::new(),
        };
        let task = async move {
            let state = AssertUnwindSafe(contest.run()).catch_unwind().await.unwrap_or_else(|_| {
                error!(contest = info.id.0, "the contest panicked");
                ContestState::Stopped
            });
            lobby.send(ToLobby::Contest(ContestOrder::Over(state))).await;
        };
        tokio::spawn(task.instrument(debug_span!("contest", id = info.id.0)));
        ContestHandle(handle)
    }

    async fn run(mut self) -> ContestState {
        let mut wait = Duration::ZERO;
        while !self.info.state.is_final() {
            let mut decisions = Decisions::default();
            if !self.listen(wait, &mut decisions).await {
                return ContestState::Stopped;
            }
            self.watch_room(&mut decisions).await;
            let now = self.services.lobby.clock().now();
            self.advance(now, &mut decisions);
            self.keep_grading(&decisions);
            self.draw_round(&mut decisions).await;
            wait = if decisions.has_more || decisions.has_drawn { Duration::ZERO } else { TICK };
            self.settle(now, &mut decisions).await;
            let is_mid_round = decisions.has_finish && !decisions.has_more;
            self.carry_out(decisions).await;
            if is_mid_round && self.field.len() > CROWD {
                sleep(TICK).await;
            }
        }
        self.info.state
    }

    /// Waits for something to happen, and takes in all that has. Returns false if the lobby is gone.
    async fn listen(&mut self, longest: Duration, decisions: &mut Decisions) -> bool {
        let mut first = None;
        let mut replies = Vec::new();
        tokio::select! {
            biased;
            command = self.commands.recv() => match command {
                Some(command) => first = Some(command),
                None => return false,
            },
            Some(reply) = self.matches.next() => replies.push(reply),
            Some(batch) = self.grading.next_batch() => self.field.grades.enter(batch),
            () = sleep(longest) => {}
        }
        // Without `unconstrained`, tokio would hold back all but the first hundred or so.
        while let Some(Some(reply)) = unconstrained(self.matches.next()).now_or_never() {
            replies.push(reply);
        }
        // Commands come first. If a match could not start, one of them says why.
        while let Some(command) = first.take().or_else(|| self.commands.try_recv().ok()) {
            self.obey(command, decisions).await;
        }
        let now = self.services.lobby.clock().now().play;
        for (seats, reply) in replies {
            for &entrant in &seats {
                self.field[entrant].is_playing = false;
            }
            match (reply, &mut self.schedule) {
                (Ok(ending), Some(schedule)) => {
                    self.field.games.over(&seats);
                    schedule.game_over(&seats, ending, &mut self.field, now, decisions);
                }
                _ => self.field.games.not_started(&seats),
            }
        }
        true
    }

    async fn obey(&mut self, command: ContestCommand, decisions: &mut Decisions) {
        match command {
            ContestCommand::Entrant(number, state) => {
                let is_new = number == self.field.len();
                let is_back = !is_new && self.field[number].is_withdrawn() && !state.is_withdrawn;
                self.results.append(&mut decisions.results);
                if is_back && Counted::of(&self.results).is_struck_out(number) {
                    decisions.results.push(ContestResult::Readmitted(number));
                }
                decisions.table_changed |= self.field.update(number, state);
                self.field[number].is_latecomer |= is_new && self.schedule.is_some();
            }
            ContestCommand::Remove(number) => {
                self.field.remove(number);
                decisions.table_changed = true;
            }
            ContestCommand::Forget(number) => {
                self.field.forget(number);
                decisions.table_changed = true;
            }
            ContestCommand::StrikeOut(number) => {
                decisions.results.push(ContestResult::StruckOut(number));
                decisions.table_changed = true;
            }
            ContestCommand::Start(plan) => {
                self.info.plan = plan;
                let mut ratings = self.ratings().await;
                if plan.teams > 0 && plan.format.rules().has_bracket {
                    ratings = seed_teams_apart(&ratings, &self.field.teams());
                }
                let begins = self.services.lobby.clock().now().play + self.services.settings.rest;
                self.schedule = Some(self.draw_up_schedule(&ratings, begins));
                if self.info.plan.format.rules().has_bracket {
                    decisions.results.push(ContestResult::Seeding(ratings));
                }
                self.info.state = ContestState::Running;
                decisions.table_changed = true;
            }
            ContestCommand::Continue(checkpoint, results) => {
                self.take_up(*checkpoint, results);
                decisions.table_changed = true;
            }
            ContestCommand::Next(responder) => {
                let schedule = self.schedule.as_mut();
                let _ = responder.send(schedule.and_then(|s| s.next_round(&self.field, decisions)));
            }
            ContestCommand::Stop(cause) => {
                if cause == Cause::Shutdown {
                    self.keep_for_restart();
                }
                self.is_stopping = true;
                if let Some(schedule) = &mut self.schedule {
                    schedule.stop(cause, &self.field, decisions);
                }
            }
            ContestCommand::Standings(asker) => self.askers.push(asker),
            ContestCommand::Grades(asker) => self.grading.askers.push(asker),
        }
    }

    /// The lobby has just described each entrant.
    fn take_up(&mut self, checkpoint: Checkpoint, results: Vec<ContestResult>) {
        for (entrant, kept) in self.field.iter_mut().zip(checkpoint.entrants) {
            entrant.misses = kept.misses;
        }
        self.field.games = Games::taken_up(checkpoint.games);
        let ratings = match results.first() {
            Some(ContestResult::Seeding(ratings)) => ratings.clone(),
            _ => vec![0; self.field.len()],
        };
        let now = self.services.lobby.clock().now().play;
        let mut schedule = self.draw_up_schedule(&ratings, now - checkpoint.schedule.elapsed);
        schedule.take_up(checkpoint.schedule, &results, &self.field, now);
        self.schedule = Some(schedule);
        self.outage_watch.expect_everyone(now);
        self.saving.results_sent = results.len();
        self.results = results;
        self.info.state = ContestState::Running;
    }

    fn draw_up_schedule(&mut self, ratings: &[i32], begins: PlayTime) -> Box<dyn Schedule> {
        match self.info.plan.format.rules().play {
            Play::InRounds { points, puzzle_level } => {
                let rng = StdRng::from_rng(&mut self.rng);
                Box::new(Rounds::new(self.info, &self.services, points, puzzle_level, rng, begins))
            }
            Play::InPairs(start) => {
                let pairing = start(self.info.plan, ratings, begins);
                Box::new(Matches::new(self.info, &self.services, pairing, begins))
            }
        }
    }

    /// Each entrant's rating, to seed a bracket. If the store is slow, they get a new player's.
    fn ratings(&self) -> impl Future<Output = Vec<i32>> + use<> {
        let ContestPlan { format, ruleset, .. } = self.info.plan;
        let store = if format.rules().has_bracket { self.services.store.as_ref() } else { None };
        let rating = |entrant: &Entrant| {
            let asked = store.zip(entrant.player());
            let asked = asked.map(|(store, player)| timeout(STORE_TIMEOUT, store.records(player)));
            OptionFuture::from(asked).map(move |answer| match answer {
                Some(Ok(Ok(records))) => records.get(GameName::Of(ruleset)).points(),
                _ => Record::default().points(),
            })
        };
        join_all(Vec::from_iter(self.field.iter().map(rating)))
    }

    fn advance(&mut self, now: Now, decisions: &mut Decisions) {
        if let Some(schedule) = &mut self.schedule {
            schedule.advance(&mut self.field, now, decisions);
        }
        let end = if self.is_stopping {
            // A round that counts is over only once it has been graded.
            let is_grading = self.schedule.iter().any(|one| !one.ungraded(&self.field).is_empty());
            (!decisions.has_more && !is_grading).then_some(ContestState::Stopped)
        } else {
            self.schedule.as_ref().and_then(|schedule| schedule.end(&self.field, now.certain))
        };
        if let Some(state) = end
            && self.field.playing().next().is_none()
        {
            self.info.state = state;
            decisions.table_changed = true;
        }
    }

    async fn draw_round(&mut self, decisions: &mut Decisions) {
        let (Some(job), Some(schedule)) = (decisions.draw.take(), &mut self.schedule) else {
            return;
        };
        self.results.append(&mut decisions.results);
        let points = game_points(self.field.len(), &self.results);
        let draw = if self.field.len() <= QUICK_DRAW {
            job(&points)
        } else {
            // If that thread panics, the draw is empty and the contest ends there.
            spawn_blocking(move || job(&points)).await.unwrap_or_default()
        };
        schedule.begin_round(draw, decisions);
        decisions.has_drawn = true;
    }

    /// Brings the standings up to date, in the store too, and adds what is to be told of them.
    async fn settle(&mut self, now: Now, decisions: &mut Decisions) {
        let refresh = now.real >= self.refreshed + REFRESH;
        if refresh {
            self.refreshed = now.real;
        }
        self.results.append(&mut decisions.results);
        let must_save = decisions.table_changed
            || self.results.len() > self.saving.results_sent
            || decisions.has_finish;
        self.saving.is_unsaved &= self.services.store.as_ref().is_some_and(Store::is_behind);
        if must_save || refresh || !self.askers.is_empty() {
            let mut standings = self.standings(now.play);
            if must_save && self.schedule.is_some() {
                self.save(&standings, now.certain, &mut decisions.endings).await;
            } else if refresh {
                self.save_checkpoint(now.certain);
            }
            standings.is_unsaved = self.saving.is_unsaved;
            if standings != *self.settled {
                self.settled = Arc::new(standings);
                decisions.published = Some(self.settled.clone());
            }
        }
        if self.is_stopping || self.info.state.is_final() {
            return;
        }
        let next = match &self.schedule {
            Some(schedule) => schedule.next_for_each(&self.field, now),
            None => Some(vec![Next::Start; self.field.len()]),
        };
        // After a draw, everyone's wait is about to change again.
        if let Some(next) = next
            && !decisions.has_drawn
        {
            let left = self.schedule.as_ref().and_then(|schedule| schedule.time_left(now.play));
            progress::tell_entrants(&self.settled, next, refresh, left, &mut self.field, decisions);
        }
    }

    fn standings(&self, now: PlayTime) -> Standings {
        let running = if self.info.state == ContestState::Running { &self.schedule } else { &None };
        let label = |(number, entrant): (EntrantNo, &Entrant)| match running {
            Some(schedule) => {
                entrant.label(self.info.state, schedule.news_of(number, &self.field, now))
            }
            None => entrant.label(self.info.state, RowNews::default()),
        };
        let labels = Vec::from_iter(self.field.iter().enumerate().map(label));
        let mut standings = Standings::count(self.info, &labels, &self.results);
        if let Some(schedule) = running {
            standings.awaits_host = schedule.awaits_host();
            standings.stage = Some(schedule.stage());
            standings.seconds_left = schedule.time_left(now).map(progress::whole_seconds);
        }
        standings
    }

    /// The standings come before the endings, for whoever asks on seeing theirs. The endings come
    /// before the matches, so that their players are free for those.
    async fn carry_out(&mut self, decisions: Decisions) {
        let lobby = &self.services.lobby;
        if decisions.has_ended_round {
            let (responder, all_free) = oneshot::channel();
            lobby.send(ToLobby::Contest(ContestOrder::EndPuzzles(responder))).await;
            let _ = all_free.await;
        }
        let endings = decisions.endings.into_iter().map(ContestOrder::ShowEnding);
        let walkovers = decisions
            .walkovers
            .into_iter()
            .map(|(player, games)| ContestOrder::Walkovers(player, games));
        let published = decisions.published.map(ContestOrder::Publish).into_iter();
        let orders = published.chain(endings).chain(walkovers).chain(decisions.orders);
        for (sent, order) in (1..).zip(orders) {
            lobby.send(ToLobby::Contest(order)).await;
            end_burst(sent).await;
        }
        for (sent, (seats, terms)) in (1..).zip(decisions.matches) {
            let keeping = Some(self.field.games.keep(&seats));
            let players = seats.iter().filter_map(|&entrant| self.field[entrant].player());
            let request = MatchRequest {
                spec: MatchSpec {
                    deal: terms.deal,
                    ..MatchSpec::of_people(self.info.plan.ruleset)
                },
                occupants: players.map(Occupant::Person).collect(),
                contest: Some(terms),
                entrants: seats.clone(),
                keeping,
            };
            let ending = lobby.start_match(request).await;
            self.matches.push(ending.map(|ending| (seats, ending)).boxed());
            end_burst(sent).await;
        }
        for asker in self.askers.drain(..) {
            let _ = asker.send(self.settled.clone());
        }
    }
}

async fn end_burst(sent: usize) {
    if sent.is_multiple_of(BURST) {
        yield_now().await;
    }
}
