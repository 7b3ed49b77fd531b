//! A contest's whole table, and the list of contests.

use std::fmt::Display;
use std::time::Duration;

use super::bracket;
use super::names::entrant;
use crate::formats::{
    Breakdown, ContestState, EntrantStatus, Find, Reasoning, Stage, Standings, StandingsRow,
    TeamRow, Tiebreak,
};
use crate::games::Round;
use crate::message::StoredContest;
use crate::text::{
    ContestMsg, Lang, Msg, Phrase, Style, StyledText, TextFormat, padded, widest, width,
};

/// `own` is the index of the reader's row.
pub fn show(standings: &Standings, own: Option<usize>, out: &mut StyledText) {
    let TextFormat { lang, reader, .. } = out.format;
    let what = &standings.contest.plan.describe(lang);
    out.styled_line(Style::Bold, ContestMsg::Heading { id: standings.contest.id.0, what });
    out.push_str("(");
    summary(standings, out);
    if let Some(seconds) = standings.seconds_left {
        out.push_phrase(ContestMsg::MinutesLeft { minutes: seconds.div_ceil(60) });
    }
    out.push_str(")").end_line();

    let names = widest(standings.rows.iter().map(|row| entrant(row, lang))).min(WIDEST_NAME) + 1;
    let reasons = standings.rows.iter().filter_map(|row| row.decided_by);
    let reasons = widest(reasons.map(|why| format!(" ({})", reason(why).to(lang))));
    let taken = names + RANK_AND_NOTE + reasons;
    let room = if reader { usize::MAX } else { out.format.columns.saturating_sub(taken) };
    let is_open = standings.contest.state == ContestState::Open;
    let mut columns = Vec::new();
    if standings.contest.plan.teams > 0 {
        let teams = standings.rows.iter().map(|row| row.team.unwrap_or_default());
        columns.push(Column::new(ContestMsg::TeamColumn.to(lang), teams));
    }
    if !is_open {
        let room = room.saturating_sub(columns.iter().map(|column| column.width).sum());
        columns.extend(score_columns(standings, room, lang));
    }
    if !columns.is_empty() && !reader {
        out.push(padded("", names + if is_open { 2 } else { 5 }));
        for column in &columns {
            out.push_styled(Style::Dim, column.aligned(&column.title));
        }
        out.end_line();
    }
    for (index, row) in standings.rows.iter().enumerate() {
        let style = if own == Some(index) { Style::Bold } else { Style::Plain };
        let rank = if is_open { "- ".into() } else { format!("{:3}. ", row.rank) };
        let name = padded(entrant(row, lang), if reader { 0 } else { names });
        out.push_styled(style, format_args!("{rank}{name}"));
        for column in &columns {
            if reader {
                out.push(format_args!(", {} {}", column.title, column.cells[index]));
            } else {
                out.push(column.aligned(&column.cells[index]));
            }
        }
        add_reason(row, out);
        if let Some(status) = status(row, standings) {
            out.push_str("  ").push_styled_phrase(Style::Dim, status);
        }
        if own == Some(index) {
            out.push_phrase(Msg::You);
        }
        out.end_line();
    }
    if columns.iter().any(|column| column.title == ContestMsg::LossColumn.to_text(lang)) {
        out.styled_line(Style::Dim, ContestMsg::ReasoningKey);
    }
    sharpest(standings, out);
    if !is_open {
        teams(standings, usize::MAX, out);
    }
    bracket::show(standings, out);
    warn_if_unsaved(standings, out);
}

pub fn sharpest(standings: &Standings, out: &mut StyledText) {
    if let Some((row, loss)) = standings.sharpest() {
        let name = &entrant(row, out.format.lang);
        out.styled_line(Style::Good, ContestMsg::Sharpest { name, loss });
    }
}

/// The loss and the slips, or a dash for each.
pub fn reasoning_cells(reasoning: Option<Reasoning>) -> [String; 2] {
    match reasoning {
        Some(Reasoning { loss, slips, .. }) => [format!("{loss:.2}"), slips.to_string()],
        None => ["-".into(), "-".into()],
    }
}

