//! Number baseball on a terminal: lines of results, or a scoreboard with lamps.

use std::fmt::{self, Display};
use std::iter::repeat_n;

use serde_json::{Value, json};

use super::number::Score;
use super::words::Text;
use super::{Pitch, View};
use crate::games::{Canvas, Cast, Scene};
use crate::model::{Fate, Seat};
use crate::text::{Lang, Look, Page, Phrase, Style, Word, padded};

impl Scene for View {
    fn may_move(&self, seat: Seat) -> bool {
        self.awaits(seat)
    }

    fn prompt(&self, _: Seat, lang: Lang) -> &'static str {
        Word::new("guess", "숫자").text(lang)
    }

    fn opening(&self, cast: Cast, page: &mut Page) {
        self.name_opponent(cast, page);
        page.say(Text::Goal { count: self.length as u8 });
        page.say(Text::Key);
        page.word(self.how_to_guess()).say(Text::ZeroIsFine);
    }

    fn position(&self, cast: Cast, page: &mut Page) {
        self.pitches.iter().for_each(|pitch| call(pitch, cast, page));
        self.turn(cast, true, page);
    }

    fn last_move(&self, cast: Cast, page: &mut Page) {
        if let Some(pitch) = self.pitches.last() {
            call(pitch, cast, page);
        }
        self.turn(cast, self.between_innings(), page);
    }

    fn picture(&self, cast: Cast, canvas: Canvas, page: &mut Page) {
        let roomy = canvas.rows >= usize::from(self.innings) + 6 && page.look.columns >= 70;
        if roomy {
            page.end();
        }
        // In a low window, words that have been read give way to innings.
        let tight = canvas.rows < usize::from(self.innings) + 5 && !self.pitches.is_empty();
        if !tight && !self.name_opponent(cast, page) {
            page.styled(Style::Bold, Text::Heading).end();
        }
        let over = canvas.over || self.verdict().is_some();
        if roomy && !over {
            page.styled(Style::Dim, Text::Key).end();
        }
        let footer = if self.seats > 1 { 4 } else { 2 - usize::from(tight) };
        let rows = match over {
            true => self.started().min(canvas.rows.saturating_sub(page.rows() + 1)),
            false => canvas.rows.saturating_sub(page.rows() + footer),
        };
        self.scoreboard(cast, rows.max(1), page);
        if over {
            return;
        }
        if self.seats > 1 {
            match self.pitches.last() {
                Some(pitch) => call(pitch, cast, page),
                None => page.end(),
            }
        }
        self.turn(cast, true, page);
        if !tight && cast.me.is_some_and(|me| self.awaits(me)) {
            page.say(self.how_to_guess());
        }
    }

    fn fits(&self, rows: usize) -> bool {
        self.started() + if self.seats > 1 { 7 } else { 2 } <= rows
    }

    fn replay(&self, cast: Cast, page: &mut Page) {
        for (index, pitch) in self.pitches.iter().enumerate() {
            if index.is_multiple_of(self.seats) {
                page.say(Text::Inning { number: index / self.seats + 1, of: self.innings });
            }
            call(pitch, cast, page);
        }
    }

    fn explain(&self, fate: Fate, page: &mut Page) {
        page.word(match (fate, self.is_found()) {
            (Fate::Won, _) => Text::Found { innings: self.completed() },
            (Fate::Lost, true) => Text::Outrun,
            (Fate::Lost, false) => Text::OutOfInnings,
            (Fate::Drawn, true) => Text::BothFound,
            (Fate::Drawn, false) => Text::NobodyFound,
        });
    }

    fn reveal(&self, cast: Cast, page: &mut Page) {
        if let Some(secret) = self.secret {
            page.styled(Style::Bold, Text::Secret { secret }).end();
        }
        if self.seats > 1 {
            let others = cast.seats().filter(|&seat| Some(seat) != cast.me);
            for seat in others.filter(|&seat| self.by(seat).next().is_some()) {
                page.word(Text::GuessesOf { who: &cast.who(seat).to(page.look.lang) });
                for guess in self.by(seat).filter_map(|pitch| pitch.guess) {
                    page.push(" ").put(guess);
                }
                page.end();
            }
        }
    }

    fn json(&self) -> Value {
        let pitch = |pitch: &Pitch| {
            let guess = pitch.guess.map(|guess| guess.to_string());
            let Score { strikes, balls } = pitch.score;
            json!({"seat": pitch.seat.0, "guess": guess, "strikes": strikes, "balls": balls})
        };
        json!({
            "digits": self.length as u8,
            "innings": self.innings,
            "guesses": Value::from_iter(self.pitches.iter().map(pitch)),
            "secret": self.secret.map(|secret| secret.to_string()),
        })
    }
}

impl View {
    /// Innings in which anyone has guessed.
    fn started(&self) -> usize {
        self.pitches.len().div_ceil(self.seats)
    }

    fn is_found(&self) -> bool {
        self.pitches.iter().any(|pitch| pitch.score.solves(self.length))
    }

