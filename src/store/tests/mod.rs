mod failures;
mod files;
mod formats;
mod keeping;
mod ladder;
mod moving;
mod seasons;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use futures::FutureExt;
use rusqlite::Connection;
use sha2::{Digest, Sha256};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, glicko2};
use tempfile::TempDir;

use super::*;
use crate::games::tests::ruleset;
use crate::games::{ContestTag, FinishedSeat, GameName, MatchSpec};
use crate::model::{Cause, Participant, Record, Standing, Verdict};

const FIRST_CONTEST: ContestTag = ContestTag { id: ContestId(1), round: None };

const ANN: PlayerId = PlayerId(1);
const BOB: PlayerId = PlayerId(2);

/// A store whose jobs are done on the test's own thread.
struct TestStore {
    store: Store,
    queue: mpsc::Receiver<StoreJob>,
    worker: StoreWorker,
}

impl TestStore {
    fn new(worker: StoreWorker) -> Self {
        let (store, queue) = Store::channel(&worker);
        Self { store, queue, worker }
    }

    fn open(path: &Path) -> Self {
        Self::new(StoreWorker::open(path, 1000).unwrap().0)
    }

    /// Does every job that is waiting, as one batch, with this one last.
    fn ask<T>(&mut self, job: impl FnOnce(&Store) -> StoreReply<T>) -> Result<T, StoreError> {
        let answer = job(&self.store);
        self.worker.work(std::iter::from_fn(|| self.queue.try_recv().ok()));
        answer.now_or_never().unwrap()
    }

    fn save_account(&mut self, player: PlayerId) {
        let account = Account {
            name: name(player),
            code: CodeHash(Sha256::digest(player.0.to_be_bytes()).into()),
            name_locked: false,
        };
        self.ask(|store| store.save_account(player, account)).unwrap();
    }

    fn save(&mut self, game: FinishedGame) -> Result<SaveReceipt, StoreError> {
        Ok(self.ask(|store| store.save(game))?.remove(0))
    }

    fn record(&mut self, player: PlayerId, ruleset: Ruleset) -> Record {
        self.ask(|store| store.records(player)).unwrap().get(GameName::Of(ruleset))
    }

    fn top(&mut self, game: &str, asker: PlayerId) -> Ladder<PlayerId> {
        self.ask(|store| store.top(vec![ruleset(game)], 10, asker, None)).unwrap().remove(0)
    }

    /// The numbers of all the stored games.
    fn games(&self) -> Vec<i64> {
        let mut select = self.worker.db().prepare("SELECT id FROM games ORDER BY id").unwrap();
        select.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
    }

