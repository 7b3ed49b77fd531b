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
    SeasonFields {
        class: &season.class,
        contests: season.contests.iter().map(|contest| contest.info.id.0).collect(),
        days: season.contests.iter().map(|contest| contest.day.as_str()).collect(),
        players: season.by_rank(with_absentees).into_iter().map(player).collect(),
    }
}

pub fn on_scoreboard(whole: &Season) -> SeasonFields<'_> {
    SeasonFields { players: whole.leaders().map(player).collect(), ..season(whole, false) }
}

fn player(row: &SeasonRow) -> SeasonPlayer<'_> {
    let SeasonRow { rank, ref name, ref points, total, number, .. } = *row;
    let (loss, slips) = row.reasoning().map(|all| (all.loss, all.slips)).unzip();
    let losses = row.grades.iter().map(|grade| grade.map(|one| one.loss)).collect();
    SeasonPlayer { rank, name, points, total, number, loss, slips, losses }
}
