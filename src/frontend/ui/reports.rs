//! Lists and tables in words. No row starts with a name, which a player could have chosen to
//! look like a line of the server's.

use super::ending;
use super::text::{title, versus};
use crate::games::{Cast, Kind};
use crate::message::{Deed, Doing, Listing, Report, Status};
use crate::model::{Fate, Name, Record, Seat, Standing, StoredGame};
use crate::text::{Msg, Page, Phrase, Style, padded, width};

pub fn show(report: &Report, page: &mut Page) {
    let lang = page.look.lang;
    match report {
        Report::Who(players) => who(players, page),
        Report::Games(games) if games.total == 0 => page.say(Msg::NoGames),
        Report::Games(games) => {
            page.say(Msg::Games { count: games.total });
            for (lineup, watchers) in &games.shown {
                page.push("- ").put(title(lineup.kind, lang)).push(": ");
                page.put(versus(&lineup.players, lang));
                if *watchers > 0 {
                    page.word(Msg::Watchers { count: *watchers });
                }
                page.end();
            }
            the_rest(games, page);
        }
        Report::Stats { name, registered, records } => {
            page.styled(Style::Bold, Msg::RecordOf { name }).end();
            Kind::ALL
                .into_iter()
                .zip(&**records)
                .for_each(|(kind, record)| stats(kind, record, page));
            if !registered {
                page.styled(Style::Dim, Msg::GuestRecord).end();
            }
        }
        Report::Top(kind, best) => top(*kind, best, page),
        Report::History(name, games) if games.is_empty() => page.say(Msg::NoHistory { name }),
        Report::History(name, games) => {
            page.say(Msg::HistoryOf { name });
            games.iter().for_each(|(seat, game)| history(*seat, game, page));
        }
        Report::Replay(game) => {
            let (id, when, players) = (&game.id.0, &game.ended_text, &versus(&game.players, lang));
            page.styled(
                Style::Bold,
                Msg::ReplayOf { id, when, game: &title(game.kind, lang), players },
            )
            .end();
            let cast = Cast { players: &game.players, me: None };
            game.view.scene().replay(cast, page);
            ending::result(game.outcome, cast, Some(game.view.scene()), page);
        }
        Report::Did(deed) => did(deed, page),
        Report::Status(figures) => status(figures, page),
    }
}

fn the_rest<T>(listing: &Listing<T>, page: &mut Page) {
    if listing.total > listing.shown.len() {
        page.say(Msg::AndMore { count: listing.total - listing.shown.len() });
    }
}

fn name_column<T>(rows: &[(Name, T)]) -> usize {
    rows.iter().map(|(name, _)| width(name.as_str())).max().unwrap_or(0) + 2
}

fn who(players: &Listing<(Name, Doing)>, page: &mut Page) {
    let (lang, column) = (page.look.lang, name_column(&players.shown));
    page.say(Msg::Here { count: players.total });
    for (index, (name, doing)) in players.shown.iter().enumerate() {
        page.push("- ").put(padded(name, column));
        match *doing {
            Doing::Nothing => page.word(Msg::InLobby),
            Doing::Waiting(kind) => page.word(Msg::Queued { game: &title(kind, lang) }),
            Doing::Playing(kind) => page.word(Msg::Playing { game: &title(kind, lang) }),
            Doing::Watching(kind) => page.word(Msg::Watching { game: &title(kind, lang) }),
            Doing::Away(_) => page.word(Msg::Absent),
        };
        if index == 0 {
            page.word(Msg::You);
        }
        page.end();
    }
    the_rest(players, page);
}

fn stats(kind: Kind, record: &Record, page: &mut Page) {
    page.push(kind.entry().word.text(page.look.lang)).push(": ");
    page.word(Msg::WonLost { won: record.won, lost: record.lost });
    if kind.seats() > 1 {
        page.word(Msg::Drawn { drawn: record.drawn });
    }
    if let Some(value) = record.standing(kind) {
        standing(value, page.push(", "));
    }
    page.end();
}

fn standing(standing: Standing, page: &mut Page) {
    match standing {
        Standing::Rating { rating, provisional: false } => page.word(Msg::Rating { rating }),
        Standing::Rating { rating, .. } => page.word(Msg::Rating { rating }).word(Msg::Provisional),
        Standing::Average(innings) => page.word(Msg::Average { innings }),
    };
}

fn top(kind: Kind, best: &[(Name, Record)], page: &mut Page) {
    page.styled(Style::Bold, Msg::Best { game: &title(kind, page.look.lang) }).end();
    let column = name_column(best);
    for (place, (name, record)) in (1..).zip(best) {
        page.put(format_args!("{place:3}. {}", padded(name, column)));
        if let Some(value) = record.standing(kind) {
            standing(value, page);
        }
        page.push(", ").say(Msg::GameCount { count: record.counted(kind) });
    }
    if best.is_empty() {
        page.say(Msg::NobodyRanked);
    }
}

fn history(seat: Seat, game: &StoredGame, page: &mut Page) {
    let lang = page.look.lang;
    page.put(format_args!(
        "#{} {} {}: ",
        game.id.0,
        game.ended_text,
        game.kind.entry().word.text(lang)
    ));
    page.word(match game.outcome.verdict.map(|verdict| verdict.fate(seat)) {
        Some(Fate::Won) => Msg::Won,
        Some(Fate::Lost) => Msg::Lost,
        _ => Msg::Drew,
    });
    let cast = Cast { players: &game.players, me: Some(seat) };
    if let Some(other) = cast.opponent() {
        page.word(Msg::Against { who: &cast.who(other).to(lang) });
    }
    page.end();
}

fn did(deed: &Deed, page: &mut Page) {
    page.say(match deed {
        Deed::Kicked(name) => Msg::DidKick { name },
        Deed::Ban { address, banned: true, .. } => Msg::DidBan { address },
        Deed::Ban { address, .. } => Msg::DidUnban { address },
        Deed::Muted(name, true) => Msg::DidMute { name },
        Deed::Muted(name, false) => Msg::DidUnmute { name },
        Deed::Released(name) => Msg::DidRelease { name },
    });
    if let Deed::Ban { saved: false, .. } = deed {
        page.say(Msg::UntilRestart);
    }
}

fn status(status: &Status, page: &mut Page) {
    let &Status { players, held, registered, games, finished, .. } = status;
    page.say(Msg::StatusCounts { players, held, registered, games, finished });
    let up = status.uptime.as_secs();
    page.say(Msg::Uptime { hours: up / 3600, minutes: up / 60 % 60, seconds: up % 60 });
    page.say(if status.chat { Msg::ChatOn } else { Msg::ChatOff });
    page.say(Msg::Bans { count: status.bans.total });
    for address in &status.bans.shown {
        page.push("  ").put(address).end();
    }
    the_rest(&status.bans, page);
    page.say(Msg::Refusals);
    for (limit, count) in &status.refusals {
        page.put(format_args!("  {}: {count}", limit.key())).end();
    }
}
