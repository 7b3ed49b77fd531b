//! Events as lines of text. Screen mode uses these too, for its messages and answers.

mod bracket;
pub mod contest;
pub mod ending;
pub mod names;
pub mod reports;
pub mod scoreboard;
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
use crate::text::{ContestMsg, Msg, Phrase, Reason, Style, StyledText, TextFormat};
use names::versus;

pub fn output(output: Output, game: Option<&CurrentGame>, config: &Config, page: &mut StyledText) {
    let lang = page.format.lang;
    match output {
        Output::Event(news) => event(news, game, config, page),
        Output::Warning(warning) => refusal(&warning, page),
        Output::Board => game.into_iter().for_each(|game| board(game, page)),
        Output::Help { topic, status } => help::show(topic, status, page),
        Output::Rules(ruleset) => help::rules(ruleset, &config.games, page),
        Output::Changed(_, name, value) => {
            page.line(Msg::Setting { name: &name.text(lang), value: &value.text(lang) })
        }
        Output::StillHere => page.line(Msg::StillHere),
        Output::Hello(_) | Output::Handled | Output::Clocks(_) | Output::Progress(_) => {}
    }
}

/// The whole game so far.
pub fn board(game: &CurrentGame, page: &mut StyledText) {
    game.view().inspect(|view| view.position(game.perspective(), page));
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
    let mut page = StyledText::new(format);
    match seated {
        Some(word) => page.push_styled(Style::Bold, word),
        None => page.push_styled_phrase(Style::Bold, place),
    };
    page.push_str("> ");
    page
}

fn event(event: &Event, game: Option<&CurrentGame>, config: &Config, page: &mut StyledText) {
    match event {
        // The renderer draws the latest scoreboard when the terminal is ready for it.
        Event::Done | Event::Confirm | Event::Scoreboard(_) => {}
        // These are for programs and screens.
        Event::Live(_) | Event::Overview(_) | Event::Status(_) => {}
        Event::ProjectorOff => page.line(Msg::StoppedWatching),
        Event::Refused(reason) => refusal(&**reason, page),
        Event::Account(event) => account(event, config, page),
        Event::Matchmaking(event) => matchmaking(event, page),
        Event::Game(event) => game_event(event, game, page),
        Event::Contest(event) => contest::event(event, page),
        Event::Chat(event) => chat(event, page),
        Event::Host(event) => host(event, page),
        Event::Report(report) => reports::show(report, page),
        Event::Paused(pause) => paused(pause, page),
        Event::PlayOn => page.push_styled_phrase(Style::Good, Msg::PlayOn).end_line(),
        Event::Bye(farewell) => goodbye(*farewell, page),
    }
}

fn host(event: &HostEvent, page: &mut StyledText) {
    match event {
        HostEvent::Unlocked => page.line(Msg::YouHost),
        HostEvent::Did(action) => reports::did(action, page),
        HostEvent::ResetWarning(name) => {
            let warning =
                name.as_ref().map_or(Msg::ResetAllWarning, |name| Msg::ResetWarning { name });
            page.push_styled_phrase(Style::Warning, warning).end_line();
            page.line(Msg::ResetAgain);
        }
        HostEvent::Invited(invitation) => {
            page.line(Msg::HostInvitation { key: &invitation.key });
            page.line(Msg::InvitationUse { seconds: invitation.lasts.as_secs() });
            if let Some(link) = &invitation.link {
                page.line(Msg::InvitationLink { link });
            }
        }
        HostEvent::Pass(key) => {
            page.line(Msg::HostPass { key });
            page.line(Msg::PassUse);
        }
        HostEvent::Locked => page.line(Msg::NoLongerHost),
        HostEvent::TurnedAway(outsider) => reports::turned_away(*outsider, page),
    }
}

pub fn paused(pause: &Pause, page: &mut StyledText) {
    match &pause.text {
        Some(text) => page.push_styled_phrase(Style::Inverse, Msg::PausedFor { text }),
        None => page.push_styled_phrase(Style::Inverse, Msg::Paused),
    }
    .end_line();
}

