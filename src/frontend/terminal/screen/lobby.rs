//! The lobby on the stage: the games with whoever waits for each, the contest, and who is here.

use super::Scene;
use super::frame::Frame;
use super::layout::Area;
use crate::formats::ContestInfo;
use crate::frontend::terminal::lines;
use crate::games::{GameName, Ruleset, Size};
use crate::message::{Activity, Audience, Overview, Presence};
use crate::model::Name;
use crate::text::{
    ClassMsg, ContestMsg, Ink, Msg, Phrase, ScreenMsg, Style, StyledText, TextFormat, large_text,
    padded, shortened, widest,
};

const WIDEST: usize = 76;
/// With this many columns, each game has its description.
const COLUMNS_FOR_BLURBS: usize = 70;
const WORD_COLUMNS: usize = 13;
/// The rows that it takes to have gaps between the parts, a logo, and gaps between the games.
const ROWS_FOR_GAPS: usize = 14;
const ROWS_FOR_LOGO: usize = 26;
const ROWS_FOR_OPEN_MENU: usize = 38;

pub fn draw(scene: Scene, stage: Area, frame: &mut Frame) {
    let area = stage.centre(Size { rows: stage.rows, columns: WIDEST });
    let mut out = frame.text_for(area);
    let gap = |out: &mut StyledText| {
        if area.rows >= ROWS_FOR_GAPS {
            out.end_line();
        }
    };
    gap(&mut out);
    if area.rows >= ROWS_FOR_LOGO && area.columns >= COLUMNS_FOR_BLURBS {
        large_text("DUGOUT", 1).draw(Ink(Style::GreenLamp, '#'), &mut out);
        out.end_line();
        out.line(Msg::PickAGame);
        out.end_line();
    }
    match scene.progress {
        Some(progress) => {
            let id = progress.contest.id.0;
            let what = &progress.contest.plan.describe(out.format.lang);
            if area.rows >= ROWS_FOR_GAPS {
                out.styled_line(Style::Cyan, ContestMsg::Title { id, what });
            }
            lines::contest::progress(progress, &mut out);
        }
        None => {
            if let Some(lesson) = scene.state.status.class_to_join() {
                out.styled_line(Style::Good, ClassMsg::Opened { class: &lesson.class });
                gap(&mut out);
            }
            let is_low = area.rows < GameName::menu().len() + 3;
            if is_low {
                short_menu(scene, &mut out)
            } else {
                menu(scene, area.rows >= ROWS_FOR_OPEN_MENU, &mut out)
            }
            if let Some(contest) = scene.state.contest {
                gap(&mut out);
                let audience =
                    if scene.state.status.is_host { Audience::Host } else { Audience::Newcomer };
                if area.rows >= ROWS_FOR_GAPS {
                    lines::contest::announced(contest, audience, &mut out);
                } else {
                    short_contest(contest, &mut out);
                }
            }
        }
    }
    gap(&mut out);
    if let Some(overview) = scene.overview {
        people(overview, area.rows.saturating_sub(out.rows()), &mut out);
        gap(&mut out);
        games(overview, area.rows.saturating_sub(out.rows()), &mut out);
    }
    frame.write(area, &out, 0);
}

/// Someone who waits for that game of the menu, with any options.
fn waiter<'a>(scene: Scene<'a>, game: GameName) -> Option<&'a (Ruleset, Name)> {
    // The overview may be a second behind the player's own `cancel`.
    let is_waiting = |name| scene.state.status.waiting.is_some() || scene.state.name != Some(name);
    let mut waiters = scene.overview?.waiting.iter();
    waiters.find(|(wanted, name)| {
        GameName::Of(wanted.with_usual_options()) == game && is_waiting(name)
    })
}

