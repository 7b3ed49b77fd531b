//! How to join: the link that the room should use, and its QR code.

use std::net::SocketAddr;
use std::time::Duration;

use hyper::body::Bytes;
use qrcode::render::{Renderer, svg, unicode::Dense1x2};
use qrcode::{EcLevel, QrCode};
use serde::Serialize;
use tokio::sync::Mutex;
use tokio::time::sleep;

use super::guard::Host;

/// Where others can reach each way in, the likeliest first.
pub struct Addresses {
    pub web: Vec<SocketAddr>,
    pub telnet: Vec<SocketAddr>,
    pub ssh: Vec<SocketAddr>,
}

/// What a projector shows of them.
#[derive(Serialize)]
pub struct Invitation {
    pub link: String,
    /// As it is typed after `telnet`.
    telnet: Option<String>,
    /// As it is typed after `ssh`.
    ssh: Option<String>,
    /// No other computer can use it.
    local_only: bool,
}

pub fn link(address: impl std::fmt::Display) -> String {
    format!("http://{address}/")
}

impl Addresses {
    /// For a page that was opened at `host`. If that is an address on the network, or a name that
    /// the host has set up, it is known to work. But `localhost` is of no use to the room, and a
    /// phone may not know this computer's own name.
    pub fn invitation(&self, host: &Host, configured: &[String]) -> Invitation {
        let is_shareable = host.is_one_of(configured)
            || host.ip().is_some_and(|ip| !ip.is_loopback() && !ip.is_unspecified());
        let own = if is_shareable { None } else { self.web.first() };
        let ip = own.map(SocketAddr::ip).or(host.ip());
        let nearest = |all: &[SocketAddr]| {
            all.iter().find(|one| Some(one.ip()) == ip).or(all.first()).copied()
        };
        Invitation {
            link: own.map_or_else(|| link(host), link),
            telnet: nearest(&self.telnet).map(|to| format!("{} {}", to.ip(), to.port())),
            ssh: nearest(&self.ssh).map(|to| format!("-p {} {}", to.port(), to.ip())),
            local_only: own.is_some_and(|own| own.ip().is_loopback()),
        }
    }
}

/// Draws QR codes, which takes as long as dozens of moves. A request chooses the link, so a cache
/// of them all could grow without end. Only the latest is kept, and each new one waits a moment.
#[derive(Default)]
pub struct QrPictures(Mutex<Option<(String, Bytes)>>);

impl QrPictures {
    const PAUSE: Duration = Duration::from_millis(20);

    /// Black on white whatever the theme, since not every camera reads the reverse. `None` if the
    /// link is too long for any QR code.
    pub async fn of(&self, link: String) -> Option<Bytes> {
        let mut latest = self.0.lock().await;
        if latest.as_ref().is_none_or(|(drawn, _)| *drawn != link) {
            sleep(Self::PAUSE).await;
            let picture =
                QrCode::new(&link).ok()?.render::<svg::Color>().module_dimensions(1, 1).build();
            *latest = Some((link, picture.into()));
        }
        latest.as_ref().map(|(_, picture)| picture.clone())
    }
}

/// Two rows of the code to a line of text, in which the blocks are the light parts. It must share
/// 24 rows with the ways to join, and a screen does not get smudged. So it has the least error
/// correction, and half the usual margin.
pub fn qr_text(link: &str) -> Option<String> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let colors = code.to_colors();
    let mut renderer = Renderer::new(&colors, code.width(), 2);
    Some(renderer.dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
}

#[cfg(test)]
mod tests {
    use hyper::HeaderMap;
    use hyper::header::HOST;

    use super::*;
    use crate::transport::web::guard::Guard;

    #[test]
    fn a_page_opened_on_this_computer_still_invites_to_the_address_that_others_can_reach() {
        let at = |port| {
            ["192.168.0.12", "10.0.0.5", "127.0.0.1"]
                .map(|ip| SocketAddr::new(ip.parse().unwrap(), port))
        };
        let addresses =
            Addresses { web: at(8023).into(), telnet: at(2323).into(), ssh: Vec::new() };
        let configured = ["games.example".to_owned()];
        for (opened, link, telnet) in [
            ("localhost:8023", "http://192.168.0.12:8023/", "192.168.0.12 2323"),
            ("127.0.0.1:8023", "http://192.168.0.12:8023/", "192.168.0.12 2323"),
            ("0.0.0.0:8023", "http://192.168.0.12:8023/", "192.168.0.12 2323"),
            ("pc.local:8023", "http://192.168.0.12:8023/", "192.168.0.12 2323"),
            ("10.0.0.5:8023", "http://10.0.0.5:8023/", "10.0.0.5 2323"),
            ("games.example", "http://games.example/", "192.168.0.12 2323"),
        ] {
            let headers = HeaderMap::from_iter([(HOST, opened.parse().unwrap())]);
            let host = Guard::new("pc", &configured).host(&headers).unwrap();
            let shown = addresses.invitation(&host, &configured);
            assert_eq!(
                (&*shown.link, shown.telnet.as_deref(), shown.local_only),
                (link, Some(telnet), false)
            );
        }
    }

    #[test]
    fn the_terminals_qr_code_reads_as_its_link() {
        let link = "http://192.168.0.12:8023/";
        let rows =
            Vec::from_iter(qr_text(link).unwrap().lines().map(|row| Vec::from_iter(row.chars())));
        let brightness = |x: usize, y: usize| match (rows[y / 8][x / 4], y / 4 % 2) {
            ('█', _) | ('▀', 0) | ('▄', 1) => 255,
            _ => 0,
        };
        let mut picture = rqrr::PreparedImage::prepare_from_greyscale(
            rows[0].len() * 4,
            rows.len() * 8,
            brightness,
        );
        assert_eq!(picture.detect_grids()[0].decode().unwrap().1, link);
    }
}
