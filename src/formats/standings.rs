//! The table of a contest. It is a pure function of the entrants and the results, so showing it,
//! counting it again and leaving a result out are all the same work.

use std::cmp::Reverse;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::teams::team_rows;
use super::{
    ContestInfo, ContestResult, Counted, EntrantNo, Find, Forfeit, PlayedGame, Reasoning, Stage,
    Team, TeamRow,
};
use crate::model::{Name, Participant, PlayerId, keyed_enum};

/// A wall has room for about so many.
const RECENT_GAMES: usize = 5;

/// What the table shows of an entrant, whatever their results.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RowLabel {
    pub player: Option<PlayerId>,
    pub name: Option<Name>,
    pub team: Option<Team>,
    pub status: EntrantStatus,
    pub news: RowNews,
}

/// What an entrant is doing just now. None of it is in their points yet.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RowNews {
    /// How their game in the open round has ended. Without a find it has no points.
    pub finish: Option<Find>,
    /// Whom they play, or are due to.
    pub opponent: Option<Participant>,
    /// For how many seconds they have been waited for, while they are away.
    pub waited: Option<u64>,
    /// How far round the diamond they are in the open round, from 0 to 3.
    pub base: u8,
}

keyed_enum! {
    /// What, other than points, has decided a place.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Tiebreak {
        Time = "time",
        SonnebornBerger = "sonneborn_berger",
        Buchholz = "buchholz",
        StillIn = "still_in",
        /// This and the next decide a knockout's level match.
        ThinkingTime = "thinking_time",
        Seed = "seed",
        Absent = "absent",
        Unplayed = "unplayed",
    }
}

/// What a format makes of the results.
pub struct Tally {
    /// One for each entrant, by their numbers.
    pub scores: Vec<Score>,
    pub bracket: Bracket,
}

#[derive(Clone, Debug)]
pub struct Score {
    pub points: u32,
    /// Of two with the same points, whoever has more of this is ahead.
    pub tiebreak: i64,
    pub decided_by: Option<Tiebreak>,
    pub breakdown: Breakdown,
}

/// The whole table of one contest.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    pub contest: ContestInfo,
    /// `None` unless it is running.
    pub stage: Option<Stage>,
    /// The time left in the contest or in its round, if that has a limit.
    pub seconds_left: Option<u64>,
    /// The best first.
    pub rows: Vec<StandingsRow>,
    /// Empty unless this is a knockout that has started.
    pub bracket: Bracket,
    pub teams: Vec<TeamRow>,
    /// While it runs, the last few games between two. The newest comes first.
    pub recent: Vec<PlayedGame>,
    /// It is manual, and the next round waits for the host.
    pub awaits_host: bool,
    /// A restart has cut it off, and the host can still have it go on.
    pub is_interrupted: bool,
    /// There is a store, and it failed to save these standings.
    pub is_unsaved: bool,
}

impl Standings {
    /// `entrants` are in the order of their numbers. Equals share a rank, as in 1, 2, 2, 4.
    pub fn count(contest: ContestInfo, entrants: &[RowLabel], results: &[ContestResult]) -> Self {
        let tally = contest.plan.format.rules().tally;
        let Tally { scores, bracket } = tally(contest.plan, entrants.len(), results);
        let counted = Counted::of(results);
        let mut has_played = vec![false; entrants.len()];
        let mut has_sat_down = has_played.clone();
        for game in counted.games() {
            for entrant in game.pair {
                has_played[entrant] |= game.forfeit.is_none();
                has_sat_down[entrant] |= game.forfeit != Some(Forfeit::Absent);
            }
        }
        let is_in_pairs = contest.plan.format.seats() == 2;
        // Forfeits and byes alone put nobody above someone who has played.
        let merit =
            |entrant: usize, score: &Score| (has_played[entrant], score.points, score.tiebreak);
        let mut scores: Vec<_> = scores.into_iter().enumerate().collect();
        scores.sort_by_key(|(entrant, score)| Reverse(merit(*entrant, score)));

        let mut rows = Vec::new();
        let mut rank = 0;
        let mut above = None;
        let mut least_played_for = None;
        for (entrant, score) in scores {
            if above != Some(merit(entrant, &score)) {
                rank = rows.len() + 1;
            }
            above = Some(merit(entrant, &score));
            let Score { points, mut decided_by, breakdown, .. } = score;
            let has_only_gifts = is_in_pairs && points > 0 && !has_sat_down[entrant];
            if has_played[entrant] {
                least_played_for = Some(points);
            } else if has_only_gifts || least_played_for.is_some_and(|least| least <= points) {
                decided_by = Some(Tiebreak::Unplayed);
            }
            let RowLabel { player, name, team, status, news } = entrants[entrant].clone();
            // Or one pupil could sink a team with rows that are nobody's.
            let is_nobody = counted.is_struck_out(entrant) || (name.is_none() && points == 0);
            let team = team.filter(|_| !is_nobody);
            rows.push(StandingsRow {
                entrant,
                player,
                name,
                team,
                rank,
                points,
                decided_by,
                breakdown,
                reasoning: if is_in_pairs { None } else { counted.reasoning_of(entrant) },
                status,
                news,
            });
        }
        let most = if contest.state.is_final() { 0 } else { RECENT_GAMES };
        let recent = counted.games().rev().take(most).copied().collect();
        Self { recent, ..Self::of_rows(contest, rows, bracket) }
    }

