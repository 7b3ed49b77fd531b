//! Lists and tables in words. No row starts with a name, which a player could have chosen to
//! look like a line of the server's.

use super::names::versus;
use super::{class, ending, standings};
use crate::games::{
    GameName, Grade, Ladder, Lineup, ListedGame, MatchSpec, Perspective, StoredGame,
};
use crate::message::{
    Activity, ClaimState, HostAction, ListLength, Listing, MatchState, Outsider, Presence, Report,
    ServerStatus,
};
use crate::model::{
    GAMES_FOR_A_PLACE, Name, OPPONENTS_FOR_A_PLACE, Ranking, Record, Seat, SeatResult, Standing,
};
use crate::session::{ALL, COMMANDS, Verb};
use crate::text::{ContestMsg, Msg, Phrase, Style, StyledText, padded, widest};

pub fn show(report: &Report, out: &mut StyledText) {
    match report {
        Report::Who(players) => who(players, out),
        Report::Games(games) if games.total == 0 => out.line(Msg::NoGames),
        Report::Games(games) => {
            out.line(Msg::Games { count: games.total });
            for (lineup, watchers) in &games.shown {
                game(lineup, *watchers, out);
            }
            the_rest(games, Some(Verb::Games), out);
        }
        Report::Matches(games) => {
            out.line(ContestMsg::Matches { count: games.total });
            for game in &games.shown {
                match_state(game, out);
            }
            the_rest(games, None, out);
        }
        Report::Stats { name, registered, records } => {
            out.styled_line(Style::Bold, Msg::RecordOf { name });
            for (name, record) in records.iter() {
                stats(name, record, out);
            }
            if !registered {
                out.styled_line(Style::Dim, Msg::GuestRecord);
            }
        }
        Report::Top(ladder) => top(ladder, out),
        Report::History(name, games) if games.is_empty() => out.line(Msg::NoHistory { name }),
        Report::History(name, games) => {
            out.line(Msg::HistoryOf { name });
            for (seat, game) in games {
                history(*seat, game, out);
            }
        }
        Report::Replay(game) => replay(game, out),
        Report::Played(contest, games) => {
            out.line(ContestMsg::Played { id: contest.0, count: games.total });
            for game in &games.shown {
                played(game, out);
            }
            the_rest(games, None, out);
        }
        Report::Standings(table, own) => standings::show(table, *own, out),
        Report::Contests(contests) => {
            standings::list(&contests.shown, out);
            the_rest(contests, None, out);
        }
        Report::Roll { class, rows, is_for_newcomer } => {
            class::roll(class, rows, *is_for_newcomer, out)
        }
        Report::Classes(classes) => class::list(classes, out),
        Report::Season { season, with_absentees } => class::season(season, *with_absentees, out),
        Report::Status(figures) => status(figures, out),
    }
}

fn played(ListedGame { id, round, players, .. }: &ListedGame, out: &mut StyledText) {
    out.push(format_args!("#{} ", id.0));
    if let Some(number) = *round {
        out.push_phrase(ContestMsg::RoundColumn { number: number.into() }).push_str(" ");
    }
    out.push(versus(players, out.format.lang)).end_line();
}

fn match_state(game: &MatchState, out: &mut StyledText) {
    let MatchState { lineup, to_move, waited, away, moves_made, grade } = game;
    let lang = out.format.lang;
    let names = |seats: &[Seat]| {
        let names = seats.iter().map(|seat| lineup.players[seat.index()].to_text(lang));
        Vec::from_iter(names).join(", ")
    };
    out.push_str("- ").push(versus(&lineup.players, lang));
    out.push_phrase(ContestMsg::ToMove { names: &names(to_move), seconds: waited.as_secs() });
    if let Some(Grade { remaining, slips, .. }) = *grade {
        out.push_phrase(ContestMsg::Hunt { inning: moves_made + 1, remaining, slips });
    }
    if !away.is_empty() {
        out.push_phrase(ContestMsg::IsAway { names: &names(away) });
    }
    out.end_line();
}

fn replay(stored: &StoredGame, out: &mut StyledText) {
    let game = &stored.name.spec().ruleset.title().text(out.format.lang);
    let players = &versus(&stored.players, out.format.lang);
    let when = &stored.ended_text;
    out.styled_line(Style::Bold, Msg::ReplayOf { id: &stored.id.0, when, game, players });
    let perspective = Perspective { players: &stored.players, me: None, level: None };
    stored.view.replay(perspective, out);
    ending::result(stored.outcome, perspective, Some(&*stored.view), out);
}

