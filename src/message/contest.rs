//! What a contest is, and where its entrants stand in it.

use std::sync::Arc;
use std::time::Duration;

use crate::games::{Round, Ruleset};
use crate::model::{ContestId, Name, Participant, PlayerId};
use crate::text::Word;

/// How a contest is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Derby,
    Arena,
    League,
    Knockout,
}

/// What the lobby and the parser need to know of a [`Format`].
pub struct FormatRules {
    /// The English one is also its name in JSON and in the store.
    pub word: Word,
    /// What the host may type after that.
    pub arguments: Word,
    pub usual_length: u16,
    pub longest: u16,
    pub least_entrants: usize,
    pub most_entrants: usize,
    pub late_entry: bool,
}

impl Format {
    pub const ALL: &[Self] = &[Self::Derby, Self::Arena, Self::League, Self::Knockout];

    /// `folded` is any spelling of its name, after [`crate::text::fold`].
    pub fn named(folded: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.rules().word.matches(folded))
    }

    pub fn key(self) -> &'static str {
        self.rules().word.en
    }

    pub fn rules(self) -> FormatRules {
        match self {
            Self::Derby => FormatRules {
                word: Word::new("derby", "더비").or(&["홈런더비"]),
                arguments: Word::new("[ROUNDS] [same]", "[<라운드 수>] [같은수]"),
                usual_length: 5,
                longest: 50,
                least_entrants: 1,
                most_entrants: 500,
                late_entry: true,
            },
            Self::Arena => FormatRules {
                word: Word::new("arena", "아레나"),
                arguments: Word::new("GAME [MINUTES]", "<게임> [<분>]"),
                usual_length: 15,
                longest: 600,
                least_entrants: 2,
                most_entrants: 500,
                late_entry: true,
            },
            Self::League => FormatRules {
                word: Word::new("league", "리그").or(&["리그전", "roundrobin", "round-robin"]),
                arguments: Word::new("GAME [GAMES]", "<게임> [<판 수>]"),
                usual_length: 2,
                longest: 100,
                least_entrants: 2,
                most_entrants: 64,
                late_entry: false,
            },
            Self::Knockout => FormatRules {
                word: Word::new("knockout", "토너먼트").or(&["knock-out", "tournament"]),
                most_entrants: 500,
                ..Self::League.rules()
            },
        }
    }
}

/// What the host asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContestPlan {
    pub format: Format,
    pub ruleset: Ruleset,
    /// A derby's rounds, an arena's minutes, or the games of each pair or match.
    pub length: u16,
    /// In each round of a derby, all hunt one secret.
    pub same_secret: bool,
}

/// Which contest, and how far it has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ContestInfo {
    pub id: ContestId,
    pub plan: ContestPlan,
    pub state: ContestState,
}

impl ContestInfo {
    /// Whether someone who has never been in it may `join`.
    pub fn takes_entrants(&self) -> bool {
        match self.state {
            ContestState::Open => true,
            ContestState::Running => self.plan.format.rules().late_entry,
            ContestState::Over | ContestState::Stopped => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestState {
    Open,
    Running,
    /// It was played to its end.
    Over,
    /// The host ended it early, or the server stopped.
    Stopped,
}

impl ContestState {
    pub fn is_final(self) -> bool {
        matches!(self, Self::Over | Self::Stopped)
    }
}

/// How much of a running contest has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It is open.
    Round(Round),
    /// In the break after this one, which before the first is number 0.
    AfterRound(Round),
    Games {
        played: u32,
        of: u32,
    },
    /// They go on until the time is up.
    GamesSoFar(u32),
    /// So many have not been knocked out.
    StillIn(usize),
}

/// An entrant's number in one contest, from 0 in the order that they joined.
pub type EntrantNo = usize;

/// The whole table of one contest.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub contest: ContestInfo,
    /// `None` unless it is running.
    pub stage: Option<Stage>,
    /// Of an arena, or of a derby's round.
    pub seconds_left: Option<u64>,
    /// The best first.
    pub rows: Vec<StandingsRow>,
    /// Of a knockout that has started, and otherwise empty.
    pub bracket: Bracket,
    /// There is a store, and it could not take these.
    pub is_unsaved: bool,
}

impl Standings {
    pub fn empty(contest: ContestInfo) -> Self {
        Self {
            contest,
            stage: None,
            seconds_left: None,
            rows: Vec::new(),
            bracket: Vec::new(),
            is_unsaved: false,
        }
    }

    /// The index of a player's row.
    pub fn row_of(&self, player: PlayerId) -> Option<usize> {
        self.rows.iter().position(|row| row.player == Some(player))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct StandingsRow {
    pub entrant: EntrantNo,
    /// Both are `None` once their record has been deleted, and the name from when that begins.
    pub player: Option<PlayerId>,
    pub name: Option<Name>,
    /// From 1. Those whom nothing separates share one.
    pub rank: usize,
    pub points: u32,
    pub results: Results,
    pub status: EntrantStatus,
}

/// What an entrant's points come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Results {
    /// The points of each round that has ended, and the time that they took in all.
    Rounds(Vec<u32>, Duration),
    Games(GameTotals),
}

/// Forfeits count as won and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GameTotals {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// The points of each opponent beaten, and half of each one drawn with.
    pub sonneborn_berger: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntrantStatus {
    Waiting,
    Playing,
    Away,
    Withdrawn,
}

/// The rounds of a knockout, from the first. The winners of two neighbours meet in the next.
pub type Bracket = Vec<Vec<BracketMatch>>;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BracketMatch {
    /// `None` until the match before it is decided. In the first round it means a bye.
    pub sides: [Option<EntrantNo>; 2],
    /// 2 for a win and 1 for a draw.
    pub points: [u32; 2],
    pub winner: Option<EntrantNo>,
}

/// Where one entrant stands, and what they are waiting for.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub contest: ContestInfo,
    pub stage: Option<Stage>,
    /// Rounded up, so that it seldom changes.
    pub minutes_left: Option<u64>,
    /// When this was sent. A change in it alone is no news.
    pub seconds_left: Option<u64>,
    pub rank: usize,
    pub entrants: usize,
    pub points: u32,
    /// In a knockout.
    pub own_match: Option<OwnMatch>,
    pub next: Next,
}

/// The match that an entrant has reached.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnMatch {
    /// `None` until the match before theirs is decided.
    pub opponent: Option<Participant>,
    /// Their own come first.
    pub points: [u32; 2],
    pub is_lost: bool,
}

/// What an entrant is waiting for.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    /// The host's `start`.
    Start,
    /// The end of a break of this length.
    Break(Duration),
    /// Nothing: they are in one of the contest's games.
    Playing,
    /// The same, in a round that has only this long left.
    Hurry(Duration),
    /// The end of a round in which they have scored `points`. A few of the `count` who are still
    /// hunting are named.
    Hunters { points: u32, names: Arc<[Name]>, count: usize },
    /// The end of a game that they were in already.
    OwnGame,
    /// For an opponent to come free.
    Opponent,
    /// For an opponent who has dropped, and has this long to come back.
    Absentee(Participant, Duration),
    /// They have no games left, so they may play others.
    End,
}