    /// Adds what follows from rows that are ranked already: the ties that were broken, and the teams.
    pub fn of_rows(contest: ContestInfo, mut rows: Vec<StandingsRow>, bracket: Bracket) -> Self {
        let are_level = |a: &StandingsRow, b: &StandingsRow| {
            a.points == b.points && a.decided_by.is_none() && b.decided_by.is_none()
        };
        for level in rows.chunk_by_mut(are_level) {
            if level.iter().any(|row| row.rank != level[0].rank) {
                for row in level {
                    row.decided_by = contest.plan.format.rules().tiebreak;
                }
            }
        }
        Self { teams: team_rows(&rows), rows, bracket, ..Self::empty(contest) }
    }

    /// Whether the row has earned a medal, which nobody does by not playing.
    pub fn is_on_podium(&self, row: &StandingsRow) -> bool {
        let has_taken_part = |row: &StandingsRow| {
            !matches!(row.decided_by, Some(Tiebreak::Unplayed | Tiebreak::Absent))
        };
        let has_a_scorer = self.rows.iter().any(|one| one.points > 0 && has_taken_part(one));
        row.rank <= 3 && has_taken_part(row) && has_a_scorer
    }

    pub fn empty(contest: ContestInfo) -> Self {
        Self {
            contest,
            stage: None,
            seconds_left: None,
            rows: Vec::new(),
            bracket: Vec::new(),
            teams: Vec::new(),
            recent: Vec::new(),
            awaits_host: false,
            is_interrupted: false,
            is_unsaved: false,
        }
    }

    /// How many rows are in the upper half. A rank that reaches into the lower half is left out
    /// whole, unless it is the first, since it would show who is last.
    pub fn top_half(&self) -> usize {
        let Some(first_hidden) = self.rows.get(self.rows.len().div_ceil(2)) else {
            return self.rows.len();
        };
        self.rows.iter().filter(|row| row.rank < first_hidden.rank.max(2)).count()
    }

    /// The index of a player's row.
    pub fn row_of(&self, player: PlayerId) -> Option<usize> {
        self.rows.iter().position(|row| row.player == Some(player))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct StandingsRow {
    pub entrant: EntrantNo,
    /// `None` once their record has been deleted. The name goes as soon as the deletion begins.
    pub player: Option<PlayerId>,
    pub name: Option<Name>,
    /// From 1. Entrants with the same points and tiebreak share a rank.
    pub rank: usize,
    pub points: u32,
    pub decided_by: Option<Tiebreak>,
    pub breakdown: Breakdown,
    /// In a derby, from the rounds that are over.
    pub reasoning: Option<Reasoning>,
    pub team: Option<Team>,
    pub status: EntrantStatus,
    pub news: RowNews,
}

/// What an entrant's points come from.
#[derive(Clone, Debug, PartialEq)]
pub enum Breakdown {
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
    /// The format's Sonneborn-Berger or Buchholz.
    pub tiebreak: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EntrantStatus {
    #[default]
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
    /// `Some` if it was level.
    pub decided_by: Option<Tiebreak>,
}
