//! Getting in. Every transport asks here before any handshake, so that bans and limits hold for
//! all of them together, and a client who is refused costs almost nothing.

use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::oneshot;
use tracing::error;

use super::Link;
use super::pulse::Pulse;
use crate::message::{Departure, EventReceiver, Farewell, LobbyHandle, Mailbox, ToLobby};
use crate::model::{ConnId, Transport};
use crate::text::Lang;

/// A connection's place on the server. Dropping it gives the place back, so the lobby hears that
/// the client has gone even if the handshake fails or the task panics.
pub struct Admission {
    conn: ConnId,
    lobby: LobbyHandle,
    departure: Departure,
    transport: Transport,
    /// It has joined, and so is counted among the players' connections.
    is_player: bool,
    /// The language that the client asked for in its handshake.
    lang: Option<Lang>,
    link: Option<Arc<dyn Link>>,
}

impl Admission {
    /// If the client may not come in, this gives what to tell it. Cancel-safe.
    pub async fn request(
        lobby: LobbyHandle,
        address: IpAddr,
        link: Option<Arc<dyn Link>>,
        transport: Transport,
    ) -> Result<Self, Farewell> {
        let conn = lobby.new_conn_id();
        let departure = Departure::Dropped;
        let admission =
            Self { conn, lobby, departure, transport, is_player: false, lang: None, link };
        let (responder, reply) = oneshot::channel();
        admission.lobby.send(ToLobby::Admit(conn, address, transport, responder)).await;
        reply.await.or(Err(Farewell::Shutdown))?.map_err(Farewell::Dismissed)?;
        Ok(admission)
    }

    pub fn speaking(mut self, lang: Option<Lang>) -> Self {
        self.lang = lang;
        self
    }

    pub fn conn(&self) -> ConnId {
        self.conn
    }

    pub fn lobby(&self) -> &LobbyHandle {
        &self.lobby
    }

    /// Becomes a player. The first event is the welcome.
    pub async fn join(&mut self) -> (EventReceiver, Pulse) {
        self.is_player = true;
        self.lobby.metrics().connections(self.transport).inc();
        let (mailbox, events) = Mailbox::new(self.conn);
        let pulse = Pulse::new(self.conn, self.link.take(), mailbox.last_heard.clone());
        self.lobby.send(ToLobby::Join(mailbox, self.lang)).await;
        (events, pulse)
    }

    pub fn leave(mut self, departure: Departure) {
        self.departure = departure;
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        if std::thread::panicking() {
            error!(conn = self.conn.0, "the connection panicked");
        }
        if self.is_player {
            self.lobby.metrics().connections(self.transport).dec();
        }
        self.lobby.send_detached(ToLobby::Leave(self.conn, self.departure));
    }
}
