//! Games and players as they are named in a sentence.

use crate::formats::StandingsRow;
use crate::model::{Name, Participant};
use crate::text::{Lang, Msg, Phrase};

pub fn versus(players: &[Participant], lang: Lang) -> String {
    let names = Vec::from_iter(players.iter().map(|who| who.to_text(lang)));
    names.join(&Msg::Versus.to_text(lang))
}

/// A name in a table.
pub fn entrant(row: &StandingsRow, lang: Lang) -> String {
    row.name.as_ref().map_or_else(|| Msg::Forgotten.to_text(lang), Name::to_string)
}
