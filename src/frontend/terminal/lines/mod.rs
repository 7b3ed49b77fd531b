//! Events as lines of text. Screen mode uses these too, for its messages and answers.

mod bracket;
mod class;
pub mod contest;
pub mod ending;
pub mod names;
pub mod reports;
pub mod scoreboard;
mod slide;
pub mod standings;

use crate::config::Config;
use crate::frontend::{help, seconds};
use crate::games::Round;
use crate::message::{
    AccountEvent, ChallengeState, Channel, ChatEvent, ChatLine, Event, Farewell, GameEvent,
    HostEvent, MatchmakingEvent, Pause, RematchState, Role, RoomEvent,
};
use crate::model::{Code, HintCost, Name};
use crate::session::{CurrentGame, Output, SessionState};
use crate::text::{ClassMsg, ContestMsg, Msg, Phrase, Reason, Style, StyledText, TextFormat};
use names::versus;

pub fn output(output: Output, game: Option<&CurrentGame>, config: &Config, out: &mut StyledText) {
    let lang = out.format.lang;
    match output {
        Output::Event(news) => event(news, game, config, out),
        Output::Warning(warning) => refusal(&warning, out),
        Output::Board => {
            if let Some(game) = game {
                board(game, out);
            }
        }
        Output::Help { topic, status } => help::show(topic, status, out),
        Output::Rules(ruleset) => help::rules(ruleset, &config.games, out),
        Output::Changed(_, name, value) => {
            out.line(Msg::Setting { name: &name.text(lang), value: &value.text(lang) })
        }
        Output::StillHere => out.line(Msg::StillHere),
        Output::Hello(_) | Output::Handled | Output::Clocks(_) | Output::Progress(_) => {}
    }
}

/// The whole game so far.
pub fn board(game: &CurrentGame, out: &mut StyledText) {
    if let Some(view) = game.view() {
        view.position(game.perspective(), out);
    }
}

pub fn prompt(state: SessionState, format: TextFormat) -> StyledText {
    let seated = state.game.and_then(|game| Some(game.view()?.prompt(game.seat?, format.lang)));
    let place = match state.game {
        Some(_) => Msg::WatchingPrompt,
        None if state.status.waiting.is_some() => Msg::WaitingPrompt,
        None if state.status.role == Role::Entrant => Msg::ContestPrompt,
        None if state.status.role == Role::Projector => Msg::ProjectorPrompt,
        None => Msg::LobbyPrompt,
    };
    let mut out = StyledText::new(format);
    match seated {
        Some(word) => out.push_styled(Style::Bold, word),
        None => out.push_styled_phrase(Style::Bold, place),
    };
    out.push_str("> ");
    out
}

fn event(event: &Event, game: Option<&CurrentGame>, config: &Config, out: &mut StyledText) {
    match event {
        // The renderer draws the latest scoreboard when the terminal is ready for it.
        Event::Done | Event::Confirm | Event::Scoreboard(_) => {}
        // These are for programs and screens.
        Event::Live(_) | Event::Overview(_) | Event::Status(_) => {}
        Event::ProjectorOff => out.line(Msg::StoppedWatching),
        Event::Refused(reason) => refusal(&**reason, out),
        Event::Account(event) => account(event, config, out),
        Event::Matchmaking(event) => matchmaking(event, out),
        Event::Game(event) => game_event(event, game, out),
        Event::Contest(event) => contest::event(event, out),
        Event::Chat(event) => chat(event, out),
        Event::Class(event) => class::event(event, out),
        Event::Host(event) => host(event, out),
        Event::Report(report) => reports::show(report, out),
        Event::Paused(pause) => paused(pause, out),
        Event::PlayOn => out.styled_line(Style::Good, Msg::PlayOn),
        Event::Bye(farewell) => goodbye(*farewell, out),
    }
}

fn host(event: &HostEvent, out: &mut StyledText) {
    match event {
        HostEvent::Unlocked => out.line(Msg::YouHost),
        HostEvent::Did(action) => reports::did(action, out),
        HostEvent::ResetWarning(name) => {
            let warning =
                name.as_ref().map_or(Msg::ResetAllWarning, |name| Msg::ResetWarning { name });
            out.styled_line(Style::Warning, warning);
            out.line(Msg::ResetAgain);
        }
        HostEvent::DeleteWarning(class, count) => {
            out.styled_line(Style::Warning, ClassMsg::DeleteWarning { class, count: *count });
            out.line(ClassMsg::DeleteAgain);
        }
        HostEvent::ShutdownWarning => out.styled_line(Style::Warning, Msg::ShutdownWarning),
        HostEvent::Invited(invitation) => {
            out.line(Msg::HostInvitation { key: &invitation.key });
            out.line(Msg::InvitationUse { seconds: invitation.lasts.as_secs() });
            if let Some(link) = &invitation.link {
                out.line(Msg::InvitationLink { link });
            }
        }
        HostEvent::Pass(key) => {
            out.line(Msg::HostPass { key });
            out.line(Msg::PassUse);
        }
        HostEvent::Locked => out.line(Msg::NoLongerHost),
        HostEvent::TurnedAway(outsider) => reports::turned_away(*outsider, out),
    }
}

