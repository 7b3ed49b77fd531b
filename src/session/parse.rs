//! From a line to what it asks for. Whether that can be done here and now is decided later.

use std::net::IpAddr;

use super::commands::{ALL, Command, HOST, Verb};
use super::spelling::{Keyword, plain};
use super::{HelpTopic, Setting, contest_plan, game_words, host_setting};
use crate::games::Ruleset;
use crate::message::{
    BanTarget, ClaimMeant, GameMeant, HostCommand, ListLength, ListOf, Listeners, OfferMeant,
    OnTheWall, Request,
};
use crate::model::{
    BrowserId, ClassName, Code, ContestId, GameId, HostKey, ListedPupil, Name, NameKey, RoomId,
};
use crate::text::{self, Charset, Lang, Refusal, SafeText, Word};

const ON: Word = Word::new("on", "켜기").or(&["켬", "켜"]);
const OFF: Word = Word::new("off", "끄기").or(&["끔", "꺼"]);
const CLOSE: Word = Word::new("close", "닫기");
const DELETE: Word = Word::new("delete", "삭제");
const CONTINUE: Word = Word::new("continue", "계속").or(&["이어하기"]);
const VOID: Word = Word::new("void", "무효");
const HALF: Word = Word::new("half", "절반");
const GAME: Word = Word::new("game", "게임");
const ROUND: Word = Word::new("round", "라운드");
const ANONYMOUS: Word = Word::new("anonymous", "익명").or(&["anon"]);
const NEXT: Word = Word::new("next", "다음");
const BACK: Word = Word::new("back", "이전").or(&["뒤로", "previous"]);
const LOBBY: Word = Word::new("lobby", "로비");
const SCREEN: Word = Word::new("screen", "화면");
const LINE: Word = Word::new("line", "줄");
const ENGLISH: Word = Word::new("en", "영어").or(&["english"]);
const KOREAN: Word = Word::new("ko", "한국어").or(&["korean", "kr", "한글"]);
const UTF8: Word = Word::new("utf-8", "utf-8").or(&["utf8"]);
const CP949: Word = Word::new("cp949", "cp949").or(&["euc-kr", "euckr"]);
const SWITCH: [(Word, bool); 2] = [(ON, true), (OFF, false)];
const CHARSETS: [(Word, Charset); 2] = [(UTF8, Charset::Utf8), (CP949, Charset::Cp949)];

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
            Self::Lobby(request) => {
                !request.asks_for_game() && !matches!(request, Request::Review(_))
            }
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
    if line.starts_with("http") && line.contains("?friend=") {
        return Ok(Intent::Lobby(Request::FollowFriendLink(friend_key(line))));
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

/// What follows a command's word.
struct Arguments<'a> {
    command: &'static Command,
    typed: &'a str,
    folded: String,
}

