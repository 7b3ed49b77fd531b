//! Events as JSON, for programs. docs/json.md describes each; none may change its meaning.

use serde_json::{Value, json};

use super::CurrentGame;
use super::text::seconds;
use crate::games::{Kind, View};
use crate::message::{
    AccountEvent, Activity, ChallengeState, Channel, ChatEvent, Ending, Event, Farewell, GameEvent,
    HostAction, HostEvent, MatchmakingEvent, RematchState, Report, RoomEvent, Saved, StoredGame,
};
use crate::model::{Name, Outcome, Participant, Record, Seat, Standing, Verdict};
use crate::text::{Lang, Phrase, Reason, Word};

const PROTOCOL: u32 = 1;

pub fn hello(name: &Name) -> Value {
    json!({"event": "hello", "protocol": PROTOCOL, "name": name.as_str()})
}

pub fn setting(name: Word, value: Word) -> Value {
    json!({"event": "setting", "name": name.en, "value": value.en})
}

pub fn prose(event: &str, text: &str) -> Value {
    json!({"event": event, "lines": Value::from_iter(text.lines())})
}

pub fn position(event: &str, current: &CurrentGame) -> Value {
    let game_view = current.game_view();
    let may_move = |seat: &Seat| game_view.is_some_and(|game_view| game_view.may_move(*seat));
    json!({
        "event": event,
        "game": current.lineup.kind.key(),
        "players": players(&current.lineup.players),
        "seat": current.seat.map(|seat| seat.0),
        "to_move": Value::from_iter(current.perspective().seats().filter(may_move).map(|seat| seat.0)),
        "your_turn": current.seat.as_ref().is_some_and(may_move),
        "state": game_view.map(|game_view| game_view.json()),
    })
}

pub fn event(event: &Event, current: Option<&CurrentGame>) -> Option<Value> {
    Some(match event {
        Event::Done | Event::Confirm | Event::Game(GameEvent::Seated(_)) => return None,
        Event::Refused(reason) => refused(&**reason),
        Event::Account(AccountEvent::Welcome(name)) | Event::Account(AccountEvent::Named(name)) => {
            json!({"event": "name", "name": name.as_str()})
        }
        Event::Account(AccountEvent::Code(code)) => {
            json!({"event": "code", "code": code.to_string()})
        }
        Event::Matchmaking(MatchmakingEvent::Waiting(kind)) => {
            json!({"event": "waiting", "game": kind.key()})
        }
        Event::Matchmaking(MatchmakingEvent::Cancelled) => json!({"event": "cancelled"}),
        Event::Matchmaking(MatchmakingEvent::Rematch(step, name)) => {
            let state = match step {
                RematchState::Sent => "sent",
                RematchState::Received => "received",
                RematchState::Off => "off",
            };
            json!({"event": "rematch", "state": state, "name": name.as_str()})
        }
        Event::Matchmaking(MatchmakingEvent::Challenge(step, kind, name)) => {
            let state = match step {
                ChallengeState::Sent => "sent",
                ChallengeState::Received => "received",
                ChallengeState::DeclinedByThem | ChallengeState::DeclinedByMe => "declined",
                ChallengeState::Lapsed => "lapsed",
                ChallengeState::Off => "off",
            };
            json!({"event": "challenge", "state": state, "name": name.as_str(), "game": kind.key()})
        }
        Event::Game(GameEvent::Room(_, event)) => match event {
            RoomEvent::Position(_) => position("start", current?),
            RoomEvent::Moved(_) => position("move", current?),
            RoomEvent::Hurry(left) => json!({"event": "clock", "seconds": seconds(*left)}),
            RoomEvent::Away(seat, left) => {
                json!({"event": "away", "seat": seat.0, "seconds": seconds(*left)})
            }
            RoomEvent::Back(seat) => json!({"event": "back", "seat": seat.0}),
        },
        Event::Game(GameEvent::Ended(ending)) => end(ending, current?.seat),
        Event::Game(GameEvent::StoppedWatching) => json!({"event": "left"}),
        Event::Chat(ChatEvent::Line(chat)) => {
            let (kind, name) = match &chat.channel {
                Channel::SaidBy(name) => ("say", name.as_str()),
                Channel::ToldBy(name) => ("tell", name.as_str()),
                Channel::ToldTo(name) => ("told", name.as_str()),
                Channel::Announced => ("announce", "host"),
            };
            json!({"event": "chat", "kind": kind, "name": name, "text": chat.text.as_str()})
        }
        Event::Chat(ChatEvent::Ignoring(name, on)) => {
            json!({"event": "ignore", "name": name.as_str(), "on": on})
        }
        Event::Game(GameEvent::Hint(advice) | GameEvent::Review(advice)) => advice.json(),
        Event::Host(HostEvent::Did(action)) => {
            let (command, target, saved) = match &**action {
                HostAction::Kicked(name) => ("kick", name.to_string(), None),
                HostAction::Ban { address, banned: true, saved } => {
                    ("ban", address.to_string(), Some(saved))
                }
                HostAction::Ban { address, saved, .. } => {
                    ("unban", address.to_string(), Some(saved))
                }
                HostAction::Muted(name, true) => ("mute", name.to_string(), None),
                HostAction::Muted(name, false) => ("unmute", name.to_string(), None),
                HostAction::Released(name) => ("release", name.to_string(), None),
            };
            json!({"event": "done", "command": command, "target": target, "saved": saved})
        }
        Event::Report(answer) => report(answer),
        Event::Account(AccountEvent::Registered(account)) => {
            json!({"event": "registered", "name": account.0.as_str(), "code": account.1.to_string()})
        }
        Event::Account(AccountEvent::ForgetWarning) => {
            json!({"event": "confirm", "command": "forget"})
        }
        Event::Account(AccountEvent::Forgotten) => json!({"event": "forgotten"}),
        Event::Host(HostEvent::Unlocked) => json!({"event": "host"}),
        Event::Chat(ChatEvent::Muted(on)) => json!({"event": "muted", "on": on}),
        Event::Chat(ChatEvent::Switched(on)) => json!({"event": "chat_switched", "on": on}),
        Event::Bye(farewell) => {
            let reason = match farewell {
                Farewell::Quit => "quit",
                Farewell::Shutdown => "shutdown",
                Farewell::Replaced => "replaced",
                Farewell::Kicked => "kicked",
                Farewell::Dismissed(dismissal) => dismissal.key(),
            };
            json!({"event": "goodbye", "reason": reason})
        }
    })
}

