//! How a game's end is told: to its players, to its watchers and in a replay.

use super::Stage;
use crate::games::{Canvas, Cast, Scene};
use crate::message::{Ending, Saved};
use crate::model::{Cause, Fate, Outcome, RatingChange, Verdict};
use crate::text::{Msg, Page, Phrase, Style};

/// `screen_rows` is the window's height in screen mode, where the last board is drawn once more
/// as scrolling text, so that it stays.
pub fn show(ending: &Ending, stage: &Stage, screen_rows: Option<usize>, page: &mut Page) {
    let (cast, scene) = (stage.cast(), ending.view.as_ref().map(|view| view.scene()));
    if let (Some(rows), Some(scene)) = (screen_rows, scene) {
        let mut words = Page::new(page.look);
        in_words(ending, cast, Some(scene), &mut words);
        let canvas =
            Canvas { rows: rows.saturating_sub(words.rows() + 1), cursor: None, over: true };
        let mut picture = Page::new(page.look);
        scene.picture(cast, canvas, &mut picture);
        page.append(&picture);
    }
    in_words(ending, cast, scene, page);
}

fn in_words(ending: &Ending, cast: Cast, scene: Option<&dyn Scene>, page: &mut Page) {
    result(ending.outcome, cast, scene, page);
    let Some(me) = cast.me else {
        return page.say(Msg::StoppedWatching);
    };
    match &ending.saved {
        Saved::As(receipt) => {
            if let Some(&RatingChange { before, after, provisional }) =
                receipt.ratings.get(me.index())
            {
                page.word(Msg::RatingChange { before, after });
                if provisional {
                    page.word(Msg::Provisional);
                }
                page.end();
            }
        }
        Saved::Failed => page.styled(Style::Warning, Msg::NotSaved).end(),
        Saved::Uncounted => page.say(Msg::Uncounted),
        Saved::NotKept => {}
    }
    let leaving = match ending.outcome {
        Outcome { cause: Cause::Quit, verdict: Some(verdict) } => verdict.fate(me) == Fate::Lost,
        Outcome { cause, .. } => cause == Cause::Shutdown,
    };
    if !leaving {
        let coached = ending.lineup.kind.entry().coached && scene.is_some();
        page.styled(Style::Dim, if coached { Msg::AfterCoachedGame } else { Msg::AfterGame }).end();
    }
}

/// Who won and why, and whatever had been hidden.
pub fn result(outcome: Outcome, cast: Cast, scene: Option<&dyn Scene>, page: &mut Page) {
    match (outcome.verdict, scene) {
        (Some(verdict), Some(scene)) => {
            headline(verdict, cast, scene, page);
            reason(verdict, outcome.cause, cast, scene, page);
        }
        _ if outcome.cause == Cause::Fault => _ = page.word(Msg::Fault).push(" ").word(Msg::Void),
        _ => _ = page.word(Msg::Void),
    }
    page.end();
    if let Some(scene) = scene {
        scene.reveal(cast, page);
    }
}

fn headline(verdict: Verdict, cast: Cast, scene: &dyn Scene, page: &mut Page) {
    match (verdict, cast.me.map(|me| verdict.fate(me))) {
        (Verdict::Drawn, _) => page.styled(Style::Bold, Msg::Draw),
        (_, Some(Fate::Won)) if page.look.symbols => {
            page.styled(Style::Good, Msg::YouWin).push(" 🏆")
        }
        (_, Some(Fate::Won)) => page.styled(Style::Good, Msg::YouWin),
        (_, Some(_)) => page.styled(Style::Bad, Msg::YouLose),
        (Verdict::Lost, None) => page.word(Msg::NoWinner),
        (Verdict::Won(winner), None) => {
            scene.name_winner(cast, winner, page);
            page
        }
    }
    .push(" ");
}

fn reason(verdict: Verdict, cause: Cause, cast: Cast, scene: &dyn Scene, page: &mut Page) {
    if cause == Cause::Played {
        let overall = match verdict {
            Verdict::Won(_) => Fate::Won,
            Verdict::Drawn => Fate::Drawn,
            Verdict::Lost => Fate::Lost,
        };
        return scene.explain(cast.me.map_or(overall, |me| verdict.fate(me)), page);
    }
    let Some(loser) = cast.seats().find(|&seat| verdict.fate(seat) == Fate::Lost) else {
        page.word(Msg::AllGone);
        return;
    };
    let who = &cast.who(loser).to(page.look.lang);
    page.word(match (cause, cast.me == Some(loser)) {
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
