//! What keys, entered lines and the session's output do to a screen. Nothing here draws.

use super::answer::{Answer, AnswerKind};
use super::messages::Lasts;
use super::placing::{self, Place};
use super::{LastBoard, Screen, UNWRAPPED};
use crate::config::Config;
use crate::frontend::terminal::keymap::Key;
use crate::frontend::terminal::lines;
use crate::games::Ending;
use crate::message::{AccountEvent, ContestEvent, Event, GameEvent, MatchmakingEvent, RoomEvent};
use crate::session::{CurrentGame, Output};
use crate::text::{ScreenMsg, Style, StyledText};

impl Screen {
    /// `game` is the player's own, if an arrow key may point at it.
    pub fn press(&mut self, key: Key, game: Option<&CurrentGame>) {
        match (key, game.and_then(CurrentGame::view), &mut self.answer) {
            (Key::PageUp, _, Some(answer)) => answer.scroll_up(),
            (Key::PageUp, _, None) => {
                self.answer = Some(Answer::history(&self.messages, self.preferences.format()))
            }
            (Key::PageDown, ..) => self.scroll_answer(),
            (Key::Escape, _, Some(_)) | (Key::Arrow(_), Some(_), Some(_)) => self.answer = None,
            (Key::Arrow(arrow), Some(view), None) => view.press_arrow(arrow, &mut self.scratch),
            _ => {
                self.has_news |= self.scratch.cursor.take().is_some();
                return;
            }
        }
        self.has_news = true;
    }

    /// A line is about to run. An empty one scrolls an answer, or puts the last board away.
    pub fn enter(&mut self, is_empty: bool) {
        if !is_empty {
            self.answer = None;
        } else if self.answer.is_some() {
            self.scroll_answer();
        } else {
            self.last_board = None;
        }
        self.scratch.cursor = None;
        self.drop_notice();
        self.new_code = None;
        self.has_entered = true;
    }

    /// Shows an answer's next screenful, or closes it after the last.
    fn scroll_answer(&mut self) {
        if let Some(answer) = &mut self.answer
            && !answer.scroll_down()
        {
            self.answer = None;
        }
    }

    pub fn show(
        &mut self,
        output: Output,
        game: Option<&CurrentGame>,
        config: &Config,
        is_projector: bool,
    ) {
        self.has_news = true;
        self.was_in_game = game.is_some();
        if let Output::Event(event) = output {
            self.note(event, game);
        }
        let is_pause = matches!(output, Output::Event(Event::Paused(_) | Event::PlayOn));
        let place = match placing::place(output, game) {
            Place::Nowhere => return,
            // A projector has no pane, and gives a pause a row of its own.
            _ if is_projector && is_pause => return,
            _ if is_projector => placing::NOTICE,
            place => place,
        };
        let format = self.preferences.format();
        // Tables are laid out for the window.
        let is_table = place == Place::Answer || is_projector;
        let columns = if is_table { format.columns.min(self.columns()) } else { UNWRAPPED };
        let mut out = StyledText::new(format.within(columns));
        words(output, game, config, &mut out);
        match (place, &mut self.answer) {
            _ if out.as_str().is_empty() => {}
            (Place::Messages(lasts), _) => self.messages.add(out, lasts),
            // One line may have several answers, as `top` has.
            (_, Some(answer)) if answer.is_unseen() => answer.extend(&out),
            _ => self.answer = Some(Answer::new(out, answer_kind(output))),
        }
    }

    /// Updates the screen's state for `event`. Its words are added by [`Self::show`].
    fn note(&mut self, event: &Event, game: Option<&CurrentGame>) {
        use GameEvent::{Ended, Revealed, Room, Sealed, Seated};
        match (event, game) {
            (Event::Game(Seated(seating)), _) => {
                self.messages.drop_read_news();
                self.scratch.use_for(seating.lineup.room);
                self.drop_notice();
                self.answer = None;
                self.last_board = None;
            }
            (Event::Game(Room(_, RoomEvent::Position(..))), Some(game)) => {
                let is_unforeseen =
                    game.lineup.spec.is_between_people() || game.lineup.contest.is_some();
                self.rings |= game.seat.is_some() && is_unforeseen;
            }
            _ if placing::is_hurry(event) => self.rings = true,
            (Event::Game(Ended(ending)), Some(game)) => self.keep_board(game.clone(), Some(ending)),
            (Event::Game(Sealed), Some(game)) => self.keep_board(game.clone(), None),
            (Event::Game(Revealed(ending, seat)), _) => match self.last_board.take() {
                Some(last) if last.game.lineup.room == ending.lineup.room => {
                    self.keep_board(last.game, Some(ending))
                }
                // The secret that is told now would seem to be the answer to that puzzle.
                Some(last) if last.game.lineup.spec.is_puzzle() => {
                    self.keep_board(CurrentGame::new(ending.lineup.clone(), *seat), Some(ending))
                }
                other => self.last_board = other,
            },
            (Event::Account(AccountEvent::Code(code)), Some(_)) => self.new_code = Some(*code),
            // What is on the stage is the last player's, or the last contest's.
            (Event::Account(AccountEvent::SignedOut(..)), _)
            | (Event::Contest(ContestEvent::Joined(_)), _) => {
                self.answer = None;
                self.last_board = None;
            }
            (Event::PlayOn, _) => self.drop_notice(),
            (Event::Matchmaking(MatchmakingEvent::Waiting(_)), _)
            | (Event::Game(GameEvent::StoppedWatching), _)
            | (Event::Scoreboard(_), _) => self.last_board = None,
            _ => {}
        }
        // When the player's turn comes, a notice that it is not their turn would mislead.
        let is_my_turn = game.is_some_and(CurrentGame::is_my_turn);
        if is_my_turn && !self.was_my_turn {
            self.drop_notice();
        }
        self.was_my_turn = is_my_turn;
    }

    fn drop_notice(&mut self) {
        self.messages.drop(Lasts::UntilNextLine);
    }

    fn keep_board(&mut self, mut game: CurrentGame, ending: Option<&Ending>) {
        if let Some(view) = ending.and_then(|ending| ending.view.clone()) {
            game.set_view(view);
        }
        self.scratch.cursor = None;
        self.drop_notice();
        self.answer = None;
        self.new_code = None;
        let outcome = ending.map(|ending| ending.outcome);
        self.last_board = game.view().is_some().then_some(LastBoard { game, outcome });
    }
}

/// The same words as in line mode, less what the screen shows in another way.
fn words(output: Output, game: Option<&CurrentGame>, config: &Config, out: &mut StyledText) {
    match (output, game) {
        (Output::Event(Event::Game(GameEvent::Room(_, RoomEvent::Position(..)))), Some(game)) => {
            lines::introduce(game, out)
        }
        // The header has a running clock, and a number of seconds here would go stale.
        (Output::Event(event), _) if placing::is_hurry(event) => {
            out.styled_line(Style::Bad, ScreenMsg::Hurry)
        }
        _ => lines::output(output, game, config, out),
    }
}

fn answer_kind(output: Output) -> AnswerKind {
    match output {
        Output::Event(Event::Contest(ContestEvent::Final(standings, Some(own))))
            if standings.rows.get(*own).is_some_and(|row| row.rank == 1 && row.points > 0) =>
        {
            AnswerKind::Triumph
        }
        _ => AnswerKind::Plain,
    }
}
