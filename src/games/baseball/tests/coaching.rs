//! Hints, reviews and grades.

use rand::RngExt;
use serde_json::{Value, json};

use super::*;
use crate::games::baseball::hint::{Hint, hint};
use crate::games::baseball::review::review;
use crate::games::baseball::solver::Solver;
use crate::games::baseball::table::{Id, THREE_DIGITS};
use crate::text::{Lang, StyledText, TextFormat, width};

fn advise(game: &Baseball) -> Hint {
    hint(&game.view(Viewer::Player(FIRST)), FIRST, u32::MAX).unwrap()
}

#[test]
fn following_the_hints_takes_3151_guesses_in_all_and_never_more_than_6() {
    let innings = Vec::from_iter(secrets().map(|secret| {
        let mut game = Baseball::new(secret, 1, 11);
        while game.verdict().is_none() {
            game.play(FIRST, advise(&game).guess).unwrap();
        }
        assert!(game.transcript().contains("/11 0:123"));
        game.score(false).unwrap()
    }));
    assert_eq!((innings.iter().sum::<u32>(), innings.iter().max()), (3151, Some(&6)));
}

/// Plays every secret at once, by splitting them at each hint. Returns the innings of each.
fn follow_hints(sheet: &Scoresheet, secrets: Vec<Number>) -> Vec<usize> {
    let guess = hint(sheet, FIRST, u32::MAX).unwrap().guess;
    let mut parts = BTreeMap::<_, Vec<Number>>::new();
    for secret in secrets {
        let Score { strikes, balls } = guess.score(secret);
        parts.entry((strikes, balls)).or_default().push(secret);
    }
    let mut innings = Vec::new();
    for part in parts.into_values() {
        let mut next = sheet.clone();
        next.add(FIRST, guess, part[0]).unwrap();
        match part[..] {
            [only] => innings.push(next.completed() + usize::from(only != guess)),
            _ => innings.extend(follow_hints(&next, part)),
        }
    }
    innings
}

#[test]
fn with_four_digits_the_hints_take_23361_guesses_in_all_and_never_more_than_7() {
    let numbers = Length::Four.numbers().iter().copied();
    let secrets = numbers.filter(|number| number.can_be_secret()).collect();
    let innings =
        follow_hints(&Scoresheet::new(Length::Four, 1, 11, Secrets::Dealt(None)), secrets);
    let total: usize = innings.iter().sum();
    assert_eq!((innings.len(), innings.iter().max()), (4536, Some(&7)));
    assert_eq!(total, 23_361);
}

#[test]
fn a_four_digit_review_counts_what_was_left_and_the_last_hint_can_be_the_secret() {
    let view = Baseball::restore(Length::Four, 1, "4721/3 0:3568 0:5386")
        .unwrap()
        .view(Viewer::Afterwards);
    let notes = review(&view, FIRST).unwrap().notes;
    let summary = Vec::from_iter(
        notes.iter().map(|note| (note.facts.remaining, note.best == note.facts.guess())),
    );
    assert_eq!(summary, [(300, true), (300, false)]);
    let last = hint(&view, FIRST, u32::MAX).unwrap();
    assert!(last.guess.fits(&view.clues(FIRST).unwrap()));
}

/// The fewest guesses in all, by trying every guess at every step with no bound or symmetry.
#[derive(Default)]
struct BruteForce(HashMap<Vec<Id>, u32>);

impl BruteForce {
    fn cost(&mut self, secrets: &[Id]) -> u32 {
        if let Some(&known) = self.0.get(secrets) {
            return known;
        }
        let best = (0..720).filter_map(|guess| self.cost_of(guess, secrets)).min().unwrap();
        self.0.insert(secrets.to_vec(), best);
        best
    }

