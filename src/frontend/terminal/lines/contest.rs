//! A contest's news in words.

use super::names::entrant;
use super::standings;
use crate::formats::{
    Breakdown, ContestInfo, ContestState, Stage, Standings, StandingsRow, Tiebreak,
};
use crate::frontend::seconds;
use crate::message::{Audience, ContestEvent, Next, OwnMatch, Progress, Urgency, Withdrawal};
use crate::model::Name;
use crate::text::{ContestMsg, Phrase, Style, StyledText, padded, widest};

pub fn event(event: &ContestEvent, out: &mut StyledText) {
    match event {
        ContestEvent::Announced(contest, audience) => announced(contest, *audience, out),
        ContestEvent::Continued(contest) => {
            let what = &contest.plan.describe(out.format.lang);
            out.styled_line(Style::Cyan, ContestMsg::Continued { what });
        }
        ContestEvent::Interrupted(contest) => {
            let what = &contest.plan.describe(out.format.lang);
            out.styled_line(Style::Cyan, ContestMsg::CutOff { what });
            out.line(ContestMsg::HowToGoOn);
        }
        ContestEvent::Joined(_) => out.styled_line(Style::Good, ContestMsg::Joined),
        ContestEvent::Rejoined(_) => out.line(ContestMsg::Rejoined),
        ContestEvent::Withdrawn(_, why) => {
            out.line(match why {
                Withdrawal::Own => ContestMsg::YouWithdrew,
                Withdrawal::ByHost => ContestMsg::HostWithdrewYou,
                Withdrawal::Missed => ContestMsg::MissedTooMuch,
                Withdrawal::Earlier => ContestMsg::WasWithdrawn,
            });
            if *why != Withdrawal::ByHost {
                out.line(ContestMsg::HowToRejoin);
            }
        }
        ContestEvent::Walkovers(_, games) => out.line(ContestMsg::Walkovers { games: *games }),
        // A game that starts prints its own opening, so `Playing` needs no words.
        ContestEvent::Progress(news, Urgency::News) if news.next != Next::Playing => {
            progress(news, out)
        }
        ContestEvent::Progress(..) => {}
        ContestEvent::Final(standings, own) => podium(standings, *own, out),
    }
}

pub fn announced(contest: &ContestInfo, audience: Audience, out: &mut StyledText) {
    let what = &contest.plan.describe(out.format.lang);
    let begins = ContestMsg::Begins { what };
    let format = contest.plan.format.rules().about;
    let takes_more = contest.takes_entrants();
    let is_solo = contest.plan.format.is_solo();
    let (headline, advice) = match (contest.state, audience) {
        (ContestState::Over | ContestState::Stopped, _) => return,
        (ContestState::Open, Audience::Host) => (ContestMsg::Open { what }, ContestMsg::HowToStart),
        (ContestState::Open, _) => (ContestMsg::Open { what }, ContestMsg::HowToJoin),
        (_, Audience::Host) if is_solo => (begins, ContestMsg::HowToRunRounds),
        (_, Audience::Host) => (begins, ContestMsg::HowToRun),
        (_, Audience::Entrant) => (begins, ContestMsg::About { format }),
        (_, Audience::Newcomer) if takes_more => {
            (ContestMsg::OpenLate { what }, ContestMsg::HowToJoin)
        }
        (_, Audience::Other) if takes_more => (begins, ContestMsg::HowToJoin),
        (_, Audience::Newcomer) => (ContestMsg::UnderWay { what }, ContestMsg::HowToFollow),
        (_, Audience::Other) => (begins, ContestMsg::HowToFollow),
    };
    out.styled_line(Style::Cyan, headline);
    out.line(advice);
    if audience == Audience::Newcomer && contest.state == ContestState::Running {
        out.line(ContestMsg::HowToResume);
    }
}

/// An entrant's place, and what they are waiting for. Screen mode keeps this in view.
pub fn progress(progress: &Progress, out: &mut StyledText) {
    let &Progress { rank, entrants, points, .. } = progress;
    let lang = out.format.lang;
    if let Some(reached) = progress.stage {
        let place = match progress.next {
            Next::Hunters { .. } => ContestMsg::EarlierPlace { rank, of: entrants, points },
            _ => ContestMsg::Place { rank, of: entrants, points },
        };
        out.push_styled_phrase(Style::Bold, place);
        out.push_str(" (").push_phrase(standings::stage(reached));
        if let Some(minutes) = progress.minutes_left {
            out.push_phrase(ContestMsg::MinutesLeft { minutes });
        }
        out.push_str(")").end_line();
    }
    if let Some(team) = progress.team {
        out.line(ContestMsg::YourTeam { team });
    }
    if let Some(own) = &progress.own_match {
        own_match(own, progress.contest.plan.length, out);
    }
    match &progress.next {
        Next::Playing => {}
        Next::Start => out.line(ContestMsg::AwaitStart),
        Next::Break(length) if length.is_zero() => {}
        Next::Break(length) => out.line(match (progress.stage, seconds(*length)) {
            (Some(Stage::AfterRound(round)), seconds) => {
                ContestMsg::AwaitRound { number: round.number + 1, seconds }
            }
            (_, seconds) => ContestMsg::AwaitGame { seconds },
        }),
        Next::Hurry(left) => {
            out.styled_line(Style::Bad, ContestMsg::Hurry { seconds: seconds(*left) })
        }
        Next::Hunters { points, names, count } => hunters(*points, names, *count, out),
        Next::OwnGame => out.line(ContestMsg::AwaitOwnGame),
        Next::Opponent => out.line(ContestMsg::AwaitOpponent),
        Next::Absentee(who, grace) => {
            out.line(ContestMsg::AwaitAbsentee { who: &who.to(lang), seconds: seconds(*grace) })
        }
        Next::Round => out.line(ContestMsg::AwaitNextRound),
        Next::Bye => out.line(ContestMsg::HasBye),
        Next::Host => out.line(ContestMsg::AwaitHost),
        Next::End => out.line(ContestMsg::AwaitEnd),
    }
}

