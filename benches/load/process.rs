//! The servers under measurement, each a child process on loopback, and a client for setting up.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use socket2::{Domain, SockRef, Socket, Type};
use tempfile::TempDir;

use crate::floor;

pub const PATIENCE: Duration = Duration::from_secs(60);
pub const BINARY: &str = env!("CARGO_BIN_EXE_dugout");
pub const NGIRCD: &str = "/usr/sbin/ngircd";

/// What a telnet client says that is an xterm and lets the server echo.
pub const SCREEN_TERMINAL: &[u8] =
    b"\xff\xfb\x18\xff\xfa\x18\x00XTERM\xff\xf0\xff\xfd\x01\xff\xfd\x03";

/// The generator comes from one address and plays faster than people do.
pub const UNPACED: &str = "limits.lines_per_second = 0";
const ROOMY: &str = "limits.connections = 19000\nlimits.connections_per_address = 0";

pub struct Server {
    pub address: SocketAddr,
    banner: Vec<String>,
    child: Child,
    _folder: TempDir,
}

impl Server {
    /// It logs at its default level, to nowhere.
    pub fn dugout(settings: &str, store: Option<&Path>) -> Self {
        Self::dugout_from(BINARY.as_ref(), settings, store)
    }

    pub fn dugout_from(binary: &Path, settings: &str, store: Option<&Path>) -> Self {
        Self::configure(Command::new(binary), settings, store)
    }

    /// strace holds each flush back, and stops the server for no other call. With `-D`, the child
    /// is the server itself.
    pub fn on_slow_disk(settings: &str, store: &Path, delay: Duration) -> Self {
        let mut command = Command::new("strace");
        command.args(["-D", "-f", "--seccomp-bpf", "-o", "/dev/null", "--trace=fsync,fdatasync"]);
        command.arg(format!("--inject=fsync,fdatasync:delay_enter={}", delay.as_micros()));
        command.arg(BINARY);
        Self::configure(command, settings, Some(store))
    }

    fn configure(mut command: Command, settings: &str, store: Option<&Path>) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("config.toml"), format!("{ROOMY}\n{settings}")).unwrap();
        command.args(["--listen", "127.0.0.1:0"]).env_remove("RUST_LOG").env("LANGUAGE", "en");
        match store {
            Some(file) => command.arg("--store").arg(file),
            None => command.arg("--no-store"),
        };
        Self::start(command, folder)
    }

    pub fn floor(reply_bytes: usize) -> Self {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args([floor::FLAG, &reply_bytes.to_string()]);
        Self::start(command, TempDir::new().unwrap())
    }

    fn start(mut command: Command, folder: TempDir) -> Self {
        let command = command.current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        // The floor prints one line, and so would keep us waiting for more.
        let banner =
            Vec::from_iter(lines.take(if command.get_program() == BINARY { 3 } else { 1 }));
        Self { address: address_after("Listening on ", &banner), banner, child, _folder: folder }
    }

    pub fn ngircd() -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let (folder, port) = (TempDir::new().unwrap(), address.port());
        let (file, log) = (folder.path().join("ngircd.conf"), folder.path().join("log"));
        let settings = format!(
            "[Global]\nName = bench.invalid\nInfo = bench\nListen = 127.0.0.1\nPorts = {port}\n\
             MotdPhrase = bench\n\
             [Limits]\nMaxConnectionsIP = 0\nMaxPenaltyTime = 0\nPingTimeout = 3600\n\
             [Options]\nDNS = no\nIdent = no\nPAM = no\nIncludeDir = {}\n",
            folder.path().join("none").display()
        );
        fs::create_dir(folder.path().join("none")).unwrap();
        fs::write(&file, settings).unwrap();
        let mut command = Command::new(NGIRCD);
        command.args(["--nodaemon", "--config"]).arg(file).stdout(fs::File::create(&log).unwrap());
        let server =
            Self { address, banner: Vec::new(), child: command.spawn().unwrap(), _folder: folder };
        let listening = |_| {
            sleep(Duration::from_millis(20));
            fs::read_to_string(&log).unwrap().contains("Now listening")
        };
        assert!((0..500).any(listening), "ngircd did not start");
        server
    }

    /// User and system time of all its threads so far, in microseconds.
    pub fn cpu(&self) -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap();
        let nanos = threads.map(|thread| {
            let stat = fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap();
            stat.split(' ').next().unwrap().parse::<f64>().unwrap()
        });
        nanos.sum::<f64>() / 1e3
    }

    /// Resident memory, in KiB.
    pub fn memory(&self) -> f64 {
        status_kib(self.child.id(), "VmRSS:").unwrap()
    }

    /// Asks it to stop, and waits until it has.
    pub fn terminate(&mut self) {
        let kill = format!("kill -TERM {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert!(self.child.wait().unwrap().success());
    }

    pub fn connect(&self) -> Client {
        Self::prepare(TcpStream::connect(self.address).unwrap())
    }

    pub fn connect_to_web(&self) -> Client {
        Self::prepare(TcpStream::connect(address_after("Web on http://", &self.banner)).unwrap())
    }

    #[cfg(feature = "ssh")]
    pub fn ssh_address(&self) -> SocketAddr {
        address_after("SSH on ", &self.banner)
    }

    /// Connects from a second loopback address. With 15,000 ports of the first in use, the kernel
    /// takes milliseconds to find another, and the server's cache goes cold meanwhile.
    pub fn visit(&self) -> Client {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        socket.bind(&SocketAddr::from(([127, 0, 0, 2], 0)).into()).unwrap();
        socket.connect(&self.address.into()).unwrap();
        Self::prepare(socket.into())
    }

    fn prepare(stream: TcpStream) -> Client {
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        // Closing then leaves no port waiting, and thousands are needed again at once.
        SockRef::from(&stream).set_linger(Some(Duration::ZERO)).unwrap();
        Client(stream)
    }

    /// Connects, and waits for the first prompt.
    pub fn join(&self) -> Client {
        let mut client = self.connect();
        client.see("");
        client
    }
}

fn address_after(start: &str, banner: &[String]) -> SocketAddr {
    let rest = banner.iter().find_map(|line| line.strip_prefix(start));
    rest.unwrap().trim_end_matches('/').parse().unwrap()
}

/// One of a process's figures for memory. `None` once it has ended.
pub fn status_kib(process: u32, label: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(label))?;
    line.trim_end_matches("kB").trim().parse().ok()
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub struct Client(pub TcpStream);

impl Client {
    pub fn send(&mut self, line: &str) {
        self.0.write_all(format!("{line}\n").as_bytes()).unwrap();
    }

    pub fn read_until(&mut self, done: impl Fn(&str) -> bool) -> String {
        let (mut text, mut bytes) = (String::new(), [0; 4096]);
        while !done(&text) {
            let count = self.0.read(&mut bytes).unwrap();
            assert!(count > 0, "the server hung up after {text:?}");
            text += &String::from_utf8_lossy(&bytes[..count]);
        }
        text
    }

    /// Reads up to the prompt after `words`.
    pub fn see(&mut self, words: &str) -> String {
        self.read_until(|text| text.ends_with("> ") && text.contains(words))
    }

    pub fn ask(&mut self, line: &str, words: &str) -> String {
        self.send(line);
        self.see(words)
    }
}

/// Starts a game of tic-tac-toe, in which `x` moves first.
pub fn pair(x: &mut Client, o: &mut Client) {
    x.ask("1", "Waiting");
    o.ask("1", "You play");
    x.see("You play");
}
