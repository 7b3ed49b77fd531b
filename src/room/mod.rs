//! The room: the actor that owns one game, its clocks and its watchers. It knows no game by name.
//!
//! - It **owns** the game, each seat's clock, and the list of watchers.
//! - It **hears** [`RoomRequest`]s straight from the players' connections, [`RoomCommand`]s from
//!   the lobby, and the computer's moves from the thinker.
//! - It **sends** each viewer their own [`RoomEvent`]s, and the finished game to the store.
//!
//! The lobby never waits for a room. It learns the [`Ending`] as the task's return value.

mod absence;
mod computer;
mod person;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use tokio::sync::watch;
use tokio::time::Instant;
use tracing::{debug, error, warn};

use computer::ComputerSeat;
use person::{Opponent, PersonSeat};

use crate::config::GameSettings;
use crate::games::{AnyGame, Ending, FinishedGame, FinishedSeat, Lineup, Saved, View, Viewer};
use crate::message::{
    ContestTerms, Event, GameEvent, Holding, Keeping, KeptGame, Mailbox, MatchState, RoomCommand,
    RoomEvent, RoomRequest, RoomSender,
};
use crate::metrics::Metrics;
use crate::model::{
    Alarm, Cause, ConnId, HintCost, Outcome, Participant, PlayClock, PlayTime, PlayerId, Seat,
    TurnClocks, Verdict,
};
use crate::store::Store;
use crate::text::Reason;
use crate::thinker::{Thinker, ThinkerError};

/// How long an ending waits for the disk. With the rest of its journey it stays under 2 seconds.
const SAVE_TIMEOUT: Duration = Duration::from_millis(1800);

/// What every room is given, whatever its game.
pub struct RoomServices {
    pub settings: GameSettings,
    pub store: Option<Store>,
    pub thinker: Thinker,
    pub clock: PlayClock,
    pub metrics: Metrics,
}

/// Who sits in one seat of a new room. The lobby has found each person connected and free.
pub enum CheckedOccupant {
    Person(PlayerId, IpAddr, Mailbox),
    Computer,
}

/// The lobby's handle on a room. If it is dropped, the room stops.
pub struct RoomHandle {
    /// For the lobby to hand to the players' connections.
    pub requests: RoomSender,
    /// Unbounded, because the lobby may neither wait nor lose a command. It stays short, since a
    /// line causes two commands at most, each connection has one line in flight, and the room takes
    /// commands before anything else.
    commands: UnboundedSender<RoomCommand>,
}

impl RoomHandle {
    pub fn send(&self, command: RoomCommand) {
        // If the room has ended, the lobby is about to hear so and tell everyone.
        let _ = self.commands.unbounded_send(command);
    }
}

/// The actor. The lobby reaches it through a [`RoomHandle`].
pub struct Room {
    game: Box<dyn AnyGame>,
    lineup: Arc<Lineup>,
    people: Vec<PersonSeat>,
    /// Boxed, since most rooms have none.
    computer: Option<Box<ComputerSeat>>,
    watchers: BTreeMap<ConnId, Mailbox>,
    hint_cost: Option<HintCost>,
    clock: PlayClock,
    began: PlayTime,
    /// When the contest's round ends. It is only shown: the contest ends the game, not the room.
    ends: Option<PlayTime>,
    /// When a game that keeps a contest waiting is stopped.
    must_end_by: Option<PlayTime>,
    /// In a contest: where the game is kept as of each move, in case of a restart.
    kept: Option<watch::Sender<Option<(KeptGame, PlayTime)>>>,
    store: Option<Store>,
    metrics: Metrics,
    requests: UnboundedReceiver<(ConnId, RoomRequest)>,
    commands: UnboundedReceiver<RoomCommand>,
}

