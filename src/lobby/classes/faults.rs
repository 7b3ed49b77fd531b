//! Faults that the simulation plants. Each leaves the lobby consistent, so no audit can find it.

use crate::lobby::Lobby;

/// A mistake that would let someone become a player without the right to.
#[derive(Clone, Copy, Debug)]
pub enum ClaimFault {
    AdmittedUnasked,
    ContestForgotten,
    DevicesForgotten,
}

impl Lobby {
    pub fn plant_in_claims(&mut self, fault: ClaimFault) {
        let Some(open) = &mut self.classes.open else { return };
        match fault {
            ClaimFault::AdmittedUnasked => self.claims.admitted.append(&mut self.claims.waiting),
            ClaimFault::ContestForgotten => open.lesson.has_had_contest = false,
            ClaimFault::DevicesForgotten => {
                for attendance in open.attending.values_mut() {
                    attendance.device = None;
                }
            }
        }
    }
}
