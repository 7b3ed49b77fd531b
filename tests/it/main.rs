//! The real binary, driven through real sockets.

// A helper that fails should stop its test.
#![allow(clippy::unwrap_used)]

mod client;
mod contests;
mod dialogue;
mod http;
mod server;
mod waiting;

mod bot;
mod claims;
mod class_lists;
mod classes;
#[cfg(unix)]
mod computer;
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
#[cfg(unix)]
mod puzzles;
mod real_clients;
mod records;
mod routes;
mod saving;
mod secrets;
#[cfg(feature = "ssh")]
mod ssh;
mod starting;
mod together;
mod websocket;
mod wire;