    /// `None` for a guess that teaches nothing.
    fn cost_of(&mut self, guess: Id, secrets: &[Id]) -> Option<u32> {
        let number = |id: Id| THREE_DIGITS.guesses[usize::from(id)];
        let mut parts = BTreeMap::<_, Vec<Id>>::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            let Score { strikes, balls } = number(guess).score(number(secret));
            parts.entry((strikes, balls)).or_default().push(secret);
        }
        let costs = parts.values().map(|part| (part != secrets).then(|| self.cost(part)));
        Some(secrets.len() as u32 + costs.sum::<Option<u32>>()?)
    }
}

#[test]
fn the_solver_agrees_with_brute_force_on_small_sets() {
    let (mut rng, mut solver) = (StdRng::seed_from_u64(2), Solver::new(&THREE_DIGITS));
    let mut brute = BruteForce::default();
    for _ in 0..60 {
        // Sets that play leaves are the hard ones: their members are alike.
        let mut set = Vec::from_iter(0..648);
        while set.len() > 10 {
            set = THREE_DIGITS
                .split(rng.random_range(0..720), &set)
                .choose(&mut rng)
                .unwrap()
                .clone();
        }
        let best = brute.cost(&set);
        assert_eq!(brute.cost_of(solver.best_guess(&set), &set), Some(best), "{set:?}");
        for guess in 0..720 {
            // A guess that teaches nothing costs each secret one more.
            let cost = brute.cost_of(guess, &set).unwrap_or(best + set.len() as u32);
            assert_eq!(solver.extra_cost(&set, guess), cost - best);
        }
    }
}

#[test]
fn in_the_last_inning_a_hint_is_a_possible_secret() {
    let mut rng = StdRng::seed_from_u64(3);
    for secret in secrets() {
        let mut game = Baseball::new(secret, 1, 3);
        let wrong = Vec::from_iter(THREE_DIGITS.guesses.iter().copied().filter(|&n| n != secret));
        let guesses = Vec::from_iter(wrong.sample(&mut rng, 2).copied());
        guesses.iter().for_each(|&guess| game.play(FIRST, guess).unwrap());
        let fits = |n: &Number| guesses.iter().all(|guess| guess.score(*n) == guess.score(secret));
        let (possible, hint) = (Vec::from_iter(secrets().filter(fits)), advise(&game));
        assert!(possible.contains(&hint.guess));
        assert_eq!(hint.remaining, possible.len());
    }
}

#[test]
fn a_review_counts_what_each_guess_left_and_names_a_better_one() {
    let view = solo("472/11 0:135 0:153 0:472").view(Viewer::Afterwards);
    let notes = review(&view, FIRST).unwrap().notes;
    let summary = Vec::from_iter(
        notes.iter().map(|note| (note.facts.remaining, note.best == note.facts.guess())),
    );
    assert_eq!(summary[..2], [(180, true), (180, false)]);
    assert_eq!(summary[2].0, 1);
}

fn played(secret: &str, guesses: &str) -> Scoresheet {
    let length = if secret.len() == 4 { Length::Four } else { Length::Three };
    let guesses = String::from_iter(guesses.split(' ').map(|guess| format!(" 0:{guess}")));
    Baseball::restore(length, 1, &format!("{secret}/11{guesses}"))
        .unwrap()
        .view(Viewer::Player(FIRST))
}

fn reviewed(secret: &str, guesses: &str) -> Value {
    review(&played(secret, guesses), FIRST).unwrap().json(Lang::En)
}

#[test]
fn the_last_guess_of_each_of_these_games_has_its_known_loss() {
    for (secret, guesses, before, loss, contradicts) in [
        ("580", "750 670", 35, 0.171, None),
        ("580", "750 670 530", 6, 0.333, None),
        ("580", "750 670 530 580", 5, 0.4, None),
        ("472", "123 456 789", 44, 0.409, Some(1)),
        ("472", "274 427", 3, 1.0, Some(1)),
    ] {
        let review = reviewed(secret, guesses);
        let last = review["moves"].as_array().unwrap().last().unwrap();
        assert!((last["loss"].as_f64().unwrap() - loss).abs() < 0.0005, "{last}");
        let facts = ["before", "contradicts", "fits", "exact"].map(|field| &last[field]);
        assert_eq!(json!(facts), json!([before, contradicts, contradicts.is_none(), true]));
    }
}