// Each handler returns the outcome if it ended the game.
impl Room {
    /// Sets up the game of `lineup`, with one of `occupants` in each seat. All its chance comes from
    /// `rng`.
    pub fn new(
        lineup: Arc<Lineup>,
        occupants: Vec<CheckedOccupant>,
        terms: Option<ContestTerms>,
        services: &RoomServices,
        rng: &mut StdRng,
    ) -> (Self, RoomHandle) {
        let RoomServices { settings, store, clock, metrics, .. } = services;
        let turn = terms.map_or(settings.turn, |terms| terms.turn);
        let turn = if lineup.spec.is_between_people() { turn } else { None };
        let grace = terms.map_or(settings.grace.unwrap_or_default(), |terms| terms.grace);
        let mut computer_seed = [0; 32];
        rng.fill_bytes(&mut computer_seed);
        let mut people = Vec::with_capacity(occupants.len());
        let mut computer_seat = None;
        for (seat, occupant) in Seat::all(occupants.len()).zip(occupants) {
            match occupant {
                CheckedOccupant::Person(id, address, mailbox) => {
                    people.push(PersonSeat::new(seat, id, address, mailbox, turn, grace))
                }
                CheckedOccupant::Computer => computer_seat = Some(seat),
            }
        }
        let computer = computer_seat.zip(people.first()).map(|(seat, opponent)| {
            let level = lineup.spec.computer.unwrap_or_default().level;
            let rng = StdRng::from_seed(computer_seed);
            Box::new(ComputerSeat::new(seat, level, opponent.address, services, rng))
        });
        // These are the channels of `futures`, as a mailbox is. Sending on tokio's costs more.
        let (request_sender, requests) = unbounded();
        let (command_sender, commands) = unbounded();
        let mut shared = terms.and_then(|terms| terms.seed).map(StdRng::seed_from_u64);
        let ruleset = lineup.spec.ruleset;
        let chance = shared.as_mut().unwrap_or(rng);
        let room = Self {
            game: (ruleset.game().start)(ruleset.options, lineup.spec.deal, settings, chance),
            lineup,
            people,
            computer,
            watchers: BTreeMap::new(),
            hint_cost: None,
            clock: clock.clone(),
            began: clock.now().play,
            ends: terms.and_then(|terms| terms.ends),
            must_end_by: None,
            kept: None,
            store: store.clone(),
            metrics: metrics.clone(),
            requests,
            commands,
        };
        (room, RoomHandle { requests: request_sender, commands: command_sender })
    }

    /// Has the game kept from now on, and first takes up any that had begun before a restart.
    pub fn keep(&mut self, Keeping { earlier, latest }: Keeping, rng: &mut StdRng) {
        self.kept = Some(latest);
        if let Some(earlier) = earlier
            && let Some(game) = self.lineup.spec.ruleset.restore(&earlier.transcript)
        {
            self.game = game;
            self.game.play_on(rng);
            for (person, kept) in self.people.iter_mut().zip(earlier.seats) {
                person.take_up(kept);
            }
        }
    }

    pub fn lineup(&self) -> &Arc<Lineup> {
        &self.lineup
    }

    /// Plays the game to its end, and saves it.
    pub async fn run(&mut self) -> Ending {
        self.show(RoomEvent::Position);
        let mut alarm = Alarm::default();
        // A restart may have come between the last move and its result.
        let mut ended = self.played_out();
        let outcome = loop {
            if let Some(outcome) = ended {
                break outcome;
            }
            let now = self.clock.now();
            let due =
                self.people.iter().filter_map(PersonSeat::deadline).chain(self.must_end_by).min();
            let computer_move = async { self.computer.as_mut()?.next_move().await };
            // Commands come first, so that a seat changes hands before its next move is read.
            ended = tokio::select! {
                biased;
                command = self.commands.recv() => match command {
                    Ok(command) => self.obey(command),
                    Err(_lobby_is_gone) => Some(Outcome::void(Cause::Shutdown)),
                },
                () = alarm.ring_by(due.and_then(|due| now.when_certain(due))) => self.check_clocks(),
                Some((seat, chosen)) = computer_move, if !now.paused => self.play_for_computer(seat, chosen),
                Ok((conn, request)) = self.requests.recv() => self.request(conn, request),
            };
        };
        self.computer = None;
        // Only a contest breaks ties by time.
        let timed = if self.lineup.contest.is_some() { &self.people[..] } else { &[] };
        let now = self.clock.now().play;
        let thinking = timed.iter().map(|person| person.thinking_time(now)).collect();
        let saved = self.save(outcome).await;
        // A contest's game goes on after a restart, so its secret must still be one.
        let goes_on = self.kept.is_some() && outcome.cause == Cause::Shutdown;
        let viewer = match outcome.verdict {
            _ if goes_on => Viewer::Rival,
            // The same holds for a daily puzzle, whose player has yet to have a go that counts.
            None if self.lineup.spec.day().is_some() => Viewer::Watcher,
            _ => Viewer::Afterwards,
        };
        let view = Some(self.game.view(viewer));
        Ending { lineup: self.lineup.clone(), outcome, view, saved, thinking, points: None }
    }

