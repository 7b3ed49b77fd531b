//! The line above the prompt: what can be typed now, the most useful first.

use std::fmt::Display;

use super::frame::Frame;
use super::layout::Area;
use super::{LastBoard, Scene, Screen};
use crate::frontend::help;
use crate::frontend::terminal::lines;
use crate::games::GameName;
use crate::message::{Action, Next, PlayerStatus, Role};
use crate::session::{CurrentGame, Verb};
use crate::text::{Phrase, ScreenMsg, Style, StyledText, TextFormat};

const BETWEEN: &str = " | ";

/// It shows those of its pieces that fit, from the first.
pub struct KeyLine<'a> {
    status: &'a PlayerStatus,
    format: TextFormat,
    pieces: Vec<StyledText>,
    /// How many of the first pieces stay ahead of a caption.
    urgent: usize,
}

impl<'a> KeyLine<'a> {
    pub fn new(screen: &Screen, scene: Scene<'a>, last: Option<&LastBoard>) -> Self {
        use Verb::*;
        let state = scene.state;
        let mut line =
            Self { status: state.status, format: screen.format(), pieces: Vec::new(), urgent: 0 };
        if let Some(answer) = &screen.answer {
            for key in answer.keys() {
                line.add(Style::Bold, key);
            }
            if let count @ 1.. = screen.messages.unread() {
                line.add(Style::Cyan, ScreenMsg::NewMessages { count });
            }
            return line;
        }
        line.commands(Style::Cyan, &[Accept, Decline]);
        let verbs: &[Verb] = match (state.game, last) {
            (Some(game), _) if game.seat.is_none() => &[Leave, Help, Say, Rules],
            (Some(game), _) => {
                if state.pause.is_none() {
                    line.moves(game, screen);
                }
                if game.lineup.contest.is_some() {
                    &[Help, Standings, Rules, Resign]
                } else if Hint.is_offered(state.status) {
                    &[Help, Hint, Rules, Resign]
                } else {
                    &[Help, Say, Rules, Resign]
                }
            }
            _ if state.status.role == Role::Entrant => {
                &[Standings, Review, Help, Watch, Say, Withdraw]
            }
            _ if state.status.waiting.is_some() => {
                line.add(Style::Bold, ScreenMsg::Waiting);
                &[Cancel, Help, Say, Watch]
            }
            (None, Some(LastBoard { game, .. })) => {
                let is_own = game.seat.is_some() && game.lineup.contest.is_none();
                if is_own {
                    line.commands(Style::Bold, &[Again]);
                }
                line.add(Style::Bold, ScreenMsg::ToLobby);
                line.urgent = line.pieces.len();
                if is_own { &[Review, Join, Help, Say] } else { &[Join, Help, Say] }
            }
            (None, None) => {
                if state.status.class_to_join().is_some() {
                    line.commands(Style::Cyan, &[Roll, Iam]);
                }
                if state.status.can.has(Action::Play) {
                    line.add(Style::Bold, ScreenMsg::PickAGame { last: GameName::menu().len() });
                }
                &[Cancel, Join, Help, Name, Say, Rules, Top, Quit]
            }
        };
        line.commands(Style::Dim, verbs);
        if let Some(pause) = state.pause {
            let mut out = StyledText::new(line.format);
            lines::paused(pause, &mut out);
            line.insert(0, &out);
            line.urgent += 1;
        }
        line
    }

    fn moves(&mut self, game: &CurrentGame, screen: &Screen) {
        let Some(view) = game.view() else { return };
        let ways = view.keys(game.is_my_turn(), &screen.scratch, self.format.lang);
        self.urgent = usize::from(game.is_my_turn());
        for (index, way) in ways.into_iter().enumerate() {
            let style = if index < self.urgent { Style::Bold } else { Style::Plain };
            self.pieces.push(self.piece(style, way));
        }
    }

    fn add(&mut self, style: Style, words: impl Phrase) {
        self.pieces.push(self.piece(style, words.to(self.format.lang)));
    }

    fn commands(&mut self, style: Style, verbs: &[Verb]) {
        for command in help::offered(verbs, self.status) {
            self.pieces.push(self.piece(style, help::short_usage(command, self.format.lang)));
        }
    }

    fn piece(&self, style: Style, text: impl Display) -> StyledText {
        let mut piece = StyledText::new(self.format);
        piece.push_styled(style, text);
        piece
    }

    /// Takes the first row of `text`.
    fn insert(&mut self, index: usize, text: &StyledText) {
        if text.rows() > 0 {
            let mut piece = StyledText::new(self.format);
            piece.push_first_row(text);
            self.pieces.insert(index, piece);
        }
    }

    /// Adds a caption that did not fit under its picture.
    pub fn add_caption(&mut self, caption: &StyledText) {
        self.insert(self.urgent, caption);
    }

    /// For an entrant between games, where the messages have no room to say it.
    pub fn put_wait_first(&mut self, next: &Next) {
        let words = match *next {
            Next::Playing | Next::Hurry(_) | Next::Start => return,
            Next::Hunters { points, count, .. } => ScreenMsg::OthersHunt { points, count },
            Next::Break(_) => ScreenMsg::GetReady,
            Next::OwnGame | Next::Opponent | Next::Absentee(..) => ScreenMsg::AwaitGame,
            Next::Round | Next::Bye | Next::Host => ScreenMsg::AwaitRound,
            Next::End => ScreenMsg::AwaitEnd,
        };
        self.pieces.insert(0, self.piece(Style::Plain, words.to(self.format.lang)));
    }

    pub fn draw(&self, area: Area, frame: &mut Frame) {
        let mut out = frame.text_for(area);
        let mut used = 0;
        for piece in &self.pieces {
            let between = if used == 0 { "" } else { BETWEEN };
            let with_it = used + between.len() + piece.column();
            if used == 0 || with_it <= area.columns {
                out.push_styled(Style::Dim, between).push_first_row(piece);
                used = with_it;
            }
        }
        out.end_line();
        frame.write(area, &out, 0);
    }
}