/// The compiler asks for an arm here for each [`Verb`].
fn intent(command: &'static Command, typed: &str) -> Result<Intent, Refusal> {
    let args = Arguments { command, typed, folded: plain(typed) };
    let (first, rest) = first_word(typed);
    let usage = command.usage();
    let ask = Intent::Lobby;
    let host = |command| ask(Request::Host(command));
    Ok(match command.verb {
        Verb::Name => ask(Request::Rename(args.given()?.into())),
        Verb::Who => ask(Request::List(ListOf::Players, args.list_length()?)),
        Verb::Board => Intent::Board,
        Verb::Resign => Intent::Resign,
        Verb::Cancel => ask(Request::Cancel),
        Verb::Again => ask(Request::Again),
        Verb::Code => ask(Request::Code),
        Verb::Resume => ask(Request::Resume(Code::parse(args.given()?))),
        Verb::Host => ask(Request::Unlock(HostKey::new(args.given()?))),
        Verb::Help if typed.is_empty() => Intent::Help(None),
        Verb::Help => Intent::Help(Some(topic(&args.folded).ok_or(Refusal::UnknownTopic)?)),
        Verb::Rules if typed.is_empty() => Intent::Rules(None),
        Verb::Rules => Intent::Rules(Some(game_words::name(typed).ok_or(usage)?.spec().ruleset)),
        Verb::Quit => Intent::Quit,
        Verb::Hint => Intent::Hint,
        Verb::Review if ROUND.matches(&args.folded) => ask(Request::Review(GameMeant::OfRound)),
        Verb::Review => {
            let stored = args.number_if_given()?.map(GameId);
            ask(Request::Review(stored.map_or(GameMeant::Last, GameMeant::Stored)))
        }
        Verb::Daily => ask(Request::Daily),

        Verb::Challenge => {
            args.given()?;
            ask(Request::Challenge(NameKey::new(first), game_for_two(rest).ok_or(usage)?))
        }
        Verb::Invite if HOST.matches(&args.folded) => host(HostCommand::Invite),
        Verb::Invite => ask(Request::InviteFriend(game_for_two(typed).ok_or(usage)?)),
        Verb::Friend => ask(Request::FollowFriendLink(friend_key(args.given()?))),
        Verb::Accept => ask(Request::Accept(offer_meant(typed))),
        Verb::Decline => ask(Request::Decline(offer_meant(typed))),
        Verb::Games => ask(Request::List(ListOf::Games, args.list_length()?)),
        Verb::Watch => ask(Request::Watch(args.name()?)),
        Verb::Leave => ask(Request::StopWatching),
        Verb::Say => Intent::Say(words(typed).ok_or(usage)?),
        Verb::Tell => ask(Request::Tell(NameKey::new(first), words(rest).ok_or(usage)?)),
        Verb::Ignore => ask(Request::Ignore(args.name()?)),

        Verb::Register => ask(Request::Register),
        Verb::Stats => ask(Request::Stats(args.name().ok())),
        Verb::Top if typed.is_empty() => ask(Request::Top(None)),
        Verb::Top => {
            let ranked =
                game_words::ruleset(typed).filter(|game| Ruleset::ladders().contains(game));
            ask(Request::Top(Some(ranked.ok_or(usage)?)))
        }
        Verb::History => ask(Request::History(args.name().ok())),
        Verb::Replay => ask(Request::Replay(GameId(args.number()?))),
        Verb::Forget => ask(Request::Forget { confirmed: false }),
        Verb::Iam => ask(Request::Claim(args.given()?.into())),

        Verb::Join => ask(Request::JoinContest),
        Verb::Withdraw if typed.is_empty() => ask(Request::Withdraw),
        Verb::Withdraw if VOID.matches(&plain(rest)) => {
            host(HostCommand::Withdraw { name: NameKey::new(first), void: true })
        }
        Verb::Withdraw => host(HostCommand::Withdraw { name: args.name()?, void: false }),
        Verb::Standings => ask(Request::Standings(args.number_if_given()?.map(ContestId))),
        Verb::Contests => ask(Request::Contests),
        Verb::Projector => ask(Request::Projector),

        Verb::Roll => ask(Request::Roll),
        Verb::Season if typed.is_empty() => ask(Request::Season(None)),
        Verb::Season => ask(Request::Season(Some(ClassName::parse(typed)?))),

        Verb::Lang => args.setting(Setting::Lang, [(ENGLISH, Lang::En), (KOREAN, Lang::Ko)])?,
        Verb::Color => args.setting(Setting::Color, SWITCH)?,
        Verb::Mode => args.setting(Setting::Screen, [(SCREEN, true), (LINE, false)])?,
        Verb::Symbols => args.setting(Setting::Symbols, SWITCH)?,
        Verb::Reader => args.setting(Setting::Reader, SWITCH)?,
        Verb::Charset => args.setting(Setting::Charset, CHARSETS)?,
        Verb::Json => Intent::Json,

        Verb::Live => ask(Request::Live(args.switch()?)),
        Verb::Move => Intent::Move(plain(args.given()?)),
        Verb::SayTo => ask(Request::Say(listeners(first).ok_or(usage)?, words(rest).ok_or(usage)?)),
        Verb::Ping => Intent::Ping,
        Verb::Result => ask(Request::LastEnding),
        Verb::Browser => ask(Request::Browser(BrowserId::of(args.given()?))),

        Verb::Kick => host(HostCommand::Kick(args.name()?)),
        Verb::Ban => host(ban(args.given()?).ok_or(usage)?),
        Verb::Unban => host(HostCommand::Unban(address(typed).ok_or(usage)?)),
        Verb::Mute => host(HostCommand::Mute(args.name()?, true)),
        Verb::Unmute => host(HostCommand::Mute(args.name()?, false)),
        Verb::Announce => host(HostCommand::Announce(words(typed).ok_or(usage)?)),
        Verb::Chat => host(HostCommand::Chat(args.switch()?)),
        Verb::Status => host(HostCommand::Status),
        Verb::Release => host(HostCommand::Release(args.name()?)),
        Verb::Rename if rest.is_empty() => return Err(usage),
        Verb::Rename => host(HostCommand::Rename(NameKey::new(first), Name::parse(rest)?)),
        Verb::Names => host(HostCommand::Names(args.switch()?)),
        Verb::Recode => host(HostCommand::Recode(args.name()?)),
        Verb::Reset => {
            let name = if ALL.matches(&args.folded) { None } else { Some(args.name()?) };
            host(HostCommand::Reset { name, confirmed: false })
        }
        Verb::Pause => host(HostCommand::Pause(words(typed))),
        Verb::Unpause => host(HostCommand::Unpause),
        Verb::Contest if CONTINUE.matches(&args.folded) => host(HostCommand::ContinueContest),
        Verb::Contest => host(HostCommand::OpenContest(contest_plan::parse(&args.folded)?)),
        Verb::Start => host(HostCommand::StartContest { all: args.has_all()? }),
        Verb::Next => host(HostCommand::NextRound),
        Verb::Stop => host(HostCommand::StopContest),
        Verb::Enter => host(HostCommand::Enter(args.name()?)),
        Verb::Team => {
            let team = plain(rest).trim_end_matches('팀').parse().or(Err(usage))?;
            host(HostCommand::Team(NameKey::new(first), team))
        }
        Verb::Matches => host(HostCommand::Matches),
        Verb::Played => host(HostCommand::Played(args.number_if_given()?.map(ContestId))),
        Verb::Show => host(HostCommand::Show(on_the_wall(&args.folded).ok_or(usage)?)),
        Verb::Pass => host(HostCommand::Pass),
        Verb::Lock => host(HostCommand::Lock),
        Verb::Admit => host(HostCommand::Admit(claim_meant(args.given()?))),
        Verb::Deny => host(HostCommand::Deny(claim_meant(args.given()?))),
        Verb::Class => host(class_command(&args)?),
        Verb::Classes => host(HostCommand::Classes),
        Verb::Enrol => host(HostCommand::Enrol(pupil(&args)?)),
        Verb::Unenrol => host(HostCommand::Unenrol(args.name()?)),
        Verb::Set => host(HostCommand::Set(host_setting::parse(typed).ok_or(usage)?)),
        Verb::Shutdown => host(HostCommand::Shutdown { confirmed: false }),
    })
}

