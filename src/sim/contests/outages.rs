//! The room loses its network, or only one pupil does.

use std::sync::Arc;

use super::*;
use crate::sim::heard;
use crate::sim::wifi::Wifi;

const FORMATS: [&str; 5] =
    ["derby 2", "arena ttt 2", "league ttt 1", "knockout ttt 1", "swiss ttt"];

/// Four pupils, each on a device of their own, whose contest has just begun.
async fn room(contest: &str) -> (Class, Vec<Arc<Wifi>>) {
    let mut class = Class::new(QUICK, 0).await;
    let links = Vec::from_iter((0..4).map(|_| Arc::<Wifi>::default()));
    for (pupil, link) in links.iter().enumerate() {
        let mut peer = class.world.connect_over(link, 10 + pupil as u8);
        class.world.ask(&mut peer, &format!("name {}", NAMES[pupil])).await;
        class.codes.push(class.world.code(&mut peer).await);
        class.pupils.push(peer);
    }
    class.order(&format!("contest {contest}\nstart all")).await;
    (class, links)
}

fn set_out(links: &[Arc<Wifi>], is_out: bool) {
    links.iter().for_each(|link| link.set_out(is_out));
}

#[tokio::test(start_paused = true)]
async fn an_outage_changes_nothing_even_with_a_second_left_on_the_clock() {
    for contest in FORMATS {
        for (seconds, with_resets) in [(90, false), (90, true), (600, false), (600, true)] {
            let (mut class, links) = room(&format!("{contest} seconds=30")).await;
            class.world.pass(29).await;
            let pairs = class.pairs().await;
            for (pupil, link) in links.iter().enumerate() {
                if with_resets { class.drop(pupil).await } else { link.set_out(true) }
            }
            class.world.pass(seconds).await;
            assert_eq!(class.hosts_event("ping", "paused").await["cause"], "outage");
            for (pupil, link) in links.iter().enumerate() {
                if with_resets { drop(class.resume(pupil).await) } else { link.set_out(false) }
            }
            class.world.pass(2).await;
            heard(&class.text(ANN), "Paused: most players are back");
            while class.hosts_event("status", "status").await["paused"] == true {
                class.world.run_until(sleep(Duration::from_millis(100))).await;
            }
            assert_eq!(class.table().await, "1 Ann 0, 1 Bob 0, 1 Cat 0, 1 Dan 0", "{contest}");
            let matches = class.hosts_event("matches", "matches").await;
            let games = matches["games"].as_array().unwrap();
            assert!(
                games.iter().all(|game| (28..=29).contains(&game["waited"].as_u64().unwrap())),
                "{matches}"
            );
            assert_eq!(class.pairs().await, pairs);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_class_behind_one_address_has_an_outage_though_two_others_stay() {
    let mut class = Class::new(QUICK, 0).await;
    class.order("class Red").await;
    for (name, address) in NAMES.into_iter().zip([1, 1, 1, 1, 2, 3]) {
        class.order(&format!("enrol {name}")).await;
        let mut pupil = class.world.connect(address, ROOMY_PIPE);
        heard(&class.world.ask(&mut pupil, &format!("iam {name}")).await, "Your name is");
        class.pupils.push(pupil);
    }
    class.order("contest knockout ttt 1\nstart all").await;
    class.world.pass(2).await;
    class.pupils.drain(..4);
    class.world.pass(90).await;
    assert_eq!(class.hosts_event("ping", "paused").await["cause"], "outage");
}

#[tokio::test(start_paused = true)]
async fn half_of_the_room_is_no_outage_and_holds_up_nobody() {
    for contest in FORMATS {
        let (mut class, links) = room(contest).await;
        class.world.pass(2).await;
        set_out(&links[..2], true);
        class.world.pass(3600).await;
        not_heard(&class.host.text(), "Paused");
        assert_eq!(class.standings("").await["final"], true, "{contest}");
    }
}

#[tokio::test(start_paused = true)]
async fn one_person_with_many_tabs_or_terminals_cannot_stop_the_room() {
    for greeting in ["browser pest\njoin", "join"] {
        let (mut class, _links) = room("derby").await;
        class.order("stop\ncontest derby").await;
        let mut tabs = Vec::new();
        for _ in 0..10 {
            let mut tab = class.world.connect(66, ROOMY_PIPE);
            heard(&class.world.ask(&mut tab, greeting).await, "You joined");
            tabs.push(tab);
        }
        class.order("start all").await;
        class.world.pass(2).await;
        drop(tabs);
        class.world.pass(30).await;
        not_heard(&class.host.text(), "Paused");
    }
}

#[tokio::test(start_paused = true)]
async fn latecomers_alone_cannot_stop_the_room_whatever_devices_they_claim() {
    let (mut class, _links) = room("derby").await;
    let mut tabs = Vec::new();
    for token in 0..10 {
        let mut tab = class.world.connect(66, ROOMY_PIPE);
        heard(&class.world.ask(&mut tab, &format!("browser {token}\njoin")).await, "You joined");
        tabs.push(tab);
    }
    class.world.pass(2).await;
    drop(tabs);
    class.world.pass(30).await;
    not_heard(&class.host.text(), "Paused");
}

#[tokio::test(start_paused = true)]
async fn those_who_have_finished_the_last_round_may_leave_but_its_last_hunter_is_protected() {
    for going in [3, 4] {
        let (mut class, links) = room("derby 1").await;
        for pupil in 0..3 {
            class.ask(pupil, "resign").await;
        }
        class.world.pass(2).await;
        set_out(&links[..going], true);
        class.world.pass(90).await;
        assert_eq!(class.host.text().contains("Paused"), going == 4);
        set_out(&links[3..], false);
        class.world.pass(10).await;
        heard(&class.ask(3, "012").await, "012: ");
    }
}

#[tokio::test(start_paused = true)]
async fn the_grace_of_whoever_is_still_away_starts_when_play_goes_on() {
    for with_resets in [false, true] {
        let (mut class, links) = room("league ttt 1").await;
        class.world.pass(40).await;
        for (pupil, link) in links.iter().enumerate() {
            if with_resets { class.drop(pupil).await } else { link.set_out(true) }
        }
        class.world.pass(90).await;
        heard(&class.order("unpause").await, "Paused: most players are out of reach");
        class.world.pass(58).await;
        assert_eq!(class.table().await, "1 Ann 0, 1 Bob 0, 1 Cat 0, 1 Dan 0");
        class.world.pass(10).await;
        assert_eq!(class.standings("").await["stage"]["played"], 2);
        not_heard(&class.host.text(), "Paused");
    }
}

#[tokio::test(start_paused = true)]
async fn the_hosts_own_pause_outlasts_an_outage() {
    let (mut class, links) = room("derby").await;
    class.world.pass(2).await;
    set_out(&links, true);
    class.world.pass(20).await;
    class.order("pause Listen").await;
    set_out(&links, false);
    class.world.pass(60).await;
    assert_eq!(class.hosts_event("ping", "paused").await["cause"], "host");
}

#[tokio::test(start_paused = true)]
async fn a_room_that_never_comes_back_has_its_contest_stopped_with_nothing_forfeited() {
    let (mut class, links) = room("knockout ttt").await;
    class.world.pass(2).await;
    set_out(&links, true);
    class.world.pass(1810).await;
    assert_eq!(class.standings("").await["state"], "stopped");
    assert_eq!(class.table().await, "1 Ann 0, 1 Bob 0, 1 Cat 0, 1 Dan 0");
    assert_eq!(class.hosts_event("status", "status").await["paused"], false);
}
