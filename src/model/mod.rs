//! The small values that every other module shares: ids, names, codes, outcomes and records.

mod alarm;
mod class;
mod clock;
mod code;
mod daily;
mod host_choices;
mod ids;
mod keyed;
mod last_heard;
mod limit;
mod name;
mod outcome;
mod participant;
mod record;
mod ssh_key;
mod transport;
mod turn_clocks;
mod ways_in;

pub use alarm::Alarm;
pub use class::{ClassName, Lesson, ListedName, ListedPupil, MOST_PUPILS, Pupil};
pub use clock::{Now, PlayClock, PlayTime, unix_time};
pub use code::{Code, CodeHash, HostKey, HostPass};
pub use daily::{Day, Streak, StreakNews};
pub use host_choices::HostChoices;
pub use ids::{BrowserId, ClassId, ConnId, ContestId, GameId, PlayerId, RoomId};
pub(crate) use keyed::keyed_enum;
pub use last_heard::LastHeard;
pub use limit::Limit;
pub use name::{Look, Name, NameKey};
pub use outcome::{Cause, Outcome, Seat, SeatResult, Verdict};
pub use participant::Participant;
pub use record::{
    DAY, GAMES_FOR_A_PLACE, HintCost, OPPONENTS_FOR_A_PLACE, Opponent, Ranking, RatingChange,
    Record, SaveReceipt, Standing, Unrated,
};
pub use ssh_key::SshKey;
pub use transport::Transport;
pub use turn_clocks::{ClockFace, TurnClocks};
pub use ways_in::{OwnAddress, WaysIn, http_link};