/// Each gives the command's usage if the arguments are not what it reads.
impl Arguments<'_> {
    fn given(&self) -> Result<&str, Refusal> {
        if self.typed.is_empty() { Err(self.command.usage()) } else { Ok(self.typed) }
    }

    fn name(&self) -> Result<NameKey, Refusal> {
        self.given().map(NameKey::new)
    }

    fn number(&self) -> Result<i64, Refusal> {
        self.folded.trim_start_matches('#').parse().or(Err(self.command.usage()))
    }

    fn number_if_given(&self) -> Result<Option<i64>, Refusal> {
        if self.typed.is_empty() { Ok(None) } else { self.number().map(Some) }
    }

    fn one_of<T>(&self, choices: [(Word, T); 2]) -> Result<(Word, T), Refusal> {
        choices.into_iter().find(|(word, _)| word.matches(&self.folded)).ok_or(self.command.usage())
    }

    fn switch(&self) -> Result<bool, Refusal> {
        Ok(self.one_of(SWITCH)?.1)
    }

    fn has_all(&self) -> Result<bool, Refusal> {
        Ok(self.one_of([(ALL, true), (Word::NONE, false)])?.1)
    }

    fn list_length(&self) -> Result<ListLength, Refusal> {
        Ok(if self.has_all()? { ListLength::All } else { ListLength::Short })
    }

    fn setting<T>(&self, set: fn(T) -> Setting, of: [(Word, T); 2]) -> Result<Intent, Refusal> {
        let (word, value) = self.one_of(of)?;
        Ok(Intent::Set(self.command, word, set(value)))
    }
}

