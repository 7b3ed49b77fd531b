//! The entrants, as the lobby last described them.

use std::ops::{Index, IndexMut};
use std::time::Duration;

use tokio::time::Instant;

use super::games::Games;
use super::grading::Gradebook;
use crate::formats::{ContestState, EntrantNo, EntrantStatus, RowLabel, RowNews, Team};
use crate::games::{Ending, Saved};
use crate::message::{EntrantState, KeptEntrant, Origin, Progress};
use crate::model::{Name, Now, Participant, PlayTime, PlayerId};

/// This many games or rounds in a row, lost by time or absence, withdraw an entrant.
const MOST_MISSES: u8 = 2;
/// A link is asked every second. One that has given no answer for this long is out of reach.
const SILENCE: Duration = Duration::from_secs(6);

/// Everyone who has entered. Once the contest has started, each keeps their number to the end.
#[derive(Default)]
pub struct Field {
    entrants: Vec<Entrant>,
    pub games: Games,
    pub grades: Gradebook,
}

pub struct Entrant {
    /// `None` once they have deleted their record.
    state: Option<EntrantState>,
    /// These two outlast that.
    pub team: Option<Team>,
    pub origin: Origin,
    /// A match has been asked for, and the lobby has yet to answer.
    pub is_playing: bool,
    /// When their last game ended.
    pub free_since: Option<PlayTime>,
    /// Since when they have been waited for. Coming back ends that.
    pub awaited_since: Option<PlayTime>,
    /// When they last showed that they can be reached.
    pub heard: Instant,
    /// They have a connection, but nothing has come over it of late.
    pub is_silent: bool,
    /// When they were last not away. It is `None` once an outage has ended without them.
    pub last_present: Option<PlayTime>,
    /// They have no games left, and so may leave as they please.
    pub has_finished: bool,
    /// Their game in the last round is over, and they only wait for the others.
    pub has_nothing_to_lose: bool,
    pub is_latecomer: bool,
    /// What their present connection was last told.
    pub told: Option<Progress>,
    pub misses: u8,
    /// The lobby has been asked to withdraw them for missing too many games.
    is_reported: bool,
}

impl Field {
    pub fn len(&self) -> usize {
        self.entrants.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Entrant> {
        self.entrants.iter_mut()
    }

    pub fn playing(&self) -> impl Iterator<Item = &Entrant> {
        self.iter().filter(|entrant| entrant.is_playing)
    }

    pub fn teams(&self) -> Vec<Option<Team>> {
        self.iter().map(|entrant| entrant.team).collect()
    }

    /// Notes who can be reached. A link that cannot be watched counts as there until it drops.
    pub fn note_presence(&mut self, now: Now) {
        for entrant in self.iter_mut() {
            let link = entrant.state.as_ref().and_then(|state| state.last_heard.as_ref());
            let heard = link.map(|link| link.get().unwrap_or(now.real));
            entrant.heard = heard.unwrap_or(entrant.heard);
            entrant.is_silent = heard.is_some_and(|heard| heard + SILENCE <= now.real);
            if !entrant.is_away() {
                entrant.last_present = Some(now.play);
                entrant.awaited_since = None;
            }
        }
    }

    /// Returns whether this changes what the store keeps of them.
    pub fn update(&mut self, number: EntrantNo, new: EntrantState) -> bool {
        let Some(entrant) = self.entrants.get_mut(number) else {
            self.entrants.push(Entrant::new(new));
            return true;
        };
        entrant.team = new.team;
        entrant.origin = new.origin;
        let Some(old) = entrant.state.replace(new.clone()) else { return true };
        let came_or_went = old.is_withdrawn != new.is_withdrawn;
        if came_or_went {
            entrant.misses = 0;
        }
        // Whatever was on its way to the lobby for another player is lost, so it is sent again.
        if came_or_went || old.player != new.player {
            entrant.is_reported = false;
            entrant.told = None;
        }
        if came_or_went || old.conn != new.conn {
            entrant.awaited_since = None;
            entrant.told = None;
        }
        let kept = |state: EntrantState| {
            (state.player, state.name, state.team, state.guest_code, state.is_barred)
        };
        came_or_went || kept(old) != kept(new)
    }

    /// Refreshes the names in a game that is about to be saved. Its players may have been renamed
    /// since it ended, have had their names erased, or have said who they really are.
    pub fn update_names(&self, ending: &mut Ending, seats: &[EntrantNo]) {
        let Saved::Withheld(game) = &mut ending.saved else { return };
        for (seat, &entrant) in game.seats.iter_mut().zip(seats) {
            seat.who = self[entrant].who();
            if seat.who == Participant::Forgotten {
                seat.person = None;
            }
            if let (Some((player, _)), Some(now)) = (&mut seat.person, self[entrant].player()) {
                *player = now;
            }
        }
    }

    pub fn remove(&mut self, number: EntrantNo) {
        self.entrants.remove(number);
    }

    /// Erases who the entrant was. Their results stay, since the others' scores depend on them.
    pub fn forget(&mut self, number: EntrantNo) {
        self[number].state = None;
    }
}

impl Index<EntrantNo> for Field {
    type Output = Entrant;