fn refused(reason: &dyn Reason) -> Value {
    json!({"event": "refused", "reason": reason.key(), "message": (&reason).to(Lang::En).to_string()})
}

fn players(players: &[Participant]) -> Value {
    players.iter().map(Participant::id).collect()
}

/// The fields that every finished game has, as `seat` saw it.
fn finished(
    event: &str,
    kind: Kind,
    who: &[Participant],
    outcome: Outcome,
    view: Option<&View>,
    seat: Option<Seat>,
) -> Value {
    let winner = match outcome.verdict {
        Some(Verdict::Won(seat)) => Some(seat.0),
        _ => None,
    };
    json!({
        "event": event,
        "game": kind.key(),
        "players": players(who),
        "seat": seat.map(|seat| seat.0),
        "result": outcome.verdict.zip(seat).map(|(verdict, seat)| verdict.result(seat).key()),
        "winner": winner,
        "draw": outcome.verdict == Some(Verdict::Drawn),
        "cause": outcome.cause.key(),
        "state": view.map(|view| view.json()),
    })
}

fn end(ending: &Ending, seat: Option<Seat>) -> Value {
    let Ending { lineup, outcome, view, saved } = ending;
    let mut value = finished("end", lineup.kind, &lineup.players, *outcome, view.as_ref(), seat);
    let (saved, receipt) = match saved {
        Saved::As(receipt) => ("yes", Some(receipt)),
        Saved::Failed => ("failed", None),
        Saved::Uncounted | Saved::NotKept => ("no", None),
    };
    let change = receipt.zip(seat).and_then(|(receipt, seat)| receipt.ratings.get(seat.index()));
    value["saved"] = saved.into();
    value["id"] = receipt.map(|receipt| receipt.id.0).into();
    value["rating"] = change
        .map(|c| json!({"before": c.before, "after": c.after, "provisional": c.provisional}))
        .into();
    value
}

fn stored(game: &StoredGame, seat: Option<Seat>) -> Value {
    let mut value =
        finished("replay", game.kind, &game.players, game.outcome, Some(&game.view), seat);
    value["id"] = game.id.0.into();
    value["ended"] = game.ended.into();
    value
}

fn record(kind: Kind, record: &Record) -> Value {
    let mut value = json!({"won": record.won, "lost": record.lost, "drawn": record.drawn});
    match record.standing(kind.entry().ranking) {
        Some(Standing::Rating { rating, provisional }) => {
            value["rating"] = rating.into();
            value["provisional"] = provisional.into();
        }
        Some(Standing::Average { score, .. }) => value["average"] = score.into(),
        None => {}
    }
    value
}

fn report(report: &Report) -> Value {
    match report {
        Report::Who(listing) => {
            let player = |(name, activity): &(Name, Activity)| {
                let (activity, kind) = match *activity {
                    Activity::Nothing => ("lobby", None),
                    Activity::Waiting(kind) => ("waiting", Some(kind)),
                    Activity::Playing(kind) => ("playing", Some(kind)),
                    Activity::Watching(kind) => ("watching", Some(kind)),
                    Activity::Away(kind) => ("away", Some(kind)),
                };
                json!({"name": name.as_str(), "doing": activity, "game": kind.map(Kind::key)})
            };
            let players = Value::from_iter(listing.shown.iter().map(player));
            json!({"event": "who", "total": listing.total, "players": players})
        }
        Report::Games(listing) => {
            let games = listing.shown.iter().map(|(lineup, watchers)| {
                json!({"game": lineup.kind.key(), "players": players(&lineup.players), "watchers": watchers})
            });
            json!({"event": "games", "total": listing.total, "games": Value::from_iter(games)})
        }
        Report::Stats { name, registered, records } => {
            let records = records.iter();
            let records = Value::from_iter(records.map(|(kind, r)| (kind.key(), record(kind, r))));
            json!({"event": "stats", "name": name.as_str(), "registered": registered, "records": records})
        }
        Report::Top(kind, best) => {
            let rows = best
                .iter()
                .map(|(name, r)| json!({"name": name.as_str(), "record": record(*kind, r)}));
            json!({"event": "top", "game": kind.key(), "players": Value::from_iter(rows)})
        }
        Report::History(name, games) => {
            let games =
                Value::from_iter(games.iter().map(|(seat, game)| stored(game, Some(*seat))));
            json!({"event": "history", "name": name.as_str(), "games": games})
        }
        Report::Replay(game) => stored(game, None),
        Report::Status(status) => json!({
            "event": "status",
            "players": status.players,
            "held": status.held,
            "registered": status.registered,
            "games": status.games,
            "finished": status.finished,
            "uptime": status.uptime.as_secs(),
            "chat": status.chat,
            "banned": status.bans.total,
            "bans": Value::from_iter(status.bans.shown.iter().map(ToString::to_string)),
            "refusals": Value::from_iter(status.refusals.iter().map(|(limit, n)| (limit.key(), *n))),
        }),
    }
}
