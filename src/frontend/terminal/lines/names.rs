//! Games and players as they are named in a sentence.

use crate::formats::StandingsRow;
use crate::model::{Name, Participant};
use crate::text::{Lang, Msg, Phrase};

pub fn versus(players: &[Participant], lang: Lang) -> String {
    let names = Vec::from_iter(players.iter().map(|who| who.to(lang).to_string()));
    names.join(&Msg::Versus.to(lang).to_string())
}

/// A name in a table.
pub fn entrant(row: &StandingsRow, lang: Lang) -> String {
    row.name.as_ref().map_or_else(|| Msg::Forgotten.to(lang).to_string(), Name::to_string)
}
