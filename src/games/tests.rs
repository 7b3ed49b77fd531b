//! Tests that run over the whole table, so that a new game gets them by being in it.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::any;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::config::Config;
use crate::model::{Ranking, Seat};
use crate::sim::fuzz;
use crate::text::{Charset, Dismissal, Lang, Phrase, Reason, Refusal, Warning, fold, width};

pub fn kind(name: &str) -> Kind {
    Kind::named(name).unwrap()
}

/// One of each reason that the server or any game can give.
pub fn reasons() -> impl Iterator<Item = Box<dyn Reason>> {
    let of_games = Kind::all().flat_map(|kind| (kind.entry().test_support.illegal_moves)());
    [Refusal::samples(), Warning::samples(), Dismissal::samples()]
        .into_iter()
        .flatten()
        .chain(of_games)
}

fn start(kind: Kind, rng: &mut StdRng) -> Box<dyn AnyGame> {
    (kind.entry().start)(&Config::default().games, rng)
}

#[test]
fn the_menu_keeps_its_numbers_and_every_game_can_be_asked_for() {
    let menu = Vec::from_iter(Kind::menu().map(Kind::key));
    assert_eq!(menu[..4], ["tictactoe", "baseball", "computer", "race"]);
    assert!(menu.len() <= 9, "a menu number is one digit");
    let variants = Kind::menu().flat_map(Kind::variants).map(|(_, variant)| variant);
    assert!(BTreeSet::from_iter(Kind::menu().chain(variants)).into_iter().eq(Kind::all()));
    assert!(Kind::all().all(|game| kind(game.key()) == game), "two games would share records");
}

#[test]
fn an_argument_picks_a_level_or_a_variant() {
    let parse = |name, argument| GameChoice::parse(kind(name), argument);
    let against = |name, level, goes_second| {
        Some(GameChoice {
            kind: kind(name),
            computer: Some(ComputerOpponent { level, goes_second }),
        })
    };
    for argument in ["hard", "어려움", "tictactoe hard", "hard tic tac toe", "1 hard"] {
        assert_eq!(parse("computer", argument), against("computer", Level::Hard, false));
    }
    for argument in ["race easy first", "first easy 4", "숫자 야구 대결 쉬움 선공"] {
        assert_eq!(parse("computer", argument), against("race", Level::Easy, true));
    }
    assert_eq!(parse("computer", "first"), against("computer", Level::Normal, true));
    for argument in ["baseball", "easy hard", "0", "9", "chess", "race race"] {
        assert_eq!(parse("computer", argument), None, "{argument}");
    }
    assert_eq!(parse("baseball", "3"), Some(kind("baseball").into()));
    assert_eq!(parse("baseball", "4"), Some(kind("baseball4").into()));
    for (name, argument) in [("race", "4"), ("race", "hard"), ("baseball4", "4"), ("ttt", "3")] {
        assert_eq!(parse(name, argument), None);
    }
    let shown = ["computer", "baseball", "race"].map(|name| GameChoice::arguments(kind(name)).en);
    assert_eq!(shown, ["[easy|normal|hard] [race|ultimate|duel] [first]", "[4]", ""]);
}

#[test]
fn every_game_plays_to_an_end_and_does_what_its_entry_says() {
    let rng = &mut StdRng::seed_from_u64(1);
    for kind in Kind::all() {
        let (entry, mut game) = (kind.entry(), start(kind, rng));
        for tries in 0.. {
            let Some(seat) = Seat::all(entry.seats.count()).find(|&seat| game.may_move(seat))
            else {
                break;
            };
            assert!(tries < 10_000, "{kind:?} never ends");
            let view = game.view(Viewer::Player(seat));
            assert!(view.hint(seat, 1000).is_some(), "{kind:?}");
            if kind.against_computer().is_some() && seat == Seat(0) {
                let chosen = view.computer_move(seat, Level::ALL[tries % 3], 1000, rng);
                game.play_text(seat, &chosen.expect("the computer has no move")).unwrap();
            } else {
                let _ = game.play_text(seat, &(entry.test_support.random_move)(&view.json(), rng));
            }
        }
        assert!(game.verdict().is_some(), "{kind:?} has nobody to move and no verdict");
        assert!(game.view(Viewer::Afterwards).review(Seat(0), 1000).is_some());
        assert!(game.score(false).is_some() || !matches!(entry.ranking, Ranking::Average { .. }));
    }
}

#[test]
fn fuzz_moves() {
    let kinds = proptest::sample::select(Vec::from_iter(Kind::all()));
    fuzz::run((kinds, vec(fuzz::moves(), 0..40), any::<u64>()), |(kind, moves, seed)| {
        let (entry, mut game) = (kind.entry(), start(kind, &mut StdRng::seed_from_u64(seed)));
        let seats = Vec::from_iter(Seat::all(entry.seats.count()));
        for (text, &seat) in moves.iter().zip(seats.iter().cycle()) {
            let before = game.transcript();
            let played = game.play_text(seat, &fold(text));
            assert_eq!(played.is_err(), game.transcript() == before);
        }
        let restored = (entry.restore)(&game.transcript()).unwrap();
        assert_eq!(restored.view(Viewer::Afterwards), game.view(Viewer::Afterwards));
        (entry.restore)(&moves.concat());
    });
}

#[test]
fn a_refusal_is_one_line_of_80_columns_in_ascii_or_in_korean_that_cp949_has() {
    for reason in reasons() {
        let [en, ko] = [Lang::En, Lang::Ko].map(|lang| format!("! {}", (&&*reason).to(lang)));
        assert!(en.is_ascii() && !ko.is_ascii(), "{reason:?}");
        assert!(width(&en) <= 80 && width(&ko) <= 80, "{en}\n{ko}");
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
