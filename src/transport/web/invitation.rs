//! How to join: the link that the room should use, and its QR code.

use std::net::SocketAddr;
use std::time::Duration;

use hyper::HeaderMap;
use hyper::body::Bytes;
use hyper::header::REFERER;
use qrcode::render::{Renderer, svg, unicode::Dense1x2};
use qrcode::{EcLevel, QrCode};
use serde::Serialize;
use tokio::sync::Mutex;
use tokio::time::sleep;

use crate::config::Host;
use crate::model::WaysIn;

/// What a projector shows of the ways in.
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

/// The link at which the asking page was opened, if that is known to work for others too: an address
/// on the network, or a name that the host has set up. But `localhost` is of no use to the room, and
/// a phone may not know this computer's own name.
pub fn opened_link(host: &Host, headers: &HeaderMap, configured: &[String]) -> Option<String> {
    let is_shareable = host.is_one_of(configured)
        || host.ip().is_some_and(|ip| !ip.is_loopback() && !ip.is_unspecified());
    // Only the page knows whether a proxy has added TLS.
    let has_tls = headers.get(REFERER).is_some_and(|page| page.as_bytes().starts_with(b"https:"));
    let scheme = if has_tls { "https" } else { "http" };
    is_shareable.then(|| format!("{scheme}://{host}/"))
}

/// What the host has set or chosen comes before the link at which the page was `opened`.
pub fn invite(ways: &WaysIn, opened: Option<String>, host: &Host) -> Invitation {
    let is_chosen = ways.chosen.is_some() && !ways.choices().is_empty();
    let opened = if ways.public_link.is_some() || is_chosen { None } else { opened };
    let local_only = opened.is_none() && ways.is_local_only();
    let opened_at = opened.as_ref().and(host.ip());
    let nearest = |port: SocketAddr| {
        let mut usable = ways.reach(port);
        // Whoever comes by `web.link` is far from this computer.
        usable.retain(|to| ways.public_link.is_none() || !to.ip().is_loopback());
        usable.iter().find(|to| Some(to.ip()) == opened_at).or(usable.first()).copied()
    };
    Invitation {
        telnet: nearest(ways.telnet).map(|to| format!("{} {}", to.ip(), to.port())),
        ssh: ways.ssh.and_then(nearest).map(|to| format!("-p {} {}", to.port(), to.ip())),
        link: opened.or(ways.link()).unwrap_or_default(),
        local_only,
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
    use super::*;
    use crate::model::OwnAddress;

    /// The link and what follows `telnet`, for a page that was opened at `page`.
    fn shown(ways: &WaysIn, page: &str) -> String {
        let (host, _) = Host::of_origin(page).unwrap();
        let headers = HeaderMap::from_iter([(REFERER, page.parse().unwrap())]);
        let shown = invite(ways, opened_link(&host, &headers, &["games.example".into()]), &host);
        assert!(!shown.local_only);
        format!("{} {}", shown.link, shown.telnet.unwrap_or_default())
    }

    #[test]
    fn a_page_opened_on_this_computer_still_invites_to_the_address_that_others_can_reach() {
        let ways = WaysIn::of_laptop("wlan0=192.168.0.12 eth0=10.0.0.5");
        for (page, wanted) in [
            ("http://localhost:8023", "http://192.168.0.12:8023/ 192.168.0.12 2323"),
            ("http://127.0.0.1:8023", "http://192.168.0.12:8023/ 192.168.0.12 2323"),
            ("http://0.0.0.0:8023", "http://192.168.0.12:8023/ 192.168.0.12 2323"),
            ("http://pc.local:8023", "http://192.168.0.12:8023/ 192.168.0.12 2323"),
            ("http://10.0.0.5:8023", "http://10.0.0.5:8023/ 10.0.0.5 2323"),
            ("http://games.example", "http://games.example/ 192.168.0.12 2323"),
            ("https://games.example", "https://games.example/ 192.168.0.12 2323"),
        ] {
            assert_eq!(shown(&ways, page), wanted);
        }
    }

    #[test]
    fn what_the_host_has_set_comes_before_where_the_page_was_opened() {
        let mut ways = WaysIn::of_laptop("eth0=10.0.0.5 wlan0=192.168.0.12");
        ways.chosen = Some(OwnAddress::parse("wlan0=192.168.0.12"));
        let page = "http://10.0.0.5:8023";
        assert_eq!(shown(&ways, page), "http://192.168.0.12:8023/ 192.168.0.12 2323");
        ways.public_link = Some("https://club.example/".into());
        ways.telnet = "127.0.0.1:2323".parse().unwrap();
        assert_eq!(shown(&ways, page), "https://club.example/ ");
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
