//! The web: the pages, and a WebSocket that carries the JSON protocol.
//!
//! A connection starts as one of the [`visitors`], whose requests must pass the [`guard`] and are
//! answered by [`routes`]. Only one that becomes a [`websocket`] is a player, with a task of its own.
//!
//! There are so few routes that they are a `match`, on hyper alone.

mod assets;
mod bundle;
mod class_lists;
mod downloads;
mod guard;
mod invitation;
mod pages;
mod proxy;
mod response;
mod routes;
mod squeeze;
mod visitors;
mod websocket;

use std::convert::Infallible;
use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;
use tokio_util::task::TaskTracker;
use tracing::debug;

use super::{ClientStream, FloodGate, listener};
use crate::config::Config;
use crate::message::LobbyHandle;
use crate::model::WaysIn;
use guard::Guard;
use invitation::QrPictures;
pub use invitation::qr_text;
use proxy::Proxies;
use visitors::Visitors;

/// For the head of a request, the silence before one, or a body.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// Ends a client that asks and does not read. It is long enough for any download on poor Wi-Fi.
const LONGEST_VISIT: Duration = Duration::from_secs(120);
/// Cookies go to every port of a host, so a head can be large through no fault of ours.
const HEAD_BYTES: usize = 32 * 1024;

/// All that answering a request needs.
pub struct Site {
    config: Arc<Config>,
    lobby: LobbyHandle,
    gate: FloodGate,
    /// Requests queue by themselves, so that no line or new connection waits behind thousands.
    request_gate: FloodGate,
    /// The players' connections, which shutdown waits for.
    players: TaskTracker,
    guard: Guard,
    proxies: Proxies,
    ways_in: watch::Receiver<WaysIn>,
    qr_pictures: QrPictures,
    /// The store's file, if there is one.
    store: Option<PathBuf>,
    download_slots: Arc<Semaphore>,
}

impl Site {
    pub fn new(
        config: Arc<Config>,
        lobby: LobbyHandle,
        gate: FloodGate,
        players: TaskTracker,
        ways_in: watch::Receiver<WaysIn>,
        store: Option<PathBuf>,
    ) -> Self {
        let own_name = hostname::get().unwrap_or_default();
        let guard =
            Guard::new(&own_name.to_string_lossy(), &config.web.hosts, config.web.link.as_deref());
        let proxies = Proxies::new(config.web.proxies.clone());
        Self {
            config,
            lobby,
            gate,
            request_gate: FloodGate::new(),
            players,
            guard,
            proxies,
            ways_in,
            qr_pictures: QrPictures::default(),
            store,
            download_slots: Arc::new(Semaphore::new(downloads::AT_ONCE)),
        }
    }
}

/// Serves each client in a task of its own, until this future is dropped.
pub async fn listen(port: TcpListener, site: Site) {
    let site = Arc::new(site);
    let mut visitors = Visitors::new(listener::visitor_cap());
    listener::accept(port, &site.gate, |stream, address| {
        visitors.admit(address, serve(stream, address, site.clone()));
    })
    .await;
}

/// One visitor's task. It takes any stream, so that tests can run it in paused time over a pipe.
pub async fn serve<S: ClientStream>(stream: S, address: IpAddr, site: Arc<Site>) {
    let site = &site;
    let link = &stream.link();
    let answer = service_fn(|request| async move {
        // Requests that were sent ahead wait for slots, as lines do.
        site.request_gate.slot().await;
        Ok::<_, Infallible>(routes::answer::<S>(request, address, link.clone(), site).await)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(REQUEST_TIMEOUT)
        .max_header_size(HEAD_BYTES)
        .max_buf_size(HEAD_BYTES)
        // Otherwise each connection copies the whole page into a buffer of its own.
        .writev(true)
        // A script may close its side as soon as it has asked, as `nc -N` does.
        .half_close(true)
        .serve_connection(TokioIo::new(stream), answer)
        .with_upgrades();
    if let Ok(Err(error)) = timeout(LONGEST_VISIT, connection).await {
        debug!(%address, %error, "a web request failed");
    }
}
