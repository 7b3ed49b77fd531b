//! A client that behaves like nc.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{IpAddr, Shutdown, SocketAddr, TcpStream};
use std::time::Duration;

use serde_json::Value;
use socket2::{Domain, Socket, Type};

/// Only a failing test ever waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);
pub const PROBE: &[u8] = b"\xff\xfd\x18\r   \r";

pub struct Client {
    stream: BufReader<TcpStream>,
    /// Every line read so far.
    pub transcript: Vec<String>,
}

impl Client {
    pub fn connect(server: SocketAddr, from: Option<IpAddr>) -> Self {
        let socket = Socket::new(Domain::for_address(server), Type::STREAM, None).unwrap();
        if let Some(ip) = from {
            socket.bind(&SocketAddr::new(ip, 0).into()).unwrap();
        }
        socket.connect(&server.into()).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket.set_tcp_nodelay(true).unwrap();
        Self { stream: BufReader::new(socket.into()), transcript: Vec::new() }
    }

    pub fn named(mut self, name: &str) -> Self {
        self.see("For Korean");
        self.ask(&format!("name {name}"), &format!("Your name is {name}"));
        self
    }

    pub fn socket(&self) -> &TcpStream {
        self.stream.get_ref()
    }

    pub fn write(&self, bytes: &[u8]) {
        self.socket().write_all(bytes).unwrap();
    }

    pub fn send(&self, line: &str) {
        self.write(format!("{line}\n").as_bytes());
    }

    /// `None` once the server has gone.
    pub fn line(&mut self) -> Option<String> {
        let mut bytes = Vec::new();
        match self.stream.read_until(b'\n', &mut bytes) {
            Err(error) if error.kind() == std::io::ErrorKind::ConnectionReset => return None,
            Err(error) => panic!("{error}, after:\n{}", self.transcript.join("\n")),
            Ok(_) => {}
        }
        let bytes = bytes.strip_prefix(PROBE).unwrap_or(&bytes).strip_suffix(b"\r\n")?;
        self.transcript.push(String::from_utf8_lossy(bytes).into());
        self.transcript.last().cloned()
    }

    /// Reads up to a line that starts with `start`, and returns the rest of that line.
    /// A refusal on the way is a failure.
    #[track_caller]
    pub fn see(&mut self, start: &str) -> String {
        while let Some(line) = self.line() {
            match line.strip_prefix(start) {
                Some(rest) => return rest.into(),
                None if line.starts_with("! ") => break,
                None => {}
            }
        }
        panic!("expected {start:?} after:\n{}", self.transcript.join("\n"));
    }

    #[track_caller]
    pub fn ask(&mut self, line: &str, start: &str) -> String {
        self.send(line);
        self.see(start)
    }

    /// The lines that came before the answer to a request sent now, without prompts.
    #[track_caller]
    pub fn news(&mut self) -> Vec<String> {
        let from = self.transcript.len();
        self.ask("code", "Your code is");
        let news = self.transcript[from..self.transcript.len() - 1].to_vec();
        self.line();
        news.into_iter().filter(|line| !line.ends_with("> ")).collect()
    }

    /// Every line from here up to one that starts with `start`, and that one.
    #[track_caller]
    pub fn news_until(&mut self, start: &str) -> Vec<String> {
        let from = self.transcript.len();
        self.see(start);
        self.transcript[from..].to_vec()
    }

    /// Reads JSON up to the next event of one of these kinds.
    #[track_caller]
    pub fn event(&mut self, kinds: &[&str]) -> Value {
        loop {
            let event: Value = serde_json::from_str(&format!("{{{}", self.see("{"))).unwrap();
            if kinds.iter().any(|kind| event["event"] == *kind) {
                return event;
            }
            assert_ne!(event["event"], "refused", "{event}");
        }
    }

    /// Sends `bytes` and closes the sending side, like `nc -N`. Returns all that comes.
    pub fn pipe(mut self, bytes: &[u8]) -> Vec<u8> {
        self.write(bytes);
        self.socket().shutdown(Shutdown::Write).unwrap();
        let mut output = Vec::new();
        self.stream.read_to_end(&mut output).unwrap();
        output
    }
}

/// A baseball player who always guesses the lowest number that could still be the secret.
pub struct Batter(Vec<String>);

impl Batter {
    pub fn new() -> Self {
        let numbers = (100..1000).map(|number| number.to_string());
        Self(numbers.filter(|number| result(number, number) == (3, 0)).collect())
    }

    pub fn guess(&self) -> String {
        self.0[0].clone()
    }

    pub fn learn(&mut self, strikes: usize, balls: usize) {
        let guess = self.guess();
        self.0.retain(|secret| result(&guess, secret) == (strikes, balls));
    }

    /// Guesses, and learns from the answer. Returns whether that was the secret.
    pub fn swing(&mut self, client: &mut Client) -> bool {
        let answer = client.ask(&self.guess(), &format!("{}: ", self.guess()));
        let mut counts = answer.matches(char::is_numeric).map(|digit| digit.parse().unwrap());
        self.learn(counts.next().unwrap_or(0), counts.next().unwrap_or(0));
        answer == "3 strikes, 0 balls"
    }
}

/// Strikes and balls, worked out apart from the server's own rules.
pub fn result(guess: &str, secret: &str) -> (usize, usize) {
    let pairs = guess.char_indices().flat_map(|a| secret.char_indices().map(move |b| (a, b)));
    let (same, elsewhere): (Vec<_>, Vec<_>) =
        pairs.filter(|(a, b)| a.1 == b.1).partition(|(a, b)| a.0 == b.0);
    (same.len(), elsewhere.len())
}
