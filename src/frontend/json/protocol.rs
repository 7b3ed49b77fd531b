//! The JSON protocol: every message that a program can get. `docs/json.md` says when each comes.
//!
//! Programs rely on all of it. Add variants and fields, but never rename, reorder or remove one.
//! That goes for the types of [`crate::message`] that are sent as they are, too.

use std::net::{IpAddr, SocketAddr};

use ipnet::IpNet;
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::formats::{Team, Tiebreak};
use crate::message::{
    Action, ChallengeState, Claim, ClaimState, ClassRow, HostNotes, LessonStatus, OwnMatch,
    Profile, RematchState, RollRow, SignOut, Withdrawal,
};
use crate::model::{ClassName, ListedName, Name, OwnAddress, Participant, StreakNews};

pub const VERSION: u32 = 1;

#[rustfmt::skip]
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Message<'a> {
    Hello { protocol: u32, name: &'a Name },
    Refused { reason: &'static str, message: String, text: String },
    Setting { name: &'static str, value: &'static str },
    Help { lines: Vec<String> },
    Rules { lines: Vec<String> },
    Here,
    Live {
        on: bool,
        #[serde(flatten)]
        profile: Option<&'a Profile>,
        #[serde(skip_serializing_if = "Option::is_none")]
        motd: Option<Vec<&'a str>>,
    },
    PlayerStatus {
        entrant: bool,
        in_the_running: bool,
        waiting: Option<GameKey>,
        asked_again: Option<&'a Name>,
        challenged: &'a [Name],
        offers: Vec<OfferRow<'a>>,
        following: bool,
        can: Vec<Action>,
        lesson: Option<&'a LessonStatus>,
        claim: Option<&'a Name>,
        friend: Option<&'a Name>,
    },
    Handled,
    Lobby {
        total: usize,
        players: Vec<WhoRow<'a>>,
        in_play: usize,
        games: Vec<GamesRow<'a>>,
        waiting: Fields<&'a Name>,
    },
    Goodbye { reason: &'static str },

    Name { name: &'a Name },
    Code { code: String },
    Registered { name: &'a Name, code: String },
    Confirm { command: &'static str },
    Forgotten,
    NamesSwitched { on: bool },
    SignedOut { cause: SignOut, name: &'a Name },
    Claim {
        state: ClaimState,
        #[serde(flatten)]
        claim: &'a Claim,
    },
    Class { name: Option<&'a ClassName> },
    Classes { classes: &'a [ClassRow] },
    Roll { class: &'a ClassName, players: &'a [RollRow] },
    Season(SeasonFields<'a>),

    Waiting { game: GameKey },
    Cancelled,
    Rematch { state: RematchState, name: &'a Name },
    Challenge { state: ChallengeState, name: &'a Name, game: GameKey },
    FriendLink { key: String, game: GameKey, link: Option<&'a str> },
    Friend { name: &'a Name, game: GameKey },

    Start(Position<'a>),
    Move(Position<'a>),
    Board(Position<'a>),
    Clock { seconds: u64 },
    Clocks { seconds: [Option<u64>; 2] },
    Away { seat: u8, seconds: u64, running: bool },
    Back { seat: u8 },
    Renamed { seat: u8, name: &'a Participant },
    End {
        #[serde(flatten)]
        game: Finished<'a>,
        saved: &'static str,
        id: Option<i64>,
        rating: Option<Rating>,
        unrated: Option<&'static str>,
        #[serde(flatten)]
        contest: Option<InContest>,
        #[serde(skip_serializing_if = "Option::is_none")]
        points: Option<u32>,
        #[serde(skip_serializing_if = "Option::is_none")]
        streak: Option<StreakNews>,
        /// The ending is told again, or told late.
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        earlier: bool,
    },
    Left,
    /// The advice in these two has each game's own fields, which are declared in its folder.
    Hint {
        #[serde(flatten)]
        advice: Value,
        counts_as: Option<&'static str>,
    },
    Review {
        #[serde(flatten)]
        advice: Value,
        game: GameKey,
        id: Option<i64>,
    },

    Chat { kind: &'static str, name: &'a str, text: &'a str, room: Option<u64> },
    Ignore { name: &'a Name, on: bool },
    Muted { on: bool },
    ChatSwitched { on: bool },
    ChatSkipped { count: u32 },
    Paused { on: bool, text: Option<&'a str>, cause: Option<&'static str>, seconds: Option<u64> },

    Who { total: usize, players: Vec<WhoRow<'a>> },
    Games { total: usize, games: Vec<GamesRow<'a>> },
    Matches { total: usize, games: Vec<MatchesRow<'a>> },
    Stats { name: &'a Name, registered: bool, records: Fields<Totals> },
    Top { game: GameKey, players: Vec<TopRow<'a>>, you: TopRow<'a> },
    /// Each of `games` is a `Replay`.
    History { name: &'a Name, games: Vec<Message<'a>> },
    Replay {
        #[serde(flatten)]
        game: Finished<'a>,
        id: i64,
        ended: i64,
    },

    Contest {
        #[serde(flatten)]
        contest: ContestFields,
        #[serde(skip_serializing_if = "Option::is_none")]
        stopped: Option<bool>,
    },
    Interrupted(ContestFields),
    Joined { id: i64 },
    Withdrawn { id: i64, cause: Withdrawal },
    Walkover { id: i64, games: u32 },
    Finished(InContest),
    Scored { contest: i64, round: u16, points: u32, hunting: usize },
    Progress {
        contest: i64,
        stage: Option<StageFields>,
        seconds_left: Option<u64>,
        rank: usize,
        total: usize,
        points: u32,
        r#match: Option<&'a OwnMatch>,
        #[serde(flatten)]
        next: NextFields<'a>,
        team: Option<Team>,
    },
    Standings(StandingsFields<'a>),
    Scoreboard {
        join: &'a [SocketAddr],
        players: usize,
        contest: Option<StandingsFields<'a>>,
        ladders: Fields<Vec<TopRow<'a>>>,
        link: Option<&'a str>,
        unsaved: bool,
        class: Option<&'a ClassName>,
        season: Option<SeasonFields<'a>>,
        announcement: Option<&'a str>,
        shown_rows: Option<usize>,
        game: Option<Box<SlideFields<'a>>>,
    },
    Contests { total: usize, contests: Vec<ContestsRow<'a>> },
    Played { contest: i64, total: usize, games: Vec<PlayedRow<'a>> },

    Host,
    Invitation { key: String, seconds: u64, link: Option<&'a str>, qr: Option<Vec<String>> },
    Pass { key: &'a str },
    Locked,
    TurnedAway(TurnedAway),
    Done {
        command: &'static str,
        target: String,
        saved: Option<bool>,
        #[serde(skip_serializing_if = "Option::is_none")]
        code: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        in_use: Option<bool>,
    },
    Status {
        players: usize,
        held: usize,
        registered: usize,
        games: usize,
        finished: u64,
        uptime: u64,
        chat: bool,
        banned: usize,
        bans: Vec<IpAddr>,
        refusals: Fields<u64>,
        paused: bool,
        names: bool,
        projectors: &'a [Name],
        unsaved: bool,
        turned_away: Option<TurnedAway>,
        claims: &'a [Claim],
        showing: Option<i64>,
        top_half: bool,
        interrupted: Option<ContestFields>,
        shown_game: Option<i64>,
        link: Option<&'a str>,
        addresses: &'a [OwnAddress],
        chosen_address: Option<IpAddr>,
        other_device: bool,
        words: &'a [String],
        allow: &'a [IpNet],
    },
}

#[derive(Serialize)]
pub struct OfferRow<'a> {
    pub name: &'a Name,
    pub game: GameKey,
    pub rematch: bool,
}

#[derive(Serialize)]
pub struct TurnedAway {
    pub address: IpAddr,
    pub advice: &'static str,
    pub network: IpNet,
}

/// A game's English name, from the table of games.
pub type GameKey = &'static str;

#[derive(Serialize)]
pub struct Position<'a> {
    pub game: GameKey,
    pub players: &'a [Participant],
    pub seat: Option<u8>,
    pub to_move: Vec<u8>,
    pub your_turn: bool,
    /// Its fields are each game's own, and are declared in its folder.
    pub state: Option<Value>,
    #[serde(flatten)]
    pub contest: Option<InContest>,
    pub room: u64,
}

/// The fields that only a contest's games have.
#[derive(Serialize)]
pub struct InContest {
    pub contest: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u16>,
}

/// What every finished game has, as one seat saw it.
#[derive(Serialize)]
pub struct Finished<'a> {
    pub game: GameKey,
    pub players: &'a [Participant],
    pub seat: Option<u8>,
    pub result: Option<&'static str>,
    pub winner: Option<u8>,
    pub draw: bool,
    pub cause: &'static str,
    pub state: Option<Value>,
}

#[derive(Serialize)]
pub struct Rating {
    pub before: i32,
    pub after: i32,
    pub provisional: bool,
}

#[derive(Serialize)]
pub struct WhoRow<'a> {
    pub name: &'a Name,
    pub doing: &'static str,
    pub game: Option<GameKey>,
    #[serde(flatten)]
    pub for_host: Option<&'a HostNotes>,
}

#[derive(Serialize)]
pub struct GamesRow<'a> {
    pub game: GameKey,
    pub players: &'a [Participant],
    pub watchers: usize,
}

#[derive(Serialize)]
pub struct MatchesRow<'a> {
    pub game: GameKey,
    pub players: &'a [Participant],
    pub to_move: Vec<&'a Participant>,
    pub waited: u64,
    pub away: Vec<&'a Participant>,
    pub contest: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inning: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remaining: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slips: Option<u32>,
}

#[derive(Serialize)]
pub struct PlayedRow<'a> {
    pub id: i64,
    pub round: Option<u16>,
    pub players: &'a [Participant],
    pub winner: Option<u8>,
    pub draw: bool,
}

#[derive(Serialize)]
pub struct SlideFields<'a> {
    pub id: Option<i64>,
    pub game: GameKey,
    pub players: Option<&'a [Participant]>,
    pub step: usize,
    pub steps: usize,
    pub state: Value,
    pub open: Vec<Value>,
}

#[derive(Serialize)]
pub struct TopRow<'a> {
    pub name: &'a Name,
    pub record: Totals,
    pub rank: Option<usize>,
    pub placed: bool,
}

#[derive(Serialize)]
pub struct Totals {
    pub won: u32,
    pub lost: u32,
    pub drawn: u32,
    /// Its fields are left out until there is something to rank.
    #[serde(flatten)]
    pub rank: Option<Rank>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub streak: Option<u32>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Rank {
    Rating { rating: i32, provisional: bool },
    Average { average: f64 },
}

#[derive(Serialize)]
pub struct ContestFields {
    pub id: i64,
    pub state: &'static str,
    pub format: &'static str,
    pub game: GameKey,
    pub length: u16,
    pub same: bool,
    pub seconds: Option<u16>,
    pub manual: bool,
    pub team_count: u8,
}

#[derive(Serialize)]
pub struct StandingsFields<'a> {
    #[serde(flatten)]
    pub contest: ContestFields,
    pub r#final: bool,
    pub unsaved: bool,
    pub seconds_left: Option<u64>,
    pub total: usize,
    pub players: Vec<TableRow<'a>>,
    pub you: Option<TableRow<'a>>,
    /// A knockout's rounds, when they are asked for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bracket: Vec<Vec<MatchFields<'a>>>,
    pub stage: Option<StageFields>,
    pub awaits_host: bool,
    pub interrupted: bool,
    pub teams: Vec<TeamFields>,
    pub recent: Vec<RecentGame<'a>>,
    pub sharpest: Option<Sharpest<'a>>,
}

#[derive(Serialize)]
pub struct Sharpest<'a> {
    pub name: Option<&'a Name>,
    pub loss: f64,
}

#[derive(Serialize)]
pub struct TeamFields {
    pub team: Team,
    pub rank: usize,
    pub points: f64,
    pub members: usize,
}

#[derive(Serialize)]
pub struct RecentGame<'a> {
    pub players: [Option<&'a Name>; 2],
    /// Which of the two.
    pub winner: Option<usize>,
    pub draw: bool,
    pub forfeit: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum StageFields {
    Round { round: u16, open: bool },
    Games { played: u32, of: Option<u32> },
    StillIn { still_in: usize },
}

#[derive(Serialize)]
#[serde(tag = "next", rename_all = "snake_case")]
pub enum NextFields<'a> {
    Start,
    Break { seconds: u64 },
    Playing,
    Hunters { scored: u32, hunting: usize, names: &'a [Name] },
    OwnGame,
    Opponent,
    Round,
    Bye,
    Host,
    Absentee { name: &'a Participant, seconds: u64 },
    End,
}

#[derive(Serialize)]
pub struct ContestsRow<'a> {
    #[serde(flatten)]
    pub contest: ContestFields,
    pub started: i64,
    pub total: usize,
    pub leader: Option<&'a Name>,
}

#[derive(Serialize)]
pub struct MatchFields<'a> {
    pub players: [Option<&'a Name>; 2],
    pub points: [u32; 2],
    /// Which of the two.
    pub winner: Option<usize>,
    /// Whether each side has an entrant. One who is forgotten has no name, and is no bye.
    pub filled: [bool; 2],
    pub decided_by: Option<Tiebreak>,
}

#[derive(Serialize)]
pub struct TableRow<'a> {
    pub rank: usize,
    pub name: Option<&'a Name>,
    pub points: u32,
    #[serde(flatten)]
    pub results: ResultColumns<'a>,
    pub status: Option<&'static str>,
    pub team: Option<Team>,
    pub decided_by: Option<Tiebreak>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub finish: Option<FinishFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opponent: Option<&'a Participant>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub waited: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub base: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loss: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slips: Option<u32>,
}

#[derive(Serialize)]
pub struct FinishFields {
    pub points: u32,
    pub seconds: f64,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum ResultColumns<'a> {
    Rounds { rounds: &'a [u32], seconds: f64 },
    Games { won: u32, drawn: u32, lost: u32, tiebreak: Option<f64> },
}

#[derive(Serialize)]
pub struct SeasonFields<'a> {
    pub class: &'a ClassName,
    pub contests: Vec<i64>,
    pub days: Vec<&'a str>,
    pub players: Vec<SeasonPlayer<'a>>,
}

#[derive(Serialize)]
pub struct SeasonPlayer<'a> {
    pub rank: usize,
    pub name: &'a Name,
    pub points: &'a [Option<u32>],
    pub total: u32,
    pub number: u32,
    pub loss: Option<f64>,
    pub slips: Option<u32>,
    pub losses: Vec<Option<f64>>,
}

/// An object whose keys come from a table, in the table's order.
pub struct Fields<T>(pub Vec<(&'static str, T)>);

impl<T: Serialize> Serialize for Fields<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

macro_rules! serialised_as_text {
    ($($kind:ty),*) => {$(
        impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.as_str().serialize(serializer)
            }
        }
    )*};
}
serialised_as_text!(Name, ClassName, ListedName);

/// As a name. A forgotten player's is `null`.
impl Serialize for Participant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.id().serialize(serializer)
    }
}
