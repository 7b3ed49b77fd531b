//! A game server for telnet and nc: tic-tac-toe and number baseball, in English and Korean.
//!
//! Make a [`Config`], start a [`Server`] with it, and run that. The rest is private, and
//! `docs/architecture.md` is its map.

#![warn(missing_docs)]

mod alarm;
mod coach;
mod command;
mod config;
#[cfg(test)]
mod fuzz;
mod game;
mod games;
mod i18n;
mod identity;
mod lobby;
mod message;
mod net;
mod record;
mod room;
mod scene;
mod server;
mod session;
#[cfg(test)]
mod sim;
mod store;
mod term;
mod text;
mod ui;

pub use config::{Config, ConfigError};
pub use server::{Server, StartError};
