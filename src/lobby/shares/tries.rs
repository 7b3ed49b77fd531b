//! Wrong codes and wrong host keys.

use std::collections::HashSet;
use std::net::IpAddr;
use std::time::Duration;

use super::{Asker, MINUTE, Windows};
use crate::model::ConnId;

/// Of each, in a minute, for one address. A whole class may be mistyping.
const WRONG_TRIES: u32 = 30;
/// Past that, a wrong code is answered only after this long.
const SLOW_ANSWER: Duration = Duration::from_secs(2);

/// A code is too long to guess, so a right one always works. A host key may be a weak one, so
/// whoever may be guessing it is locked out.
pub struct Tries {
    wrong_codes: Windows<IpAddr, u32>,
    wrong_keys: Windows<IpAddr, u32>,
    slip_searches: Windows<IpAddr, u32>,
    sent_wrong_key: HashSet<ConnId>,
}

impl Tries {
    pub fn new() -> Self {
        Self {
            wrong_codes: Windows::new(MINUTE),
            wrong_keys: Windows::new(MINUTE),
            slip_searches: Windows::new(MINUTE),
            sent_wrong_key: HashSet::new(),
        }
    }

    /// Whether a name may be compared with the codes that it is one slip from. That is hundreds of
    /// tries at once, so it is rationed.
    pub fn may_look_for_slip(&mut self, address: IpAddr) -> bool {
        let count = self.slip_searches.value(address);
        *count = count.saturating_add(1);
        *count <= WRONG_TRIES
    }

    /// Returns how long to keep this connection waiting, if its address has had too many.
    pub fn note_wrong_code(&mut self, asker: &Asker) -> Option<Duration> {
        let count = self.wrong_codes.value(asker.address);
        *count = count.saturating_add(1);
        (*count > WRONG_TRIES).then_some(SLOW_ANSWER)
    }

    /// A connection that was open before the wrong tries began, and made none, keeps its try.
    pub fn may_try_key(&mut self, address: IpAddr, asker: Option<&Asker>) -> bool {
        self.wrong_keys.get(&address).is_none_or(|wrong| {
            let is_blameless = |asker: &Asker| {
                asker.opened < wrong.began && !self.sent_wrong_key.contains(&asker.conn)
            };
            wrong.value < WRONG_TRIES || asker.is_some_and(is_blameless)
        })
    }

    pub fn note_wrong_key(&mut self, address: IpAddr, asker: Option<&Asker>) {
        *self.wrong_keys.value(address) += 1;
        self.sent_wrong_key.extend(asker.map(|asker| asker.conn));
    }

    pub fn connection_closed(&mut self, conn: ConnId) {
        self.sent_wrong_key.remove(&conn);
    }
}
