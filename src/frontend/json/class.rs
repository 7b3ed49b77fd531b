//! Which message each piece of news of a class is.

use super::protocol::{Message, SeasonFields, SeasonPlayer};
use crate::formats::{Season, SeasonRow};
use crate::message::ClassEvent;

pub fn event(event: &ClassEvent) -> Message<'_> {
    match event {
        ClassEvent::Opened(name) => Message::Class { name: Some(name) },
        ClassEvent::Closed => Message::Class { name: None },
        ClassEvent::Claim(state, claim) => Message::Claim { state: *state, claim },
    }
}

pub fn season(season: &Season, with_absentees: bool) -> SeasonFields<'_> {
    with_rows(season, season.by_rank(with_absentees))
}

pub fn on_scoreboard(season: &Season) -> SeasonFields<'_> {
    with_rows(season, season.leaders())
}

fn with_rows<'a>(
    season: &'a Season,
    rows: impl IntoIterator<Item = &'a SeasonRow>,
) -> SeasonFields<'a> {
    SeasonFields {
        class: &season.class,
        contests: season.contests.iter().map(|contest| contest.info.id.0).collect(),
        days: season.contests.iter().map(|contest| contest.day.as_str()).collect(),
        players: rows.into_iter().map(player).collect(),
    }
}

fn player(row: &SeasonRow) -> SeasonPlayer<'_> {
    let SeasonRow { rank, ref name, ref points, total, number, .. } = *row;
    let (loss, slips) = row.reasoning().map(|all| (all.loss, all.slips)).unzip();
    let losses = row.grades.iter().map(|grade| grade.map(|one| one.loss)).collect();
    SeasonPlayer { rank, name, points, total, number, loss, slips, losses }
}
