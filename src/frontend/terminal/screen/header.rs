//! The bar along the top: who is playing, whose turn it is, and the clock.

use super::frame::Frame;
use super::{LastBoard, Scene};
use crate::frontend::terminal::lines::standings;
use crate::model::{ClockFace, Seat, SeatResult};
use crate::session::CurrentGame;
use crate::text::{Lang, Msg, Phrase, ScreenMsg, Style, TextFormat, padded, shortened, width};

/// With this little time left, the clock turns red.
const URGENT_SECONDS: u64 = 10;

/// A stretch at the right of the bar. Each is sent by itself, so the clock's tick costs little.
type Badge = (Style, String);

pub fn draw(scene: Scene, last: Option<&LastBoard>, frame: &mut Frame) {
    let TextFormat { lang, columns, .. } = frame.format;
    let badge = |style, words: &dyn Phrase| (style, words.to_text(lang));
    let mut badges = Vec::new();
    let mut bar = Style::Inverse;
    match (scene.state.game, last) {
        (Some(game), _) => {
            badges.push(match scene.state.pause {
                Some(_) => badge(Style::YellowLamp, &ScreenMsg::Paused),
                None => turn(game, lang, columns),
            });
            badges.push(clock(game.clocks.face(game.seat, scene.state.now)));
        }
        (None, Some(last)) => {
            let result = last.own_result();
            bar = if result == Some(SeatResult::Won) { Style::GreenLamp } else { bar };
            badges.push(match result {
                Some(SeatResult::Won) => badge(bar, &Msg::YouWin),
                Some(SeatResult::Lost) => badge(bar, &Msg::YouLose),
                Some(SeatResult::Drawn) => badge(bar, &Msg::Draw),
                None => badge(bar, &ScreenMsg::GameOver),
            });
        }
        (None, None) if scene.state.pause.is_some() => {
            badges.push(badge(Style::YellowLamp, &ScreenMsg::Paused))
        }
        (None, None) => {
            if let Some(overview) = scene.overview {
                badges.push(badge(bar, &ScreenMsg::Here { count: overview.players.total }));
            }
        }
    }

    let mut right = columns;
    for (style, text) in badges.iter().rev() {
        right -= width(text) + 2;
        frame.label(0, right, *style, format_args!(" {text} "));
    }
    let game = scene.state.game.or(last.map(|last| &last.game));
    let name = scene.state.name.map_or("", |name| name.as_str());
    let text = match game {
        Some(game) => players(game, lang, right - 1),
        None => Msg::YourName { name: &name }.to_text(lang),
    };
    let title = match (scene.progress.filter(|progress| progress.stage.is_some()), game) {
        (Some(own), _) => ScreenMsg::Place { rank: own.rank, of: own.entrants }.to_text(lang),
        (None, Some(game)) => game.lineup.spec.ruleset.title().to_text(lang),
        (None, None) => "dugout".into(),
    };
    let with_title = format!("{text}  |  {title}");
    let text =
        if width(&with_title) + 2 <= right { with_title } else { shortened(&text, right - 1) };
    frame.label(0, 0, bar, padded(format_args!(" {text}"), right));
}

fn mark(game: &CurrentGame, seat: Seat) -> Option<&'static str> {
    game.view()?.mark(seat)
}

/// To fit in `columns`, the brackets go first, and then the end of the longer name.
fn players(game: &CurrentGame, lang: Lang, columns: usize) -> String {
    let seats = match mark(game, Seat(0)) {
        Some(_) => Vec::from_iter(game.perspective().seats()),
        None => game.perspective().own_seat_first(),
    };
    let text = |longest, has_brackets| {
        let player = |seat| {
            let name = shortened(&game.perspective().short_name(seat, lang), longest);
            match mark(game, seat) {
                Some(mark) if has_brackets => format!("{name} ({mark})"),
                Some(mark) => format!("{mark}:{name}"),
                None => name,
            }
        };
        Vec::from_iter(seats.iter().copied().map(player)).join(" vs ")
    };
    let shorter = (2..=columns).rev().map(|longest| text(longest, false));
    let mut texts = [text(columns, true)].into_iter().chain(shorter);
    texts.find(|text| width(text) < columns).unwrap_or_else(|| text(2, false))
}

fn turn(game: &CurrentGame, lang: Lang, columns: usize) -> Badge {
    if game.is_my_turn() {
        return (Style::GreenLamp, ScreenMsg::YourTurn.to_text(lang));
    }
    let words = match Vec::from_iter(game.to_move())[..] {
        [] => ScreenMsg::GameOver.to_text(lang),
        [seat] => {
            let name = match mark(game, seat) {
                // In a narrow window a mark says it in less.
                Some(mark) if columns < 60 => mark.into(),
                _ => shortened(&game.perspective().short_name(seat, lang), columns / 5),
            };
            ScreenMsg::TurnOf { name: &name }.to_text(lang)
        }
        _ => ScreenMsg::BothToMove.to_text(lang),
    };
    (Style::Inverse, words)
}

fn clock(face: ClockFace) -> Badge {
    let is_urgent = face.counts_down && face.seconds <= URGENT_SECONDS;
    (if is_urgent { Style::RedLamp } else { Style::Inverse }, standings::clock(face.seconds))
}
