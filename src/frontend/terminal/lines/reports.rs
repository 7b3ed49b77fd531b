//! Lists and tables in words. No row starts with a name, which a player could have chosen to
//! look like a line of the server's.

use super::names::versus;
use super::{ending, standings};
use crate::games::{GameName, Ladder, Lineup, Perspective, StoredGame};
use crate::message::{
    Activity, HostAction, ListLength, Listing, Outsider, Presence, Report, ServerStatus,
};
use crate::model::{
    GAMES_FOR_A_PLACE, Name, OPPONENTS_FOR_A_PLACE, Ranking, Record, Seat, SeatResult, Standing,
};
use crate::session::{ALL, COMMANDS, Verb};
use crate::text::{ContestMsg, Msg, Phrase, Style, StyledText, padded, width};

pub fn show(report: &Report, page: &mut StyledText) {
    let lang = page.format.lang;
    match report {
        Report::Who(players) => who(players, page),
        Report::Games(games) if games.total == 0 => page.line(Msg::NoGames),
        Report::Games(games) => {
            page.line(Msg::Games { count: games.total });
            for (lineup, watchers) in &games.shown {
                game(lineup, *watchers, page);
            }
            the_rest(games, Some(Verb::Games), page);
        }
        Report::Stats { name, registered, records } => {
            page.push_styled_phrase(Style::Bold, Msg::RecordOf { name }).end_line();
            records.iter().for_each(|(name, record)| stats(name, record, page));
            if !registered {
                page.push_styled_phrase(Style::Dim, Msg::GuestRecord).end_line();
            }
        }
        Report::Top(ladder) => top(ladder, page),
        Report::History(name, games) if games.is_empty() => page.line(Msg::NoHistory { name }),
        Report::History(name, games) => {
            page.line(Msg::HistoryOf { name });
            games.iter().for_each(|(seat, game)| history(*seat, game, page));
        }
        Report::Replay(game) => {
            let (id, when, players) = (&game.id.0, &game.ended_text, &versus(&game.players, lang));
            page.push_styled_phrase(
                Style::Bold,
                Msg::ReplayOf {
                    id,
                    when,
                    game: &game.name.spec().ruleset.title().text(lang),
                    players,
                },
            )
            .end_line();
            let perspective = Perspective { players: &game.players, me: None, level: None };
            game.view.replay(perspective, page);
            ending::result(game.outcome, perspective, Some(&*game.view), page);
        }

        Report::Standings(table, own) => standings::show(table, *own, page),
        Report::Contests(contests) => {
            standings::list(&contests.shown, page);
            the_rest(contests, None, page);
        }
        Report::Status(figures) => status(figures, page),
    }
}

/// One row of `games`.
pub fn game(lineup: &Lineup, watchers: usize, page: &mut StyledText) {
    let lang = page.format.lang;
    page.push_str("- ").push(lineup.spec.ruleset.title().text(lang)).push_str(": ");
    page.push(versus(&lineup.players, lang));
    if watchers > 0 {
        page.push_phrase(Msg::Watchers { count: watchers });
    }
    page.end_line();
}

/// `verb` is the command that lists more with `all`, if there is one.
fn the_rest<T>(listing: &Listing<T>, verb: Option<Verb>, page: &mut StyledText) {
    if listing.total > listing.shown.len() {
        let count = listing.total - listing.shown.len();
        // Korean counts people with one word, and things with another.
        match verb {
            Some(Verb::Who) => page.push_phrase(ContestMsg::MorePeople { count }),
            _ => page.push_phrase(Msg::AndMore { count }),
        };
        let command = COMMANDS.iter().find(|command| Some(command.verb) == verb);
        if let Some(command) = command.filter(|_| listing.shown.len() <= ListLength::Short.rows()) {
            let [word, all] = [command.word, ALL].map(|word| word.text(page.format.lang));
            page.push_phrase(Msg::ListThemAll { command: &format_args!("{word} {all}") });
        }
        page.end_line();
    }
}

fn name_column<'a>(names: impl Iterator<Item = &'a Name>) -> usize {
    names.map(|name| width(name.as_str())).max().unwrap_or(0) + 2
}

fn who(players: &Listing<Presence>, page: &mut StyledText) {
    let (lang, column) = (page.format.lang, name_column(players.shown.iter().map(|row| &row.name)));
    page.line(Msg::Here { count: players.total });
    for Presence { name, activity, is_asker, for_host } in &players.shown {
        let address = for_host.map(|notes| notes.address);
        page.push_str("- ").push(padded(name, column));
        match *activity {
            Activity::Nothing => page.push_phrase(Msg::InLobby),
            Activity::Waiting(spec) => {
                page.push_phrase(Msg::Queued { game: &spec.ruleset.title().text(lang) })
            }
            Activity::Playing(spec) => {
                page.push_phrase(Msg::Playing { game: &spec.ruleset.title().text(lang) })
            }
            Activity::Watching(spec) => {
                page.push_phrase(Msg::Watching { game: &spec.ruleset.title().text(lang) })
            }
            Activity::Away(_) => page.push_phrase(Msg::Absent),
        };
        if *is_asker {
            page.push_phrase(Msg::You);
        }
        if let Some(address) = address {
            page.push(format_args!(", {address}"));
        }
        page.end_line();
    }
    the_rest(players, Some(Verb::Who), page);
}

fn stats(name: GameName, record: Record, page: &mut StyledText) {
    page.push_phrase(name.word()).push_str(": ");
    page.push_phrase(Msg::WonLost { won: record.won, lost: record.lost });
    if name.spec().seats() > 1 {
        page.push_phrase(Msg::Drawn { drawn: record.drawn });
    }
    if let Some(value) = record.standing(name.ranking()) {
        standing(value, page.push_str(", "));
    }
    page.end_line();
}

