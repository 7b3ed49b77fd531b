//! A knockout's bracket: its last rounds as a tree, and those that do not fit as lists.
//!
//! ```text
//! - Ann 3 ---+
//!            +- Ann
//! - Bob 1 ---+
//! ```

use super::names::entrant;
use super::standings::reason;
use crate::formats::{Bracket, BracketMatch, EntrantNo, Standings};
use crate::text::{ContestMsg, Lang, Phrase, Style, StyledText, shortened, width};

/// A tree of this many rounds has 31 rows.
const MOST_ROUNDS: usize = 4;
/// What a place in the tree takes besides its name: `+- `, the points, and a dash or two.
const TRIM: usize = 8;

/// A bracket with its entrants' names.
pub struct NamedBracket<'a> {
    rounds: &'a Bracket,
    names: Vec<String>,
    lang: Lang,
}

pub fn show(standings: &Standings, out: &mut StyledText) {
    let Some(last) = standings.bracket.len().checked_sub(1) else { return };
    let bracket = NamedBracket::new(standings, usize::MAX, out.format.lang);
    out.styled_line(Style::Dim, ContestMsg::KnockoutPoints);
    out.styled_line(Style::Bold, ContestMsg::Bracket);
    let fits = |&first: &usize| bracket.size(first).0 <= out.format.columns && !out.format.reader;
    // A tree of rounds that have yet to begin would be all question marks.
    let first_drawn = (last.saturating_sub(MOST_ROUNDS - 1)..=bracket.current_round()).find(fits);
    for round in 0..first_drawn.unwrap_or(last + 1) {
        let mut lines = bracket.list(round).peekable();
        if lines.peek().is_some() {
            out.push_phrase(bracket.round_title(round)).push_str(":").end_line();
        }
        for line in lines {
            out.push_str(&line).end_line();
        }
    }
    if let Some(first) = first_drawn {
        bracket.draw(first, out);
        // The tree has no room to say why a level match went as it did.
        let drawn = standings.bracket[first..].iter().flatten();
        for one in drawn.filter(|one| one.decided_by.is_some()) {
            out.push_str(&bracket.describe(one)).end_line();
        }
    }
}

impl<'a> NamedBracket<'a> {
    /// Names are cut to `widest`.
    pub fn new(standings: &'a Standings, widest: usize, lang: Lang) -> Self {
        let mut names = vec![String::new(); standings.rows.len()];
        for row in &standings.rows {
            if let Some(name) = names.get_mut(row.entrant) {
                *name = shortened(&entrant(row, lang), widest);
            }
        }
        Self { rounds: &standings.bracket, names, lang }
    }

    fn name(&self, entrant: Option<EntrantNo>) -> &str {
        entrant.and_then(|entrant| self.names.get(entrant)).map_or("?", String::as_str)
    }

    /// The first that is not decided, or else the last.
    pub fn current_round(&self) -> usize {
        let is_undecided = |round: &Vec<BracketMatch>| round.iter().any(|one| one.winner.is_none());
        self.rounds.iter().position(is_undecided).unwrap_or(self.rounds.len().saturating_sub(1))
    }

    pub fn round_title(&self, round: usize) -> ContestMsg<'static> {
        match 2 * self.rounds[round].len() {
            2 => ContestMsg::Final,
            4 => ContestMsg::SemiFinals,
            size => ContestMsg::RoundOf { size },
        }
    }

    /// A line for each bye, and each match of which both sides are known.
    pub fn list(&self, round: usize) -> impl Iterator<Item = String> {
        let is_known = |one: &&BracketMatch| one.winner.is_some() || !one.sides.contains(&None);
        self.rounds[round].iter().filter(is_known).map(|one| self.describe(one))
    }

    fn describe(&self, one: &BracketMatch) -> String {
        if one.sides.contains(&None) {
            return format!("- {} {}", self.name(one.winner), ContestMsg::Bye.to(self.lang));
        }
        let [a, b] = one.sides.map(|side| self.name(side));
        let [of_a, of_b] = one.points;
        let mut line = format!("- {a} {of_a}:{of_b} {b}");
        if one.winner.is_some() {
            line += &ContestMsg::GoesOn { name: &self.name(one.winner) }.to_text(self.lang);
        }
        if let Some(why) = one.decided_by {
            line += &format!(" ({})", reason(why).to(self.lang));
        }
        line
    }

    /// The longest name in a tree that starts with round `first`.
    fn name_width(&self, first: usize) -> usize {
        let sides = self.rounds[first..].iter().flatten().flat_map(|one| one.sides);
        sides.map(|side| width(self.name(side))).max().unwrap_or(0)
    }

    /// The columns and the rows of a tree that starts with round `first`.
    pub fn size(&self, first: usize) -> (usize, usize) {
        let names = self.name_width(first);
        let rounds = self.rounds.len() - first;
        (rounds * (names + TRIM) + "+- ".len() + names, (2 << rounds) - 1)
    }

    /// Counting rows from 1, those of the tree's first round are odd, those of its next are twice
    /// an odd number, and so on.
    pub fn draw(&self, first: usize, out: &mut StyledText) {
        let column = self.name_width(first) + TRIM;
        let depth = self.rounds.len() - first;
        for row in 1..2_usize << depth {
            let level = row.trailing_zeros() as usize;
            let lead = if level == 0 { "- " } else { "+- " };
            let label = format!("{lead}{} ", self.label(first + level, row >> (level + 1)));
            let mut line = " ".repeat(level * column) + &label;
            if level < depth {
                line += &"-".repeat(column.saturating_sub(width(&label)));
                line.push('+');
            }
            // The upright that joins the two sides of each later match passes by.
            for later in level + 2..=depth {
                let passes = (row % (2 << later)).abs_diff(1 << later) < 1 << (later - 1);
                line += &" ".repeat(column - 1);
                line.push(if passes { '|' } else { ' ' });
            }
            out.push_str(line.trim_end()).end_line();
        }
    }

    /// `line` counts the sides of that round's matches. After the last round comes the winner.
    fn label(&self, round: usize, line: usize) -> String {
        let Some(matches) = self.rounds.get(round) else {
            return self.name(self.rounds[round - 1][0].winner).into();
        };
        let one = matches[line / 2];
        let side = line % 2;
        match one.sides[side] {
            None if round == 0 => ContestMsg::Bye.to_text(self.lang),
            known if one.points == [0; 2] => self.name(known).into(),
            known => format!("{} {}", self.name(known), one.points[side]),
        }
    }
}
