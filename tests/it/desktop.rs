//! Starting dugout as a teacher does: on a terminal, on a computer with a browser.

use std::fs::{self, Permissions};
use std::net::{SocketAddr, TcpListener};
use std::os::unix::fs::PermissionsExt;

use portable_pty::CommandBuilder;
use tempfile::TempDir;

use crate::client::Client;
use crate::server::{BINARY, Server};
use crate::terminal::Terminal;
use crate::waiting::{self, wait_for};

/// A home folder, with a browser that only notes down each link.
struct Desktop(TempDir);

impl Desktop {
    fn new() -> Self {
        let home = TempDir::new().unwrap();
        // A script that this process had written could still be open in another test's child.
        let script = r#"printf '#!/bin/sh\necho "$1" >> "$HOME/opened"\n' > xdg-open"#;
        waiting::run(crate::server::command("sh", home.path()).args(["-c", script]));
        fs::set_permissions(home.path().join("xdg-open"), Permissions::from_mode(0o755)).unwrap();
        fs::write(home.path().join("config.toml"), "server.listen = 'localhost:0'").unwrap();
        Self(home)
    }

    /// `words` are variables and flags, as `DISPLAY=:0 --no-open`.
    fn start(&self, words: &str) -> Terminal {
        let mut command = CommandBuilder::new(BINARY);
        command.env_clear();
        command.cwd(self.0.path());
        command.env("HOME", self.0.path());
        command.env("PATH", self.0.path());
        for word in words.split_whitespace() {
            match word.split_once('=') {
                Some((name, value)) => command.env(name, value),
                None => command.arg(word),
            }
        }
        Terminal::start(command)
    }

    fn opened(&self) -> Vec<String> {
        let links = fs::read_to_string(self.0.path().join("opened")).unwrap_or_default();
        links.lines().map(String::from).collect()
    }

    fn link(&self, index: usize) -> String {
        wait_for("the browser", || self.opened().get(index).cloned())
    }
}

fn telnet_address(terminal: &Terminal) -> SocketAddr {
    let screen = terminal.emulator.screen().contents();
    let port = screen.split("nc 127.0.0.1 ").nth(1).unwrap().split(' ').next().unwrap();
    ([127, 0, 0, 1], port.parse().unwrap()).into()
}

fn exit_code(terminal: &mut Terminal) -> u32 {
    wait_for("the exit", || terminal.process.try_wait().unwrap()).exit_code()
}

#[test]
fn each_start_opens_the_panel_with_an_invitation_that_works_once() {
    let desktop = Desktop::new();
    let mut first = desktop.start("DISPLAY=:0");
    first.press("", "Press Ctrl-C");
    let address = telnet_address(&first);
    let panel_file = desktop.0.path().join(".local/share/dugout/dugout.db.panel");
    for turn in 0..3 {
        let link = desktop.link(turn);
        let (page, key) = link.split_once('#').unwrap();
        assert!(page.starts_with("http://127.0.0.1:") && page.ends_with("/host"), "{link}");
        assert!(!first.emulator.screen().contents().contains(key), "it is the lasting key");
        let unlock = format!("host {key}");
        Client::connect(address, None).ask(&unlock, "You are the host");
        Client::connect(address, None).ask(&unlock, "! That is not the host key");

        wait_for("the next link", || {
            fs::read_to_string(&panel_file).ok().filter(|new| *new != link)
        });
        assert_eq!(panel_file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        let mut again = desktop.start("WAYLAND_DISPLAY=wayland-0");
        again.press("", "running already");
        assert_eq!(exit_code(&mut again), 0);
    }
    desktop.link(3);
    first.press("\x03", "");
    assert_eq!(exit_code(&mut first), 0);
    assert!(!panel_file.exists());
}

#[test]
fn after_a_crash_the_next_start_is_a_server_again_and_in_the_computers_language() {
    let desktop = Desktop::new();
    let mut first = desktop.start("DISPLAY=:0");
    let panel_file = desktop.0.path().join(".local/share/dugout/dugout.db.panel");
    wait_for("the link", || panel_file.exists().then_some(()));
    desktop.link(0);
    let kill = format!("kill -KILL {}", first.process.process_id().unwrap());
    waiting::run(crate::server::command("sh", desktop.0.path()).args(["-c", &kill]));
    exit_code(&mut first);
    let mut second = desktop.start("DISPLAY=:0 LANG=ko_KR.UTF-8");
    second.press("", "서버가 열렸습니다");
    assert!(desktop.link(1).contains("/host?lang=ko#"));
}

#[test]
fn nothing_opens_without_a_display_or_a_terminal_or_when_that_is_asked() {
    for words in
        ["", "DISPLAY=:0 SSH_CONNECTION=afar", "DISPLAY=:0 --no-open", "DISPLAY=:0 --web off"]
    {
        let desktop = Desktop::new();
        let mut terminal = desktop.start(words);
        terminal.press("", "Press Ctrl-C");
        // A browser would have been started before the first player is served.
        Client::connect(telnet_address(&terminal), None).named("Ann");
        assert_eq!(desktop.opened(), [""; 0], "{words}");
    }
    let Desktop(home) = Desktop::new();
    let path = format!("PATH={}", home.path().display());
    let piped = Server::launch(home, "env", &["DISPLAY=:0", &path, BINARY]);
    piped.join("Ann");
    assert!(!piped.path("opened").exists());
}

#[test]
fn an_error_waits_for_enter_only_after_a_double_click() {
    let desktop = Desktop::new();
    let other_program = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = format!("server.listen = '{}'", other_program.local_addr().unwrap());
    for (settings, error, status) in [(&*taken, "port in use", 1), ("oops", "config.toml", 2)] {
        fs::write(desktop.0.path().join("config.toml"), settings).unwrap();
        let mut clicked = desktop.start("DISPLAY=:0");
        clicked.press("", "Press Enter to close");
        clicked.press("", error);
        assert!(clicked.process.try_wait().unwrap().is_none());
        clicked.press("\r", "");
        assert_eq!(exit_code(&mut clicked), status);
        assert_eq!(exit_code(&mut desktop.start("DISPLAY=:0 --no-store")), status);
    }
}

/// The server has a network of its own, so that the test can change its interfaces.
#[test]
#[ignore = "needs ip, and leave to make a network namespace"]
fn the_link_is_the_default_routes_and_follows_a_change_of_network() {
    let script = r#"
        set -e
        ip link set lo up
        ip link add ethernet2 type veth peer name wlan0
        ip addr add 192.168.56.1/24 dev ethernet2
        ip link set ethernet2 up
        ip link set wlan0 up
        ip addr add 10.1.2.3/24 dev wlan0
        ip route add default via 10.1.2.1
        (read moved; ip addr flush dev wlan0; ip addr add 172.30.1.9/24 dev wlan0
            ip route add default via 172.30.1.254) < /dev/tty &
        exec "$0" --no-store --no-open"#;
    let home = TempDir::new().unwrap();
    let words = ["unshare", "--map-root-user", "--net", "sh", "-c", script, BINARY];
    let mut command = CommandBuilder::from_argv(words.map(Into::into).into());
    command.cwd(home.path());
    command.env("LANGUAGE", "en");
    let mut terminal = Terminal::start(command);
    terminal.press("", "  http://10.1.2.3:8023/");
    terminal.press("\r", "  http://172.30.1.9:8023/");
}
