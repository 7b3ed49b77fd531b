//! Output for programs. [`protocol`] has the messages, and this file says which one an event is.

mod class;
mod contest;
mod host;
mod messages;
mod protocol;
mod reports;

use super::{help, seconds};
use crate::config::Config;
use crate::games::{Ending, GameName, Lineup, Saved, View};
use crate::message::{
    AccountEvent, Channel, ChatEvent, Event, Farewell, GameEvent, Listeners, MatchmakingEvent,
    Pause, RoomEvent, Scoreboard, Slide,
};
use crate::model::{HintCost, Outcome, Participant, RatingChange, Seat, Unrated, Verdict};
use crate::session::{CurrentGame, Output};
use crate::text::{Lang, Reason, SafeText, StyledText, TextFormat};
use protocol::{Fields, Finished, InContest, Message, Position, Rating, SlideFields, VERSION};

pub use messages::MessageFrontend;

/// One line of JSON with no line break, or `None` if programs are not told of `output`. Help and
/// rules are prose even here, and are written in `format`.
pub fn encode(
    output: Output,
    game: Option<&CurrentGame>,
    format: TextFormat,
    config: &Config,
) -> Option<String> {
    let prose = |write: &dyn Fn(&mut StyledText)| {
        let mut out = StyledText::new(format);
        write(&mut out);
        out.as_str().lines().map(String::from).collect()
    };
    let message = match output {
        Output::Event(news) => event(news, game, format.lang, config)?,
        Output::Warning(warning) => refused(&warning, format.lang),
        Output::Board => Message::Board(position(game?)),
        Output::Help { topic, status } => {
            Message::Help { lines: prose(&|out| help::show(topic, status, out)) }
        }
        Output::Rules(ruleset) => {
            Message::Rules { lines: prose(&|out| help::rules(ruleset, &config.games, out)) }
        }
        Output::Changed(_, name, value) => Message::Setting { name: name.en, value: value.en },
        Output::Clocks(clocks) => {
            Message::Clocks { seconds: clocks.left.map(|left| left.map(seconds)) }
        }
        Output::Handled => Message::Handled,
        Output::Progress(progress) => contest::progress(progress),
        Output::StillHere => Message::Here,
        Output::Hello(name) => Message::Hello { protocol: VERSION, name },
    };
    Some(to_line(&message))
}

/// With `is_whole`, it has every row and any bracket.
pub fn scoreboard(board: &Scoreboard, is_whole: bool, lang: Lang) -> String {
    let ladders = board.ladders.iter().map(|(ruleset, best)| {
        (ruleset.key(), best.iter().map(|row| reports::top_row(*ruleset, row)).collect())
    });
    to_line(&Message::Scoreboard {
        join: &board.join,
        players: board.players,
        contest: board.contest.as_deref().map(|table| contest::on_scoreboard(table, is_whole)),
        ladders: Fields(ladders.collect()),
        link: board.link.as_deref(),
        unsaved: board.is_unsaved,
        class: board.class.as_ref(),
        season: board.season.as_deref().map(class::on_scoreboard),
        announcement: board.announcement.as_ref().map(SafeText::as_str),
        shown_rows: board.shown_rows,
        game: board.game.as_ref().map(|game| slide(game, lang).into()),
    })
}

fn slide(slide: &Slide, lang: Lang) -> SlideFields<'_> {
    let (id, players) = slide.named.as_ref().map(|(id, players)| (id.0, &players[..])).unzip();
    SlideFields {
        id,
        game: slide.game.key(),
        players,
        step: slide.step,
        steps: slide.steps,
        state: slide.view.json(),
        open: slide.view.slide_notes().iter().map(|note| note.json(lang)).collect(),
    }
}

fn to_line(message: &Message) -> String {
    serde_json::to_string(message).expect("every key in the protocol is text")
}

