//! The ways in.

use super::keyed::keyed_enum;

keyed_enum! {
    /// How a client is connected.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Transport {
        /// Plain TCP too, as from nc.
        Telnet = "telnet",
        Web = "web",
        Ssh = "ssh",
    }
}
