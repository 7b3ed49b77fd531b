//! The lobby's side of the games in progress: their tasks, their handles and their watchers.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures::FutureExt;
use rand::rngs::StdRng;
use tokio::task::JoinSet;
use tracing::{Instrument, debug_span, error, info};

use super::player::{Company, Place, Player};
use super::roster::Roster;
use crate::games::{Ending, Lineup, Saved};
use crate::message::{GameEvent, MatchRequest, MatchResponder, Occupant, RoomCommand, Seating};
use crate::model::{Cause, HintCost, Outcome, Participant, PlayerId, Ranking, RoomId, Seat};
use crate::room::{CheckedOccupant, Room, RoomHandle, RoomServices};

/// What the lobby keeps of one game in progress. The game itself belongs to the room.
pub struct OpenRoom {
    pub lineup: Arc<Lineup>,
    pub handle: RoomHandle,
    pub occupants: Arc<[Occupant]>,
    pub watchers: BTreeSet<PlayerId>,
    /// Set by the first hint.
    hint_cost: Option<HintCost>,
    /// The actor that asked for this game, if the players did not.
    pub responder: Option<MatchResponder>,
}

impl OpenRoom {
    /// The event that brings a player, or with no seat a watcher, into this room.
    pub fn seating(&self, seat: Option<Seat>) -> GameEvent {
        let seat = seat.map(|seat| (seat, self.handle.requests.clone()));
        GameEvent::Seated(Seating { lineup: self.lineup.clone(), seat })
    }

    /// Who is there, to be remembered when it ends.
    pub fn company(&self) -> Company {
        Company { room: self.lineup.room, people: self.everyone().collect() }
    }

    /// The players, and then the watchers.
    pub fn everyone(&self) -> impl Iterator<Item = PlayerId> {
        self.occupants.iter().filter_map(Occupant::person).chain(self.watchers.iter().copied())
    }
}

/// All games in progress.
pub struct Rooms {
    open: BTreeMap<RoomId, OpenRoom>,
    tasks: JoinSet<Ending>,
    services: RoomServices,
    opened: u64,
}

/// For a room that some player's [`Place`] names, and which is therefore open.
impl Index<RoomId> for Rooms {
    type Output = OpenRoom;

    fn index(&self, room: RoomId) -> &OpenRoom {
        &self.open[&room]
    }
}

impl Rooms {
    pub fn new(services: RoomServices) -> Self {
        Self { open: BTreeMap::new(), tasks: JoinSet::new(), services, opened: 0 }
    }

