//! What the host and the visitors may say.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::model::{Model, Who};
use super::visitor::Visitor;

/// Repeats make a line likelier. PUPIL is most often on the open roll, and NEXT is the name that
/// will be enrolled next. OTHER is anyone who is here, and CODE is any that was ever given.
#[rustfmt::skip]
const VISITORS_LINES: &[&str] = &[
    "iam PUPIL", "iam PUPIL", "iam PUPIL", "iam PUPIL", "iam PUPIL", "iam PUPIL", "iam OTHER",
    "resume CODE", "resume CODE", "resume CODE", "resume CODE", "iam CODE", "name CODE",
    "name NEXT", "name SMALL", "register", "ttt", "ttt", "ttt", "baseball", "move 5", "move 1",
    "move 123", "resign", "resign", "resign", "again", "join", "watch OTHER", "ignore PUPIL", "quit",
    "who", "games", "top", "stats PUPIL", "history PUPIL", "roll", "season CLASS", "standings", "live on",
];

/// ASKED is someone whom a visitor has asked to be, and ASKER is that visitor.
#[rustfmt::skip]
const HOSTS_LINES: &[&str] = &[
    "class CLASS", "class CLASS", "class off", "class delete CLASS\nclass delete CLASS",
    "enrol NEXT", "enrol NEXT", "enrol NEXT", "enrol NEXT", "enrol FORMER", "unenrol PUPIL",
    "admit ASKED", "admit ASKED", "admit ASKED ASKER", "admit ASKED ASKER", "admit PUPIL",
    "deny ASKED", "deny PUPIL", "deny PUPIL PUPIL", "recode PUPIL", "recode PUPIL",
    "contest derby 1\nstart all", "contest arena tictactoe 1\nstart all", "start", "stop", "stop",
    "contest continue",
];

/// The state from which the lines are filled in.
pub struct Lines<'a> {
    pub model: &'a Model,
    pub visitors: &'a [Visitor],
    pub enrolled: usize,
}

impl Lines<'_> {
    pub fn for_visitor(&self, rng: &mut StdRng) -> String {
        self.fill(VISITORS_LINES.choose(rng).unwrap(), rng)
    }

    pub fn for_host(&self, rng: &mut StdRng) -> String {
        if self.model.lesson.is_none() && rng.random_ratio(1, 3) {
            return self.fill("class CLASS", rng);
        }
        self.fill(HOSTS_LINES.choose(rng).unwrap(), rng)
    }

    fn fill(&self, line: &str, rng: &mut StdRng) -> String {
        let Self { model, visitors, enrolled } = *self;
        let is_on_roll = |name: &&String| model.is_on_open_roll(&Who::Pupil(name.to_string()));
        let pupil = if rng.random_ratio(3, 4) {
            model.pupils.keys().filter(is_on_roll).choose(rng)
        } else {
            model.pupils.keys().choose(rng)
        };
        let off_roll = model.pupils.iter().filter(|(_, pupil)| !pupil.is_on_roll);
        let former = off_roll.filter(|(_, pupil)| model.is_open(&pupil.class)).choose(rng);
        let code = if rng.random() {
            model.codes.iter().filter(|(_, code)| matches!(code.owner, Who::Pupil(_))).choose(rng)
        } else {
            model.codes.iter().choose(rng)
        };
        let asker = visitors.iter().filter(|one| one.status["claim"].is_string()).choose(rng);
        let next = pupils_name(enrolled);
        line.replace("PUPIL", pupil.map_or("Nobody", String::as_str))
            .replace("FORMER", former.map_or(&next, |(name, _)| name))
            .replace("NEXT", &next)
            .replace("SMALL", &next.to_lowercase())
            .replace("OTHER", visitors.choose(rng).map_or("Nobody", |one| &one.name))
            .replace("ASKED", asker.map_or("Nobody", |one| one.status["claim"].as_str().unwrap()))
            .replace("ASKER", asker.map_or("Nobody", |one| &one.name))
            .replace("CLASS", ["Red", "Blue"].choose(rng).unwrap())
            .replace("CODE", code.map_or("none", |(code, _)| code))
    }
}

/// No name is part of another or of any other text, so a search for one finds only that.
fn pupils_name(index: usize) -> String {
    format!("Kid{}x", 100 + index)
}
