//! The address to share, the networks that the host lets in, and what a restart keeps of them.

use super::live::event;
use super::{HOST_KEY, Peer, ROOMY_PIPE, World, heard};
use crate::message::ToLobby;
use crate::model::OwnAddress;

impl World {
    async fn move_to(&mut self, addresses: &str) {
        let addresses = addresses.split(' ').map(OwnAddress::parse).collect();
        self.handle.send(ToLobby::Addresses(addresses)).await;
        self.pass(1).await;
    }

    async fn panel(&mut self) -> Peer {
        let mut panel = self.connect(250, ROOMY_PIPE);
        self.ask(&mut panel, &format!("json\nhost {HOST_KEY}\nprojector")).await;
        panel
    }

    async fn is_let_in(&mut self, address: [u8; 4]) -> bool {
        let mut stranger = self.connect_from(address.into(), ROOMY_PIPE);
        !self.ask(&mut stranger, "who").await.contains("not allowed")
    }
}

#[tokio::test(start_paused = true)]
async fn projectors_and_invitations_follow_the_network_and_the_hosts_choice() {
    let mut world = World::new("telnet.probe = false", 1);
    let mut panel = world.panel().await;
    world.move_to("vpn=10.8.0.2 wlan0=172.30.1.9").await;
    assert_eq!(event(&panel.text(), "scoreboard")["link"], "http://10.8.0.2:8023/");
    assert_eq!(
        event(&world.ask(&mut panel, "set address 172.30.1.9").await, "done")["saved"],
        true
    );
    let invitation = event(&world.ask(&mut panel, "invite host").await, "invitation");
    assert!(invitation["link"].as_str().unwrap().starts_with("http://172.30.1.9:8023/host#"));

    world.restart(2);
    let mut panel = world.panel().await;
    world.move_to("vpn=10.8.0.2 wlan0=172.30.1.77").await;
    assert_eq!(event(&panel.text(), "scoreboard")["join"][0], "172.30.1.77:2323");
    let status = event(&world.ask(&mut panel, "set address auto\nstatus").await, "status");
    assert!(status["link"] == "http://10.8.0.2:8023/" && status["chosen_address"].is_null());
}

#[tokio::test(start_paused = true)]
async fn the_host_can_let_in_the_network_of_someone_who_was_turned_away() {
    let mut world = World::new("telnet.probe = false", 1);
    let mut panel = world.panel().await;
    assert!(!world.is_let_in([203, 0, 113, 5]).await);
    let status = event(&world.ask(&mut panel, "status").await, "status");
    assert!(
        status["turned_away"]["network"] == "203.0.113.0/24" && status["other_device"] == false
    );
    world.ask(&mut panel, "set allow 203.0.113.0/24").await;
    assert!(world.is_let_in([203, 0, 113, 6]).await);
    let status = event(&world.ask(&mut panel, "status").await, "status");
    assert!(status["turned_away"].is_null() && status["other_device"] == true);

    world.restart(2);
    assert!(world.is_let_in([203, 0, 113, 7]).await && !world.is_let_in([203, 0, 114, 7]).await);
    let mut panel = world.panel().await;
    world.ask(&mut panel, "set allow none").await;
    assert!(!world.is_let_in([203, 0, 113, 7]).await);
}

#[tokio::test(start_paused = true)]
async fn the_switches_outlast_a_restart_but_chat_never_starts_on_against_the_settings() {
    for (settings, switch, afterwards) in [
        ("", "chat off", "Chat is off"),
        ("", "chat off\nchat on", "Chat is on"),
        ("server.chat = false", "chat on", "Chat is off"),
    ] {
        let mut world = World::new(&format!("telnet.probe = false\n{settings}"), 1);
        let mut host = world.host().await;
        world.ask(&mut host, &format!("show half\n{switch}")).await;
        world.restart(2);
        let mut host = world.host().await;
        heard(&world.ask(&mut host, "status").await, afterwards);
        assert_eq!(event(&world.ask(&mut host, "json\nstatus").await, "status")["top_half"], true);
    }
}
