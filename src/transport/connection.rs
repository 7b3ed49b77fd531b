//! The connection task: carries bytes and messages to and from one [`Session`].
//!
//! It is generic over its stream, so that tests can run it in paused time over a pipe.

use std::io;
use std::net::IpAddr;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::mpsc;
use tokio::task::yield_now;
use tokio::time::{Instant, timeout};
use tracing::error;

use crate::config::Config;
use crate::message::{Departure, Event, Farewell, LobbyHandle, Mailbox, ToLobby};
use crate::model::{Alarm, ConnId};
use crate::session::{Action, Session};
use crate::text::Dismissal;

/// The read buffer is small for a client that types, and grows only for one that sends more.
const SMALL_READ: usize = 64;
const LARGE_READ: usize = 1024;

/// How long a closing connection gets to take its last words and hang up.
const LINGER: Duration = Duration::from_secs(1);

struct Connection<R, W> {
    id: ConnId,
    reader: R,
    writer: W,
    input: Vec<u8>,
    output_limit: usize,
    session: Session,
    events: mpsc::Receiver<Event>,
    lobby: LobbyHandle,
    alarm: Alarm,
}

/// Returns the task for one client. Its state is boxed, so that the task holds it only once.
pub fn serve<R, W>(
    reader: R,
    writer: W,
    id: ConnId,
    address: IpAddr,
    config: Arc<Config>,
    lobby: LobbyHandle,
) -> impl Future<Output = ()> + use<R, W>
where
    R: AsyncRead + Unpin,
    W: AsyncWrite + Unpin,
{
    let (mailbox, events) = Mailbox::new(id);
    let mut connection = Box::new(Connection {
        id,
        reader,
        writer,
        input: Vec::with_capacity(SMALL_READ),
        output_limit: config.limits.output_bytes,
        session: Session::new(config, Instant::now()),
        events,
        lobby,
        alarm: Alarm::default(),
    });
    async move {
        connection.tell_lobby(ToLobby::Arrive(mailbox, address)).await;
        // Whatever happens, the lobby must hear that this player has gone.
        let departure = AssertUnwindSafe(connection.converse()).catch_unwind().await;
        let departure = departure.inspect_err(|_| error!(conn = id.0, "the connection panicked"));
        connection.tell_lobby(ToLobby::Leave(id, departure.unwrap_or(Departure::Dropped))).await;
        let _ = timeout(LINGER, connection.hang_up()).await;
    }
}

impl<R: AsyncRead + Unpin, W: AsyncWrite + Unpin> Connection<R, W> {
    async fn converse(&mut self) -> Departure {
        loop {
            self.take_events();
            // The ending comes by way of the lobby, one task later than the last move.
            if self.session.expects_ending() {
                yield_now().await;
                self.take_events();
            }
            self.session.advance(Instant::now());
            while let Some(action) = self.session.next_action() {
                self.act(action).await;
            }
            if let Some(departure) = self.session.departure() {
                return departure;
            }
            if self.wait().await.is_err() {
                self.session.lose_connection();
            }
        }
    }

    /// Taking all that has come makes one write of it.
    fn take_events(&mut self) {
        while let Ok(event) = self.events.try_recv() {
            self.session.event(event);
        }
    }

    /// Writes what it can until the session has something new to think about. A write that
    /// blocks holds up nothing else.
    async fn wait(&mut self) -> io::Result<()> {
        let session = &mut self.session;
        let (wants_input, has_work, deadline) =
            (session.wants_input(), session.has_work(), session.deadline());
        let output = session.output();
        let news = loop {
            tokio::select! {
                biased;
                written = self.writer.write(output), if !output.is_empty() => match written? {
                    0 => return Err(io::ErrorKind::WriteZero.into()),
                    count => drop(output.drain(..count)),
                },
                event = self.events.recv() => break News::Event(event),
                count = self.reader.read_buf(&mut self.input), if wants_input => break News::Input(count?),
                // One line at a turn, so that a client who sends many delays nobody.
                () = yield_now(), if has_work => break News::None,
                () = self.alarm.ring_by(deadline) => break News::None,
            }
        };
        if output.is_empty() {
            output.shrink_to_fit();
        } else if output.len() > self.output_limit {
            session.close(Farewell::Dismissed(Dismissal::NotReading));
        }
        match news {
            News::None => {}
            News::Event(Some(event)) => session.event(event),
            News::Event(None) => session.close(Farewell::Shutdown),
            News::Input(0) => session.end_input(),
            News::Input(_) => self.take_input().await,
        }
        Ok(())
    }

    async fn take_input(&mut self) {
        self.session.receive(&self.input);
        let is_flood = self.input.len() == self.input.capacity();
        self.input.clear();
        if is_flood {
            self.input.reserve_exact(LARGE_READ);
            yield_now().await;
        }
    }

    async fn act(&mut self, action: Action) {
        match action {
            Action::Ask(request) => self.tell_lobby(ToLobby::Request(self.id, request)).await,
            Action::Count(limit) => self.tell_lobby(ToLobby::LimitMet(limit)).await,
            // If the room has closed, its ending is on the way, and that answers the move.
            Action::Play(room, play) => _ = room.send((self.id, play)).await,
        }
    }

    /// A lobby that has closed says goodbye through the mailbox, or closes that too.
    async fn tell_lobby(&mut self, message: ToLobby) {
        self.lobby.send(message).await;
    }

    /// Closing with input unread would send a reset, and the client would lose the goodbye.
    async fn hang_up(&mut self) -> io::Result<()> {
        self.events.close();
        self.writer.write_all(self.session.output()).await?;
        self.writer.shutdown().await?;
        self.input.reserve_exact(LARGE_READ);
        while self.reader.read_buf(&mut self.input).await? > 0 {
            self.input.clear();
            yield_now().await;
        }
        Ok(())
    }
}

enum News {
    None,
    Event(Option<Event>),
    Input(usize),
}
