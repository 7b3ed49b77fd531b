//! The key by which SSH clients know this server. The host's own key is a [`super::HostKey`].

use rand::RngExt;

/// The seed of an Ed25519 key. It has no `Debug` or `Display`, so that it cannot be logged.
#[derive(Clone)]
pub struct SshKey([u8; 32]);

impl SshKey {
    pub fn random() -> Self {
        Self(rand::rng().random())
    }

    pub fn from_seed(seed: [u8; 32]) -> Self {
        Self(seed)
    }

    pub fn seed(&self) -> &[u8; 32] {
        &self.0
    }
}
