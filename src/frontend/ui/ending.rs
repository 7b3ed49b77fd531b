//! How a game's end is told: to its players, to its watchers and in a replay.

use super::CurrentGame;
use crate::games::{Canvas, GameView, Perspective};
use crate::message::{Ending, Saved};
use crate::model::{Cause, Outcome, RatingChange, SeatResult, Verdict};
use crate::text::{Msg, Page, Phrase, Style};

/// `screen_rows` is the window's height in screen mode, where the last board is drawn once more
/// as scrolling text, so that it stays.
pub fn show(ending: &Ending, current: &CurrentGame, screen_rows: Option<usize>, page: &mut Page) {
    let (perspective, game_view) = (current.perspective(), ending.view.as_deref());
    if let (Some(rows), Some(game_view)) = (screen_rows, game_view) {
        let mut words = Page::new(page.format);
        in_words(ending, perspective, Some(game_view), &mut words);
        let canvas =
            Canvas { rows: rows.saturating_sub(words.rows() + 1), cursor: None, over: true };
        let mut picture = Page::new(page.format);
        game_view.picture(perspective, canvas, &mut picture);
        page.append(&picture);
    }
    in_words(ending, perspective, game_view, page);
}

fn in_words(
    ending: &Ending,
    perspective: Perspective,
    game_view: Option<&dyn GameView>,
    page: &mut Page,
) {
    result(ending.outcome, perspective, game_view, page);
    let Some(me) = perspective.me else {
        return page.line(Msg::StoppedWatching);
    };
    match &ending.saved {
        Saved::As(receipt) => {
            if let Some(&RatingChange { before, after, provisional }) =
                receipt.ratings.get(me.index())
            {
                page.push_phrase(Msg::RatingChange { before, after });
                if provisional {
                    page.push_phrase(Msg::Provisional);
                }
                page.end_line();
            }
        }
        Saved::Failed => page.push_styled_phrase(Style::Warning, Msg::NotSaved).end_line(),
        Saved::Uncounted => page.line(Msg::Uncounted),
        Saved::NotKept => {}
    }
    let leaving = match ending.outcome {
        Outcome { cause: Cause::Quit, verdict: Some(verdict) } => {
            verdict.result(me) == SeatResult::Lost
        }
        Outcome { cause, .. } => cause == Cause::Shutdown,
    };
    if !leaving {
        let coached = ending.lineup.kind.entry().coached && game_view.is_some();
        page.push_styled_phrase(
            Style::Dim,
            if coached { Msg::AfterCoachedGame } else { Msg::AfterGame },
        )
        .end_line();
    }
}

/// Who won and why, and whatever had been hidden.
pub fn result(
    outcome: Outcome,
    perspective: Perspective,
    game_view: Option<&dyn GameView>,
    page: &mut Page,
) {
    match (outcome.verdict, game_view) {
        (Some(verdict), Some(game_view)) => {
            headline(verdict, perspective, game_view, page);
            reason(verdict, outcome.cause, perspective, game_view, page);
        }
        _ if outcome.cause == Cause::Fault => {
            _ = page.push_phrase(Msg::Fault).push_str(" ").push_phrase(Msg::Void)
        }
        _ => _ = page.push_phrase(Msg::Void),
    }
    page.end_line();
    if let Some(game_view) = game_view {
        game_view.reveal(perspective, page);
    }
}

fn headline(verdict: Verdict, perspective: Perspective, game_view: &dyn GameView, page: &mut Page) {
    match (verdict, perspective.me.map(|me| verdict.result(me))) {
        (Verdict::Drawn, _) => page.push_styled_phrase(Style::Bold, Msg::Draw),
        (_, Some(SeatResult::Won)) if page.format.symbols => {
            page.push_styled_phrase(Style::Good, Msg::YouWin).push_str(" 🏆")
        }
        (_, Some(SeatResult::Won)) => page.push_styled_phrase(Style::Good, Msg::YouWin),
        (_, Some(_)) => page.push_styled_phrase(Style::Bad, Msg::YouLose),
        (Verdict::Lost, None) => page.push_phrase(Msg::NoWinner),
        (Verdict::Won(winner), None) => {
            game_view.name_winner(perspective, winner, page);
            page
        }
    }
    .push_str(" ");
}

fn reason(
    verdict: Verdict,
    cause: Cause,
    perspective: Perspective,
    game_view: &dyn GameView,
    page: &mut Page,
) {
    if cause == Cause::Played {
        let overall = match verdict {
            Verdict::Won(_) => SeatResult::Won,
            Verdict::Drawn => SeatResult::Drawn,
            Verdict::Lost => SeatResult::Lost,
        };
        return game_view.explain(perspective.me.map_or(overall, |me| verdict.result(me)), page);
    }
    let Some(loser) = perspective.seats().find(|&seat| verdict.result(seat) == SeatResult::Lost)
    else {
        page.push_phrase(Msg::AllGone);
        return;
    };
    let who = &perspective.who(loser).to(page.format.lang);
    page.push_phrase(match (cause, perspective.me == Some(loser)) {
        (Cause::Resigned, true) => Msg::YouResigned,
        (Cause::Resigned, false) => Msg::Resigned { who },
        (Cause::Time, true) => Msg::YouTimedOut,
        (Cause::Time, false) => Msg::TimedOut { who },
        (Cause::Quit, true) => Msg::YouLeft,
        (Cause::Dropped, _) => Msg::Dropped { who },
        (Cause::Removed, _) => Msg::Removed { who },
        _ => Msg::Quit { who },
    });
}
