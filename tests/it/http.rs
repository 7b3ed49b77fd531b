//! Clients for the web's port: plain requests, and a WebSocket.

use std::io::{Read, Write};
use std::net::{IpAddr, TcpStream};

use serde_json::Value;
use tungstenite::{Message, WebSocket};

use crate::client::Client;
use crate::server::Server;

pub struct Reply {
    pub status: u16,
    head: String,
    pub body: String,
}

impl Reply {
    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        let found = self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        found.unwrap_or_else(|| panic!("no {name} in:\n{}", self.head))
    }
}

impl Server {
    pub fn web_stream(&self, from: Option<IpAddr>) -> TcpStream {
        Client::connect(self.web_address(), from).socket().try_clone().unwrap()
    }

    /// `start` is a method and a path. It is HTTP/1.0, so that the body comes as it is.
    pub fn request(&self, from: Option<IpAddr>, start: &str, headers: &str, body: &str) -> Reply {
        let (mut stream, mut text) = (self.web_stream(from), String::new());
        let length = body.len();
        let request =
            format!("{start} HTTP/1.0\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub fn get(&self, path: &str) -> Reply {
        self.request(None, &format!("GET {path}"), "Host: localhost", "")
    }

    pub fn websocket(&self, from: Option<IpAddr>) -> WebClient {
        let url = format!("ws://{}/ws", self.web_address());
        WebClient(tungstenite::client(url, self.web_stream(from)).unwrap().0)
    }
}

pub struct WebClient(pub WebSocket<TcpStream>);

impl WebClient {
    pub fn send(&mut self, line: &str) {
        self.0.send(line.into()).unwrap();
    }

    #[track_caller]
    pub fn next(&mut self) -> Value {
        loop {
            let message = self.0.read().unwrap();
            if !message.is_ping() {
                return serde_json::from_str(message.to_text().unwrap()).unwrap();
            }
        }
    }

    /// Reads up to the next event of that kind. A refusal on the way is a failure.
    #[track_caller]
    pub fn event(&mut self, kind: &str) -> Value {
        loop {
            let event = self.next();
            if event["event"] == kind {
                return event;
            }
            assert_ne!(event["event"], "refused", "{event}");
        }
    }

    #[track_caller]
    pub fn ask(&mut self, line: &str, kind: &str) -> Value {
        self.send(line);
        self.event(kind)
    }

    /// Reads up to the server's closing frame.
    pub fn close_code(&mut self) -> u16 {
        loop {
            if let Message::Close(frame) = self.0.read().unwrap() {
                return frame.unwrap().code.into();
            }
        }
    }
}