fn menu(scene: Scene, has_gaps: bool, out: &mut StyledText) {
    let TextFormat { lang, columns, .. } = out.format;
    let is_wide = columns >= COLUMNS_FOR_BLURBS;
    for (number, game) in GameName::menu() {
        if has_gaps && number > 1 {
            out.end_line();
        }
        out.push_styled(Style::CyanLamp, format_args!(" {number} ")).push_str(" ");
        out.push_styled(Style::Bold, padded(game.word().text(lang), WORD_COLUMNS));
        match waiter(scene, game) {
            Some((_, name)) if !is_wide => {
                let text = format!("{}{name}", ScreenMsg::Waiters.to(lang));
                out.push_styled(Style::Good, shortened(&text, columns - WORD_COLUMNS - 4))
                    .end_line();
            }
            Some((_, name)) if Some(name) == scene.state.name => {
                out.styled_line(Style::Good, ScreenMsg::YouWait)
            }
            Some((wanted, name)) => {
                let line = &wanted.shortest_name(lang);
                out.styled_line(Style::Good, ScreenMsg::OneWaits { name, line });
            }
            None if is_wide => out.line(game.blurb()),
            None => out.end_line(),
        }
    }
}

/// Several games to a row, and then who waits for which number.
fn short_menu(scene: Scene, out: &mut StyledText) {
    let lang = out.format.lang;
    let menu = GameName::menu();
    let word = |game: GameName| game.word().text(lang);
    let column = widest(menu.iter().map(|&(_, game)| word(game))) + 2;
    for row in menu.chunks((out.format.columns / (column + 2)).max(1)) {
        for &(number, game) in row {
            let style = if waiter(scene, game).is_some() { Style::Good } else { Style::Bold };
            out.push_styled(Style::Cyan, number).push_str(" ");
            out.push_styled(style, padded(word(game), column));
        }
        out.end_line();
    }
    let waiters = menu.iter().filter_map(|&(_, game)| waiter(scene, game));
    let waiters = waiters.map(|(wanted, name)| format!("{name} ({})", wanted.shortest_name(lang)));
    let waiters = Vec::from_iter(waiters).join(", ");
    if !waiters.is_empty() {
        let text = format!("{}{waiters}", ScreenMsg::Waiters.to(lang));
        out.push_styled(Style::Good, shortened(&text, out.format.columns)).end_line();
    }
}

fn short_contest(contest: &ContestInfo, out: &mut StyledText) {
    let format = contest.plan.format.rules().word.text(out.format.lang);
    if contest.takes_entrants() {
        out.styled_line(Style::Cyan, ScreenMsg::ContestOpen { format });
    } else {
        out.styled_line(Style::Cyan, ScreenMsg::ContestOn { format });
    }
}

/// In columns if all fit in `rows`, and otherwise as a plain list of names.
fn people(overview: &Overview, rows: usize, out: &mut StyledText) {
    let everyone = &overview.players.shown;
    let count = overview.players.total;
    let person = |Presence { name, activity, .. }: &Presence| {
        let mut person = StyledText::new(out.format);
        person.push(format_args!("- {name} "));
        match activity {
            Activity::Nothing => &mut person,
            Activity::Waiting(_) => person.push_styled_phrase(Style::Good, ScreenMsg::Waits),
            Activity::Playing(_) => person.push_styled_phrase(Style::Dim, ScreenMsg::Plays),
            Activity::Watching(_) => person.push_styled_phrase(Style::Dim, ScreenMsg::Watches),
            Activity::Away(_) => person.push_styled_phrase(Style::Dim, ScreenMsg::IsAway),
        };
        person
    };
    let people = Vec::from_iter(everyone.iter().map(person));
    let column = widest(people.iter().map(|person| person.as_str().trim_end())) + 2;
    let across = (out.format.columns / column).max(1);
    if people.len().div_ceil(across) < rows && count == people.len() {
        out.styled_line(Style::Bold, Msg::Here { count });
        for row in people.chunks(across) {
            for (index, person) in row.iter().enumerate() {
                out.pad_to(index * column).push_first_row(person);
            }
            out.end_line();
        }
    } else {
        let names = Vec::from_iter(everyone.iter().map(|one| one.name.as_str())).join(", ");
        out.push_styled_phrase(Style::Bold, ScreenMsg::People { count }).push(names).end_line();
    }
}

fn games(overview: &Overview, rows: usize, out: &mut StyledText) {
    if overview.games.total == 0 || rows < 2 {
        return;
    }
    out.styled_line(Style::Bold, Msg::Games { count: overview.games.total });
    for (lineup, watchers) in &overview.games.shown {
        lines::reports::game(lineup, *watchers, out);
    }
}
