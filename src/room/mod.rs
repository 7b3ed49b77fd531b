//! The room: the actor that owns one game, its clocks and its watchers. It knows no game by name.
//!
//! Moves come straight from the players' connections. The lobby steers the room but never waits
//! for it, and learns the result as the task's return value.

mod seat;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use futures::future::BoxFuture;
use rand::rngs::StdRng;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};
use tracing::{debug, warn};

use crate::config::GameSettings;
use crate::games::{AnyGame, View, Viewer};
use crate::message::{
    Ending, Event, GameEvent, Lineup, Mailbox, RoomCommand, RoomEvent, RoomRequest, RoomSender,
    Saved,
};
use crate::model::{Alarm, Cause, ConnId, Outcome, PlayerId, Seat, Verdict};
use crate::store::{FinishedGame, Store};
use crate::text::Reason;
use seat::SeatState;

/// How long an ending waits for the disk. With the rest of its journey it stays under 2 seconds.
const SAVE_TIMEOUT: Duration = Duration::from_millis(1800);

/// The lobby's handle on a room.
pub struct Handle {
    pub moves: RoomSender,
    /// Lossless and never waiting. It stays short: whoever causes a message here must hear from
    /// the room before causing more than one other.
    commands: mpsc::UnboundedSender<RoomCommand>,
}

impl Handle {
    pub fn command(&self, command: RoomCommand) {
        // If the room has ended, the lobby is about to hear so and tell everyone.
        let _ = self.commands.send(command);
    }
}

/// All that a room is given, but for the game itself.
pub struct Setup {
    pub lineup: Arc<Lineup>,
    /// One for each seat; `None` for the computer.
    pub people: Vec<Option<(PlayerId, Mailbox)>>,
    pub rules: GameSettings,
    pub store: Option<Store>,
    pub rng: StdRng,
}

impl Setup {
    pub fn open(self, game: Box<dyn AnyGame>) -> (Handle, BoxFuture<'static, Ending>) {
        let (moves, inbox) = mpsc::channel(2 * self.people.len());
        let (commands, from_lobby) = mpsc::unbounded_channel();
        let Self { lineup, people, rules, store, rng } = self;
        let turn = rules.turn.filter(|_| lineup.kind.is_between_people());
        let seat_states = people.into_iter().map(|person| match person {
            Some((player, mailbox)) => SeatState::person(player, mailbox, turn),
            None => SeatState::computer(rules.bot_pause),
        });
        let room = Room {
            game,
            inbox,
            seat_states: seat_states.collect(),
            watchers: BTreeMap::new(),
            hinted: false,
            grace: rules.grace,
            lineup,
            store,
            rng,
        };
        (Handle { moves, commands }, room.run(from_lobby).boxed())
    }
}

struct Room {
    game: Box<dyn AnyGame>,
    inbox: mpsc::Receiver<(ConnId, RoomRequest)>,
    lineup: Arc<Lineup>,
    seat_states: Vec<SeatState>,
    watchers: BTreeMap<ConnId, Mailbox>,
    hinted: bool,
    grace: Option<Duration>,
    store: Option<Store>,
    rng: StdRng,
}

/// Each handler returns the outcome if it ended the game.
impl Room {
    async fn run(mut self, mut commands: mpsc::UnboundedReceiver<RoomCommand>) -> Ending {
        self.show(RoomEvent::Position);
        let mut alarm = Alarm::default();
        let outcome = loop {
            let deadline = self.seat_states.iter().filter_map(SeatState::deadline).min();
            // Orders come first, so that a seat changes hands before its next move is read.
            let ended = tokio::select! {
                biased;
                command = commands.recv() => self.obey(command.unwrap_or(RoomCommand::Stop)),
                () = alarm.ring_by(deadline) => self.check_clocks(),
                Some((conn, play)) = self.inbox.recv() => self.request(conn, play),
            };
            if let Some(outcome) = ended {
                break outcome;
            }
        };
        let saved = self.save(outcome).await;
        let view = Some(self.game.view(Viewer::Afterwards));
        Ending { lineup: self.lineup, outcome, view, saved }
    }

