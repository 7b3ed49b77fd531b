//! What start-up shows. The lines for scripts come first, and are always in English. What the host
//! must share or do comes last, where it stays on the screen.

use std::net::SocketAddr;

use ipnet::IpNet;
use tokio::sync::watch;

use super::Server;
use crate::model::{Code, WaysIn, http_link};
use crate::text::{Lang, Phrase, Startup};
use crate::transport::web;

impl Server {
    /// What to show whoever started it: where the records are, how to join, and the host key.
    pub fn banner(&self) -> String {
        self.banner_with(&[])
    }

    /// The [`Self::banner`], with the lines of `picture` just above the ways to join.
    pub fn banner_with(&self, picture: &[String]) -> String {
        let records = match &self.store_path {
            Some(path) => {
                Startup::Records { path: &path.display() }.to_text(self.config.language())
            }
            None => Startup::NoRecords.to_text(self.config.language()),
        };
        let directions = self.directions().text_with(picture);
        [self.lines_for_scripts().join("\n"), records, directions].join("\n")
    }

    /// The same as [`Directions::qr_code`].
    pub fn qr_code(&self) -> Option<String> {
        self.directions().qr_code()
    }

    /// The banner's last part, which can be followed while the server runs.
    pub fn directions(&self) -> Directions {
        let ways_in = self.setup.ways_in.subscribe();
        let shown = ways_in.borrow().clone();
        let allow = self.config.server.allow.clone();
        Directions { ways_in, shown, lang: self.config.language(), allow, made_key: self.made_key }
    }

    fn lines_for_scripts(&self) -> Vec<String> {
        let ports = &self.ports;
        let mut lines = vec![format!("Listening on {}", ports.telnet.address)];
        lines.extend(ports.web.iter().map(|port| format!("Web on {}", http_link(port.address))));
        #[cfg(feature = "ssh")]
        if let Some(port) = &ports.ssh {
            let fingerprint = crate::transport::ssh::fingerprint(&self.ssh_key);
            lines.push(format!("SSH on {}\nSSH fingerprint: {fingerprint}", port.address));
        }
        lines.extend(self.made_key.map(|key| format!("Host key: {key}")));
        lines
    }
}

/// How to join a server, and how to host it.
pub struct Directions {
    ways_in: watch::Receiver<WaysIn>,
    shown: WaysIn,
    lang: Lang,
    allow: Vec<IpNet>,
    made_key: Option<Code>,
}

impl Directions {
    /// Waits until the address to share is another, and gives a line that says so. `None` once the
    /// server has stopped.
    pub async fn changed(&mut self) -> Option<String> {
        let before = self.shown.address();
        self.shown = self.ways_in.wait_for(|ways| ways.address() != before).await.ok()?.clone();
        Some(Startup::NewAddress.to_text(self.lang))
    }

    /// The link to the pages as lines of block characters, to be shown light on dark. `None` if
    /// there are no pages.
    pub fn qr_code(&self) -> Option<String> {
        web::qr_text(&self.shown.link()?)
    }

    /// The directions, with the lines of `picture` just above the ways to join.
    pub fn text_with(&self, picture: &[String]) -> String {
        let say = |phrase: Startup| phrase.to_text(self.lang);
        let ways = &self.shown;
        let mut lines = Vec::new();
        let others =
            Vec::from_iter(ways.choices().iter().skip(1).map(|own| own.address.to_string()));
        if !others.is_empty() {
            lines.push(say(Startup::OtherAddresses { list: &others.join(", ") }));
        }
        lines.extend_from_slice(picture);

        let way_in = |way: String, is_local: bool| {
            let note = is_local.then(|| say(Startup::OnlyHere));
            format!("  {way}{}", note.unwrap_or_default())
        };
        if let Some(link) = ways.link() {
            lines.push(say(Startup::InBrowser));
            lines.push(way_in(link, ways.is_local_only()));
        }
        lines.push(say(Startup::InTerminal));
        let telnet = ways.reach(ways.telnet)[0];
        let commands = say(Startup::Commands { ip: &telnet.ip(), port: telnet.port() });
        lines.push(way_in(commands, telnet.ip().is_loopback()));
        if let Some(ssh) = ways.ssh.map(|port| ways.reach(port)[0]) {
            lines.push(way_in(
                format!("ssh -p {} {}", ssh.port(), ssh.ip()),
                ssh.ip().is_loopback(),
            ));
        }

        // The key from start-up works only on this computer, and so not at `web.link`.
        let public = if self.made_key.is_none() { ways.public_link.clone() } else { None };
        match &public.or(own_link(ways, &self.allow)) {
            Some(link) => {
                lines.extend([Startup::Projector { link }, Startup::HostPanel { link }].map(say))
            }
            None => lines.push(say(Startup::HostByTyping)),
        }
        lines.extend(self.made_key.map(|key| say(Startup::HostKey { key: &key })));
        lines.join("\n")
    }
}

/// The pages, for a browser on this computer. Nothing that is typed there crosses the network.
pub fn own_link(ways: &WaysIn, allow: &[IpNet]) -> Option<String> {
    let is_let_in = |to: &&SocketAddr| {
        allow.is_empty() || allow.iter().any(|network| network.contains(&to.ip()))
    };
    let addresses = ways.reach(ways.web?);
    let loopback = addresses.iter().filter(is_let_in).find(|to| to.ip().is_loopback());
    loopback.or(addresses.first()).map(http_link)
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[test]
    fn the_directions_follow_a_change_of_network_and_no_other_news() {
        let shown = WaysIn::of_laptop("");
        let (lobby, ways_in) = watch::channel(shown.clone());
        let allow = Vec::new();
        let mut directions = Directions { ways_in, shown, lang: Lang::En, allow, made_key: None };
        assert!(directions.text_with(&[]).contains("http://127.0.0.1:8023/    (on this computer)"));
        lobby.send_replace(WaysIn::of_laptop("wlan0=10.0.0.7"));
        assert!(directions.changed().now_or_never().flatten().is_some());
        assert!(directions.text_with(&[]).contains("\n  http://10.0.0.7:8023/\n"));
        lobby.send_replace(WaysIn::of_laptop("wlan0=10.0.0.7 docker0=172.17.0.1"));
        assert_eq!(directions.changed().now_or_never(), None);
        drop(lobby);
        assert_eq!(directions.changed().now_or_never(), Some(None));
    }
}
