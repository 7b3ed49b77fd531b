//! The three pages. Each is one document, with its styles, words and scripts inside.
//!
//! So a page costs one request, no part of it can be lost alone, and no part can be from another
//! version. A browser keeps it, and at each visit asks only whether it has changed.

use std::io::Write;
use std::sync::LazyLock;

use data_encoding::BASE64;
use flate2::Compression;
use flate2::write::GzEncoder;
use hyper::{HeaderMap, StatusCode, header};
use sha2::{Digest, Sha256};

use super::response::{self, HTML, Inline, Response, whole, with};
use super::{assets, bundle, squeeze};
use crate::frontend::pages::catalogue;
use crate::games::Ruleset;

/// Every page starts with these sheets of `web/css/`.
const SHARED_STYLES: [&str; 4] = ["base", "controls", "shell", "standings"];

static PLAYER: LazyLock<Page> = LazyLock::new(|| {
    let styles = [
        "player",
        "lobby",
        "game",
        "marks",
        "keypad",
        "digit-grid",
        "review",
        "celebration",
        "chat",
    ];
    Page::assemble("player", &styles, &game_modules())
});
static SCREEN: LazyLock<Page> = LazyLock::new(|| {
    let styles = ["screen", "marks", "digit-grid", "diamond", "lesson"];
    Page::assemble("screen", &styles, &game_modules())
});
static HOST: LazyLock<Page> = LazyLock::new(|| {
    let styles = ["host", "panel-contest", "panel-people", "panel-classes", "panel-thinking"];
    Page::assemble("host", &styles, &[])
});

fn game_modules() -> Vec<&'static str> {
    Vec::from_iter(Ruleset::page_modules().into_iter().map(|module| module.name))
}

/// People type these paths, on phones that add a capital or a full stop.
pub fn find(path: &str) -> Option<&'static Page> {
    if path == "/" {
        return Some(&PLAYER);
    }
    let path = path.to_ascii_lowercase();
    let name = path.trim_end_matches("%20").trim_matches(['/', '.', ',']);
    match name.trim_end_matches(".html") {
        "index" | "play" => Some(&PLAYER),
        "screen" | "projector" => Some(&SCREEN),
        "host" | "panel" => Some(&HOST),
        _ => None,
    }
}

pub struct Page {
    html: String,
    gzipped: Vec<u8>,
    /// It changes with any part of the page. It is the `ETag`, and the page knows its own.
    version: String,
    inline: Inline,
}

impl Page {
    /// The script starts at `main.js` in `folder`, after those of the `games`.
    fn assemble(folder: &str, styles: &[&str], games: &[&str]) -> Self {
        let sheets = SHARED_STYLES.iter().chain(styles).map(|name| format!("css/{name}.css"));
        let sheets = sheets.chain(games.iter().map(|name| format!("games/{name}.css")));
        let style = String::from_iter(sheets.map(|path| compact(&path)));
        let mut entries = Vec::from_iter(games.iter().map(|name| format!("games/{name}.js")));
        entries.push(format!("{folder}/main.js"));
        let script = bundle::script(&entries);
        let boot_style = compact("boot/notice.css");
        let boot_script = compact("boot/boot.js");
        // No word can then end the element that it is in.
        let words = catalogue(&script).replace('<', "\\u003c");

        let html = assets::text("page.html")
            .replace("{{boot style}}", &boot_style)
            .replace("{{boot script}}", &boot_script)
            .replace("{{style}}", &style)
            .replace("{{catalogue}}", &words)
            .replace("{{script}}", &script);
        let digest = Sha256::digest(&html);
        let version = String::from_iter(digest[..8].iter().map(|byte| format!("{byte:02x}")));
        let html = html.replace("{{version}}", &version);
        let inline = Inline {
            scripts: format!("{} {}", permit(&boot_script), permit(&script)),
            styles: format!("{} {}", permit(&boot_style), permit(&style)),
        };
        Self { gzipped: gzip(&html), html, version, inline }
    }

    pub fn answer(&'static self, request: &HeaderMap) -> Response {
        let list = |name| request.get(name).and_then(|value| value.to_str().ok()).unwrap_or("");
        let mut response = if list(header::IF_NONE_MATCH).contains(&self.version) {
            let mut unchanged = Response::new(whole(""));
            *unchanged.status_mut() = StatusCode::NOT_MODIFIED;
            unchanged
        } else if list(header::ACCEPT_ENCODING).split(',').any(|name| name.trim() == "gzip") {
            // Over plain HTTP, browsers offer nothing better.
            with(response::ok(HTML, whole(&self.gzipped[..])), header::CONTENT_ENCODING, "gzip")
        } else {
            response::ok(HTML, whole(self.html.as_str()))
        };
        response.extensions_mut().insert(&self.inline);
        let response = with(response, header::ETAG, &format!("W/\"{}\"", self.version));
        let response = with(response, header::VARY, "accept-encoding");
        with(response, header::CACHE_CONTROL, "no-cache")
    }
}

fn compact(path: &str) -> String {
    squeeze::squeezed(assets::text(path))
}

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    let written = encoder.write_all(text.as_bytes()).and_then(|()| encoder.finish());
    written.expect("writing to memory cannot fail")
}

/// How a content security policy names the one script or style sheet that has this text.
fn permit(text: &str) -> String {
    format!("'sha256-{}'", BASE64.encode(&Sha256::digest(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_permit_is_the_hash_in_base64() {
        assert_eq!(permit(""), "'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='");
    }

    #[test]
    fn each_page_has_every_word_that_its_script_names() {
        for page in [&*PLAYER, &*SCREEN, &*HOST] {
            let pieces = Vec::from_iter(page.html.split("t(\""));
            let calls = pieces.windows(2).filter(|pair| !pair[0].ends_with(char::is_alphanumeric));
            let keys = Vec::from_iter(calls.filter_map(|pair| pair[1].split('"').next()));
            assert!(keys.contains(&"close"));
            for key in keys {
                assert!(page.html.contains(&format!("\"{key}\":[")), "{key} is missing");
            }
        }
    }
}
