//! Running a line: here and now if the session can, or else by asking the lobby or the room.

use super::commands::{Command, Group};
use super::parse::{Intent, Setting, parse};
use super::{Risky, Session};
use crate::frontend::{CurrentGame, Settings, Topic};
use crate::message::{Farewell, HostCommand, Request, RoomRequest};
use crate::model::Cause;
use crate::text::{Refusal, Word};

impl Session {
    /// `previous` is what the line before this one asked for, if that was risky.
    pub(super) fn run(&mut self, line: &str, previous: Option<Risky>) -> Result<(), Refusal> {
        let intent = parse(line, self.current.is_some());
        // Whoever sits at this terminal next must not find a secret under the up arrow.
        let forgettable = matches!(
            intent,
            Ok(Intent::Nothing | Intent::Lobby(Request::Resume(_) | Request::Unlock(_)))
        );
        if self.ui.client().echo && self.seat().is_none() && !forgettable {
            self.editor.remember(line);
        }
        match intent? {
            Intent::Nothing => {}
            Intent::Other(_) if self.current.is_none() => return Err(Refusal::UnknownCommand),
            Intent::Other(text) => {
                self.own_game()?;
                self.play(RoomRequest::Move(text));
            }
            Intent::Resign => {
                self.own_game()?;
                self.play(RoomRequest::Forfeit(Cause::Resigned));
            }
            Intent::Hint => {
                let view = self.own_game()?.view.clone().ok_or(Refusal::NotInGame)?;
                self.ask(Request::Hint(view));
            }
            Intent::Lobby(request) => self.request(request, previous),
            Intent::Board => self.ui.board(self.current.as_ref().ok_or(Refusal::NotInGame)?),
            Intent::Help(Some(Topic::Command(command)))
                if command.group == Group::Hosting && !self.is_host =>
            {
                return Err(Refusal::NotHost);
            }
            Intent::Help(topic) => self.ui.help(topic.unwrap_or(self.whereabouts()), self.is_host),
            Intent::Rules(kind) => {
                self.ui.rules(kind.or(self.current.as_ref().map(|current| current.lineup.kind)))
            }
            Intent::Set(command, word, setting) => self.set(command, word, setting)?,
            Intent::Json => self.switch_to_json(),
            Intent::Quit => self.quit(Farewell::Quit),
        }
        Ok(())
    }

    fn own_game(&self) -> Result<&CurrentGame, Refusal> {
        let current = self.current.as_ref().ok_or(Refusal::NotInGame)?;
        current.seat.map(|_| current).ok_or(Refusal::OnlyWatching)
    }

    fn whereabouts(&self) -> Topic {
        match &self.current {
            None => Topic::Lobby { waiting: self.waiting },
            Some(CurrentGame { seat: None, .. }) => Topic::Watching,
            Some(current) => Topic::Playing(current.lineup.kind),
        }
    }

    fn request(&mut self, mut request: Request, previous: Option<Risky>) {
        let repeated = matches!(previous, Some(Risky::Warned(warned)) if warned == request);
        if let Request::Forget { confirmed } | Request::Host(HostCommand::Ban { confirmed, .. }) =
            &mut request
        {
            *confirmed = repeated;
            self.risky = Some(Risky::Sent(request.clone()));
        }
        self.ask(request);
    }

    fn set(&mut self, command: &Command, word: Word, setting: Setting) -> Result<(), Refusal> {
        let mut settings = self.ui.settings();
        match setting {
            Setting::Screen(true) if !self.ui.client().screen => return Err(Refusal::NoScreen),
            Setting::Screen(true) if !self.ui.fits_screen() => return Err(Refusal::SmallWindow),
            Setting::Screen(on) => {
                (settings.screen, settings.reader) = (on, settings.reader && !on)
            }
            Setting::Color(on) => settings.color = Some(on),
            Setting::Symbols(on) => settings.symbols = on,
            Setting::Reader(on) => settings.reader = on,
            Setting::Lang(lang) => settings.lang = lang,
            Setting::Charset(charset) => settings.charset = charset,
        }
        self.adapt(settings);
        // Whoever changes these could not read the first menu.
        let menu =
            self.current.is_none() && matches!(setting, Setting::Lang(_) | Setting::Charset(_));
        self.ui.setting(command.word, word, menu);
        Ok(())
    }

    fn switch_to_json(&mut self) {
        self.adapt(Settings { json: true, ..self.ui.settings() });
        if let Some(name) = &self.name {
            self.ui.hello(name);
        }
        if let Some(current) = &self.current {
            self.ui.board(current);
        }
    }

    fn adapt(&mut self, settings: Settings) {
        self.ui.adapt(settings, self.keyboard.client(), self.current.as_ref());
    }
}
