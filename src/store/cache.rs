//! The records of registered players and present guests, in memory.
//!
//! A guest's record lives only here. A registered player's is also in the file. So the cache
//! changes along with each transaction, and is rolled back if that fails.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;

use crate::games::{GameName, Ladder, LadderRow, Records, Ruleset};
use crate::model::{ClassId, DAY, Opponent, PlayerId, Record, Standing};

/// How many addresses one player remembers. Guests from any further ones count as one opponent.
const MOST_GUEST_ADDRESSES: usize = 256;

#[derive(Clone, Default)]
struct CachedPlayer {
    registered: bool,
    records: Records,
    guest_games: Vec<GuestGame>,
    /// Where the guests whom they have played were from. It is never stored.
    guest_addresses: Vec<(IpAddr, Opponent)>,
}

impl CachedPlayer {
    /// Picks the opponent number for an address that this player has not met since start-up.
    ///
    /// The store holds no address, so a restart forgets which number was whose. The numbers in the
    /// last day's games are reused first, or a restart would reset the daily limit on rated games.
    fn next_guests(&self, now: i64) -> Opponent {
        let met = Vec::from_iter(self.guest_addresses.iter().map(|&(_, guests)| guests));
        let recent = self.guest_games.iter().filter(|game| game.is_recent(now));
        let recent = Vec::from_iter(recent.map(|game| game.opponent));
        if let Some(&guests) = recent.iter().find(|guests| !met.contains(guests)) {
            return guests;
        }
        let counted = self.records.iter().flat_map(|(_, record)| record.opponents).flatten();
        Opponent::guests_other_than(counted.chain(met))
    }
}

/// Answers `stats` and `top` without reading the file.
#[derive(Default)]
pub struct RecordCache {
    players: BTreeMap<PlayerId, Box<CachedPlayer>>,
    /// Kept in order, so that a crowd asking for `top` holds up nobody's result.
    ladders: BTreeMap<GameName, BTreeSet<LadderKey>>,
    /// Of each pupil. It is not rolled back, since a pupil is never of another class.
    classes: HashMap<PlayerId, ClassId>,
    /// Each player who has changed since the last commit, as they were then.
    before: BTreeMap<PlayerId, Option<Box<CachedPlayer>>>,
}

/// A rated game against a guest, remembered for a day.
#[derive(Clone, Copy)]
pub struct GuestGame {
    pub opponent: Opponent,
    pub ended: i64,
}

impl GuestGame {
    pub fn is_recent(&self, now: i64) -> bool {
        now - self.ended < DAY
    }
}

impl RecordCache {
    pub fn has(&self, player: PlayerId) -> bool {
        self.players.contains_key(&player)
    }

    pub fn players(&self) -> Vec<PlayerId> {
        self.players.keys().copied().collect()
    }

    pub fn records(&self, player: PlayerId) -> Records {
        self.players.get(&player).map(|entry| entry.records.clone()).unwrap_or_default()
    }

    pub fn record(&self, player: PlayerId, name: GameName) -> Record {
        self.players.get(&player).map(|entry| entry.records.get(name)).unwrap_or_default()
    }

    pub fn is_registered(&self, player: PlayerId) -> bool {
        self.players.get(&player).is_some_and(|entry| entry.registered)
    }

    pub fn guest_games(&self, player: PlayerId) -> &[GuestGame] {
        self.players.get(&player).map_or(&[], |entry| &entry.guest_games)
    }

    pub fn register(&mut self, player: PlayerId) {
        self.edit(player).registered = true;
    }

    pub fn set_class(&mut self, player: PlayerId, class: ClassId) {
        self.classes.insert(player, class);
    }

    pub fn set_record(&mut self, player: PlayerId, name: GameName, new: Record) {
        let old = self.edit(player).records.set(name, new);
        self.move_on_ladder(player, name, &old, &new);
    }

    pub fn set_guest_games(&mut self, player: PlayerId, games: Vec<GuestGame>) {
        self.edit(player).guest_games = games;
    }