    fn request(&mut self, conn: ConnId, request: RoomRequest) -> Option<Outcome> {
        let seat = self.people.iter().find(|person| person.holds(conn))?.seat;
        let played = match request {
            RoomRequest::Forfeit(cause) => return Some(self.forfeit(&[seat], cause)),
            RoomRequest::Move(text) if self.clock.is_paused() => {
                let returned = GameEvent::Room(self.lineup.room, RoomEvent::MoveReturned(text));
                self.person(seat)?.mailbox()?.send(returned);
                Ok(None)
            }
            RoomRequest::Move(text) => self.play(seat, &text),
        };
        let mailbox = self.person(seat)?.mailbox()?;
        match played {
            // The ending answers the last move, so that the next line finds the player free.
            Ok(Some(outcome)) => return Some(outcome),
            Ok(None) => {}
            Err(illegal) => mailbox.send(Event::Refused(illegal)),
        }
        mailbox.send(Event::Done);
        None
    }

    fn play(&mut self, seat: Seat, text: &str) -> Result<Option<Outcome>, Box<dyn Reason>> {
        self.game.play_text(seat, text)?;
        debug!(seat = seat.0, "move");
        if let Some(person) = self.person(seat) {
            person.moved();
        }
        self.show(RoomEvent::Moved);
        Ok(self.played_out())
    }

    fn played_out(&self) -> Option<Outcome> {
        Some(Outcome { verdict: Some(self.game.verdict()?), cause: Cause::Played })
    }

    fn play_for_computer(
        &mut self,
        seat: Seat,
        chosen: Result<String, ThinkerError>,
    ) -> Option<Outcome> {
        let room = self.lineup.room.0;
        match chosen.map(|text| self.play(seat, &text)) {
            Ok(Ok(ended)) => return ended,
            Ok(Err(illegal)) => error!(room, ?illegal, "the computer chose an illegal move"),
            Err(error) => error!(room, %error, "the computer has no move"),
        }
        Some(Outcome::void(Cause::Fault))
    }

    fn obey(&mut self, command: RoomCommand) -> Option<Outcome> {
        match command {
            RoomCommand::Attach(seat, mailbox) => {
                if self.person(seat)?.mailbox().is_none() {
                    self.tell_all(|_| RoomEvent::Back(seat));
                }
                let now = self.clock.now().play;
                let is_solo = self.people.len() == 1;
                self.person(seat)?.attach(mailbox.clone(), is_solo, now);
                self.greet(&mailbox, Viewer::Player(seat));
                self.update_graces(now, None);
                self.tell_clocks(now);
            }
            RoomCommand::Detach(seat, holding) => return self.hold_seat(seat, holding),
            RoomCommand::Forfeit(seat, cause) => return Some(self.forfeit(&[seat], cause)),
            RoomCommand::Watch(mailbox) => {
                self.greet(&mailbox, self.watcher());
                self.watchers.insert(mailbox.conn, mailbox);
            }
            RoomCommand::Unwatch(conn) => {
                self.watchers.remove(&conn);
            }
            RoomCommand::Renamed(seat, lineup) => {
                self.tell_all(|_| RoomEvent::Renamed(seat, lineup.clone()));
                self.lineup = lineup;
            }
            RoomCommand::Hinted(cost) => self.hint_cost = Some(cost),
            RoomCommand::CheckClock => {}
            RoomCommand::GraceAfresh { seat, is_silent } => {
                let now = self.clock.now().play;
                self.person(seat)?.give_grace_afresh(is_silent, now);
                self.update_graces(now, None);
                self.tell_clocks(now);
            }
            RoomCommand::Hasten { turn, longest } => {
                let now = self.clock.now().play;
                self.must_end_by.get_or_insert(now + longest);
                for person in &mut self.people {
                    person.shorten_turn(turn, now);
                }
                self.tell_clocks(now);
            }
            RoomCommand::Describe(asker) => drop(asker.send(self.describe())),
            RoomCommand::End(outcome) => return Some(outcome),
            #[cfg(test)]
            RoomCommand::Panic => std::panic::resume_unwind(Box::new("planted")),
        }
        None
    }

