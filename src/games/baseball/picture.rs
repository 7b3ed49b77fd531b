//! Number baseball on a terminal: lines of results, or a scoreboard with lamps.

use std::fmt::{self, Display};
use std::iter::repeat_n;

use serde_json::Value;

use super::number::Score;
use super::words::Text;
use super::{ScoredGuess, Scoresheet, json};
use crate::games::{Canvas, GameView, Perspective};
use crate::model::{Seat, SeatResult};
use crate::text::{Lang, Page, Phrase, Style, TextFormat, Word, padded};

impl GameView for Scoresheet {
    fn may_move(&self, seat: Seat) -> bool {
        self.awaits(seat)
    }

    fn has_moved(&self, seat: Seat) -> bool {
        self.by(seat).next().is_some()
    }

    fn hides_digits(&self) -> bool {
        self.is_choosing()
    }

    fn prompt(&self, _: Seat, lang: Lang) -> &'static str {
        match self.is_choosing() {
            true => Word::new("secret", "비밀").text(lang),
            false => Word::new("guess", "숫자").text(lang),
        }
    }

    fn opening(&self, perspective: Perspective, page: &mut Page) {
        self.name_opponent(perspective, page);
        if !self.is_choosing() {
            self.how_to_hunt(page);
        }
    }

    fn position(&self, perspective: Perspective, page: &mut Page) {
        self.guesses.iter().for_each(|scored| tell_guess(scored, perspective, page));
        self.turn(perspective, true, page);
    }

    fn last_move(&self, perspective: Perspective, page: &mut Page) {
        match self.guesses.last() {
            Some(scored) => tell_guess(scored, perspective, page),
            None if self.is_choosing() => return self.one_has_chosen(perspective, page),
            None => {
                page.line(Text::BothChose);
                perspective.me.inspect(|_| self.how_to_hunt(page));
            }
        }
        self.turn(perspective, self.between_innings(), page);
    }

    fn picture(&self, perspective: Perspective, canvas: Canvas, page: &mut Page) {
        if self.is_choosing() && !canvas.over {
            return self.turn(perspective, false, page);
        }
        let roomy = canvas.rows >= usize::from(self.innings) + 6 && page.format.columns >= 70;
        if roomy {
            page.end_line();
        }
        // In a low window, words that have been read give way to innings.
        let tight = canvas.rows < usize::from(self.innings) + 5 && !self.guesses.is_empty();
        if !tight && !self.name_opponent(perspective, page) {
            page.push_styled_phrase(Style::Bold, Text::Heading).end_line();
        }
        let over = canvas.over || self.verdict().is_some();
        if roomy && !over {
            page.push_styled_phrase(Style::Dim, Text::Key).end_line();
        }
        let footer = if self.seats > 1 { 4 } else { 2 - usize::from(tight) };
        let rows = match over {
            true => self.started().min(canvas.rows.saturating_sub(page.rows() + 1)),
            false => canvas.rows.saturating_sub(page.rows() + footer),
        };
        self.scoreboard(perspective, rows.max(1), page);
        if over {
            return;
        }
        if self.seats > 1 {
            match self.guesses.last() {
                Some(scored) => tell_guess(scored, perspective, page),
                None => page.end_line(),
            }
        }
        self.turn(perspective, true, page);
        if !tight && perspective.me.is_some_and(|me| self.awaits(me)) {
            page.line(self.how_to_guess());
        }
    }

    fn fits(&self, rows: usize) -> bool {
        self.started() + if self.seats > 1 { 7 } else { 2 } <= rows
    }

    fn replay(&self, perspective: Perspective, page: &mut Page) {
        for (index, scored) in self.guesses.iter().enumerate() {
            if index.is_multiple_of(self.seats) {
                page.line(Text::Inning { number: index / self.seats + 1, of: self.innings });
            }
            tell_guess(scored, perspective, page);
        }
    }

    fn explain(&self, result: SeatResult, page: &mut Page) {
        page.push_phrase(match (result, self.is_found()) {
            (SeatResult::Won, _) => Text::Found { innings: self.completed() },
            (SeatResult::Lost, true) => Text::Outrun,
            (SeatResult::Lost, false) => Text::OutOfInnings,
            (SeatResult::Drawn, true) => Text::BothFound,
            (SeatResult::Drawn, false) => Text::NobodyFound,
        });
    }

    fn reveal(&self, perspective: Perspective, page: &mut Page) {
        self.reveal_secrets(perspective, page);
        if self.seats > 1 {
            let others = perspective.seats().filter(|&seat| Some(seat) != perspective.me);
            for seat in others.filter(|&seat| self.by(seat).next().is_some()) {
                page.push_phrase(Text::GuessesOf {
                    who: &perspective.who(seat).to(page.format.lang),
                });
                for guess in self.by(seat).filter_map(|scored| scored.guess) {
                    page.push_str(" ").push(guess);
                }
                page.end_line();
            }
        }
    }

    fn json(&self) -> Value {
        json::state(self)
    }
}

