//! The small values that every other module shares: ids, names, codes, outcomes and records.

mod alarm;
mod identity;
mod outcome;
mod participant;
mod record;

pub use alarm::Alarm;
pub use identity::{Code, CodeHash, HostKey, Name, NameKey, PlayerId};
pub use outcome::{Cause, Outcome, Seat, SeatResult, Verdict};
pub use participant::Participant;
pub use record::{GameId, Ranking, RatingChange, Record, SaveReceipt, Standing};
