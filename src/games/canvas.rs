//! What screen mode gives a game to draw on, and what the arrow keys leave there.

/// The space for a picture. Its width is that of the page.
#[derive(Clone, Copy)]
pub struct Canvas {
    pub rows: usize,
    pub scratch: Scratch,
    /// The game has ended, perhaps by forfeit, so nobody is to be asked for a move.
    pub over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
}

/// What one player has done with the arrow keys in one game. It never leaves their connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scratch {
    pub cursor: Option<Cursor>,
    /// Which of `notes` the arrows would change.
    pub pencil: Option<usize>,
    /// One for each digit.
    pub notes: [Note; 10],
}

impl Scratch {
    /// The notes stay.
    pub fn put_cursors_away(&mut self) {
        (self.cursor, self.pencil) = (None, None);
    }
}

/// A spot on a board that the arrow keys have picked. Enter types its number as a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor(pub u8);

/// What a player thinks of a digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Note {
    #[default]
    Unsure,
    In,
    Out,
}

/// An arrow key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}
