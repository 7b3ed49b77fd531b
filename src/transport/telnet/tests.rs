use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::frontend::Capabilities;
use crate::message::{AccountEvent, Event, PlayerStatus};
use crate::model::{Name, PlayClock};
use crate::session::{Frontend, Input, Session};
use crate::sim::fuzz;

/// A telnet that has sent the probe, and what has come of the bytes that it was fed since.
struct Client {
    telnet: Telnet,
    inputs: Vec<Input>,
    replies: Vec<u8>,
}

impl Client {
    fn new() -> Self {
        let mut telnet = Telnet::new(Arc::default());
        telnet.negotiation.probed();
        Self { telnet, inputs: Vec::new(), replies: Vec::new() }
    }

    fn feed(&mut self, bytes: &[u8]) {
        self.telnet.decode(bytes, None);
        self.replies.append(self.telnet.terminal.unsent());
    }

    /// Only after all bytes are in, since what a key means depends on what has been negotiated.
    fn read_inputs(&mut self) {
        let terminal = &mut self.telnet.terminal;
        while let Some(input) = terminal.next_input(None) {
            terminal.start_input(state(&PlayerStatus::default()), false);
            self.inputs.push(input);
        }
        terminal.unsent().clear();
    }

    /// Feeds `bytes` whole and in pieces of `step`, and checks that it makes no difference.
    fn fed(bytes: &[u8], step: usize) -> Self {
        let (mut whole, mut split) = (Self::new(), Self::new());
        whole.feed(bytes);
        bytes.chunks(step).for_each(|piece| split.feed(piece));
        whole.read_inputs();
        split.read_inputs();
        assert_eq!((&whole.inputs, &whole.replies), (&split.inputs, &split.replies));
        assert_eq!(whole.capabilities(), split.capabilities());
        whole
    }

    fn capabilities(&self) -> Capabilities {
        self.telnet.negotiation.capabilities()
    }
}

fn client(bytes: &[u8]) -> Client {
    Client::fed(bytes, 1)
}

/// DO BINARY, DO NAWS and TTYPE SEND; then WILL ECHO and WILL SGA.
const ASK: &[u8] = b"\xff\xfd\x00\xff\xfd\x1f\xff\xfa\x18\x01\xff\xf0";
const OFFER: &[u8] = b"\xff\xfb\x01\xff\xfb\x03";

fn named(terminal: &str) -> Vec<u8> {
    [b"\xff\xfb\x18\xff\xfa\x18\x00", terminal.as_bytes(), b"\xff\xf0"].concat()
}

/// Checks what a client is sent, whether it gets colour and a screen, and that its line is kept.
#[track_caller]
fn serves(sends: &[u8], replies: &[&[u8]], (color, screen): (bool, bool)) {
    let client = client(&["이".as_bytes(), sends, "름\r\n".as_bytes()].concat());
    assert_eq!(client.replies, replies.concat());
    let many_colors = sends.windows(5).any(|name| name.eq_ignore_ascii_case(b"xterm"));
    // One that has said DO ECHO or DONT ECHO has answered the offer.
    let has_answered = sends.windows(2).any(|pair| pair == b"\xfd\x01" || pair == b"\xfe\x01");
    let screen_pending = replies.contains(&OFFER) && !has_answered;
    assert_eq!(
        client.capabilities(),
        Capabilities {
            color,
            many_colors,
            echo: screen,
            screen,
            screen_pending,
            columns: 80,
            rows: 24
        }
    );
    assert_eq!(client.inputs, [Input::Line("이름".into())]);
}

#[test]
fn gnu_telnet_gets_a_screen() {
    let sends = b"\xff\xfb\x18\xff\xfb\x00\xff\xfb\x1f\xff\xfa\x1f\x00\x50\x00\x18\xff\xf0\
        \xff\xfa\x18\x00XTERM-256COLOR\xff\xf0\xff\xfd\x01\xff\xfd\x03";
    serves(sends, &[ASK, OFFER], (true, true));
}

#[test]
fn busybox_telnet_gets_a_screen_though_it_refuses_binary() {
    let sends = [&named("xterm"), &b"\xff\xfc\x00\xff\xfd\x01\xff\xfd\x03"[..]].concat();
    serves(&sends, &[ASK, OFFER], (true, true));
}

#[test]
fn putty_speaks_first_and_gets_a_screen() {
    let sends = b"\xff\xfb\x1f\xff\xfb\x20\xff\xfb\x18\xff\xfb\x27\xff\xfd\x01\xff\xfb\x03\
        \xff\xfd\x03\xff\xfb\x00\xff\xfa\x18\x00XTERM\xff\xf0";
    let replies = b"\xff\xfd\x1f\xff\xfe\x20\xff\xfd\x00\xff\xfa\x18\x01\xff\xf0\xff\xfe\x27\
        \xff\xfb\x01\xff\xfd\x03\xff\xfb\x03";
    serves(sends, &[replies], (true, true));
}

#[test]
fn a_mud_client_gets_colour_and_a_dumb_terminal_nothing() {
    for mud in ["TINTIN++", "Mudlet", "mushclient"] {
        serves(&named(mud), &[ASK], (true, false));
    }
    serves(&named("dumb"), &[ASK], (false, false));
}

#[test]
fn nc_and_curl_get_plain_lines() {
    serves(b"", &[], (false, false));
    serves(b"\xff\xfc\x18", &[], (false, false));
    let curl = b"\xff\xfc\x18\xff\xfb\x1f\xff\xfa\x1f\x00\x00\x00\x00\xff\xf0";
    serves(curl, &[b"\xff\xfd\x1f"], (false, false));
}

