//! One player, as the lobby knows them.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

use tokio::time::Instant;

use crate::games::{Ending, Ruleset, Saved};
use crate::message::{Mailbox, Occupant, PlayerStatus, Seen};
use crate::model::{BrowserId, Code, CodeHash, ConnId, Name, NameKey, PlayerId, RoomId, Seat};
use crate::text::Lang;

/// Someone whom the lobby must remember. They are connected, or may yet come back, or the store is
/// changing their account.
pub struct Player {
    pub name: Name,
    pub code: Code,
    /// For a guest from before a restart, until they are back: all that is known of their real code.
    pub earlier_code: Option<CodeHash>,
    /// The address of their latest connection, and what that said of itself if it was a page.
    pub address: IpAddr,
    pub browser: Option<BrowserId>,
    pub lang: Option<Lang>,
    /// `None` while they have no connection.
    pub mailbox: Option<Mailbox>,
    /// What that connection was last told.
    pub status: Option<Arc<PlayerStatus>>,
    /// It stays the same when they drop from a game and resume it.
    pub arrived: Instant,
    pub place: Place,
    /// The store may have games of theirs.
    pub has_played: bool,
    pub last: Option<LastGame>,
    /// Who was there when the last game that they played or watched ended.
    pub last_company: Option<Company>,
    /// The game that they last watched to its end. If its players play again, this player is
    /// brought along, unless they have gone on to something else.
    pub follows: Option<RoomId>,
    /// This stops a muted guest from escaping by connecting again. It is their own id, unless they
    /// connected alone from an address that someone had just left: then it is that person's.
    pub first_visit: PlayerId,
    /// The name is not the random one that they came with.
    pub has_own_name: bool,
    /// The host chose the name.
    pub name_locked: bool,
    /// In the same way, a guest whom the host renamed cannot choose a name by connecting again. This
    /// wears off, since the newcomer may really be someone else.
    pub no_naming_until: Option<Instant>,
    /// They have sent chat or a challenge under this name.
    pub has_spoken: bool,
    /// They are a pupil whose code has ended. Their connection becomes a guest once they are free.
    pub is_dismissed: bool,
    /// Set it through the roster, which counts the absent.
    pub keep: Keep,
}

/// Whether someone who has lost their connection can still come back as this player.
/// See [`super::absentees`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keep {
    /// They are connected, or left for good.
    No,
    /// A seat or a contest holds them for now. When it lets go, they become `Absent`.
    Later,
    /// The same for a guest at a terminal, who has only a grace period to see how their game ended.
    Briefly,
    /// Their time to come back is running.
    Absent,
}

/// Where a player is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// In no game. They may watch one while they wait for their own.
    Free {
        wait: Option<Wait>,
        watching: Option<RoomId>,
    },
    Seated {
        room: RoomId,
        seat: Seat,
    },
}

impl Place {
    pub const IDLE: Self = Self::Free { wait: None, watching: None };
}

/// What a free player is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wait {
    Queue(Ruleset),
    /// With that player.
    Rematch(PlayerId),
}

/// Those who were in a game when it ended. A line of chat that was begun in it is still for them.
#[derive(Clone)]
pub struct Company {
    pub room: RoomId,
    pub people: Arc<[PlayerId]>,
}

/// What `again` and `review` need.
pub struct LastGame {
    pub ending: Arc<Ending>,
    pub seat: Seat,
    pub occupants: Arc<[Occupant]>,
    /// Who was watching when it ended.
    pub watchers: Box<[PlayerId]>,
    /// How often this player has offered a rematch.
    pub offers: u8,
    /// Their name in the last of those, by which it can be answered if they take another.
    pub offered_as: Option<NameKey>,
    pub seen: Seen,
}

impl LastGame {
    pub fn new(ending: Arc<Ending>, seat: Seat, occupants: Arc<[Occupant]>, seen: Seen) -> Self {
        let watchers = Box::default();
        Self { ending, seat, occupants, watchers, offers: 0, offered_as: None, seen }
    }
}

impl Player {
    /// The address of someone who has not been here since a restart. The store keeps none.
    pub const NOWHERE: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);

    /// Not yet connected.
    pub fn new(id: PlayerId, name: Name, code: Code, address: IpAddr) -> Self {
        Self {
            name,
            code,
            earlier_code: None,
            address,
            browser: None,
            lang: None,
            has_own_name: false,
            mailbox: None,
            status: None,
            arrived: Instant::now(),
            place: Place::IDLE,
            has_played: false,
            last: None,
            last_company: None,
            follows: None,
            first_visit: id,
            name_locked: false,
            no_naming_until: None,
            has_spoken: false,
            is_dismissed: false,
            keep: Keep::No,
        }
    }

    pub fn code_hash(&self) -> CodeHash {
        self.earlier_code.unwrap_or_else(|| self.code.hash())
    }

    pub fn conn(&self) -> Option<ConnId> {
        self.mailbox.as_ref().map(|mailbox| mailbox.conn)
    }

    /// Whether their last game was a daily puzzle that they left before any try.
    pub fn has_daily_go_left(&self) -> bool {
        let Some(LastGame { ending, .. }) = &self.last else { return false };
        ending.lineup.spec.day().is_some() && matches!(ending.saved, Saved::Uncounted)
    }

    /// What is known of an ending that is sent to them now.
    pub fn sees_ending(&self) -> Seen {
        if self.mailbox.is_some() { Seen::Perhaps } else { Seen::No }
    }

    pub fn seat(&self) -> Option<(RoomId, Seat)> {
        match self.place {
            Place::Seated { room, seat } => Some((room, seat)),
            Place::Free { .. } => None,
        }
    }

    pub fn wait(&self) -> Option<Wait> {
        match self.place {
            Place::Free { wait, .. } => wait,
            Place::Seated { .. } => None,
        }
    }

    pub fn watching(&self) -> Option<RoomId> {
        match self.place {
            Place::Free { watching, .. } => watching,
            Place::Seated { .. } => None,
        }
    }

    /// The game that this player is in, or is watching.
    pub fn room(&self) -> Option<RoomId> {
        self.seat().map(|(room, _)| room).or(self.watching())
    }

    /// Does nothing to a seated player, who cannot wait.
    pub fn set_wait(&mut self, new: Option<Wait>) {
        if let Place::Free { wait, .. } = &mut self.place {
            *wait = new;
        }
    }

    pub fn note_rematch_offer(&mut self, opponent: PlayerId) {
        self.set_wait(Some(Wait::Rematch(opponent)));
        if let Some(last) = &mut self.last {
            last.offers += 1;
            last.offered_as = Some(self.name.key());
        }
    }

    /// Ends their playing or watching. A watcher who was also waiting goes on waiting.
    pub fn leave_room(&mut self) {
        self.place = Place::Free { wait: self.wait(), watching: None };
    }
}
