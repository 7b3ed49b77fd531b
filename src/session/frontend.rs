//! What a session needs of its client: lines in, and something to show events on.
//!
//! A terminal, a WebSocket or a test can each be a [`Frontend`]. The session cannot tell which.

use super::CurrentGame;
use super::commands::Command;
use crate::formats::ContestInfo;
use crate::games::{GameName, MatchSpec, Ruleset};
use crate::message::{Event, Pause, PlayerStatus, Progress};
use crate::model::{Name, PlayTime, RoomId, TurnClocks};
use crate::text::{Charset, Lang, Refusal, Warning, Word};

/// A client, as its session sees it.
pub trait Frontend {
    /// Whether it speaks JSON from the start, with no need to ask.
    fn is_program(&self) -> bool {
        false
    }

    /// Whether it keeps a clock running and the lobby current, and so must be told of both.
    fn is_screen(&self) -> bool {
        false
    }

    /// Whether it has costly drawing to do, and is putting that off until [`Self::give_slot`].
    fn needs_slot(&self, _now: PlayTime) -> bool {
        false
    }

    fn give_slot(&mut self) {}

    /// Works through what the client has sent, as far as the next whole input. The session calls
    /// [`Self::start_input`] before it asks for another.
    fn next_input(&mut self, game: Option<&CurrentGame>) -> Option<Input>;

    /// Whether [`Self::next_input`] has anything left to work through.
    fn has_input(&self) -> bool;

    /// Whether the client will send nothing more, though some of its input may still be waiting.
    fn has_hung_up(&self) -> bool {
        false
    }

    /// How many bytes of input are waiting, if a person is typing them. A script's lines are all
    /// meant, but a person's may be a paste, or a move that came too late.
    fn typed_ahead(&self) -> Option<usize> {
        None
    }

    /// Drops the last input, or a half-typed one, as if it had never been typed.
    fn discard_input(&mut self) {}

    /// The last input is about to run, perhaps after a wait. Unless it is `recallable`, it must
    /// not be kept in any history.
    fn start_input(&mut self, _state: SessionState, _recallable: bool) {}

    /// `game` is already updated for `output`. It is still `Some` while its ending is shown.
    fn show(&mut self, output: Output, game: Option<&CurrentGame>);

    /// Changes how things are shown, unless this client cannot do that.
    fn apply(&mut self, setting: Setting, game: Option<&CurrentGame>) -> Result<(), Refusal>;
}

/// One thing that the player did.
#[derive(Debug, PartialEq)]
pub enum Input {
    Line(String),
    BadLine(BadLine),
    /// A move made by pointing at a board. It is never a command, nor a move in a later game.
    Pointed(RoomId, String),
    /// As by Ctrl-C: it quits, but in a game it asks first.
    Interrupt,
    /// As by Ctrl-D.
    Quit,
    /// The client will send nothing more.
    End,
}

/// Why a line could not be taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadLine {
    TooLong,
    /// It is not text in the client's charset.
    Unreadable,
}

/// One thing to show the player.
#[derive(Clone, Copy)]
pub enum Output<'a> {
    /// From the lobby or the room, or one of the session's own refusals and farewells.
    Event(&'a Event),
    Warning(Warning),
    /// The current game, from the start.
    Board,
    Help {
        topic: HelpTopic,
        status: &'a PlayerStatus,
    },
    /// Of one game, or of all.
    Rules(Option<Ruleset>),
    /// A setting has been applied. The words are the command and its argument.
    Changed(Setting, Word, Word),
    /// The client has asked whether the server is alive, with `ping` or telnet's AYT.
    StillHere,
    /// Only for a live program: its last line has been dealt with.
    Handled,
    /// Only for a live program: the clocks of the position that was just shown.
    Clocks(TurnClocks),
    /// Only for a live program: every change in an entrant's place or wait.
    Progress(&'a Progress),
    /// The client has asked for JSON. This and all that follows must be in JSON.
    Hello(&'a Name),
}

/// What `help` is about: where the player is, or what they asked after.
#[derive(Clone, Copy)]
pub enum HelpTopic {
    Lobby,
    Playing {
        spec: MatchSpec,
        in_contest: bool,
    },
    Watching,
    /// In a contest, between games.
    Entrant,
    Projector,
    /// Every command, wherever it may be typed.
    All,
    Command(&'static Command),
    Game(GameName),
}

/// A player's choice of how things are shown. The session only passes it on.
#[derive(Clone, Copy)]
pub enum Setting {
    Color(bool),
    Screen(bool),
    Symbols(bool),
    Reader(bool),
    Lang(Lang),
    Charset(Charset),
}

/// Where the player is, for a frontend that shows a prompt or a screen.
#[derive(Clone, Copy)]
pub struct SessionState<'a> {
    /// `None` until the lobby's welcome.
    pub name: Option<&'a Name>,
    pub status: &'a PlayerStatus,
    pub now: PlayTime,
    pub pause: Option<&'a Pause>,
    /// The one that is open or running.
    pub contest: Option<&'a ContestInfo>,
    pub game: Option<&'a CurrentGame>,
    /// They have asked for `live on`.
    pub is_live: bool,
    /// A line would be run now.
    pub ready: bool,
}
