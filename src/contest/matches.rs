//! Runs a format whose games are between two people. The format says which pairs are due, and this
//! seats them, waits for whoever is away, and forfeits the games of whoever has gone.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::ContestServices;
use super::field::{Entrant, Field};
use super::schedule::{Decisions, Schedule};
use crate::formats::{
    ContestInfo, ContestResult, ContestState, EntrantNo, Forfeit, Pair, Pairing, PlayedGame,
    Readiness, RoundDraw, RowNews, Stage,
};
use crate::games::{ContestTag, Deal, Ending, Saved};
use crate::message::{ContestTerms, HostAction, KeptSchedule, Next};
use crate::model::{Cause, Now, Outcome, PlayTime, Seat, SeatResult};

/// A forfeit can make another game due, thousands of times over if a whole league withdraws. Other
/// tasks get to run after this many passes.
const PASSES: usize = 32;

pub struct Matches {
    pairing: Box<dyn Pairing>,
    terms: ContestTerms,
    rest: Duration,
    /// When the break before the first games ends.
    begins: PlayTime,
    /// In a manual contest, how many rounds the host has let begin.
    rounds_allowed: Option<u16>,
    /// Those who are in a game, with their opponent.
    seated: BTreeMap<EntrantNo, EntrantNo>,
    /// Those whose game is due, with the opponent who is away.
    kept_waiting: BTreeMap<EntrantNo, EntrantNo>,
    stopped: Option<Cause>,
}

impl Matches {
    pub fn new(
        contest: ContestInfo,
        services: &ContestServices,
        pairing: Box<dyn Pairing>,
        begins: PlayTime,
    ) -> Self {
        let settings = contest.plan.times(services.settings);
        let terms = ContestTerms {
            tag: ContestTag { id: contest.id, round: None },
            turn: settings.turn,
            grace: services.grace,
            ends: None,
            seed: None,
            deal: Deal::default(),
        };
        Self {
            pairing,
            terms,
            rest: settings.rest,
            begins,
            rounds_allowed: contest.plan.is_manual.then_some(1),
            seated: BTreeMap::new(),
            kept_waiting: BTreeMap::new(),
            stopped: None,
        }
    }

    fn is_resting(&self, entrant: &Entrant, now: PlayTime) -> bool {
        now < entrant.free_since.map_or(self.begins, |since| since + self.rest)
    }

    fn readiness(&self, entrant: &Entrant, now: PlayTime) -> Readiness {
        match entrant {
            _ if entrant.is_playing => Readiness::Occupied,
            _ if entrant.is_out() => Readiness::Withdrawn,
            _ if self.stopped.is_some() => Readiness::Ready,
            _ if self.is_resting(entrant, now) => Readiness::Occupied,
            _ if entrant.is_away() => Readiness::Away,
            _ if entrant.is_busy() => Readiness::Occupied,
            _ => Readiness::Ready,
        }
    }

    /// A game that a restart cut off comes before any other of its players'.
    fn due(&self, readiness: &[Readiness], field: &Field, now: PlayTime) -> Vec<Pair> {
        let mut due = Vec::new();
        let mut for_pairing = readiness.to_vec();
        for pair in field.games.unfinished().filter_map(|seats| Pair::try_from(&seats[..]).ok()) {
            if pair.iter().all(|&entrant| readiness[entrant] != Readiness::Occupied) {
                due.push(pair);
            }
            for entrant in pair {
                for_pairing[entrant] = Readiness::Occupied;
            }
        }
        due.extend(self.pairing.due(&for_pairing, &field.teams(), now));
        due
    }

    fn has_games_left(&self, entrant: EntrantNo, field: &Field, now: PlayTime) -> bool {
        self.pairing.has_games_left(entrant, now) || field.games.is_unfinished_for(entrant)
    }

