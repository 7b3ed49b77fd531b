//! The ways in: the only code that touches a socket.
//!
//! A transport takes clients from a [`listener`], asks for their [`admission`], does its handshake,
//! and then gives the [`connection`] loop a [`Wire`] to run a session over.

mod admission;
mod backlog;
mod connection;
mod flood;
mod interfaces;
mod listener;
mod pulse;
mod socket;
#[cfg(feature = "ssh")]
pub mod ssh;
mod stream;
#[cfg(target_os = "linux")]
mod tcp_silence;
pub mod telnet;
pub mod web;

pub use admission::Admission;
use connection::Wire;
pub use flood::FloodGate;
pub use interfaces::{interfaces, own_addresses};
pub use listener::{Port, connection_cap};
pub use pulse::{ClientStream, Link};
