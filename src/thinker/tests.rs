use std::collections::BTreeSet;
use std::sync::mpsc::channel;

use super::*;
use crate::config::Config;
use crate::games::Viewer;
use crate::games::tests::kind;

fn empty_board() -> View {
    let start = kind("computer").entry().start;
    start(&Config::default().games, &mut StdRng::seed_from_u64(0)).view(Viewer::Watcher)
}

fn opening(seed: u64) -> MoveRequest {
    MoveRequest { view: empty_board(), seat: Seat(0), level: Level::Easy, nodes: 1000, seed }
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
    let (stuck, reply) = ThinkerJob::new(move || released.recv().ok());
    thinker.advice.try_send(stuck).ok().unwrap();
    assert!(thinker.choose_move(opening(1)).await.is_ok());
    release.send(()).unwrap();
    reply.await.unwrap();
    assert!(thinker.advise(CoachTopic::Hint, empty_board(), Seat(0)).await.is_ok());
}

#[tokio::test]
async fn a_panic_fails_one_job_and_not_the_thread() {
    let thinker = Thinker::start().unwrap();
    let (faulty, reply) = ThinkerJob::new::<()>(|| panic::resume_unwind(Box::new("planted")));
    thinker.moves.try_send(faulty).ok().unwrap();
    assert_eq!(reply.await, Err(ThinkerError::NoAnswer));
    assert!(thinker.choose_move(opening(1)).await.is_ok());
}

#[test]
fn nothing_is_thought_out_for_someone_who_has_gone() {
    let (thought, thoughts) = channel();
    let (job, reply) = ThinkerJob::new(move || thought.send(()).ok());
    drop(reply);
    job.run();
    assert!(thoughts.try_recv().is_err());
}
