//! Whole screens, as a terminal emulator shows them. `INSTA_UPDATE=always` renews the pictures.

use super::World;
use super::terminal::{DOWN, RIGHT, Terminal, UP};

const SETUPS: [(&str, &str, (u8, u8)); 9] = [
    ("en", "screen", (40, 12)),
    ("en", "screen", (80, 24)),
    ("en", "screen", (160, 50)),
    ("ko", "screen", (40, 12)),
    ("ko", "screen", (80, 24)),
    ("en", "line", (40, 12)),
    ("en", "line", (80, 24)),
    ("ko", "line", (40, 12)),
    ("ko", "line", (80, 24)),
];

/// Has `scene` fill an album in every setup, and compares each with the one that is kept.
async fn albums(title: &str, scene: impl AsyncFn(&mut World, &mut Terminal, &mut String)) {
    for (lang, mode, size) in SETUPS {
        let (mut world, mut album) = (World::new("", 7), String::new());
        let name = if lang == "en" { "Mina" } else { "민아" };
        let lines = format!("lang {lang}\rmode {mode}\rname {name}\r");
        let mut mina = Terminal::new(&mut world, size, &lines).await;
        scene(&mut world, &mut mina, &mut album).await;
        insta::assert_snapshot!(format!("{title}_{lang}_{mode}_{}x{}", size.0, size.1), album);
    }
}

#[tokio::test(start_paused = true)]
async fn the_lobby_looks_right_in_every_language_mode_and_size() {
    albums("lobby", async |world, mina, album| {
        let mut others = vec![world.host().await];
        world.ask(&mut others[0], "name Teacher\ncontest derby").await;
        for (name, line) in [("Bob", "5"), ("서연", "2"), ("Cy", "say anyone for a duel?")] {
            let mut other = world.join(name).await;
            world.ask(&mut other, line).await;
            others.push(other);
        }
        world.pass(2).await;
        mina.shoot(world, "", album).await;
        mina.shoot(world, "help\r", album).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn tictactoe_looks_right_in_every_language_mode_and_size() {
    albums("tictactoe", async |world, mina, album| {
        let mut bob = world.join("Bob").await;
        mina.press(world, "1\r").await;
        world.ask(&mut bob, "1").await;
        mina.shoot(world, "", album).await;
        mina.press(world, "1\r").await;
        world.ask(&mut bob, "4").await;
        mina.shoot(world, "4\r", album).await;
        mina.press(world, "2\r").await;
        world.ask(&mut bob, "5").await;
        mina.shoot(world, "3\r", album).await;
    })
    .await;
}

/// The secret that the seed of [`albums`] deals.
const SECRET: &str = "749";

#[tokio::test(start_paused = true)]
async fn baseball_looks_right_in_every_language_mode_and_size() {
    albums("baseball", async |world, mina, album| {
        mina.shoot(world, "2\r", album).await;
        mina.press(world, &format!("123\r456\r789\r{RIGHT}{RIGHT}{DOWN}")).await;
        mina.shoot(world, "11\r", album).await;
        mina.shoot(world, &format!("057\r794\r{SECRET}\r"), album).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_review_looks_right_in_every_language_mode_and_size() {
    albums("review", async |world, mina, album| {
        mina.press(world, &format!("2\r123\r456\r789\r057\r{SECRET}\r")).await;
        mina.shoot(world, "review\r", album).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn a_puzzle_looks_right_in_every_language_mode_and_size() {
    albums("puzzle", async |world, mina, album| {
        mina.shoot(world, "7\r", album).await;
        mina.shoot(world, "123\rhint\r", album).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn the_race_looks_right_in_every_language_mode_and_size() {
    albums("race", async |world, mina, album| {
        let mut bob = world.join("Bob").await;
        mina.press(world, "4\r").await;
        world.ask(&mut bob, "4\n012").await;
        mina.press(world, "034\r056\r").await;
        mina.shoot(world, "", album).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn the_duel_looks_right_in_every_language_mode_and_size() {
    albums("duel", async |world, mina, album| {
        let mut bob = world.join("Bob").await;
        mina.press(world, "6\r").await;
        world.ask(&mut bob, "6").await;
        mina.shoot(world, "47", album).await;
        for (hers, his) in [("2\r", "591"), ("123\r", "456"), ("519\r", "274"), ("680\r", "472")] {
            mina.press(world, hers).await;
            world.ask(&mut bob, his).await;
        }
        mina.shoot(world, "", album).await;
    })
    .await;
}

#[tokio::test(start_paused = true)]
async fn ultimate_looks_right_in_every_language_mode_and_size() {
    albums("ultimate", async |world, mina, album| {
        let mut bob = world.join("Bob").await;
        mina.press(world, "5\r").await;
        world.ask(&mut bob, "5").await;
        // O takes board 5, and then sends X there, who may choose.
        for (x, o) in [("15", "52"), ("25", "53"), ("35", "51"), ("19", "95")] {
            mina.press(world, &format!("{x}\r")).await;
            world.ask(&mut bob, o).await;
            if o == "51" {
                mina.shoot(world, UP, album).await;
            }
        }
        mina.shoot(world, "55\r", album).await;
    })
    .await;
}
