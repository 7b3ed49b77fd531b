use futures::FutureExt;

use super::*;
use crate::config::Config;
use crate::games::tests::spec;
use crate::games::{ComputerOpponent, MatchSpec};
use crate::message::EventReceiver;
use crate::message::GameEvent::Room as FromRoom;
use crate::model::{Name, Participant, RoomId};
use crate::thinker::ThinkerQueues;

const CONN: ConnId = ConnId(1);

/// A room for one person, with the computer in this seat if any. Nothing runs the thinker's jobs.
fn open(game: &str, computer: Option<usize>) -> (Room, RoomHandle, EventReceiver, ThinkerQueues) {
    let ((mailbox, events), (thinker, queues)) = (Mailbox::new(CONN), Thinker::channel());
    let mut occupants = vec![CheckedOccupant::Person(PlayerId(1), [10, 0, 0, 1].into(), mailbox)];
    let mut players = vec![Participant::Person(Name::stored("Ann"))];
    if let Some(seat) = computer {
        occupants.insert(seat, CheckedOccupant::Computer);
        players.insert(seat, Participant::Computer);
    }
    let lineup = Lineup {
        room: RoomId(1),
        spec: MatchSpec { computer: computer.map(|_| ComputerOpponent::default()), ..spec(game) },
        players,
        contest: None,
    };
    let services = RoomServices {
        metrics: Metrics::new(),
        settings: Config::default().games,
        store: None,
        thinker,
        clock: PlayClock::start(),
    };
    let (room, handle) =
        Room::new(lineup.into(), occupants, None, &services, &mut StdRng::seed_from_u64(1));
    (room, handle, events, queues)
}

fn spawn(mut room: Room) -> tokio::task::JoinHandle<Ending> {
    tokio::spawn(async move { room.run().await })
}

async fn next_move(events: &mut EventReceiver) -> View {
    loop {
        if let Event::Game(FromRoom(_, RoomEvent::Moved(view, _))) = events.recv().await.unwrap() {
            return view;
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_request_that_the_news_of_a_drop_has_overtaken_still_counts() {
    let (mut room, handle, ..) = open("baseball", None);
    handle.requests.unbounded_send((CONN, RoomRequest::Forfeit(Cause::Resigned))).unwrap();
    handle.send(RoomCommand::Detach(Seat(0), Holding::Briefly));
    assert_eq!(room.run().await.outcome.cause, Cause::Resigned);
}

#[tokio::test(start_paused = true)]
async fn the_computer_can_have_the_second_seat() {
    let (room, handle, mut events, mut queues) = open("computer", Some(1));
    spawn(room);
    handle.requests.unbounded_send((CONN, RoomRequest::Move("5".into()))).unwrap();
    assert!(next_move(&mut events).await.may_move(Seat(1)));
    queues.moves.recv().await.unwrap().1.run(1000);
    let view = next_move(&mut events).await;
    assert!(view.may_move(Seat(0)) && view.json()["moves"][0] == 5);
}

#[tokio::test(start_paused = true)]
async fn the_room_takes_a_resignation_while_the_computer_is_thinking() {
    let (room, handle, _events, mut queues) = open("computer", Some(0));
    let (mut ending, _unanswered) = (spawn(room), queues.moves.recv().await);
    assert!((&mut ending).now_or_never().is_none());
    handle.requests.unbounded_send((CONN, RoomRequest::Forfeit(Cause::Resigned))).unwrap();
    let expected = Outcome { verdict: Some(Verdict::Won(Seat(0))), cause: Cause::Resigned };
    assert_eq!(ending.await.unwrap().outcome, expected);
}

#[tokio::test(start_paused = true)]
async fn a_computer_that_cannot_move_ends_the_game_for_nobody() {
    let (mut room, _handle, _events, queues) = open("computer", Some(0));
    drop(queues);
    assert_eq!(room.run().await.outcome, Outcome::void(Cause::Fault));
}
