//! Tests that run over the whole table, so that a new game gets them by being in it.

use proptest::collection::vec;
use proptest::prelude::any;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::config::Config;
use crate::model::{Ranking, Seat};
use crate::sim::fuzz;
use crate::text::{Charset, Dismissal, Lang, Reason, Refusal, Warning, fold, width};

pub fn spec(name: &str) -> MatchSpec {
    GameName::named(name).unwrap().spec()
}

pub fn ruleset(name: &str) -> Ruleset {
    spec(name).ruleset
}

/// One of each reason that the server or any game can give.
pub fn reasons() -> impl Iterator<Item = Box<dyn Reason>> {
    let of_games = Ruleset::all().flat_map(|ruleset| (ruleset.game().test_support.illegal_moves)());
    [Refusal::samples(), Warning::samples(), Dismissal::samples()]
        .into_iter()
        .flatten()
        .chain(of_games)
}

fn start(ruleset: Ruleset, rng: &mut StdRng) -> Box<dyn AnyGame> {
    (ruleset.game().start)(ruleset.options, Deal::default(), &Config::default().games, rng)
}

#[test]
fn the_menu_keeps_its_numbers_and_every_game_can_be_asked_for() {
    let menu = Vec::from_iter(GameName::menu().iter().map(|(_, name)| name.key()));
    assert_eq!(menu[..6], ["tictactoe", "baseball", "computer", "race", "ultimate", "duel"]);
    assert!(menu.len() <= 9, "a menu number is one digit");
    for name in GameName::all() {
        let spellings = [name.word().en, name.word().ko].map(GameName::named);
        assert_eq!(spellings, [Some(name); 2], "two games would share records");
        assert_eq!(name.spec().name(), name);
    }
}

#[test]
fn every_game_plays_to_an_end_and_does_what_its_row_says() {
    let rng = &mut StdRng::seed_from_u64(1);
    for ruleset in Ruleset::all() {
        let (info, mut game) = (ruleset.game(), start(ruleset, rng));
        for tries in 0.. {
            let Some(seat) = Seat::all(info.seats).find(|&seat| game.may_move(seat)) else {
                break;
            };
            assert!(tries < 10_000, "{ruleset:?} never ends");
            let view = game.view(Viewer::Player(seat));
            assert!(view.hint(seat, 1000).is_some(), "{ruleset:?}");
            if ruleset.is_for_two() && seat == Seat(0) {
                let chosen = view.computer_move(seat, Level::ALL[tries % 3], 1000, rng);
                game.play_text(seat, &chosen.expect("the computer has no move")).unwrap();
            } else {
                let _ = game.play_text(seat, &(info.test_support.random_move)(&view.json(), rng));
            }
        }
        assert!(game.verdict().is_some(), "{ruleset:?} has nobody to move and no verdict");
        assert!(game.view(Viewer::Afterwards).review(Seat(0), 1000).is_some());
        assert!(game.score(false).is_some() || !matches!(info.ranking, Ranking::Average { .. }));
    }
}

#[test]
fn fuzz_moves() {
    let rulesets = proptest::sample::select(Vec::from_iter(Ruleset::all()));
    fuzz::run((rulesets, vec(fuzz::moves(), 0..40), any::<u64>()), |(ruleset, moves, seed)| {
        let (info, mut game) = (ruleset.game(), start(ruleset, &mut StdRng::seed_from_u64(seed)));
        let seats = Vec::from_iter(Seat::all(info.seats));
        for (text, &seat) in moves.iter().zip(seats.iter().cycle()) {
            let before = game.transcript();
            let played = game.play_text(seat, &fold(text));
            assert_eq!(played.is_err(), game.transcript() == before);
        }
        let restored = ruleset.restore(&game.transcript()).unwrap();
        assert_eq!(restored.view(Viewer::Afterwards), game.view(Viewer::Afterwards));
        ruleset.restore(&moves.concat());
    });
}

#[test]
fn a_refusal_is_one_line_of_80_columns_in_ascii_or_in_korean_that_cp949_has() {
    for reason in reasons() {
        let [en, ko] = [Lang::En, Lang::Ko].map(|lang| format!("! {}", reason.for_terminal(lang)));
        assert!(en.is_ascii() && !ko.is_ascii(), "{reason:?}");
        assert!(width(&en) <= 80 && width(&ko) <= 80, "{en}\n{ko}");
        assert!(!reason.for_page(Lang::En).is_empty() && !reason.for_page(Lang::Ko).is_empty());
        let mut encoded = Vec::new();
        Charset::Cp949.encode(&ko, &mut encoded);
        assert_eq!(encoding_rs::EUC_KR.decode(&encoded).0, ko);
    }
}

#[test]
fn the_manual_lists_the_key_of_every_refusal() {
    let manual = include_str!("../../docs/json.md");
    for reason in reasons() {
        assert!(manual.contains(&format!("`{}`", reason.key())), "{}", reason.key());
    }
}