    fn tell_clocks(&self, now: PlayTime) {
        let clocks = self.clocks(now);
        self.tell_all(|_| RoomEvent::Clocks(clocks));
    }

    fn describe(&self) -> MatchState {
        let now = self.clock.now().play;
        let seats = Seat::all(self.lineup.players.len());
        let away = self.people.iter().filter(|person| person.mailbox().is_none());
        MatchState {
            lineup: self.lineup.clone(),
            to_move: seats.filter(|&seat| self.game.may_move(seat)).collect(),
            waited: self.people.iter().map(|person| person.waited(now)).max().unwrap_or_default(),
            away: away.map(|person| person.seat).collect(),
            moves_made: self.game.view(Viewer::Rival).moves_made(),
            grade: None,
        }
    }

    fn hold_seat(&mut self, seat: Seat, holding: Holding) -> Option<Outcome> {
        // What the player sent just before dropping still counts.
        while let Ok((conn, request)) = self.requests.try_recv() {
            if let Some(outcome) = self.request(conn, request) {
                return Some(outcome);
            }
        }
        let now = self.clock.now().play;
        if !self.person(seat)?.detach(holding, now) {
            return Some(self.forfeit(&[seat], Cause::Dropped));
        }
        self.update_graces(now, Some(seat));
        self.tell_clocks(now);
        None
    }

    /// Tells everyone of each grace that starts or stops, and of a player who has just `dropped`.
    fn update_graces(&mut self, now: PlayTime, dropped: Option<Seat>) {
        // A game has two people at most, so whoever is there is the opponent of whoever is away.
        let opponent = match self.people.iter().find(|person| person.mailbox().is_some()) {
            Some(person) if person.is_to_move() => Opponent::Thinking,
            Some(_) => Opponent::Waiting,
            None => Opponent::NotThere,
        };
        for index in 0..self.people.len() {
            let person = &mut self.people[index];
            let seat = person.seat;
            let is_news = person.update_grace(opponent, now) || dropped == Some(seat);
            if is_news && let Some(held_for) = person.held_for(now) {
                self.tell_all(|_| RoomEvent::Away(seat, held_for));
            }
        }
    }

    fn check_clocks(&mut self) -> Option<Outcome> {
        let now = self.clock.now();
        for person in &mut self.people {
            if let Some(left) = person.take_warning(now.play)
                && let Some(mailbox) = person.mailbox()
            {
                mailbox.send(GameEvent::Room(self.lineup.room, RoomEvent::Hurry(left)));
            }
        }
        if self.must_end_by.is_some_and(|end| end <= now.certain) {
            return Some(Outcome::void(Cause::Stopped));
        }
        // In a race both clocks start together, so they can run out together.
        let overdue = |person: &PersonSeat| Some((person.seat, person.overdue(now.certain)?));
        let (late, causes): (Vec<_>, Vec<_>) = self.people.iter().filter_map(overdue).unzip();
        causes.first().map(|&cause| self.forfeit(&late, cause))
    }

    fn forfeit(&self, leavers: &[Seat], cause: Cause) -> Outcome {
        Outcome { verdict: Some(Verdict::by_forfeit(self.lineup.players.len(), leavers)), cause }
    }

