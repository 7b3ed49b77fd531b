//! Keeping codes, keys and passes out of any text that others are to see.

use super::Lobby;
use super::shares::Asker;
use crate::model::{Code, Name};
use crate::text::Refusal;

impl Lobby {
    pub(super) fn require_no_secret(&mut self, asker: &Asker, text: &str) -> Result<(), Refusal> {
        let codes = Code::all_in(text);
        self.note_codes_sent(asker, &codes);
        let has_code = codes.into_iter().any(|code| self.is_secret(code));
        if has_code || self.host_keys.is_pass_or_own_key_in(text, asker.conn) {
            return Err(Refusal::SecretCode);
        }
        Ok(())
    }

    /// Whoever saw it could try the few hundred codes that are one slip away.
    pub(super) fn require_no_mistyped_code(
        &mut self,
        asker: &Asker,
        name: &Name,
    ) -> Result<(), Refusal> {
        let name = name.as_str();
        let mut meant = Code::one_slip_from(name);
        if name.contains('_') {
            meant.extend(name.split('_').flat_map(Code::one_slip_from));
        }
        if meant.is_empty() {
            return Ok(());
        }
        let is_mistyped = if self.shares.tries.may_look_for_slip(asker.address) {
            meant.into_iter().any(|code| self.is_secret(code))
        } else {
            // We may not look, so the name's shape decides.
            name.contains('-')
        };
        if is_mistyped { Err(Refusal::MistypedCode) } else { Ok(()) }
    }

    fn is_secret(&self, code: Code) -> bool {
        self.roster.holder(code).is_some() || self.host_keys.opens(code)
    }
}
