//! SSH: the same terminal as on telnet, encrypted.
//!
//! russh speaks the protocol. [`login`] answers what the client asks for until it has started its
//! one channel, and [`wire`] then runs a session over that. Both halves are one task, so a
//! connection that we are done with cannot live on inside russh.

mod intake;
mod login;
mod refusal;
mod slots;
mod wire;

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{HashAlg, PrivateKey};
use russh::server::Handle;
use russh::{Disconnect, SshId};
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;
use tracing::debug;

use super::connection::{self, LINGER};
use super::{Admission, ClientStream, FloodGate, listener};
use crate::config::Config;
use crate::message::LobbyHandle;
use crate::model::{SshKey, Transport};
use login::{Login, Started};
use slots::Slots;
use wire::SshWire;

const VERSION: &str = "SSH-2.0-dugout";

/// A client sends its version at once.
const VERSION_TIMEOUT: Duration = Duration::from_secs(10);
/// The rest waits for a person, who on a first visit is asked whether to trust the key.
const LOGIN_TIMEOUT: Duration = Duration::from_secs(60);

/// All that serving a client needs.
pub struct SshService {
    config: Arc<Config>,
    lobby: LobbyHandle,
    gate: FloodGate,
    protocol: Arc<russh::server::Config>,
    slots: Slots,
}

impl SshService {
    pub fn new(config: Arc<Config>, lobby: LobbyHandle, gate: FloodGate, key: &SshKey) -> Self {
        let mut protocol = russh::server::Config::default();
        protocol.server_id = SshId::Standard(VERSION.into());
        protocol.keys = vec![key_pair(key)];
        protocol.max_channels = 1;
        // With the defaults, a client that stalls would hold megabytes.
        protocol.window_size = 16 * 1024;
        protocol.maximum_packet_size = 4 * 1024;
        protocol.channel_buffer_size = 16;
        protocol.event_buffer_size = 16;
        // The session knows whether a player is idle, or watching in silence.
        protocol.inactivity_timeout = None;
        Self { config, lobby, gate, protocol: protocol.into(), slots: Slots::new() }
    }
}

fn key_pair(key: &SshKey) -> PrivateKey {
    Ed25519Keypair::from_seed(key.seed()).into()
}

/// As `ssh` shows it on a first visit.
pub fn fingerprint(key: &SshKey) -> String {
    key_pair(key).fingerprint(HashAlg::Sha256).to_string()
}

/// Serves each client in a task of its own, until this future is dropped.
pub async fn listen(port: TcpListener, service: SshService, tasks: &TaskTracker) {
    let service = Arc::new(service);
    listener::accept(port, &service.gate, |stream, address| {
        tasks.spawn(serve(stream, address, service.clone()));
    })
    .await;
}

/// One client's task. It takes any stream, so that tests can run it in paused time over a pipe.
pub async fn serve(stream: impl ClientStream, address: IpAddr, service: Arc<SshService>) {
    let admission =
        Admission::request(service.lobby.clone(), address, stream.link(), Transport::Ssh);
    let admission = match admission.await {
        Ok(admission) => admission,
        Err(farewell) => {
            let _ = timeout(LINGER, refusal::send(stream, farewell)).await;
            return;
        }
    };
    let (login, started) = Login::new();
    let opening =
        russh::server::start_stream(service.protocol.clone(), intake::bounded(stream), login);
    // Boxed, since each `async` layer around these would otherwise keep a copy of their bulk.
    let (handle, protocol) = match service.within(VERSION_TIMEOUT, Box::pin(opening)).await {
        Some(Ok((handle, protocol))) => (handle, Box::pin(protocol)),
        _ => return debug!(%address, "it is no SSH client"),
    };
    let mut protocol = pin!(service.slots.run(protocol));
    let mut visit = pin!(service.visit(admission, started, handle));
    tokio::select! {
        biased;
        // The goodbye has yet to be encrypted and sent.
        () = &mut visit => drop(timeout(LINGER, protocol).await),
        // The session finds its channel closed, and holds the player's seat as on any drop.
        ended = &mut protocol => {
            debug!(%address, error = ended.err().map(|error| error.to_string()), "SSH ended");
            visit.await;
        }
    }
}

impl SshService {
    async fn visit(&self, admission: Admission, started: oneshot::Receiver<Started>, ssh: Handle) {
        if let Some(Ok(started)) = self.within(LOGIN_TIMEOUT, started).await {
            let mut wire = SshWire::new(started, ssh, self.config.clone(), self.gate.clone());
            connection::serve(&mut wire, Ok(admission), &self.config, &self.gate).await;
        } else {
            let why = "Closed before play began. There is no shell or forwarding here.";
            let _ = ssh.disconnect(Disconnect::ByApplication, why.into(), "en".into()).await;
        }
    }

    /// Waits for a step of the handshake, but does not keep a shutdown waiting.
    async fn within<T>(&self, limit: Duration, step: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            biased;
            done = timeout(limit, step) => done.ok(),
            () = self.lobby.closed() => None,
        }
    }
}
