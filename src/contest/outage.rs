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
use crate::message::Origin;
use crate::model::{BrowserId, Now, PlayTime, PlayerId};

/// Someone who went longer ago than this did not go together with those who go now.
const TOGETHER: Duration = Duration::from_secs(20);
/// Time for the last to reconnect, and for everyone to look at their game again.
const COUNT: Duration = Duration::from_secs(5);
/// After a restart the room has this long to come back. A power cut takes the network out too.
const TO_COME_BACK: Duration = Duration::from_secs(10);
/// A room that has been gone this long has gone home.
const LONGEST: Duration = Duration::from_mins(30);

#[derive(Default)]
pub struct OutageWatch {
    /// The room is known to have been there until then.
    certain: PlayTime,
    outage: Option<Outage>,
    /// Whoever has not been seen since a restart counts as going then.
    expected_by: Option<PlayTime>,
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
    pub fn expect_everyone(&mut self, now: PlayTime) {
        self.expected_by = Some(now + TO_COME_BACK);
    }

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
        let is_roll_call = self.expected_by.take_if(|by| *by <= now.play).is_some();
        let is_playing = |&number: &EntrantNo| {
            let entrant = &field[number];
            let was_here = entrant.last_present.is_some_and(|at| now.play <= at + TOGETHER);
            (was_here || is_roll_call) && !entrant.is_out() && !entrant.has_finished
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

        let gone = HeadCount::of_those(&entrants, field, Entrant::is_away);
        if !gone.is_an_outage() {
            return Finding::Present((!doubt.is_zero()).then_some(self.certain));
        }
        self.expected_by = None;
        self.outage = Some(Outage { entrants, began: now.real, back_since: None });
        Finding::Gone(self.certain)
    }
}

impl Outage {
    fn look_for_return(&mut self, field: &Field, now: Instant) -> Finding {
        self.entrants.retain(|&number| !field[number].is_out());
        let back = HeadCount::of_those(&self.entrants, field, |entrant| !entrant.is_away());
        let are_back = back.entrants.is_most() || back.weight.is_most() || back.at_stake.is_most();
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
    /// The terminal of someone who is known to be a person of their own.
    Own(PlayerId),
}

impl Device {
    fn of(entrant: &Entrant) -> Self {
        let Origin { address, browser, first_visit, is_pupil } = entrant.origin;
        match browser {
            Some(browser) => Self::Browser(browser),
            // Those who have not been seen since a restart have no address, and share none.
            None if is_pupil || address.is_unspecified() => Self::Own(first_visit),
            None => Self::Terminals(address),
        }
    }

    /// An address may be one person's or a whole lab's, so it counts for a little more than one.
    fn weight(self, entrants: usize) -> usize {
        match self {
            Self::Browser(_) | Self::Own(_) => 1,
            Self::Terminals(_) => entrants.min(2),
        }
    }
}

/// So many out of so many.
#[derive(Default)]
struct Share {
    counted: usize,
    all: usize,
}

impl Share {
    /// Of nobody, that holds too.
    fn is_most(&self) -> bool {
        2 * self.counted > self.all || self.all == 0
    }
}

/// Counts some of the entrants in several ways. An outage takes most of them in every way.
#[derive(Default)]
struct HeadCount {
    entrants: Share,
    /// One person can bring any number of latecomers.
    starters: Share,
    /// Those who have finished the last round may all leave at the bell.
    at_stake: Share,
    devices: BTreeMap<Device, Share>,
    /// A device's weight is counted once most of its entrants are.
    weight: Share,
}

impl HeadCount {
    fn of(entrants: &[EntrantNo], field: &Field) -> Self {
        let mut count = Self::default();
        for entrant in entrants.iter().map(|&number| &field[number]) {
            count.entrants.all += 1;
            count.starters.all += usize::from(!entrant.is_latecomer);
            count.at_stake.all += usize::from(!entrant.has_nothing_to_lose);
            count.devices.entry(Device::of(entrant)).or_default().all += 1;
        }
        count.weight.all =
            count.devices.iter().map(|(device, on_it)| device.weight(on_it.all)).sum();
        count
    }

    fn of_those(entrants: &[EntrantNo], field: &Field, counts: fn(&Entrant) -> bool) -> Self {
        let mut count = Self::of(entrants, field);
        for entrant in entrants.iter().map(|&number| &field[number]).filter(|one| counts(one)) {
            count.add(entrant);
        }
        count
    }

    fn add(&mut self, entrant: &Entrant) {
        self.entrants.counted += 1;
        self.starters.counted += usize::from(!entrant.is_latecomer);
        self.at_stake.counted += usize::from(!entrant.has_nothing_to_lose);
        let device = Device::of(entrant);
        let on_it = self.devices.entry(device).or_default();
        on_it.counted += 1;
        if on_it.counted == on_it.all / 2 + 1 {
            self.weight.counted += device.weight(on_it.all);
        }
    }

    fn is_an_outage(&self) -> bool {
        let shares = [&self.entrants, &self.starters, &self.at_stake, &self.weight];
        self.entrants.counted >= 2 && shares.into_iter().all(Share::is_most)
    }
}