pub fn paused(pause: &Pause, out: &mut StyledText) {
    match pause {
        Pause::Host(Some(text)) => out.styled_line(Style::Inverse, Msg::PausedFor { text }),
        Pause::Host(None) => out.styled_line(Style::Inverse, Msg::Paused),
        Pause::Outage(None) => out.styled_line(Style::Inverse, ContestMsg::Outage),
        Pause::Outage(Some(count)) => {
            out.styled_line(Style::Inverse, ContestMsg::OutageEnds { seconds: seconds(*count) })
        }
    }
}

fn account(event: &AccountEvent, config: &Config, out: &mut StyledText) {
    match event {
        AccountEvent::Welcome(name) => {
            welcome(config, out);
            your_name(name, out);
            help::menu(out);
        }
        AccountEvent::Named(name) => your_name(name, out),
        AccountEvent::NamedByHost(name) => {
            your_name(name, out);
            out.line(Msg::HostChoseName);
        }
        AccountEvent::NamesSwitched(true) => out.line(Msg::NamesOn),
        AccountEvent::NamesSwitched(false) => out.line(Msg::NamesOff),
        AccountEvent::LastingCode(_) => {}
        AccountEvent::Recoded(_) => out.line(Msg::YouAreRecoded),
        AccountEvent::Code(code) => {
            your_code(code, out);
            out.styled_line(Style::Dim, Msg::CodeUse);
        }
        AccountEvent::Registered(name, code) => {
            out.line(Msg::Registered { name });
            your_code(code, out);
            out.styled_line(Style::Dim, Msg::KeepCode);
        }
        AccountEvent::ForgetWarning => out.styled_line(Style::Warning, Msg::ForgetWarning),
        AccountEvent::Forgotten => out.line(Msg::Erased),
        AccountEvent::SignedOut(why, name) => class::signed_out(*why, name, out),
    }
}

pub fn welcome(config: &Config, out: &mut StyledText) {
    out.styled_line(Style::Good, Msg::Welcome);
    for line in &config.server.motd {
        out.push_str("  ").push(line).end_line();
    }
}

fn your_name(name: &Name, out: &mut StyledText) {
    // The name ends the phrase, in either language.
    out.push_phrase(Msg::YourName { name: &"" }).push_styled(Style::Bold, name).end_line();
}

pub fn your_code(code: &Code, out: &mut StyledText) {
    out.line_with(Msg::YourCode { code }, Style::Bold, &code.to_string());
}

fn matchmaking(event: &MatchmakingEvent, out: &mut StyledText) {
    let lang = out.format.lang;
    match event {
        MatchmakingEvent::Waiting(ruleset) => {
            out.line(Msg::Waiting { game: &ruleset.title().text(lang) });
            let command = &help::computer_command(*ruleset, lang);
            out.styled_line(Style::Dim, Msg::OrComputer { command });
        }
        MatchmakingEvent::OtherWaits(ruleset, name) => {
            let game = &ruleset.title().text(lang);
            let line = &ruleset.shortest_name(lang);
            out.styled_line(Style::Good, Msg::OtherWaits { name, game, line });
        }
        MatchmakingEvent::FriendLink(invitation) => {
            out.line(Msg::SendFriend { game: &invitation.ruleset.title().text(lang) });
            if let Some(link) = &invitation.link {
                out.push_styled(Style::Cyan, link).end_line();
            }
            out.line(Msg::FriendTypes { key: &invitation.key });
        }
        MatchmakingEvent::Invited(ruleset, name) => {
            out.line(Msg::InvitedBy { name, game: &ruleset.title().text(lang) });
        }
        MatchmakingEvent::Cancelled => out.line(Msg::Cancelled),
        MatchmakingEvent::Rematch(state, name) => out.line(match state {
            RematchState::Sent => Msg::RematchAsked { name },
            RematchState::Received => Msg::RematchOffered { name },
            RematchState::Off => Msg::RematchOff { name },
        }),
        MatchmakingEvent::Challenge(state, ruleset, name) => {
            let game = &ruleset.title().text(lang);
            let message = match state {
                ChallengeState::Received => Msg::ChallengeReceived { name, game },
                ChallengeState::Sent => Msg::ChallengeSent { name, game },
                ChallengeState::DeclinedByThem => Msg::ChallengeDeclined { name },
                ChallengeState::DeclinedByMe => Msg::ChallengeTurnedDown { name },
                ChallengeState::Lapsed => Msg::ChallengeLapsed { name },
                ChallengeState::Off => Msg::ChallengeOff { name },
            };
            let style = if *state == ChallengeState::Received { Style::Cyan } else { Style::Plain };
            out.styled_line(style, message);
        }
    }
}