    fn request(&mut self, conn: ConnId, play: RoomRequest) -> Option<Outcome> {
        let seat = self.seats().find(|seat| self.seat_states[seat.index()].holds(conn))?;
        let text = match play {
            RoomRequest::Forfeit(cause) => return Some(self.forfeit(&[seat], cause)),
            RoomRequest::Move(text) => text,
        };
        let played = self.play(seat, &text);
        let mailbox = self.seat_states[seat.index()].mailbox()?;
        match played {
            // The ending answers the last move, so that the next line finds the player free.
            Ok(Some(outcome)) => return Some(outcome),
            Ok(None) => {}
            Err(illegal) => mailbox.refuse(illegal),
        }
        mailbox.send(Event::Done);
        None
    }

    fn play(&mut self, seat: Seat, text: &str) -> Result<Option<Outcome>, Box<dyn Reason>> {
        self.game.play_text(seat, text)?;
        debug!(room = self.lineup.room.0, seat = seat.0, "move");
        self.seat_states[seat.index()].moved();
        self.show(RoomEvent::Moved);
        let verdict = self.game.verdict();
        Ok(verdict.map(|_| Outcome { verdict, cause: Cause::Played }))
    }

    fn obey(&mut self, command: RoomCommand) -> Option<Outcome> {
        match command {
            RoomCommand::Attach(seat, mailbox) => {
                if self.seat_states[seat.index()].mailbox().is_none() {
                    self.tell_all(|| RoomEvent::Back(seat));
                }
                self.seat_states[seat.index()].attach(mailbox.clone(), Instant::now());
                self.greet(&mailbox, Viewer::Player(seat));
            }
            RoomCommand::Detach(seat) => {
                // What the player sent just before dropping still counts.
                while let Ok((conn, play)) = self.inbox.try_recv() {
                    if let Some(outcome) = self.request(conn, play) {
                        return Some(outcome);
                    }
                }
                let grace = self.grace.filter(|_| self.seat_states[seat.index()].deserves_grace());
                let Some(grace) = grace else {
                    return Some(self.forfeit(&[seat], Cause::Dropped));
                };
                self.seat_states[seat.index()].detach(grace, Instant::now());
                self.tell_all(|| RoomEvent::Away(seat, grace));
            }
            RoomCommand::Forfeit(seat, cause) => return Some(self.forfeit(&[seat], cause)),
            RoomCommand::Watch(mailbox) => {
                self.greet(&mailbox, Viewer::Watcher);
                self.watchers.insert(mailbox.conn, mailbox);
            }
            RoomCommand::Unwatch(conn) => _ = self.watchers.remove(&conn),
            RoomCommand::Hinted => self.hinted = true,
            RoomCommand::Stop => return Some(Outcome::void(Cause::Shutdown)),
            #[cfg(test)]
            RoomCommand::Panic => std::panic::resume_unwind(Box::new("planted")),
        }
        None
    }

    fn check_clocks(&mut self) -> Option<Outcome> {
        let now = Instant::now();
        for state in &mut self.seat_states {
            if let (Some(left), Some(mailbox)) = (state.take_warning(now), state.mailbox()) {
                mailbox
                    .send(Event::Game(GameEvent::Room(self.lineup.room, RoomEvent::Hurry(left))));
            }
        }
        // In a race both clocks start together, so they can run out together.
        let overdue = |seat: Seat| Some((seat, self.seat_states[seat.index()].overdue(now)?));
        let (late, causes): (Vec<_>, Vec<_>) = self.seats().filter_map(overdue).unzip();
        match late.iter().find(|seat| self.seat_states[seat.index()].player.is_none()) {
            Some(&computer) => self.play_for_computer(computer),
            None => causes.first().map(|&cause| self.forfeit(&late, cause)),
        }
    }

    fn play_for_computer(&mut self, seat: Seat) -> Option<Outcome> {
        let (view, level) = (self.game.view(Viewer::Player(seat)), self.lineup.options.level);
        let chosen = view.computer_move(seat, level, u32::MAX, &mut self.rng);
        match chosen.map(|text| self.play(seat, &text)) {
            Some(Ok(ended)) => ended,
            None | Some(Err(_)) => Some(Outcome::void(Cause::Fault)),
        }
    }

