//! The accept loop and the connection task: the only code that touches a socket.

mod admission;
mod connection;
mod socket;

use std::sync::Arc;
use std::time::Duration;

use tokio::net::TcpListener;
use tokio_util::task::TaskTracker;
use tracing::{debug, warn};

pub use admission::Admission;
pub use connection::serve;
pub use socket::{bind, connection_cap, join_addresses};

use crate::config::Config;
use crate::message::LobbyHandle;

/// Accepting fails mostly for want of descriptors, and only time gives those back.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// Accepts connections until it is dropped.
pub async fn accept(
    listener: TcpListener,
    config: Arc<Config>,
    lobby: LobbyHandle,
    tasks: &TaskTracker,
) {
    let mut failing = false;
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                failing = false;
                if let Err(error) = socket::tune(&stream) {
                    debug!(%error, "a socket option was refused");
                }
                let (reader, writer) = stream.into_split();
                let (config, lobby, address) =
                    (config.clone(), lobby.clone(), peer.ip().to_canonical());
                tasks.spawn(serve(socket::Reader(reader), writer, address, config, lobby));
            }
            // That one client gave up while it waited; the next need not suffer for it.
            Err(error) if error.kind() == std::io::ErrorKind::ConnectionAborted => {}
            Err(error) => {
                if !std::mem::replace(&mut failing, true) {
                    warn!(%error, "cannot accept connections; trying again");
                }
                tokio::time::sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}
