//! The real binary, driven through real sockets.

// A helper that fails should stop its test.
#![allow(clippy::unwrap_used)]

mod client;
mod contests;
mod dialogue;
mod http;
mod server;
mod terminal;
mod waiting;

mod bot;
mod claims;
mod class_lists;
mod classes;
#[cfg(unix)]
mod computer;
#[cfg(target_os = "linux")]
mod desktop;
mod export;
mod games;
mod host_key;
mod hosting;
mod json;
mod korean;
mod lobby;
mod metrics;
mod names;
mod playing;
mod proxies;
#[cfg(unix)]
mod puzzles;
mod real_clients;
mod records;
mod routes;
mod saving;
mod secrets;
mod settings;
#[cfg(feature = "ssh")]
mod ssh;
mod starting;
mod together;
mod websocket;
mod wire;
