//! Naming a row of the table of games, and the lists that follow from the table.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::{Entry, PageModule, Placement, Seats, TABLE};
use crate::model::Ranking;

/// A kind of game. Only the table gives these out, so no list can be missing one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

impl Kind {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TABLE.len() as u8).map(Self)
    }

    /// The games that have a number in the menu, from 1 on.
    pub fn menu() -> impl Iterator<Item = Self> {
        Self::all().filter(|kind| matches!(kind.entry().placement, Placement::InMenu { .. }))
    }

    /// The games to which one person can challenge another.
    pub fn between_people() -> impl Iterator<Item = Self> {
        Self::all().filter(|kind| kind.is_between_people())
    }

    /// The games that have a ladder.
    pub fn ranked() -> impl Iterator<Item = Self> {
        Self::all().filter(|kind| kind.is_ranked())
    }

    /// Each once.
    pub fn page_modules() -> Vec<&'static PageModule> {
        let mut modules = Vec::from_iter(Self::all().map(|kind| &kind.entry().page));
        modules.sort_by_key(|module| module.name);
        modules.dedup_by_key(|module| module.name);
        modules
    }

    /// What a derby is a contest of.
    pub fn for_derby() -> Self {
        Self::named(super::baseball::SOLO.word.en).expect("the table has number baseball")
    }

    /// The record in which every game against the computer is counted, so that none ranks.
    pub fn for_computer() -> Self {
        Self::named(super::tictactoe::AGAINST_COMPUTER.word.en).expect("the table has it")
    }

    /// `folded` is any spelling of its name, after [`crate::text::fold`].
    pub fn named(folded: &str) -> Option<Self> {
        Self::all().find(|kind| kind.entry().word.matches(folded))
    }

    pub fn entry(self) -> &'static Entry {
        TABLE[usize::from(self.0)]
    }

    /// Its name in JSON and in the store.
    pub fn key(self) -> &'static str {
        self.entry().word.en
    }

    /// The menu counts from 1.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::menu().nth(number.checked_sub(1)?)
    }

    pub fn menu_number(self) -> Option<usize> {
        Self::menu().position(|kind| kind == self).map(|index| index + 1)
    }

    pub fn is_between_people(self) -> bool {
        self.entry().seats == Seats::TwoPeople
    }

    /// What this game is when the computer plays it, if it can.
    pub fn against_computer(self) -> Option<Self> {
        Self::named(self.entry().against_computer?)
    }

    pub fn is_ranked(self) -> bool {
        self.entry().ranking != Ranking::Unranked
    }

    /// The other games that this one's command can start, each with its argument.
    pub fn variants(self) -> impl Iterator<Item = (&'static str, Self)> {
        Self::all().filter_map(move |other| match other.entry().placement {
            Placement::VariantOf { game, argument } if game.word.en == self.key() => {
                Some((argument, other))
            }
            _ => None,
        })
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key())
    }
}

/// One value for each kind of game.
#[derive(Clone, Copy, Debug, Default)]
pub struct PerKind<T>([T; TABLE.len()]);

impl<T> PerKind<T> {
    pub fn from_fn(mut value: impl FnMut(Kind) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Kind(index as u8))))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Kind, &T)> {
        Kind::all().zip(&self.0)
    }
}

impl<T> Index<Kind> for PerKind<T> {
    type Output = T;

    fn index(&self, kind: Kind) -> &T {
        &self.0[usize::from(kind.0)]
    }
}

impl<T> IndexMut<Kind> for PerKind<T> {
    fn index_mut(&mut self, kind: Kind) -> &mut T {
        &mut self.0[usize::from(kind.0)]
    }
}
