//! A server of the test's own: on a free loopback port, in a folder that is thrown away.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::client::Client;
use crate::waiting::{self, exit_of, in_time};

pub const BINARY: &str = env!("CARGO_BIN_EXE_dugout");
pub const HOST_KEY: &str = "open-sesame";

pub struct Server {
    pub address: SocketAddr,
    pub banner: String,
    process: Child,
    folder: TempDir,
}

/// `program` in `folder`, which is also its home, so that no real data directory is in reach.
pub fn command(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).env("RUST_LOG", "debug").env("TZ", "UTC");
    // This comes before `LANG` and the others, in saying what the computer's language is.
    command.env("LANGUAGE", "en");
    command.envs(["HOME", "XDG_DATA_HOME", "APPDATA"].map(|name| (name, folder)));
    command
}

#[cfg(unix)]
pub fn send_signal(process: &Child, signal: &str) {
    let kill = format!("kill -{signal} {}", process.id());
    assert!(waiting::run(Command::new("sh").args(["-c", &kill])).status.success());
}

impl Server {
    /// `settings` are lines of `config.toml`, with dotted keys.
    pub fn start(settings: &str) -> Self {
        Self::start_in(TempDir::new().unwrap(), settings)
    }

    pub fn start_in(folder: TempDir, settings: &str) -> Self {
        let usual =
            format!("games.bot_pause_ms = 0\nhost.key = '{HOST_KEY}'\nstore.path = 'test.db'");
        fs::write(folder.path().join("config.toml"), format!("{usual}\n{settings}")).unwrap();
        Self::launch(folder, BINARY, &["--listen", "127.0.0.1:0"])
    }

    pub fn launch(folder: TempDir, program: &str, args: &[&str]) -> Self {
        let (process, address, banner) = spawn(command(program, folder.path()).args(args), &folder);
        Self { address, banner, process, folder }
    }

    /// Kills the server without warning, and starts another in its folder.
    pub fn crash_and_restart(&mut self) {
        self.kill();
        let mut command = command(BINARY, self.folder.path());
        let command = command.args(["--listen", "127.0.0.1:0"]);
        (self.process, self.address, self.banner) = spawn(command, &self.folder);
    }

    pub fn kill(&mut self) {
        let _ = self.process.kill();
        self.exit_code();
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: &str) {
        send_signal(&self.process, signal);
    }

    /// Sends a signal, and returns the exit status.
    #[cfg(unix)]
    pub fn stop(&mut self, signal: &str) -> Option<i32> {
        self.signal(signal);
        self.exit_code()
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        exit_of(&mut self.process).code()
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    /// Whole only once the server has been stopped.
    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    /// From the second line of the banner.
    pub fn web_address(&self) -> SocketAddr {
        let address =
            self.banner.lines().nth(1).and_then(|line| line.strip_prefix("Web on http://"));
        address.unwrap().strip_suffix('/').unwrap().parse().unwrap()
    }

    pub fn after(&self, start: &str) -> Option<&str> {
        self.banner.lines().find_map(|line| line.strip_prefix(start))
    }

    pub fn ssh_address(&self) -> Option<SocketAddr> {
        self.after("SSH on ").map(|address| address.parse().unwrap())
    }

    pub fn connect(&self) -> Client {
        Client::connect(self.address, None)
    }

    pub fn join(&self, name: &str) -> Client {
        self.connect().named(name)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn spawn(command: &mut Command, folder: &TempDir) -> (Child, SocketAddr, String) {
    let log = folder.path().join("log");
    let command = command.stdout(Stdio::piped()).stderr(File::create(&log).unwrap());
    let mut process = command.spawn().unwrap();
    let lines = BufReader::new(process.stdout.take().unwrap()).lines().map(Result::unwrap);
    let lines = lines.take_while(|line| !line.contains("Ctrl-C"));
    let banner = in_time(|| Vec::from_iter(lines)).unwrap_or_default();
    let Some(address) = banner.first().and_then(|line| line.strip_prefix("Listening on ")) else {
        let _ = process.kill();
        panic!("{}: {}", exit_of(&mut process), fs::read_to_string(log).unwrap());
    };
    (process, address.parse().unwrap(), banner.join("\n"))
}
