//! The files of `web/`, which are part of the binary. Each game's own come with its entry.

use super::response::SVG;
use crate::games::Kind;

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";

/// Each path, with the text of the file that has that path in `web/`.
macro_rules! embed {
    ($($path:literal,)*) => {
        &[$(($path, include_str!(concat!("../../../web", $path))),)*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "/index.html",
    "/screen.html",
    "/host.html",
    "/icon.svg",
    "/css/base.css",
    "/css/chat.css",
    "/css/controls.css",
    "/css/game.css",
    "/css/host.css",
    "/css/lobby.css",
    "/css/marks.css",
    "/css/player.css",
    "/css/screen.css",
    "/css/shell.css",
    "/css/standings.css",
    "/games/marks.js",
    "/games/registry.js",
    "/host/contest.js",
    "/host/main.js",
    "/host/records.js",
    "/host/room.js",
    "/host/roster.js",
    "/host/session.js",
    "/lib/catalogue.js",
    "/lib/connection.js",
    "/lib/controls.js",
    "/lib/countdown.js",
    "/lib/dom.js",
    "/lib/shell.js",
    "/lib/standings.js",
    "/lib/storage.js",
    "/player/account.js",
    "/player/chat.js",
    "/player/computer.js",
    "/player/contest.js",
    "/player/events.js",
    "/player/game.js",
    "/player/identity.js",
    "/player/lobby.js",
    "/player/main.js",
    "/player/people.js",
    "/player/records.js",
    "/player/session.js",
    "/player/state.js",
    "/screen/main.js",
    "/screen/slides.js",
];

/// The content type and the text.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let path = match path {
        "/" => "/index.html",
        "/screen" | "/screen/" => "/screen.html",
        "/host" | "/host/" => "/host.html",
        // A browser asks for this by itself when it shows anything but a page.
        "/favicon.ico" => "/icon.svg",
        _ => path,
    };
    let (stem, extension) = path.rsplit_once('.')?;
    let module = Kind::all()
        .map(|kind| &kind.entry().page)
        .find(|module| stem.strip_prefix("/games/") == Some(module.name));
    let file = FILES.iter().find(|(known, _)| *known == path).map(|(_, text)| *text);
    match extension {
        "html" => Some((HTML, file?)),
        "svg" => Some((SVG, file?)),
        "js" => Some((SCRIPT, file.or(module.map(|module| module.script))?)),
        "css" => Some((STYLE, file.or(module.map(|module| module.style))?)),
        _ => None,
    }
}
