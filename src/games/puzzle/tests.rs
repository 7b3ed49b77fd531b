use std::collections::HashSet;

use rand::seq::IndexedRandom;

use super::making::PATTERNS;
use super::reasoning::{clues_at_once, solve};
use super::secret_set::SecretSet;
use super::*;
use crate::games::{Analysis, GameView, TestSupport};
use crate::model::Day;
use crate::text::Lang;

pub const SUPPORT: TestSupport = TestSupport {
    illegal_moves: IllegalMove::samples,
    random_move: |_, rng| b"123456789".sample(rng, 3).map(|&digit| char::from(digit)).collect(),
};

const ME: Seat = Seat(0);

fn number(text: &str) -> Number {
    Number::parse(text, Length::Three).unwrap()
}

fn fitting(clues: &[Clue]) -> Vec<Number> {
    Length::Three.secrets_that_fit(clues)
}

fn dealt(deal: Deal, seed: u64) -> Puzzle {
    Puzzle::dealt(deal, &mut StdRng::seed_from_u64(seed))
}

/// Numbers that are neither the secret nor refused.
fn wrong_answers(game: &Puzzle) -> Vec<Number> {
    fitting(&[]).into_iter().filter(|&answer| answer != game.riddle.secret).collect()
}

#[test]
fn the_bits_agree_with_scoring_for_every_guess_and_result() {
    for &guess in Length::Three.numbers() {
        let scores =
            HashSet::<_>::from_iter(fitting(&[]).iter().map(|&secret| guess.score(secret)));
        for clue in scores.into_iter().map(|score| Clue { guess, score }) {
            let alone = |secret: &Number| {
                let places = secret.digits().iter().enumerate();
                places.fold(SecretSet::all(), |set, (at, &digit)| {
                    set & SecretSet::with_digit_at(at, digit)
                })
            };
            let wanted =
                fitting(&[clue]).iter().map(alone).fold(SecretSet::default(), |a, b| a | b);
            assert_eq!(SecretSet::allowed_by(clue), wanted, "{clue:?}");
        }
    }
}

#[test]
fn every_puzzle_has_one_answer_and_no_spare_clue_and_needs_the_steps_of_its_level() {
    for level in Level::ALL {
        let mut seen = HashSet::new();
        let patterns = (0..PATTERNS).map(|number| Riddle::pattern(level, number).clone());
        let fresh = (0..1000).map(|seed| dealt(Deal::Fresh(level), seed).riddle);
        for Riddle { secret, clues } in patterns.chain(fresh) {
            assert_eq!(fitting(&clues), [secret]);
            assert!(clues.iter().all(|clue| clue.guess != secret));
            for left_out in 0..clues.len() {
                let mut others = clues.clone();
                others.remove(left_out);
                assert!(fitting(&others).len() > 1, "{clues:?}");
            }
            for tried in Level::ALL {
                let is_enough = clues_at_once(tried) >= clues_at_once(level);
                assert_eq!(solve(&clues, tried).is_some(), is_enough, "{clues:?}");
            }
            let outs = clues.iter().filter(|clue| clue.score.is_out()).count();
            assert!(level != Level::Easy || clues[0].score.is_out());
            assert!(level != Level::Hard || outs == 0);
            seen.insert(clues);
        }
        assert_eq!(seen.len(), PATTERNS + 1000);
    }
}

#[test]
fn every_step_keeps_the_secret_and_says_something_and_no_hint_gives_the_answer() {
    for (seed, level) in (0..900).zip(Level::ALL.into_iter().cycle()) {
        let mut game = dealt(Deal::Fresh(level), seed);
        let secret = game.riddle.secret;
        let steps = solve(&game.riddle.clues, level).unwrap();
        for step in &steps {
            let mut places = step.after.grid.places().iter().zip(secret.digits());
            assert!(places.all(|(place, &digit)| place.has(digit)));
            assert!(step.sentences().len() > 1, "{step:?}");
        }
        assert_eq!(steps.last().unwrap().after.grid.json().concat(), secret.to_string());
        for answer in wrong_answers(&game).into_iter().take(2) {
            game.play(ME, answer).unwrap();
            let hint = game.view(Viewer::Player(ME)).hint(ME, 0).unwrap().json(Lang::En);
            assert!(hint["remaining"].as_u64().unwrap() > 1, "{hint}");
        }
    }
}