/// The first `most` teams, if there are any.
pub fn teams(standings: &Standings, most: usize, out: &mut StyledText) {
    if !standings.teams.is_empty() {
        out.styled_line(Style::Bold, ContestMsg::Teams);
    }
    for &TeamRow { rank, team, mean, .. } in standings.teams.iter().take(most) {
        out.line(ContestMsg::TeamRow { rank, team, mean });
    }
}

/// Adds to the line what has decided that row's place, unless its points have.
pub fn add_reason(row: &StandingsRow, out: &mut StyledText) {
    if let Some(why) = row.decided_by {
        let lang = out.format.lang;
        out.push_styled(Style::Dim, format_args!(" ({})", reason(why).to(lang)));
    }
}

pub fn reason(why: Tiebreak) -> ContestMsg<'static> {
    match why {
        Tiebreak::Time => ContestMsg::ByTime,
        Tiebreak::SonnebornBerger => ContestMsg::BySonnebornBerger,
        Tiebreak::Buchholz => ContestMsg::ByBuchholz,
        Tiebreak::StillIn => ContestMsg::ByStillIn,
        Tiebreak::ThinkingTime => ContestMsg::ByThinkingTime,
        Tiebreak::Seed => ContestMsg::BySeed,
        Tiebreak::Absent => ContestMsg::ByAbsence,
        Tiebreak::Unplayed => ContestMsg::ByUnplayed,
    }
}

pub fn warn_if_unsaved(standings: &Standings, out: &mut StyledText) {
    if standings.is_unsaved {
        out.styled_line(Style::Warning, ContestMsg::NotSaved);
    }
}

pub fn list(contests: &[StoredContest], out: &mut StyledText) {
    let lang = out.format.lang;
    out.line(if contests.is_empty() { ContestMsg::NoneStored } else { ContestMsg::Stored });
    for StoredContest { contest, started_text, entrants, leader, .. } in contests {
        let format = contest.plan.format.rules().word.text(lang);
        let game = contest.plan.ruleset.word().text(lang);
        out.push(format_args!("#{} {started_text} {format} {game}: ", contest.id.0));
        out.push_phrase(ContestMsg::Entrants { count: *entrants }).push_str(", ");
        out.push_phrase(state(contest.state));
        if let Some(name) = leader {
            out.push_phrase(ContestMsg::Leader { name });
        }
        out.end_line();
    }
}

/// Names line up to this width. A longer one pushes only its own row along.
const WIDEST_NAME: usize = 16;
/// What a row needs besides its name and its columns: `123. ` and `  withdrawn (you)`.
const RANK_AND_NOTE: usize = 22;

/// Adds to the line how many have entered, and how far the contest has got.
pub fn summary(standings: &Standings, out: &mut StyledText) {
    out.push_phrase(ContestMsg::Entrants { count: standings.rows.len() }).push_str(", ");
    out.push_phrase(standings.stage.map_or(state(standings.contest.state), stage));
    if standings.is_interrupted {
        out.push_phrase(ContestMsg::HostToContinue);
    }
    if standings.awaits_host {
        out.push_phrase(ContestMsg::HostToStart);
    }
}

pub fn stage(stage: Stage) -> ContestMsg<'static> {
    match stage {
        Stage::GamesSoFar(played) => ContestMsg::GamesSoFar { played },
        Stage::StillIn(count) => ContestMsg::StillIn { count },
        Stage::Round(Round { number, of }) => ContestMsg::InRound { number, of },
        Stage::AfterRound(Round { number, of }) => ContestMsg::RoundsPlayed { played: number, of },
        Stage::Games { played, of } => ContestMsg::GamesPlayed { played, of },
    }
}

fn state(state: ContestState) -> ContestMsg<'static> {
    match state {
        ContestState::Open => ContestMsg::IsOpen,
        ContestState::Running => ContestMsg::IsRunning,
        ContestState::Over => ContestMsg::IsOver,
        ContestState::Stopped => ContestMsg::IsStopped,
    }
}

pub fn status(row: &StandingsRow, standings: &Standings) -> Option<ContestMsg<'static>> {
    match row.news.finish {
        Some(Find { points: 0, .. }) => return Some(ContestMsg::Missed),
        Some(Find { points, .. }) => return Some(ContestMsg::Scored { points }),
        None => {}
    }
    match row.status {
        EntrantStatus::Waiting if matches!(standings.stage, Some(Stage::Round(_))) => {
            Some(ContestMsg::Done)
        }
        EntrantStatus::Waiting => None,
        EntrantStatus::Playing if row.news.base > 0 => {
            Some(ContestMsg::OnBase { base: row.news.base })
        }
        EntrantStatus::Playing => Some(ContestMsg::Playing),
        EntrantStatus::Away => Some(ContestMsg::Away),
        EntrantStatus::Withdrawn => Some(ContestMsg::Withdrawn),
    }
}

