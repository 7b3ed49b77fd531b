//! A contest that a restart cut off, and that will not go on.

use std::collections::BTreeMap;
use std::net::IpAddr;

use super::finishes;
use crate::formats::{ContestResult, Play, PlayedRound, RowLabel, Standings};
use crate::games::{ContestTag, FinishedGame, FinishedSeat, Round, Saved};
use crate::message::Checkpoint;
use crate::model::Participant;

/// What the round that was open comes to.
pub struct LastRound {
    pub result: ContestResult,
    pub games: Vec<FinishedGame>,
    pub standings: Standings,
}

/// Counts the open round if anyone had scored in it, as `stop` does, since they were shown their
/// points. The games are put down to the address `nowhere`.
pub fn count_last_round(
    table: &Standings,
    results: &[ContestResult],
    checkpoint: &Checkpoint,
    innings: u8,
    nowhere: IpAddr,
) -> Option<LastRound> {
    let Play::InRounds { points, .. } = table.contest.plan.format.rules().play else { return None };
    let mut labels = vec![RowLabel::default(); table.rows.len()];
    for row in &table.rows {
        let (player, name, team, status) = (row.player, row.name.clone(), row.team, row.status);
        labels[row.entrant] = RowLabel { player, name, team, status, ..RowLabel::default() };
    }

    let played = results.iter().filter(|result| matches!(result, ContestResult::Round(_))).count();
    let round = Round { number: played as u16 + 1, of: table.contest.plan.length };
    let tag = ContestTag { id: table.contest.id, round: Some(round) };
    let mut finds = BTreeMap::new();
    let mut games = Vec::new();
    for finish in &checkpoint.schedule.round.as_ref()?.finishes {
        let label = labels.get(finish.entrant)?;
        let seat = FinishedSeat {
            person: label.name.as_ref().and(label.player).map(|player| (player, nowhere)),
            who: label.name.clone().map_or(Participant::Forgotten, Participant::Person),
        };
        let ending = finishes::restore(finish.clone(), seat, table.contest.plan.ruleset, tag);
        if let Some(find) = finishes::find_in(&ending, points, innings) {
            finds.insert(finish.entrant, find);
        }
        if let Saved::Withheld(game) = ending.saved {
            games.push(*game);
        }
    }
    if finds.is_empty() {
        return None;
    }
    // It is not graded, since those who were still hunting were given no chance to finish.
    let length = checkpoint.schedule.elapsed;
    let result = ContestResult::Round(PlayedRound { length, finds, grades: BTreeMap::new() });
    let results = [results, std::slice::from_ref(&result)].concat();
    Some(LastRound { result, games, standings: Standings::count(table.contest, &labels, &results) })
}
