//! The player's page over a slow link. It takes a real browser, so `page.js` does the measuring.

use std::process::Command;

use crate::process::BINARY;

pub fn measure() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/load/page.js");
    let status = Command::new("node").arg(script).env("DUGOUT", BINARY).status();
    assert!(status.is_ok_and(|status| status.success()), "it needs node, `npm ci` and Chromium");
}