fn game_for_two(typed: &str) -> Option<Ruleset> {
    if typed.is_empty() {
        return Some(Ruleset::first_with_seats(2));
    }
    game_words::ruleset(typed).filter(|ruleset| ruleset.is_for_two())
}

/// The whole link may be pasted, which ends with the key.
fn friend_key(typed: &str) -> Option<Code> {
    Code::parse(typed.rsplit('=').next()?)
}

fn ban(typed: &str) -> Option<HostCommand> {
    let (who, length) = first_word(typed);
    let target = match address(who) {
        Some(address) => BanTarget::Address(address),
        // No name has these, so this is an address gone wrong.
        None if who.contains(['.', ':', '/']) => return None,
        None => BanTarget::Name(NameKey::new(who)),
    };
    let minutes = if length.is_empty() { None } else { Some(minutes(length)?) };
    Some(HostCommand::Ban { target, minutes, confirmed: false })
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

fn on_the_wall(folded: &str) -> Option<OnTheWall> {
    let (first, rest) = first_word(folded);
    let number = |typed: &str| typed.trim_start_matches('#').parse().ok();
    if Command::named(first).is_some_and(|command| command.verb == Verb::Contest) {
        return Some(OnTheWall::Contest(ContestId(number(rest)?)));
    }
    if GAME.matches(first) {
        let (id, option) = first_word(rest);
        let is_anonymous = ANONYMOUS.matches(option);
        let game = OnTheWall::Game { id: GameId(number(id)?), is_anonymous };
        return (is_anonymous || option.is_empty()).then_some(game);
    }
    let choices = [
        (NEXT, OnTheWall::Next),
        (BACK, OnTheWall::Back),
        (OFF, OnTheWall::Usual),
        (HALF, OnTheWall::TopHalf(true)),
        (ALL, OnTheWall::TopHalf(false)),
    ];
    choices.into_iter().find(|(word, _)| word.matches(folded)).map(|(_, wanted)| wanted)
}

fn claim_meant(typed: &str) -> ClaimMeant {
    let (name, by) = first_word(typed);
    ClaimMeant { name: NameKey::new(name), by: (!by.is_empty()).then(|| NameKey::new(by)) }
}

fn class_command(args: &Arguments) -> Result<HostCommand, Refusal> {
    let (first, rest) = first_word(args.given()?);
    if OFF.matches(&args.folded) || CLOSE.matches(&args.folded) {
        Ok(HostCommand::CloseClass)
    } else if !DELETE.matches(&plain(first)) {
        Ok(HostCommand::OpenClass(ClassName::parse(args.typed)?))
    } else if rest.is_empty() {
        Err(args.command.usage())
    } else {
        Ok(HostCommand::DeleteClass { name: ClassName::parse(rest)?, confirmed: false })
    }
}

fn pupil(args: &Arguments) -> Result<ListedPupil, Refusal> {
    let (first, rest) = first_word(args.given()?);
    match text::class_list::number(&plain(first)) {
        Some(_) if rest.is_empty() => Err(args.command.usage()),
        Some(number) => ListedPupil::new(Some(number), rest),
        // Such as 0, or a number that is too long.
        None if plain(first).parse::<i128>().is_ok() => Err(args.command.usage()),
        None => ListedPupil::new(None, args.typed),
    }
}

fn words(typed: &str) -> Option<SafeText> {
    Some(SafeText::new(typed)).filter(|text| !text.as_str().trim().is_empty())
}

fn listeners(typed: &str) -> Option<Listeners> {
    let typed = plain(typed);
    if LOBBY.matches(&typed) {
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

fn topic(typed: &str) -> Option<HelpTopic> {
    if ALL.matches(typed) {
        return Some(HelpTopic::All);
    }
    Some(match Keyword::named(typed.trim_start_matches('/'))? {
        Keyword::Game(name) => HelpTopic::Game(name),
        Keyword::Command(command) => HelpTopic::Command(command),
    })
}
