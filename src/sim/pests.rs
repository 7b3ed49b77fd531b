//! A seeded simulation of pests, who abuse all that is shared. Nothing fails here, so those who
//! behave can be promised more than in the crowd: each of their lines works, and soon.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tokio::runtime::Builder;
use tokio::time::sleep;

use super::{Peer, ROOMY_PIPE, World, heard, seeds};

/// Each with how often it is repeated. VICTIM is a name.
const ABUSES: [(&str, usize); 10] = [
    ("tell VICTIM LONG", 30),
    ("say LONG", 10),
    ("challenge VICTIM\ncancel", 15),
    ("computer\nresign\nreview", 5),
    ("computer\nhint\nresign", 5),
    ("2\n012\nresign", 15),
    ("resume 00000-00000\nhost wrong", 8),
    ("register\nforget\nforget", 5),
    ("who all\ngames all", 5),
    // This one is left for its seat to be held.
    ("baseball", 1),
];

/// A burst of lines that uses up one shared thing.
pub fn abuse(victim: &str, rng: &mut StdRng) -> String {
    let &(lines, count) = ABUSES.choose(rng).unwrap();
    vec![lines.replace("VICTIM", victim).replace("LONG", &"x".repeat(300)); count].join("\n")
}

/// Pests at the class's address and at another, who hang up and come back at random.
struct Pests {
    peers: Vec<Peer>,
    rng: StdRng,
}

impl Pests {
    async fn strike(&mut self, world: &mut World) {
        let Self { peers, rng } = self;
        for _ in 0..12 {
            if peers.len() == 16 {
                peers.swap_remove(rng.random_range(0..16)).receive();
            }
            let mut pest = world.connect(rng.random_range(1..3), ROOMY_PIPE);
            pest.send((abuse(["Ann", "Asleep"].choose(rng).unwrap(), rng) + "\n").as_bytes());
            peers.push(pest);
            world.settle().await;
        }
    }
}

async fn lesson(seed: u64) {
    let settings =
        "games.bot_pause_ms = 0\nstore.keep_games = 20\nlimits.connections_per_address = 24";
    let (mut world, rng) = (World::new(settings, seed), StdRng::seed_from_u64(seed));
    let (world, mut pests) = (&mut world, Pests { peers: Vec::new(), rng });
    world.coach_pace = Duration::from_millis(90);
    let (mut ann, mut bob) = (world.join("Ann").await, world.join_from(3, "Bob").await);
    let (mut asleep, mut boss) = (world.connect(1, 2000), world.host().await);
    asleep.send(b"name Asleep\n");
    let resume = format!("resume {}", world.code(&mut ann).await);

    for round in 1..=4 {
        pests.strike(world).await;
        heard(&world.ask(&mut ann, "register\ntell bob ready?").await, "[to Bob] ready?");
        heard(&world.ask(&mut ann, "challenge bob").await, "You challenged Bob");
        world.ask(&mut bob, "accept ann").await;
        heard(&world.ask(&mut ann, "5").await, "X plays 5");

        drop(ann);
        pests.strike(world).await;
        world.ask(&mut boss, &format!("pause\nrename bob Bob{round}")).await;
        world.pass(pests.rng.random_range(0..100)).await;
        world.ask(&mut boss, &format!("rename bob{round} Bob\nunpause")).await;
        pests.strike(world).await;
        ann = world.connect(1, ROOMY_PIPE);
        heard(&world.ask(&mut ann, &resume).await, "You play X against Bob");
        heard(&world.ask(&mut bob, "1\nresign").await, "Your rating");

        pests.strike(world).await;
        let early = world.ask(&mut bob, "computer\nhint\nresign").await;
        world.run_until(sleep(Duration::from_millis(999))).await;
        heard(&(early + &bob.text()), "Hint: try");
        let history = world.ask(&mut ann, "history").await;
        assert_eq!(history.matches("won against Bob").count(), round);
    }
    assert!(world.ask(&mut boss, "who all").await.contains("- Asleep"), "a listener was dropped");
}

#[test]
fn those_who_behave_are_answered_whatever_the_pests_do() {
    for seed in seeds::seeds().step_by(5) {
        println!("SIM_SEEDS={seed}..{}", seed + 1);
        let runtime = Builder::new_current_thread().enable_time().start_paused(true).build();
        runtime.unwrap().block_on(lesson(seed));
    }
}
