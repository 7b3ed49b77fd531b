//! The limits that a client can run into, as `status` counts them.

use super::keyed::keyed_enum;
use crate::text::{Dismissal, Refusal};

keyed_enum! {
    /// Each key is the limit's name in `status`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Limit {
        Connections = "limits.connections",
        PerAddress = "limits.connections_per_address",
        Allow = "server.allow",
        Ban = "banned",
        LineBytes = "limits.line_bytes",
        OutputBytes = "limits.output_bytes",
        LinesPerSecond = "limits.lines_per_second",
        ChatPerMinute = "limits.chat_per_minute",
        Idle = "limits.idle_seconds",
        WrongCodes = "wrong_codes",
        WrongKeys = "wrong_keys",
        Handshakes = "ssh_handshakes",
    }
}

impl Limit {
    /// The limit that causes `refusal`, if any does.
    pub fn behind_refusal(refusal: Refusal) -> Option<Self> {
        match refusal {
            Refusal::LineTooLong => Some(Self::LineBytes),
            Refusal::TooChatty | Refusal::AddressTooChatty => Some(Self::ChatPerMinute),
            Refusal::ManyAccounts => Some(Self::PerAddress),
            Refusal::ManyWrongCodes => Some(Self::WrongCodes),
            Refusal::ManyWrongKeys => Some(Self::WrongKeys),
            _ => None,
        }
    }

    pub fn behind_dismissal(dismissal: Dismissal) -> Self {
        match dismissal {
            Dismissal::ServerFull => Self::Connections,
            Dismissal::AddressFull => Self::PerAddress,
            Dismissal::ManyHandshakes => Self::Handshakes,
            Dismissal::NotAllowed => Self::Allow,
            Dismissal::Banned => Self::Ban,
            Dismissal::NotReading => Self::OutputBytes,
            Dismissal::Idle => Self::Idle,
        }
    }
}