    fn how_to_guess(&self) -> Text<'static> {
        Text::HowToGuess { count: self.length as u8, example: self.length.example() }
    }

    /// Returns whether the reader has an opponent to name.
    fn name_opponent(&self, cast: Cast, page: &mut Page) -> bool {
        let Some(other) = cast.me.and(cast.opponent()) else {
            return false;
        };
        let who = &cast.who(other).to(page.look.lang);
        page.styled(Style::Bold, Text::Racing { who }).end();
        true
    }

    fn turn(&self, cast: Cast, with_inning: bool, page: &mut Page) {
        let Some(awaited) = cast.seats().find(|&seat| self.awaits(seat)) else {
            return;
        };
        if with_inning {
            let inning = Text::Inning { number: self.completed() + 1, of: self.innings };
            page.styled(Style::Bold, inning).end();
        }
        match cast.me.map(|me| (self.awaits(me), self.is_found())) {
            Some((true, true)) => page.styled(Style::Warning, Text::LastChance).end(),
            Some((false, true)) => page.styled(Style::Good, Text::FoundFirst).end(),
            Some((false, false)) => cast.wait_for(awaited, page),
            Some((true, false)) | None => {}
        }
    }

    /// A row for each inning. If `rows` is too few for all, it shows the latest.
    fn scoreboard(&self, cast: Cast, rows: usize, page: &mut Page) {
        let look = page.look;
        let wide = look.columns >= 60;
        let column = if wide { 26 } else { 17 };
        let mut seats = Vec::from_iter(cast.seats());
        seats.sort_by_key(|&seat| Some(seat) != cast.me);
        if self.seats > 1 {
            page.paint(Style::Dim, " #  ");
            for &seat in &seats {
                match cast.me == Some(seat) {
                    true => page.put(padded(Text::Me.to(look.lang), column)),
                    false => page.put(padded(cast.who(seat).to(look.lang), column)),
                };
            }
            page.end();
        }
        let end = self.started().max(rows).min(self.innings.into());
        for inning in end.saturating_sub(rows)..end {
            page.paint(Style::Dim, format_args!("{:2}  ", inning + 1));
            for &seat in &seats {
                let cell = fmt::from_fn(|f| match self.by(seat).nth(inning) {
                    None => look.paint(Style::Dim, &"...."[..self.length as usize]).fmt(f),
                    Some(pitch) => self.entry(pitch, look, wide, f),
                });
                page.put(padded(cell, if self.seats > 1 { column } else { 0 }));
            }
            page.end();
        }
    }

    fn entry(&self, pitch: &Pitch, look: Look, wide: bool, f: &mut fmt::Formatter) -> fmt::Result {
        let Score { strikes, balls } = pitch.score;
        let guess = pitch.guess.map_or("???".into(), |guess| guess.to_string());
        let lamps = lamps(pitch.score, look, wide);
        match self.seats {
            1 => write!(f, "{guess}: {} {lamps}", padded(scored(pitch.score, look), 18)),
            _ if pitch.score.is_out() => {
                write!(f, "{guess} {} {lamps}", padded(Text::Out.to(look.lang), 5))
            }
            _ => write!(f, "{guess} {strikes}S {balls}B {lamps}"),
        }
    }
}

/// One guess and its result, in line mode.
fn call(pitch: &Pitch, cast: Cast, page: &mut Page) {
    let look = page.look;
    if cast.players.len() > 1 && cast.me != Some(pitch.seat) {
        page.word(Text::GuessBy { who: &cast.who(pitch.seat).to(look.lang) });
    }
    if let Some(guess) = pitch.guess {
        page.put(guess).push(": ");
    }
    page.put(scored(pitch.score, look));
    if look.symbols {
        page.push(" ").put(lamps(pitch.score, look, false));
    }
    page.end();
}

/// A result in words.
pub fn scored(score: Score, look: Look) -> impl Display {
    fmt::from_fn(move |f| {
        if score.is_out() {
            return write!(f, "{}", Text::Out.to(look.lang));
        }
        let (strikes, balls) =
            (Text::Strikes { count: score.strikes }, Text::Balls { count: score.balls });
        write!(f, "{}, {}", strikes.to(look.lang), balls.to(look.lang))
    })
}

/// A result as lamps, in a ballpark's colours: yellow strikes, green balls and a red out.
fn lamps(score: Score, look: Look, wide: bool) -> impl Display {
    let strikes = repeat_n(("S", "🟡", Style::YellowLamp), score.strikes.into());
    let balls = repeat_n(("B", "🟢", Style::GreenLamp), score.balls.into());
    let out = repeat_n(("O", "🔴", Style::RedLamp), score.is_out().into());
    let lit = strikes.chain(balls).chain(out);
    fmt::from_fn(move |f| {
        lit.clone().try_for_each(|(letter, emoji, style)| match (look.symbols, wide) {
            (true, _) => f.write_str(emoji),
            (false, true) => look.paint(style, format_args!("({letter})")).fmt(f),
            (false, false) => look.paint(style, letter).fmt(f),
        })
    })
}
