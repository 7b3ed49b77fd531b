//! Games that another actor asks the lobby for.

use std::sync::Arc;

use futures::FutureExt;
use tokio::task::JoinHandle;

use super::{World, heard};
use crate::games::tests::spec;
use crate::games::{Ending, Saved};
use crate::message::{MatchError, MatchRequest, Occupant, Unavailable};
use crate::model::{Cause, Outcome, PlayerId, Seat, Verdict};

pub type Asked = JoinHandle<Result<Arc<Ending>, MatchError>>;

impl World {
    /// Asks for a match from a task of its own, as an actor that organises games would.
    pub fn organise(&self, request: MatchRequest) -> Asked {
        let lobby = self.handle.clone();
        tokio::spawn(async move { lobby.start_match(request).await.await })
    }

    /// A name that nobody has stands for a player who has left.
    pub fn occupant(&self, name: &str) -> Occupant {
        match name {
            "computer" => Occupant::Computer,
            _ => Occupant::Person(self.lobby.player_named(name).unwrap_or(GONE)),
        }
    }

    async fn start_match(&mut self, game: &str, names: &[&str]) -> Asked {
        let occupants = names.iter().map(|name| self.occupant(name)).collect();
        let asked = self.organise(MatchRequest::new(spec(game), occupants));
        self.settle().await;
        asked
    }

    async fn refusal_of_match(&mut self, game: &str, names: &[&str]) -> MatchError {
        answer(self.start_match(game, names).await).unwrap_err()
    }
}

const GONE: PlayerId = PlayerId(i64::MAX);

pub fn answer(asked: Asked) -> Result<Arc<Ending>, MatchError> {
    tokio::task::coop::unconstrained(asked).now_or_never().expect("a match has no answer").unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_requested_match_is_an_ordinary_game_and_its_ending_comes_back() {
    let mut world = World::new("", 1);
    let (mut ann, mut bob) = (world.join("Ann").await, world.join("Bob").await);
    let mut cat = world.join("Cat").await;
    world.ask(&mut cat, "baseball").await;
    world.ask(&mut ann, "race\nwatch cat").await;
    let asked = world.start_match("tictactoe", &["Bob", "Ann"]).await;
    heard(&ann.text(), "You play O against Bob");
    heard(&world.ask(&mut cat, "resign\nrace").await, "Waiting for an opponent");
    world.ask(&mut bob, "5").await;
    assert!(!asked.is_finished());
    heard(&world.ask(&mut ann, "1\nresign").await, "Your rating: 1500 -> 1338");
    let ending = answer(asked).unwrap();
    assert_eq!(
        ending.outcome,
        Outcome { verdict: Some(Verdict::Won(Seat(0))), cause: Cause::Resigned }
    );
    assert!(matches!(ending.saved, Saved::As(_)));
}

#[tokio::test(start_paused = true)]
async fn the_computer_may_sit_second_and_a_rematch_keeps_it_there() {
    let mut world = World::new("", 1);
    let mut ann = world.join("Ann").await;
    world.start_match("computer", &["Ann", "computer"]).await;
    heard(&ann.text(), "You play X against the computer (normal)");
    world.ask(&mut ann, "5").await;
    world.pass(1).await;
    heard(&ann.text(), "O plays");
    heard(&world.ask(&mut ann, "resign\nagain").await, "You play X against the computer");
}

#[tokio::test(start_paused = true)]
async fn a_match_that_cannot_start_names_everyone_who_is_missing_and_changes_nothing() {
    let mut world = World::new("", 1);
    let (_ann, bob) = world.pair("ttt").await;
    let (mut cat, mut dan) = (world.join("Cat").await, world.join("Dan").await);
    drop(bob);
    world.ask(&mut cat, "race").await;
    world.disk_hangs = true;
    world.ask(&mut dan, "forget\nforget").await;

    let id = |world: &World, name| world.lobby.player_named(name).unwrap();
    let missing =
        vec![(id(&world, "Ann"), Unavailable::InAnotherGame), (GONE, Unavailable::NotConnected)];
    assert_eq!(
        world.refusal_of_match("race", &["Ann", "Eve"]).await,
        MatchError::Unavailable(missing)
    );
    for (name, why) in [("Bob", Unavailable::NotConnected), ("Dan", Unavailable::BeingForgotten)] {
        let expected = MatchError::Unavailable(vec![(id(&world, name), why)]);
        assert_eq!(world.refusal_of_match("race", &["Cat", name]).await, expected);
    }
    let misfits: [(_, &[_]); 5] = [
        ("race", &["Cat"]),
        ("race", &["Cat", "Cat"]),
        ("race", &["Cat", "computer"]),
        ("computer", &["Cat", "Cat"]),
        ("baseball", &["computer"]),
    ];
    for (game, names) in misfits {
        assert_eq!(world.refusal_of_match(game, names).await, MatchError::WrongOccupants);
    }
    assert_eq!(cat.text(), "");
    heard(&world.ask(&mut cat, "cancel").await, "Cancelled");
}

#[tokio::test(start_paused = true)]
async fn a_panic_and_a_shutdown_each_answer_the_request() {
    let mut world = World::new("", 1);
    let _ann = world.join("Ann").await;
    let asked = world.start_match("baseball", &["Ann"]).await;
    world.lobby.panic_oldest_room();
    world.settle().await;
    assert_eq!(answer(asked).unwrap().outcome, Outcome::void(Cause::Fault));

    let asked = world.start_match("baseball", &["Ann"]).await;
    world.lobby.close().await;
    assert_eq!(world.refusal_of_match("baseball", &["Ann"]).await, MatchError::LobbyClosed);
    assert_eq!(answer(asked).unwrap().outcome, Outcome::void(Cause::Shutdown));
}
