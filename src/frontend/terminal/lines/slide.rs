//! A step of a stored game, on a terminal that is a projector.

use super::names::versus;
use crate::games::{Canvas, Perspective, Scratch};
use crate::message::Slide;
use crate::model::{Name, Participant};
use crate::text::{ContestMsg, Phrase, Style, StyledText};

pub fn draw(slide: &Slide, rows: usize, out: &mut StyledText) {
    let &Slide { step, steps, ref view, .. } = slide;
    let lang = out.format.lang;
    let spec = slide.game.spec();
    let stand_in =
        |number| Participant::Person(Name::stored(&ContestMsg::Seat { number }.to_text(lang)));
    let players = match &slide.named {
        Some((_, players)) => players.clone(),
        None => (1..=spec.seats()).map(stand_in).collect(),
    };
    let game = &spec.ruleset.heading(lang);
    out.push_styled_phrase(Style::Bold, ContestMsg::Slide { game, step, steps });
    if slide.named.is_some() {
        out.push_str(": ").push(versus(&players, lang));
    }
    out.end_line();

    let perspective = Perspective { players: &players, me: None, level: None };
    let notes = view.slide_notes();
    let is_over = step == steps;
    let height = rows.saturating_sub(3);
    let least = view.least_size();
    if !notes.is_empty() {
        notes.iter().for_each(|note| note.tell(out));
    } else if out.format.reader || height < least.rows || out.format.columns < least.columns {
        view.last_move(perspective, out);
    } else {
        view.picture(
            perspective,
            Canvas { rows: height, scratch: &Scratch::default(), over: is_over },
            out,
        );
        view.caption(perspective, is_over, out);
    }
    if is_over {
        view.reveal(perspective, out);
    }
}
