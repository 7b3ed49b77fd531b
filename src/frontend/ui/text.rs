//! Events in words.

use std::fmt::{self, Display};
use std::time::Duration;

use super::{Stage, help, reports};
use crate::config::Config;
use crate::games::Kind;
use crate::message::{Channel, Chat, Event, Farewell, Progress, Rematch, RoomEvent};
use crate::model::{Code, Who};
use crate::text::{Lang, Msg, Page, Phrase, Style};

pub fn event(event: &Event, stage: Option<&Stage>, config: &Config, page: &mut Page) {
    let lang = page.look.lang;
    match event {
        Event::Done | Event::Confirm | Event::Seated(_) | Event::Ended(_) => {}
        Event::Refused(reason) => refusal(&**reason, page),
        Event::Welcome(name) => {
            page.styled(Style::Good, Msg::Welcome).end();
            for line in &config.motd {
                page.push("  ").put(line).end();
            }
            page.say(Msg::YourName { name: &page.look.paint(Style::Bold, name) });
            help::menu(page);
        }
        Event::Named(name) => page.say(Msg::YourName { name: &page.look.paint(Style::Bold, name) }),
        Event::Code(secret) => code(secret, Msg::CodeUse, page),
        Event::Waiting(kind) => page.say(Msg::Waiting { game: &title(*kind, lang) }),
        Event::Cancelled => page.say(Msg::Cancelled),
        Event::Rematch(step, name) => page.say(match step {
            Rematch::Asked => Msg::RematchAsked { name },
            Rematch::Offered => Msg::RematchOffered { name },
            Rematch::Off => Msg::RematchOff { name },
        }),
        Event::Challenge(step, kind, name) => {
            let game = &title(*kind, lang);
            let (style, message) = match step {
                Progress::Received => (Style::Cyan, Msg::ChallengeReceived { name, game }),
                Progress::Sent => (Style::Plain, Msg::ChallengeSent { name, game }),
                Progress::Declined => (Style::Plain, Msg::ChallengeDeclined { name }),
                Progress::TurnedDown => (Style::Plain, Msg::ChallengeTurnedDown { name }),
                Progress::Lapsed => (Style::Plain, Msg::ChallengeLapsed { name }),
                Progress::Off => (Style::Plain, Msg::ChallengeOff { name }),
            };
            page.styled(style, message).end();
        }
        Event::Room(_, event) => {
            if let Some(stage) = stage {
                room_event(event, stage, page)
            }
        }
        Event::StoppedWatching => page.say(Msg::StoppedWatching),
        Event::Chat(said) => chat(said, page),
        Event::Ignoring(name, true) => page.say(Msg::Ignoring { name }),
        Event::Ignoring(name, false) => page.say(Msg::Hearing { name }),
        Event::Advice(advice) => advice.tell(page),
        Event::Report(report) => reports::show(report, page),
        Event::Registered(account) => {
            page.say(Msg::Registered { name: &account.0 });
            code(&account.1, Msg::KeepCode, page);
        }
        Event::ForgetWarning => page.styled(Style::Warning, Msg::ForgetWarning).end(),
        Event::Forgotten => page.say(Msg::Erased),
        Event::Host => page.say(Msg::YouHost),
        Event::Muted(true) => page.say(Msg::YouAreMuted),
        Event::Muted(false) => page.say(Msg::YouAreUnmuted),
        Event::ChatSwitched(on) => page.say(if *on { Msg::ChatOn } else { Msg::ChatOff }),
        Event::Bye(farewell) => {
            match farewell {
                Farewell::Quit => {}
                Farewell::Shutdown => page.say(Msg::ShuttingDown),
                Farewell::Replaced => page.say(Msg::Replaced),
                Farewell::Kicked => page.say(Msg::Kicked),
                Farewell::Limit(limit) => refusal(limit.refusal(), page),
            }
            let friendly = matches!(farewell, Farewell::Quit | Farewell::Shutdown);
            page.say(if friendly { Msg::Goodbye } else { Msg::PlainGoodbye });
        }
    }
}

fn room_event(event: &RoomEvent, stage: &Stage, page: &mut Page) {
    let (cast, lang) = (stage.cast(), page.look.lang);
    match event {
        RoomEvent::Position(view) => {
            match stage.seat {
                Some(_) => view.scene().opening(cast, page),
                None => watching(stage, page),
            }
            view.scene().position(cast, page);
        }
        RoomEvent::Moved(view) => view.scene().last_move(cast, page),
        RoomEvent::Hurry(left) => {
            page.styled(Style::Bad, Msg::Hurry { seconds: seconds(*left) }).end()
        }
        RoomEvent::Away(seat, left) => {
            let away = Msg::Away { who: &cast.who(*seat).to(lang), seconds: seconds(*left) };
            page.styled(Style::Warning, away).end();
        }
        RoomEvent::Back(seat) => page.say(Msg::Back { who: &cast.who(*seat).to(lang) }),
    }
}

/// Tells a watcher what they are watching.
pub fn watching(stage: &Stage, page: &mut Page) {
    let lang = page.look.lang;
    if stage.seat.is_none() {
        let (game, players) =
            (&title(stage.lineup.kind, lang), &versus(&stage.lineup.players, lang));
        page.say(Msg::YouWatch { game, players });
    }
}

fn refusal(reason: impl Phrase, page: &mut Page) {
    let words = reason.to(page.look.lang);
    page.paint(Style::Warning, format_args!("! {words}")).end();
}

fn code(code: &Code, advice: Msg, page: &mut Page) {
    page.say(Msg::YourCode { code: &page.look.paint(Style::Bold, code) });
    page.styled(Style::Dim, advice).end();
}

fn chat(Chat { channel, text }: &Chat, page: &mut Page) {
    match channel {
        Channel::SaidBy(name) => {
            page.paint(Style::Cyan, format_args!("[{name}]")).push(" ").put(text)
        }
        Channel::ToldBy(name) => page.styled(Style::Magenta, Msg::Told { name, text }),
        Channel::ToldTo(name) => page.word(Msg::YouTold { name, text }),
        Channel::Announced => page.styled(Style::Good, Msg::Announced { text }),
    }
    .end();
}

/// To the nearest second, but never none.
pub fn seconds(duration: Duration) -> u64 {
    (duration.as_secs_f64().round() as u64).max(1)
}

pub fn title(kind: Kind, lang: Lang) -> impl Display {
    fmt::from_fn(move |f| kind.entry().title.write(lang, f))
}

pub fn versus(players: &[Who], lang: Lang) -> String {
    let names = Vec::from_iter(players.iter().map(|who| who.to(lang).to_string()));
    names.join(&Msg::Versus.to(lang).to_string())
}
