//! A projector's scoreboard, laid out to fill a window of any size.

use super::bracket::NamedBracket;
use super::names::entrant;
use super::{slide, standings};
use crate::formats::{
    ContestInfo, ContestState, EntrantStatus, Season, Stage, Standings, StandingsRow,
};
use crate::games::{LadderRow, Ruleset};
use crate::message::Scoreboard;
use crate::model::{Name, Standing};
use crate::text::{
    ClassMsg, ContestMsg, Lang, Msg, Phrase, Style, StyledText, TextFormat, padded, shortened,
    widest, width,
};

/// Between two columns of a grid.
const GAP: usize = 3;

/// One entry of a grid. It has no style inside it, so its width is that of its text.
#[derive(Clone)]
struct Cell(String, Style);

static BLANK: Cell = Cell(String::new(), Style::Plain);

/// Fills `rows` at most. Only a screen sets `with_clock`: line mode would reprint every second.
pub fn draw(board: &Scoreboard, rows: usize, with_clock: bool, out: &mut StyledText) {
    let limit = out.rows() + rows;
    if let Some(game) = &board.game {
        slide::draw(game, rows, out);
        return out.keep_rows(limit);
    }
    how_to_join(board, out);
    if board.is_unsaved {
        out.styled_line(Style::Warning, Msg::SomeUnsaved);
    }
    if let Some(text) = &board.announcement {
        out.styled_line(Style::Inverse, ContestMsg::Announcement { text });
    }
    if let Some(standings) = &board.contest {
        headline(standings, with_clock, out);
        standings::sharpest(standings, out);
        if standings.contest.state != ContestState::Open {
            standings::teams(standings, rows / 4, out);
        }
        gap_if_roomy(rows, out);
        let shown = &standings.rows[..board.shown_rows.unwrap_or(standings.rows.len())];
        table(standings, shown, limit.saturating_sub(out.rows()), out);
    }
    // A ladder under the table would name those whom the host has hidden.
    let has_room = limit > out.rows() + 4 && board.shown_rows.is_none();
    if has_room || board.contest.is_none() {
        gap_if_roomy(rows, out);
        ladders(board, limit.saturating_sub(out.rows()), out);
    }
    out.keep_rows(limit);
}

fn gap_if_roomy(rows: usize, out: &mut StyledText) {
    if rows >= 12 {
        out.end_line();
    }
}

fn how_to_join(board: &Scoreboard, out: &mut StyledText) {
    // A loopback address is no use to other computers, and more than two addresses are clutter.
    let others = board.join.iter().filter(|address| !address.ip().is_loopback()).take(2);
    let mut addresses = Vec::from_iter(others);
    if addresses.is_empty() {
        addresses.extend(&*board.join);
    }
    for (index, address) in addresses.into_iter().enumerate() {
        let ip = &address.ip();
        let port = address.port();
        out.push_styled_phrase(Style::Cyan, ContestMsg::JoinAt { ip, port });
        if out.format.columns >= 76 {
            out.push_styled_phrase(Style::Cyan, ContestMsg::OrNc { ip, port });
        }
        if index == 0 && out.format.columns >= 48 {
            out.push_phrase(ContestMsg::PlayersHere { count: board.players });
        }
        out.end_line();
    }
    if let Some(link) = &board.link {
        out.styled_line(Style::Cyan, ContestMsg::OrBrowse { link });
    }
}

fn headline(table: &Standings, with_clock: bool, out: &mut StyledText) {
    let ContestInfo { id, plan, state } = table.contest;
    let lang = out.format.lang;
    out.styled_line(Style::Bold, ContestMsg::Title { id: id.0, what: &plan.describe(lang) });
    standings::summary(table, out);
    if with_clock && let Some(seconds) = table.seconds_left {
        out.push_phrase(ContestMsg::TimeLeft { time: &standings::clock(seconds) });
    }
    out.push_str(".");
    let is_alone = table.rows.get(1).is_none_or(|second| second.rank > 1);
    let leader = table.rows.first().filter(|first| first.points > 0);
    let is_decided = state.is_final() && is_alone && !table.is_interrupted;
    if is_decided && let Some(leader) = leader {
        let name = &entrant(leader, lang);
        out.push_str("  ").push_styled_phrase(Style::Good, ContestMsg::Champion { name });
    } else if table.contest.takes_entrants() {
        out.push_str(" ").push_phrase(ContestMsg::HowToJoin);
    }
    out.end_line();
}

