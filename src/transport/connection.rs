//! The connection: one task for each client, with the same loop for every transport.
//!
//! - It **owns** the client's [`Wire`] and its [`Session`], which makes every decision.
//! - It **hears** bytes from the client, and [`Event`]s from its mailbox.
//! - It **sends** bytes to the client, and the session's requests to the lobby and the room.

use std::io;
use std::time::Duration;

use tokio::task::yield_now;
use tokio::time::{Instant, timeout};
use tracing::{Instrument, debug, debug_span};

use super::backlog::Backlog;
use super::pulse::Pulse;
use super::{Admission, FloodGate};
use crate::config::Config;
use crate::message::{Departure, Event, EventReceiver, Farewell, ToLobby};
use crate::model::{Alarm, Now};
use crate::session::{Frontend, Outgoing, Session, SessionState};

/// How long a closing connection gets to take its last words and hang up.
pub const LINGER: Duration = Duration::from_secs(1);

/// A transport's link to one client, with the frontend that speaks that client's language.
pub trait Wire {
    type Frontend: Frontend;

    fn frontend(&mut self) -> &mut Self::Frontend;

    /// Sends what the frontend has to show, and returns once it has been given more input or has
    /// cleared a backlog. A write that blocks must not stop the reading. Cancel-safe.
    async fn exchange(&mut self, state: SessionState<'_>) -> io::Result<()>;

    /// How many bytes the client was last offered and did not take.
    fn backlog(&self) -> usize;

    /// Has the client's software send something back, if the protocol has a way.
    fn ask_for_answer(&mut self) {}

    /// When it last did.
    fn last_answer(&self) -> Option<Instant> {
        None
    }

    /// Sends the last output and hangs up.
    async fn close(&mut self, state: SessionState<'_>) -> io::Result<()>;
}

/// Runs a session over `wire` from the welcome to the goodbye. A client that was not admitted gets
/// only the goodbye.
pub async fn serve(
    wire: &mut impl Wire,
    admission: Result<Admission, Farewell>,
    config: &Config,
    gate: &FloodGate,
) {
    let mut session = Session::new(config, Instant::now());
    match admission {
        Ok(mut admission) => {
            let id = admission.conn().0;
            let (events, pulse) = admission.join().await;
            let mut connection = Connection {
                session: &mut session,
                wire: &mut *wire,
                events,
                admission,
                gate,
                pulse,
                alarm: Alarm::default(),
                backlog: Backlog::new(config.limits.output_bytes),
            };
            let departure = connection.run().instrument(debug_span!("connection", id)).await;
            connection.admission.leave(departure);
        }
        Err(farewell) => session.close(farewell, wire.frontend()),
    }
    // Let a screen draw the goodbye now, without waiting for the flood gate.
    wire.frontend().give_slot();
    let _ = timeout(LINGER, wire.close(session.state())).await;
}

/// What the loop has to do with one admitted client.
struct Connection<'a, W> {
    session: &'a mut Session,
    wire: &'a mut W,
    events: EventReceiver,
    admission: Admission,
    gate: &'a FloodGate,
    pulse: Pulse,
    alarm: Alarm,
    backlog: Backlog,
}

impl<W: Wire> Connection<'_, W> {
    async fn run(&mut self) -> Departure {
        // Nothing is written before the welcome, so that a handshake's last bytes go out with it.
        let welcome = self.events.recv().await.ok();
        self.receive(welcome);
        loop {
            self.take_events();
            // The ending comes by way of the lobby, one task later than the last move. Yielding
            // once for it makes one write of both.
            if self.session.expects_ending() {
                yield_now().await;
                self.take_events();
            }
            let now = self.admission.lobby().clock().now();
            self.session.advance(now, self.wire.frontend());
            while let Some(message) = self.session.next_outgoing() {
                self.send(message).await;
            }
            if let Some(departure) = self.session.departure() {
                debug!(?departure, "closing");
                return departure;
            }
            self.pulse.set_wanted(self.session.is_in_the_running(), now.real);
            self.pulse.check(self.wire, self.session.has_heartbeat(), now.real);
            self.wait(now).await;
        }
    }

    /// Writes what it can, until the session has something new to think about.
    async fn wait(&mut self, now: Now) {
        let has_work = self.session.wants_input() && self.wire.frontend().has_input();
        let needs_slot = self.session.needs_slot() || self.wire.frontend().needs_slot(now.play);
        let deadline = self.session.deadline(now, self.wire.frontend().is_screen());
        let deadline = deadline.into_iter().chain(self.pulse.deadline()).min();

        let mut came = None;
        tokio::select! {
            biased;
            exchanged = self.wire.exchange(self.session.state()) => {
                if let Err(error) = exchanged {
                    debug!(%error, "the client cannot be reached");
                    self.session.lose_connection();
                }
            }
            event = self.events.recv() => came = Some(event.ok()),
            () = yield_now(), if has_work => {}
            () = self.gate.slot(), if needs_slot => {
                self.session.give_slot();
                self.wire.frontend().give_slot();
            }
            () = self.alarm.ring_by(deadline) => {}
        }
        for news in self.backlog.after_write(self.wire.backlog()) {
            self.session.receive(news, self.wire.frontend());
        }
        if let Some(event) = came {
            self.receive(event);
        }
    }

    /// Takes every event that has come, so that all their output goes out in one write.
    fn take_events(&mut self) {
        while let Ok(event) = self.events.try_recv() {
            self.receive(Some(event));
        }
    }

    /// `None` means that the mailbox has closed, which happens only when the lobby shuts down.
    fn receive(&mut self, event: Option<Event>) {
        let event = event.unwrap_or(Event::Bye(Farewell::Shutdown));
        if self.backlog.admits(&event, self.wire.backlog()) {
            self.session.receive(event, self.wire.frontend());
        }
    }

    async fn send(&mut self, message: Outgoing) {
        let conn = self.admission.conn();
        let lobby = self.admission.lobby();
        match message {
            Outgoing::ToLobby(request) => lobby.send(ToLobby::Request(conn, request)).await,
            Outgoing::HungUp => lobby.send(ToLobby::HungUp(conn)).await,
            Outgoing::MovedOn => lobby.send(ToLobby::MovedOn(conn)).await,
            Outgoing::ShowsLobby => lobby.send(ToLobby::ShowsLobby(conn)).await,
            Outgoing::LimitMet(limit) => lobby.send(ToLobby::LimitMet(limit)).await,
            Outgoing::ToRoom(room, request) => {
                // If the room has closed, its ending is on the way, and that answers the request.
                let _ = room.unbounded_send((conn, request));
            }
        }
    }
}
