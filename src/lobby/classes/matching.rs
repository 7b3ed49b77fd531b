//! Which rows of a list are pupils whom the class has already, so that pasting again doubles nobody.

use std::collections::HashMap;

use crate::model::{ListedPupil, Name, PlayerId, Pupil};

/// Whether a row with the name of a pupil on the roll, and not their number, is that pupil.
#[derive(Clone, Copy, PartialEq)]
pub enum Namesake {
    /// A list is pasted again with its numbers changed.
    SamePupil,
    /// Whoever types one name means to add someone.
    NewPupil,
}

/// One of the class's pupils, on its roll or taken off it, with their name as a player.
pub struct Candidate<'a> {
    pub id: PlayerId,
    pub pupil: &'a Pupil,
    pub name: &'a Name,
}

/// For each row, the pupil whom it is. No two rows get the same one.
pub fn match_with_pupils(
    rows: &[ListedPupil],
    pupils: Vec<Candidate>,
    namesake: Namesake,
) -> Vec<Option<PlayerId>> {
    let mut rows_by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    for (index, row) in rows.iter().enumerate() {
        rows_by_name.entry(row.listed.key()).or_default().push(index);
    }
    let mut pupils_by_name: HashMap<&str, Vec<&Candidate>> = HashMap::new();
    for one in &pupils {
        pupils_by_name.entry(one.pupil.listed.key()).or_default().push(one);
    }

    // A list that shares just one name with the class is of newcomers, and not the class renumbered.
    let shared_names =
        pupils_by_name.keys().filter(|name| rows_by_name.contains_key(*name)).count();
    let is_of_newcomers = shared_names == 1
        && pupils_by_name.len() > 1
        && rows.iter().all(|row| row.number.is_some());
    let namesake = if is_of_newcomers { Namesake::NewPupil } else { namesake };

    let mut known = vec![None; rows.len()];
    let mut left_over = HashMap::new();
    for (name, mut namesakes) in pupils_by_name {
        let mut indexes = rows_by_name.remove(name).unwrap_or_default();
        indexes.sort_by_key(|&index| rows[index].number);
        // Those on the roll come first, by number.
        namesakes.sort_by_key(|one| (one.pupil.number.is_none(), one.pupil.number));
        // If the list has all who share a name, their order tells them apart better than their numbers.
        // A new pupil at the top moves every number down, and one may land on the other's.
        let on_roll = namesakes.iter().filter(|one| one.pupil.number.is_some()).count();
        if namesake == Namesake::NewPupil || indexes.len() != on_roll {
            for &index in indexes.iter().filter(|&&index| rows[index].number.is_some()) {
                let same = namesakes.iter().position(|one| one.pupil.number == rows[index].number);
                known[index] = same.map(|at| namesakes.remove(at).id);
            }
        }
        if namesake == Namesake::NewPupil {
            namesakes.retain(|one| one.pupil.number.is_none());
        }
        let mut namesakes = namesakes.into_iter();
        for index in indexes {
            known[index] = known[index].or_else(|| Some(namesakes.next()?.id));
        }
        left_over.extend(namesakes.map(|one| (one.name.as_str(), one)));
    }

    // The host has mended a misspelt name by `rename`, and then in the list too.
    for (row, known) in rows.iter().zip(&mut known) {
        let fits = |one: &&Candidate| row.number.is_none() || row.number == one.pupil.number;
        *known =
            known.or_else(|| left_over.remove(row.name.as_str()).filter(fits).map(|one| one.id));
    }
    known
}
