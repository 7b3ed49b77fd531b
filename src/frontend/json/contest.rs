//! Which message each of a contest's events is.

use std::collections::HashMap;

use super::protocol::{
    ContestFields, ContestsRow, FinishFields, MatchFields, Message, NextFields, RecentGame,
    ResultColumns, Sharpest, StageFields, StandingsFields, TableRow, TeamFields,
};
use crate::formats::{
    BracketMatch, Breakdown, ContestInfo, ContestPlan, ContestState, EntrantNo, EntrantStatus,
    GameTotals, PlayedGame, Stage, Standings, StandingsRow, TeamRow,
};
use crate::frontend::seconds;
use crate::message::{ContestEvent, Next, Progress, StoredContest, Urgency};
use crate::model::SeatResult;

/// Everyone is sent the final table, so it is cut to this many rows.
const FINAL_ROWS: usize = 10;
/// A projector is sent the table every second, so only a live one gets more rows than this.
const SCOREBOARD_ROWS: usize = 100;

pub fn event(event: &ContestEvent) -> Option<Message<'_>> {
    Some(match event {
        ContestEvent::Announced(contest, _) | ContestEvent::Continued(contest) => {
            Message::Contest {
                contest: ContestFields {
                    state: if contest.state.is_final() { "over" } else { state(contest.state) },
                    ..fields(contest)
                },
                stopped: (contest.state == ContestState::Stopped).then_some(true),
            }
        }
        ContestEvent::Interrupted(contest) => Message::Interrupted(fields(contest)),
        ContestEvent::Joined(id) | ContestEvent::Rejoined(id) => Message::Joined { id: id.0 },
        ContestEvent::Withdrawn(id, why) => Message::Withdrawn { id: id.0, cause: *why },
        ContestEvent::Walkovers(id, games) => Message::Walkover { id: id.0, games: *games },
        ContestEvent::Progress(progress, Urgency::News) => {
            match (&progress.next, progress.stage?) {
                (Next::Hurry(left), _) => Message::Clock { seconds: seconds(*left) },
                (&Next::Hunters { points, count: hunting, .. }, Stage::Round(round)) => {
                    let contest = progress.contest.id.0;
                    Message::Scored { contest, round: round.number, points, hunting }
                }
                _ => return None,
            }
        }
        ContestEvent::Progress(..) | ContestEvent::Final(_, None) => return None,
        ContestEvent::Final(table, own) => Message::Standings(first_rows(table, *own, FINAL_ROWS)),
    })
}

fn state(state: ContestState) -> &'static str {
    match state {
        ContestState::Open => "open",
        ContestState::Running => "running",
        ContestState::Over => "over",
        ContestState::Stopped => "stopped",
    }
}

pub fn fields(contest: &ContestInfo) -> ContestFields {
    let ContestPlan { format, ruleset, length, same_secret: same, seconds, teams, is_manual } =
        contest.plan;
    let id = contest.id.0;
    let state = state(contest.state);
    ContestFields {
        id,
        state,
        format: format.key(),
        game: ruleset.key(),
        length,
        same,
        seconds,
        manual: is_manual,
        team_count: teams,
    }
}

pub fn stored(stored: &StoredContest) -> ContestsRow<'_> {
    ContestsRow {
        contest: fields(&stored.contest),
        started: stored.started,
        total: stored.entrants,
        leader: stored.leader.as_ref(),
    }
}

pub fn standings(table: &Standings, own: Option<usize>) -> StandingsFields<'_> {
    let names = HashMap::<_, _>::from_iter(table.rows.iter().map(|row| (row.entrant, &row.name)));
    let name = |side: Option<EntrantNo>| names.get(&side?)?.as_ref();
    let fields = |one: &BracketMatch| MatchFields {
        players: one.sides.map(name),
        points: one.points,
        winner: one.sides.iter().position(|&side| side.is_some() && side == one.winner),
        filled: one.sides.map(|side| side.is_some()),
        decided_by: one.decided_by,
    };
    let bracket = table.bracket.iter().map(|round| round.iter().map(fields).collect()).collect();
    StandingsFields { bracket, ..first_rows(table, own, usize::MAX) }
}

pub fn on_scoreboard(table: &Standings, is_whole: bool) -> StandingsFields<'_> {
    if is_whole { standings(table, None) } else { first_rows(table, None, SCOREBOARD_ROWS) }
}