/// One row of `games`.
pub fn game(lineup: &Lineup, watchers: usize, out: &mut StyledText) {
    let lang = out.format.lang;
    out.push_str("- ").push(lineup.spec.ruleset.title().text(lang)).push_str(": ");
    out.push(versus(&lineup.players, lang));
    if watchers > 0 {
        out.push_phrase(Msg::Watchers { count: watchers });
    }
    out.end_line();
}

/// `verb` is the command that lists more with `all`, if there is one.
fn the_rest<T>(listing: &Listing<T>, verb: Option<Verb>, out: &mut StyledText) {
    if listing.total > listing.shown.len() {
        let count = listing.total - listing.shown.len();
        // Korean counts people with one word, and things with another.
        match verb {
            Some(Verb::Who) => out.push_phrase(ContestMsg::MorePeople { count }),
            _ => out.push_phrase(Msg::AndMore { count }),
        };
        let is_short = listing.shown.len() <= ListLength::Short.rows();
        if is_short && let Some(command) = COMMANDS.iter().find(|row| Some(row.verb) == verb) {
            let [word, all] = [command.word, ALL].map(|word| word.text(out.format.lang));
            out.push_phrase(Msg::ListThemAll { command: &format_args!("{word} {all}") });
        }
        out.end_line();
    }
}

fn who(players: &Listing<Presence>, out: &mut StyledText) {
    let lang = out.format.lang;
    let column = widest(players.shown.iter().map(|row| row.name.as_str())) + 2;
    let title = |spec: MatchSpec| spec.ruleset.title().text(lang);
    out.line(Msg::Here { count: players.total });
    for Presence { name, activity, is_asker, for_host } in &players.shown {
        out.push_str("- ").push(padded(name, column));
        match *activity {
            Activity::Nothing => out.push_phrase(Msg::InLobby),
            Activity::Waiting(spec) => out.push_phrase(Msg::Queued { game: &title(spec) }),
            Activity::Playing(spec) => out.push_phrase(Msg::Playing { game: &title(spec) }),
            Activity::Watching(spec) => out.push_phrase(Msg::Watching { game: &title(spec) }),
            Activity::Away(_) => out.push_phrase(Msg::Absent),
        };
        if *is_asker {
            out.push_phrase(Msg::You);
        }
        if let Some(notes) = for_host {
            out.push_str(", ").push(notes.address);
            if let Some(name) = &notes.same_browser {
                out.push_phrase(ContestMsg::SameBrowser { name });
            }
        }
        out.end_line();
    }
    the_rest(players, Some(Verb::Who), out);
}

fn stats(name: GameName, record: Record, out: &mut StyledText) {
    out.push_phrase(name.word()).push_str(": ");
    out.push_phrase(Msg::WonLost { won: record.won, lost: record.lost });
    if name.spec().seats() > 1 {
        out.push_phrase(Msg::Drawn { drawn: record.drawn });
    }
    if let Some(value) = record.standing(name.ranking()) {
        standing(value, out.push_str(", "));
    }
    if record.streak.days > 0 {
        out.push_str(", ").push_phrase(Msg::Streak { days: record.streak.days });
    }
    out.end_line();
}

fn standing(standing: Standing, out: &mut StyledText) {
    match standing {
        Standing::Rating { rating, provisional: false } => out.push_phrase(Msg::Rating { rating }),
        Standing::Rating { rating, .. } => {
            out.push_phrase(Msg::Rating { rating }).push_phrase(Msg::Provisional)
        }
        Standing::Average { score, unit } => {
            out.push_phrase(Msg::Average { score, unit: &unit.text(out.format.lang) })
        }
    };
}

/// The asker's own line is always the last, so it is repeated unless it is that already.
fn top(Ladder { ruleset, best, own }: &Ladder<Name>, out: &mut StyledText) {
    let ranking = ruleset.game().ranking;
    let game = &ruleset.title().text(out.format.lang);
    out.push_styled_phrase(Style::Bold, Msg::Best { game });
    if best.iter().chain([own]).any(|row| !row.record.has_place(ranking)) {
        let games = GAMES_FOR_A_PLACE;
        out.push_phrase(match ranking {
            Ranking::Rating => Msg::PlaceTakesOpponents { games, opponents: OPPONENTS_FOR_A_PLACE },
            _ => Msg::PlaceTakes { games },
        });
    }
    out.end_line();
    let column = widest(best.iter().map(|row| row.who.as_str())) + 2;
    for row in best {
        out.push(format_args!("{:3}. {}", row.rank.unwrap_or_default(), padded(&row.who, column)));
        ladder_record(&row.record, ranking, out);
        if row == own {
            out.push_phrase(Msg::You);
        }
        out.end_line();
    }
    if best.is_empty() {
        out.line(Msg::NobodyRanked);
    } else if best.last() != Some(own) {
        out.push_styled_phrase(Style::Cyan, Msg::OwnLine);
        if let Some(rank) = own.rank {
            out.push(format_args!(" {rank}. {}  ", own.who));
            ladder_record(&own.record, ranking, out);
        } else {
            out.push_phrase(Msg::NothingRanked);
        }
        out.end_line();
    }
    if own.record.rated >= GAMES_FOR_A_PLACE && !own.record.has_place(ranking) {
        out.styled_line(Style::Dim, Msg::GuestsAreOne);
    }
}

