//! How the window is shared out.
//!
//! From the top: the header, the stage with the messages beside it or under it, the line of what
//! can be typed, and the prompt. The stage holds a game, the lobby or a long answer.

use crate::frontend::Capabilities;
use crate::games::Size;

/// Chat beside the stage reads well in `EASY_PANE` columns, and barely in `NARROWEST_PANE`.
const EASY_PANE: usize = 28;
const NARROWEST_PANE: usize = 14;
const WIDEST_PANE: usize = 82;
const LEAST_LOBBY: Size = Size { rows: 4, columns: 78 };
/// The rule beside the stage, and a blank after it.
const RULE_COLUMNS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub top: usize,
    pub left: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Area {
    /// Whether this pane of messages is beside the stage, and not under it.
    pub fn is_beside(self) -> bool {
        self.left > 0
    }

    /// What is left under its first `rows`.
    pub fn below(self, rows: usize) -> Self {
        let rows = rows.min(self.rows);
        Self { top: self.top + rows, rows: self.rows - rows, ..self }
    }

    pub fn centre(self, size: Size) -> Self {
        let rows = size.rows.min(self.rows);
        let columns = size.columns.min(self.columns);
        let top = self.top + (self.rows - rows) / 2;
        let left = self.left + (self.columns - columns) / 2;
        Self { top, left, rows, columns }
    }
}

pub struct Layout {
    pub has_header: bool,
    pub stage: Area,
    /// It has a rule on its left, or else above it.
    pub messages: Option<Area>,
    pub key_line: Option<Area>,
}

impl Layout {
    /// If the window is too low for the board, the key line is dropped first, and then the header.
    pub fn for_game(window: Capabilities, least: Size) -> Self {
        let spare = (window.rows - 1).saturating_sub(least.rows);
        Self::new(window, least, spare >= 1, spare >= 2)
    }

    /// Messages under the lobby get the `wanted` rows if they can, as for a host's long welcome.
    pub fn for_lobby(window: Capabilities, wanted: usize) -> Self {
        let mut layout = Self::new(window, LEAST_LOBBY, true, true);
        if let Some(pane) = layout.messages.as_mut().filter(|pane| !pane.is_beside()) {
            let more = wanted.saturating_sub(pane.rows).min(layout.stage.rows - LEAST_LOBBY.rows);
            pane.top -= more;
            pane.rows += more;
            layout.stage.rows -= more;
        }
        layout
    }

    pub fn for_answer(window: Capabilities, wanted: Size) -> Self {
        Self::new(window, wanted, true, true)
    }

    fn new(window: Capabilities, least: Size, has_header: bool, has_key_line: bool) -> Self {
        let top = usize::from(has_header);
        let columns = window.columns - 1;
        let rows = window.rows - 1 - top - usize::from(has_key_line);
        let body = Area { top, left: 0, rows, columns };
        let beside = |pane: usize| {
            let stage = Area { columns: columns - pane - RULE_COLUMNS, ..body };
            (stage, Some(Area { left: columns - pane, columns: pane, ..body }))
        };
        let under = |with_rule: usize| {
            let stage = Area { rows: rows - with_rule, ..body };
            (stage, Some(body.below(stage.rows + 1)))
        };
        let spare_columns = columns.saturating_sub(least.columns + RULE_COLUMNS);
        let (stage, messages) = match (rows.saturating_sub(least.rows), spare_columns) {
            (_, EASY_PANE..) if columns >= 70 => {
                beside((columns * 35 / 100).clamp(EASY_PANE, WIDEST_PANE).min(spare_columns))
            }
            (spare @ 3.., _) | (spare @ 2.., ..NARROWEST_PANE) => {
                under((rows * 3 / 10).max(4).min(spare))
            }
            (_, NARROWEST_PANE..) => beside(spare_columns),
            _ => (body, None),
        };
        let key_line = has_key_line.then_some(Area { top: top + rows, rows: 1, ..body });
        Self { has_header, stage, messages, key_line }
    }
}
