//! The lobby's answers to questions: lists, records and stored games.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use ipnet::IpNet;
use serde::Serialize;

use super::{Claim, ClassRow, RollRow};
use crate::formats::{ContestInfo, Season, Standings};
use crate::games::{
    GameName, Grade, Ladder, LadderRow, Lineup, ListedGame, MatchSpec, Records, Ruleset,
    StoredGame, View,
};
use crate::model::{
    ClassName, ContestId, GameId, HostChoices, Limit, Name, OwnAddress, Participant, Seat,
};
use crate::text::SafeText;

/// Each answers the request of the same name.
#[derive(Debug)]
pub enum Report {
    Who(Listing<Presence>),
    /// Each with its number of watchers.
    Games(Listing<(Arc<Lineup>, usize)>),
    /// The longest wait first.
    Matches(Listing<MatchState>),
    Stats {
        name: Name,
        registered: bool,
        records: Records,
    },
    Top(Ladder<Name>),
    /// The newest first, each with the seat that this player had.
    History(Name, Vec<(Seat, StoredGame)>),
    Replay(StoredGame),
    /// The newest first.
    Played(ContestId, Listing<ListedGame>),
    Status(Box<ServerStatus>),
    /// With the index of the asker's row.
    Standings(Arc<Standings>, Option<usize>),
    /// The newest first.
    Contests(Listing<StoredContest>),
    Roll {
        class: ClassName,
        rows: Vec<RollRow>,
        /// The asker could pick their name from it.
        is_for_newcomer: bool,
    },
    Classes(Vec<ClassRow>),
    Season {
        season: Arc<Season>,
        /// A pupil who is in no result is named only while their class is open, or to the host.
        with_absentees: bool,
    },
}

/// The start of a list that may be long.
#[derive(Debug, PartialEq)]
pub struct Listing<T> {
    pub shown: Vec<T>,
    pub total: usize,
}

/// One game in play, as its room describes it.
#[derive(Debug)]
pub struct MatchState {
    pub lineup: Arc<Lineup>,
    pub to_move: Vec<Seat>,
    /// The longest that any person in it has now been to move.
    pub waited: Duration,
    pub away: Vec<Seat>,
    pub moves_made: usize,
    /// In a derby. The lobby adds it, from the contest.
    pub grade: Option<Grade>,
}

/// One row of `who`.
#[derive(Debug, PartialEq)]
pub struct Presence {
    pub name: Name,
    pub activity: Activity,
    pub is_asker: bool,
    pub for_host: Option<HostNotes>,
}

/// What only the host is told of a player.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct HostNotes {
    pub address: IpAddr,
    #[serde(rename = "muted")]
    pub is_muted: bool,
    #[serde(rename = "registered")]
    pub is_registered: bool,
    /// For an entrant: another who plays from the same browser.
    pub same_browser: Option<Name>,
}

/// The lobby at a glance, which is the same for all who are live.
#[derive(Debug, PartialEq)]
pub struct Overview {
    pub players: Listing<Presence>,
    pub games: Listing<(Arc<Lineup>, usize)>,
    /// Whoever has waited longest for each game that anyone waits for.
    pub waiting: Vec<(Ruleset, Name)>,
}

/// What a player may do here. A terminal finds out by trying, but a page must know what to offer.
#[derive(Debug, Serialize)]
pub struct Profile {
    #[serde(rename = "registered")]
    pub is_registered: bool,
    #[serde(rename = "muted")]
    pub is_muted: bool,
    #[serde(rename = "name_locked")]
    pub is_name_locked: bool,
    pub ignoring: Vec<Name>,
    pub chat: bool,
    pub names: bool,
    #[serde(rename = "store")]
    pub has_store: bool,
    /// The player's number, by which a page tells a new name from becoming someone else.
    pub player: i64,
    #[serde(rename = "named")]
    pub has_own_name: bool,
    #[serde(rename = "pupil")]
    pub is_pupil: bool,
}

/// What `who` says that a player is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Nothing,
    Waiting(MatchSpec),
    Playing(MatchSpec),
    Watching(MatchSpec),
    /// Dropped from a game, with the seat held.
    Away(MatchSpec),
}

/// All that a projector shows.
#[derive(Debug, PartialEq)]
pub struct Scoreboard {
    /// Where others can reach telnet, the likeliest first.
    pub join: Vec<SocketAddr>,
    /// To the pages, unless they are off.
    pub link: Option<String>,
    pub players: usize,
    /// Some results are not in the store yet.
    pub is_unsaved: bool,
    /// The contest, the last one, or one that the host has put up.
    pub contest: Option<Arc<Standings>>,
    /// `Some` if the host hides the places of all but so many.
    pub shown_rows: Option<usize>,
    pub announcement: Option<SafeText>,
    /// The top of each. Empty during a contest, and without a store.
    pub ladders: Vec<(Ruleset, Vec<LadderRow<Name>>)>,
    /// The class that is open, and unless there is a contest its season.
    pub class: Option<ClassName>,
    pub season: Option<Arc<Season>>,
    /// It takes the place of all the rest.
    pub game: Option<Slide>,
}

/// One step of a stored game that the host goes through with the room.
#[derive(Debug, PartialEq)]
pub struct Slide {
    pub game: GameName,
    /// `None` if it is shown without names. `replay` would give those away from the id.
    pub named: Option<(GameId, Vec<Participant>)>,
    /// From 0, which is before the first move, to `steps`.
    pub step: usize,
    pub steps: usize,
    pub view: View,
}

/// One row of `contests`.
#[derive(Debug)]
pub struct StoredContest {
    pub contest: ContestInfo,
    /// In seconds since 1970, and as the server's local time.
    pub started: i64,
    pub started_text: String,
    pub entrants: usize,
    /// Whoever is alone in first place.
    pub leader: Option<Name>,
}

/// The server's figures, for the host.
#[derive(Debug)]
pub struct ServerStatus {
    pub players: usize,
    pub held: usize,
    pub registered: usize,
    pub games: usize,
    pub finished: u64,
    pub uptime: Duration,
    pub chat: bool,
    pub paused: bool,
    /// The first few. They are in no other list, and the host may need to kick one.
    pub projectors: Vec<Name>,
    /// Each with the time that it has left, unless it is for good.
    pub bans: Listing<(IpAddr, Option<Duration>)>,
    pub refusals: Vec<(Limit, u64)>,
    pub is_unsaved: bool,
    pub first_outsider: Option<Outsider>,
    /// The first few that wait for the host's answer.
    pub claims: Vec<Claim>,
    /// The contest on the projectors, if it is one that is over.
    pub showing: Option<ContestId>,
    pub shown_game: Option<GameId>,
    /// The contest that `contest continue` would take up.
    pub interrupted: Option<ContestInfo>,
    /// To the pages, unless they are off.
    pub link: Option<String>,
    /// Those that the link could have, with the one in use first.
    pub addresses: Vec<OwnAddress>,
    pub choices: HostChoices,
    /// Anyone at all has reached the server from another device.
    pub has_other_device: bool,
}

/// Someone whom `server.allow` kept out.
#[derive(Clone, Copy, Debug)]
pub struct Outsider {
    pub address: IpAddr,
    /// The host has listed the networks, so it was not the default that did it.
    pub has_list: bool,
}

impl Outsider {
    /// Most likely their Wi-Fi's, so that letting it in also lets in their classmates.
    pub fn network(self) -> IpNet {
        let prefix = if self.address.is_ipv4() { 24 } else { 64 };
        IpNet::new_assert(self.address, prefix).trunc()
    }
}
