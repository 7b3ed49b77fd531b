//! Runs a format in which everyone plays alone, a round at a time. A round's endings are all kept
//! back until it is over.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;

use super::ContestServices;
use super::field::{Entrant, Field};
use super::finishes;
use super::games::Games;
use super::grading::Gradebook;
use super::schedule::{Decisions, Schedule};
use crate::config::ContestSettings;
use crate::formats::{
    ContestInfo, ContestResult, ContestState, EntrantNo, Find, PlayedRound, Reasoning, RowNews,
    Stage,
};
use crate::games::{ContestTag, Deal, Ending, FinishedSeat, Grade, Level, Round};
use crate::message::{ContestTerms, HostAction, KeptRound, KeptSchedule, Next};
use crate::model::{Cause, Now, Outcome, PlayTime, Verdict};

/// The warning comes this long before the end of a round, or halfway through a short one.
const WARNING: Duration = Duration::from_secs(30);
/// How many of those who are still hunting are named to each who is not.
const NAMED_HUNTERS: usize = 5;
/// How long a room holds a seat in a round that has no limit.
const LONGEST_ABSENCE: Duration = Duration::from_hours(1);

pub struct Rounds {
    contest: ContestInfo,
    settings: ContestSettings,
    grace: Duration,
    /// Makes the seed of each round in which all have one secret or one puzzle.
    rng: StdRng,
    innings: u8,
    /// How the format scores a find: see [`Play::InRounds`](crate::formats::Play::InRounds).
    points: fn(u8, u32) -> u32,
    puzzle_level: Option<fn(Round) -> Level>,
    played: u16,
    phase: Phase,
    is_stopped: bool,
}

enum Phase {
    /// If all have withdrawn, it lasts until one joins again or `last_call` has passed.
    Break {
        until: PlayTime,
        last_call: PlayTime,
    },
    /// A manual contest is between rounds.
    AwaitingHost,
    Open(OpenRound),
    Over,
}

struct OpenRound {
    began: PlayTime,
    terms: ContestTerms,
    /// Entrants from this number on came after the round had begun.
    first_latecomer: EntrantNo,
    sitting_out: BTreeSet<EntrantNo>,
    /// Those who have been given their secret.
    dealt: BTreeSet<EntrantNo>,
    /// The endings so far. Whoever has one is not seated again in this round.
    endings: BTreeMap<EntrantNo, Arc<Ending>>,
    /// `Some` once the rest have been told to end.
    closing: Option<Closing>,
}

#[derive(Clone, Copy, PartialEq)]
enum Closing {
    /// The time is up, or nobody is left to wait for.
    Naturally,
    /// The host ended it early, so it does not count as missed by those who are connected.
    ByHost,
    /// The round counts for nobody.
    Void(Cause),
}

impl OpenRound {
    /// Those who have yet to finish, whether or not they could be seated.
    fn hunters<'a>(&'a self, field: &'a Field) -> impl Iterator<Item = (EntrantNo, &'a Entrant)> {
        field.iter().enumerate().filter(|&(no, one)| {
            !one.is_out() && !self.endings.contains_key(&no) && !self.sitting_out.contains(&no)
        })
    }

    /// Nobody gets a second secret in a round by coming back as someone new.
    fn note_who_sits_out(&mut self, field: &Field) {
        for entrant in (self.first_latecomer..field.len()).filter(|no| !self.dealt.contains(no)) {
            let is_same =
                |&other: &EntrantNo| field[other].origin.is_same_person(&field[entrant].origin);
            if self.dealt.iter().any(is_same) {
                self.sitting_out.insert(entrant);
            }
        }
    }

    fn close(&mut self, closing: Closing, field: &Field, decisions: &mut Decisions) {
        self.closing = Some(closing);
        decisions.end_games(field, |entrant| match closing {
            Closing::Void(cause) => Outcome::void(cause),
            _ => {
                let cause = if entrant.is_away() { Cause::Dropped } else { Cause::Time };
                Outcome { verdict: Some(Verdict::Lost), cause }
            }
        });
    }

    /// Whether the entrant lost the round by time or absence. `None` if it says nothing of that.
    fn was_missed(&self, number: EntrantNo, entrant: &Entrant) -> Option<bool> {
        match self.endings.get(&number).map(|ending| ending.outcome.cause) {
            None => entrant.is_away().then_some(true),
            Some(Cause::Time) => (self.closing != Some(Closing::ByHost)).then_some(true),
            Some(cause) => Some(cause == Cause::Dropped),
        }
    }
}

