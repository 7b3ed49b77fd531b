//! The files of `web/`, which are part of the binary.

use include_dir::{Dir, include_dir};

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

/// The text of the file that has that path in `web/`.
pub fn text(path: &str) -> &'static str {
    let found = WEB.get_file(path).and_then(|file| file.contents_utf8());
    found.unwrap_or_else(|| panic!("a page needs web/{path}, and there is no such text file"))
}

/// The picture that a request asks for. All other files are served as part of a page.
pub fn picture(path: &str) -> Option<&'static [u8]> {
    // A browser asks for this by itself when it shows anything but a page.
    let path = if path == "/favicon.ico" { "/icon.svg" } else { path };
    if !path.ends_with(".svg") {
        return None;
    }
    Some(WEB.get_file(path.strip_prefix('/')?)?.contents())
}
