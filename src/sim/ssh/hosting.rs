//! The key that start-up makes, over SSH.

use super::World;
use crate::model::HostKey;
use crate::sim::heard;

const MADE_KEY: &str = "2X3AB-CDEFG";
/// Where the SSH clients are.
const OVER_SSH: u8 = 9;
const THIS_COMPUTER: u8 = 250;

#[tokio::test(start_paused = true)]
async fn the_made_key_works_over_ssh_unless_someone_else_has_let_it_be_overheard() {
    for (sender, answer) in [
        (THIS_COMPUTER, "You are the host"),
        (OVER_SSH, "You are the host"),
        (7, "! That key was sent unencrypted"),
    ] {
        let mut world = World::build(crate::Config::default(), 1, true, HostKey::new(MADE_KEY));
        let line = format!("host {MADE_KEY}\n");
        let mut plain = world.join_from(sender, "Plain").await;
        let is_host = world.ask(&mut plain, &line).await.contains("You are the host");
        assert_eq!(is_host, sender == THIS_COMPUTER);
        // Whoever overheard it tries it in the clear first.
        if sender == 7 {
            let mut spy = world.join_from(OVER_SSH, "Spy").await;
            heard(&world.ask(&mut spy, &line).await, "! That key works only");
        }
        let mut remote = world.join_by_ssh("Remote").await;
        heard(&remote.ask(&mut world, &line).await, answer);
        let mut local = world.join_from(THIS_COMPUTER, "Local").await;
        heard(&world.ask(&mut local, &line).await, "You are the host");
    }
}

#[tokio::test(start_paused = true)]
async fn the_made_key_is_overheard_whichever_command_it_is_typed_after() {
    for command in ["", "resume ", "name ", "say host "] {
        let mut world = World::build(crate::Config::default(), 1, true, HostKey::new(MADE_KEY));
        let mut plain = world.join_from(7, "Plain").await;
        heard(&world.ask(&mut plain, &format!("{command}{MADE_KEY}")).await, "! ");
        let mut spy = world.join_by_ssh("Spy").await;
        let answer = spy.ask(&mut world, &format!("host {MADE_KEY}\n")).await;
        heard(&answer, "! That key was sent unencrypted");
    }
}