fn account(event: &AccountEvent, config: &Config, page: &mut StyledText) {
    match event {
        AccountEvent::Welcome(name) => {
            welcome(config, page);
            your_name(name, page);
            help::menu(page);
        }
        AccountEvent::Named(name) => your_name(name, page),
        AccountEvent::NamedByHost(name) => {
            your_name(name, page);
            page.line(Msg::HostChoseName);
        }
        AccountEvent::NamesSwitched(on) => {
            page.line(if *on { Msg::NamesOn } else { Msg::NamesOff })
        }
        AccountEvent::LastingCode(_) => {}
        AccountEvent::Recoded(_) => page.line(Msg::YouAreRecoded),
        AccountEvent::Code(code) => code_with_advice(code, Msg::CodeUse, page),
        AccountEvent::Registered(name, code) => {
            page.line(Msg::Registered { name });
            code_with_advice(code, Msg::KeepCode, page);
        }
        AccountEvent::ForgetWarning => {
            page.push_styled_phrase(Style::Warning, Msg::ForgetWarning).end_line()
        }
        AccountEvent::Forgotten => page.line(Msg::Erased),
    }
}

pub fn welcome(config: &Config, page: &mut StyledText) {
    page.push_styled_phrase(Style::Good, Msg::Welcome).end_line();
    for line in &config.server.motd {
        page.push_str("  ").push(line).end_line();
    }
}

fn your_name(name: &Name, page: &mut StyledText) {
    // The name ends the phrase, in either language.
    page.push_phrase(Msg::YourName { name: &"" }).push_styled(Style::Bold, name).end_line();
}

pub fn your_code(code: &Code, page: &mut StyledText) {
    page.line_with(Msg::YourCode { code }, Style::Bold, &code.to_string());
}

fn code_with_advice(code: &Code, advice: Msg, page: &mut StyledText) {
    your_code(code, page);
    page.push_styled_phrase(Style::Dim, advice).end_line();
}

