//! Wires the tasks and threads together, and ends them in order.

mod banner;
mod own_panel;
mod ports;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use futures::future::OptionFuture;
use tokio::sync::{oneshot, watch};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{error, info, warn};

use crate::config::Config;
use crate::lobby::{Lobby, LobbySetup};
use crate::message::{LobbyHandle, ToLobby};
use crate::model::{Code, HostKey, SshKey, WaysIn};
use crate::store::{StartupData, Store, StoreWorker, find_store};
use crate::thinker::Thinker;
#[cfg(feature = "ssh")]
use crate::transport::ssh::{self, SshService};
use crate::transport::web::{self, Site};
use crate::transport::{self, FloodGate};
pub use banner::Directions;
pub use own_panel::running_panel;
use ports::Ports;

/// How often to look whether the computer has joined another network.
const NETWORK_CHECK: Duration = Duration::from_secs(2);
/// How long shutdown waits for connections to close.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(1200);
/// How long all of it may take. The store has what is left, for anything that it has yet to save.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(4300);

/// Why a server could not start. The message says what to do about it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StartError(String);

/// A server that has its ports and its store, and has yet to run.
///
/// ```
/// # #[tokio::main(flavor = "current_thread")]
/// # async fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let mut config = dugout::Config::default();
/// config.set_listen("localhost:0")?;
/// config.set_store(None);
/// let server = dugout::Server::start(config)?;
/// assert_ne!(server.address().port(), 0);
/// tokio::spawn(server.run(async { /* finish when it is time to stop */ })).await?;
/// # Ok(())
/// # }
/// ```
pub struct Server {
    ports: Ports,
    config: Config,
    setup: LobbySetup,
    store_closed: Option<oneshot::Receiver<()>>,
    store_path: Option<PathBuf>,
    /// The host key, if the configuration gave none.
    made_key: Option<Code>,
    #[cfg_attr(not(feature = "ssh"), allow(dead_code))]
    ssh_key: SshKey,
}

impl Server {
    /// Takes the ports and opens the store. It must be called within a tokio runtime.
    pub fn start(mut config: Config) -> Result<Self, StartError> {
        config.limits.connections = transport::connection_cap(config.limits.connections);
        let ports = Ports::open(&config)?;

        let store_path =
            find_store(&config.store.path).map_err(|error| StartError(error.to_string()))?;
        let (store, store_closed, stored) = match &store_path {
            None => (None, None, StartupData::default()),
            Some(path) => {
                let unusable = |error| StartError(format!("{} {error}", path.display()));
                let (worker, stored) =
                    StoreWorker::open(path, config.store.keep_games).map_err(unusable)?;
                let (store, closed) = Store::start(worker).map_err(no_thread)?;
                (Some(store), Some(closed), stored)
            }
        };

        let mut rng = rand::make_rng();
        let key = Code::random(&mut rng);
        let made_key = config.host.key.is_none().then_some(key);
        let host_key = config.host.key.clone().unwrap_or_else(|| HostKey::new(&key.to_string()));
        let thinker = Thinker::start().map_err(no_thread)?;
        let ways_in = watch::Sender::new(WaysIn {
            telnet: ports.telnet.address,
            web: ports.web.as_ref().map(|port| port.address),
            ssh: ports.ssh.as_ref().map(|port| port.address),
            public_link: config.web.link.clone(),
            own_addresses: transport::own_addresses(),
            chosen: stored.host_choices.address.clone(),
            own_invitation: Code::random(&mut rng),
        });
        let closing = CancellationToken::new();
        let ssh_key = stored.ssh_key.clone().unwrap_or_else(SshKey::random);
        let interfaces = transport::interfaces;
        let setup =
            LobbySetup { store, stored, thinker, host_key, interfaces, ways_in, closing, rng };
        Ok(Self { ports, config, setup, store_closed, store_path, made_key, ssh_key })
    }

    /// Where telnet listens, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.ports.telnet.address
    }

    /// A link that opens the host's panel on this computer, unlocked, once. `None` if the pages are
    /// off.
    pub fn panel_link(&self) -> Option<String> {
        own_panel::link(&self.setup.ways_in.borrow(), &self.config)
    }

    /// Serves players until `shutdown` finishes or the host stops it, then tells them all and closes
    /// the store.
    pub async fn run(self, shutdown: impl Future<Output = ()>) {
        let closing = self.setup.closing.clone();
        let ways_in = self.setup.ways_in.subscribe();
        let (lobby, handle) = Lobby::new(&self.config, self.setup);
        let mut lobby = tokio::spawn(lobby.run());
        let config = Arc::new(self.config);
        let gate = FloodGate::new();
        let connections = TaskTracker::new();
        let Ports { telnet, web, ssh } = self.ports;
        let pages = web.map(|port| {
            let site = Site::new(
                config.clone(),
                handle.clone(),
                gate.clone(),
                connections.clone(),
                ways_in.clone(),
                self.store_path.clone(),
            );
            web::listen(port.listener, site)
        });
        #[cfg(feature = "ssh")]
        let ssh = ssh.map(|port| {
            let service =
                SshService::new(config.clone(), handle.clone(), gate.clone(), &self.ssh_key);
            ssh::listen(port.listener, service, &connections)
        });
        #[cfg(not(feature = "ssh"))]
        let ssh = ssh.map(|_| std::future::pending::<()>());
        let store = self.store_path.as_deref();
        let panel =
            store.map(|path| own_panel::keep_written(path, ways_in.clone(), config.clone()));
        tokio::select! {
            biased;
            () = shutdown => info!("shutting down"),
            () = closing.cancelled() => info!("shutting down, as the host has asked"),
            Some(()) = OptionFuture::from(panel) => {}
            () = follow_network(handle.clone(), ways_in) => {}
            // Without its lobby the server is of no use, and must not seem to be running.
            Err(failure) = &mut lobby => std::panic::resume_unwind(failure.into_panic()),
            () = transport::telnet::listen(telnet.listener, config, handle, gate, &connections) => {}
            Some(()) = OptionFuture::from(pages) => {}
            Some(()) = OptionFuture::from(ssh) => {}
        }
        let deadline = Instant::now() + SHUTDOWN_TIMEOUT;
        closing.cancel();
        if let Some(store) = store {
            own_panel::remove(store);
        }
        if let Err(error) = lobby.await {
            error!(%error, "the lobby failed while closing");
        }
        connections.close();
        if timeout(CLOSE_TIMEOUT, connections.wait()).await.is_err() {
            warn!(connections = connections.len(), "some connections did not close in time");
        }
        if let Some(closed) = self.store_closed
            && timeout_at(deadline, closed).await.is_err()
        {
            warn!("the store did not close in time; what it had not saved by now is lost");
        }
    }
}

/// Tells the lobby whenever this computer's addresses change.
async fn follow_network(lobby: LobbyHandle, ways_in: watch::Receiver<WaysIn>) {
    loop {
        sleep(NETWORK_CHECK).await;
        // Windows can take longer over this than a move may.
        let Ok(addresses) = spawn_blocking(transport::own_addresses).await else { continue };
        if addresses != ways_in.borrow().own_addresses {
            lobby.send(ToLobby::Addresses(addresses)).await;
        }
    }
}

fn no_thread(error: io::Error) -> StartError {
    StartError(format!("cannot start a thread: {error}"))
}
