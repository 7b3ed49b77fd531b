use std::collections::BTreeSet;
use std::sync::mpsc::channel;

use super::*;
use crate::config::Config;
use crate::games::tests::ruleset;
use crate::games::{Deal, Options, Viewer};

fn empty_board() -> View {
    let start = ruleset("computer").game().start;
    start(Options::NONE, Deal::default(), &Config::default().games, &mut StdRng::seed_from_u64(0))
        .view(Viewer::Watcher)
}

fn address(host: u8) -> IpAddr {
    [10, 0, 0, host].into()
}

fn opening(seed: u64) -> MoveRequest {
    MoveRequest {
        view: empty_board(),
        seat: Seat(0),
        level: Level::Easy,
        address: address(1),
        seed,
    }
}

#[tokio::test]
async fn the_seed_alone_decides_the_move() {
    let (one, other) = (Thinker::start().unwrap(), Thinker::start().unwrap());
    let mut chosen = BTreeSet::new();
    for seed in 0..100 {
        let cell = one.choose_move(opening(seed)).await.unwrap();
        assert_eq!(other.choose_move(opening(seed)).await.as_ref(), Ok(&cell));
        chosen.insert(cell);
    }
    assert_eq!(chosen.len(), 9);
}

#[tokio::test]
async fn the_computer_still_moves_while_the_coach_is_stuck() {
    let thinker = Thinker::start().unwrap();
    let (release, released) = channel::<()>();
    let (stuck, reply) = ThinkerJob::new(move |_| released.recv().ok());
    thinker.advice.try_send(stuck).ok().unwrap();
    assert!(thinker.choose_move(opening(1)).await.is_ok());
    release.send(()).unwrap();
    reply.await.unwrap();
    assert!(thinker.advise(CoachTopic::Hint, empty_board(), Seat(0)).await.is_ok());
}

#[tokio::test]
async fn a_panic_fails_one_job_and_not_the_thread() {
    let thinker = Thinker::start().unwrap();
    let (faulty, reply) = ThinkerJob::new::<()>(|_| panic::resume_unwind(Box::new("planted")));
    thinker.moves.try_send((address(1), faulty)).ok().unwrap();
    assert_eq!(reply.await, Err(ThinkerError::NoAnswer));
    assert!(thinker.choose_move(opening(1)).await.is_ok());
}

#[test]
fn nothing_is_thought_out_for_someone_who_has_gone() {
    let (thought, thoughts) = channel();
    let (job, reply) = ThinkerJob::new(move |_| thought.send(()).ok());
    drop(reply);
    job.run(1);
    assert!(thoughts.try_recv().is_err());
}

/// The host and the budget of each move in a round of 300,000 nodes, in the order that they ran.
fn round(hosts: &[u8]) -> Vec<(u8, u32)> {
    let (ran, order) = channel();
    let (moves, _replies): (Vec<_>, Vec<_>) = (hosts.iter().map(|&host| {
        let ran = ran.clone();
        let (job, reply) = ThinkerJob::new(move |nodes| ran.send((host, nodes)).ok());
        ((address(host), job), reply)
    }))
    .unzip();
    think_round(moves, 300_000);
    order.try_iter().collect()
}

#[test]
fn addresses_share_a_round_equally_and_whoever_has_fewest_games_is_first() {
    assert_eq!(round(&[1]), [(1, 300_000)]);
    assert_eq!(round(&[1, 2, 1, 1]), [(2, 150_000), (1, 50_000), (1, 50_000), (1, 50_000)]);
    let flood = round(&[vec![1; 2000], vec![2]].concat());
    assert_eq!(flood[0], (2, 150_000));
    assert_eq!(flood[1..], [(1, 300); 2000]);
}
