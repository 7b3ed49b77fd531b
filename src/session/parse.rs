//! From a line to what it asks for. Whether that can be done here and now is decided later.

use std::net::IpAddr;

use super::commands::{self, Command, Verb};
use super::spelling::{Keyword, plain};
use super::{HelpTopic, Setting, contest_plan, game_words};
use crate::games::{GameName, Ruleset};
use crate::message::{BanTarget, HostCommand, ListLength, ListOf, Listeners, OfferMeant, Request};
use crate::model::{Code, ContestId, GameId, HostKey, Name, NameKey, RoomId};
use crate::text::{self, Charset, Lang, Refusal, SafeText, Word};

/// What an input asks for.
pub enum Intent {
    Nothing,
    /// Not a command. In a game it is a move.
    Other(String),
    /// Nothing but a move.
    Move(String),
    Lobby(Request),
    /// To those whom the player was with when they began to type it.
    Say(SafeText),
    Set(&'static Command, Word, Setting),
    Help(Option<HelpTopic>),
    Rules(Option<Ruleset>),
    Board,
    Hint,
    Resign,
    Json,
    Ping,
    /// Not a line: a first Ctrl-C in a game.
    Interrupt,
    Quit,
}

impl Intent {
    /// Whether it should be run without waiting for a long move of the computer's.
    pub fn is_urgent(&self) -> bool {
        matches!(
            self,
            Self::Resign
                | Self::Quit
                | Self::Ping
                | Self::Interrupt
                | Self::Say(_)
                | Self::Lobby(Request::Say(..))
        )
    }

