//! What screen mode gives a game to draw on, and what the arrow keys leave there.

use std::any::Any;

use crate::model::RoomId;

/// The space for a picture. Its width is that of the text that it is drawn into.
#[derive(Clone, Copy)]
pub struct Canvas<'a> {
    pub rows: usize,
    pub scratch: &'a Scratch,
    /// The game has ended, perhaps by forfeit, so nobody is to be asked for a move.
    pub over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
}

/// What one player has done with the arrow keys in one game. It never leaves their connection.
#[derive(Default)]
pub struct Scratch {
    room: Option<RoomId>,
    pub cursor: Option<Cursor>,
    notes: Option<Box<dyn Any + Send>>,
}

impl Scratch {
    /// Clears the cursor and the notes if they were made in another room.
    pub fn use_for(&mut self, room: RoomId) {
        if self.room != Some(room) {
            *self = Self { room: Some(room), ..Self::default() };
        }
    }

    /// Whatever the game keeps here, in a type of its own.
    pub fn notes<T: Any + Copy + Default>(&self) -> T {
        self.notes.as_ref().and_then(|notes| notes.downcast_ref().copied()).unwrap_or_default()
    }

    pub fn set_notes(&mut self, notes: impl Any + Send) {
        self.notes = Some(Box::new(notes));
    }
}

/// The spot that the arrow keys have picked, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor(pub u8);

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}