fn own_match(one: &OwnMatch, games: u16, out: &mut StyledText) {
    let Some(opponent) = &one.opponent else {
        return out.line(ContestMsg::Through);
    };
    let who = &opponent.to(out.format.lang);
    let [own, theirs] = one.points;
    if one.is_lost {
        out.line(ContestMsg::MatchLost { who, own, theirs });
        match one.decided_by {
            Some(Tiebreak::Seed) => out.line(ContestMsg::OnSeed),
            Some(_) => out.line(ContestMsg::OnTime),
            None => {}
        }
    } else {
        out.push_phrase(ContestMsg::MatchStands { who, own, theirs });
        if own == theirs && own >= games.into() {
            out.push_phrase(ContestMsg::ExtraGame);
        }
        out.end_line();
    }
}

fn hunters(points: u32, names: &[Name], count: usize, out: &mut StyledText) {
    match points {
        0 => out.push_phrase(ContestMsg::NotFound),
        _ => out.push_styled_phrase(Style::Good, ContestMsg::Found { points }),
    };
    let named = Vec::from_iter(names.iter().map(Name::as_str)).join(", ");
    out.push_phrase(ContestMsg::Hunting { names: &named });
    if count > names.len() {
        out.push_phrase(ContestMsg::AndOthers { count: count - names.len() });
    }
    out.end_line();
    out.styled_line(
        Style::Dim,
        if points > 0 { ContestMsg::ReviewMeanwhile } else { ContestMsg::Meanwhile },
    );
}

/// Any number may share a place, and everyone is sent this, so it has a limit.
const PODIUM_ROWS: usize = 5;

fn podium(standings: &Standings, own: Option<usize>, out: &mut StyledText) {
    if standings.rows.is_empty() {
        return out.line(ContestMsg::CalledOff);
    }
    let lang = out.format.lang;
    let what = &standings.contest.plan.describe(lang);
    let headline = match standings.contest.state {
        ContestState::Stopped => ContestMsg::OverEarly { what },
        _ => ContestMsg::Over { what },
    };
    out.styled_line(Style::Cyan, headline);
    let placed = standings.rows.iter().filter(|row| standings.is_on_podium(row));
    if placed.clone().next().is_none() {
        out.line(ContestMsg::NobodyScored);
    }
    let column = widest(placed.clone().map(|row| entrant(row, lang))) + 2;
    for row in placed.clone().take(PODIUM_ROWS) {
        let style = if row.rank == 1 { Style::Good } else { Style::Plain };
        let name = padded(entrant(row, lang), column);
        out.push_styled(style, format_args!("{:3}. {name}", row.rank));
        out.push_phrase(ContestMsg::Points { points: row.points });
        if let Breakdown::Rounds(_, time) = row.breakdown {
            out.push_str(", ").push(standings::stopwatch(time));
        }
        standings::add_reason(row, out);
        out.end_line();
    }
    if let count @ 1.. = placed.count().saturating_sub(PODIUM_ROWS) {
        out.line(ContestMsg::MorePeople { count });
    }
    let last_match = standings.bracket.last().and_then(|round| round.first());
    match last_match.and_then(|one| one.decided_by) {
        Some(Tiebreak::Seed) => out.line(ContestMsg::FinalOnSeed),
        Some(_) => out.line(ContestMsg::FinalOnTime),
        None => {}
    }
    standings::sharpest(standings, out);
    standings::teams(standings, PODIUM_ROWS, out);
    if let Some(&StandingsRow { rank, points, .. }) = own.map(|own| &standings.rows[own]) {
        let place = ContestMsg::Place { rank, of: standings.rows.len(), points };
        out.styled_line(Style::Bold, place);
    }
    standings::warn_if_unsaved(standings, out);
    out.styled_line(Style::Dim, ContestMsg::SeeTable);
}
