//! Classes in words: their news, the roll and the season.

use super::scoreboard::grid;
use super::standings::reasoning_cells;
use crate::formats::Season;
use crate::message::{Claim, ClaimState, ClassEvent, ClassRow, RollRow, SignOut};
use crate::model::{ClassName, Name};
use crate::text::{ClassMsg, ContestMsg, Phrase, Style, StyledText, padded, widest, width};

/// The width of a column of points.
const FIGURE: usize = 5;
/// The same for the loss, and for the slips.
const GRADE: usize = 7;

pub fn event(event: &ClassEvent, out: &mut StyledText) {
    match event {
        ClassEvent::Opened(class) => out.styled_line(Style::Good, ClassMsg::Opened { class }),
        ClassEvent::Closed => out.line(ClassMsg::Closed),
        ClassEvent::Claim(state, claim) => self::claim(*state, claim, out),
    }
}

pub fn claim(state: ClaimState, Claim { name, by, .. }: &Claim, out: &mut StyledText) {
    match state {
        ClaimState::Sent => out.line(ClassMsg::AskedHost { name }),
        ClaimState::Received => out.styled_line(Style::Cyan, ClassMsg::Claimed { name, by }),
        ClaimState::Admitted => out.line(ClassMsg::Admitted { name }),
        ClaimState::Denied => out.styled_line(Style::Warning, ClassMsg::Denied { name }),
    }
}

pub fn signed_out(why: SignOut, name: &Name, out: &mut StyledText) {
    let words = match why {
        SignOut::Claimed => ClassMsg::Displaced { name },
        SignOut::Denied => ClassMsg::Undone { name },
        SignOut::LessonOver => ClassMsg::LessonOver { name },
    };
    out.styled_line(Style::Warning, words);
}

pub fn roll(class: &ClassName, rows: &[RollRow], is_for_newcomer: bool, out: &mut StyledText) {
    let here = rows.iter().filter(|row| row.here).count();
    out.styled_line(Style::Bold, ClassMsg::Roll { class, here, of: rows.len() });
    if rows.is_empty() {
        return out.line(ClassMsg::EmptyRoll);
    }
    let mark = ClassMsg::Here.to_text(out.format.lang);
    let texts = Vec::from_iter(rows.iter().map(|RollRow { number, name, here, .. }| {
        if *here { format!("{number:3}. {name} ({mark})") } else { format!("{number:3}. {name}") }
    }));
    // As many across as fit, so that a class is in one window.
    let across = if out.format.reader {
        1
    } else {
        (out.format.columns / (widest(texts.iter()) + 3)).max(1)
    };
    grid(texts.into_iter(), rows.len().div_ceil(across).max(10), out);
    if is_for_newcomer {
        out.line(ClassMsg::PickFromRoll);
    }
}

pub fn list(classes: &[ClassRow], out: &mut StyledText) {
    let column = widest(classes.iter().map(|row| row.name.as_str())) + 2;
    out.line(ClassMsg::Classes { count: classes.len() });
    for ClassRow { name, pupils, open, .. } in classes {
        out.push_str("- ")
            .push(padded(name, column))
            .push_phrase(ClassMsg::Pupils { count: *pupils });
        if *open {
            out.push_phrase(ClassMsg::IsOpen);
        }
        out.end_line();
    }
}

/// It has as many of the latest contests as fit the window.
pub fn season(season: &Season, with_absentees: bool, out: &mut StyledText) {
    let count = season.contests.len();
    out.styled_line(Style::Bold, ClassMsg::Season { class: &season.class, count });
    let rows = season.by_rank(with_absentees);
    let total = ClassMsg::Total.to_text(out.format.lang);
    let names = widest(rows.iter().map(|row| row.name.as_str())) + 1;
    let before_total = "123. ".len() + names;
    let mut titles = Vec::new();
    if season.is_graded() {
        titles.extend(
            [ContestMsg::LossColumn, ContestMsg::SlipsColumn]
                .map(|title| title.to_text(out.format.lang)),
        );
    }
    let room = out.format.columns.saturating_sub(before_total + FIGURE + titles.len() * GRADE + 1);
    let first = count.saturating_sub(room / FIGURE);
    if !out.format.reader {
        out.push(padded("", before_total + FIGURE - width(&total))).push(&total);
        for contest in &season.contests[first..] {
            out.push(format_args!("{:>FIGURE$}", format!("#{}", contest.info.id.0)));
        }
        for title in &titles {
            out.push(padded("", GRADE - width(title))).push(title);
        }
        out.end_line();
    }
    for row in rows {
        out.push(format_args!("{:3}. {}", row.rank, padded(&row.name, names)));
        if out.format.reader {
            out.push(format_args!("{total} {}", row.total));
        } else {
            out.push_styled(Style::Bold, format_args!("{:FIGURE$}", row.total));
        }
        for (contest, points) in season.contests.iter().zip(&row.points).skip(first) {
            match (points, out.format.reader) {
                (Some(points), true) => out.push(format_args!(", #{} {points}", contest.info.id.0)),
                (None, true) => out
                    .push(format_args!(", #{} ", contest.info.id.0))
                    .push_phrase(ClassMsg::Absent),
                (Some(points), false) => out.push(format_args!("{points:FIGURE$}")),
                (None, false) => out.push(format_args!("{:>FIGURE$}", "-")),
            };
        }
        for (title, cell) in titles.iter().zip(reasoning_cells(row.reasoning())) {
            match out.format.reader {
                true => out.push(format_args!(", {title} {cell}")),
                false => out.push(format_args!("{cell:>GRADE$}")),
            };
        }
        out.end_line();
    }
    if !titles.is_empty() {
        out.styled_line(Style::Dim, ContestMsg::ReasoningKey);
    }
    if count > 0 && !out.format.reader {
        out.styled_line(Style::Dim, ClassMsg::SeasonColumns);
    }
    out.styled_line(Style::Dim, ClassMsg::SeasonRule);
}
