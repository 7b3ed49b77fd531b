//! What the host has set while the server ran, and finds again at the next start.

use ipnet::IpNet;
use serde::{Deserialize, Serialize};

use super::OwnAddress;

/// The store keeps this as JSON, so a field may be added but never renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HostChoices {
    pub is_chat_off: bool,
    pub are_names_off: bool,
    pub is_top_half: bool,
    pub address: Option<OwnAddress>,
    /// Besides `server.blocked_words`.
    pub words: Vec<String>,
    /// Besides the networks that are let in anyway.
    pub allow: Vec<IpNet>,
}
