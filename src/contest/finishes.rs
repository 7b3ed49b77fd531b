//! Keeping the ending of a game whose round is still open, and making it again after a restart.

use std::sync::Arc;

use super::field::Entrant;
use crate::formats::EntrantNo;
use crate::games::{
    ContestTag, Ending, FinishedGame, FinishedSeat, Lineup, MatchSpec, Ruleset, Saved, Viewer,
};
use crate::message::KeptFinish;
use crate::model::{Outcome, RoomId, Seat, SeatResult, Verdict};

pub fn keep(entrant: EntrantNo, ending: &Ending) -> KeptFinish {
    KeptFinish {
        entrant,
        result: ending.outcome.verdict.map(|verdict| verdict.result(Seat(0))),
        cause: ending.outcome.cause,
        time: ending.thinking.first().copied().unwrap_or_default(),
        transcript: match &ending.saved {
            Saved::Withheld(game) => Some(game.transcript.clone()),
            _ => None,
        },
    }
}

pub fn restore(kept: KeptFinish, entrant: &Entrant, ruleset: Ruleset, tag: ContestTag) -> Ending {
    let spec = MatchSpec::of_people(ruleset);
    let verdict = kept.result.map(|result| match result {
        SeatResult::Won => Verdict::Won(Seat(0)),
        SeatResult::Lost | SeatResult::Drawn => Verdict::Lost,
    });
    let game = kept.transcript.and_then(|transcript| ruleset.restore(&transcript));
    let person = entrant.player().map(|player| (player, entrant.origin.address));
    let saved = match (&game, verdict) {
        (Some(game), Some(verdict)) => Saved::Withheld(Box::new(FinishedGame {
            spec,
            seats: vec![FinishedSeat { person, who: entrant.who() }],
            verdict,
            cause: kept.cause,
            transcript: game.transcript(),
            all_moved: true,
            hinted: false,
            score: game.score(false),
            contest: Some(tag.id),
        })),
        _ => Saved::NotKept,
    };
    let room = RoomId::before_restart(kept.entrant);
    Ending {
        lineup: Arc::new(Lineup { room, spec, players: vec![entrant.who()], contest: Some(tag) }),
        outcome: Outcome { verdict, cause: kept.cause },
        view: game.map(|game| game.view(Viewer::Afterwards)),
        saved,
        thinking: vec![kept.time],
        points: None,
    }
}