impl Scoresheet {
    fn how_to_guess(&self) -> Text<'static> {
        Text::HowToGuess { count: self.length as u8, example: self.length.example() }
    }

    /// Returns whether the reader has an opponent to name.
    fn name_opponent(&self, perspective: Perspective, page: &mut Page) -> bool {
        let Some(other) = perspective.me.and(perspective.opponent()) else {
            return false;
        };
        let who = &perspective.full_name(other, page.format.lang);
        let text = if self.is_duel() { Text::Duelling { who } } else { Text::Racing { who } };
        page.push_styled_phrase(Style::Bold, text).end_line();
        true
    }

    fn how_to_hunt(&self, page: &mut Page) {
        page.line(Text::Goal { count: self.length as u8 });
        page.line(Text::Key);
        page.push_phrase(self.how_to_guess()).line(Text::ZeroIsFine);
    }

    fn one_has_chosen(&self, perspective: Perspective, page: &mut Page) {
        match perspective.seats().find(|&seat| !self.awaits(seat)) {
            Some(seat) if perspective.me != Some(seat) => {
                page.line(Text::HasChosen { who: &perspective.who(seat).to(page.format.lang) })
            }
            _ => self.turn(perspective, false, page),
        }
    }

    fn reveal_secrets(&self, perspective: Perspective, page: &mut Page) {
        let (me, lang) = (perspective.me.unwrap_or(Seat(0)), page.format.lang);
        let mut tell = |text| page.push_styled_phrase(Style::Bold, text).end_line();
        if !self.is_duel() || perspective.me.is_some() {
            self.hunted_by(me).into_iter().for_each(|secret| tell(Text::Secret { secret }));
        }
        for seat in
            perspective.seats().filter(|&seat| self.is_duel() && perspective.me != Some(seat))
        {
            let who = &perspective.who(seat).to(lang);
            match (self.hunted_by(seat), perspective.me) {
                (Some(secret), Some(_)) => page.line(Text::OwnSecret { secret }),
                (Some(secret), None) => page.line(Text::SecretFor { secret, who }),
                (None, _) => {}
            }
        }
    }

    fn turn(&self, perspective: Perspective, with_inning: bool, page: &mut Page) {
        let Some(awaited) = perspective.seats().find(|&seat| self.awaits(seat)) else {
            return;
        };
        if self.is_choosing() {
            return match perspective.me.map(|me| self.awaits(me)) {
                Some(true) => {
                    page.push_styled_phrase(Style::Good, Text::Choose).line(Text::HowToChoose)
                }
                Some(false) => page
                    .line(Text::YouChose { who: &perspective.who(awaited).to(page.format.lang) }),
                None => page.line(Text::AreChoosing),
            };
        }
        if with_inning {
            let inning = Text::Inning { number: self.completed() + 1, of: self.innings };
            page.push_styled_phrase(Style::Bold, inning).end_line();
        }
        match perspective.me.map(|me| (self.awaits(me), self.is_found())) {
            Some((true, true)) => {
                page.push_styled_phrase(Style::Warning, Text::LastChance).end_line()
            }
            Some((false, true)) => {
                page.push_styled_phrase(Style::Good, Text::FoundFirst).end_line()
            }
            Some((false, false)) => perspective.wait_for(awaited, page),
            Some((true, false)) | None => {}
        }
    }

    /// A row for each inning. If `rows` is too few for all, it shows the latest.
    fn scoreboard(&self, perspective: Perspective, rows: usize, page: &mut Page) {
        let format = page.format;
        let wide = format.columns >= 60;
        let column = if wide { 26 } else { 17 };
        let mut seats = Vec::from_iter(perspective.seats());
        seats.sort_by_key(|&seat| Some(seat) != perspective.me);
        if self.seats > 1 {
            page.push_styled(Style::Dim, " #  ");
            for &seat in &seats {
                match perspective.me == Some(seat) {
                    true => page.push(padded(Text::Me.to(format.lang), column)),
                    false => page.push(padded(perspective.who(seat).to(format.lang), column)),
                };
            }
            page.end_line();
        }
        let end = self.started().max(rows).min(self.innings.into());
        for inning in end.saturating_sub(rows)..end {
            page.push_styled(Style::Dim, format_args!("{:2}  ", inning + 1));
            for &seat in &seats {
                let cell = fmt::from_fn(|f| match self.by(seat).nth(inning) {
                    None => format.styled(Style::Dim, &"...."[..self.length as usize]).fmt(f),
                    Some(scored) => self.entry(scored, format, wide, f),
                });
                page.push(padded(cell, if self.seats > 1 { column } else { 0 }));
            }
            page.end_line();
        }
    }

    fn entry(
        &self,
        scored: &ScoredGuess,
        format: TextFormat,
        wide: bool,
        f: &mut fmt::Formatter,
    ) -> fmt::Result {
        let Score { strikes, balls } = scored.score;
        let guess = scored.guess.map_or("???".into(), |guess| guess.to_string());
        let lamps = lamps(scored.score, format, wide);
        match self.seats {
            1 => write!(f, "{guess}: {} {lamps}", padded(score_in_words(scored.score, format), 18)),
            _ if scored.score.is_out() => {
                write!(f, "{guess} {} {lamps}", padded(Text::Out.to(format.lang), 5))
            }
            _ => write!(f, "{guess} {strikes}S {balls}B {lamps}"),
        }
    }
}

