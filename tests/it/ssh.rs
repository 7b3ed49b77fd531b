//! The SSH port, the server's key, and what OpenSSH is refused.

use std::fs;
use std::io::Write;
use std::process::{Output, Stdio};

use tempfile::TempDir;

use crate::client::Client;
use crate::export::exported;
use crate::server::{BINARY, HOST_KEY, Server, command};
use crate::waiting::{output_of, run};

fn fingerprint(server: &Server) -> String {
    server.after("SSH fingerprint: ").unwrap().into()
}

fn start_with(store: &[u8]) -> Server {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("test.db"), store).unwrap();
    Server::start_in(folder, "")
}

#[test]
fn ssh_is_on_beside_telnet_unless_it_is_off_or_its_key_could_not_last() {
    let server = Server::start("");
    let address = server.ssh_address().unwrap();
    assert_eq!(Client::connect(address, None).line().unwrap(), "SSH-2.0-dugout");
    assert!(server.after(&format!("  ssh -p {} 127.0.0.1", address.port())).is_some());
    assert!(!Server::start("ssh.listen = 'off'").banner.to_lowercase().contains("ssh"));
    let bare = |ssh| {
        let args = ["--listen", "127.0.0.1:0", "--no-store", "--ssh", ssh];
        Server::launch(TempDir::new().unwrap(), BINARY, &args)
    };
    assert_eq!(bare("auto").ssh_address(), None);
    assert_ne!(fingerprint(&bare("127.0.0.1:0")), fingerprint(&bare("127.0.0.1:0")));
}

#[test]
fn the_key_outlasts_a_crash_and_a_backup_keeps_it() {
    let mut server = Server::start("");
    let first = fingerprint(&server);
    assert!(run(command(BINARY, &server.path("")).args(["backup", "b.db"])).status.success());
    server.crash_and_restart();
    assert_eq!(fingerprint(&server), first);
    assert_eq!(fingerprint(&start_with(&fs::read(server.path("b.db")).unwrap())), first);
    assert_ne!(fingerprint(&Server::start("")), first);
}

#[test]
fn a_store_of_format_4_keeps_its_key() {
    let server = start_with(include_bytes!("../fixtures/store-4.db"));
    assert_eq!(fingerprint(&server), include_str!("../fixtures/store-4-fingerprint.txt").trim());
}

#[cfg(unix)]
#[test]
fn the_key_is_in_no_log_export_or_page_and_a_handshake_does_not_hold_up_shutdown() {
    let mut server = Server::start("");
    let db = rusqlite::Connection::open(server.path("test.db")).unwrap();
    let seed: Vec<u8> = db.query_row("SELECT seed FROM ssh_key", [], |row| row.get(0)).unwrap();
    server.join("Ann").ask("register", "Registered");
    let mut stalled = Client::connect(server.ssh_address().unwrap(), None);
    stalled.line();
    let pages = ["/metrics", "/join.json"].map(|path| server.get(path).body);
    let exports = ["players", "games"].map(|table| exported(&server.path(""), table).concat());
    assert_eq!(server.stop("TERM"), Some(0));
    let log = server.log();
    assert!(!log.contains("did not close in time"), "{log}");
    let all = [&*pages.concat(), &exports.concat(), &log, &server.banner].concat().to_lowercase();
    let hex = String::from_iter(seed.iter().map(|byte| format!("{byte:02x}")));
    assert!(!all.contains(&hex) && !all.contains(&format!("{seed:?}")));
}

impl Server {
    /// OpenSSH's command line for this server. It reads no file of the user's own.
    pub fn ssh_command(&self) -> String {
        let (port, known) = (self.ssh_address().unwrap().port(), self.path("known_hosts"));
        format!(
            "ssh -F none -o UserKnownHostsFile={} -o StrictHostKeyChecking=accept-new \
             -o PubkeyAuthentication=no -o BatchMode=yes -p {port}",
            known.display()
        )
    }

    /// Runs OpenSSH to its end. Returns its status, and all that it printed.
    fn ssh(&self, args: &str, input: &str) -> (i32, String) {
        let line = format!("{} {args}", self.ssh_command());
        let mut ssh = command("ssh", &self.path(""));
        ssh.args(line.split_whitespace().skip(1));
        let ssh = ssh.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut ssh = ssh.spawn().unwrap();
        // One that is refused may have gone already.
        let _ = ssh.stdin.take().unwrap().write_all(input.as_bytes());
        let Output { status, stdout, stderr } = output_of(ssh);
        (status.code().unwrap(), String::from_utf8([stdout, stderr].concat()).unwrap())
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn openssh_runs_a_command_and_a_script_and_sees_the_key_that_start_up_printed() {
    let server = Server::start("");
    let (status, text) = server.ssh("-v 민아@127.0.0.1 name 한이은", "json\nwho\nquit\n");
    assert_eq!(status, 0, "{text}");
    let key = format!("Server host key: ssh-ed25519 {}", fingerprint(&server));
    for words in ["\nYour name is 한이은", r#"{"event":"goodbye","reason":"quit"}"#, &key] {
        assert!(text.contains(words) && !text.contains('\x1b'), "{text}");
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn openssh_is_refused_a_subsystem_each_forward_and_a_banned_address() {
    let server = Server::start("");
    let telnet = server.address;
    for (args, words) in [
        ("-s 127.0.0.1 sftp".into(), "subsystem request failed"),
        (format!("-W {telnet} 127.0.0.1"), "administratively prohibited"),
        (format!("-o ExitOnForwardFailure=yes -N -R 0:{telnet} 127.0.0.1"), "forwarding failed"),
    ] {
        let (status, text) = server.ssh(&args, "");
        assert!(status == 255 && text.contains(words), "{args}: {status}: {text}");
    }
    // Other systems have no second loopback address to ban.
    if cfg!(target_os = "linux") {
        let mut host = server.join("Boss");
        host.ask(&format!("host {HOST_KEY}\nban 127.0.0.2"), "Banned");
        let (status, text) = server.ssh("-b 127.0.0.2 127.0.0.1", "");
        assert!(status == 255 && text.contains("! The host has banned your address"), "{text}");
    }
}

/// It is all that some clients have, such as paramiko 2.
#[test]
#[ignore = "needs OpenSSH"]
fn a_client_with_only_aes_ctr_can_play() {
    let server = Server::start("");
    for cipher in ["aes128-ctr", "aes256-ctr"] {
        let (status, text) =
            server.ssh(&format!("-c {cipher} -m hmac-sha2-256 127.0.0.1"), "2\nquit\n");
        assert!(status == 0 && text.contains("Inning 1"), "{text}");
    }
}
