//! What the renderers need to know of a game: how its view is told, drawn and sent as JSON.

use std::fmt::Debug;

use serde_json::Value;

use crate::model::{Fate, Seat, Who};
use crate::text::{Lang, Msg, Page, Phrase, Style};

/// The players of a game, and which of them is reading.
#[derive(Clone, Copy)]
pub struct Cast<'a> {
    pub players: &'a [Who],
    /// `None` for a watcher.
    pub me: Option<Seat>,
}

impl Cast<'_> {
    pub fn who(&self, seat: Seat) -> &Who {
        &self.players[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.players.len())
    }

    pub fn opponent(&self) -> Option<Seat> {
        self.seats().find(|&seat| Some(seat) != self.me)
    }

    /// Says that the game is waiting for `seat`.
    pub fn wait_for(&self, seat: Seat, page: &mut Page) {
        let lang = page.look.lang;
        match self.who(seat) {
            Who::Computer => page.styled(Style::Dim, Msg::ComputerChoosing),
            who => page.styled(Style::Dim, Msg::WaitingFor { who: &who.to(lang) }),
        }
        .end();
    }
}

/// The space that screen mode gives a picture.
#[derive(Clone, Copy)]
pub struct Canvas {
    pub rows: usize,
    pub cursor: Option<Cursor>,
    /// The game has ended, perhaps by forfeit, so nobody is to be asked for a move.
    pub over: bool,
}

/// A spot on a board that the arrow keys have picked. Enter types its number as a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor(pub u8);

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

/// A game as one viewer sees it.
pub trait Scene {
    fn may_move(&self, seat: Seat) -> bool;

    /// The word before a player's `> `.
    fn prompt(&self, seat: Seat, lang: Lang) -> &'static str;

    /// What a player is told on sitting down.
    fn opening(&self, cast: Cast, page: &mut Page);

    /// Line mode: the whole position, and who is to move.
    fn position(&self, cast: Cast, page: &mut Page);

    /// Line mode: the last move, and who is to move.
    fn last_move(&self, cast: Cast, page: &mut Page);

    /// Screen mode: all there is to see, to be redrawn in place.
    fn picture(&self, cast: Cast, canvas: Canvas, page: &mut Page);

    /// Whether a window of `rows` shows the whole position in its picture.
    fn fits(&self, _rows: usize) -> bool {
        true
    }

    /// Every move from the first.
    fn replay(&self, cast: Cast, page: &mut Page);

    /// Adds to the line why the rules gave `fate`.
    fn explain(&self, fate: Fate, page: &mut Page);

    /// Adds to the line who won, for those who did not play.
    fn name_winner(&self, cast: Cast, winner: Seat, page: &mut Page) {
        let lang = page.look.lang;
        page.word(Msg::Winner { who: &cast.who(winner).to(lang) });
    }

    /// Tells what was hidden during the game.
    fn reveal(&self, _cast: Cast, _page: &mut Page) {}

    /// Where an arrow key puts the cursor, in a game that has one.
    fn steer(&self, _from: Option<Cursor>, _arrow: Arrow) -> Option<Cursor> {
        None
    }

    fn json(&self) -> Value;
}

/// A hint or a review.
pub trait Advice: Debug + Send {
    fn tell(&self, page: &mut Page);

    /// A whole event.
    fn json(&self) -> Value;
}
