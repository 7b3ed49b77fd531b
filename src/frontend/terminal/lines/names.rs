//! Games and players as they are named in a sentence.

use std::fmt::{self, Display};

use crate::games::Kind;
use crate::model::Participant;
use crate::text::{Lang, Msg, Phrase};

pub fn title(kind: Kind, lang: Lang) -> impl Display {
    fmt::from_fn(move |f| kind.entry().title.write(lang, f))
}

pub fn versus(players: &[Participant], lang: Lang) -> String {
    let names = Vec::from_iter(players.iter().map(|who| who.to(lang).to_string()));
    names.join(&Msg::Versus.to(lang).to_string())
}
