//! Teams. Each scores the mean of its members' points, so that a small one is at no loss.

use std::collections::BTreeMap;

use super::StandingsRow;

/// A team's number, from 1.
pub type Team = u8;

/// One team's line in the standings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TeamRow {
    pub team: Team,
    /// From 1. Equal means share a rank.
    pub rank: usize,
    pub mean: f64,
    pub members: usize,
}

/// The teams that have any members, the best first.
pub fn team_rows(rows: &[StandingsRow]) -> Vec<TeamRow> {
    let mut points = BTreeMap::<Team, Vec<u32>>::new();
    for row in rows {
        if let Some(team) = row.team {
            points.entry(team).or_default().push(row.points);
        }
    }
    let mean = |points: &Vec<u32>| f64::from(points.iter().sum::<u32>()) / points.len() as f64;
    let means = Vec::from_iter(points.values().map(mean));
    let row = |(&team, own): (&Team, &Vec<u32>)| {
        let mean = mean(own);
        let ahead = means.iter().filter(|&&other| other > mean).count();
        TeamRow { team, rank: ahead + 1, mean, members: own.len() }
    };
    let mut teams = Vec::from_iter(points.iter().map(row));
    teams.sort_by_key(|row| row.rank);
    teams
}