    /// Seats or forfeits each game that is due. Returns whether any was forfeited.
    fn play_due(&mut self, field: &mut Field, now: Now, decisions: &mut Decisions) -> bool {
        let Now { play: now, certain, .. } = now;
        self.kept_waiting.clear();
        if self.awaits_host() {
            return false;
        }
        let readiness = Vec::from_iter(field.iter().map(|entrant| self.readiness(entrant, now)));
        if self.stopped.is_none() && !field.iter().any(|entrant| self.is_resting(entrant, now)) {
            decisions.draw = self.pairing.next_draw(&readiness, &field.teams());
        }
        let mut forfeited = false;
        for pair in self.due(&readiness, field, now) {
            let is_gone = pair.map(|entrant| match readiness[entrant] {
                Readiness::Withdrawn => true,
                Readiness::Away => {
                    certain >= *field[entrant].awaited_since.get_or_insert(now) + self.terms.grace
                }
                Readiness::Ready | Readiness::Occupied => false,
            });
            if is_gone.contains(&true) {
                self.forfeit(pair, is_gone, field, now, decisions);
                forfeited = true;
            } else if self.stopped.is_some() {
                continue;
            } else if pair.iter().all(|&entrant| readiness[entrant] != Readiness::Away) {
                decisions.seat(&pair, self.terms, field);
                self.seated.extend(both_ways(pair));
            } else {
                self.kept_waiting.extend(both_ways(pair));
            }
        }
        forfeited
    }

    fn record(&mut self, game: PlayedGame, decisions: &mut Decisions) {
        self.pairing.record(game);
        decisions.results.push(ContestResult::Game(game));
    }

    /// Records a game that was never played. Both may lose it.
    fn forfeit(
        &mut self,
        pair: Pair,
        is_gone: [bool; 2],
        field: &mut Field,
        now: PlayTime,
        decisions: &mut Decisions,
    ) {
        let results = is_gone.map(|gone| if gone { SeatResult::Lost } else { SeatResult::Won });
        let thinking = [Duration::ZERO; 2];
        let forfeit = Some(Forfeit::Absent);
        field.games.over(&pair);
        self.record(PlayedGame { pair, results, ended: now, thinking, forfeit }, decisions);
        for (entrant, is_gone) in pair.into_iter().zip(is_gone) {
            let entrant = &mut field[entrant];
            if is_gone {
                entrant.note_game(true);
                entrant.awaited_since = None;
            } else if !entrant.is_away()
                && let Some(winner) = entrant.player()
            {
                entrant.note_game(false);
                *decisions.walkovers.entry(winner).or_default() += 1;
            }
        }
    }
}

fn both_ways([a, b]: Pair) -> [(EntrantNo, EntrantNo); 2] {
    [(a, b), (b, a)]
}

impl Schedule for Matches {
    fn advance(&mut self, field: &mut Field, now: Now, decisions: &mut Decisions) {
        // After `stop`, games against those who have withdrawn are still forfeited. Otherwise only
        // the opponents who happened to be free earlier would get those points.
        if self.stopped.map_or(!now.paused, |cause| cause == Cause::Stopped) {
            decisions.has_more |= (0..PASSES).all(|_| self.play_due(field, now, decisions));
        }
    }

    /// A game that counts for nobody is not recorded, and so comes due again.
    fn game_over(
        &mut self,
        seats: &[EntrantNo],
        mut ending: Arc<Ending>,
        field: &mut Field,
        now: PlayTime,
        decisions: &mut Decisions,
    ) {
        for &entrant in seats {
            field[entrant].free_since = Some(now);
        }
        if let Some(verdict) = ending.outcome.verdict
            && let Ok(pair) = Pair::try_from(seats)
        {
            let results = [0, 1].map(|seat| verdict.result(Seat(seat)));
            let thinking =
                [0, 1].map(|seat| ending.thinking.get(seat).copied().unwrap_or_default());
            let all_moved = matches!(&ending.saved, Saved::Withheld(game) if game.all_moved);
            let forfeit = (!all_moved).then_some(Forfeit::NoMove);
            self.record(PlayedGame { pair, results, ended: now, thinking, forfeit }, decisions);
            for (entrant, result) in pair.into_iter().zip(results) {
                let by_default = matches!(ending.outcome.cause, Cause::Time | Cause::Dropped);
                field[entrant].note_game(by_default && result != SeatResult::Won);
            }
        }
        field.update_names(Arc::make_mut(&mut ending), seats);
        decisions.endings.push(ending);
    }