#[test]
fn a_guess_in_the_last_inning_is_never_called_a_probe() {
    let mut cheap = 0;
    for secret in ["456", "405", "789", "548", "907"] {
        let review = reviewed(secret, "123 132 213 231 312 321 012 021 102 120 045");
        let last = &review["moves"][10];
        if last["fits"] == false {
            assert!(last["verdict"] != "probe" && last["better"].is_string(), "{last}");
            cheap += usize::from(last["loss"].as_f64() < Some(0.25));
        }
    }
    assert!(cheap > 0);
}

#[test]
fn a_possible_secret_in_the_last_inning_is_never_faulted() {
    for secret in ["125", "126", "127", "128", "129"] {
        let game = solo(&format!("{secret}/3 0:123 0:120 0:124"));
        let reviewed = review(&game.view(Viewer::Afterwards), FIRST).unwrap().json(Lang::En);
        let last = &reviewed["moves"][2];
        // With more innings to come, a probe would have been better.
        assert!(last["loss"].as_f64() > Some(0.25), "{last}");
        assert_eq!(last["verdict"], "sound");
    }
}

#[test]
fn a_review_praises_the_winning_guess_and_says_which_clue_rules_a_guess_out() {
    let told = |secret, guesses| {
        let mut out = StyledText::new(TextFormat::plain(Lang::En, 80));
        review(&played(secret, guesses), FIRST).unwrap().tell(&mut out);
        out.as_str().to_owned()
    };
    let won = reviewed("580", "750 670 530 580");
    let verdicts = [0, 1, 2, 3].map(|at| &won["moves"][at]["verdict"]);
    assert_eq!(json!(verdicts), json!(["sound", "sound", "costly", "home_run"]));
    let innings = ["par", "loss", "luck"].map(|field| won[field].as_f64().unwrap());
    assert!((innings[0] + innings[1] - innings[2] - 4.0).abs() < 1e-9);
    assert!((innings[0] - 3151.0 / 648.0).abs() < 1e-9);
    let text = told("580", "750 670 530 580");
    assert!(
        text.contains("Home run! It was one of 5") && !text.contains("1 secret left"),
        "{text}"
    );

    let text = told("472", "123 456 789");
    assert!(text.contains("789 cannot be it: inning 1 would have been an out."), "{text}");
    assert!(text.lines().all(|line| width(line) <= 80), "{text}");
    assert!(reviewed("472", "123 456 789")["luck"].is_null());
}

#[test]
fn with_four_digits_a_loss_is_exact_once_few_secrets_are_left_and_never_negative() {
    let review = reviewed("4721", "1234 5678 2159 7012 4127 4721");
    for one in review["moves"].as_array().unwrap() {
        assert_eq!(one["exact"], one["before"].as_u64().unwrap() <= 50, "{one}");
        assert!(one["loss"].as_f64().unwrap() >= 0.0, "{one}");
    }
}

#[test]
fn a_grade_is_the_same_move_by_move_as_all_at_once_and_agrees_with_the_review() {
    let sheet = played("472", "123 456 789 274 427");
    let mut grade = Grade::default();
    for guesses in 0..=5 {
        grade = sheet.rewound(guesses).grade(FIRST, grade).unwrap();
    }
    assert_eq!(Some(grade), sheet.grade(FIRST, Grade::default()));
    let review = review(&sheet, FIRST).unwrap().json(Lang::En);
    let slips = review["moves"].as_array().unwrap().iter().filter(|one| one["verdict"] == "slip");
    assert_eq!((json!(grade.loss), grade.slips as usize), (review["loss"].clone(), slips.count()));
    assert!(grade.slips > 0);
}