impl Rounds {
    pub fn new(
        contest: ContestInfo,
        services: &ContestServices,
        points: fn(u8, u32) -> u32,
        puzzle_level: Option<fn(Round) -> Level>,
        rng: StdRng,
        begins: PlayTime,
    ) -> Self {
        let ContestServices { grace, innings, .. } = *services;
        let settings = contest.plan.times(services.settings);
        let phase = Phase::Break { until: begins, last_call: begins };
        Self {
            contest,
            settings,
            grace,
            rng,
            innings,
            points,
            puzzle_level,
            played: 0,
            phase,
            is_stopped: false,
        }
    }

    fn find_in(&self, ending: &Ending) -> Option<Find> {
        finishes::find_in(ending, self.points, self.innings)
    }

    fn points_for(&self, ending: &Ending) -> u32 {
        self.find_in(ending).map_or(0, |find| find.points)
    }

    fn round(&self, number: u16) -> Round {
        Round { number, of: self.contest.plan.length }
    }

    fn open_round(&mut self, field: &Field, now: PlayTime) -> OpenRound {
        let round = Some(self.round(self.played + 1));
        let terms = ContestTerms {
            tag: ContestTag { id: self.contest.id, round },
            turn: None,
            // The room holds a seat for the whole round, so whoever drops can come back to their game.
            // The round itself waits for them only for `self.grace`.
            grace: self.settings.round.unwrap_or(LONGEST_ABSENCE),
            ends: self.settings.round.map(|length| now + length),
            seed: self.contest.plan.has_shared_secret().then(|| self.rng.random()),
            deal: Deal::default(),
        };
        OpenRound {
            began: now,
            terms,
            first_latecomer: field.len(),
            sitting_out: BTreeSet::new(),
            dealt: BTreeSet::new(),
            endings: BTreeMap::new(),
            closing: None,
        }
    }

    fn grades_in(&self, round: &OpenRound, book: &Gradebook) -> BTreeMap<EntrantNo, Reasoning> {
        let graded = round.endings.iter().filter(|_| self.contest.plan.format.is_a_hunt());
        // A game that a fault cut short says nothing of its player.
        let decided = graded.filter(|(_, ending)| ending.outcome.verdict.is_some());
        let grade = |(&no, ending): (&EntrantNo, &Arc<Ending>)| {
            let has_guessed = ending.withheld_transcript().is_some();
            Some((no, book.final_grade(no, has_guessed, self.find_in(ending).is_some())?))
        };
        decided.filter_map(grade).collect()
    }

    /// Scores a round whose games have all ended, and starts the break if another follows.
    fn finish(
        &mut self,
        round: OpenRound,
        field: &mut Field,
        now: PlayTime,
        decisions: &mut Decisions,
    ) {
        if !matches!(round.closing, Some(Closing::Void(_))) {
            let finds =
                round.endings.iter().filter_map(|(&no, ending)| Some((no, self.find_in(ending)?)));
            let length = now.since(round.began);
            let grades = self.grades_in(&round, &field.grades);
            let played = PlayedRound { length, finds: finds.collect(), grades };
            decisions.results.push(ContestResult::Round(played));
            self.played += 1;
            for number in 0..field.len() {
                if let Some(missed) = round.was_missed(number, &field[number]) {
                    field[number].note_game(missed);
                }
            }
        }
        for (number, ending) in round.endings {
            let mut ending = Arc::unwrap_or_clone(ending);
            match round.closing {
                // The round goes on after a restart, and others may be hunting the same secret.
                Some(Closing::Void(Cause::Shutdown)) if ending.outcome.cause != Cause::Shutdown => {
                    ending.make_void(Cause::Shutdown);
                    ending.view = None;
                }
                Some(Closing::Void(cause)) => ending.make_void(cause),
                _ => ending.points = Some(self.points_for(&ending)),
            }
            field.update_names(&mut ending, &[number]);
            decisions.endings.push(Arc::new(ending));
        }
        field.games = Games::default();
        field.grades = Gradebook::default();
        decisions.has_ended_round = true;
        let goes_on = !self.is_stopped && self.played < self.contest.plan.length;
        if goes_on && self.contest.plan.is_manual {
            self.phase = Phase::AwaitingHost;
        } else if goes_on {
            // If all have just been withdrawn for missing rounds, let them `join` again.
            let all_missed =
                field.iter().all(Entrant::is_out) && !field.iter().all(Entrant::is_withdrawn);
            let patience = self.settings.round.map_or(self.grace, |round| round.min(self.grace));
            let until = now + self.settings.rest;
            let last_call = if all_missed { until + patience } else { until };
            self.phase = Phase::Break { until, last_call };
        }
        decisions.table_changed = true;
        decisions.has_more = !self.is_stopped;
    }
}