fn event<'a>(
    event: &'a Event,
    game: Option<&'a CurrentGame>,
    lang: Lang,
    config: &'a Config,
) -> Option<Message<'a>> {
    Some(match event {
        // A client that is behind needs only the latest, so its frontend asks for `scoreboard`.
        Event::Done | Event::Confirm | Event::Scoreboard(_) => return None,
        Event::ProjectorOff => Message::Left,
        Event::Live(None) => Message::Live { on: false, profile: None, motd: None },
        Event::Live(Some(profile)) => {
            let motd = config.server.motd.iter().map(SafeText::as_str).collect();
            Message::Live { on: true, profile: Some(profile), motd: Some(motd) }
        }
        Event::Status(status) => reports::player_status(status),
        Event::Overview(overview) => reports::lobby(overview),
        Event::Refused(reason) => refused(&**reason, lang),
        Event::Account(event) => account(event),
        Event::Matchmaking(event) => matchmaking(event)?,
        Event::Game(event) => game_event(event, game, lang)?,
        Event::Contest(event) => contest::event(event)?,
        Event::Chat(event) => chat(event),
        Event::Class(event) => class::event(event),
        Event::Host(event) => host::event(event),
        Event::Paused(Pause::Host(text)) => {
            let text = text.as_deref().map(SafeText::as_str);
            Message::Paused { on: true, text, cause: Some("host"), seconds: None }
        }
        Event::Paused(Pause::Outage(count)) => Message::Paused {
            on: true,
            text: None,
            cause: Some("outage"),
            seconds: count.map(seconds),
        },
        Event::PlayOn => Message::Paused { on: false, text: None, cause: None, seconds: None },
        Event::Report(answer) => reports::report(answer),
        Event::Bye(farewell) => Message::Goodbye {
            reason: match farewell {
                Farewell::Quit => "quit",
                Farewell::Shutdown => "shutdown",
                Farewell::Replaced => "replaced",
                Farewell::Kicked => "kicked",
                Farewell::Dismissed(dismissal) => dismissal.key(),
            },
        },
    })
}

fn refused(reason: &dyn Reason, lang: Lang) -> Message<'static> {
    let message = reason.for_terminal(Lang::En);
    Message::Refused { reason: reason.key(), message, text: reason.for_page(lang) }
}

fn account(event: &AccountEvent) -> Message<'_> {
    match event {
        AccountEvent::Welcome(name)
        | AccountEvent::Named(name)
        | AccountEvent::NamedByHost(name) => Message::Name { name },
        AccountEvent::NamesSwitched(on) => Message::NamesSwitched { on: *on },
        AccountEvent::Code(code)
        | AccountEvent::LastingCode(code)
        | AccountEvent::Recoded(code) => Message::Code { code: code.to_string() },
        AccountEvent::Registered(name, code) => {
            Message::Registered { name, code: code.to_string() }
        }
        AccountEvent::ForgetWarning => Message::Confirm { command: "forget" },
        AccountEvent::Forgotten => Message::Forgotten,
        AccountEvent::SignedOut(cause, name) => Message::SignedOut { cause: *cause, name },
    }
}

fn matchmaking(event: &MatchmakingEvent) -> Option<Message<'_>> {
    Some(match event {
        // A program that cares has `who`, or the live lobby.
        MatchmakingEvent::OtherWaits(..) => return None,
        MatchmakingEvent::Waiting(ruleset) => Message::Waiting { game: ruleset.key() },
        MatchmakingEvent::FriendLink(invitation) => Message::FriendLink {
            key: invitation.key.to_string(),
            game: invitation.ruleset.key(),
            link: invitation.link.as_deref(),
        },
        MatchmakingEvent::Invited(ruleset, name) => Message::Friend { name, game: ruleset.key() },
        MatchmakingEvent::Cancelled => Message::Cancelled,
        MatchmakingEvent::Rematch(state, name) => Message::Rematch { state: *state, name },
        MatchmakingEvent::Challenge(state, ruleset, name) => {
            Message::Challenge { state: *state, name, game: ruleset.key() }
        }
    })
}

fn game_event<'a>(
    event: &'a GameEvent,
    game: Option<&'a CurrentGame>,
    lang: Lang,
) -> Option<Message<'a>> {
    Some(match event {
        GameEvent::Seated(_) => return None,
        GameEvent::Room(_, event) => match *event {
            RoomEvent::Position(..) => Message::Start(position(game?)),
            RoomEvent::Moved(..) => Message::Move(position(game?)),
            RoomEvent::Hurry(left) => Message::Clock { seconds: seconds(left) },
            RoomEvent::Away(seat, held) => Message::Away {
                seat: seat.0,
                seconds: seconds(held.grace),
                running: held.is_running,
            },
            RoomEvent::Renamed(seat, ref lineup) => {
                Message::Renamed { seat: seat.0, name: &lineup.players[seat.index()] }
            }
            RoomEvent::MoveReturned(_) | RoomEvent::Clocks(_) => return None,
            RoomEvent::Back(seat) => Message::Back { seat: seat.0 },
        },
        GameEvent::Ended(ending) => end(ending, game?.seat, false),
        GameEvent::Sealed if game?.seat.is_some() => Message::Finished(in_contest(&game?.lineup)?),
        GameEvent::Revealed(ending, seat) => end(ending, *seat, false),
        GameEvent::Missed(ending, seat, _) => end(ending, Some(*seat), true),
        GameEvent::Sealed | GameEvent::StoppedWatching => Message::Left,
        GameEvent::Hint(advice, cost) => Message::Hint {
            advice: advice.json(lang),
            counts_as: cost.map(|cost| match cost {
                HintCost::Practice => "practice",
                HintCost::Loss => "loss",
            }),
        },
        GameEvent::Review(advice, of) => Message::Review {
            advice: advice.json(lang),
            game: of.game.key(),
            id: of.id.map(|id| id.0),
        },
    })
}

