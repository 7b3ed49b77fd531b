//! What a finished game does to its players' records: the rules of the ladder.

use std::collections::BTreeMap;

use super::cache::{GuestGame, RecordCache};
use crate::games::Kind;
use crate::message::FinishedGame;
use crate::model::{
    DAY, Opponent, PlayerId, Ranking, RatingChange, Record, Seat, SeatResult, Unrated,
};

/// How often in a day one player's games against the guests of one address are rated.
const RATED_GUEST_GAMES: usize = 5;

/// What the cache will hold if the transaction in progress commits.
#[derive(Default)]
pub struct Changes {
    pub records: BTreeMap<(PlayerId, Kind), Record>,
    pub guest_games: BTreeMap<PlayerId, Vec<GuestGame>>,
}

/// One person in the game that is being tallied.
struct Side {
    player: PlayerId,
    /// Who they are to their opponent.
    counts_as: Opponent,
    result: SeatResult,
    record: Record,
}

impl Changes {
    /// Adds a game that ended at `now`, and returns how it moves the ratings.
    pub fn tally(
        &mut self,
        game: &FinishedGame,
        cache: &RecordCache,
        now: i64,
    ) -> Result<Vec<RatingChange>, Unrated> {
        let kind = game.counts_as();
        let seats = Seat::all(game.seats.len()).zip(&game.seats);
        let mut sides = Vec::from_iter(seats.filter_map(|(seat, who)| {
            let (player, address) = who.person?;
            let pending = self.records.get(&(player, kind)).copied();
            Some(Side {
                player,
                counts_as: match cache.is_registered(player) {
                    true => Opponent::registered(player),
                    false => Opponent::guests_at(address),
                },
                result: game.verdict.result(seat),
                record: pending.unwrap_or_else(|| cache.record(player, kind)).as_of(now),
            })
        }));
        let ratings = match (kind.entry().ranking, &mut sides[..], game.score) {
            (Ranking::Rating, ..) if !game.all_moved => Err(Unrated::NoMove),
            (Ranking::Rating, [first, second], _) => self.rate([first, second], cache, now),
            (Ranking::Average { .. }, [alone], Some(score)) => {
                alone.record.add_to_average(score, alone.result == SeatResult::Won && !game.hinted);
                Ok(Vec::new())
            }
            _ => Ok(Vec::new()),
        };
        for Side { player, result, mut record, .. } in sides {
            record.count(result);
            self.records.insert((player, kind), record);
        }
        ratings
    }

    /// A game is rated for both sides or for neither.
    fn rate(
        &mut self,
        sides: [&mut Side; 2],
        cache: &RecordCache,
        now: i64,
    ) -> Result<Vec<RatingChange>, Unrated> {
        let others = [&sides[1], &sides[0]].map(|other| (other.counts_as, other.record.rating));
        let mut guest_games = Vec::new();
        for (side, (opponent, _)) in sides.iter().zip(others).filter(|(_, (o, _))| o.is_guests()) {
            let pending = self.guest_games.get(&side.player).map(Vec::as_slice);
            let mut recent = pending.unwrap_or(cache.guest_games(side.player)).to_vec();
            recent.retain(|game| now - game.ended < DAY);
            if recent.iter().filter(|game| game.opponent == opponent).count() >= RATED_GUEST_GAMES {
                return Err(Unrated::SameGuests);
            }
            recent.push(GuestGame { opponent, ended: now });
            guest_games.push((side.player, recent));
        }
        self.guest_games.extend(guest_games);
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
}