fn standing(standing: Standing, page: &mut StyledText) {
    match standing {
        Standing::Rating { rating, provisional: false } => page.push_phrase(Msg::Rating { rating }),
        Standing::Rating { rating, .. } => {
            page.push_phrase(Msg::Rating { rating }).push_phrase(Msg::Provisional)
        }
        Standing::Average { score, unit } => {
            page.push_phrase(Msg::Average { score, unit: &unit.text(page.format.lang) })
        }
    };
}

/// The asker's own line is always the last, so it is repeated unless it is that already.
fn top(Ladder { ruleset, best, own }: &Ladder<Name>, page: &mut StyledText) {
    let ranking = ruleset.game().ranking;
    page.push_styled_phrase(
        Style::Bold,
        Msg::Best { game: &ruleset.title().text(page.format.lang) },
    );
    if best.iter().chain([own]).any(|row| !row.record.has_place(ranking)) {
        let (games, opponents) = (GAMES_FOR_A_PLACE, OPPONENTS_FOR_A_PLACE);
        page.push_phrase(match ranking {
            Ranking::Rating => Msg::PlaceTakesOpponents { games, opponents },
            _ => Msg::PlaceTakes { games },
        });
    }
    page.end_line();
    let column = name_column(best.iter().map(|row| &row.who));
    for row in best {
        page.push(format_args!("{:3}. {}", row.rank.unwrap_or_default(), padded(&row.who, column)));
        ladder_record(&row.record, ranking, page);
        if row == own {
            page.push_phrase(Msg::You);
        }
        page.end_line();
    }
    if best.is_empty() {
        page.line(Msg::NobodyRanked);
    } else if best.last() != Some(own) {
        page.push_styled_phrase(Style::Cyan, Msg::OwnLine);
        match own.rank {
            Some(rank) => ladder_record(
                &own.record,
                ranking,
                page.push(format_args!(" {rank}. {}  ", own.who)),
            ),
            None => _ = page.push_phrase(Msg::NothingRanked),
        }
        page.end_line();
    }
}

fn ladder_record(record: &Record, ranking: Ranking, page: &mut StyledText) {
    if let Some(value) = record.standing(ranking) {
        standing(value, page);
    }
    page.push_str(", ").push_phrase(Msg::GameCount { count: record.counted(ranking) });
    if !record.has_place(ranking) {
        page.push_phrase(Msg::Unplaced);
    }
}

fn history(seat: Seat, game: &StoredGame, page: &mut StyledText) {
    let lang = page.format.lang;
    page.push(format_args!("#{} {} {}: ", game.id.0, game.ended_text, game.name.word().text(lang)));
    page.push_phrase(match game.outcome.verdict.map(|verdict| verdict.result(seat)) {
        Some(SeatResult::Won) => Msg::Won,
        Some(SeatResult::Lost) => Msg::Lost,
        _ => Msg::Drew,
    });
    let perspective = Perspective { players: &game.players, me: Some(seat), level: None };
    if let Some(other) = perspective.opponent() {
        page.push_phrase(Msg::Against { who: &perspective.who(other).to(lang) });
    }
    page.end_line();
}

pub fn did(action: &HostAction, page: &mut StyledText) {
    let words = action.to(page.format.lang).to_string();
    if !words.is_empty() {
        page.push(words).end_line();
    }
    if action.saved() == Some(false) {
        page.line(Msg::UntilRestart);
    }
    if let HostAction::Recoded { in_use, .. } = *action {
        page.line(if in_use { Msg::CodeInUse } else { Msg::PassCodeOn });
    }
}

pub fn turned_away(Outsider { address, has_list }: Outsider, page: &mut StyledText) {
    let address = &address;
    let (why, remedy) = if has_list {
        (Msg::NotListed { address }, Msg::AddToList)
    } else {
        (Msg::NotLocal { address }, Msg::GoPublic)
    };
    page.push_styled_phrase(Style::Warning, why).end_line();
    page.line(remedy);
}

fn status(status: &ServerStatus, page: &mut StyledText) {
    let &ServerStatus { players, held, registered, games, finished, .. } = status;
    page.line(Msg::StatusCounts { players, held, registered, games, finished });
    let up = status.uptime.as_secs();
    page.line(Msg::Uptime { hours: up / 3600, minutes: up / 60 % 60, seconds: up % 60 });
    page.line(if status.chat { Msg::ChatOn } else { Msg::ChatOff });
    page.line(if status.names { Msg::NamesOn } else { Msg::NamesOff });
    if status.paused {
        page.line(Msg::GamesArePaused);
    }
    if status.is_unsaved {
        page.push_styled_phrase(Style::Warning, Msg::SomeUnsaved).end_line();
    }
    if let Some(outsider) = status.first_outsider {
        turned_away(outsider, page);
    }
    if !status.projectors.is_empty() {
        let names = Vec::from_iter(status.projectors.iter().map(Name::as_str)).join(", ");
        page.line(ContestMsg::Projectors { names: &names });
    }
    page.line(Msg::Bans { count: status.bans.total });
    for (address, left) in &status.bans.shown {
        page.push_str("  ").push(address);
        if let Some(left) = left {
            page.push_phrase(Msg::MinutesLeft { minutes: left.as_secs().div_ceil(60).max(1) });
        }
        page.end_line();
    }
    the_rest(&status.bans, None, page);
    page.line(Msg::Refusals);
    for (limit, count) in &status.refusals {
        page.push(format_args!("  {}: {count}", limit.key())).end_line();
    }
}