struct Column {
    title: String,
    cells: Vec<String>,
    width: usize,
}

impl Column {
    fn new(title: impl Display, cells: impl Iterator<Item: Display>) -> Self {
        let title = title.to_string();
        let cells = Vec::from_iter(cells.map(|cell| cell.to_string()));
        let width = widest(cells.iter().chain([&title])) + 2;
        Self { title, cells, width }
    }

    /// Aligns `text` to the right of the column.
    fn aligned(&self, text: &str) -> String {
        " ".repeat(self.width - width(text)) + text
    }
}

/// The points, and as many more as fit in `room`.
fn score_columns(standings: &Standings, room: usize, lang: Lang) -> Vec<Column> {
    let points = standings.rows.iter().map(|row| row.points);
    let mut columns = vec![Column::new(ContestMsg::PointsColumn.to(lang), points)];
    let is_solo = standings.contest.plan.format.is_solo();
    columns.extend(if is_solo {
        round_columns(standings, lang)
    } else {
        game_columns(standings, lang)
    });
    columns.retain(|column| column.cells.len() == standings.rows.len());
    while columns.len() > 1 && columns.iter().map(|column| column.width).sum::<usize>() > room {
        // The earliest round goes first.
        columns.remove(if is_solo { 1 } else { columns.len() - 1 });
    }
    columns
}

fn round_columns(standings: &Standings, lang: Lang) -> Vec<Column> {
    let rows = Vec::from_iter(standings.rows.iter().filter_map(|row| match &row.breakdown {
        Breakdown::Rounds(points, time) => Some((points, time)),
        Breakdown::Games(_) => None,
    }));
    let rounds = rows.first().map_or(0, |(points, _)| points.len());
    let round = |round: usize| {
        let cells = rows.iter().filter_map(|(points, _)| points.get(round));
        Column::new(ContestMsg::RoundColumn { number: round + 1 }.to(lang), cells)
    };
    let times = rows.iter().map(|(_, time)| stopwatch(**time));
    let time = (rounds > 0).then(|| Column::new(ContestMsg::TimeColumn.to(lang), times));
    let mut columns = Vec::from_iter((rounds.saturating_sub(MOST_ROUNDS)..rounds).map(round));
    columns.extend(time);
    if standings.is_graded() {
        let cells = Vec::from_iter(standings.rows.iter().map(|row| reasoning_cells(row.reasoning)));
        columns
            .push(Column::new(ContestMsg::LossColumn.to(lang), cells.iter().map(|[loss, _]| loss)));
        columns.push(Column::new(
            ContestMsg::SlipsColumn.to(lang),
            cells.iter().map(|[_, slips]| slips),
        ));
    }
    columns
}

/// No window has room for more.
const MOST_ROUNDS: usize = 12;

/// Minutes, seconds and tenths.
pub fn stopwatch(time: Duration) -> String {
    format!("{}.{}", clock(time.as_secs()), time.subsec_millis() / 100)
}

/// Minutes and seconds.
pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A knockout has no tiebreak, so that column is then empty.
fn game_columns(standings: &Standings, lang: Lang) -> Vec<Column> {
    let games = Vec::from_iter(standings.rows.iter().filter_map(|row| match &row.breakdown {
        Breakdown::Games(totals) => Some(totals),
        Breakdown::Rounds(..) => None,
    }));
    let tiebreaks = games.iter().filter_map(|totals| totals.tiebreak);
    vec![
        Column::new(ContestMsg::WonColumn.to(lang), games.iter().map(|totals| totals.won)),
        Column::new(ContestMsg::DrawnColumn.to(lang), games.iter().map(|totals| totals.drawn)),
        Column::new(ContestMsg::LostColumn.to(lang), games.iter().map(|totals| totals.lost)),
        Column::new(ContestMsg::TiebreakColumn.to(lang), tiebreaks.map(|n| format!("{n:.1}"))),
    ]
}
