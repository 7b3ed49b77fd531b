//! Whose each name is, by its spelling and by how it looks.

use std::collections::{BTreeSet, HashMap};

use crate::model::{Look, NameKey, PlayerId};

/// The names of present and of registered players. One player has two while a rename is saved.
#[derive(Default)]
pub struct NameIndex {
    spellings: HashMap<Box<str>, PlayerId>,
    /// Several players may share a look, if their names were stored before looks were compared.
    looks: BTreeSet<(Look, PlayerId)>,
}

impl NameIndex {
    pub fn len(&self) -> usize {
        self.spellings.len()
    }

    pub fn insert(&mut self, name: &NameKey, owner: PlayerId) {
        self.spellings.insert(name.spelling().into(), owner);
        self.looks.extend(name.looks().map(|look| (look, owner)));
    }

    pub fn remove(&mut self, name: &NameKey, owner: PlayerId) {
        self.spellings.remove(name.spelling());
        for look in name.looks() {
            self.looks.remove(&(look, owner));
        }
    }

    /// Whoever spells their name so.
    pub fn exact_owner(&self, name: &NameKey) -> Option<PlayerId> {
        self.spellings.get(name.spelling()).copied()
    }

    /// Whoever spells their name so, or else the only one whose name looks so.
    pub fn owner(&self, name: &NameKey) -> Option<PlayerId> {
        self.exact_owner(name).or_else(|| {
            let first = self.alike(name).next()?;
            self.alike(name).all(|other| other == first).then_some(first)
        })
    }

    /// Someone whose name keeps `player` from taking this one. Nobody keeps them from their own.
    pub fn rival(&self, name: &NameKey, player: PlayerId) -> Option<PlayerId> {
        match self.exact_owner(name) {
            Some(owner) => Some(owner).filter(|&owner| owner != player),
            None => self.alike(name).find(|&other| other != player),
        }
    }

    /// All whose names are spelt so or look so.
    pub fn rivals(&self, name: &NameKey) -> impl Iterator<Item = PlayerId> {
        self.exact_owner(name).into_iter().chain(self.alike(name))
    }

    fn alike(&self, name: &NameKey) -> impl Iterator<Item = PlayerId> {
        let owners =
            |look| self.looks.range((look, PlayerId(i64::MIN))..=(look, PlayerId(i64::MAX)));
        name.looks().into_iter().flat_map(owners).map(|&(_, owner)| owner)
    }

    #[cfg(test)]
    pub fn audit(&self) {
        let owners = BTreeSet::from_iter(self.spellings.values());
        let by_look = BTreeSet::from_iter(self.looks.iter().map(|(_, owner)| owner));
        assert!(owners == by_look && self.looks.len() <= 2 * self.len(), "a look is lost or left");
    }
}
