//! Getting in. Every transport asks here before any handshake, so that bans and limits hold for
//! all of them together, and a client who is turned away costs almost nothing.

use std::net::IpAddr;

use tokio::sync::oneshot;

use crate::message::{Departure, EventReceiver, Farewell, LobbyHandle, Mailbox, ToLobby};
use crate::model::ConnId;

/// A connection's place on the server. Dropping it gives the place back, so the lobby hears that
/// the client has gone even if the handshake fails or the task panics.
pub struct Admission {
    conn: ConnId,
    lobby: LobbyHandle,
    departure: Departure,
}

impl Admission {
    /// If the client may not come in, this gives what to tell it.
    pub async fn request(lobby: LobbyHandle, address: IpAddr) -> Result<Self, Farewell> {
        let (responder, reply) = oneshot::channel();
        lobby.send(ToLobby::Admit(address, responder)).await;
        let conn = reply.await.or(Err(Farewell::Shutdown))?.map_err(Farewell::Dismissed)?;
        Ok(Self { conn, lobby, departure: Departure::Dropped })
    }

    pub fn conn(&self) -> ConnId {
        self.conn
    }

    pub fn lobby(&self) -> &LobbyHandle {
        &self.lobby
    }

    /// Becomes a player. The first event is the welcome.
    pub async fn join(&self) -> EventReceiver {
        let (mailbox, events) = Mailbox::new(self.conn);
        self.lobby.send(ToLobby::Join(mailbox)).await;
        events
    }

    pub fn leave(mut self, departure: Departure) {
        self.departure = departure;
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        self.lobby.send_detached(ToLobby::Leave(self.conn, self.departure));
    }
}