#[test]
fn echo_waits_for_the_client_to_agree() {
    serves(&named("ANSI"), &[ASK, OFFER], (true, false));
    serves(&[&named("ANSI"), &b"\xff\xfe\x01"[..]].concat(), &[ASK, OFFER], (true, false));
}

#[test]
fn every_timing_mark_is_answered_and_telnet_keys_are_keys() {
    let client = client(b"\xff\xf4\xff\xfd\x06\xff\xed\xff\xfd\x06\xff\xec");
    assert_eq!(client.replies, b"\xff\xfb\x06\xff\xfb\x06");
    assert_eq!(client.inputs, [Input::Interrupt, Input::Quit]);
}

#[test]
fn unknown_commands_vanish_without_a_trace() {
    let junk: [&[u8]; 3] =
        [b"\xff\xf1\xff\xed", b"\xff\xfb\x63", b"\xff\xfa\x63a\r\n\xff\xffb\xff\xf0"];
    for junk in junk {
        assert_eq!(client(&[b"a", junk, b"b\n"].concat()).inputs, [Input::Line("ab".into())]);
    }
    assert_eq!(client(b"c\xff\n").inputs, [Input::Line("c".into())]);
}

#[test]
fn what_rfc_1123_requires_is_agreed_to_or_answered() {
    assert_eq!(
        client(b"\xff\xfb\x03\xff\xfd\x00\xff\xf5").replies,
        b"\xff\xfd\x03\xff\xfb\x00\xff\xf2"
    );
    let output = String::from_utf8(output_for(b"\xff\xf6\xff\xf6\n")).unwrap();
    assert_eq!(output.matches("Yes, dugout is here.\r\n").count(), 1);
}

#[test]
fn a_screen_is_sent_no_bare_cr_which_telnet_would_need_a_nul_after() {
    let (mut telnet, name) = (Telnet::new(Arc::default()), Name::parse("Ann").unwrap());
    let status = PlayerStatus::default();
    let state = SessionState { name: Some(&name), ready: true, ..state(&status) };
    for input in [b"\xff\xfd\x01".as_slice(), b"\xff\xf6"] {
        telnet.decode(input, None);
        telnet.terminal.give_slot();
        telnet.terminal.draw(state);
    }
    let sent = String::from_utf8_lossy(telnet.terminal.unsent());
    assert!(
        sent.contains("dugout is here") && !sent.replace("\r\n", "").contains('\r'),
        "{sent:?}"
    );
}

#[test]
fn an_absurd_window_is_clamped() {
    let size = |naws: &[u8]| {
        let window = client(&[b"\xff\xfa\x1f", naws, b"\xff\xf0"].concat()).capabilities();
        (window.columns, window.rows)
    };
    assert_eq!(size(&[0xff; 8]), (250, 100));
    assert_eq!(size(&[0, 1, 0, 1]), (20, 2));
}

#[test]
fn a_peer_that_argues_with_every_answer_is_soon_left_alone() {
    let mut client = client(b"\xff\xfd\x01");
    for _ in 0..2000 {
        let retort = if client.replies.ends_with(b"\xfb\x01") { 0xfe } else { 0xfd };
        client.replies.clear();
        client.feed(&[0xff, retort, 1]);
    }
    assert!(client.replies.is_empty());
}

#[test]
fn fuzz_telnet() {
    fuzz::run((fuzz::telnet(), 1..9_usize), |(bytes, step)| {
        let client = Client::fed(&bytes, step);
        assert!(client.replies.len() <= 5 * bytes.len());
        let has = |bytes: &[u8], command| bytes.windows(3).any(|window| window == command);
        assert!(
            has(&bytes, b"\xff\xfd\x00") || !has(&client.replies, b"\xff\xfb\x00"),
            "WILL BINARY unasked"
        );
    });
}

/// What a session in the lobby writes for `bytes`, if every request is answered with nothing.
fn output_for(bytes: &[u8]) -> Vec<u8> {
    let (now, mut telnet) = (PlayClock::start().now(), Telnet::new(Arc::default()));
    let mut session = Session::new(&Config::default(), now.real);
    session.receive(AccountEvent::Welcome(Name::stored("Mina")).into(), &mut telnet.terminal);
    session.receive(Event::Done, &mut telnet.terminal);
    telnet.decode(bytes, None);
    while session.needs_slot() || (session.wants_input() && telnet.terminal.has_input()) {
        session.give_slot();
        session.advance(now, &mut telnet.terminal);
        while session.next_outgoing().is_some() {
            session.receive(Event::Done, &mut telnet.terminal);
        }
        telnet.terminal.draw(session.state());
    }
    std::mem::take(telnet.terminal.unsent())
}

#[test]
fn no_bytes_make_a_session_panic_or_say_much_more_than_it_heard() {
    let line = fuzz::line().prop_map(|line| format!("{line}\r\n").into_bytes());
    fuzz::run(vec(prop_oneof![line, fuzz::telnet(), fuzz::keys()], 0..4), |pieces| {
        let bytes = pieces.concat();
        assert!(output_for(&bytes).len() < 2000 + 1000 * bytes.len());
    });
}

fn state(status: &PlayerStatus) -> SessionState<'_> {
    let (name, now, pause, contest, game, is_live, ready) = Default::default();
    SessionState { name, status, now, pause, contest, game, is_live, ready }
}