fn matchmaking(event: &MatchmakingEvent, page: &mut StyledText) {
    let lang = page.format.lang;
    match event {
        MatchmakingEvent::Waiting(ruleset) => {
            page.line(Msg::Waiting { game: &ruleset.title().text(lang) });
            let command = &help::computer_command(*ruleset, lang);
            page.push_styled_phrase(Style::Dim, Msg::OrComputer { command }).end_line();
        }
        MatchmakingEvent::OtherWaits(ruleset, name) => {
            let game = &ruleset.title().text(lang);
            let line = &ruleset.shortest_name(lang);
            page.push_styled_phrase(Style::Good, Msg::OtherWaits { name, game, line }).end_line();
        }
        MatchmakingEvent::Cancelled => page.line(Msg::Cancelled),
        MatchmakingEvent::Rematch(state, name) => page.line(match state {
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
            page.push_styled_phrase(style, message).end_line();
        }
    }
}

fn game_event(event: &GameEvent, game: Option<&CurrentGame>, page: &mut StyledText) {
    match (event, game) {
        (GameEvent::Room(_, event), Some(game)) => room_event(event, game, page),
        (GameEvent::Ended(ending), Some(game)) => {
            ending::in_words(ending, game.perspective(), page)
        }
        (GameEvent::Sealed, Some(CurrentGame { seat: None, .. })) => {
            page.line(ContestMsg::WatchedIsDone)
        }
        (GameEvent::Revealed(revealed, me), _) => ending::revealed(revealed, *me, page),
        (GameEvent::StoppedWatching, _) => page.line(Msg::StoppedWatching),
        (GameEvent::Hint(advice, None) | GameEvent::Review(advice), _) => advice.tell(page),
        (GameEvent::Hint(advice, Some(cost)), _) => {
            advice.tell(page);
            page.line(match cost {
                HintCost::Practice => Msg::HintMadePractice,
                HintCost::Loss => Msg::HintMadeLoss,
            });
        }
        (GameEvent::Seated(_) | GameEvent::Sealed, _)
        | (GameEvent::Room(..) | GameEvent::Ended(_), None) => {}
    }
}

fn room_event(event: &RoomEvent, game: &CurrentGame, page: &mut StyledText) {
    let (perspective, lang) = (game.perspective(), page.format.lang);
    match event {
        RoomEvent::Position(view, _) => {
            introduce(game, page);
            view.position(perspective, page);
        }
        RoomEvent::Moved(view, _) => view.last_move(perspective, page),
        RoomEvent::Hurry(left) => {
            page.push_styled_phrase(Style::Bad, Msg::Hurry { seconds: seconds(*left) }).end_line()
        }
        RoomEvent::Away(seat, left) => {
            let away = Msg::Away { who: &perspective.who(*seat).to(lang), seconds: seconds(*left) };
            page.push_styled_phrase(Style::Warning, away).end_line();
        }
        RoomEvent::Renamed(seat, _) if game.seat != Some(*seat) => {
            page.line(Msg::PlayerRenamed { who: &perspective.who(*seat).to(lang) })
        }
        RoomEvent::Renamed(..) | RoomEvent::MoveReturned(_) | RoomEvent::Clocks(_) => {}
        RoomEvent::Back(seat) => page.line(Msg::Back { who: &perspective.who(*seat).to(lang) }),
    }
}

/// Tells a watcher what they are watching, and a player what they are playing.
pub fn introduce(game: &CurrentGame, page: &mut StyledText) {
    let lang = page.format.lang;
    if game.seat.is_none() {
        let (game, players) =
            (&game.lineup.spec.ruleset.title().text(lang), &versus(&game.lineup.players, lang));
        return page.line(Msg::YouWatch { game, players });
    }
    if let Some(Round { number, of }) = game.lineup.round() {
        page.push_styled_phrase(Style::Cyan, ContestMsg::Round { number, of }).end_line();
    }
    game.view().inspect(|view| view.opening(game.perspective(), page));
}

/// Refusals, warnings and dismissals all start with `! `.
fn refusal(reason: &dyn Reason, page: &mut StyledText) {
    let words = reason.for_terminal(page.format.lang);
    page.push_styled(Style::Warning, format_args!("! {words}")).end_line();
}

fn chat(event: &ChatEvent, page: &mut StyledText) {
    match event {
        ChatEvent::Line(line) => chat_line(line, page),
        ChatEvent::Ignoring(name, true) => page.line(Msg::Ignoring { name }),
        ChatEvent::Ignoring(name, false) => page.line(Msg::Hearing { name }),
        ChatEvent::Muted(on) => page.line(if *on { Msg::YouAreMuted } else { Msg::YouAreUnmuted }),
        ChatEvent::Skipped(count) => page.line(Msg::Skipped { count: *count }),
        ChatEvent::Switched(on) => page.line(if *on { Msg::ChatOn } else { Msg::ChatOff }),
    }
}

fn chat_line(ChatLine { channel, text }: &ChatLine, page: &mut StyledText) {
    match channel {
        Channel::SaidBy(name, _) => {
            page.push_styled(Style::Cyan, format_args!("[{name}]")).push_str(" ").push(text)
        }
        Channel::ToldBy(name) => page.push_styled_phrase(Style::Magenta, Msg::Told { name, text }),
        Channel::ToldTo(name) => page.push_phrase(Msg::YouTold { name, text }),
        Channel::Announced => page.push_styled_phrase(Style::Good, Msg::Announced { text }),
    }
    .end_line();
}

fn goodbye(farewell: Farewell, page: &mut StyledText) {
    match farewell {
        Farewell::Quit => {}
        Farewell::Shutdown => page.line(Msg::ShuttingDown),
        Farewell::Replaced => page.line(Msg::Replaced),
        Farewell::Kicked => page.line(Msg::Kicked),
        Farewell::Dismissed(dismissal) => refusal(&dismissal, page),
    }
    let friendly = matches!(farewell, Farewell::Quit | Farewell::Shutdown);
    page.line(if friendly { Msg::Goodbye } else { Msg::PlainGoodbye });
}