    /// Whether it comes to the same before a move as after it.
    pub fn leaves_game_alone(&self) -> bool {
        match self {
            Self::Lobby(request) => !request.asks_for_game() && *request != Request::Review,
            _ => matches!(
                self,
                Self::Nothing
                    | Self::Say(_)
                    | Self::Set(..)
                    | Self::Help(_)
                    | Self::Rules(_)
                    | Self::Board
                    | Self::Json
                    | Self::Ping
            ),
        }
    }
}

/// With `in_game`, digits are moves rather than menu choices.
pub fn parse(line: &str, in_game: bool) -> Result<Intent, Refusal> {
    let line = text::tidy(line);
    // Pasted text may start with a byte order mark, or the like.
    let line = line.trim_start_matches(|c| c == ' ' || !text::is_visible(c));
    let line = line.strip_prefix('/').unwrap_or(line).trim_start();
    if line.is_empty() {
        return Ok(Intent::Nothing);
    }
    if in_game && line.starts_with(char::is_numeric) {
        return Ok(Intent::Other(plain(line)));
    }
    // If no reading works, the refusal is that of the shortest.
    let mut refused = None;
    for (keyword, args) in Keyword::readings(line) {
        // Nobody answers a challenge by `n 8`. It is a move gone wrong, or a note.
        let is_answer = keyword.is_one_of(&[Verb::Accept, Verb::Decline]);
        if in_game
            && is_answer
            && args.starts_with(char::is_numeric)
            && !args.contains(char::is_alphabetic)
        {
            return Ok(Intent::Other(plain(line)));
        }
        let parsed = match keyword {
            Keyword::Game(name) => {
                game_words::match_spec(name, args).map(|spec| Intent::Lobby(Request::Play(spec)))
            }
            Keyword::Command(command) if command.args.en.is_empty() && !args.is_empty() => {
                Err(command.usage())
            }
            Keyword::Command(command) => intent(command, args),
        };
        match parsed {
            Ok(intent) => return Ok(intent),
            Err(refusal) => refused = Some(refusal),
        }
    }
    refused.map_or_else(|| Ok(Intent::Other(plain(line))), Err)
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').unwrap_or((text, ""))
}

fn intent(command: &'static Command, args: &str) -> Result<Intent, Refusal> {
    let folded = plain(args);
    let set = |(word, setting)| Intent::Set(command, word, setting);
    let switch = |setting: fn(bool) -> Setting| {
        either(&folded, (commands::ON, setting(true)), (commands::OFF, setting(false))).map(set)
    };
    let intent = match command.verb {
        Verb::Board => Some(Intent::Board),
        Verb::Hint => Some(Intent::Hint),
        Verb::Resign => Some(Intent::Resign),
        Verb::Json => Some(Intent::Json),
        Verb::Ping => Some(Intent::Ping),
        Verb::Move if !args.is_empty() => Some(Intent::Move(folded)),
        Verb::Quit => Some(Intent::Quit),
        Verb::Help if args.is_empty() => Some(Intent::Help(None)),
        Verb::Help => Some(Intent::Help(Some(topic(&folded).ok_or(Refusal::UnknownTopic)?))),
        Verb::Rules if args.is_empty() => Some(Intent::Rules(None)),
        Verb::Rules => {
            game_words::name(&folded).map(|name| Intent::Rules(Some(name.spec().ruleset)))
        }
        Verb::Color => switch(Setting::Color),
        Verb::Symbols => switch(Setting::Symbols),
        Verb::Reader => switch(Setting::Reader),
        Verb::Mode => either(
            &folded,
            (commands::SCREEN, Setting::Screen(true)),
            (commands::LINE, Setting::Screen(false)),
        )
        .map(set),
        Verb::Lang => either(
            &folded,
            (commands::ENGLISH, Setting::Lang(Lang::En)),
            (commands::KOREAN, Setting::Lang(Lang::Ko)),
        )
        .map(set),
        Verb::Charset => either(
            &folded,
            (commands::UTF8, Setting::Charset(Charset::Utf8)),
            (commands::CP949, Setting::Charset(Charset::Cp949)),
        )
        .map(set),
        Verb::Name if !args.is_empty() => Some(Intent::Lobby(Request::Rename(args.into()))),
        Verb::Say => words(args).map(Intent::Say),
        Verb::Rename if args.contains(' ') => {
            let (name, new) = first_word(args);
            Some(Intent::Lobby(Request::Host(HostCommand::Rename(
                NameKey::new(name),
                Name::parse(new)?,
            ))))
        }
        Verb::Contest => {
            let plan = contest_plan::parse(&folded)?;
            Some(Intent::Lobby(Request::Host(HostCommand::OpenContest(plan))))
        }
        verb => request(verb, args, &folded).map(Intent::Lobby),
    };
    intent.ok_or(command.usage())
}

/// `None` if the arguments are not what the command takes.
fn request(verb: Verb, args: &str, folded: &str) -> Option<Request> {
    let (first, rest) = first_word(args);
    let given = Some(args).filter(|args| !args.is_empty());
    let name = || given.map(NameKey::new);
    let length = || match given {
        None => Some(ListLength::Short),
        Some(_) => commands::ALL.matches(folded).then_some(ListLength::All),
    };
    let switch = || Some(either(folded, (commands::ON, true), (commands::OFF, false))?.1);
    Some(match verb {
        Verb::Who => Request::List(ListOf::Players, length()?),
        Verb::Cancel => Request::Cancel,
        Verb::Again => Request::Again,
        Verb::Games => Request::List(ListOf::Games, length()?),
        Verb::Leave => Request::StopWatching,
        Verb::Code => Request::Code,
        Verb::Review => Request::Review,
        Verb::Register => Request::Register,
        Verb::Forget => Request::Forget { confirmed: false },
        Verb::Challenge => {
            let ruleset = if rest.is_empty() {
                Ruleset::for_two().next()
            } else {
                game_words::name(rest).and_then(GameName::ruleset)
            };
            Request::Challenge(
                NameKey::new(given.and(Some(first))?),
                ruleset.filter(|ruleset| ruleset.is_for_two())?,
            )
        }
        Verb::Accept => Request::Accept(offer_meant(args)),
        Verb::Decline => Request::Decline(offer_meant(args)),
        Verb::Watch => Request::Watch(name()?),
        Verb::SayTo => Request::Say(listeners(first)?, words(rest)?),
        Verb::Tell => Request::Tell(NameKey::new(first), words(rest)?),
        Verb::Ignore => Request::Ignore(name()?),
        Verb::Resume => Request::Resume(Code::parse(given?)),
        Verb::Stats => Request::Stats(name()),
        Verb::History => Request::History(name()),
        Verb::Top if args.is_empty() => Request::Top(None),
        Verb::Top => Request::Top(Some(game_words::name(folded).and_then(GameName::ruleset)?)),
        Verb::Replay => Request::Replay(GameId(folded.trim_start_matches('#').parse().ok()?)),
        Verb::Join => Request::JoinContest,
        Verb::Withdraw => {
            name().map_or(Request::Withdraw, |name| Request::Host(HostCommand::Withdraw(name)))
        }
        Verb::Standings if args.is_empty() => Request::Standings(None),
        Verb::Standings => {
            Request::Standings(Some(ContestId(folded.trim_start_matches('#').parse().ok()?)))
        }
        Verb::Contests => Request::Contests,
        Verb::Projector => Request::Projector,
        Verb::Live => Request::Live(switch()?),
        Verb::Start => {
            Request::Host(HostCommand::StartContest { all: length()? == ListLength::All })
        }
        Verb::Next => Request::Host(HostCommand::EndRound),
        Verb::Stop => Request::Host(HostCommand::StopContest),
        Verb::Host => Request::Unlock(HostKey::new(given?)),
        Verb::Kick => Request::Host(HostCommand::Kick(name()?)),
        Verb::Ban => {
            // No name has these, so this is an address gone wrong.
            if first.contains(['.', ':', '/']) && address(first).is_none() {
                return None;
            }
            let target = address(given.and(Some(first))?).map(BanTarget::Address);
            let target = target.unwrap_or_else(|| BanTarget::Name(NameKey::new(first)));
            let minutes = if rest.is_empty() { None } else { Some(minutes(rest)?) };
            Request::Host(HostCommand::Ban { target, minutes, confirmed: false })
        }
        Verb::Unban => Request::Host(HostCommand::Unban(address(args)?)),
        Verb::Mute => Request::Host(HostCommand::Mute(name()?, true)),
        Verb::Unmute => Request::Host(HostCommand::Mute(name()?, false)),
        Verb::Announce => Request::Host(HostCommand::Announce(words(args)?)),
        Verb::Chat => Request::Host(HostCommand::Chat(switch()?)),
        Verb::Names => Request::Host(HostCommand::Names(switch()?)),
        Verb::Recode => Request::Host(HostCommand::Recode(name()?)),
        Verb::Reset => {
            let name = if commands::ALL.matches(folded) { None } else { Some(name()?) };
            Request::Host(HostCommand::Reset { name, confirmed: false })
        }
        Verb::Pause => Request::Host(HostCommand::Pause(words(args))),
        Verb::Unpause => Request::Host(HostCommand::Unpause),
        Verb::Status => Request::Host(HostCommand::Status),
        Verb::Release => Request::Host(HostCommand::Release(name()?)),
        Verb::Invite if commands::HOST.matches(folded) => Request::Host(HostCommand::Invite),
        Verb::Pass => Request::Host(HostCommand::Pass),
        Verb::Lock => Request::Host(HostCommand::Lock),
        _ => return None,
    })
}

/// A name, with `again` after it for that player's rematch and not their challenge.
fn offer_meant(args: &str) -> OfferMeant {
    let is_again = |word| Command::named(&plain(word)).is_some_and(|one| one.verb == Verb::Again);
    match args.rsplit_once(' ') {
        Some((name, last)) if is_again(last) => {
            OfferMeant { name: Some(NameKey::new(name)), is_rematch: true }
        }
        _ => OfferMeant { name: (!args.is_empty()).then(|| NameKey::new(args)), is_rematch: false },
    }
}

fn words(typed: &str) -> Option<SafeText> {
    Some(SafeText::new(typed)).filter(|text| !text.as_str().trim().is_empty())
}

fn listeners(typed: &str) -> Option<Listeners> {
    let typed = plain(typed);
    if commands::LOBBY.matches(&typed) {
        return Some(Listeners::Lobby);
    }
    Some(Listeners::Room(RoomId(typed.parse().ok()?)))
}

fn address(typed: &str) -> Option<IpAddr> {
    plain(typed).parse().ok().map(|address: IpAddr| address.to_canonical())
}

/// Of a ban: a year at most.
fn minutes(typed: &str) -> Option<u32> {
    let typed = plain(typed);
    let unit = typed.trim_start_matches(|c: char| c.is_ascii_digit());
    let count = typed[..typed.len() - unit.len()].parse().ok()?;
    (["", "m", "min", "minutes", "분"].contains(&unit.trim()) && (1..=525_600).contains(&count))
        .then_some(count)
}

fn either<T>(folded: &str, a: (Word, T), b: (Word, T)) -> Option<(Word, T)> {
    [a, b].into_iter().find(|(word, _)| word.matches(folded))
}

fn topic(typed: &str) -> Option<HelpTopic> {
    if commands::ALL.matches(typed) {
        return Some(HelpTopic::All);
    }
    Some(match Keyword::named(typed.trim_start_matches('/'))? {
        Keyword::Game(name) => HelpTopic::Game(name),
        Keyword::Command(command) => HelpTopic::Command(command),
    })
}
