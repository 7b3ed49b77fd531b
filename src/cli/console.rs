//! What the program prints for whoever started it.

use std::io::{self, IsTerminal, Write};
use std::thread;

use dugout::Server;
use tokio::runtime::Handle;

/// In English, and then in Korean.
pub struct Notice(&'static str, &'static str);

const HOW_TO_STOP: Notice = Notice(
    "Press Ctrl-C to stop. Now share a way to join, and start a contest as host.",
    "서버가 열렸습니다. 이 창은 켜 두세요. 끄려면 Ctrl-C를 누르세요.",
);
pub const ALREADY_RUNNING: Notice = Notice(
    "dugout is running already, and this opens its panel. To change a flag or a setting, stop it\n\
     first. A second server needs a --store and a --listen of its own.",
    "dugout이 이미 켜져 있어서 그 방장 화면을 엽니다. 옵션을 바꾸려면 먼저 서버를 꺼 주세요.",
);
pub const COULD_NOT_START: Notice = Notice(
    "dugout could not start. Press Enter to close this window.",
    "dugout을 시작하지 못했습니다. 이유는 위에 영어로 적혀 있습니다.\n\
     다른 dugout이 켜져 있다면 먼저 꺼 주세요. Enter 키를 누르면 이 창이 닫힙니다.",
);

impl Notice {
    pub fn print(&self, is_korean: bool) {
        print(if is_korean { self.1 } else { self.0 });
    }
}

/// Prints the banner, and its directions again whenever the address changes. This has a thread of
/// its own, since a paused terminal would block it, and with it every game and the way to stop.
pub fn show_banner(server: &Server, is_korean: bool) -> io::Result<()> {
    let banner = server.banner_with(&picture(server.qr_code()));
    let mut directions = server.directions();
    let runtime = Handle::current();
    thread::Builder::new().spawn(move || {
        print(&banner);
        HOW_TO_STOP.print(is_korean);
        while let Some(news) = runtime.block_on(directions.changed()) {
            print(&format!("\n{news}\n{}", directions.text_with(&picture(directions.qr_code()))));
        }
    })?;
    Ok(())
}

/// A QR code is of no use in a log.
fn picture(qr_code: Option<String>) -> Vec<String> {
    match qr_code {
        Some(code) if io::stdout().is_terminal() => code.lines().map(light_on_dark).collect(),
        _ => Vec::new(),
    }
}

/// A Windows console is light on dark already, and an old one would print the escape sequence.
fn light_on_dark(line: &str) -> String {
    if cfg!(windows) { line.into() } else { format!("\x1b[97;40m{line}\x1b[0m") }
}

/// Unlike `println!`, this does not panic when nobody is reading.
pub fn print(text: &str) {
    let _ = writeln!(io::stdout(), "{text}");
}