impl Schedule for Rounds {
    fn advance(&mut self, field: &mut Field, now: Now, decisions: &mut Decisions) {
        for entrant in field.iter_mut().filter(|entrant| entrant.is_away()) {
            entrant.awaited_since.get_or_insert(now.play);
        }
        if let Phase::Break { until, last_call } = self.phase
            && until <= now.play
            && !now.paused
        {
            if !field.iter().all(Entrant::is_out) {
                self.phase = Phase::Open(self.open_round(field, now.play));
                decisions.table_changed = true;
            } else if last_call <= now.certain {
                self.phase = Phase::Over;
            }
        }
        let is_late = self.time_left(now.certain).is_some_and(|left| left.is_zero());
        let Phase::Open(round) = &mut self.phase else { return };

        round.note_who_sits_out(field);
        if round.closing.is_none() {
            let is_gone =
                |one: &Entrant| one.awaited_since.is_some_and(|at| at + self.grace <= now.certain);
            if is_late || round.hunters(field).all(|(_, one)| is_gone(one)) {
                round.close(Closing::Naturally, field, decisions);
            } else if !now.paused {
                let is_ready = |one: &Entrant| !one.is_playing && !one.is_away() && !one.is_busy();
                let ready = round.hunters(field).filter(|(_, one)| is_ready(one)).map(|(no, _)| no);
                for no in Vec::from_iter(ready) {
                    let mut terms = round.terms;
                    if let Some((level_of, this_round)) = self.puzzle_level.zip(terms.tag.round) {
                        terms.deal =
                            Deal::Variant { level: level_of(this_round), number: no as u16 };
                    }
                    decisions.seat(&[no], terms, field);
                    round.dealt.insert(no);
                }
            }
        }
        if round.closing.is_some()
            && field.playing().next().is_none()
            && self.ungraded(field).is_empty()
            && let Phase::Open(round) = std::mem::replace(&mut self.phase, Phase::Over)
        {
            self.finish(round, field, now.play, decisions);
        }
    }

    fn game_over(
        &mut self,
        seats: &[EntrantNo],
        ending: Arc<Ending>,
        _: &mut Field,
        _: PlayTime,
        decisions: &mut Decisions,
    ) {
        decisions.has_finish = true;
        // A round stays open for as long as any of its games is unanswered.
        if let Phase::Open(round) = &mut self.phase
            && let &[entrant] = seats
        {
            round.endings.insert(entrant, ending);
        }
    }

    fn next_round(&mut self, field: &Field, decisions: &mut Decisions) -> Option<HostAction> {
        match &mut self.phase {
            Phase::Open(round) => {
                if round.closing.is_none() {
                    round.close(Closing::ByHost, field, decisions);
                }
                Some(HostAction::EndedRound)
            }
            Phase::AwaitingHost => {
                // The wait has been break enough.
                let long_past = PlayTime::default();
                self.phase = Phase::Break { until: long_past, last_call: long_past };
                Some(HostAction::BeganRound)
            }
            Phase::Break { .. } | Phase::Over => None,
        }
    }

    fn ungraded(&self, field: &Field) -> Vec<(EntrantNo, String)> {
        let Phase::Open(round) = &self.phase else { return Vec::new() };
        if !self.contest.plan.format.is_a_hunt() || matches!(round.closing, Some(Closing::Void(_)))
        {
            return Vec::new();
        }
        let is_behind = |no, transcript: &str| !field.grades.is_up_to_date(no, transcript);
        let mut games = field.games.transcripts(is_behind);
        for (&no, ending) in &round.endings {
            let behind =
                ending.withheld_transcript().filter(|transcript| is_behind(no, transcript));
            games.extend(behind.map(|transcript| (no, transcript.into())));
        }
        games
    }

    fn awaits_host(&self) -> bool {
        matches!(self.phase, Phase::AwaitingHost)
    }

    fn news_of(&self, number: EntrantNo, field: &Field, now: PlayTime) -> RowNews {
        let Phase::Open(round) = &self.phase else { return RowNews::default() };
        if let Some(ending) = round.endings.get(&number) {
            let time = ending.thinking.first().copied().unwrap_or_default();
            let finish = Find { points: self.points_for(ending), time };
            return RowNews { finish: Some(finish), ..RowNews::default() };
        }
        let entrant = &field[number];
        let awaited_since = if entrant.is_out() { None } else { entrant.awaited_since };
        RowNews {
            waited: awaited_since.map(|since| now.since(since).as_secs()),
            base: field.grades.grade_of(number).map_or(0, Grade::base),
            ..RowNews::default()
        }
    }

