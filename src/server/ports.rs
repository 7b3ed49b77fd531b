//! Taking a port for each way in, and saying what to do if one cannot be had.

use std::io;
use std::net::SocketAddr;

use super::StartError;
use crate::config::{Config, PortChoice, StorePlace};
use crate::transport::Port;

const TELNET_PORT: u16 = 2323;
const WEB_PORT: u16 = 8023;
const SSH_PORT: u16 = 2222;

/// `None` is a way in that is off.
pub struct Ports {
    pub telnet: Port,
    pub web: Option<Port>,
    pub ssh: Option<Port>,
}

impl Ports {
    pub fn open(config: &Config) -> Result<Self, StartError> {
        let wanted = config.server.listen;
        let ssh = ssh_choice(config)?;
        Ok(Self {
            telnet: open(wanted, TELNET_PORT, "--listen")?,
            web: open_beside(wanted, config.web.listen, WEB_PORT, "--web")?,
            ssh: open_beside(wanted, ssh, SSH_PORT, "--ssh")?,
        })
    }
}

fn ssh_choice(config: &Config) -> Result<PortChoice, StartError> {
    match config.ssh.listen {
        PortChoice::At(_) if !cfg!(feature = "ssh") => Err(StartError(
            "this dugout was built without SSH. Use --ssh off, or build it with its ssh feature"
                .into(),
        )),
        _ if !cfg!(feature = "ssh") => Ok(PortChoice::Off),
        // With a new key at every start, ssh would warn of an attack and refuse to connect.
        PortChoice::Auto if config.store.path == StorePlace::Nowhere => Ok(PortChoice::Off),
        spec => Ok(spec),
    }
}

/// The port of another way in, given where telnet was asked to listen.
fn open_beside(
    telnet: SocketAddr,
    spec: PortChoice,
    usual: u16,
    flag: &str,
) -> Result<Option<Port>, StartError> {
    let beside = |port| SocketAddr::new(telnet.ip(), port);
    let wanted = match spec {
        PortChoice::Off => return Ok(None),
        PortChoice::At(address) => address,
        PortChoice::Auto if telnet.port() == 0 => beside(0),
        PortChoice::Auto => match Port::open(beside(usual)) {
            Ok(port) => return Ok(Some(port)),
            Err(_) => beside(0),
        },
    };
    open(wanted, usual, flag).map(Some)
}

/// What to try instead of a port that is taken. A low one may need privileges.
fn another_port(taken: u16, usual: u16) -> u16 {
    taken.checked_add(1).unwrap_or(usual).max(usual)
}

fn open(address: SocketAddr, usual: u16, flag: &str) -> Result<Port, StartError> {
    let other = SocketAddr::new(address.ip(), another_port(address.port(), usual));
    Port::open(address).map_err(|error| {
        StartError(match error.kind() {
            io::ErrorKind::AddrInUse => {
                format!("cannot listen on {address}: port in use. Pick another with {flag} {other}")
            }
            _ => format!(
                "cannot listen on {address}: {error}. Pick another address or port with {flag}"
            ),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ssh_and_the_pages_are_not_sent_to_telnets_port() {
        assert_eq!(
            [22, 2222, u16::MAX].map(|taken| another_port(taken, SSH_PORT)),
            [2222, 2223, 2222]
        );
        assert_eq!([80, 8023].map(|taken| another_port(taken, WEB_PORT)), [8023, 8024]);
        assert_eq!([23, 2323].map(|taken| another_port(taken, TELNET_PORT)), [2323, 2324]);
    }
}
