//! What a finished game does to its players' records: the rules of the ladder.

use std::net::IpAddr;

use super::cache::{GuestGame, RecordCache};
use crate::games::FinishedGame;
use crate::model::{
    Opponent, PlayerId, Ranking, RatingChange, Record, Seat, SeatResult, StreakNews, Unrated,
};

/// How often in a day one player's games against the guests of one address are rated.
const RATED_GUEST_GAMES: usize = 5;

/// One person in the game that is being tallied.
struct Side {
    player: PlayerId,
    address: IpAddr,
    result: SeatResult,
    record: Record,
}

/// Adds a game that ended at `now` to the cache, and returns how it moves the ratings.
pub fn tally(
    game: &FinishedGame,
    cache: &mut RecordCache,
    now: i64,
) -> Result<Vec<RatingChange>, Unrated> {
    let name = game.spec.record_name();
    let seats = Seat::all(game.seats.len()).zip(&game.seats);
    let mut sides = Vec::from_iter(seats.filter_map(|(seat, who)| {
        let (player, address) = who.person?;
        let record = cache.record(player, name).as_of(now);
        Some(Side { player, address, result: game.verdict.result(seat), record })
    }));
    let ratings = match (name.ranking(), &mut sides[..], game.score) {
        (Ranking::Rating, ..) if !game.all_moved => Err(Unrated::NoMove),
        (Ranking::Rating, [first, second], _) => rate([first, second], cache, now),
        (Ranking::Average { .. }, [alone], Some(score)) => {
            alone.record.add_to_average(score, alone.result == SeatResult::Won && !game.hinted);
            Ok(Vec::new())
        }
        _ => Ok(Vec::new()),
    };
    for Side { player, result, mut record, .. } in sides {
        record.count(result);
        cache.set_record(player, name, record);
    }
    ratings
}

/// Adds a go at a daily puzzle to its player's streak. Any other game gives `None`.
pub fn tally_daily(game: &FinishedGame, cache: &mut RecordCache) -> Option<StreakNews> {
    let day = game.spec.day()?;
    let player = game.players().next()?;
    let name = game.spec.record_name();
    let mut record = cache.record(player, name);
    let is_counted = record.streak.add(day, game.verdict.result(Seat(0)) == SeatResult::Won);
    cache.set_record(player, name, record);
    Some(StreakNews {
        days: record.streak.days,
        is_counted,
        is_guest: !cache.is_registered(player),
    })
}

/// A game is rated for both sides or for neither.
fn rate(
    sides: [&mut Side; 2],
    cache: &mut RecordCache,
    now: i64,
) -> Result<Vec<RatingChange>, Unrated> {
    // For each side: who the other is to them, and the other's rating before this game.
    let others = [
        (as_opponent(sides[1], sides[0].player, cache, now), sides[1].record.rating),
        (as_opponent(sides[0], sides[1].player, cache, now), sides[0].record.rating),
    ];
    let mut guest_games = Vec::new();
    for (side, (opponent, _)) in sides.iter().zip(others).filter(|(_, (o, _))| o.is_guests()) {
        let mut recent = cache.guest_games(side.player).to_vec();
        recent.retain(|game| game.is_recent(now));
        if recent.iter().filter(|game| game.opponent == opponent).count() >= RATED_GUEST_GAMES {
            return Err(Unrated::SameGuests);
        }
        recent.push(GuestGame { opponent, ended: now });
        guest_games.push((side.player, recent));
    }
    for (player, games) in guest_games {
        cache.set_guest_games(player, games);
    }
    let changes = sides.into_iter().zip(others).map(|(side, (opponent, theirs))| {
        let before = side.record.points();
        side.record.rate(side.result, opponent, &theirs, now);
        RatingChange {
            before,
            after: side.record.points(),
            provisional: side.record.is_provisional(),
        }
    });
    Ok(changes.collect())
}

/// Who `side` is to the player whom they played.
fn as_opponent(side: &Side, of: PlayerId, cache: &mut RecordCache, now: i64) -> Opponent {
    if cache.is_registered(side.player) {
        Opponent::registered(side.player)
    } else {
        cache.guests_at(side.address, of, now)
    }
}
