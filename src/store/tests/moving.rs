//! Pruning a full store while games change hands, by a sign-in or by a claim that is struck out.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const KEEP_GAMES: u32 = 15;
const REGISTERED: [PlayerId; 2] = [ANN, BOB];

/// A store, and what each registered player's history must show.
struct Scene {
    fixture: TestStore,
    /// Oldest first. A game that was pruned before it came to a player is not among theirs.
    games: BTreeMap<PlayerId, Vec<i64>>,
}

impl Scene {
    fn new() -> Self {
        let mut fixture = TestStore::new(StoreWorker::in_memory(KEEP_GAMES));
        for player in REGISTERED {
            fixture.save_account(player);
        }
        Self { fixture, games: BTreeMap::new() }
    }

    fn play(&mut self, count: usize, game: &FinishedGame) {
        for _ in 0..count {
            let id = self.fixture.save(game.clone()).unwrap().id.0;
            for player in game.players() {
                self.games.entry(player).or_default().push(id);
            }
        }
    }

    fn sign_in(&mut self, guest: PlayerId, player: PlayerId) {
        let stored = self.fixture.games();
        let mut brought = self.games.remove(&guest).unwrap_or_default();
        brought.retain(|game| stored.contains(game));
        let games = self.games.entry(player).or_default();
        games.extend(brought);
        games.sort();
        games.dedup();
        self.fixture.ask(|store| store.merge(guest, player, name(player))).unwrap();
        self.fixture.store.guests_left(&mut vec![guest]);
    }

    /// Someone plays as `player`, and is then found out. What they push out meanwhile is lost.
    fn play_falsely(&mut self, player: PlayerId, count: usize, game: &FinishedGame) {
        let claim = StoredClaim { code: None, browser: None, last_contest: ContestId(0) };
        let claim = ClassChange::Claim(player, claim);
        self.fixture.ask(|store| store.change_classes([claim])).unwrap();
        let mut own = self.games.get(&player).cloned().unwrap_or_default();
        self.play(count, game);
        let stored = self.fixture.games();
        own.retain(|game| stored.contains(game));
        self.games.insert(player, own);
        self.fixture.ask(|store| store.change_classes([ClassChange::Strike(player)])).unwrap();
    }

    fn check(&mut self) {
        self.fixture.rest();
        for player in REGISTERED {
            let games = self.games.entry(player).or_default();
            let last_ten = Vec::from_iter(games.iter().rev().take(10).copied());
            assert_eq!(self.fixture.history(player), last_ten, "{player:?} has lost a game");
        }
        // The newest game may be one more, since it is never dropped.
        let most = KEEP_GAMES as usize + 10 * REGISTERED.len() + 1;
        assert!(self.fixture.games().len() <= most, "pruning has stalled");
    }
}

#[test]
fn a_full_store_keeps_its_limit_and_each_last_ten_while_games_change_hands() {
    for seed in 0..100 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut scene = Scene::new();
        let mut guests = [PlayerId(3), PlayerId(4)];
        for newcomer in (5..65).map(PlayerId) {
            let player = *REGISTERED.choose(rng).unwrap();
            let which = rng.random_range(0..guests.len());
            let guest = guests[which];
            let count = *[1, 3, 14].choose(rng).unwrap();
            match rng.random_range(0..10) {
                0 => scene.play(count, &solo(player)),
                1 => scene.play(count, &solo(guest)),
                2 => scene.play(count, &beats(guest, player)),
                3 => scene.play(count, &beats(guests[0], guests[1])),
                4 => scene.play(count, &beats(ANN, BOB)),
                5 => scene.play_falsely(player, count, &solo(player)),
                6 => scene.play_falsely(player, count, &beats(player, guest)),
                7 => scene.play_falsely(player, count, &beats(ANN, BOB)),
                _ => {
                    scene.sign_in(guest, player);
                    guests[which] = newcomer;
                }
            }
            scene.check();
        }
    }
}
