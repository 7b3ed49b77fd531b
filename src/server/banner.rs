//! What start-up shows. What the host must share or do comes last, where it stays on the screen.

use std::net::SocketAddr;

use super::Server;
use crate::text::{Lang, Phrase, Startup};
use crate::transport::{Port, web};

impl Server {
    /// What to show whoever started it: where the records are, how to join, and the host key.
    /// Scripts read the English, so a Korean server says it all again after that.
    pub fn banner(&self) -> String {
        self.banner_with(&[])
    }

    /// The [`Self::banner`], with the lines of `picture` just above the last ways to join.
    pub fn banner_with(&self, picture: &[String]) -> String {
        let mut lines = self.listeners();
        lines.extend(self.details(Lang::En));
        let lang = self.config.server.language;
        if lang == Lang::Ko {
            lines.extend(self.directions(Lang::En));
            lines.push("\n서버가 열렸습니다! 끄려면 Ctrl-C를 누르세요.".into());
            lines.extend(self.details(lang));
        }
        [lines, picture.into(), self.directions(lang)].concat().join("\n")
    }

    /// The link to the pages as lines of block characters, to be shown light on dark. `None` if
    /// there are no pages.
    pub fn qr_code(&self) -> Option<String> {
        web::qr_text(self.setup.link.as_ref()?)
    }

    /// The pages, for a browser on this computer. Nothing that is typed there crosses the network.
    fn own_link(&self) -> Option<String> {
        let allow = &self.config.server.allow;
        let is_let_in = |to: &&SocketAddr| {
            allow.is_empty() || allow.iter().any(|network| network.contains(&to.ip()))
        };
        let addresses = &self.ports.web.as_ref()?.join;
        let loopback = addresses.iter().filter(is_let_in).find(|to| to.ip().is_loopback());
        loopback.or(addresses.first()).map(web::link)
    }

    fn listeners(&self) -> Vec<String> {
        let ports = &self.ports;
        let mut lines = vec![format!("Listening on {}", ports.telnet.address)];
        lines.extend(ports.web.iter().map(|port| format!("Web on {}", web::link(port.address))));
        #[cfg(feature = "ssh")]
        if let Some(port) = &ports.ssh {
            let fingerprint = crate::transport::ssh::fingerprint(&self.ssh_key);
            lines.push(format!("SSH on {}\nSSH fingerprint: {fingerprint}", port.address));
        }
        lines
    }

    fn details(&self, lang: Lang) -> Vec<String> {
        let say = |phrase: Startup| phrase.to(lang).to_string();
        let mut lines = vec![match &self.store_path {
            Some(path) => say(Startup::Records { path: &path.display() }),
            None => say(Startup::NoRecords),
        }];
        let others = self.ports.telnet.join.iter().skip(1).map(SocketAddr::ip);
        let others = Vec::from_iter(others.filter(|ip| !ip.is_loopback()).map(|ip| ip.to_string()));
        if !others.is_empty() {
            lines.push(say(Startup::OtherAddresses { list: &others.join(", ") }));
        }
        lines
    }

    fn directions(&self, lang: Lang) -> Vec<String> {
        let say = |phrase: Startup| phrase.to(lang).to_string();
        let way_in = |port: &Port, way: &dyn Fn(&SocketAddr) -> String| {
            let address = port.join.first()?;
            let note = address.ip().is_loopback().then(|| say(Startup::OnlyHere));
            Some(format!("  {}{}", way(address), note.unwrap_or_default()))
        };
        let mut lines = Vec::new();
        if let Some(port) = &self.ports.web {
            lines.push(say(Startup::InBrowser));
            lines.extend(way_in(port, &|address| web::link(address)));
        }
        lines.push(say(Startup::InTerminal));
        let telnet = |to: &SocketAddr| say(Startup::Commands { ip: &to.ip(), port: to.port() });
        lines.extend(way_in(&self.ports.telnet, &telnet));
        let ssh = |to: &SocketAddr| format!("ssh -p {} {}", to.port(), to.ip());
        lines.extend(self.ports.ssh.as_ref().and_then(|port| way_in(port, &ssh)));
        match &self.own_link() {
            Some(link) => {
                lines.extend([Startup::Projector { link }, Startup::HostPanel { link }].map(say))
            }
            None => lines.push(say(Startup::HostByTyping)),
        }
        lines.extend(self.made_key.map(|key| say(Startup::HostKey { key: &key })));
        lines
    }
}
