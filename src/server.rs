//! Wires the tasks and threads together, and ends them in order.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use futures::future::OptionFuture;
use tokio::sync::oneshot;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{error, info, warn};

use crate::config::{Config, PortChoice};
use crate::lobby::{Lobby, LobbySetup};
use crate::model::{Code, HostKey};
use crate::store::{StartupData, Store, StoreLocation, StoreWorker};
use crate::text::{Lang, Phrase, Startup};
use crate::thinker::Thinker;
use crate::transport::web::{self, Addresses, Site};
use crate::transport::{self, FloodGate, Port};

/// How long shutdown waits for connections, and then for the store's file, to close.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(1200);

const WEB_PORT: u16 = 8023;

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
    telnet: Port,
    web: Option<Port>,
    config: Config,
    setup: LobbySetup,
    store_closed: Option<oneshot::Receiver<()>>,
    store_location: Option<StoreLocation>,
    /// The host key, if the configuration gave none.
    made_key: Option<Code>,
}

impl Server {
    /// Takes the ports and opens the store. It must be called within a tokio runtime.
    pub fn start(mut config: Config) -> Result<Self, StartError> {
        config.limits.connections = transport::connection_cap(config.limits.connections);
        let wanted = config.server.listen;
        let telnet =
            Port::open(wanted).map_err(|error| listen_error(wanted, "--listen", &error))?;
        let web = open_beside(wanted, config.web.listen, WEB_PORT, "--web")?;

        let store_location = StoreLocation::find(&config.store.path)
            .map_err(|error| StartError(error.to_string()))?;
        let (store, store_closed, stored) = match &store_location {
            None => (None, None, StartupData::default()),
            Some(StoreLocation { path, .. }) => {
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
        let join = telnet.join.clone();
        let link = web.as_ref().and_then(|web| web.join.first()).map(web::link);
        let setup = LobbySetup { store, stored, thinker, host_key, join, link, rng };
        Ok(Self { telnet, web, config, setup, store_closed, store_location, made_key })
    }

    /// Where telnet listens, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.telnet.address
    }

    /// What to show whoever started it: how to join, where the records are, and the host key.
    /// Scripts read the English, so a Korean server says it all again after that.
    pub fn banner(&self) -> String {
        let mut lines = vec![format!("Listening on {}", self.telnet.address)];
        lines.extend(self.web.iter().map(|port| format!("Web on {}", web::link(port.address))));
        lines.extend(self.directions(Lang::En));
        if self.config.server.language == Lang::Ko {
            lines.push("\n서버가 열렸습니다! 끄려면 Ctrl-C를 누르세요.".into());
            lines.extend(self.directions(Lang::Ko));
        }
        lines.join("\n")
    }

    fn directions(&self, lang: Lang) -> Vec<String> {
        let say = |phrase: Startup| phrase.to(lang).to_string();
        let way_in = |way: String, address: &SocketAddr| {
            let note = address.ip().is_loopback().then(|| say(Startup::OnlyHere));
            format!("  {way}{}", note.unwrap_or_default())
        };
        let mut lines = Vec::new();
        if let Some(Port { join, .. }) = &self.web {
            lines.push(say(Startup::InBrowser));
            lines.extend(join.iter().map(|address| way_in(web::link(address), address)));
        }
        lines.push(say(Startup::InTerminal));
        for address in &self.telnet.join {
            let commands = say(Startup::Commands { ip: &address.ip(), port: address.port() });
            lines.push(way_in(commands, address));
        }
        if let Some(link) = &self.setup.link {
            lines.extend([Startup::Projector { link }, Startup::HostPanel { link }].map(say));
        }
        lines.push(match &self.store_location {
            Some(location) => say(Startup::Records { path: &location.path.display() }),
            None => say(Startup::NoRecords),
        });
        if self.store_location.as_ref().is_some_and(|location| location.in_tilde_folder) {
            lines.push(say(Startup::TildeFolder));
        }
        lines.extend(self.made_key.map(|key| say(Startup::HostKey { key: &key })));
        lines
    }

    /// The link to the pages as lines of block characters, to be shown light on dark. `None` if
    /// there are no pages.
    pub fn qr_code(&self) -> Option<String> {
        web::qr_text(self.setup.link.as_ref()?)
    }

    /// Serves players until `shutdown` finishes, then tells them all and closes the store.
    pub async fn run(self, shutdown: impl Future<Output = ()>) {
        let (lobby, handle) = Lobby::new(&self.config, self.setup);
        let closing = CancellationToken::new();
        let mut lobby = tokio::spawn(lobby.run(closing.clone().cancelled_owned()));
        let (config, gate, connections) =
            (Arc::new(self.config), FloodGate::new(), TaskTracker::new());
        let pages = self.web.map(|port| {
            let addresses = Addresses { web: port.join, telnet: self.telnet.join };
            let store = self.store_location.map(|location| location.path);
            let site = Site::new(
                config.clone(),
                handle.clone(),
                gate.clone(),
                connections.clone(),
                addresses,
                store,
            );
            web::listen(port.listener, site)
        });
        tokio::select! {
            biased;
            () = shutdown => info!("shutting down"),
            // Without its lobby the server is of no use, and must not seem to be running.
            Err(failure) = &mut lobby => std::panic::resume_unwind(failure.into_panic()),
            () = transport::telnet::listen(self.telnet.listener, config, handle, gate, &connections) => {}
            Some(()) = OptionFuture::from(pages) => {}
        }
        closing.cancel();
        if let Err(error) = lobby.await {
            error!(%error, "the lobby failed while closing");
        }
        connections.close();
        if timeout(CLOSE_TIMEOUT, connections.wait()).await.is_err() {
            warn!(connections = connections.len(), "some connections did not close in time");
        }
        if let Some(closed) = self.store_closed
            && timeout(CLOSE_TIMEOUT, closed).await.is_err()
        {
            warn!("the store did not close in time; it will recover when it is next opened");
        }
    }
}

fn no_thread(error: io::Error) -> StartError {
    StartError(format!("cannot start a thread: {error}"))
}

/// The port of another way in, given where telnet was asked to listen.
fn open_beside(
    telnet: SocketAddr,
    choice: PortChoice,
    usual: u16,
    flag: &str,
) -> Result<Option<Port>, StartError> {
    let beside = |port| SocketAddr::new(telnet.ip(), port);
    let wanted = match choice {
        PortChoice::Off => return Ok(None),
        PortChoice::At(address) => address,
        PortChoice::Auto if telnet.port() == 0 => beside(0),
        PortChoice::Auto => match Port::open(beside(usual)) {
            Ok(port) => return Ok(Some(port)),
            Err(_) => beside(0),
        },
    };
    Port::open(wanted).map(Some).map_err(|error| listen_error(wanted, flag, &error))
}

fn listen_error(address: SocketAddr, flag: &str, error: &io::Error) -> StartError {
    let other =
        SocketAddr::new(address.ip(), address.port().checked_add(1).unwrap_or(2323).max(2323));
    StartError(match error.kind() {
        io::ErrorKind::AddrInUse => {
            format!("cannot listen on {address}: port in use. Pick another with {flag} {other}")
        }
        _ => {
            format!("cannot listen on {address}: {error}. Pick another address or port with {flag}")
        }
    })
}