    fn index(&self, entrant: EntrantNo) -> &Entrant {
        &self.entrants[entrant]
    }
}

impl IndexMut<EntrantNo> for Field {
    fn index_mut(&mut self, entrant: EntrantNo) -> &mut Entrant {
        &mut self.entrants[entrant]
    }
}

impl Entrant {
    fn new(state: EntrantState) -> Self {
        Self {
            team: state.team,
            origin: state.origin,
            state: Some(state),
            is_playing: false,
            free_since: None,
            awaited_since: None,
            heard: Instant::now(),
            is_silent: false,
            last_present: None,
            has_finished: false,
            has_nothing_to_lose: false,
            is_latecomer: false,
            told: None,
            misses: 0,
            is_reported: false,
        }
    }

    pub fn player(&self) -> Option<PlayerId> {
        self.state.as_ref().map(|state| state.player)
    }

    pub fn name(&self) -> Option<Name> {
        self.state.as_ref()?.name.clone()
    }

    pub fn who(&self) -> Participant {
        self.name().map_or(Participant::Forgotten, Participant::Person)
    }

    pub fn is_withdrawn(&self) -> bool {
        self.state.as_ref().is_none_or(|state| state.is_withdrawn)
    }

    /// Withdrawn, or about to be.
    pub fn is_out(&self) -> bool {
        self.is_withdrawn() || self.misses >= MOST_MISSES
    }

    pub fn is_away(&self) -> bool {
        self.state.as_ref().is_none_or(|state| state.conn.is_none()) || self.is_silent
    }

    pub fn is_busy(&self) -> bool {
        self.state.as_ref().is_some_and(|state| state.is_busy)
    }

    /// Counts a game or a round. It is `missed` if they lost it by time or absence.
    pub fn note_game(&mut self, missed: bool) {
        self.misses =
            if missed && !self.is_withdrawn() { self.misses.saturating_add(1) } else { 0 };
    }

    /// Whether to ask the lobby to withdraw them for missed games. It is true only the first time.
    pub fn take_report(&mut self) -> bool {
        self.misses >= MOST_MISSES && !std::mem::replace(&mut self.is_reported, true)
    }

    pub fn kept(&self) -> KeptEntrant {
        let Some(state) = &self.state else { return KeptEntrant::default() };
        KeptEntrant {
            guest_code: state.guest_code,
            misses: self.misses,
            is_barred: state.is_barred,
        }
    }

    pub fn label(&self, contest: ContestState, news: RowNews) -> RowLabel {
        let status = if self.is_withdrawn() {
            EntrantStatus::Withdrawn
        } else if contest.is_final() {
            EntrantStatus::Waiting
        } else if self.is_away() {
            EntrantStatus::Away
        } else if self.is_playing || self.is_busy() {
            EntrantStatus::Playing
        } else {
            EntrantStatus::Waiting
        };
        RowLabel { player: self.player(), name: self.name(), team: self.team, status, news }
    }
}
