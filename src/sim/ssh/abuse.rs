//! What a client that does not behave gets.

use russh::{ChannelOpenFailure, Error, client};

use crate::model::Limit;
use crate::sim::{Peer, World, fuzz, heard};

const VERSION: &[u8] = b"SSH-2.0-test\r\n";

impl World {
    /// A client of the SSH port that sends `bytes`, and no more.
    async fn stall_after(&mut self, host: u8, bytes: &[u8]) -> Peer {
        let mut peer = Peer { stream: self.ssh_task(host).0, unsent: Vec::new(), closed: false };
        peer.send(bytes);
        self.settle().await;
        peer
    }
}

fn is_closed(peer: &mut Peer) -> bool {
    peer.receive();
    peer.closed
}

#[tokio::test(start_paused = true)]
async fn a_handshake_that_never_ends_is_no_player_and_is_closed_and_frees_its_place() {
    let mut world = World::new("limits.connections = 3", 1);
    let (mut silent, mut slow) =
        (world.stall_after(9, b"").await, world.stall_after(9, VERSION).await);
    let never_starts = world.ssh().await;
    let mut late = world.connect(1, 4096);
    heard(&world.ask(&mut late, "").await, "! The server is full");
    assert_eq!(world.ssh_players(), 0);
    for second in 1..=62 {
        // A message that is to be ignored does not buy time.
        slow.send(&[0, 0, 0, 12, 6, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        world.pass(1).await;
        assert_eq!(is_closed(&mut silent), second >= 10);
        assert!(second >= 60 || !(is_closed(&mut slow) || never_starts.ssh.is_closed()));
    }
    assert!(is_closed(&mut slow) && never_starts.ssh.is_closed());
    let _all = (world.join("Ann").await, world.join("Bob").await, world.join_by_ssh("Cat").await);
}

#[tokio::test(start_paused = true)]
async fn what_is_not_ssh_and_a_packet_past_the_standards_size_are_closed_at_once() {
    let mut world = World::new("", 1);
    let packet_of = |length: u32| [VERSION, &length.to_be_bytes()].concat();
    for bytes in [&b"GET / HTTP/1.1\r\n\r\n"[..], &[0xff; 4096], &packet_of(36_000)] {
        assert!(is_closed(&mut world.stall_after(9, bytes).await));
    }
    assert!(!is_closed(&mut world.stall_after(9, &packet_of(34_000)).await));
}

#[tokio::test(start_paused = true)]
async fn an_address_that_reconnects_without_end_is_refused_for_a_while_and_only_on_ssh() {
    let mut world = World::new("", 1);
    let mut refusals = 0;
    for _ in 0..300 {
        let told = world.stall_after(9, VERSION).await.text();
        refusals += told.matches("! Too many new SSH connections").count();
    }
    assert_eq!((refusals, world.handle.metrics().refusals(Limit::Handshakes).get()), (44, 44));
    assert!(!is_closed(&mut world.stall_after(8, VERSION).await));
    world.join_from(9, "Ann").await;
    world.pass(10).await;
    world.join_by_ssh("Bob").await;
}

#[tokio::test(start_paused = true)]
async fn bans_and_the_limits_on_connections_hold_before_any_handshake() {
    let mut world = World::new(
        "limits.connections_per_address = 1\nserver.allow = ['10.0.0.0/29', '10.0.0.200/32']",
        1,
    );
    let (mut host, _ann) = (world.host().await, world.join_from(1, "Ann").await);
    world.ask(&mut host, "ban 10.0.0.2").await;
    for (from, words) in
        [(1, "Too many connections"), (2, "The host has banned"), (9, "Your network")]
    {
        let mut peer = world.stall_after(from, VERSION).await;
        let bytes = peer.receive();
        let packet = bytes.strip_prefix(b"SSH-2.0-dugout\r\n").unwrap();
        assert!(peer.closed && packet.len() % 8 == 0 && packet[5] == 1);
        assert!(packet[14..].starts_with(format!("! {words}").as_bytes()));
    }
}

#[tokio::test(start_paused = true)]
async fn other_channels_subsystems_and_forwards_are_refused_and_the_game_still_starts() {
    let mut world = World::new("", 1);
    let mut ann = world.ssh().await;
    ann.channel.request_subsystem(true, "sftp").await.unwrap();
    ann.channel.request_x11(true, false, "MIT-MAGIC-COOKIE-1", "00", 0).await.unwrap();
    ann.channel.agent_forward(true).await.unwrap();
    ann.channel.request_shell(true).await.unwrap();
    heard(&ann.text(&mut world).await, "Welcome");
    assert_eq!(ann.answers, [false, false, false, true]);
    let ssh = &ann.ssh;
    for _ in 0..200 {
        let another = world.see_to(ssh.channel_open_session()).await;
        assert!(matches!(another, Err(Error::ChannelOpenFailure(_))));
    }
    assert!(world.see_to(ssh.tcpip_forward("127.0.0.1", 0)).await.is_err());
    assert!(world.see_to(ssh.streamlocal_forward("socket")).await.is_err());
    heard(&ann.ask(&mut world, "who\n").await, "Players here: 1");

    // With no channel open, it is not for want of room that these are refused.
    let bob = world.ssh().await;
    bob.channel.close().await.unwrap();
    let tcp = world.see_to(bob.ssh.channel_open_direct_tcpip("127.0.0.1", 1, "127.0.0.1", 1)).await;
    let unix = world.see_to(bob.ssh.channel_open_direct_streamlocal("socket")).await;
    for forward in [tcp, unix] {
        let prohibited = ChannelOpenFailure::AdministrativelyProhibited;
        assert!(matches!(forward, Err(Error::ChannelOpenFailure(why)) if why == prohibited));
    }
}

#[tokio::test(start_paused = true)]
async fn a_second_start_ends_the_connection_and_a_closed_channel_gets_no_successor() {
    let mut world = World::new("", 1);
    let (ann, bob) = (world.join_by_ssh("Ann").await, world.join_by_ssh("Bob").await);
    ann.channel.exec(true, "who").await.unwrap();
    bob.channel.close().await.unwrap();
    assert!(world.see_to(bob.ssh.channel_open_session()).await.is_err());
    world.pass(1).await;
    assert!(ann.ssh.is_closed() && bob.ssh.is_closed() && world.ssh_players() == 0);
}

#[tokio::test(start_paused = true)]
async fn a_command_that_is_too_long_is_refused_as_any_line_is() {
    let mut world = World::new("", 1);
    let mut ann = world.ssh().await;
    ann.channel.exec(true, "x".repeat(30_000)).await.unwrap();
    heard(&ann.text(&mut world).await, "! That line is too long");
    heard(&ann.ask(&mut world, "who\n").await, "Players here: 1");
}

/// The first stops granting window, and the second grants any amount and stops reading its socket.
#[tokio::test(start_paused = true)]
async fn a_client_that_stops_reading_is_dropped() {
    for window_size in [4096, u32::MAX] {
        let mut world = World::new("limits.lines_per_second = 0", 1);
        let mut settings = client::Config::default();
        (settings.window_size, settings.channel_buffer_size) = (window_size, 1);
        let deaf = world.ssh_with(settings).await;
        deaf.channel.exec(false, "rules\n".repeat(3000)).await.unwrap();
        // Their answers fill the client's queue, which stops it reading anything more.
        for _ in 0..3 {
            deaf.channel.agent_forward(true).await.unwrap();
        }
        world.pass(3).await;
        let dropped = world.handle.metrics().refusals(Limit::OutputBytes).get();
        assert_eq!((dropped, world.ssh_players()), (1, 0), "{window_size}");
    }
}

#[test]
fn fuzz_ssh_before_the_keys_never_panics_and_always_gives_its_place_back() {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .start_paused(true)
        .build()
        .unwrap();
    let world = std::cell::RefCell::new(runtime.block_on(async {
        World::new("limits.connections = 1\nlimits.connections_per_address = 0", 1)
    }));
    fuzz::run(fuzz::ssh_packets(), |packets| {
        let world = &mut *world.borrow_mut();
        runtime.block_on(async {
            let (stream, task) = world.ssh_task(9);
            let mut peer = Peer { stream, unsent: Vec::new(), closed: false };
            peer.send(&[VERSION, &packets].concat());
            peer.end_input();
            world.see_to(task).await.unwrap();
            assert!(!peer.text().contains("! The server is full"));
        });
    });
}
