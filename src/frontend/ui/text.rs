//! Events in words.

use std::fmt::{self, Display};

use super::{CurrentGame, help, reports};
use crate::config::Config;
use crate::frontend::seconds;
use crate::games::Kind;
use crate::message::{
    AccountEvent, ChallengeState, Channel, ChatEvent, ChatLine, Event, Farewell, GameEvent,
    HostEvent, MatchmakingEvent, RematchState, RoomEvent,
};
use crate::model::{Code, Participant};
use crate::text::{Lang, Msg, Page, Phrase, Style};

pub fn event(event: &Event, current: Option<&CurrentGame>, config: &Config, page: &mut Page) {
    let lang = page.format.lang;
    match event {
        Event::Done
        | Event::Confirm
        | Event::Game(GameEvent::Seated(_))
        | Event::Game(GameEvent::Ended(_)) => {}
        Event::Refused(reason) => refusal(&**reason, page),
        Event::Account(AccountEvent::Welcome(name)) => {
            page.push_styled_phrase(Style::Good, Msg::Welcome).end_line();
            for line in &config.motd {
                page.push_str("  ").push(line).end_line();
            }
            page.line(Msg::YourName { name: &page.format.styled(Style::Bold, name) });
            help::menu(page);
        }
        Event::Account(AccountEvent::Named(name)) => {
            page.line(Msg::YourName { name: &page.format.styled(Style::Bold, name) })
        }
        Event::Account(AccountEvent::Code(secret)) => code(secret, Msg::CodeUse, page),
        Event::Matchmaking(MatchmakingEvent::Waiting(kind)) => {
            page.line(Msg::Waiting { game: &title(*kind, lang) })
        }
        Event::Matchmaking(MatchmakingEvent::Cancelled) => page.line(Msg::Cancelled),
        Event::Matchmaking(MatchmakingEvent::Rematch(step, name)) => page.line(match step {
            RematchState::Sent => Msg::RematchAsked { name },
            RematchState::Received => Msg::RematchOffered { name },
            RematchState::Off => Msg::RematchOff { name },
        }),
        Event::Matchmaking(MatchmakingEvent::Challenge(step, kind, name)) => {
            let game = &title(*kind, lang);
            let (style, message) = match step {
                ChallengeState::Received => (Style::Cyan, Msg::ChallengeReceived { name, game }),
                ChallengeState::Sent => (Style::Plain, Msg::ChallengeSent { name, game }),
                ChallengeState::DeclinedByThem => (Style::Plain, Msg::ChallengeDeclined { name }),
                ChallengeState::DeclinedByMe => (Style::Plain, Msg::ChallengeTurnedDown { name }),
                ChallengeState::Lapsed => (Style::Plain, Msg::ChallengeLapsed { name }),
                ChallengeState::Off => (Style::Plain, Msg::ChallengeOff { name }),
            };
            page.push_styled_phrase(style, message).end_line();
        }
        Event::Game(GameEvent::Room(_, event)) => {
            if let Some(current) = current {
                room_event(event, current, page)
            }
        }
        Event::Game(GameEvent::StoppedWatching) => page.line(Msg::StoppedWatching),
        Event::Chat(ChatEvent::Line(said)) => chat(said, page),
        Event::Chat(ChatEvent::Ignoring(name, true)) => page.line(Msg::Ignoring { name }),
        Event::Chat(ChatEvent::Ignoring(name, false)) => page.line(Msg::Hearing { name }),
        Event::Game(GameEvent::Hint(advice) | GameEvent::Review(advice)) => advice.tell(page),
        Event::Host(HostEvent::Did(action)) => reports::did(action, page),
        Event::Report(report) => reports::show(report, page),
        Event::Account(AccountEvent::Registered(account)) => {
            page.line(Msg::Registered { name: &account.0 });
            code(&account.1, Msg::KeepCode, page);
        }
        Event::Account(AccountEvent::ForgetWarning) => {
            page.push_styled_phrase(Style::Warning, Msg::ForgetWarning).end_line()
        }
        Event::Account(AccountEvent::Forgotten) => page.line(Msg::Erased),
        Event::Host(HostEvent::Unlocked) => page.line(Msg::YouHost),
        Event::Chat(ChatEvent::Muted(true)) => page.line(Msg::YouAreMuted),
        Event::Chat(ChatEvent::Muted(false)) => page.line(Msg::YouAreUnmuted),
        Event::Chat(ChatEvent::Switched(on)) => {
            page.line(if *on { Msg::ChatOn } else { Msg::ChatOff })
        }
        Event::Bye(farewell) => {
            match farewell {
                Farewell::Quit => {}
                Farewell::Shutdown => page.line(Msg::ShuttingDown),
                Farewell::Replaced => page.line(Msg::Replaced),
                Farewell::Kicked => page.line(Msg::Kicked),
                Farewell::Dismissed(dismissal) => refusal(dismissal, page),
            }
            let friendly = matches!(farewell, Farewell::Quit | Farewell::Shutdown);
            page.line(if friendly { Msg::Goodbye } else { Msg::PlainGoodbye });
        }
    }
}

