//! How a game's end is told: to its players, to its watchers and in a replay.

use super::names::versus;
use crate::games::{ContestTag, Ending, GameView, Perspective, Round, Saved};
use crate::model::{
    Cause, Outcome, RatingChange, SaveReceipt, Seat, SeatResult, StreakNews, Unrated, Verdict,
};
use crate::text::{ContestMsg, Msg, Phrase, Style, StyledText};

pub fn in_words(ending: &Ending, perspective: Perspective, out: &mut StyledText) {
    let view = ending.view.as_deref();
    match (ending.outcome.cause, ending.lineup.contest) {
        (Cause::Stopped, None) => out.line(ContestMsg::MadeWay),
        (Cause::Time, Some(ContestTag { round: Some(_), .. })) if perspective.me.is_some() => {
            out.push_styled_phrase(Style::Bad, Msg::YouLose).push_str(" ");
            out.line(ContestMsg::RoundRanOut);
            if let Some(view) = view {
                view.reveal(perspective, out);
            }
        }
        _ => result(ending.outcome, perspective, view, out),
    }
    let Some(me) = perspective.me else {
        out.line(Msg::StoppedWatching);
        if ending.can_be_played_again() {
            out.styled_line(Style::Dim, Msg::FollowsPlayers);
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
        Saved::Later => out.styled_line(Style::Warning, Msg::NotSaved),
        Saved::Uncounted => out.line(Msg::Uncounted),
        Saved::NotKept | Saved::Withheld(_) => {}
    }
    if let Saved::As(SaveReceipt { streak: Some(streak), .. }) = ending.saved {
        out.styled_line(
            Style::Cyan,
            match streak {
                StreakNews { is_counted: false, .. } => Msg::DailyAgain,
                StreakNews { days: 0, .. } => Msg::DailyMissed,
                StreakNews { days, is_guest: true, .. } => Msg::GuestStreak { days },
                StreakNews { days, .. } => Msg::StreakGoesOn { days },
            },
        );
    }
    let leaving = match ending.outcome {
        Outcome { cause: Cause::Quit, verdict: Some(verdict) } => {
            verdict.result(me) == SeatResult::Lost
        }
        Outcome { cause, .. } => matches!(cause, Cause::Shutdown | Cause::Stopped),
    };
    if !leaving && ending.lineup.contest.is_none() {
        out.styled_line(Style::Dim, Msg::AfterGame);
    }
}

/// Tells a game's ending that was kept secret until its round was over.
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

/// Tells someone who has come back how their last game ended.
pub fn missed(ending: &Ending, me: Seat, out: &mut StyledText) {
    let game = &ending.lineup.spec.ruleset.title().text(out.format.lang);
    let players = &versus(&ending.lineup.players, out.format.lang);
    out.styled_line(Style::Cyan, Msg::LastGame { game, players });
    revealed(ending, Some(me), out);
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
            out.push_str(" ");
            if outcome.cause == Cause::Played {
                view.explain(result_for(verdict, perspective.me), out);
            } else {
                why_cut_short(verdict, outcome.cause, perspective, out);
            }
            out.end_line();
        }
        _ if outcome.cause == Cause::Fault => {
            out.push_phrase(Msg::Fault).push_str(" ").line(Msg::Void)
        }
        _ if outcome.cause == Cause::Stopped => out.line(ContestMsg::StoppedByHost),
        _ => out.line(Msg::Void),
    }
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
    let own_result = perspective.me.map(|me| verdict.result(me));
    let (style, words) = match (verdict, own_result, cause) {
        (Verdict::Drawn, ..) => (Style::Bold, Msg::Draw),
        (Verdict::Won(winner), None, _) => return view.name_winner(perspective, winner, out),
        (Verdict::Lost, None, _) => (Style::Plain, Msg::NoWinner),
        (_, Some(SeatResult::Won), _) => (Style::Good, Msg::YouWin),
        (.., Cause::Resigned | Cause::Quit) => (Style::Bad, Msg::YouLoseByForfeit),
        (.., Cause::Time) => (Style::Bad, Msg::YouLoseOnTime),
        _ => (Style::Bad, Msg::YouLose),
    };
    out.push_styled_phrase(style, words);
    if own_result == Some(SeatResult::Won) && out.format.symbols {
        out.push_str(" 🏆");
    }
}

/// A watcher is given the result of the game as a whole.
fn result_for(verdict: Verdict, me: Option<Seat>) -> SeatResult {
    match (verdict, me) {
        (_, Some(me)) => verdict.result(me),
        (Verdict::Won(_), None) => SeatResult::Won,
        (Verdict::Drawn, None) => SeatResult::Drawn,
        (Verdict::Lost, None) => SeatResult::Lost,
    }
}

fn why_cut_short(verdict: Verdict, cause: Cause, perspective: Perspective, out: &mut StyledText) {
    let Some(loser) = perspective.seats().find(|&seat| verdict.result(seat) == SeatResult::Lost)
    else {
        out.push_phrase(Msg::AllGone);
        return;
    };
    let who = &perspective.who(loser).to(out.format.lang);
    let i_lost = perspective.me == Some(loser);
    out.push_phrase(match cause {
        Cause::Resigned if i_lost => Msg::YouResigned,
        Cause::Resigned => Msg::Resigned { who },
        Cause::Time if i_lost => Msg::YouTimedOut,
        Cause::Time => Msg::TimedOut { who },
        Cause::Quit if i_lost => Msg::YouLeft,
        Cause::Dropped => Msg::Dropped { who },
        Cause::Removed => Msg::Removed { who },
        _ => Msg::Quit { who },
    });
}
