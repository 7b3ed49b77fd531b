//! How well a player has reasoned in one game so far, whatever their luck.

/// A game that ends without a find costs this much more for each secret that is left, up to a limit.
const LOSS_PER_SECRET_LEFT: f64 = 0.1;
pub const MOST_LOSS_FOR_NO_FIND: f64 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grade {
    pub guesses: usize,
    /// The secrets that are still possible.
    pub remaining: usize,
    /// The innings that the guesses cost on average, against best play.
    pub loss: f64,
    /// Guesses that went against a clue, and cost a quarter of an inning or more.
    pub slips: u32,
}

impl Grade {
    /// Without the extra cost, the best reasoner would be whoever gave up at once.
    pub fn loss_without_a_find(self) -> f64 {
        self.loss + (self.remaining as f64 * LOSS_PER_SECRET_LEFT).min(MOST_LOSS_FOR_NO_FIND)
    }

    /// How far round the diamond the player is. The whole room sees this, so it is too coarse to
    /// help anyone with their next guess.
    pub fn base(self) -> u8 {
        match self.remaining {
            _ if self.guesses == 0 => 0,
            ..=5 => 3,
            6..=40 => 2,
            _ => 1,
        }
    }
}