    /// Oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &OpenRoom> {
        self.open.values()
    }

    pub fn in_play(&self) -> usize {
        self.open.len()
    }

    pub fn finished(&self) -> u64 {
        self.opened - self.open.len() as u64
    }

    /// Sets up a room, which the caller must then [`spawn`](Self::spawn).
    pub fn open(
        &mut self,
        roster: &Roster,
        request: MatchRequest,
        checked: Vec<CheckedOccupant>,
        responder: Option<MatchResponder>,
        rng: &mut StdRng,
    ) -> (RoomId, Room) {
        self.opened += 1;
        let id = RoomId(self.opened);
        let players = request.occupants.iter().map(|occupant| match *occupant {
            Occupant::Person(id) => Participant::Person(roster[id].name.clone()),
            Occupant::Computer => Participant::Computer,
        });
        let lineup = Arc::new(Lineup {
            room: id,
            spec: request.spec,
            players: players.collect(),
            contest: request.contest.map(|terms| terms.tag),
        });
        let people =
            Vec::from_iter(request.occupants.iter().filter_map(|one| Some(one.person()?.0)));
        info!(room = id.0, game = lineup.spec.name().key(), players = ?people, "game started");
        let (mut room, handle) =
            Room::new(lineup.clone(), checked, request.contest, &self.services, rng);
        if let Some(keeping) = request.keeping {
            room.keep(keeping, rng);
        }
        let occupants = request.occupants.into();
        let watchers = BTreeSet::new();
        self.open.insert(
            id,
            OpenRoom { lineup, handle, occupants, watchers, hint_cost: None, responder },
        );
        (id, room)
    }

    /// Runs a room as a task. A panic in it ends this game and no other.
    pub fn spawn(&mut self, mut room: Room) {
        let lineup = room.lineup().clone();
        let span = debug_span!("room", id = lineup.room.0, game = lineup.spec.name().key());
        let task = async move {
            AssertUnwindSafe(room.run()).catch_unwind().await.unwrap_or_else(|_| {
                error!(room = lineup.room.0, "the room panicked");
                let outcome = Outcome::void(Cause::Fault);
                Ending {
                    lineup,
                    outcome,
                    view: None,
                    saved: Saved::NotKept,
                    thinking: Vec::new(),
                    points: None,
                }
            })
        };
        self.tasks.spawn(task.instrument(span));
    }

    /// The next game to end, or at once `None` if there are no games. Cancel-safe.
    pub async fn next_ending(&mut self) -> Option<Ending> {
        let ending = self.tasks.join_next().await?.ok()?;
        self.services.metrics.games_finished(ending.lineup.spec.name(), ending.outcome.cause).inc();
        Some(ending)
    }

    pub fn take_responder(&mut self, room: RoomId) -> Option<MatchResponder> {
        self.open.get_mut(&room)?.responder.take()
    }

    /// Forgets a room whose task has ended.
    pub fn close(&mut self, room: RoomId) -> Option<OpenRoom> {
        self.open.remove(&room)
    }

    pub fn command_all(&self, command: impl Fn() -> RoomCommand) {
        for room in self.iter() {
            room.handle.send(command());
        }
    }

    /// Brings a seated player's name up to date in their game, if it has changed.
    pub fn show_current_name(&mut self, roster: &Roster, id: PlayerId) {
        let Some((room, seat)) = roster[id].seat() else { return };
        let current = Participant::Person(roster[id].name.clone());
        if let Some(open) = self.open.get_mut(&room)
            && open.lineup.players[seat.index()] != current
        {
            Arc::make_mut(&mut open.lineup).players[seat.index()] = current;
            open.handle.send(RoomCommand::Renamed(seat, open.lineup.clone()));
        }
    }

    /// Marks a game as hinted, and returns what that costs if the game ranks by its average.
    pub fn note_hint(&mut self, room: RoomId, has_moved: bool) -> Option<HintCost> {
        let open = self.open.get_mut(&room)?;
        let first_cost = if has_moved { HintCost::Loss } else { HintCost::Practice };
        let cost = *open.hint_cost.get_or_insert(first_cost);
        open.handle.send(RoomCommand::Hinted(cost));
        matches!(open.lineup.spec.ruleset.game().ranking, Ranking::Average { .. }).then_some(cost)
    }

    /// Has a free player watch a game. They may go on waiting meanwhile.
    pub fn add_watcher(&mut self, roster: &mut Roster, me: PlayerId, room: RoomId) {
        self.stop_watching(roster, me);
        let Player { place, mailbox, .. } = &mut roster[me];
        if let (Place::Free { watching, .. }, Some(mailbox), Some(open)) =
            (place, mailbox, self.open.get_mut(&room))
        {
            *watching = Some(room);
            open.watchers.insert(me);
            mailbox.send(open.seating(None));
            open.handle.send(RoomCommand::Watch(mailbox.clone()));
        }
    }

    /// Returns whether the player was watching a game. They must still have their connection.
    pub fn stop_watching(&mut self, roster: &mut Roster, me: PlayerId) -> bool {
        let player = &mut roster[me];
        player.follows = None;
        let Some(open) = player.watching().and_then(|room| self.open.get_mut(&room)) else {
            return false;
        };
        player.leave_room();
        open.watchers.remove(&me);
        if let Some(mailbox) = &player.mailbox {
            open.handle.send(RoomCommand::Unwatch(mailbox.conn));
        }
        true
    }

    #[cfg(test)]
    pub fn audit(&self, held: impl Iterator<Item = RoomId>) {
        let ended = held.filter(|room| self.open.contains_key(room)).count();
        assert_eq!(self.tasks.len() + ended, self.open.len(), "a room has no task");
    }
}
