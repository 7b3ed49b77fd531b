//! What the contest's loop needs of a contest that has started, whatever its format.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::field::{Entrant, Field};
use crate::formats::{
    ContestResult, ContestState, DrawJob, EntrantNo, RoundDraw, RowNews, Stage, Standings,
};
use crate::games::Ending;
use crate::message::{ContestOrder, ContestTerms, HostAction, KeptSchedule, Next};
use crate::model::{Cause, Now, Outcome, PlayTime, PlayerId};

/// Decides who plays when, and what each game came to. It has no I/O, and reads no clock.
pub trait Schedule: Send + Sync {
    /// Does all that is due at `now`.
    fn advance(&mut self, field: &mut Field, now: Now, decisions: &mut Decisions);

    /// Takes an ending that nobody has seen yet. It must be put in `decisions`, now or later.
    fn game_over(
        &mut self,
        seats: &[EntrantNo],
        ending: Arc<Ending>,
        field: &mut Field,
        now: PlayTime,
        decisions: &mut Decisions,
    );

    /// For the host's `next`. Returns what that did, if anything.
    fn next_round(&mut self, field: &Field, decisions: &mut Decisions) -> Option<HostAction>;

    /// Takes the draw that it has asked for in its decisions.
    fn begin_round(&mut self, _: RoundDraw, _: &mut Decisions) {}

    /// The games whose grades are behind their moves, as transcripts.
    fn ungraded(&self, _: &Field) -> Vec<(EntrantNo, String)> {
        Vec::new()
    }

    fn awaits_host(&self) -> bool;

    /// What the table says that an entrant is doing just now.
    fn news_of(&self, entrant: EntrantNo, field: &Field, now: PlayTime) -> RowNews;

    /// Ends the games in play, and starts no more.
    fn stop(&mut self, cause: Cause, field: &Field, decisions: &mut Decisions);

    /// How the contest ends, once no game is left to start.
    fn end(&self, field: &Field, now: PlayTime) -> Option<ContestState>;

    fn stage(&self) -> Stage;

    /// What it could not work out again from the results.
    fn kept(&self, now: PlayTime) -> KeptSchedule;

    /// Makes a new one into the one that had those results, and was kept so.
    fn take_up(
        &mut self,
        kept: KeptSchedule,
        results: &[ContestResult],
        field: &Field,
        now: PlayTime,
    );

    /// `None` if there is no limit.
    fn time_left(&self, now: PlayTime) -> Option<Duration>;

    /// What each entrant is waiting for, by their numbers. `None` if that is about to change.
    fn next_for_each(&self, field: &Field, now: Now) -> Option<Vec<Next>>;
}

/// What one pass of the loop has decided. None of it happens until the standings are settled.
#[derive(Default)]
pub struct Decisions {
    /// New results. The standings are counted again with these.
    pub results: Vec<ContestResult>,
    /// An entrant or the state of the contest has changed.
    pub table_changed: bool,
    /// Something that is about to be shown as scored is so far only in the checkpoint.
    pub has_finish: bool,
    /// A round in which all played alone is over, and its endings are about to be shown.
    pub has_ended_round: bool,
    /// The next pass must not wait.
    pub has_more: bool,
    /// A round is to be drawn.
    pub draw: Option<DrawJob>,
    pub has_drawn: bool,
    /// New standings.
    pub published: Option<Arc<Standings>>,
    /// How many games each has won without playing them.
    pub walkovers: BTreeMap<PlayerId, u32>,
    /// To be shown to their players.
    pub endings: Vec<Arc<Ending>>,
    pub orders: Vec<ContestOrder>,
    pub matches: Vec<(Vec<EntrantNo>, ContestTerms)>,
}

impl Decisions {
    pub fn seat(&mut self, seats: &[EntrantNo], terms: ContestTerms, field: &mut Field) {
        for &entrant in seats {
            field[entrant].is_playing = true;
        }
        self.matches.push((seats.into(), terms));
    }

    /// Ends every game in play.
    pub fn end_games(&mut self, field: &Field, outcome: impl Fn(&Entrant) -> Outcome) {
        let order =
            |entrant: &Entrant| Some(ContestOrder::EndGame(entrant.player()?, outcome(entrant)));
        self.orders.extend(field.playing().filter_map(order));
    }
}
