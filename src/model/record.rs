//! What is remembered of players and of finished games.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::{GameId, SeatResult};
use crate::text::Word;

/// A rating from fewer games than this is marked as provisional.
const SETTLED_AFTER: u32 = 10;

/// One player's totals in one kind of game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    pub rating: Glicko2Rating,
    /// Solo games without a hint: how many, how many were won, and the sum of their scores.
    pub ranked: u32,
    pub ranked_won: u32,
    pub ranked_score: u32,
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

    /// This record after one more game. `opponent` is the other's record before that game, so
    /// that each game is one rating period for both.
    pub fn after(
        mut self,
        result: SeatResult,
        opponent: Option<&Self>,
        score: Option<u32>,
    ) -> Self {
        let (count, outcome) = match result {
            SeatResult::Won => (&mut self.won, Outcomes::WIN),
            SeatResult::Lost => (&mut self.lost, Outcomes::LOSS),
            SeatResult::Drawn => (&mut self.drawn, Outcomes::DRAW),
        };
        *count = count.saturating_add(1);
        if let Some(opponent) = opponent {
            self.rating =
                glicko2(&self.rating, &opponent.rating, &outcome, &Glicko2Config::new()).0;
        }
        if let Some(score) = score {
            self.ranked = self.ranked.saturating_add(1);
            self.ranked_won = self.ranked_won.saturating_add(u32::from(result == SeatResult::Won));
            self.ranked_score = self.ranked_score.saturating_add(score);
        }
        self
    }

    pub fn points(&self) -> i32 {
        self.rating.rating.round() as i32
    }

    pub fn is_provisional(&self) -> bool {
        self.games() < SETTLED_AFTER
    }

    /// `None` until there is something to rank.
    pub fn standing(&self, ranking: Ranking) -> Option<Standing> {
        match ranking {
            Ranking::Rating if self.games() > 0 => {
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
            Ranking::Average { .. } => self.ranked,
            Ranking::Rating | Ranking::Unranked => self.games(),
        }
    }
}

/// What one game did to a player's rating.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: i32,
    pub after: i32,
    pub provisional: bool,
}

/// The store's word that a game is saved.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveReceipt {
    pub id: GameId,
    /// One for each seat in a rated game; otherwise none.
    pub ratings: Vec<RatingChange>,
}
