//! Which message each list, record and stored game is.

use std::sync::Arc;

use super::protocol::{
    Fields, GamesRow, MatchesRow, Message, OfferRow, PlayedRow, Rank, TopRow, Totals, WhoRow,
};
use super::{class, contest, finished, host, winner};
use crate::games::{GameName, Ladder, LadderRow, Lineup, ListedGame, Ruleset, StoredGame};
use crate::message::{
    Action, Activity, MatchState, Overview, PlayerStatus, Presence, Report, Role, Waiting,
};
use crate::model::{Name, Record, Seat, Standing, Verdict};

pub fn report(report: &Report) -> Message<'_> {
    match report {
        Report::Who(list) => {
            Message::Who { total: list.total, players: list.shown.iter().map(who_row).collect() }
        }
        Report::Games(list) => {
            Message::Games { total: list.total, games: list.shown.iter().map(games_row).collect() }
        }
        Report::Matches(list) => Message::Matches {
            total: list.total,
            games: list.shown.iter().map(matches_row).collect(),
        },
        Report::Stats { name, registered, records } => {
            let rows = records.iter().map(|(game, record)| (game.key(), totals(game, &record)));
            let records = Fields(rows.collect());
            Message::Stats { name, registered: *registered, records }
        }
        Report::Top(Ladder { ruleset, best, own }) => Message::Top {
            game: ruleset.key(),
            players: best.iter().map(|row| top_row(*ruleset, row)).collect(),
            you: top_row(*ruleset, own),
        },
        Report::History(name, games) => {
            let games = games.iter().map(|(seat, game)| replay(game, Some(*seat)));
            Message::History { name, games: games.collect() }
        }
        Report::Replay(game) => replay(game, None),
        Report::Played(contest, list) => Message::Played {
            contest: contest.0,
            total: list.total,
            games: list.shown.iter().map(played_row).collect(),
        },
        Report::Standings(table, own) => Message::Standings(contest::standings(table, *own)),
        Report::Contests(list) => Message::Contests {
            total: list.total,
            contests: list.shown.iter().map(contest::stored).collect(),
        },
        Report::Roll { class, rows, .. } => Message::Roll { class, players: rows },
        Report::Classes(classes) => Message::Classes { classes },
        Report::Season { season, with_absentees } => {
            Message::Season(class::season(season, *with_absentees))
        }
        Report::Status(status) => Message::Status {
            players: status.players,
            held: status.held,
            registered: status.registered,
            games: status.games,
            finished: status.finished,
            uptime: status.uptime.as_secs(),
            chat: status.chat,
            banned: status.bans.total,
            bans: status.bans.shown.iter().map(|&(address, _)| address).collect(),
            refusals: Fields(status.refusals.iter().map(|&(limit, n)| (limit.key(), n)).collect()),
            paused: status.paused,
            names: !status.choices.are_names_off,
            projectors: &status.projectors,
            unsaved: status.is_unsaved,
            turned_away: status.first_outsider.map(host::turned_away),
            claims: &status.claims,
            showing: status.showing.map(|id| id.0),
            interrupted: status.interrupted.as_ref().map(contest::fields),
            top_half: status.choices.is_top_half,
            shown_game: status.shown_game.map(|id| id.0),
            link: status.link.as_deref(),
            addresses: &status.addresses,
            chosen_address: status.choices.address.as_ref().map(|own| own.address),
            other_device: status.has_other_device,
            words: &status.choices.words,
            allow: &status.choices.allow,
        },
    }
}

pub fn lobby(Overview { players, games, waiting }: &Overview) -> Message<'_> {
    let waiting = waiting.iter().map(|(ruleset, name)| (ruleset.key(), name));
    Message::Lobby {
        total: players.total,
        players: players.shown.iter().map(who_row).collect(),
        in_play: games.total,
        games: games.shown.iter().map(games_row).collect(),
        waiting: Fields(waiting.collect()),
    }
}

pub fn player_status(status: &PlayerStatus) -> Message<'_> {
    let (waiting, asked_again) = match &status.waiting {
        None => (None, None),
        Some(Waiting::Queue(ruleset)) => (Some(ruleset.key()), None),
        Some(Waiting::Rematch(name)) => (None, Some(name)),
    };
    let offers = status.offers.iter().map(|offer| OfferRow {
        name: &offer.from,
        game: offer.ruleset.key(),
        rematch: offer.is_rematch,
    });
    Message::PlayerStatus {
        entrant: status.role == Role::Entrant,
        in_the_running: status.is_in_the_running,
        waiting,
        asked_again,
        challenged: &status.challenged,
        offers: offers.collect(),
        following: status.is_following,
        can: Action::ALL.into_iter().filter(|&action| status.can.has(action)).collect(),
        lesson: status.lesson.as_ref(),
        claim: status.claim.as_ref(),
        friend: status.friend.as_ref(),
    }
}

fn games_row((lineup, watchers): &(Arc<Lineup>, usize)) -> GamesRow<'_> {
    let game = lineup.spec.name().key();
    GamesRow { game, players: &lineup.players, watchers: *watchers }
}

fn played_row(&ListedGame { id, round, ref players, verdict }: &ListedGame) -> PlayedRow<'_> {
    PlayedRow { id: id.0, round, players, winner: winner(verdict), draw: verdict == Verdict::Drawn }
}

fn matches_row(game: &MatchState) -> MatchesRow<'_> {
    let MatchState { lineup, to_move, waited, away, moves_made, grade } = game;
    let names = |seats: &[Seat]| seats.iter().map(|seat| &lineup.players[seat.index()]).collect();
    MatchesRow {
        game: lineup.spec.name().key(),
        players: &lineup.players,
        to_move: names(to_move),
        waited: waited.as_secs(),
        away: names(away),
        contest: lineup.contest.map(|tag| tag.id.0),
        inning: lineup.round().map(|_| moves_made + 1),
        remaining: grade.map(|grade| grade.remaining),
        slips: grade.map(|grade| grade.slips),
    }
}

fn who_row(Presence { name, activity, for_host, .. }: &Presence) -> WhoRow<'_> {
    let (doing, spec) = match *activity {
        Activity::Nothing => ("lobby", None),
        Activity::Waiting(spec) => ("waiting", Some(spec)),
        Activity::Playing(spec) => ("playing", Some(spec)),
        Activity::Watching(spec) => ("watching", Some(spec)),
        Activity::Away(spec) => ("away", Some(spec)),
    };
    WhoRow { name, doing, game: spec.map(|spec| spec.name().key()), for_host: for_host.as_ref() }
}

pub fn top_row(ruleset: Ruleset, row: &LadderRow<Name>) -> TopRow<'_> {
    let LadderRow { rank, who, record } = row;
    let ranking = ruleset.game().ranking;
    let placed = record.has_place(ranking);
    TopRow { name: who, record: totals(GameName::Of(ruleset), record), rank: *rank, placed }
}

fn totals(game: GameName, record: &Record) -> Totals {
    let rank = record.standing(game.ranking()).map(|standing| match standing {
        Standing::Rating { rating, provisional } => Rank::Rating { rating, provisional },
        Standing::Average { score, .. } => Rank::Average { average: score },
    });
    let streak = game.spec().is_puzzle().then_some(record.streak.days);
    Totals { won: record.won, lost: record.lost, drawn: record.drawn, rank, streak }
}

fn replay(stored: &StoredGame, seat: Option<Seat>) -> Message<'_> {
    let game = finished(stored.name, &stored.players, stored.outcome, Some(&stored.view), seat);
    Message::Replay { game, id: stored.id.0, ended: stored.ended }
}