    /// Sends everyone their own view, and starts the turn of whoever is to move.
    fn show(&mut self, event: fn(View, TurnClocks) -> RoomEvent) {
        let now = self.clock.now().play;
        for person in &mut self.people {
            person.set_to_move(self.game.may_move(person.seat), now);
        }
        if let Some(computer) = &mut self.computer {
            computer.follow(&*self.game);
        }
        if let Some(kept) = &self.kept {
            let seats = self.people.iter().map(|person| person.kept(now)).collect();
            kept.send_replace(Some((KeptGame { transcript: self.game.transcript(), seats }, now)));
        }
        let clocks = self.clocks(now);
        self.tell_all(|viewer| event(self.game.view(viewer), clocks));
        self.update_graces(now, None);
    }

    fn clocks(&self, now: PlayTime) -> TurnClocks {
        let mut clocks = TurnClocks {
            at: now,
            game_began: self.began,
            game_ends: self.ends,
            ..TurnClocks::default()
        };
        for person in &self.people {
            clocks.left[person.seat.index()] = person.time_left(now);
            clocks.is_away[person.seat.index()] = person.mailbox().is_none();
        }
        clocks
    }

    fn tell_all(&self, event: impl Fn(Viewer) -> RoomEvent) {
        let present = |person| Some((PersonSeat::mailbox(person)?, Viewer::Player(person.seat)));
        let watchers = self.watchers.values().map(|mailbox| (mailbox, self.watcher()));
        for (mailbox, viewer) in self.people.iter().filter_map(present).chain(watchers) {
            mailbox.send(GameEvent::Room(self.lineup.room, event(viewer)));
        }
    }

    fn watcher(&self) -> Viewer {
        if self.lineup.round().is_some() { Viewer::Rival } else { Viewer::Watcher }
    }

    /// Brings a latecomer up to date.
    fn greet(&self, mailbox: &Mailbox, viewer: Viewer) {
        let tell = |event| mailbox.send(GameEvent::Room(self.lineup.room, event));
        let now = self.clock.now().play;
        tell(RoomEvent::Position(self.game.view(viewer), self.clocks(now)));
        for person in &self.people {
            if let Some(held_for) = person.held_for(now) {
                tell(RoomEvent::Away(person.seat, held_for));
            }
        }
    }

    async fn save(&mut self, outcome: Outcome) -> Saved {
        let Some(verdict) = outcome.verdict else {
            return Saved::NotKept;
        };
        if self.people.len() == 1 && !self.people[0].has_moved {
            return if self.lineup.contest.is_some() { Saved::NotKept } else { Saved::Uncounted };
        }
        if self.lineup.contest.is_some() {
            return Saved::Withheld(Box::new(self.finished(verdict, outcome.cause)));
        }
        let Some(store) = &self.store else {
            return Saved::NotKept;
        };
        let reply = store.save(self.finished(verdict, outcome.cause));
        let began = Instant::now();
        let saved = store.wait_for(reply, SAVE_TIMEOUT).await;
        self.metrics.note_save(began.elapsed(), saved.is_ok());
        match saved {
            Ok(mut receipts) => receipts.pop().map_or(Saved::NotKept, Saved::As),
            Err(error) => {
                warn!(room = self.lineup.room.0, %error, "result not saved yet");
                Saved::Later
            }
        }
    }

    fn finished(&self, verdict: Verdict, cause: Cause) -> FinishedGame {
        let Lineup { spec, players, .. } = &*self.lineup;
        let finished = |(seat, who): (Seat, &Participant)| {
            let person = self.people.iter().find(|person| person.seat == seat);
            FinishedSeat { person: person.map(|p| (p.player, p.address)), who: who.clone() }
        };
        FinishedGame {
            spec: *spec,
            seats: Seat::all(players.len()).zip(players).map(finished).collect(),
            verdict,
            cause,
            transcript: self.game.transcript(),
            all_moved: self.people.iter().all(|person| person.has_moved),
            contest: self.lineup.contest,
            hinted: self.hint_cost.is_some(),
            score: match self.hint_cost {
                Some(HintCost::Practice) => None,
                cost => self.game.score(cost == Some(HintCost::Loss)),
            },
        }
    }

    fn person(&mut self, seat: Seat) -> Option<&mut PersonSeat> {
        self.people.iter_mut().find(|person| person.seat == seat)
    }
}
