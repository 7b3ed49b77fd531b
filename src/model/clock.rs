//! The time that players are charged for. It stands still while the games are paused, and while
//! the server is not running, as when its laptop sleeps. An outage turns it back a few seconds.

use std::ops::{Add, Sub};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, UNIX_EPOCH};

use tokio::time::Instant;

/// If nobody has read the clock for longer than this, the server was not running.
const LONGEST_GAP: Duration = Duration::from_secs(2);

/// How often a deadline that has passed, but not for certain, is looked at again.
const RECHECK: Duration = Duration::from_millis(100);

/// Seconds since 1970, for what must outlast a restart.
pub fn unix_time() -> i64 {
    UNIX_EPOCH.elapsed().map_or(0, |since| since.as_secs() as i64)
}

/// A time on the [`PlayClock`]. Turns, held seats, challenges and idling all end at one of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayTime(Duration);

impl Add<Duration> for PlayTime {
    type Output = Self;

    fn add(self, later: Duration) -> Self {
        Self(self.0 + later)
    }
}

impl Sub<Duration> for PlayTime {
    type Output = Self;

    fn sub(self, earlier: Duration) -> Self {
        Self(self.0.saturating_sub(earlier))
    }
}

impl PlayTime {
    /// Zero if `earlier` is the later one.
    pub fn since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }
}

/// One reading of the clock.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub real: Instant,
    pub play: PlayTime,
    /// The time up to which the room is known to have been there. The rest may yet be given back, so
    /// nobody loses by a later deadline. Outside a contest it is `play`.
    pub certain: PlayTime,
    pub paused: bool,
}

impl Now {
    /// When to set an alarm for `due`. In a pause there is none, and whoever ends the pause must
    /// wake those who wait.
    pub fn when(&self, due: PlayTime) -> Option<Instant> {
        (!self.paused).then(|| self.real + due.since(self.play))
    }

    /// The same, for a deadline that holds only once it has passed for certain.
    pub fn when_certain(&self, due: PlayTime) -> Option<Instant> {
        let is_in_doubt = self.certain < due && due <= self.play;
        self.when(if is_in_doubt { self.play + RECHECK } else { due })
    }
}

/// A handle on the one clock of a server.
///
/// It is shared, rather than owned by a task, because after a sleep any task may run first, and
/// that one must already find the gap left out.
#[derive(Clone)]
pub struct PlayClock(Arc<Mutex<LastReading>>);

struct LastReading {
    real: Instant,
    play: PlayTime,
    in_doubt_from: Option<PlayTime>,
    paused: bool,
}

impl PlayClock {
    /// Someone must read the clock this often, or a quiet spell would pass for a gap.
    pub const TICK: Duration = Duration::from_secs(1);

    pub fn start() -> Self {
        // Not from zero, since a contest that goes on after a restart began before that.
        let play = PlayTime(Duration::from_hours(24));
        let first = LastReading { real: Instant::now(), play, in_doubt_from: None, paused: false };
        Self(Arc::new(Mutex::new(first)))
    }

    pub fn now(&self) -> Now {
        let LastReading { real, play, in_doubt_from, paused } = *self.brought_up_to_date();
        Now { real, play, certain: in_doubt_from.unwrap_or(play), paused }
    }

    /// Cheaper than [`Self::now`], since it needs no time.
    pub fn is_paused(&self) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).paused
    }

    pub fn set_paused(&self, paused: bool) {
        self.brought_up_to_date().paused = paused;
    }

    /// Sets [`Now::certain`]. With `None` it keeps up with the clock.
    pub fn doubt_from(&self, time: Option<PlayTime>) {
        self.brought_up_to_date().in_doubt_from = time;
    }

    /// Goes back to [`Now::certain`].
    pub fn give_back_time_in_doubt(&self) {
        let mut last = self.brought_up_to_date();
        last.play = last.in_doubt_from.unwrap_or(last.play);
    }

    fn brought_up_to_date(&self) -> MutexGuard<'_, LastReading> {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let real = Instant::now();
        let passed = real - last.real;
        if !last.paused && passed <= LONGEST_GAP {
            last.play = last.play + passed;
        }
        last.real = real;
        last
    }
}
