//! A game as one viewer sees it: how that is told, drawn, sent as JSON and thought about.

use std::fmt::Debug;
use std::ops::Deref;
use std::sync::Arc;

use rand::rngs::StdRng;
use serde::Serialize;
use serde_json::Value;

use super::{Arrow, Canvas, Cursor, Grade, Scratch, Size};
use crate::model::{Participant, Seat, SeatResult};
use crate::text::{Lang, Msg, Phrase, ScreenMsg, Style, StyledText, Word};

/// The players of a game, and which of them is reading.
#[derive(Clone, Copy)]
pub struct Perspective<'a> {
    pub players: &'a [Participant],
    /// `None` for a watcher.
    pub me: Option<Seat>,
    /// The computer's level, while it is playing.
    pub level: Option<Level>,
}

impl Perspective<'_> {
    pub fn who(&self, seat: Seat) -> &Participant {
        &self.players[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.players.len())
    }

    /// The seats in a scoreboard's order: the reader's own, and then the others.
    pub fn own_seat_first(&self) -> Vec<Seat> {
        self.me.into_iter().chain(self.seats().filter(|&seat| Some(seat) != self.me)).collect()
    }

    pub fn opponent(&self) -> Option<Seat> {
        self.seats().find(|&seat| Some(seat) != self.me)
    }

    /// A player's name for use in a sentence. The computer's includes its level.
    pub fn full_name(&self, seat: Seat, lang: Lang) -> String {
        match (self.who(seat), self.level) {
            (who @ Participant::Computer, Some(level)) => {
                let gap = if lang == Lang::Ko { "" } else { " " };
                format!("{}{gap}({})", who.to(lang), level.word().text(lang))
            }
            (who, _) => who.to(lang).to_string(),
        }
    }

    /// A player's name for use in a heading.
    pub fn short_name(&self, seat: Seat, lang: Lang) -> String {
        match self.who(seat) {
            Participant::Person(name) => name.to_string(),
            Participant::Computer => ScreenMsg::Computer.to(lang).to_string(),
            other => other.to(lang).to_string(),
        }
    }

    /// Says that the game is waiting for `seat`.
    pub fn wait_for(&self, seat: Seat, out: &mut StyledText) {
        let lang = out.format.lang;
        match self.who(seat) {
            Participant::Computer => out.push_styled_phrase(Style::Dim, Msg::ComputerChoosing),
            who => out.push_styled_phrase(Style::Dim, Msg::WaitingFor { who: &who.to(lang) }),
        }
        .end_line();
    }
}

/// What one viewer may know of one game. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct View(Arc<dyn GameView>);

impl View {
    pub fn new(view: impl GameView) -> Self {
        Self(Arc::new(view))
    }
}

impl Deref for View {
    type Target = dyn GameView;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

/// Two views are equal if they show the same.
impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        self.json() == other.json()
    }
}

