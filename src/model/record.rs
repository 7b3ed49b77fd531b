//! What is remembered of a player at one kind of game, and how that ranks them.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::{GameId, PlayerId, SeatResult, Streak, StreakNews};
use crate::text::Word;

/// A rating whose deviation is above this is marked as provisional.
const SETTLED_DEVIATION: f64 = 110.0;
/// Glicko-2 keeps volatility on a scale of its own, with this many points to a unit.
const GLICKO_SCALE: f64 = 173.7178;
pub const DAY: i64 = 24 * 60 * 60;
/// What a place on a ladder takes: counted games, and between people different opponents.
pub const GAMES_FOR_A_PLACE: u32 = 5;
pub const OPPONENTS_FOR_A_PLACE: usize = 3;

/// One player's totals in one kind of game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    pub rating: Glicko2Rating,
    /// How many games the rating comes from, and when the last ended, in seconds since 1970.
    pub rated: u32,
    pub last_rated: i64,
    /// The first few different opponents in those games.
    pub opponents: [Option<Opponent>; OPPONENTS_FOR_A_PLACE],
    /// Solo games that count for the average: how many, how many were won without a hint, and the
    /// sum of their scores.
    pub ranked: u32,
    pub ranked_won: u32,
    pub ranked_score: u32,
    pub streak: Streak,
}

/// Whom a game was against, as the ladder sees it. Anyone can be any number of guests, so all the
/// guests of one address are one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent(pub i64);

impl Opponent {
    pub fn registered(player: PlayerId) -> Self {
        Self(player.0)
    }

    /// Each player numbers the addresses of guests -1, -2 and so on, as they meet them. So this can
    /// be stored, and says nothing of the address.
    pub fn guests_other_than(known: impl Iterator<Item = Self>) -> Self {
        let lowest = known.map(|opponent| opponent.0).fold(0, i64::min);
        Self(lowest.saturating_sub(1))
    }

    pub fn is_guests(self) -> bool {
        self.0 <= 0
    }
}

/// How the players of one kind of game are put in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// By Glicko-2 rating, highest first.
    Rating,
    /// By average score, lowest first. `unit` is what the score counts.
    Average {
        unit: Word,
    },
    Unranked,
}

/// What a record is ranked by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Rating { rating: i32, provisional: bool },
    Average { score: f64, unit: Word },
}

impl Record {
    pub fn games(&self) -> u32 {
        self.won.saturating_add(self.lost).saturating_add(self.drawn)
    }

    /// Adds a game to the totals, which every game joins.
    pub fn count(&mut self, result: SeatResult) {
        let count = match result {
            SeatResult::Won => &mut self.won,
            SeatResult::Lost => &mut self.lost,
            SeatResult::Drawn => &mut self.drawn,
        };
        *count = count.saturating_add(1);
    }

    /// `theirs` is the opponent's rating before the game, so that it is one rating period for both.
    pub fn rate(
        &mut self,
        result: SeatResult,
        opponent: Opponent,
        theirs: &Glicko2Rating,
        now: i64,
    ) {
        let outcome = match result {
            SeatResult::Won => Outcomes::WIN,
            SeatResult::Lost => Outcomes::LOSS,
            SeatResult::Drawn => Outcomes::DRAW,
        };
        self.rating = glicko2(&self.rating, theirs, &outcome, &Glicko2Config::new()).0;
        self.rated = self.rated.saturating_add(1);
        self.last_rated = now;
        let mut slots = self.opponents.iter_mut();
        if let Some(slot) = slots.find(|slot| slot.is_none_or(|known| known == opponent)) {
            *slot = Some(opponent);
        }
    }

    pub fn add_to_average(&mut self, score: u32, won_unaided: bool) {
        self.ranked = self.ranked.saturating_add(1);
        self.ranked_won = self.ranked_won.saturating_add(won_unaided.into());
        self.ranked_score = self.ranked_score.saturating_add(score);
    }

    /// With the deviation grown by one rating period for each whole day without a rated game.
    pub fn as_of(mut self, now: i64) -> Self {
        let days = now.saturating_sub(self.last_rated) / DAY;
        if self.rated > 0 && days > 0 {
            let Glicko2Rating { deviation, volatility, .. } = self.rating;
            let grown = deviation.hypot(volatility * GLICKO_SCALE * (days as f64).sqrt());
            self.rating.deviation = grown.min(Glicko2Rating::new().deviation);
            self.last_rated += days * DAY;
        }
        self
    }

    /// With the games that its player had as a guest. They join the totals. They give a rating or an
    /// average only where there is none, or anyone could sign in after good games and not bad ones.
    pub fn with(self, guest: Self) -> Self {
        let ranked_by = if self.rated == 0 && self.ranked == 0 { guest } else { self };
        Self {
            won: self.won.saturating_add(guest.won),
            lost: self.lost.saturating_add(guest.lost),
            drawn: self.drawn.saturating_add(guest.drawn),
            streak: self.streak.with(guest.streak),
            ..ranked_by
        }
    }

    /// With the totals and the streak alone, as for a new term.
    pub fn afresh(self) -> Self {
        let Self { won, lost, drawn, streak, .. } = self;
        Self { won, lost, drawn, streak, ..Self::default() }
    }

    pub fn points(&self) -> i32 {
        self.rating.rating.round() as i32
    }

    pub fn is_provisional(&self) -> bool {
        self.rating.deviation > SETTLED_DEVIATION
    }

    /// `None` until there is something to rank.
    pub fn standing(&self, ranking: Ranking) -> Option<Standing> {
        match ranking {
            Ranking::Rating if self.rated > 0 => {
                Some(Standing::Rating { rating: self.points(), provisional: self.is_provisional() })
            }
            Ranking::Average { unit } if self.ranked_won > 0 => {
                let score = f64::from(self.ranked_score) / f64::from(self.ranked);
                Some(Standing::Average { score, unit })
            }
            _ => None,
        }
    }

    /// The games that its standing comes from.
    pub fn counted(&self, ranking: Ranking) -> u32 {
        match ranking {
            Ranking::Rating => self.rated,
            Ranking::Average { .. } => self.ranked,
            Ranking::Unranked => 0,
        }
    }

    /// Whether it has earned a place, and so comes before all that have not.
    pub fn has_place(&self, ranking: Ranking) -> bool {
        self.standing(ranking).is_some()
            && self.counted(ranking) >= GAMES_FOR_A_PLACE
            && (ranking != Ranking::Rating || self.opponents.iter().all(Option::is_some))
    }
}

/// What a hint does to a game that ranks by its average. The first hint of a game decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintCost {
    /// It came before the first move, and the game is left out of the average.
    Practice,
    /// It came later. Otherwise anyone could have their bad games left out.
    Loss,
}

/// What one game did to a player's rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
    pub provisional: bool,
}

/// Why a game between people moved no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    NoMove,
    /// One player has had the day's rated games against guests of the other's address.
    SameGuests,
}

/// The store's proof that a game is saved.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveReceipt {
    pub id: GameId,
    /// One for each seat, or none at all if this kind of game has no ratings.
    pub ratings: Result<Vec<RatingChange>, Unrated>,
    /// For a daily puzzle.
    pub streak: Option<StreakNews>,
}
