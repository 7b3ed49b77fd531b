//! A pupil who plays on a device of their own, and comes back after whatever happens.

use std::sync::Arc;

use rand::rngs::StdRng;
use serde_json::Value;

use super::ledger::Ledger;
use crate::sim::client::some_move;
use crate::sim::live::events;
use crate::sim::wifi::Wifi;
use crate::sim::{Peer, World};

/// Who plays, and the game's `state`.
pub type Position = [Value; 2];

pub struct Pupil {
    name: &'static str,
    /// The last byte of their address.
    address: u8,
    wifi: Arc<Wifi>,
    peer: Option<Peer>,
    code: Option<String>,
    /// The last event of the game that they are in.
    game: Option<Value>,
    has_moved: bool,
    /// The first that this connection was shown.
    pub first_position: Option<Position>,
}

impl Pupil {
    pub fn new((address, name): (u8, &&'static str)) -> Self {
        Self {
            name,
            address,
            wifi: Arc::default(),
            peer: None,
            code: None,
            game: None,
            has_moved: false,
            first_position: None,
        }
    }

    pub fn lose_network(&mut self, with_reset: bool) {
        self.wifi.set_out(!with_reset);
        if with_reset {
            self.peer = None;
        }
    }

    /// A guest who had no row is unknown after a restart, and so takes their name again.
    pub fn come_back(&mut self, world: &mut World) {
        self.wifi.set_out(false);
        if self.peer.as_ref().is_some_and(|peer| !peer.closed) {
            return;
        }
        self.peer = Some(world.connect_over(&self.wifi, self.address));
        (self.game, self.first_position) = (None, None);
        let resume = self.code.as_ref().map_or(String::new(), |code| format!("resume {code}\n"));
        self.send(&format!("json\n{resume}name {}\ncode", self.name));
    }

    pub fn send(&mut self, lines: &str) {
        if let Some(peer) = &mut self.peer {
            peer.send(format!("{lines}\n").as_bytes());
        }
    }

    /// A move that is made without a network arrives when that is back.
    pub fn play(&mut self, rng: &mut StdRng) {
        if let Some(game) = &self.game
            && game["your_turn"] == true
            && !self.has_moved
        {
            self.send(&some_move(game, rng));
            self.has_moved = true;
        }
    }

    pub fn position(&self) -> Option<Position> {
        // A move that arrives too late can be a number in the lobby's menu, and start another game.
        let game = self.game.as_ref().filter(|game| !game["contest"].is_null());
        game.map(|game| [game["players"].clone(), game["state"].clone()])
    }

    pub fn read(&mut self, ledger: &mut Ledger) {
        let Some(peer) = self.peer.as_mut().filter(|_| !self.wifi.is_out()) else { return };
        for event in events(&peer.text()) {
            ledger.note(self.name, &event);
            match event["event"].as_str().unwrap() {
                "code" | "registered" => self.code = event["code"].as_str().map(String::from),
                "start" | "move" => (self.game, self.has_moved) = (Some(event), false),
                "end" | "finished" => self.game = None,
                _ => {}
            }
            self.first_position = self.first_position.take().or_else(|| self.position());
        }
    }
}
