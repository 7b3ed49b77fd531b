//! Wires the tasks and threads together, and ends them in order.

mod banner;
mod ports;

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use futures::future::OptionFuture;
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{error, info, warn};

use crate::config::Config;
use crate::lobby::{Lobby, LobbySetup};
use crate::model::{Code, HostKey, SshKey};
use crate::store::{StartupData, Store, StoreWorker, find_store};
use crate::thinker::Thinker;
#[cfg(feature = "ssh")]
use crate::transport::ssh::{self, SshService};
use crate::transport::web::{self, Addresses, Site};
use crate::transport::{self, FloodGate};
use ports::Ports;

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
        let join = ports.telnet.join.clone();
        let link = ports.web.as_ref().and_then(|web| web.join.first()).map(web::link);
        let ssh_key = stored.ssh_key.clone().unwrap_or_else(SshKey::random);
        let interfaces = transport::interfaces;
        let setup = LobbySetup { store, stored, thinker, host_key, interfaces, join, link, rng };
        Ok(Self { ports, config, setup, store_closed, store_path, made_key, ssh_key })
    }

    /// Where telnet listens, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.ports.telnet.address
    }

    /// Serves players until `shutdown` finishes, then tells them all and closes the store.
    pub async fn run(self, shutdown: impl Future<Output = ()>) {
        let (lobby, handle) = Lobby::new(&self.config, self.setup);
        let closing = CancellationToken::new();
        let mut lobby = tokio::spawn(lobby.run(closing.clone().cancelled_owned()));
        let config = Arc::new(self.config);
        let gate = FloodGate::new();
        let connections = TaskTracker::new();
        let Ports { telnet, web, ssh } = self.ports;
        let pages = web.map(|port| {
            let ssh = ssh.as_ref().map(|ssh| ssh.join.clone()).unwrap_or_default();
            let addresses = Addresses { web: port.join, telnet: telnet.join, ssh };
            let site = Site::new(
                config.clone(),
                handle.clone(),
                gate.clone(),
                connections.clone(),
                addresses,
                self.store_path,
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
        let ssh = None::<std::future::Pending<()>>;
        tokio::select! {
            biased;
            () = shutdown => info!("shutting down"),
            // Without its lobby the server is of no use, and must not seem to be running.
            Err(failure) = &mut lobby => std::panic::resume_unwind(failure.into_panic()),
            () = transport::telnet::listen(telnet.listener, config, handle, gate, &connections) => {}
            Some(()) = OptionFuture::from(pages) => {}
            Some(()) = OptionFuture::from(ssh) => {}
        }
        let deadline = Instant::now() + SHUTDOWN_TIMEOUT;
        closing.cancel();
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

fn no_thread(error: io::Error) -> StartError {
    StartError(format!("cannot start a thread: {error}"))
}