/// `shown` are those whose places the host lets be seen.
fn table(table: &Standings, shown: &[StandingsRow], rows: usize, out: &mut StyledText) {
    let TextFormat { lang, columns, reader, .. } = out.format;
    if table.contest.state == ContestState::Open {
        let name = |row| format!("- {}", shortened(&entrant(row, lang), WIDEST_NAME));
        return grid(table.rows.iter().map(name), rows, out);
    }
    if !table.bracket.is_empty() && !reader && table.contest.state != ContestState::Stopped {
        return bracket(table, rows, out);
    }

    // Width goes first to showing every entrant, then to full names, then statuses, then a bar.
    let top = table.rows.first().map_or(0, |first| first.points);
    let digits = top.to_string().len();
    let longest = widest(shown.iter().map(|row| entrant(row, lang)));
    let across = if reader { 1 } else { shown.len().div_ceil(rows.max(1)).max(1) };
    let figures = "123. ".len() + 1 + digits;
    let room = ((columns + GAP) / across).saturating_sub(GAP + figures);
    let names = longest.min(room.max(NARROWEST_NAME)).min(WIDEST_NAME.max(room / 2));
    // Room is kept for the longest status, so that the layout does not jump as they change.
    // With no round open, what has decided a place takes the place of the status.
    let is_at_rest = !matches!(table.stage, Some(Stage::Round(_)));
    let reason =
        |row: &StandingsRow| if is_at_rest { row.decided_by.map(standings::reason) } else { None };
    let reasons = widest(shown.iter().filter_map(reason).map(|why| why.to_text(lang)));
    let spare = room.checked_sub(names + STATUS.max(reasons + 1));
    let bar = spare.filter(|&spare| spare > 8 && top > 0 && !reader).map_or(0, |spare| spare - 1);

    let cell = |row: &StandingsRow| {
        let name = padded(shortened(&entrant(row, lang), names), names);
        let mut text = format!("{:3}. {name} {:digits$}", row.rank, row.points);
        if bar > 0 {
            let length = (bar as u64 * u64::from(row.points) / u64::from(top)) as usize;
            text += &format!(" {:bar$}", "#".repeat(length.min(bar)));
        }
        if let Some(status) = spare.and(reason(row).or(standings::status(row, table))) {
            text += &format!(" {}", status.to(lang));
        }
        let style = match row.status {
            EntrantStatus::Away | EntrantStatus::Withdrawn => Style::Dim,
            _ if row.points > 0 && table.is_on_podium(row) => Style::Good,
            _ => Style::Plain,
        };
        Cell(text, style)
    };
    let column = figures + if spare.is_some() { room } else { names };
    let most = rows * most_across(column, out.format);
    let cells = Vec::from_iter(shown.iter().take(most).map(cell));
    fill(&cells, shown.len(), column, rows, out);
}

/// Names are cut as short as this if that lets more entrants fit.
const NARROWEST_NAME: usize = 8;
/// Longer names are cut to this unless there is plenty of room.
const WIDEST_NAME: usize = 16;
/// The width of the longest status, ` withdrawn`.
const STATUS: usize = 10;

/// As much of the tree as fits, if that has the round that is being played. Otherwise its matches.
fn bracket(table: &Standings, rows: usize, out: &mut StyledText) {
    let bracket = NamedBracket::new(table, WIDEST_NAME, out.format.lang);
    let current = bracket.current_round();
    let fits = |&first: &usize| {
        let (width, height) = bracket.size(first);
        width <= out.format.columns && height <= rows
    };
    match (0..=current).find(fits) {
        Some(first) => bracket.draw(first, out),
        None => {
            out.push_phrase(bracket.round_title(current)).push_str(":").end_line();
            grid(bracket.list(current), rows.saturating_sub(1), out);
        }
    }
}