    /// A round in which anyone has been told of their points counts, unless the server is stopping.
    fn stop(&mut self, cause: Cause, field: &Field, decisions: &mut Decisions) {
        self.is_stopped = true;
        let Phase::Open(round) = &mut self.phase else {
            self.phase = Phase::Over;
            return;
        };
        let mut verdicts = round.endings.values().map(|ending| ending.outcome.verdict);
        let has_finds = verdicts.any(|verdict| matches!(verdict, Some(Verdict::Won(_))));
        match round.closing {
            _ if cause == Cause::Shutdown => round.close(Closing::Void(cause), field, decisions),
            None if has_finds => round.close(Closing::ByHost, field, decisions),
            None => round.close(Closing::Void(cause), field, decisions),
            Some(_) => {}
        }
    }

    fn end(&self, _: &Field, _: PlayTime) -> Option<ContestState> {
        let is_played_out = self.played == self.contest.plan.length;
        let state = if is_played_out { ContestState::Over } else { ContestState::Stopped };
        matches!(self.phase, Phase::Over).then_some(state)
    }

    fn stage(&self) -> Stage {
        match self.phase {
            Phase::Open(_) => Stage::Round(self.round(self.played + 1)),
            Phase::Break { .. } | Phase::AwaitingHost | Phase::Over => {
                Stage::AfterRound(self.round(self.played))
            }
        }
    }

    fn kept(&self, now: PlayTime) -> KeptSchedule {
        let Phase::Open(round) = &self.phase else {
            let rounds_allowed = self.awaits_host().then_some(self.played);
            return KeptSchedule { rounds_allowed, ..KeptSchedule::default() };
        };
        let kept = KeptRound {
            seed: round.terms.seed,
            is_closing: round.closing.is_some(),
            sitting_out: round.sitting_out.clone(),
            finishes: round
                .endings
                .iter()
                .map(|(&no, ending)| finishes::keep(no, ending))
                .collect(),
        };
        KeptSchedule { elapsed: now.since(round.began), rounds_allowed: None, round: Some(kept) }
    }

    fn take_up(
        &mut self,
        kept: KeptSchedule,
        results: &[ContestResult],
        field: &Field,
        now: PlayTime,
    ) {
        let rounds = results.iter().filter(|result| matches!(result, ContestResult::Round(_)));
        self.played = rounds.count() as u16;
        let Some(open) = kept.round else {
            let until = now + self.settings.rest;
            self.phase = match kept.rounds_allowed {
                Some(_) => Phase::AwaitingHost,
                None => Phase::Break { until, last_call: until },
            };
            return;
        };
        let mut round = self.open_round(field, now - kept.elapsed);
        round.terms.seed = open.seed;
        round.sitting_out = open.sitting_out;
        round.closing = open.is_closing.then_some(Closing::ByHost);
        round.dealt.extend(field.games.unfinished().flatten());
        for finish in open.finishes {
            let no = finish.entrant;
            let person = field[no].player().map(|player| (player, field[no].origin.address));
            let seat = FinishedSeat { person, who: field[no].who() };
            let ending =
                finishes::restore(finish, seat, self.contest.plan.ruleset, round.terms.tag);
            round.dealt.insert(no);
            round.endings.insert(no, Arc::new(ending));
        }
        self.phase = Phase::Open(round);
    }

    fn time_left(&self, now: PlayTime) -> Option<Duration> {
        let Phase::Open(round) = &self.phase else { return None };
        Some((round.began + self.settings.round?).since(now))
    }

    fn next_for_each(&self, field: &Field, now: Now) -> Option<Vec<Next>> {
        let round = match &self.phase {
            Phase::Break { .. } => return Some(vec![Next::Break(self.settings.rest); field.len()]),
            Phase::AwaitingHost => return Some(vec![Next::Host; field.len()]),
            Phase::Open(round) if round.closing.is_none() => round,
            Phase::Open(_) | Phase::Over => return None,
        };
        let count = round.hunters(field).count();
        let names = Arc::from_iter(
            round.hunters(field).filter_map(|(_, one)| one.name()).take(NAMED_HUNTERS),
        );
        let left = self.time_left(now.play).zip(self.settings.round);
        let hurry = left.filter(|&(left, all)| left <= WARNING.min(all / 2)).map(|(left, _)| left);
        let next = |(number, entrant): (EntrantNo, &Entrant)| match round.endings.get(&number) {
            Some(ending) => {
                Next::Hunters { points: self.points_for(ending), names: names.clone(), count }
            }
            None if round.sitting_out.contains(&number) => Next::Round,
            None if entrant.is_busy() => Next::OwnGame,
            None => hurry.map_or(Next::Playing, Next::Hurry),
        };
        Some(field.iter().enumerate().map(next).collect())
    }
}