    fn forfeit(&self, leavers: &[Seat], cause: Cause) -> Outcome {
        Outcome { verdict: Some(Verdict::by_forfeit(self.seat_states.len(), leavers)), cause }
    }

    /// Sends everyone their own view, and runs the clocks of those who are to move.
    fn show(&mut self, event: fn(View) -> RoomEvent) {
        let now = Instant::now();
        for seat in self.seats() {
            self.seat_states[seat.index()].set_to_move(self.game.may_move(seat), now);
        }
        for (mailbox, viewer) in self.audience() {
            mailbox.send(Event::Game(GameEvent::Room(
                self.lineup.room,
                event(self.game.view(viewer)),
            )));
        }
    }

    fn tell_all(&self, event: impl Fn() -> RoomEvent) {
        for (mailbox, _) in self.audience() {
            mailbox.send(Event::Game(GameEvent::Room(self.lineup.room, event())));
        }
    }

    /// Brings a latecomer up to date.
    fn greet(&self, mailbox: &Mailbox, viewer: Viewer) {
        let tell = |event| mailbox.send(Event::Game(GameEvent::Room(self.lineup.room, event)));
        tell(RoomEvent::Position(self.game.view(viewer)));
        for (seat, state) in self.seats().zip(&self.seat_states) {
            if let Some(left) = state.grace_left(Instant::now()) {
                tell(RoomEvent::Away(seat, left));
            }
        }
    }

    async fn save(&self, outcome: Outcome) -> Saved {
        let Some(verdict) = outcome.verdict else {
            return Saved::NotKept;
        };
        let tried = |state: &SeatState| state.player.is_some() && state.has_moved;
        if !self.lineup.kind.is_between_people() && !self.seat_states.iter().any(tried) {
            return Saved::Uncounted;
        }
        let Some(store) = &self.store else {
            return Saved::NotKept;
        };
        let ids = self.seat_states.iter().map(|state| state.player);
        let answer = store.save(FinishedGame {
            kind: self.lineup.kind,
            seats: ids.zip(self.lineup.players.iter().cloned()).collect(),
            verdict,
            cause: outcome.cause,
            transcript: self.game.transcript(),
            hinted: self.hinted,
            score: self.game.score(),
        });
        match timeout(SAVE_TIMEOUT, answer).await {
            Ok(Ok(receipt)) => Saved::As(receipt),
            Ok(Err(error)) => {
                warn!(room = self.lineup.room.0, %error, "result not saved");
                Saved::Failed
            }
            Err(_) => {
                warn!(room = self.lineup.room.0, "result not saved: the store is too slow");
                Saved::Failed
            }
        }
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.seat_states.len())
    }

    fn audience(&self) -> impl Iterator<Item = (&Mailbox, Viewer)> {
        let seat_states = self.seats().zip(&self.seat_states);
        let players =
            seat_states.filter_map(|(seat, state)| Some((state.mailbox()?, Viewer::Player(seat))));
        players.chain(self.watchers.values().map(|mailbox| (mailbox, Viewer::Watcher)))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::config::Config;
    use crate::games::{Kind, Options};
    use crate::model::Participant;

    #[tokio::test(start_paused = true)]
    async fn a_request_that_the_news_of_a_drop_has_overtaken_still_counts() {
        let (kind, rules) = (Kind::named("baseball").unwrap(), Config::default().games);
        let lineup = Lineup {
            room: crate::model::RoomId(1),
            kind,
            options: Options::default(),
            players: vec![Participant::Forgotten],
        };
        let people = vec![Some((PlayerId(1), Mailbox::new(ConnId(1)).0))];
        let rng = || StdRng::seed_from_u64(1);
        let setup = Setup { lineup: lineup.into(), people, rules, store: None, rng: rng() };
        let (handle, room) = setup.open((kind.entry().start)(&rules, &mut rng()));
        handle.moves.try_send((ConnId(1), RoomRequest::Forfeit(Cause::Resigned))).unwrap();
        handle.command(RoomCommand::Detach(Seat(0)));
        assert_eq!(room.await.outcome.cause, Cause::Resigned);
    }
}