fn game_event(event: &GameEvent, game: Option<&CurrentGame>, out: &mut StyledText) {
    match (event, game) {
        (GameEvent::Room(_, event), Some(game)) => room_event(event, game, out),
        (GameEvent::Ended(ending), Some(game)) => ending::in_words(ending, game.perspective(), out),
        (GameEvent::Sealed, Some(CurrentGame { seat: None, .. })) => {
            out.line(ContestMsg::WatchedIsDone)
        }
        (GameEvent::Revealed(revealed, me), _) => ending::revealed(revealed, *me, out),
        (GameEvent::Missed(missed, me, _), _) => ending::missed(missed, *me, out),
        (GameEvent::StoppedWatching, _) => out.line(Msg::StoppedWatching),
        (GameEvent::Hint(advice, None) | GameEvent::Review(advice, _), _) => advice.tell(out),
        (GameEvent::Hint(advice, Some(cost)), _) => {
            advice.tell(out);
            out.line(match cost {
                HintCost::Practice => Msg::HintMadePractice,
                HintCost::Loss => Msg::HintMadeLoss,
            });
        }
        (GameEvent::Seated(_) | GameEvent::Sealed, _)
        | (GameEvent::Room(..) | GameEvent::Ended(_), None) => {}
    }
}

fn room_event(event: &RoomEvent, game: &CurrentGame, out: &mut StyledText) {
    let perspective = game.perspective();
    let lang = out.format.lang;
    match event {
        RoomEvent::Position(view, _) => {
            introduce(game, out);
            view.position(perspective, out);
        }
        RoomEvent::Moved(view, _) => view.last_move(perspective, out),
        RoomEvent::Hurry(left) => {
            out.styled_line(Style::Bad, Msg::Hurry { seconds: seconds(*left) })
        }
        RoomEvent::Away(seat, held) => {
            let who = &perspective.who(*seat).to(lang);
            let seconds = seconds(held.grace);
            let away = if held.is_running {
                Msg::Away { who, seconds }
            } else {
                Msg::AwayOffTurn { who, seconds }
            };
            out.styled_line(Style::Warning, away);
        }
        RoomEvent::Renamed(seat, _) if game.seat != Some(*seat) => {
            out.line(Msg::PlayerRenamed { who: &perspective.who(*seat).to(lang) })
        }
        RoomEvent::Renamed(..) | RoomEvent::MoveReturned(_) | RoomEvent::Clocks(_) => {}
        RoomEvent::Back(seat) => out.line(Msg::Back { who: &perspective.who(*seat).to(lang) }),
    }
}

/// Tells a watcher what they are watching, and a player what they are playing.
pub fn introduce(game: &CurrentGame, out: &mut StyledText) {
    let lang = out.format.lang;
    if game.seat.is_none() {
        let players = &versus(&game.lineup.players, lang);
        let game = &game.lineup.spec.ruleset.title().text(lang);
        return out.line(Msg::YouWatch { game, players });
    }
    if let Some(Round { number, of }) = game.lineup.round() {
        out.styled_line(Style::Cyan, ContestMsg::Round { number, of });
    }
    if let Some(view) = game.view() {
        view.opening(game.perspective(), out);
    }
}

/// Refusals, warnings and dismissals all start with `! `.
fn refusal(reason: &dyn Reason, out: &mut StyledText) {
    let words = reason.for_terminal(out.format.lang);
    out.push_styled(Style::Warning, format_args!("! {words}")).end_line();
}

fn chat(event: &ChatEvent, out: &mut StyledText) {
    match event {
        ChatEvent::Line(line) => chat_line(line, out),
        ChatEvent::Ignoring(name, true) => out.line(Msg::Ignoring { name }),
        ChatEvent::Ignoring(name, false) => out.line(Msg::Hearing { name }),
        ChatEvent::Muted(on) => out.line(if *on { Msg::YouAreMuted } else { Msg::YouAreUnmuted }),
        ChatEvent::Skipped(count) => out.line(Msg::Skipped { count: *count }),
        ChatEvent::Switched(on) => out.line(if *on { Msg::ChatOn } else { Msg::ChatOff }),
    }
}

fn chat_line(ChatLine { channel, text }: &ChatLine, out: &mut StyledText) {
    match channel {
        Channel::SaidBy(name, _) => {
            out.push_styled(Style::Cyan, format_args!("[{name}]"));
            out.push_str(" ").push(text).end_line();
        }
        Channel::ToldBy(name) => out.styled_line(Style::Magenta, Msg::Told { name, text }),
        Channel::ToldTo(name) => out.line(Msg::YouTold { name, text }),
        Channel::Announced => out.styled_line(Style::Good, Msg::Announced { text }),
    }
}

fn goodbye(farewell: Farewell, out: &mut StyledText) {
    match farewell {
        Farewell::Quit => {}
        Farewell::Shutdown => out.line(Msg::ShuttingDown),
        Farewell::Replaced => out.line(Msg::Replaced),
        Farewell::Kicked => out.line(Msg::Kicked),
        Farewell::Dismissed(dismissal) => refusal(&dismissal, out),
    }
    let friendly = matches!(farewell, Farewell::Quit | Farewell::Shutdown);
    out.line(if friendly { Msg::Goodbye } else { Msg::PlainGoodbye });
}
