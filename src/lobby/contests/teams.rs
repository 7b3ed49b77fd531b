//! Dealing entrants into teams, and moving them.

use super::CurrentContest;
use crate::formats::Team;
use crate::lobby::Lobby;
use crate::lobby::reply::{Handled, Reply};
use crate::lobby::status::require;
use crate::message::HostAction;
use crate::model::NameKey;
use crate::text::Refusal;

impl CurrentContest {
    /// Each team's size, and its number. The smallest comes first.
    fn teams_by_size(&self) -> Vec<(usize, Team)> {
        let mut sizes = Vec::from_iter((1..=self.info.plan.teams).map(|team| (0, team)));
        for team in self.rows.values().filter_map(|row| row.team) {
            sizes[usize::from(team) - 1].0 += 1;
        }
        sizes.sort();
        sizes
    }

    /// `None` if there are no teams.
    pub(super) fn smallest_team(&self) -> Option<Team> {
        self.teams_by_size().first().map(|&(_, team)| team)
    }
}

impl Lobby {
    pub(in crate::lobby) fn move_to_team(&mut self, name: &NameKey, team: Team) -> Handled {
        let most = self.contests.active()?.plan.teams;
        require(most > 0, Refusal::NoTeams)?;
        require((1..=most).contains(&team), Refusal::NoSuchTeam { most })?;
        let (id, name) = self.accounts.find(&self.roster, name)?;
        let contest = self.contests.active_mut()?;
        contest.rows.get_mut(&id).ok_or(Refusal::NoSuchEntrant)?.team = Some(team);
        contest.are_teams_chosen = true;
        self.roster.mark(id);
        Ok(Reply::with(HostAction::MovedToTeam { name, team }))
    }

    /// Those who left before the start may have left a team short. The latest to join move over.
    pub(super) fn even_out_teams(&mut self) {
        while let Some(contest) = &mut self.contests.current
            && !contest.are_teams_chosen
            && let [(least, smallest), .., (most, largest)] = contest.teams_by_size()[..]
            && most > least + 1
        {
            let members = contest.rows.iter_mut().filter(|(_, row)| row.team == Some(largest));
            let Some((&id, row)) = members.max_by_key(|(_, row)| row.number) else { return };
            row.team = Some(smallest);
            // At once, since the contest must know it before it hears of the start.
            self.update_entrant(id);
        }
    }
}
