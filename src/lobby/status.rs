//! What each player may do now. One function decides that, both to judge a request and to tell the
//! player what is on offer, so the two cannot differ.

use super::player::Wait;
use super::{Failure, Lobby};
use crate::message::{Action, Actions, PlayerStatus, Role, Waiting};
use crate::model::PlayerId;
use crate::text::Refusal;

/// `Ok` if `condition` holds.
pub fn require(condition: bool, otherwise: Refusal) -> Result<(), Failure> {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}

impl Lobby {
    pub(super) fn permit(&self, me: PlayerId, action: Action) -> Result<(), Failure> {
        let player = &self.roster[me];
        let is_seated = player.seat().is_some();
        if self.roster.is_projector(me) {
            return require(action == Action::Leave, Refusal::Projecting);
        }
        match action {
            Action::Play | Action::Puzzle => {
                require(self.pause.is_none(), Refusal::Paused)?;
                self.require_free(me)?;
                require(
                    self.contests.lets_play(me, action == Action::Puzzle),
                    Refusal::InTheRunning,
                )
            }
            Action::Again => {
                let last = player.last.as_ref();
                let was_puzzle = last.is_some_and(|last| last.ending.lineup.spec.is_puzzle());
                self.permit(me, if was_puzzle { Action::Puzzle } else { Action::Play })?;
                let is_taken =
                    |id| self.accounts.is_changing(id) || self.contests.is_in_the_running(id);
                let opponent = self.roster.last_opponent(me);
                require(!opponent.is_some_and(is_taken), Refusal::OpponentGone)?;
                self.matchmaking.permit_again(&self.roster, me)
            }
            Action::Cancel => {
                require(!is_seated, Refusal::InGame)?;
                let has_claim = player.conn().is_some_and(|conn| self.claims.of(conn).is_some());
                require(self.is_waiting_for_game(me) || has_claim, Refusal::NothingToCancel)
            }
            Action::Accept => {
                self.permit(me, Action::Play)?;
                self.permit(me, Action::Decline)
            }
            Action::Decline => {
                self.require_free(me)?;
                let offers = self.matchmaking.offers_to(&self.roster, me);
                require(!offers.is_empty(), Refusal::NoChallenge)
            }
            Action::Watch => self.require_free(me),
            Action::Leave => {
                require(!is_seated, Refusal::InGame)?;
                require(player.watching().or(player.follows).is_some(), Refusal::NotWatching)
            }
            Action::Hint => {
                let (room, _) = player.seat().ok_or(Refusal::NotInGame)?;
                let lineup = &self.rooms[room].lineup;
                require(!lineup.spec.is_between_people(), Refusal::NoHintsTogether)?;
                require(lineup.contest.is_none(), Refusal::NoHintsInContest)
            }
            Action::Review => {
                self.require_free(me)?;
                if player.last.is_none() && self.contests.owes_ending(me) {
                    return require(self.contests.may_review(me), Refusal::RoundIsOpen);
                }
                let has_view = player.last.as_ref().is_some_and(|last| last.ending.view.is_some());
                require(has_view, Refusal::NoLastGame)
            }
            Action::Join => {
                self.accounts.require_settled(me)?;
                let lineup = player.seat().map(|(room, _)| &*self.rooms[room].lineup);
                self.contests.permit_joining(me, lineup)
            }
            Action::Withdraw => require(self.contests.is_entrant(me), Refusal::NotEntered),
            Action::Say => {
                require(self.chat.is_on, Refusal::ChatOff)?;
                require(!self.chat.is_muted(me), Refusal::Muted)
            }
            Action::Name => {
                require(!self.classes.is_pupil(me), Refusal::PupilsRecord)?;
                if !self.is_host(me) {
                    require(!player.name_locked, Refusal::NameLocked)?;
                    require(!self.choices.are_names_off, Refusal::NamesOff)?;
                    require(!self.chat.is_muted(me), Refusal::Muted)?;
                }
                self.require_free(me)
            }
        }
    }

    /// Whether a player may start a game, or become someone else.
    pub(super) fn require_free(&self, player: PlayerId) -> Result<(), Failure> {
        require(self.roster[player].seat().is_none(), Refusal::InGame)?;
        self.accounts.require_settled(player)
    }

    pub(super) fn is_waiting_for_game(&self, player: PlayerId) -> bool {
        self.roster[player].wait().is_some()
            || !self.matchmaking.challenges.sent_by(player).is_empty()
            || self.friends.awaited_by(player).is_some()
    }

    pub(super) fn is_host(&self, player: PlayerId) -> bool {
        self.roster[player].conn().is_some_and(|conn| self.host_keys.is_host(conn))
    }

    pub(super) fn status_of(&self, me: PlayerId) -> PlayerStatus {
        let player = &self.roster[me];
        let role = if self.roster.is_projector(me) {
            Role::Projector
        } else if self.contests.is_entrant(me) {
            Role::Entrant
        } else {
            Role::Player
        };
        let waiting = player.wait().map(|wait| match wait {
            Wait::Queue(ruleset) => Waiting::Queue(ruleset),
            Wait::Rematch(opponent) => Waiting::Rematch(self.roster[opponent].name.clone()),
        });
        PlayerStatus {
            role,
            is_host: self.is_host(me),
            is_in_the_running: self.contests.is_in_the_running(me),
            waiting,
            challenged: self.matchmaking.challenges.names_challenged_by(me),
            offers: self.matchmaking.offers_to(&self.roster, me),
            is_following: player.follows.is_some(),
            can: Actions::those_where(|action| self.permit(me, action).is_ok()),
            lesson: self.classes.status_of(me),
            claim: self.name_claimed_by(me),
            friend: self.friends.awaited_by(me).cloned(),
        }
    }
}
