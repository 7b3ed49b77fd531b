//! Answering what a client asks for. Anyone is let in, to one channel that carries a game.
//!
//! What has no method here, such as every kind of forwarding, russh refuses.

use futures::FutureExt;
use russh::server::{Auth, ChannelOpenHandle, Handler, Msg, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId, Error, Pty, Sig};
use tokio::sync::{oneshot, watch};

use crate::frontend::Capabilities;
use crate::text::Charset;

/// A channel whose client has asked to begin, and what it has said of itself.
pub struct Started {
    pub channel: Channel<Msg>,
    /// Changes with the size of the window.
    pub client: watch::Receiver<Capabilities>,
    /// `Some` for a terminal whose locale is Korean.
    pub korean: Option<Charset>,
    /// Empty if there was none.
    pub command: Vec<u8>,
}

pub struct Login {
    /// `Some` from when it is opened until it starts.
    channel: Option<Channel<Msg>>,
    /// `None` once a channel has started.
    start: Option<oneshot::Sender<Started>>,
    client: watch::Sender<Capabilities>,
    korean: Option<Charset>,
}

impl Login {
    pub fn new() -> (Self, oneshot::Receiver<Started>) {
        let (start, started) = oneshot::channel();
        let client = watch::Sender::default();
        (Self { channel: None, start: Some(start), client, korean: None }, started)
    }

    /// For a request that belongs before the start. One that comes later ends the connection, so
    /// that such requests cannot pile up while the session is not reading.
    fn answer(&mut self, is_granted: bool, session: &mut Session) -> Result<(), Error> {
        let channel = self.channel.as_mut().ok_or(Error::Inconsistent)?;
        // russh queues a copy of each request there, and stops when that queue is full.
        while channel.wait().now_or_never().flatten().is_some() {}
        let id = channel.id();
        if is_granted { session.channel_success(id) } else { session.channel_failure(id) }
    }

    fn start(&mut self, command: &[u8], session: &mut Session) -> Result<(), Error> {
        self.answer(true, session)?;
        if let Some((channel, start)) = self.channel.take().zip(self.start.take()) {
            // A script has no terminal, and matches on the same words wherever it is run.
            let korean = if self.client.borrow().echo { self.korean } else { None };
            let client = self.client.subscribe();
            let _ = start.send(Started { channel, client, korean, command: command.into() });
        }
        Ok(())
    }

    fn resize(&self, client: Capabilities, columns: u32, rows: u32) {
        let size = |given: u32| given.try_into().unwrap_or(u16::MAX);
        self.client.send_replace(client.in_window(size(columns), size(rows)));
    }
}

/// The charset of a locale such as `ko_KR.UTF-8`, if it is Korean.
fn korean_charset(locale: &str) -> Option<Charset> {
    let locale = locale.to_ascii_lowercase();
    let is_legacy = ["euc", "949"].iter().any(|name| locale.contains(name));
    let is_korean = matches!(locale.split(['_', '-', '.', '@']).next(), Some("ko" | "korean"));
    is_korean.then_some(if is_legacy { Charset::Cp949 } else { Charset::Utf8 })
}

impl Handler for Login {
    type Error = Error;

    async fn auth_none(&mut self, _: &str) -> Result<Auth, Error> {
        Ok(Auth::Accept)
    }

    /// Neither this nor a key is ever asked for, but some clients start by offering one.
    async fn auth_password(&mut self, _: &str, _: &str) -> Result<Auth, Error> {
        Ok(Auth::Accept)
    }

    async fn auth_publickey(&mut self, _: &str, _: VerifiedPublicKey<'_>) -> Result<Auth, Error> {
        Ok(Auth::Accept)
    }

    /// Dropping `reply` refuses the channel.
    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Error> {
        if self.start.is_some() {
            self.channel = Some(channel);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        _: ChannelId,
        name: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.answer(true, session)?;
        // Even a dumb one has been put in raw mode by its client, and so needs the echo.
        let is_ansi = !name.eq_ignore_ascii_case("dumb");
        let client = Capabilities {
            color: is_ansi,
            many_colors: Capabilities::has_many_colors(name),
            echo: true,
            screen: is_ansi,
            ..Capabilities::default()
        };
        self.resize(client, columns, rows);
        Ok(())
    }

    async fn window_change_request(
        &mut self,
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<(), Error> {
        let client = *self.client.borrow();
        self.resize(client, columns, rows);
        Ok(())
    }

    async fn env_request(
        &mut self,
        _: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        let is_locale = ["LANG", "LC_ALL", "LC_MESSAGES"].contains(&name);
        if is_locale {
            self.korean = self.korean.or(korean_charset(value));
        }
        self.answer(is_locale, session)
    }

    async fn shell_request(&mut self, _: ChannelId, session: &mut Session) -> Result<(), Error> {
        self.start(b"", session)
    }

    async fn exec_request(
        &mut self,
        _: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result<(), Error> {
        self.start(command, session)
    }

    /// russh would leave this and the next unanswered, and the client hanging.
    async fn subsystem_request(
        &mut self,
        _: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.answer(false, session)
    }

    async fn x11_request(
        &mut self,
        _: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Error> {
        self.answer(false, session)
    }

    /// It ends the connection, as most signals would end a program.
    async fn signal(&mut self, _: ChannelId, _: Sig, _: &mut Session) -> Result<(), Error> {
        Err(Error::Disconnect)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_korean_locale_gives_korean_and_it_may_name_the_older_charset() {
        for locale in ["ko", "ko_KR", "ko_KR.UTF-8", "ko-KR", "KO_kr.utf8"] {
            assert!(korean_charset(locale) == Some(Charset::Utf8), "{locale}");
        }
        for locale in ["ko_KR.eucKR", "ko_KR.EUC-KR", "ko_KR.CP949", "Korean_Korea.949"] {
            assert!(korean_charset(locale) == Some(Charset::Cp949), "{locale}");
        }
        for locale in ["", "C.UTF-8", "en_US.UTF-8", "kok_IN", "ja_JP.eucJP", "en_KR"] {
            assert!(korean_charset(locale).is_none(), "{locale}");
        }
    }
}
