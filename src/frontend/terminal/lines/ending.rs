//! How a game's end is told: to its players, to its watchers and in a replay.

use crate::games::{ContestTag, Ending, GameView, Perspective, Round, Saved};
use crate::model::{Cause, Outcome, RatingChange, Seat, SeatResult, Unrated, Verdict};
use crate::text::{ContestMsg, Msg, Phrase, Style, StyledText};

pub fn in_words(ending: &Ending, perspective: Perspective, out: &mut StyledText) {
    let view = ending.view.as_deref();
    match (ending.outcome.cause, ending.lineup.contest) {
        (Cause::Stopped, None) => out.line(ContestMsg::MadeWay),
        (Cause::Time, Some(ContestTag { round: Some(_), .. })) if perspective.me.is_some() => {
            out.push_styled_phrase(Style::Bad, Msg::YouLose)
                .push_str(" ")
                .line(ContestMsg::RoundRanOut);
            view.inspect(|view| view.reveal(perspective, out));
        }
        _ => result(ending.outcome, perspective, view, out),
    }
    let Some(me) = perspective.me else {
        out.line(Msg::StoppedWatching);
        if ending.can_be_played_again() {
            out.push_styled_phrase(Style::Dim, Msg::FollowsPlayers).end_line();
        }
        return;
    };
    match &ending.saved {
        Saved::As(receipt) => match receipt.ratings.as_ref().map(|all| all.get(me.index())) {
            Ok(Some(&RatingChange { before, after, provisional })) => {
                out.push_phrase(Msg::RatingChange { before, after });
                if provisional {
                    out.push_phrase(Msg::Provisional);
                }
                out.end_line();
            }
            Ok(None) => {}
            Err(Unrated::NoMove) => out.line(Msg::UnratedNoMove),
            Err(Unrated::SameGuests) => out.line(Msg::UnratedSameGuests),
        },
        Saved::Later => out.push_styled_phrase(Style::Warning, Msg::NotSaved).end_line(),
        Saved::Uncounted => out.line(Msg::Uncounted),
        Saved::NotKept | Saved::Withheld(_) => {}
    }
    let leaving = match ending.outcome {
        Outcome { cause: Cause::Quit, verdict: Some(verdict) } => {
            verdict.result(me) == SeatResult::Lost
        }
        Outcome { cause, .. } => matches!(cause, Cause::Shutdown | Cause::Stopped),
    };
    if !leaving && ending.lineup.contest.is_none() {
        out.push_styled_phrase(Style::Dim, Msg::AfterGame).end_line();
    }
}

/// Its ending, when the round is over.
pub fn revealed(ending: &Ending, me: Option<Seat>, out: &mut StyledText) {
    if let Some(Round { number, .. }) = ending.lineup.round() {
        out.push_styled_phrase(Style::Cyan, ContestMsg::RoundOver { number });
        if let Some(points) = me.and(ending.points) {
            out.push_styled_phrase(Style::Cyan, ContestMsg::ForYou { points });
        }
        out.end_line();
    }
    let perspective = Perspective { players: &ending.lineup.players, me, level: None };
    match me {
        Some(_) => in_words(ending, perspective, out),
        None => result(ending.outcome, perspective, ending.view.as_deref(), out),
    }
}

/// Who won and why, and whatever had been hidden.
pub fn result(
    outcome: Outcome,
    perspective: Perspective,
    view: Option<&dyn GameView>,
    out: &mut StyledText,
) {
    match (outcome.verdict, view) {
        (Some(verdict), Some(view)) => {
            headline(verdict, outcome.cause, perspective, view, out);
            reason(verdict, outcome.cause, perspective, view, out);
        }
        _ if outcome.cause == Cause::Fault => {
            _ = out.push_phrase(Msg::Fault).push_str(" ").push_phrase(Msg::Void)
        }
        _ if outcome.cause == Cause::Stopped => _ = out.push_phrase(ContestMsg::StoppedByHost),
        _ => _ = out.push_phrase(Msg::Void),
    }
    out.end_line();
    if let Some(view) = view {
        view.reveal(perspective, out);
    }
}

fn headline(
    verdict: Verdict,
    cause: Cause,
    perspective: Perspective,
    view: &dyn GameView,
    out: &mut StyledText,
) {
    match (verdict, perspective.me.map(|me| verdict.result(me))) {
        (Verdict::Drawn, _) => out.push_styled_phrase(Style::Bold, Msg::Draw),
        (_, Some(SeatResult::Won)) if out.format.symbols => {
            out.push_styled_phrase(Style::Good, Msg::YouWin).push_str(" 🏆")
        }
        (_, Some(SeatResult::Won)) => out.push_styled_phrase(Style::Good, Msg::YouWin),
        (_, Some(_)) => out.push_styled_phrase(
            Style::Bad,
            match cause {
                Cause::Resigned | Cause::Quit => Msg::YouLoseByForfeit,
                Cause::Time => Msg::YouLoseOnTime,
                _ => Msg::YouLose,
            },
        ),
        (Verdict::Lost, None) => out.push_phrase(Msg::NoWinner),
        (Verdict::Won(winner), None) => {
            view.name_winner(perspective, winner, out);
            out
        }
    }
    .push_str(" ");
}

fn reason(
    verdict: Verdict,
    cause: Cause,
    perspective: Perspective,
    view: &dyn GameView,
    out: &mut StyledText,
) {
    if cause == Cause::Played {
        let overall = match verdict {
            Verdict::Won(_) => SeatResult::Won,
            Verdict::Drawn => SeatResult::Drawn,
            Verdict::Lost => SeatResult::Lost,
        };
        return view.explain(perspective.me.map_or(overall, |me| verdict.result(me)), out);
    }
    let Some(loser) = perspective.seats().find(|&seat| verdict.result(seat) == SeatResult::Lost)
    else {
        out.push_phrase(Msg::AllGone);
        return;
    };
    let who = &perspective.who(loser).to(out.format.lang);
    out.push_phrase(match (cause, perspective.me == Some(loser)) {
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
