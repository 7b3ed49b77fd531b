//! The Swiss: a few rounds, in each of which equals meet. [`swiss_draw`](super::swiss_draw) makes
//! each round's pairs.

use std::collections::BTreeMap;

use super::points::by_buchholz;
use super::swiss_draw::{self, Contender};
use super::{
    DrawJob, EntrantNo, Forfeit, FormatRules, Length, Pair, Pairing, Play, PlayedGame, Readiness,
    RoundDraw, Stage, Team, Tiebreak,
};
use crate::games::Round;
use crate::model::PlayTime;
use crate::text::Word;

pub const FORMAT: FormatRules = FormatRules {
    word: Word::new("swiss", "스위스").or(&["스위스리그"]),
    arguments: Word::new("GAME [ROUNDS]", "<게임> [<라운드 수>]"),
    about: Word::new(
        "Each round you meet someone new with about your points. A win is 2, a draw 1.",
        "라운드마다 점수가 비슷한 새 상대를 만납니다. 이기면 2점, 비기면 1점입니다.",
    ),
    length: Length {
        usual: 0,
        most: 50,
        label: Word::new("Rounds", "라운드 수"),
        terms: Word::new("{n} round{}", "{n}라운드"),
    },
    least_entrants: 2,
    most_entrants: 500,
    late_entry: true,
    has_bracket: false,
    can_be_manual: true,
    tiebreak: Some(Tiebreak::Buchholz),
    play: Play::InPairs(|plan, _, _| Box::new(Swiss::new(plan.length))),
    tally: by_buchholz,
};

pub struct Swiss {
    rounds: u16,
    drawn: u16,
    /// This round's games that have no result yet, and its bye.
    pending: Vec<Pair>,
    bye: Option<EntrantNo>,
    /// Only for those who have been drawn. It is a map because others may still enter.
    history: BTreeMap<EntrantNo, History>,
}

#[derive(Clone, Default)]
struct History {
    met: Vec<EntrantNo>,
    /// How many more games they have begun than their opponents have.
    extra_first_moves: i32,
    moved_first_last: Option<bool>,
    has_had_bye: bool,
}

impl Swiss {
    pub fn new(rounds: u16) -> Self {
        Self { rounds, drawn: 0, pending: Vec::new(), bye: None, history: BTreeMap::new() }
    }

    /// The draw knows each by their place in `entrants`, which is in order. Their points come later.
    fn contender(
        &self,
        entrant: EntrantNo,
        entrants: &[EntrantNo],
        team: Option<Team>,
    ) -> Contender {
        let history = self.history.get(&entrant).cloned().unwrap_or_default();
        Contender {
            points: 0,
            met: history
                .met
                .iter()
                .filter_map(|other| entrants.binary_search(other).ok())
                .collect(),
            extra_first_moves: history.extra_first_moves,
            moved_first_last: history.moved_first_last,
            has_had_bye: history.has_had_bye,
            team,
        }
    }
}

impl Pairing for Swiss {
    fn due(&self, field: &[Readiness], _: &[Option<Team>], _: PlayTime) -> Vec<Pair> {
        let is_free = |pair: &Pair| pair.iter().all(|&one| field[one] != Readiness::Occupied);
        self.pending.iter().copied().filter(is_free).collect()
    }

    /// Whoever is away is drawn too, so that a short drop does not cost a round.
    fn next_draw(&self, field: &[Readiness], teams: &[Option<Team>]) -> Option<DrawJob> {
        if !self.pending.is_empty() || self.drawn == self.rounds {
            return None;
        }
        let entrants =
            Vec::from_iter((0..field.len()).filter(|&one| field[one] != Readiness::Withdrawn));
        let mut contenders =
            Vec::from_iter(entrants.iter().map(|&one| self.contender(one, &entrants, teams[one])));
        let rounds_left = self.rounds - self.drawn;
        Some(Box::new(move |points| {
            for (contender, &entrant) in contenders.iter_mut().zip(&entrants) {
                contender.points = points[entrant];
            }
            let Some(draw) = swiss_draw::draw(&contenders, rounds_left) else {
                return RoundDraw::default();
            };
            RoundDraw {
                pairs: draw.pairs.iter().map(|pair| pair.map(|place| entrants[place])).collect(),
                bye: draw.bye.map(|place| entrants[place]),
            }
        }))
    }

    fn begin_round(&mut self, draw: &RoundDraw) {
        if draw.pairs.is_empty() {
            self.rounds = self.drawn;
            return;
        }
        self.drawn += 1;
        self.pending = draw.pairs.clone();
        self.bye = draw.bye;
        if let Some(entrant) = draw.bye {
            self.history.entry(entrant).or_default().has_had_bye = true;
        }
    }

    fn record(&mut self, game: PlayedGame) {
        self.pending.retain(|&pair| pair != game.pair);
        for seat in [0, 1] {
            let history = self.history.entry(game.pair[seat]).or_default();
            history.met.push(game.pair[1 - seat]);
            if game.forfeit != Some(Forfeit::Absent) {
                history.extra_first_moves += if seat == 0 { 1 } else { -1 };
                history.moved_first_last = Some(seat == 0);
            }
        }
    }

    fn has_games_left(&self, entrant: EntrantNo, _: PlayTime) -> bool {
        self.drawn < self.rounds || self.is_drawn(entrant)
    }

    fn is_drawn(&self, entrant: EntrantNo) -> bool {
        self.pending.iter().any(|pair| pair.contains(&entrant))
    }

    fn rounds_over(&self) -> u16 {
        self.drawn - u16::from(!self.pending.is_empty())
    }

    fn bye(&self) -> Option<EntrantNo> {
        if self.pending.is_empty() { None } else { self.bye }
    }

    fn stage(&self) -> Stage {
        let round = Round { number: self.drawn, of: self.rounds };
        if self.pending.is_empty() { Stage::AfterRound(round) } else { Stage::Round(round) }
    }
}
