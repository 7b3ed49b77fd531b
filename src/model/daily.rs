//! The days of the daily puzzle, and the streak of someone who solves it.

/// A date where the server is, as a number of days since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Streak {
    /// On how many days in a row the first go solved it.
    pub days: u32,
    /// The day of the latest first go.
    pub last: Day,
}

impl Streak {
    /// Adds a go at that day's puzzle, and returns whether it counted. Only the first does.
    pub fn add(&mut self, day: Day, is_solved: bool) -> bool {
        if day <= self.last {
            return false;
        }
        let days = if is_solved { self.as_of(day).days.saturating_add(1) } else { 0 };
        *self = Self { days, last: day };
        true
    }

    /// It lapses once a whole day has passed without a go.
    pub fn as_of(self, today: Day) -> Self {
        if today.0 > self.last.0.saturating_add(1) { Self { days: 0, ..self } } else { self }
    }

    /// With the go that its player had as a guest, before they said who they are.
    pub fn with(mut self, guest: Self) -> Self {
        self.add(guest.last, guest.days > 0);
        self
    }
}

/// What one go at a daily puzzle did to a streak.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct StreakNews {
    pub days: u32,
    #[serde(rename = "counted")]
    pub is_counted: bool,
    /// A guest's streak ends when they leave.
    #[serde(skip)]
    pub is_guest: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_first_go_of_a_day_counts_and_a_miss_or_a_gap_starts_again() {
        let mut streak = Streak::default();
        let mut go = |day, is_solved| (streak.add(Day(day), is_solved), streak.days);
        assert_eq!(go(10, true), (true, 1));
        assert_eq!(go(10, false), (false, 1));
        assert_eq!(go(11, true), (true, 2));
        assert_eq!(go(13, true), (true, 1));
        assert_eq!(go(14, false), (true, 0));
        assert_eq!(go(14, true), (false, 0));
        assert_eq!(go(15, true), (true, 1));
        assert_eq!([15, 16, 17].map(|day| streak.as_of(Day(day)).days), [1, 1, 0]);
    }

    #[test]
    fn a_go_as_a_guest_counts_as_any_other_would() {
        let own = Streak { days: 4, last: Day(10) };
        let with = |days, day| own.with(Streak { days, last: Day(day) }).days;
        assert_eq!(
            [with(1, 11), with(0, 11), with(0, 10), with(1, 13), with(0, 0)],
            [5, 0, 4, 1, 4]
        );
    }
}