fn ladder_record(record: &Record, ranking: Ranking, out: &mut StyledText) {
    if let Some(value) = record.standing(ranking) {
        standing(value, out);
    }
    out.push_str(", ").push_phrase(Msg::GameCount { count: record.counted(ranking) });
    if !record.has_place(ranking) {
        out.push_phrase(Msg::Unplaced);
    }
}

fn history(seat: Seat, game: &StoredGame, out: &mut StyledText) {
    let lang = out.format.lang;
    out.push(format_args!("#{} {} {}: ", game.id.0, game.ended_text, game.name.word().text(lang)));
    out.push_phrase(match game.outcome.verdict.map(|verdict| verdict.result(seat)) {
        Some(SeatResult::Won) => Msg::Won,
        Some(SeatResult::Lost) => Msg::Lost,
        _ => Msg::Drew,
    });
    let perspective = Perspective { players: &game.players, me: Some(seat), level: None };
    if let Some(other) = perspective.opponent() {
        out.push_phrase(Msg::Against { who: &perspective.who(other).to(lang) });
    }
    out.end_line();
}

pub fn did(action: &HostAction, out: &mut StyledText) {
    let words = action.to_text(out.format.lang);
    if !words.is_empty() {
        out.push(words).end_line();
    }
    if action.saved() == Some(false) {
        out.line(Msg::UntilRestart);
    }
    if let HostAction::Recoded { in_use, .. } = *action {
        out.line(if in_use { Msg::CodeInUse } else { Msg::PassCodeOn });
    }
}

pub fn turned_away(Outsider { address, has_list }: Outsider, out: &mut StyledText) {
    if has_list {
        out.styled_line(Style::Warning, Msg::NotListed { address: &address });
        out.line(Msg::AddToList);
    } else {
        out.styled_line(Style::Warning, Msg::NotLocal { address: &address });
        out.line(Msg::GoPublic);
    }
}

fn status(status: &ServerStatus, out: &mut StyledText) {
    let &ServerStatus { players, held, registered, games, finished, .. } = status;
    out.line(Msg::StatusCounts { players, held, registered, games, finished });
    let up = status.uptime.as_secs();
    out.line(Msg::Uptime { hours: up / 3600, minutes: up / 60 % 60, seconds: up % 60 });
    out.line(if status.chat { Msg::ChatOn } else { Msg::ChatOff });
    out.line(if status.choices.are_names_off { Msg::NamesOff } else { Msg::NamesOn });
    settings(status, out);
    if status.paused {
        out.line(Msg::GamesArePaused);
    }
    if status.is_unsaved {
        out.styled_line(Style::Warning, Msg::SomeUnsaved);
    }
    if let Some(outsider) = status.first_outsider {
        turned_away(outsider, out);
    }
    if !status.projectors.is_empty() {
        let names = Vec::from_iter(status.projectors.iter().map(Name::as_str)).join(", ");
        out.line(ContestMsg::Projectors { names: &names });
    }
    for claim in &status.claims {
        class::claim(ClaimState::Received, claim, out);
    }
    out.line(Msg::Bans { count: status.bans.total });
    for (address, left) in &status.bans.shown {
        out.push_str("  ").push(address);
        if let Some(left) = left {
            out.push_phrase(Msg::MinutesLeft { minutes: left.as_secs().div_ceil(60).max(1) });
        }
        out.end_line();
    }
    the_rest(&status.bans, None, out);
    out.line(Msg::Refusals);
    for (limit, count) in &status.refusals {
        out.push(format_args!("  {}: {count}", limit.key())).end_line();
    }
}

/// What `set` changes, where there is anything to say.
fn settings(status: &ServerStatus, out: &mut StyledText) {
    if let Some(link) = &status.link {
        out.line(Msg::StatusLink { link });
    }
    if status.addresses.len() > 1 {
        let addresses = status.addresses.iter().map(|own| own.address.to_string());
        out.line(Msg::StatusAddresses { list: &Vec::from_iter(addresses).join(", ") });
    }
    if !status.choices.words.is_empty() {
        out.line(Msg::StatusWords { list: &status.choices.words.join(", ") });
    }
    if !status.choices.allow.is_empty() {
        let networks = status.choices.allow.iter().map(ToString::to_string);
        out.line(Msg::StatusAllow { list: &Vec::from_iter(networks).join(", ") });
    }
}
