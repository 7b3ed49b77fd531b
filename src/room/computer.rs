//! The computer's seat. It thinks on the thinker's thread, while the room goes on answering.

use std::net::IpAddr;
use std::time::Duration;

use futures::FutureExt;
use futures::future::BoxFuture;
use rand::RngExt;
use rand::rngs::StdRng;
use tokio::time::sleep;

use super::RoomServices;
use crate::games::{AnyGame, Level, Viewer};
use crate::model::Seat;
use crate::thinker::{MoveRequest, Thinker, ThinkerError};

/// The computer as a player in one room.
pub struct ComputerSeat {
    seat: Seat,
    level: Level,
    /// Where its opponent sat down from.
    address: IpAddr,
    /// The least that a move takes, so that a person can follow the game.
    pause: Duration,
    thinker: Thinker,
    /// Gives each move its seed.
    rng: StdRng,
    thinking: Option<BoxFuture<'static, Result<String, ThinkerError>>>,
}

impl ComputerSeat {
    pub fn new(
        seat: Seat,
        level: Level,
        address: IpAddr,
        services: &RoomServices,
        rng: StdRng,
    ) -> Self {
        let pause = services.settings.bot_pause;
        let thinker = services.thinker.clone();
        Self { seat, level, address, pause, thinker, rng, thinking: None }
    }

    /// Starts to think, if it is the computer's turn and it has not started already.
    pub fn follow(&mut self, game: &dyn AnyGame) {
        let Self { seat, level, address, .. } = *self;
        if self.thinking.is_some() || !game.may_move(seat) {
            return;
        }
        let view = game.view(Viewer::Player(seat));
        let seed = self.rng.random();
        let request = MoveRequest { view, seat, level, address, seed };
        let thinker = self.thinker.clone();
        let pause = sleep(self.pause);
        let thinking = async move {
            let chosen = thinker.choose_move(request).await;
            // The pause began with the turn, so the time spent thinking is part of it.
            pause.await;
            chosen
        };
        self.thinking = Some(thinking.boxed());
    }

    /// The computer's move, or at once `None` if it is not to move. Cancel-safe.
    pub async fn next_move(&mut self) -> Option<(Seat, Result<String, ThinkerError>)> {
        let chosen = self.thinking.as_mut()?.await;
        self.thinking = None;
        Some((self.seat, chosen))
    }
}