    /// Who the guests of that address are to `player`.
    pub fn guests_at(&mut self, address: IpAddr, player: PlayerId, now: i64) -> Opponent {
        let player = self.edit(player);
        let known = player.guest_addresses.iter().find(|&&(known, _)| known == address);
        if let Some(&(_, guests)) = known {
            return guests;
        }
        let guests = player.next_guests(now);
        if player.guest_addresses.len() < MOST_GUEST_ADDRESSES {
            player.guest_addresses.push((address, guests));
        }
        guests
    }

    pub fn remove(&mut self, player: PlayerId) {
        let old = self.replace(player, None);
        self.before.entry(player).or_insert(old);
    }

    /// Keeps all that has changed.
    pub fn commit(&mut self) {
        for player in std::mem::take(&mut self.before).into_keys() {
            if !self.has(player) {
                self.classes.remove(&player);
            }
        }
    }

    /// Undoes all that has changed since the last commit.
    pub fn roll_back(&mut self) {
        for (player, old) in std::mem::take(&mut self.before) {
            self.replace(player, old);
        }
    }

    /// The best `count`, and where `asker` stands. Of pupils it has only those of the `open` class.
    pub fn top(
        &self,
        ruleset: Ruleset,
        count: usize,
        asker: PlayerId,
        open: Option<ClassId>,
        now: i64,
    ) -> Ladder<PlayerId> {
        let name = GameName::Of(ruleset);
        let empty = BTreeSet::new();
        let ladder = self.ladders.get(&name).unwrap_or(&empty);
        let row = |who, rank| LadderRow { rank, who, record: self.record(who, name).as_of(now) };
        let is_shown = |place: &&LadderKey| {
            let class = self.classes.get(&place.player).copied();
            class.is_none() || class == open || place.player == asker
        };
        let best = (1..=count)
            .zip(ladder.iter().filter(is_shown))
            .map(|(rank, place)| row(place.player, Some(rank)));
        let own = LadderKey::new(asker, name, &self.record(asker, name));
        let rank = own.map(|place| ladder.range(..=place).filter(is_shown).count());
        Ladder { ruleset, best: best.collect(), own: row(asker, rank) }
    }

    #[cfg(test)]
    pub fn remembered(&self) -> usize {
        let mut places = self.ladders.values().flatten();
        assert!(places.all(|place| self.players.contains_key(&place.player)));
        self.players.len()
    }

    fn edit(&mut self, player: PlayerId) -> &mut CachedPlayer {
        self.before.entry(player).or_insert_with(|| self.players.get(&player).cloned());
        self.players.entry(player).or_default()
    }

    /// Returns what was there.
    fn replace(
        &mut self,
        player: PlayerId,
        new: Option<Box<CachedPlayer>>,
    ) -> Option<Box<CachedPlayer>> {
        let old_records = self.records(player);
        let old = match new {
            Some(new) => self.players.insert(player, new),
            None => self.players.remove(&player),
        };
        for (name, record) in self.records(player).iter() {
            self.move_on_ladder(player, name, &old_records.get(name), &record);
        }
        old
    }

    fn move_on_ladder(&mut self, player: PlayerId, name: GameName, old: &Record, new: &Record) {
        let ladder = self.ladders.entry(name).or_default();
        if let Some(place) = LadderKey::new(player, name, old) {
            ladder.remove(&place);
        }
        ladder.extend(LadderKey::new(player, name, new));
    }
}

/// A line of a ladder. Those who have earned a place sort first, then the best, and of equals
/// whoever has played more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct LadderKey {
    unplaced: bool,
    rank: i64,
    games: Reverse<u32>,
    player: PlayerId,
}

impl LadderKey {
    fn new(player: PlayerId, name: GameName, record: &Record) -> Option<Self> {
        let ranking = name.ranking();
        let rank = match record.standing(ranking)? {
            Standing::Rating { rating, .. } => -i64::from(rating),
            Standing::Average { score, .. } => (score * 1e9) as i64,
        };
        Some(Self {
            unplaced: !record.has_place(ranking),
            rank,
            games: Reverse(record.counted(ranking)),
            player,
        })
    }
}
