mod coaching;

use std::collections::{BTreeMap, HashMap};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::*;
use crate::games::TestSupport;

pub const SUPPORT: TestSupport = TestSupport {
    illegal_moves: IllegalMove::samples,
    random_move: |state, rng| {
        let length = state["digits"].as_u64().unwrap() as usize;
        b"0123456789".sample(rng, length).map(|&digit| char::from(digit)).collect()
    },
};

const FIRST: Seat = Seat(0);
const SECOND: Seat = Seat(1);

fn number(text: &str) -> Number {
    Number::parse(text, Length::Three).unwrap()
}

fn secrets() -> impl Iterator<Item = Number> {
    Length::Three.numbers().iter().copied().filter(|number| number.can_be_secret())
}

fn race(transcript: &str) -> Baseball {
    Baseball::restore(Length::Three, 2, transcript).unwrap()
}

fn solo(transcript: &str) -> Baseball {
    Baseball::restore(Length::Three, 1, transcript).unwrap()
}

/// How often each result comes up, in the order of strikes and then balls.
fn results(guesses: &[Number]) -> Vec<u32> {
    let mut counts = BTreeMap::new();
    for score in guesses.iter().flat_map(|guess| secrets().map(|secret| guess.score(secret))) {
        *counts.entry((score.strikes, score.balls)).or_default() += 1;
    }
    let possible = [(0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (1, 1), (1, 2), (2, 0), (3, 0)];
    assert!(counts.keys().eq(&possible));
    counts.into_values().collect()
}

#[test]
fn all_648_secrets_against_all_720_guesses_give_the_known_counts() {
    assert_eq!((secrets().count(), Length::Three.numbers().len()), (648, 720));
    let all = [136_080, 163_296, 40_824, 1296, 81_648, 27_216, 1944, 13_608, 648];
    assert_eq!(results(Length::Three.numbers()), all);
    assert_eq!(results(&[number("123")]), [180, 228, 60, 2, 114, 40, 3, 20, 1]);
}

#[test]
fn every_secret_is_equally_likely() {
    let (mut rng, mut counts) = (StdRng::seed_from_u64(1), HashMap::<String, f64>::new());
    for _ in 0..648 * 200 {
        *counts.entry(Number::secret(Length::Three, &mut rng).to_string()).or_default() += 1.0;
    }
    assert!(counts.len() == 648 && secrets().all(|n| counts.contains_key(&n.to_string())));
    // With 647 degrees of freedom, a fair draw passes 800 less than once in 10,000.
    let chi_squared: f64 = counts.values().map(|n| (n - 200.0).powi(2) / 200.0).sum();
    assert!(chi_squared < 800.0, "{chi_squared}");
}

#[test]
fn a_guess_is_different_digits_however_they_are_spaced() {
    for text in ["012", "0 1 2", "0,1,2", "0, 1, 2"] {
        assert_eq!(number(text).to_string(), "012");
    }
    let illegal = |text| Number::parse(text, Length::Three).unwrap_err();
    assert!(matches!(
        [illegal("12"), illegal("1234")],
        [IllegalMove::WrongLength { .. }, IllegalMove::WrongLength { .. }]
    ));
    assert!(matches!(illegal("121"), IllegalMove::Repeated { digit: 1, .. }));
    assert!(matches!(illegal("12a"), IllegalMove::NotAGuess { .. }));
}

#[test]
fn a_guess_already_made_costs_no_inning() {
    let mut game = solo("472/11 0:123 0:456");
    assert_eq!(game.play(FIRST, number("456")), Err(IllegalMove::Tried { inning: 2 }));
    assert_eq!(game.transcript(), "472/11 0:123 0:456");
}

#[test]
fn three_strikes_win_even_in_the_last_inning() {
    let ending = |game: Baseball| (game.verdict(), game.score(false));
    assert_eq!(ending(solo("472/2 0:123 0:472")), (Some(Verdict::Won(FIRST)), Some(2)));
    assert_eq!(ending(solo("472/2 0:123 0:274")), (Some(Verdict::Lost), Some(3)));
    let four = Baseball::restore(Length::Four, 1, "4721/2 0:4721").unwrap();
    assert_eq!(four.verdict(), Some(Verdict::Won(FIRST)));
}

#[test]
fn a_race_is_judged_when_the_inning_is_complete() {
    assert_eq!(race("472/2 0:472").verdict(), None);
    assert_eq!(race("472/2 0:472 1:123").verdict(), Some(Verdict::Won(FIRST)));
    assert_eq!(race("472/2 0:123 1:472").verdict(), Some(Verdict::Won(SECOND)));
    assert_eq!(race("472/2 1:472 0:472").verdict(), Some(Verdict::Drawn));
    assert_eq!(race("472/1 1:123 0:123").verdict(), Some(Verdict::Drawn));
    assert_eq!(race("472/2 1:123").play(SECOND, number("456")), Err(IllegalMove::AlreadyGuessed));
}

#[test]
fn a_view_holds_no_secret_and_no_guess_of_a_rival() {
    let game = race("472/11 0:123 1:456");
    let seen = |viewer| {
        let view = game.view(viewer);
        (view.hunted_by(FIRST), view.guesses[0].guess, view.guesses[1].guess)
    };
    let [secret, first, second] = ["472", "123", "456"].map(|text| Some(number(text)));
    assert_eq!(seen(Viewer::Player(FIRST)), (None, first, None));
    assert_eq!(seen(Viewer::Player(SECOND)), (None, None, second));
    assert_eq!(seen(Viewer::Watcher), (None, None, None));
    assert_eq!(seen(Viewer::Afterwards), (secret, first, second));
}

/// The innings that the computer takes over `secret`.
fn computer_hunts(secret: Number, level: Level, rng: &mut StdRng) -> u32 {
    let mut game = Baseball::new(secret, 1, 99);
    while game.verdict().is_none() {
        let guess = game.view(Viewer::Player(FIRST)).computer_move(FIRST, level, 0, rng).unwrap();
        game.play(FIRST, number(&guess)).unwrap();
    }
    game.score(false).unwrap()
}

#[test]
fn each_level_finds_the_secrets_sooner_than_the_one_below_and_hard_as_soon_as_the_coach() {
    let rng = &mut StdRng::seed_from_u64(4);
    let [easy, normal, hard] = Level::ALL
        .map(|level| Vec::from_iter(secrets().map(|secret| computer_hunts(secret, level, rng))));
    println!("innings in all: {:?}", [&easy, &normal, &hard].map(|all| all.iter().sum::<u32>()));
    assert_eq!(hard.iter().sum::<u32>(), 3151);
    for (better, worse) in [(&normal, &easy), (&hard, &normal)] {
        let races = || better.iter().zip(worse);
        let (won, lost) =
            (races().filter(|(a, b)| a < b).count(), races().filter(|(a, b)| a > b).count());
        assert!(2 * won > 3 * lost, "{won} won, {lost} lost");
    }
}

#[test]
fn the_computer_learns_nothing_from_the_secret_or_from_its_rival() {
    // 123 is out against both secrets.
    let games = ["456/11 0:123 1:456", "789/11 1:980 0:123"].map(race);
    for level in Level::ALL {
        let [one, other] = games.each_ref().map(|game| {
            let view = game.view(Viewer::Afterwards);
            view.computer_move(FIRST, level, 0, &mut StdRng::seed_from_u64(5)).unwrap()
        });
        assert_eq!(one, other);
    }
}

fn duel(transcript: &str) -> Duel {
    Duel::restore(Length::Three, transcript).unwrap()
}

fn typed(game: &mut Duel, seat: Seat, text: &str) -> Result<(), IllegalMove> {
    game.play(seat, game.parse(text)?)
}

#[test]
fn of_all_that_could_be_typed_a_duel_takes_just_the_648_secrets() {
    let texts = (0..10_000).map(|n| n.to_string()).chain((0..100).map(|n| format!("{n:03}")));
    let taken = texts.filter(|text| {
        let mut game = duel("-,-/11");
        let result = typed(&mut game, SECOND, text);
        assert_eq!(game.may_move(SECOND), result == Err(IllegalMove::BadSecret { count: 3 }));
        result.is_ok()
    });
    assert!(taken.eq(secrets().map(|secret| secret.to_string())));
}

#[test]
fn in_a_duel_each_hunts_what_the_other_chose_and_the_innings_run_as_in_a_race() {
    let mut game = Duel::new(Length::Three, 11, &mut StdRng::seed_from_u64(6));
    typed(&mut game, SECOND, "472").unwrap();
    assert_eq!(typed(&mut game, SECOND, "123"), Err(IllegalMove::AlreadyChosen));
    typed(&mut game, FIRST, "랜덤").unwrap();
    assert!(matches!(typed(&mut game, FIRST, "random"), Err(IllegalMove::NotAGuess { .. })));
    let dealt = game.view(Viewer::Afterwards).hunted_by(SECOND).unwrap();
    assert_eq!(game.transcript(), format!("{dealt},472/11"));
    for (guesses, verdict) in [
        ("0:935", None),
        ("0:472 1:935", None),
        ("0:935 1:935", Some(Verdict::Won(FIRST))),
        ("0:472 1:472", Some(Verdict::Won(SECOND))),
        ("1:472 0:935", Some(Verdict::Drawn)),
        ("0:123 1:123 0:456 1:456", Some(Verdict::Drawn)),
    ] {
        assert_eq!(duel(&format!("472,935/2 {guesses}")).verdict(), verdict, "{guesses}");
    }
}

#[test]
fn until_a_duel_is_over_a_view_is_the_same_whatever_was_chosen_and_whatever_the_other_guessed() {
    // In each pair the first seat's guesses, and all results, are alike.
    for pair in [["472,-/11", "935,-/11"], ["472,935/11 0:018 1:472", "546,762/11 0:018 1:546"]] {
        for viewer in [Viewer::Player(FIRST), Viewer::Watcher] {
            assert_eq!(duel(pair[0]).view(viewer), duel(pair[1]).view(viewer));
        }
        assert_ne!(duel(pair[0]).view(Viewer::Afterwards), duel(pair[1]).view(Viewer::Afterwards));
    }
}