    fn next_round(&mut self, _: &Field, _: &mut Decisions) -> Option<HostAction> {
        if !self.awaits_host() {
            return None;
        }
        self.rounds_allowed = Some(self.pairing.rounds_over() + 1);
        Some(HostAction::BeganRound)
    }

    fn begin_round(&mut self, draw: RoundDraw, decisions: &mut Decisions) {
        self.pairing.begin_round(&draw);
        decisions.results.push(ContestResult::Draw(draw));
    }

    fn awaits_host(&self) -> bool {
        self.rounds_allowed.is_some_and(|allowed| self.pairing.rounds_over() >= allowed)
    }

    fn news_of(&self, number: EntrantNo, field: &Field, now: PlayTime) -> RowNews {
        let entrant = &field[number];
        let opponents = if entrant.is_playing { &self.seated } else { &self.kept_waiting };
        let opponent = opponents.get(&number).map(|&other| field[other].who());
        let awaited_since = if opponent.is_some() { entrant.awaited_since } else { None };
        let waited = awaited_since.map(|since| now.since(since).as_secs());
        RowNews { opponent, waited, ..RowNews::default() }
    }

    fn stop(&mut self, cause: Cause, field: &Field, decisions: &mut Decisions) {
        self.stopped = Some(cause);
        decisions.end_games(field, |_| Outcome::void(cause));
    }

    fn end(&self, field: &Field, now: PlayTime) -> Option<ContestState> {
        let goes_on = (0..field.len()).any(|entrant| self.has_games_left(entrant, field, now));
        (!goes_on).then_some(ContestState::Over)
    }

    fn stage(&self) -> Stage {
        self.pairing.stage()
    }

    fn kept(&self, now: PlayTime) -> KeptSchedule {
        let has_limit = self.pairing.deadline().is_some();
        let elapsed = if has_limit { now.since(self.begins) } else { Duration::ZERO };
        KeptSchedule { elapsed, rounds_allowed: self.rounds_allowed, round: None }
    }

    fn take_up(&mut self, kept: KeptSchedule, results: &[ContestResult], _: &Field, _: PlayTime) {
        self.rounds_allowed = kept.rounds_allowed;
        for result in results {
            match result {
                ContestResult::Game(game) => self.pairing.record(*game),
                ContestResult::Draw(draw) => self.pairing.begin_round(draw),
                _ => {}
            }
        }
    }

    fn time_left(&self, now: PlayTime) -> Option<Duration> {
        Some(self.pairing.deadline()?.since(now.max(self.begins)))
    }

    fn next_for_each(&self, field: &Field, now: Now) -> Option<Vec<Next>> {
        let is_in_rounds = matches!(self.stage(), Stage::Round(_));
        let awaits_host = self.awaits_host();
        let next = |(number, entrant): (EntrantNo, &Entrant)| match self.kept_waiting.get(&number) {
            _ if entrant.is_playing => Next::Playing,
            _ if self.pairing.bye() == Some(number) => Next::Bye,
            _ if !self.has_games_left(number, field, now.certain) => Next::End,
            _ if awaits_host => Next::Host,
            _ if is_in_rounds && !self.pairing.is_drawn(number) => Next::Round,
            _ if entrant.is_busy() => Next::OwnGame,
            _ if self.is_resting(entrant, now.play) => Next::Break(self.rest),
            Some(&other) => Next::Absentee(field[other].who(), self.terms.grace),
            None => Next::Opponent,
        };
        Some(field.iter().enumerate().map(next).collect())
    }
}
