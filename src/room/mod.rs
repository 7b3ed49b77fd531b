//! The room: the actor that owns one game, its clocks and its watchers. It knows no game by name.
//!
//! Moves come straight from the players' connections. The lobby steers the room but never waits
//! for it, and learns the result as the task's return value.

mod chair;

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
use crate::games::{self, Game, View, Viewer};
use crate::message::{ConnId, Ending, Event, Lineup, Link, Play, RoomEvent, RoomHandle, Saved};
use crate::model::{Alarm, Cause, Outcome, PlayerId, Seat, Verdict};
use crate::store::{Finished, Store};
use chair::Chair;

/// How long an ending waits for the disk. With the rest of its journey it stays under 2 seconds.
const SAVE_TIMEOUT: Duration = Duration::from_millis(1800);

/// What the lobby tells a room.
#[derive(Debug)]
pub enum Steer {
    Attach(Seat, Link),
    Detach(Seat),
    Forfeit(Seat, Cause),
    Watch(Link),
    Unwatch(ConnId),
    Hinted,
    Stop,
    #[cfg(test)]
    Panic,
}

/// The lobby's handle on a room.
pub struct Handle {
    pub moves: RoomHandle,
    /// Lossless and never waiting. It stays short: whoever causes a message here must hear from
    /// the room before causing more than one other.
    steering: mpsc::UnboundedSender<Steer>,
}

impl Handle {
    pub fn steer(&self, steer: Steer) {
        // If the room has ended, the lobby is about to hear so and tell everyone.
        let _ = self.steering.send(steer);
    }
}

/// All that a room is given, but for the game itself.
pub struct Setup {
    pub lineup: Arc<Lineup>,
    /// One for each seat; `None` for the computer.
    pub people: Vec<Option<(PlayerId, Link)>>,
    pub rules: GameSettings,
    pub store: Option<Store>,
    pub rng: StdRng,
}

impl games::Table for Setup {
    type Output = (Handle, BoxFuture<'static, Ending>);

    fn host<G: Game<View: Into<View>>>(self, game: G) -> Self::Output {
        let (moves, inbox) = mpsc::channel(2 * self.people.len());
        let (steering, orders) = mpsc::unbounded_channel();
        let Self { lineup, people, rules, store, rng } = self;
        let turn = rules.turn.filter(|_| lineup.kind.is_between_people());
        let chairs = people.into_iter().map(|person| match person {
            Some((player, link)) => Chair::person(player, link, turn),
            None => Chair::computer(rules.bot_pause),
        });
        let room = Room {
            game,
            inbox,
            chairs: chairs.collect(),
            watchers: BTreeMap::new(),
            hinted: false,
            grace: rules.grace,
            lineup,
            store,
            rng,
        };
        (Handle { moves, steering }, room.run(orders).boxed())
    }
}

struct Room<G> {
    game: G,
    inbox: mpsc::Receiver<(ConnId, Play)>,
    lineup: Arc<Lineup>,
    chairs: Vec<Chair>,
    watchers: BTreeMap<ConnId, Link>,
    hinted: bool,
    grace: Option<Duration>,
    store: Option<Store>,
    rng: StdRng,
}

/// Each handler returns the outcome if it ended the game.
impl<G: Game<View: Into<View>>> Room<G> {
    async fn run(mut self, mut orders: mpsc::UnboundedReceiver<Steer>) -> Ending {
        self.show(RoomEvent::Position);
        let mut alarm = Alarm::default();
        let outcome = loop {
            let deadline = self.chairs.iter().filter_map(Chair::deadline).min();
            // Orders come first, so that a seat changes hands before its next move is read.
            let ended = tokio::select! {
                biased;
                steer = orders.recv() => self.obey(steer.unwrap_or(Steer::Stop)),
                () = alarm.ring_by(deadline) => self.check_clocks(),
                Some((conn, play)) = self.inbox.recv() => self.request(conn, play),
            };
            if let Some(outcome) = ended {
                break outcome;
            }
        };
        let saved = self.save(outcome).await;
        let view = Some(self.game.view(Viewer::Afterwards).into());
        Ending { lineup: self.lineup, outcome, view, saved }
    }

    fn request(&mut self, conn: ConnId, play: Play) -> Option<Outcome> {
        let seat = self.seats().find(|seat| self.chairs[seat.index()].holds(conn))?;
        let text = match play {
            Play::Forfeit(cause) => return Some(self.forfeit(&[seat], cause)),
            Play::Move(text) => text,
        };
        let played = self.game.parse(&text).and_then(|chosen| self.play(seat, chosen));
        let link = self.chairs[seat.index()].link()?;
        match played {
            // The ending answers the last move, so that the next line finds the player free.
            Ok(Some(outcome)) => return Some(outcome),
            Ok(None) => {}
            Err(foul) => link.refuse(foul),
        }
        link.send(Event::Done);
        None
    }

    fn play(&mut self, seat: Seat, chosen: G::Move) -> Result<Option<Outcome>, G::Foul> {
        self.game.play(seat, chosen)?;
        debug!(room = self.lineup.room.0, seat = seat.0, "move");
        self.chairs[seat.index()].moved();
        self.show(RoomEvent::Moved);
        let verdict = self.game.verdict();
        Ok(verdict.map(|_| Outcome { verdict, cause: Cause::Played }))
    }

