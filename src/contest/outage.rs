//! Noticing that the room has lost its network, and that it has come back.
//!
//! Silence takes some seconds to be sure of, and no game may be lost in those. So this also works
//! out from when the time is in doubt, which is since most entrants were last heard from.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use tokio::time::Instant;

use super::field::{Entrant, Field};
use crate::formats::EntrantNo;
use crate::model::{BrowserId, Now, PlayTime};

/// Someone who went longer ago than this did not go together with those who go now.
const TOGETHER: Duration = Duration::from_secs(20);
/// Time for the last to reconnect, and for everyone to look at their game again.
const COUNT: Duration = Duration::from_secs(5);
/// A room that has been gone this long has gone home.
const LONGEST: Duration = Duration::from_mins(30);

#[derive(Default)]
pub struct OutageWatch {
    /// The room is known to have been there until then.
    certain: PlayTime,
    outage: Option<Outage>,
}

struct Outage {
    /// Those who were playing when it began, whether they went or stayed.
    entrants: Vec<EntrantNo>,
    began: Instant,
    /// `Some` while most of them are back.
    back_since: Option<Instant>,
}

/// What one look at the room has found.
#[derive(Debug, PartialEq)]
pub enum Finding {
    Nothing,
    /// No outage so far. The time from this on is in doubt, if any is.
    Present(Option<PlayTime>),
    /// The room has been gone since then.
    Gone(PlayTime),
    /// The count has begun, or with `None` has been broken off.
    Count(Option<Duration>),
    CountIsOver,
    GoneForGood,
    /// The pause has ended, by itself or on the host's word.
    PlayGoesOn,
}

impl OutageWatch {
    /// After `Gone`, the games must have been paused before the next look.
    pub fn look(&mut self, field: &Field, now: Now) -> Finding {
        match &mut self.outage {
            None if now.paused => Finding::Nothing,
            None => self.look_for_outage(field, now),
            Some(outage) if now.paused => outage.look_for_return(field, now.real),
            Some(_) => {
                self.outage = None;
                Finding::PlayGoesOn
            }
        }
    }

    fn look_for_outage(&mut self, field: &Field, now: Now) -> Finding {
        let is_playing = |&number: &EntrantNo| {
            let entrant = &field[number];
            let was_here = entrant.last_present.is_some_and(|at| now.play <= at + TOGETHER);
            was_here && !entrant.is_out() && !entrant.has_finished
        };
        let mut entrants = Vec::from_iter((0..field.len()).filter(is_playing));
        entrants.sort_by_key(|&number| field[number].heard);

        let mut unheard = HeadCount::of(&entrants, field);
        let tipping = entrants.iter().map(|&number| &field[number]).find(|entrant| {
            unheard.add(entrant);
            unheard.is_an_outage()
        });
        let doubt = tipping.map_or(Duration::ZERO, |entrant| now.real - entrant.heard);
        self.certain = self.certain.max(now.play - doubt);

        let mut gone = HeadCount::of(&entrants, field);
        for entrant in entrants.iter().map(|&number| &field[number]).filter(|one| one.is_away()) {
            gone.add(entrant);
        }
        if !gone.is_an_outage() {
            return Finding::Present((!doubt.is_zero()).then_some(self.certain));
        }
        self.outage = Some(Outage { entrants, began: now.real, back_since: None });
        Finding::Gone(self.certain)
    }
}

impl Outage {
    fn look_for_return(&mut self, field: &Field, now: Instant) -> Finding {
        self.entrants.retain(|&number| !field[number].is_out());
        let mut back = HeadCount::of(&self.entrants, field);
        for entrant in
            self.entrants.iter().map(|&number| &field[number]).filter(|one| !one.is_away())
        {
            back.add(entrant);
        }
        let are_back =
            back.is_most_entrants() || back.is_most_devices() || self.entrants.is_empty();
        match self.back_since {
            None if are_back => {
                self.back_since = Some(now);
                Finding::Count(Some(COUNT))
            }
            None if now >= self.began + LONGEST => Finding::GoneForGood,
            Some(_) if !are_back => {
                self.back_since = None;
                Finding::Count(None)
            }
            Some(since) if now >= since + COUNT => Finding::CountIsOver,
            _ => Finding::Nothing,
        }
    }
}

/// What one person could open many entrants on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Device {
    Browser(BrowserId),
    Terminals(IpAddr),
}

impl Device {
    fn of(entrant: &Entrant) -> Self {
        entrant.origin.browser.map_or(Self::Terminals(entrant.origin.address), Self::Browser)
    }

    /// An address may be one person's or a whole lab's, so it counts for a little more than one.
    fn weight(self, entrants: usize) -> usize {
        match self {
            Self::Browser(_) => 1,
            Self::Terminals(_) => entrants.min(2),
        }
    }
}

/// Counts some of the entrants, both one by one and by their devices.
#[derive(Default)]
struct HeadCount {
    /// For each device, how many have been counted and how many there are.
    devices: BTreeMap<Device, (usize, usize)>,
    entrants: usize,
    all_entrants: usize,
    /// A device's weight is counted once most of its entrants are.
    weight: usize,
    all_weight: usize,
}

impl HeadCount {
    fn of(entrants: &[EntrantNo], field: &Field) -> Self {
        let mut count = Self { all_entrants: entrants.len(), ..Self::default() };
        for &number in entrants {
            count.devices.entry(Device::of(&field[number])).or_default().1 += 1;
        }
        count.all_weight = count.devices.iter().map(|(device, &(_, all))| device.weight(all)).sum();
        count
    }

    fn add(&mut self, entrant: &Entrant) {
        let device = Device::of(entrant);
        let (counted, all) = self.devices.entry(device).or_default();
        *counted += 1;
        self.entrants += 1;
        if *counted == *all / 2 + 1 {
            self.weight += device.weight(*all);
        }
    }

    fn is_most_entrants(&self) -> bool {
        2 * self.entrants > self.all_entrants
    }

    fn is_most_devices(&self) -> bool {
        2 * self.weight > self.all_weight
    }

    fn is_an_outage(&self) -> bool {
        self.entrants >= 2 && self.is_most_entrants() && self.is_most_devices()
    }
}
