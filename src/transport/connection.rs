//! The connection task: carries bytes and messages to and from one [`Session`].
//!
//! It is generic over its stream, so that tests can run it in paused time over a pipe.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::sync::mpsc;
use tokio::task::yield_now;
use tokio::time::{Instant, timeout};

use super::Admission;
use crate::config::Config;
use crate::message::{Departure, Event, Farewell, LobbyHandle, ToLobby};
use crate::model::Alarm;
use crate::session::{Action, Session};
use crate::text::Dismissal;

/// The read buffer is small for a client that types, and grows only for one that sends more.
const SMALL_READ: usize = 64;
const LARGE_READ: usize = 1024;

/// How long a closing connection gets to take its last words and hang up.
const LINGER: Duration = Duration::from_secs(1);

struct Connection<'a, R, W> {
    reader: R,
    writer: W,
    input: Vec<u8>,
    output_limit: usize,
    session: &'a mut Session,
    events: mpsc::Receiver<Event>,
    admission: Admission,
    alarm: Alarm,
}

/// The task for one client.
pub async fn serve<R, W>(
    mut reader: R,
    mut writer: W,
    address: IpAddr,
    config: Arc<Config>,
    lobby: LobbyHandle,
) where
    R: AsyncRead + Unpin,
    W: AsyncWrite + Unpin,
{
    let mut session = Session::new(config.clone(), Instant::now());
    match Admission::request(lobby, address).await {
        Ok(admission) => {
            let mut connection = Connection {
                reader: &mut reader,
                writer: &mut writer,
                input: Vec::with_capacity(SMALL_READ),
                output_limit: config.limits.output_bytes,
                session: &mut session,
                events: admission.join().await,
                admission,
                alarm: Alarm::default(),
            };
            let departure = connection.converse().await;
            connection.admission.leave(departure);
        }
        Err(farewell) => session.close(farewell),
    }
    let _ = timeout(LINGER, hang_up(reader, writer, session.output())).await;
}

impl<R: AsyncRead + Unpin, W: AsyncWrite + Unpin> Connection<'_, R, W> {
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
            Action::Ask(request) => {
                self.tell_lobby(ToLobby::Request(self.admission.conn(), request)).await
            }
            Action::Count(limit) => self.tell_lobby(ToLobby::LimitMet(limit)).await,
            // If the room has closed, its ending is on the way, and that answers the move.
            Action::Play(room, play) => _ = room.send((self.admission.conn(), play)).await,
        }
    }

    /// A lobby that has closed says goodbye through the mailbox, or closes that too.
    async fn tell_lobby(&mut self, message: ToLobby) {
        self.admission.lobby().send(message).await;
    }
}

/// Closing with input unread would send a reset, and the client would lose the goodbye.
async fn hang_up(
    mut reader: impl AsyncRead + Unpin,
    mut writer: impl AsyncWrite + Unpin,
    last: &[u8],
) -> io::Result<()> {
    writer.write_all(last).await?;
    writer.shutdown().await?;
    let mut unread = Vec::with_capacity(LARGE_READ);
    while reader.read_buf(&mut unread).await? > 0 {
        unread.clear();
        yield_now().await;
    }
    Ok(())
}

enum News {
    None,
    Event(Option<Event>),
    Input(usize),
}
