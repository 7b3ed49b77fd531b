//! What the renderers need to know of a game: how its view is told, drawn and sent as JSON.

use std::fmt::Debug;

use serde_json::Value;

use crate::model::{Participant, Seat, SeatResult};
use crate::text::{Lang, Msg, Page, Phrase, Style};

/// The players of a game, and which of them is reading.
#[derive(Clone, Copy)]
pub struct Perspective<'a> {
    pub players: &'a [Participant],
    /// `None` for a watcher.
    pub me: Option<Seat>,
}

impl Perspective<'_> {
    pub fn who(&self, seat: Seat) -> &Participant {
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
        let lang = page.format.lang;
        match self.who(seat) {
            Participant::Computer => page.push_styled_phrase(Style::Dim, Msg::ComputerChoosing),
            who => page.push_styled_phrase(Style::Dim, Msg::WaitingFor { who: &who.to(lang) }),
        }
        .end_line();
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
pub trait GameView {
    fn may_move(&self, seat: Seat) -> bool;

    /// The word before a player's `> `.
    fn prompt(&self, seat: Seat, lang: Lang) -> &'static str;

    /// What a player is told on sitting down.
    fn opening(&self, perspective: Perspective, page: &mut Page);

    /// Line mode: the whole position, and who is to move.
    fn position(&self, perspective: Perspective, page: &mut Page);

    /// Line mode: the last move, and who is to move.
    fn last_move(&self, perspective: Perspective, page: &mut Page);

    /// Screen mode: all there is to see, to be redrawn in place.
    fn picture(&self, perspective: Perspective, canvas: Canvas, page: &mut Page);

    /// Whether a window of `rows` shows the whole position in its picture.
    fn fits(&self, _rows: usize) -> bool {
        true
    }

    /// Every move from the first.
    fn replay(&self, perspective: Perspective, page: &mut Page);

    /// Adds to the line why the rules gave `result`.
    fn explain(&self, result: SeatResult, page: &mut Page);

    /// Adds to the line who won, for those who did not play.
    fn name_winner(&self, perspective: Perspective, winner: Seat, page: &mut Page) {
        let lang = page.format.lang;
        page.push_phrase(Msg::Winner { who: &perspective.who(winner).to(lang) });
    }

    /// Tells what was hidden during the game.
    fn reveal(&self, _cast: Perspective, _page: &mut Page) {}

    /// Where an arrow key puts the cursor, in a game that has one.
    fn move_cursor(&self, _from: Option<Cursor>, _arrow: Arrow) -> Option<Cursor> {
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