fn position(game: &CurrentGame) -> Position<'_> {
    Position {
        game: game.lineup.spec.name().key(),
        players: &game.lineup.players,
        seat: game.seat.map(|seat| seat.0),
        to_move: game.to_move().map(|seat| seat.0).collect(),
        your_turn: game.is_my_turn(),
        state: game.view().map(|view| view.json()),
        contest: in_contest(&game.lineup),
        room: game.lineup.room.0,
    }
}

fn in_contest(lineup: &Lineup) -> Option<InContest> {
    let tag = lineup.contest?;
    Some(InContest { contest: tag.id.0, round: tag.round.map(|round| round.number) })
}

fn finished<'a>(
    name: GameName,
    players: &'a [Participant],
    outcome: Outcome,
    view: Option<&View>,
    seat: Option<Seat>,
) -> Finished<'a> {
    Finished {
        game: name.key(),
        players,
        seat: seat.map(|seat| seat.0),
        result: outcome.verdict.zip(seat).map(|(verdict, seat)| verdict.result(seat).key()),
        winner: outcome.verdict.and_then(winner),
        draw: outcome.verdict == Some(Verdict::Drawn),
        cause: outcome.cause.key(),
        state: view.map(|view| view.json()),
    }
}

fn winner(verdict: Verdict) -> Option<u8> {
    if let Verdict::Won(seat) = verdict { Some(seat.0) } else { None }
}

fn end(ending: &Ending, seat: Option<Seat>, earlier: bool) -> Message<'_> {
    let Ending { lineup, outcome, view, saved, .. } = ending;
    let (saved, receipt) = match saved {
        Saved::As(receipt) => ("yes", Some(receipt)),
        Saved::Later => ("failed", None),
        Saved::Uncounted | Saved::NotKept | Saved::Withheld(_) => ("no", None),
    };
    let ratings = receipt.map(|receipt| receipt.ratings.as_ref());
    let change = ratings.zip(seat).and_then(|(ratings, seat)| ratings.ok()?.get(seat.index()));
    Message::End {
        game: finished(lineup.spec.name(), &lineup.players, *outcome, view.as_ref(), seat),
        saved,
        contest: in_contest(lineup),
        points: ending.points,
        streak: receipt.and_then(|receipt| receipt.streak),
        earlier,
        id: receipt.map(|receipt| receipt.id.0),
        rating: change.map(|&RatingChange { before, after, provisional }| Rating {
            before,
            after,
            provisional,
        }),
        unrated: ratings.and_then(Result::err).map(|why| match why {
            Unrated::NoMove => "no_move",
            Unrated::SameGuests => "same_guests",
        }),
    }
}

fn chat(event: &ChatEvent) -> Message<'_> {
    match event {
        ChatEvent::Line(line) => {
            let (kind, name) = match &line.channel {
                Channel::SaidBy(name, _) => ("say", name.as_str()),
                Channel::ToldBy(name) => ("tell", name.as_str()),
                Channel::ToldTo(name) => ("told", name.as_str()),
                Channel::Announced => ("announce", "host"),
            };
            let room = match line.channel {
                Channel::SaidBy(_, Listeners::Room(room)) => Some(room.0),
                _ => None,
            };
            Message::Chat { kind, name, text: line.text.as_str(), room }
        }
        ChatEvent::Ignoring(name, on) => Message::Ignore { name, on: *on },
        ChatEvent::Muted(on) => Message::Muted { on: *on },
        ChatEvent::Skipped(count) => Message::ChatSkipped { count: *count },
        ChatEvent::Switched(on) => Message::ChatSwitched { on: *on },
    }
}
