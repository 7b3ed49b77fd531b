//! What each entrant is told of the standings, and when.

use std::mem::discriminant;
use std::time::Duration;

use super::field::Field;
use super::schedule::Decisions;
use crate::formats::{Bracket, BracketMatch, Stage, Standings};
use crate::message::{ContestOrder, Next, OwnMatch, Progress, Urgency};

/// Tells an entrant when they start to wait for something else. A new rank or score waits for
/// `refresh`, so that a larger contest does not send each entrant more messages.
pub fn tell_entrants(
    standings: &Standings,
    next: Vec<Next>,
    refresh: bool,
    time_left: Option<Duration>,
    field: &mut Field,
    decisions: &mut Decisions,
) {
    let minutes_left = standings.seconds_left.map(|seconds| seconds.div_ceil(60));
    let own_matches = own_matches(&standings.bracket, field.len());
    let is_last_round =
        matches!(standings.stage, Some(Stage::Round(round)) if round.number == round.of);
    for row in &standings.rows {
        let own_match = own_matches[row.entrant].map(|(one, side)| OwnMatch {
            opponent: one.sides[1 - side].map(|other| field[other].who()),
            points: [one.points[side], one.points[1 - side]],
            is_lost: one.winner.is_some_and(|winner| winner != row.entrant),
            decided_by: one.decided_by,
        });
        let entrant = &mut field[row.entrant];
        let next = &next[row.entrant];
        entrant.has_finished = *next == Next::End;
        entrant.has_nothing_to_lose = is_last_round && matches!(next, Next::Hunters { .. });
        let Some(player) = entrant.player() else { continue };
        if *next != Next::End && entrant.take_report() {
            decisions.orders.push(ContestOrder::Withdraw(player));
        }
        let told = entrant.told.as_ref();
        let is_news = told.is_none_or(|told| discriminant(&told.next) != discriminant(next));
        // Someone in a game gets no refresh, so that others' scores do not redraw their board.
        let is_idle = *next != Next::Playing;
        let clock_moved = told.is_some_and(|told| told.minutes_left != minutes_left);
        if !(is_news || clock_moved || (refresh && is_idle)) {
            continue;
        }
        let progress = Progress {
            contest: standings.contest,
            stage: standings.stage,
            minutes_left,
            seconds_left: None,
            rank: row.rank,
            entrants: standings.rows.len(),
            points: row.points,
            own_match,
            team: row.team,
            next: next.clone(),
        };
        if entrant.told.as_ref() != Some(&progress) {
            entrant.told = Some(progress.clone());
            let urgency = if is_news { Urgency::News } else { Urgency::Refresh };
            let progress = Progress { seconds_left: time_left.map(whole_seconds), ..progress };
            decisions.orders.push(ContestOrder::Tell(player, Box::new(progress), urgency));
        }
    }
}

pub fn whole_seconds(left: Duration) -> u64 {
    left.as_secs_f64().ceil() as u64
}

/// The last match that each entrant has reached, and their side of it.
fn own_matches(bracket: &Bracket, entrants: usize) -> Vec<Option<(BracketMatch, usize)>> {
    let mut own = vec![None; entrants];
    for &one in bracket.iter().flatten() {
        for (side, entrant) in one.sides.into_iter().enumerate() {
            if let Some(entrant) = entrant {
                own[entrant] = Some((one, side));
            }
        }
    }
    own
}
