//! The ending of a game whose round is still open: its worth, and keeping it across a restart.

use std::sync::Arc;

use crate::formats::{EntrantNo, Find};
use crate::games::{
    ContestTag, Ending, FinishedGame, FinishedSeat, Lineup, MatchSpec, Ruleset, Saved, Viewer,
};
use crate::message::KeptFinish;
use crate::model::{Outcome, RoomId, Seat, SeatResult, Verdict};

/// `points` is the format's: see [`Play::InRounds`](crate::formats::Play::InRounds).
pub fn find_in(ending: &Ending, points: fn(u8, u32) -> u32, innings: u8) -> Option<Find> {
    let Saved::Withheld(game) = &ending.saved else { return None };
    let Some(Verdict::Won(_)) = ending.outcome.verdict else { return None };
    Some(Find { points: points(innings, game.score?), time: *ending.thinking.first()? })
}

pub fn keep(entrant: EntrantNo, ending: &Ending) -> KeptFinish {
    KeptFinish {
        entrant,
        result: ending.outcome.verdict.map(|verdict| verdict.result(Seat(0))),
        cause: ending.outcome.cause,
        time: ending.thinking.first().copied().unwrap_or_default(),
        transcript: ending.withheld_transcript().map(String::from),
    }
}

pub fn restore(kept: KeptFinish, seat: FinishedSeat, ruleset: Ruleset, tag: ContestTag) -> Ending {
    let spec = MatchSpec::of_people(ruleset);
    let verdict = kept.result.map(|result| match result {
        SeatResult::Won => Verdict::Won(Seat(0)),
        SeatResult::Lost | SeatResult::Drawn => Verdict::Lost,
    });
    let game = kept.transcript.and_then(|transcript| ruleset.restore(&transcript));
    let players = vec![seat.who.clone()];
    let saved = match (&game, verdict) {
        (Some(game), Some(verdict)) => Saved::Withheld(Box::new(FinishedGame {
            spec,
            seats: vec![seat],
            verdict,
            cause: kept.cause,
            transcript: game.transcript(),
            all_moved: true,
            hinted: false,
            score: game.score(false),
            contest: Some(tag),
        })),
        _ => Saved::NotKept,
    };
    let room = RoomId::before_restart(kept.entrant);
    Ending {
        lineup: Arc::new(Lineup { room, spec, players, contest: Some(tag) }),
        outcome: Outcome { verdict, cause: kept.cause },
        view: game.map(|game| game.view(Viewer::Afterwards)),
        saved,
        thinking: vec![kept.time],
        points: None,
    }
}