#[test]
fn the_variants_of_a_puzzle_take_the_same_reasoning_and_have_different_answers() {
    for (seed, level) in (0..30).zip(Level::ALL.into_iter().cycle()) {
        let variants = (0..72).map(|number| dealt(Deal::Variant { level, number }, seed).riddle);
        let mut shapes = HashSet::new();
        let mut secrets = HashSet::new();
        for Riddle { secret, clues } in variants {
            assert_eq!(fitting(&clues), [secret]);
            let steps = solve(&clues, level).unwrap().into_iter();
            let scores = Vec::from_iter(clues.iter().map(|clue| clue.score));
            shapes.insert((scores, Vec::from_iter(steps.map(|step| (step.clues, step.remaining)))));
            secrets.insert(secret);
        }
        assert_eq!((shapes.len(), secrets.len()), (1, 72));
    }
}

#[test]
fn a_daily_follows_from_its_day_alone_and_keeps_its_secret_until_it_is_tried() {
    let of_day = |day, seed| dealt(Deal::Daily(Day(day)), seed);
    assert_eq!(of_day(20_000, 1).riddle, of_day(20_000, 2).riddle);
    assert_ne!(of_day(20_000, 1).riddle, of_day(20_001, 1).riddle);
    let mut game = of_day(20_000, 1);
    let given_away = |game: &Puzzle| {
        let view = game.view(Viewer::Afterwards);
        let review = view.review(ME, 0).unwrap().json(Lang::En);
        (view.secret.is_some(), !review["steps"].as_array().unwrap().is_empty())
    };
    assert_eq!(given_away(&game), (false, false));
    game.play(ME, wrong_answers(&game)[0]).unwrap();
    assert_eq!(given_away(&game), (true, true));
}

#[test]
fn there_are_three_tries_and_what_cannot_be_an_answer_costs_none() {
    let mut game = Puzzle::restore("472/easy/135,274,906 427").unwrap();
    assert_eq!(game.play(ME, number("047")), Err(IllegalMove::StartsWithZero));
    assert_eq!(game.play(ME, number("427")), Err(IllegalMove::Tried));
    assert_eq!(game.parse("447"), Err(IllegalMove::Repeated { digit: 4 }));
    game.play(ME, number("172")).unwrap();
    let state = game.view(Viewer::Player(ME)).json();
    assert_eq!([0, 1].map(|at| state["moves"][at]["breaks"].as_u64()), [Some(2), Some(1)]);
    assert!(state["secret"].is_null() && game.verdict().is_none());
    for (last, verdict, score) in [("472", Verdict::Won(ME), 3), ("742", Verdict::Lost, 4)] {
        let mut over = Puzzle::restore(&format!("{} {last}", game.transcript())).unwrap();
        assert_eq!((over.verdict(), over.score(false)), (Some(verdict), Some(score)));
        assert_eq!(over.play(ME, number("123")), Err(IllegalMove::Over));
    }
}

#[test]
fn a_rival_sees_no_digit_and_a_projector_sees_the_secret_only_on_the_last_slide() {
    let [one, other] = [0, 1].map(|number| dealt(Deal::Variant { level: Level::Hard, number }, 1));
    assert_eq!(one.view(Viewer::Rival).json(), other.view(Viewer::Rival).json());
    let slides = one.view(Viewer::Afterwards).slides();
    let with_secret = slides.iter().position(|slide| !slide.json()["secret"].is_null());
    assert_eq!(with_secret, Some(slides.len() - 1));
}
