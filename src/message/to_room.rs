//! What a room is sent by its players' connections.

use futures::channel::mpsc::UnboundedSender;

use crate::model::{Cause, ConnId};

/// A seated connection's way to its room. Moves do not pass through the lobby. It needs no
/// bound, since a connection sends its next request only when the last is answered.
pub type RoomSender = UnboundedSender<(ConnId, RoomRequest)>;

/// From a seated player's connection. It is answered by `Done`, or by `Ended` if the game ends
/// first.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomRequest {
    /// As it was typed. Before `Done`, all get `Moved`, or else the sender gets `Refused` or
    /// `MoveReturned`.
    Move(String),
    Forfeit(Cause),
}
