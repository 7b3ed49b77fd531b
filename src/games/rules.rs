//! What the room needs to know of a game. A game has no I/O and no clock.

use rand::rngs::StdRng;

use crate::model::{Seat, Verdict};
use crate::text::Reason;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player(Seat),
    Watcher,
    /// Anyone, once the game is over and nothing needs hiding.
    Afterwards,
}

pub trait Game: Send + Sync + 'static {
    type Move;
    type IllegalMove: Reason + 'static;
    /// Holds only what one viewer may know, so that no renderer can leak a secret.
    type View;

    /// Reads a move without judging it.
    fn parse(&self, text: &str) -> Result<Self::Move, Self::IllegalMove>;

    /// Makes a move. An illegal move changes nothing.
    fn play(&mut self, seat: Seat, chosen: Self::Move) -> Result<(), Self::IllegalMove>;

    /// True of several seats at once in a race, and of none once the game is over.
    fn may_move(&self, seat: Seat) -> bool;

    /// `Some` once the rules have ended the game.
    fn verdict(&self) -> Option<Verdict>;

    fn view(&self, viewer: Viewer) -> Self::View;

    /// The game so far, in the form that the store keeps and that the game can read back.
    fn transcript(&self) -> String;

    /// The computer's choice, in a game that has a computer player.
    fn computer_move(&self, _rng: &mut StdRng) -> Option<Self::Move> {
        None
    }

    /// What a finished solo game adds to a player's average. Lower is better.
    fn score(&self) -> Option<u32> {
        None
    }
}
