//! A game server for browsers, ssh, telnet and nc: tic-tac-toe and number baseball, in English and
//! Korean.
//!
//! Make a [`Config`], start a [`Server`] with it, and run that. The rest is private, and
//! `docs/architecture.md` is its map.

#![warn(missing_docs)]

mod config;
mod contest;
mod formats;
mod frontend;
mod games;
mod lobby;
mod message;
mod metrics;
mod model;
mod room;
mod server;
mod session;
#[cfg(test)]
mod sim;
mod store;
mod text;
mod thinker;
mod transport;

pub use config::{Config, ConfigError};
pub use server::{Directions, Server, StartError, running_panel};
pub use store::{
    BackupError, ExportError, ExportTable, backup, export, export_replacing, export_season,
};