    /// Does upkeep until there is none, as the store's thread would.
    fn rest(&mut self) {
        let began = Instant::now();
        while self.worker.needs_upkeep() {
            assert!(began.elapsed() < Duration::from_secs(30), "the upkeep never ends");
            self.worker.do_upkeep();
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn history(&mut self, player: PlayerId) -> Vec<i64> {
        let games = self.ask(|store| store.history(player)).unwrap();
        games.iter().map(|(_, game)| game.id.0).collect()
    }
}

fn name(player: PlayerId) -> Name {
    Name::stored(&format!("Player{}x", player.0))
}

/// For a player at `10.0.0.host`.
fn seat(player: PlayerId, host: u8) -> FinishedSeat {
    FinishedSeat {
        person: Some((player, [10, 0, 0, host].into())),
        who: Participant::Person(name(player)),
    }
}

fn won(ruleset: Ruleset, players: &[PlayerId], transcript: &str) -> FinishedGame {
    FinishedGame {
        spec: MatchSpec::of_people(ruleset),
        seats: players.iter().map(|&id| seat(id, 1)).collect(),
        verdict: Verdict::Won(Seat(0)),
        cause: Cause::Played,
        transcript: transcript.into(),
        all_moved: true,
        contest: None,
        hinted: false,
        score: None,
    }
}

fn beats(winner: PlayerId, loser: PlayerId) -> FinishedGame {
    won(ruleset("tictactoe"), &[winner, loser], "1 4 2 5 3")
}

fn solo(player: PlayerId) -> FinishedGame {
    won(ruleset("baseball"), &[player], "472/11 0:472")
}

fn place() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("dugout.db");
    (folder, path)
}

#[test]
fn both_new_ratings_come_from_the_values_before_the_game() {
    let mut fixture = TestStore::new(StoreWorker::in_memory(1000));
    fixture.save(beats(ANN, BOB)).unwrap();
    let [ann, bob] = [ANN, BOB].map(|id| fixture.record(id, ruleset("tictactoe")).rating);
    let receipt = fixture.save(beats(BOB, ANN)).unwrap();
    let expected = glicko2(&bob, &ann, &Outcomes::WIN, &Glicko2Config::new());
    let [new_bob, new_ann] = [BOB, ANN].map(|id| fixture.record(id, ruleset("tictactoe")).rating);
    assert_eq!((new_bob, new_ann), expected);
    let shown = Vec::from_iter(
        receipt.ratings.iter().flatten().map(|change| (change.before, change.after)),
    );
    assert_eq!(
        shown,
        [(1338, new_bob.rating.round() as i32), (1662, new_ann.rating.round() as i32)]
    );
    assert_eq!(fixture.record(ANN, ruleset("race")), Record::default());
}

#[test]
fn games_saved_as_one_group_rate_as_if_saved_one_by_one() {
    let [mut grouped, mut single] = [(); 2].map(|()| TestStore::new(StoreWorker::in_memory(1000)));
    let games = || [beats(ANN, BOB), beats(ANN, BOB), beats(BOB, ANN)];
    let _waiting = games().map(|game| grouped.store.save(game));
    assert!(games().map(|game| single.save(game)).iter().all(Result::is_ok));
    assert_eq!(grouped.record(ANN, ruleset("tictactoe")), single.record(ANN, ruleset("tictactoe")));
    assert_eq!(grouped.history(ANN), [3, 2, 1]);
}

#[test]
fn old_replays_are_dropped_and_totals_stay() {
    let mut fixture = TestStore::new(StoreWorker::in_memory(2));
    (0..5).for_each(|_| _ = fixture.save(beats(ANN, BOB)));
    assert_eq!(
        (fixture.history(BOB), fixture.record(BOB, ruleset("tictactoe")).lost),
        (vec![5, 4], 5)
    );
    assert_eq!(fixture.ask(|store| store.replay(GameId(3))), Ok(None));
}

#[test]
fn the_baseball_ladder_is_by_average_and_leaves_out_practice() {
    let mut fixture = TestStore::new(StoreWorker::in_memory(1000));
    for (player, score, hinted) in
        [(ANN, Some(6), false), (ANN, None, true), (BOB, Some(4), false), (BOB, Some(5), false)]
    {
        let game = won(ruleset("baseball"), &[player], "472/11 0:472");
        fixture.save(FinishedGame { score, hinted, ..game }).unwrap();
    }
    let best = fixture.top("baseball", ANN).best;
    let average = |record: &Record| match record.standing(ruleset("baseball").game().ranking) {
        Some(Standing::Average { score, .. }) => score,
        other => panic!("{other:?} is no average"),
    };
    let best = Vec::from_iter(best.iter().map(|row| (row.who, average(&row.record))));
    assert_eq!(best, [(BOB, 4.5), (ANN, 6.0)]);
    fixture.store.guests_left(&mut vec![BOB]);
    assert_eq!(fixture.top("baseball", ANN).best.len(), 1);
}

#[test]
fn a_registered_record_lasts_with_its_guest_games_and_a_guests_does_not() {
    let (_folder, path) = place();
    let mut fixture = TestStore::open(&path);
    fixture.save(beats(ANN, BOB)).unwrap();
    fixture.save_account(ANN);
    fixture.save(beats(ANN, BOB)).unwrap();
    let before = fixture.record(ANN, ruleset("tictactoe"));
    drop(fixture);
    let (worker, loaded) = StoreWorker::open(&path, 1000).unwrap();
    assert_eq!((loaded.accounts.len(), loaded.last_player), (1, 2));
    let mut fixture = TestStore::new(worker);
    assert_eq!((fixture.record(ANN, ruleset("tictactoe")), before.won), (before, 2));
    assert_eq!(fixture.record(BOB, ruleset("tictactoe")), Record::default());
}