pub fn grid(texts: impl Iterator<Item = String>, rows: usize, out: &mut StyledText) {
    let cells = Vec::from_iter(texts.map(|text| Cell(text, Style::Plain)));
    let column = widest(cells.iter().map(|cell| &cell.0));
    fill(&cells, cells.len(), column, rows, out);
}

/// A screen reader reads along each row, so it gets one column.
fn most_across(column: usize, format: TextFormat) -> usize {
    if format.reader { 1 } else { ((format.columns + GAP) / (column + GAP)).max(1) }
}

/// Down the first column and then down the next, in as few as it takes. `cells` are the first of
/// `total`, and the last row says how many are left out.
fn fill(cells: &[Cell], total: usize, column: usize, rows: usize, out: &mut StyledText) {
    let most_across = most_across(column, out.format);
    let rows = if total > rows * most_across { rows.saturating_sub(1) } else { rows };
    let shown = &cells[..cells.len().min(rows * most_across)];
    let down = shown.len().div_ceil(shown.len().div_ceil(rows.max(1)).max(1));
    for row in 0..down {
        let mut owed = 0;
        for Cell(text, style) in shown.iter().skip(row).step_by(down) {
            out.push(padded("", owed)).push_styled(*style, text.trim_end());
            owed = (column + GAP).saturating_sub(width(text.trim_end())).max(1);
        }
        out.end_line();
    }
    if total > shown.len() {
        out.line(ContestMsg::MorePeople { count: total - shown.len() });
    }
}

/// Side by side, as many as fit, and the rest below.
fn ladders(board: &Scoreboard, rows: usize, out: &mut StyledText) {
    let lang = out.format.lang;
    let ladders = Vec::from_iter(board.ladders.iter().filter(|(_, best)| !best.is_empty()));
    let held = board.season.iter().filter(|season| !season.contests.is_empty());
    let mut lists = Vec::from_iter(held.map(|held| season(held, lang)));
    lists.extend(ladders.iter().map(|(ruleset, best)| ladder(*ruleset, best, lang)));
    if lists.is_empty() && board.contest.is_none() {
        return out.line(ContestMsg::NothingToShow);
    }
    let column = widest(lists.iter().flatten().map(|cell| &cell.0));
    let across = most_across(column, out.format);
    let height = rows / lists.len().div_ceil(across).max(1);
    for band in lists.chunks(across) {
        let down = band.iter().map(Vec::len).max().unwrap_or(0).min(height);
        let mut cells = Vec::new();
        for list in band {
            cells.extend((0..down).map(|row| list.get(row).unwrap_or(&BLANK).clone()));
        }
        fill(&cells, cells.len(), column, down, out);
    }
}

fn season(season: &Season, lang: Lang) -> Vec<Cell> {
    let names = widest(season.leaders().map(|row| row.name.as_str()));
    let heading = ClassMsg::Season { class: &season.class, count: season.contests.len() };
    let mut cells = vec![Cell(heading.to_text(lang), Style::Bold)];
    for row in season.leaders() {
        let text = format!("{:3}. {} {}", row.rank, padded(&row.name, names), row.total);
        cells.push(Cell(text, Style::Plain));
    }
    cells
}

/// A heading, and a cell for each player.
fn ladder(ruleset: Ruleset, best: &[LadderRow<Name>], lang: Lang) -> Vec<Cell> {
    let ranking = ruleset.game().ranking;
    let names = widest(best.iter().map(|row| row.who.as_str()));
    let heading = Msg::Best { game: &ruleset.title().text(lang) }.to_text(lang);
    let mut cells = vec![Cell(heading, Style::Bold)];
    for LadderRow { rank, who, record } in best {
        let figure = match record.standing(ranking) {
            Some(Standing::Rating { rating, .. }) => rating.to_string(),
            Some(Standing::Average { score, .. }) => format!("{score:.2}"),
            None => String::new(),
        };
        let text = format!("{:3}. {} {figure}", rank.unwrap_or_default(), padded(who, names));
        let style = if record.has_place(ranking) { Style::Plain } else { Style::Dim };
        cells.push(Cell(text, style));
    }
    cells
}
