//! For someone who starts dugout at a screen: their language, opening the panel, and
//! keeping an error in sight.

use std::env;
use std::io::{self, IsTerminal};
use std::path::Path;

/// Whether someone sits at this computer, and has a browser to look at.
pub fn is_attended() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_display =
        cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY");
    has_display && !is_set("SSH_CONNECTION") && io::stdout().is_terminal()
}

/// The computer's language, as `ko-KR`.
#[cfg(not(target_os = "macos"))]
pub fn locale() -> Option<String> {
    sys_locale::get_locale()
}

/// Terminal sets this. Asking the system would need Apple's SDK for every build.
#[cfg(target_os = "macos")]
pub fn locale() -> Option<String> {
    env::var("LANG").ok()
}

/// The browser is left to itself, so that Ctrl-C does not close it with the server.
pub fn open_in_browser(link: &str) -> io::Result<()> {
    open::that_detached(link)
}

/// A file manager starts a program by its whole path and with no arguments, in a window that
/// closes when the program ends.
pub fn was_double_clicked() -> bool {
    let words = Vec::from_iter(env::args_os());
    let is_bare = matches!(&words[..], [program] if Path::new(program).is_absolute());
    is_bare && io::stdin().is_terminal() && io::stderr().is_terminal()
}

pub fn wait_for_enter() {
    let _ = io::stdin().read_line(&mut String::new());
}