pub fn progress(progress: &Progress) -> Message<'_> {
    let &Progress { seconds_left, rank, entrants: total, points, .. } = progress;
    let next = match &progress.next {
        Next::Start => NextFields::Start,
        Next::Break(length) => NextFields::Break { seconds: length.as_secs() },
        Next::Playing | Next::Hurry(_) => NextFields::Playing,
        Next::Hunters { points, names, count } => {
            NextFields::Hunters { scored: *points, hunting: *count, names }
        }
        Next::OwnGame => NextFields::OwnGame,
        Next::Opponent => NextFields::Opponent,
        Next::Round => NextFields::Round,
        Next::Bye => NextFields::Bye,
        Next::Host => NextFields::Host,
        Next::Absentee(name, grace) => NextFields::Absentee { name, seconds: seconds(*grace) },
        Next::End => NextFields::End,
    };
    Message::Progress {
        contest: progress.contest.id.0,
        stage: progress.stage.map(stage),
        seconds_left,
        rank,
        total,
        points,
        r#match: progress.own_match.as_ref(),
        next,
        team: progress.team,
    }
}

fn stage(stage: Stage) -> StageFields {
    match stage {
        Stage::Round(round) => StageFields::Round { round: round.number, open: true },
        Stage::AfterRound(round) => StageFields::Round { round: round.number, open: false },
        Stage::Games { played, of } => StageFields::Games { played, of: Some(of) },
        Stage::GamesSoFar(played) => StageFields::Games { played, of: None },
        Stage::StillIn(still_in) => StageFields::StillIn { still_in },
    }
}

fn first_rows(table: &Standings, own: Option<usize>, most: usize) -> StandingsFields<'_> {
    StandingsFields {
        contest: fields(&table.contest),
        r#final: table.contest.state.is_final(),
        unsaved: table.is_unsaved,
        seconds_left: table.seconds_left,
        total: table.rows.len(),
        players: table.rows.iter().take(most).map(row).collect(),
        you: own.map(|own| row(&table.rows[own])),
        bracket: Vec::new(),
        stage: table.stage.map(stage),
        awaits_host: table.awaits_host,
        interrupted: table.is_interrupted,
        teams: table.teams.iter().map(team).collect(),
        recent: table.recent.iter().map(|game| recent(game, table)).collect(),
        sharpest: table.sharpest().map(|(row, loss)| Sharpest { name: row.name.as_ref(), loss }),
    }
}

fn team(&TeamRow { team, rank, mean, members }: &TeamRow) -> TeamFields {
    TeamFields { team, rank, points: mean, members }
}

fn recent<'a>(game: &PlayedGame, table: &'a Standings) -> RecentGame<'a> {
    let name = |entrant| table.rows.iter().find(|row| row.entrant == entrant)?.name.as_ref();
    RecentGame {
        players: game.pair.map(name),
        winner: game.results.iter().position(|&result| result == SeatResult::Won),
        draw: game.results[0] == SeatResult::Drawn,
        forfeit: game.forfeit.is_some(),
    }
}

fn row(row: &StandingsRow) -> TableRow<'_> {
    TableRow {
        rank: row.rank,
        name: row.name.as_ref(),
        points: row.points,
        results: match row.breakdown {
            Breakdown::Rounds(ref rounds, time) => {
                ResultColumns::Rounds { rounds, seconds: time.as_secs_f64() }
            }
            Breakdown::Games(GameTotals { won, drawn, lost, tiebreak }) => {
                ResultColumns::Games { won, drawn, lost, tiebreak }
            }
        },
        status: match row.status {
            EntrantStatus::Waiting => None,
            EntrantStatus::Playing => Some("playing"),
            EntrantStatus::Away => Some("away"),
            EntrantStatus::Withdrawn => Some("withdrawn"),
        },
        team: row.team,
        decided_by: row.decided_by,
        finish: row
            .news
            .finish
            .map(|find| FinishFields { points: find.points, seconds: find.time.as_secs_f64() }),
        opponent: row.news.opponent.as_ref(),
        waited: row.news.waited,
        base: Some(row.news.base).filter(|&base| base > 0),
        loss: row.reasoning.map(|reasoning| reasoning.loss),
        slips: row.reasoning.map(|reasoning| reasoning.slips),
    }
}
