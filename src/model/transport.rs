//! The ways in.

/// How a client is connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    /// Plain TCP too, as from nc.
    Telnet,
    Web,
    Ssh,
}

impl Transport {
    pub const ALL: [Self; 3] = [Self::Telnet, Self::Web, Self::Ssh];

    pub fn key(self) -> &'static str {
        match self {
            Self::Telnet => "telnet",
            Self::Web => "web",
            Self::Ssh => "ssh",
        }
    }
}