/// How a view is shown. Each game's folder implements this.
pub trait GameView: Analysis + Debug + Send + Sync + 'static {
    fn may_move(&self, seat: Seat) -> bool;

    fn has_moved(&self, seat: Seat) -> bool;

    /// Whether a move would be a secret, so that its digits must be masked as they are typed.
    fn hides_digits(&self) -> bool {
        false
    }

    /// The word before a player's `> `.
    fn prompt(&self, seat: Seat, lang: Lang) -> &'static str;

    /// What a player is told on sitting down.
    fn opening(&self, perspective: Perspective, out: &mut StyledText);

    /// Line mode: the whole position, and who is to move.
    fn position(&self, perspective: Perspective, out: &mut StyledText);

    /// Line mode: the last move, and who is to move.
    fn last_move(&self, perspective: Perspective, out: &mut StyledText);

    /// Screen mode: the game, as large as `canvas` allows. The screen puts it in the middle, so it
    /// should keep its size from move to move.
    fn picture(&self, perspective: Perspective, canvas: Canvas, out: &mut StyledText);

    /// The smallest space that the picture fits in.
    fn least_size(&self) -> Size;

    /// Whether a small picture may leave out some of [`Self::position`].
    fn has_more_than_picture(&self) -> bool {
        false
    }

    /// One line under the picture, such as the last move.
    fn caption(&self, perspective: Perspective, is_over: bool, out: &mut StyledText);

    /// What a player can type or press, in a few words each, and the most useful first.
    fn keys(&self, is_my_turn: bool, scratch: &Scratch, lang: Lang) -> Vec<String>;

    fn press_arrow(&self, arrow: Arrow, scratch: &mut Scratch);

    /// What Enter plays with the cursor there, if anything.
    fn move_at(&self, cursor: Cursor) -> Option<String> {
        Some(cursor.0.to_string())
    }

    /// The seat's mark, such as `X`, in a game that has marks.
    fn mark(&self, _: Seat) -> Option<&'static str> {
        None
    }

    /// Every move from the first.
    fn replay(&self, perspective: Perspective, out: &mut StyledText);

    fn moves_made(&self) -> usize;

    /// For going through a finished game on a projector: its start, and then each step. Only the
    /// last shows what was hidden.
    fn slides(&self) -> Vec<View>;

    /// What can be worked out at one of those, with no search. A game that has any notes is shown
    /// by them on a terminal, and not by its picture.
    fn slide_notes(&self) -> Vec<Box<dyn Advice>> {
        Vec::new()
    }

    /// Adds to the line why the rules gave `result`.
    fn explain(&self, result: SeatResult, out: &mut StyledText);

    /// Adds to the line who won, for those who did not play.
    fn name_winner(&self, perspective: Perspective, winner: Seat, out: &mut StyledText) {
        let lang = out.format.lang;
        out.push_phrase(Msg::Winner { who: &perspective.who(winner).to(lang) });
    }

    /// Tells what was hidden during the game.
    fn reveal(&self, _: Perspective, _: &mut StyledText) {}

    /// The `state` of JSON events. It lists the moves so far, as `moves` or `guesses`.
    fn json(&self) -> Value;
}

/// How well the computer plays, or how hard a puzzle is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn word(self) -> Word {
        match self {
            Self::Easy => Word::new("easy", "쉬움"),
            Self::Normal => Word::new("normal", "보통"),
            Self::Hard => Word::new("hard", "어려움"),
        }
    }
}

/// Thinking about a game. It may take a while, so only the thinker's threads call it. It has only
/// a view to go on, and so neither the computer nor the coach can look at a secret.
///
/// A search must stop after `nodes` positions and never look at a clock: then the same seed gives
/// the same answer on any machine.
pub trait Analysis {
    /// The computer's move, as a player would type it.
    fn computer_move(
        &self,
        seat: Seat,
        level: Level,
        nodes: u32,
        rng: &mut StdRng,
    ) -> Option<String>;

    fn hint(&self, seat: Seat, nodes: u32) -> Option<Box<dyn Advice>>;

    fn review(&self, seat: Seat, nodes: u32) -> Option<Box<dyn Advice>>;

    /// Adds to a grade the moves that have been made since. `None` in a game that is not graded.
    fn grade(&self, _: Seat, _so_far: Grade) -> Option<Grade> {
        None
    }
}

/// A hint, a review, or a note on a slide.
pub trait Advice: Debug + Send {
    fn tell(&self, out: &mut StyledText);

    /// The fields of its JSON event. Fields may be added, but never changed.
    fn json(&self, lang: Lang) -> Value;
}

/// Sentences for JSON. A page shows them as they are, so it says just what a terminal does.
pub fn in_words(sentences: impl IntoIterator<Item: Phrase>, lang: Lang) -> Vec<String> {
    sentences.into_iter().map(|sentence| sentence.to_text(lang)).collect()
}

/// Converts a game's own JSON struct to the `Value` that the traits above return.
pub fn to_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect("only a map with keys that are not text can fail")
}
