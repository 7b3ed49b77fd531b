//! How well an entrant has reasoned, whatever their luck. It stands beside the points, and decides
//! no place.

use serde::{Deserialize, Serialize};

use super::{Standings, StandingsRow};

/// Of one round, of a contest, or of a season.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reasoning {
    /// The innings that their guesses cost against best play, in an average round.
    pub loss: f64,
    pub slips: u32,
    /// How many rounds that comes from.
    pub rounds: u32,
}

impl Reasoning {
    /// To six places, since JSON gives a longer fraction back a little changed.
    pub fn of_round(loss: f64, slips: u32) -> Self {
        Self { loss: (loss * 1e6).round() / 1e6, slips, rounds: 1 }
    }

    /// `None` if there is no part.
    pub fn of_all(parts: impl IntoIterator<Item = Self>) -> Option<Self> {
        let mut sum = Self { loss: 0.0, slips: 0, rounds: 0 };
        for Self { loss, slips, rounds } in parts {
            sum.loss += loss * f64::from(rounds);
            sum.slips = sum.slips.saturating_add(slips);
            sum.rounds = sum.rounds.saturating_add(rounds);
        }
        (sum.rounds > 0).then(|| Self { loss: sum.loss / f64::from(sum.rounds), ..sum })
    }
}

impl Standings {
    pub fn is_graded(&self) -> bool {
        self.rows.iter().any(|row| row.reasoning.is_some())
    }

    /// Once it is over: whoever has the least loss, of those who scored and played the most rounds.
    /// Otherwise one good round and leaving would do. Of equals it is the higher placed.
    pub fn sharpest(&self) -> Option<(&StandingsRow, f64)> {
        if !self.contest.state.is_final() || self.is_interrupted {
            return None;
        }
        let scorers = self.rows.iter().filter(|row| row.points > 0);
        let graded = scorers.filter_map(|row| Some((row, row.reasoning?)));
        let best =
            graded.min_by(|(_, a), (_, b)| b.rounds.cmp(&a.rounds).then(a.loss.total_cmp(&b.loss)));
        best.map(|(row, reasoning)| (row, reasoning.loss))
    }
}
