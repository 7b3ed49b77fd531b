//! The small values that every other module shares: ids, names, codes, outcomes and records.

mod alarm;
mod identity;
mod outcome;
mod participant;
mod record;

pub use alarm::Alarm;
pub use identity::{Code, CodeHash, HostKey, Name, NameKey, PlayerId};
pub use outcome::{Cause, Fate, Outcome, Seat, Verdict};
pub use participant::Who;
pub use record::{GameId, RatingChange, Receipt, Record, Records, Standing, StoredGame};
