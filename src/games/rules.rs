//! The rules of a game, as the room needs them.

use rand::rngs::StdRng;

use super::{GameView, View};
use crate::model::{Seat, Verdict};
use crate::text::Reason;

/// Whom a view is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Player(Seat),
    Watcher,
    /// A watcher of a solo game, who may be after the same secret.
    Rival,
    /// Anyone, once the game is over and nothing needs hiding.
    Afterwards,
}

/// One game in progress, with nothing hidden. Each game's folder implements this.
pub trait Game: Send + Sync + 'static {
    type Move;
    type IllegalMove: Reason + 'static;
    /// Holds only what one viewer may know, so that no renderer can leak a secret.
    type View: GameView;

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

    /// For a game that was read back in order to be played on: draws any chance that is still to come.
    fn play_on(&mut self, _: &mut StdRng) {}

    /// What a finished solo game adds to a player's average. Lower is better.
    /// With `as_lost`, it is what a loss would add, however the game ended.
    fn score(&self, _as_lost: bool) -> Option<u32> {
        None
    }
}

/// A [`Game`] without its own types, so that the table and the room can hold any game.
pub trait AnyGame: Send + Sync {
    /// Reads a move, and then makes it.
    fn play_text(&mut self, seat: Seat, text: &str) -> Result<(), Box<dyn Reason>>;
    fn may_move(&self, seat: Seat) -> bool;
    fn verdict(&self) -> Option<Verdict>;
    fn view(&self, viewer: Viewer) -> View;
    fn transcript(&self) -> String;
    fn play_on(&mut self, rng: &mut StdRng);
    fn score(&self, as_lost: bool) -> Option<u32>;
}

/// Boxes a game for the table.
pub fn boxed(game: impl Game) -> Box<dyn AnyGame> {
    Box::new(Erased(game))
}

/// Implements [`AnyGame`] in the game's place. If the game did, its methods' names would clash.
struct Erased<G>(G);

impl<G: Game> AnyGame for Erased<G> {
    fn play_text(&mut self, seat: Seat, text: &str) -> Result<(), Box<dyn Reason>> {
        let chosen = self.0.parse(text)?;
        Ok(self.0.play(seat, chosen)?)
    }

    fn may_move(&self, seat: Seat) -> bool {
        self.0.may_move(seat)
    }

    fn verdict(&self) -> Option<Verdict> {
        self.0.verdict()
    }

    fn view(&self, viewer: Viewer) -> View {
        View::new(self.0.view(viewer))
    }

    fn transcript(&self) -> String {
        self.0.transcript()
    }

    fn play_on(&mut self, rng: &mut StdRng) {
        self.0.play_on(rng);
    }

    fn score(&self, as_lost: bool) -> Option<u32> {
        self.0.score(as_lost)
    }
}