/// One guess and its result, in line mode.
fn tell_guess(scored: &ScoredGuess, perspective: Perspective, page: &mut Page) {
    let format = page.format;
    if perspective.players.len() > 1 && perspective.me != Some(scored.seat) {
        page.push_phrase(Text::GuessBy { who: &perspective.who(scored.seat).to(format.lang) });
    }
    if let Some(guess) = scored.guess {
        page.push(guess).push_str(": ");
    }
    page.push(score_in_words(scored.score, format));
    if format.symbols {
        page.push_str(" ").push(lamps(scored.score, format, false));
    }
    page.end_line();
}

/// A result in words.
pub fn score_in_words(score: Score, format: TextFormat) -> impl Display {
    fmt::from_fn(move |f| {
        if score.is_out() {
            return write!(f, "{}", Text::Out.to(format.lang));
        }
        let (strikes, balls) =
            (Text::Strikes { count: score.strikes }, Text::Balls { count: score.balls });
        let (strikes, balls) = (strikes.to(format.lang), balls.to(format.lang));
        // Korean calls only what was hit.
        match (format.lang, score.strikes, score.balls) {
            (Lang::En, ..) => write!(f, "{strikes}, {balls}"),
            (Lang::Ko, 0, _) => balls.fmt(f),
            (Lang::Ko, _, 0) => strikes.fmt(f),
            (Lang::Ko, ..) => write!(f, "{strikes} {balls}"),
        }
    })
}

/// A result as lamps, in a ballpark's colours: yellow strikes, green balls and a red out.
fn lamps(score: Score, format: TextFormat, wide: bool) -> impl Display {
    let strikes = repeat_n(("S", "🟡", Style::YellowLamp), score.strikes.into());
    let balls = repeat_n(("B", "🟢", Style::GreenLamp), score.balls.into());
    let out = repeat_n(("O", "🔴", Style::RedLamp), score.is_out().into());
    let lit = strikes.chain(balls).chain(out);
    fmt::from_fn(move |f| {
        lit.clone().try_for_each(|(letter, emoji, style)| match (format.symbols, wide) {
            (true, _) => f.write_str(emoji),
            (false, true) => format.styled(style, format_args!("({letter})")).fmt(f),
            (false, false) => format.styled(style, letter).fmt(f),
        })
    })
}