fn room_event(event: &RoomEvent, current: &CurrentGame, page: &mut Page) {
    let (perspective, lang) = (current.perspective(), page.format.lang);
    match event {
        RoomEvent::Position(view) => {
            match current.seat {
                Some(_) => view.opening(perspective, page),
                None => watching(current, page),
            }
            view.position(perspective, page);
        }
        RoomEvent::Moved(view) => view.last_move(perspective, page),
        RoomEvent::Hurry(left) => {
            page.push_styled_phrase(Style::Bad, Msg::Hurry { seconds: seconds(*left) }).end_line()
        }
        RoomEvent::Away(seat, left) => {
            let away = Msg::Away { who: &perspective.who(*seat).to(lang), seconds: seconds(*left) };
            page.push_styled_phrase(Style::Warning, away).end_line();
        }
        RoomEvent::Back(seat) => page.line(Msg::Back { who: &perspective.who(*seat).to(lang) }),
    }
}

/// Tells a watcher what they are watching.
pub fn watching(current: &CurrentGame, page: &mut Page) {
    let lang = page.format.lang;
    if current.seat.is_none() {
        let (game, players) =
            (&title(current.lineup.kind, lang), &versus(&current.lineup.players, lang));
        page.line(Msg::YouWatch { game, players });
    }
}

fn refusal(reason: impl Phrase, page: &mut Page) {
    let words = reason.to(page.format.lang);
    page.push_styled(Style::Warning, format_args!("! {words}")).end_line();
}

fn code(code: &Code, advice: Msg, page: &mut Page) {
    page.line(Msg::YourCode { code: &page.format.styled(Style::Bold, code) });
    page.push_styled_phrase(Style::Dim, advice).end_line();
}

fn chat(ChatLine { channel, text }: &ChatLine, page: &mut Page) {
    match channel {
        Channel::SaidBy(name) => {
            page.push_styled(Style::Cyan, format_args!("[{name}]")).push_str(" ").push(text)
        }
        Channel::ToldBy(name) => page.push_styled_phrase(Style::Magenta, Msg::Told { name, text }),
        Channel::ToldTo(name) => page.push_phrase(Msg::YouTold { name, text }),
        Channel::Announced => page.push_styled_phrase(Style::Good, Msg::Announced { text }),
    }
    .end_line();
}

pub fn title(kind: Kind, lang: Lang) -> impl Display {
    fmt::from_fn(move |f| kind.entry().title.write(lang, f))
}

pub fn versus(players: &[Participant], lang: Lang) -> String {
    let names = Vec::from_iter(players.iter().map(|who| who.to(lang).to_string()));
    names.join(&Msg::Versus.to(lang).to_string())
}