    fn obey(&mut self, steer: Steer) -> Option<Outcome> {
        match steer {
            Steer::Attach(seat, link) => {
                if self.chairs[seat.index()].link().is_none() {
                    self.tell_all(|| RoomEvent::Back(seat));
                }
                self.chairs[seat.index()].attach(link.clone(), Instant::now());
                self.greet(&link, Viewer::Player(seat));
            }
            Steer::Detach(seat) => {
                // What the player sent just before dropping still counts.
                while let Ok((conn, play)) = self.inbox.try_recv() {
                    if let Some(outcome) = self.request(conn, play) {
                        return Some(outcome);
                    }
                }
                let grace = self.grace.filter(|_| self.chairs[seat.index()].deserves_grace());
                let Some(grace) = grace else {
                    return Some(self.forfeit(&[seat], Cause::Dropped));
                };
                self.chairs[seat.index()].detach(grace, Instant::now());
                self.tell_all(|| RoomEvent::Away(seat, grace));
            }
            Steer::Forfeit(seat, cause) => return Some(self.forfeit(&[seat], cause)),
            Steer::Watch(link) => {
                self.greet(&link, Viewer::Watcher);
                self.watchers.insert(link.conn, link);
            }
            Steer::Unwatch(conn) => _ = self.watchers.remove(&conn),
            Steer::Hinted => self.hinted = true,
            Steer::Stop => return Some(Outcome::void(Cause::Shutdown)),
            #[cfg(test)]
            Steer::Panic => std::panic::resume_unwind(Box::new("planted")),
        }
        None
    }

    fn check_clocks(&mut self) -> Option<Outcome> {
        let now = Instant::now();
        for chair in &mut self.chairs {
            if let (Some(left), Some(link)) = (chair.take_warning(now), chair.link()) {
                link.send(Event::Room(self.lineup.room, RoomEvent::Hurry(left)));
            }
        }
        // In a race both clocks start together, so they can run out together.
        let overdue = |seat: Seat| Some((seat, self.chairs[seat.index()].overdue(now)?));
        let (late, causes): (Vec<_>, Vec<_>) = self.seats().filter_map(overdue).unzip();
        match late.iter().find(|seat| self.chairs[seat.index()].player.is_none()) {
            Some(&computer) => self.play_for_computer(computer),
            None => causes.first().map(|&cause| self.forfeit(&late, cause)),
        }
    }

    fn play_for_computer(&mut self, seat: Seat) -> Option<Outcome> {
        match self.game.computer_move(&mut self.rng).map(|chosen| self.play(seat, chosen)) {
            Some(Ok(ended)) => ended,
            None | Some(Err(_)) => Some(Outcome::void(Cause::Fault)),
        }
    }

    fn forfeit(&self, leavers: &[Seat], cause: Cause) -> Outcome {
        Outcome { verdict: Some(Verdict::by_forfeit(self.chairs.len(), leavers)), cause }
    }

    /// Sends everyone their own view, and runs the clocks of those who are to move.
    fn show(&mut self, event: fn(View) -> RoomEvent) {
        let now = Instant::now();
        for seat in self.seats() {
            self.chairs[seat.index()].set_to_move(self.game.may_move(seat), now);
        }
        for (link, viewer) in self.audience() {
            link.send(Event::Room(self.lineup.room, event(self.game.view(viewer).into())));
        }
    }

    fn tell_all(&self, event: impl Fn() -> RoomEvent) {
        for (link, _) in self.audience() {
            link.send(Event::Room(self.lineup.room, event()));
        }
    }

    /// Brings a latecomer up to date.
    fn greet(&self, link: &Link, viewer: Viewer) {
        let tell = |event| link.send(Event::Room(self.lineup.room, event));
        tell(RoomEvent::Position(self.game.view(viewer).into()));
        for (seat, chair) in self.seats().zip(&self.chairs) {
            if let Some(left) = chair.grace_left(Instant::now()) {
                tell(RoomEvent::Away(seat, left));
            }
        }
    }

    async fn save(&self, outcome: Outcome) -> Saved {
        let Some(verdict) = outcome.verdict else {
            return Saved::NotKept;
        };
        let tried = |chair: &Chair| chair.player.is_some() && chair.has_moved;
        if !self.lineup.kind.is_between_people() && !self.chairs.iter().any(tried) {
            return Saved::Uncounted;
        }
        let Some(store) = &self.store else {
            return Saved::NotKept;
        };
        let ids = self.chairs.iter().map(|chair| chair.player);
        let answer = store.save(Finished {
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
            _ => {
                warn!(room = self.lineup.room.0, "result not saved");
                Saved::Failed
            }
        }
    }

    fn seats(&self) -> impl Iterator<Item = Seat> + use<G> {
        Seat::all(self.chairs.len())
    }

    fn audience(&self) -> impl Iterator<Item = (&Link, Viewer)> {
        let chairs = self.seats().zip(&self.chairs);
        let players =
            chairs.filter_map(|(seat, chair)| Some((chair.link()?, Viewer::Player(seat))));
        players.chain(self.watchers.values().map(|link| (link, Viewer::Watcher)))
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::config::Config;
    use crate::games::Kind;
    use crate::model::Who;

    #[tokio::test(start_paused = true)]
    async fn a_request_that_the_news_of_a_drop_has_overtaken_still_counts() {
        let (kind, rules) = (Kind::Baseball, Config::default().games);
        let lineup =
            Lineup { room: crate::message::RoomId(1), kind, players: vec![Who::Forgotten] };
        let people = vec![Some((PlayerId(1), Link::new(ConnId(1)).0))];
        let rng = || StdRng::seed_from_u64(1);
        let setup = Setup { lineup: lineup.into(), people, rules, store: None, rng: rng() };
        let (handle, room) = kind.deal(rules, &mut rng(), setup);
        handle.moves.try_send((ConnId(1), Play::Forfeit(Cause::Resigned))).unwrap();
        handle.steer(Steer::Detach(Seat(0)));
        assert_eq!(room.await.outcome.cause, Cause::Resigned);
    }
}
