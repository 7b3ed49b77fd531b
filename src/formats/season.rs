//! A class's season: every pupil by every contest that was held while the class was open.

use std::collections::HashMap;

use super::{ContestInfo, Reasoning};
use crate::model::{ClassId, ClassName, ListedName, Name, PlayerId};

#[derive(Debug, PartialEq)]
pub struct Season {
    pub id: ClassId,
    pub class: ClassName,
    /// Oldest first.
    pub contests: Vec<SeasonContest>,
    /// In the order of the roll.
    pub rows: Vec<SeasonRow>,
}

#[derive(Debug, PartialEq)]
pub struct SeasonContest {
    pub info: ContestInfo,
    /// When it started, in the server's local time, as `2025-03-14`.
    pub day: String,
}

#[derive(Debug, PartialEq)]
pub struct SeasonRow {
    pub player: PlayerId,
    pub number: u32,
    pub name: Name,
    pub listed: ListedName,
    /// The pupil's points in each contest, or `None` if they were absent.
    pub points: Vec<Option<u32>>,
    /// The same for their reasoning, which only a derby grades.
    pub grades: Vec<Option<Reasoning>>,
    /// It is not the sum of the points, since a derby's points and a knockout's are not alike.
    pub total: u32,
    /// From 1. Equal totals share a rank.
    pub rank: usize,
}

impl SeasonRow {
    pub fn reasoning(&self) -> Option<Reasoning> {
        Reasoning::of_all(self.grades.iter().flatten().copied())
    }
}

/// One row of a contest's standings.
pub struct Finish {
    pub player: Option<PlayerId>,
    pub rank: u32,
    pub points: u32,
    pub reasoning: Option<Reasoning>,
}

impl Season {
    /// `rows` have no points yet. Each contest comes with all its entrants, pupils or not.
    pub fn count(
        id: ClassId,
        class: ClassName,
        mut rows: Vec<SeasonRow>,
        held: Vec<(SeasonContest, Vec<Finish>)>,
    ) -> Self {
        let row_of: HashMap<_, _> =
            rows.iter().enumerate().map(|(index, row)| (row.player, index)).collect();
        for row in &mut rows {
            row.points = vec![None; held.len()];
            row.grades = vec![None; held.len()];
        }
        let mut contests = Vec::new();
        for (contest, mut finishes) in held {
            finishes.sort_by_key(|finish| finish.rank);
            for finish in &finishes {
                let Some(&row) = finish.player.and_then(|player| row_of.get(&player)) else {
                    continue;
                };
                let level_or_above = finishes.partition_point(|other| other.rank <= finish.rank);
                let below = finishes.len() - level_or_above;
                rows[row].points[contests.len()] = Some(finish.points);
                rows[row].grades[contests.len()] = finish.reasoning;
                rows[row].total += 1 + below as u32;
            }
            contests.push(contest);
        }
        let totals = Vec::from_iter(rows.iter().map(|row| row.total));
        for row in &mut rows {
            row.rank = 1 + totals.iter().filter(|&&total| total > row.total).count();
        }
        Self { id, class, contests, rows }
    }

    /// The best first. Without `with_absentees` it leaves out those who have been in no contest.
    pub fn by_rank(&self, with_absentees: bool) -> Vec<&SeasonRow> {
        let mut rows =
            Vec::from_iter(self.rows.iter().filter(|row| with_absentees || row.total > 0));
        rows.sort_by_key(|row| row.rank);
        rows
    }

    pub fn is_graded(&self) -> bool {
        self.rows.iter().any(|row| row.reasoning().is_some())
    }

    /// For the wall, which shows nobody who is far behind.
    pub fn leaders(&self) -> impl Iterator<Item = &SeasonRow> {
        self.by_rank(false).into_iter().take(10)
    }
}
