//! What the server counts about itself, for `/metrics`. `docs/hosting.md` says what each means.
//!
//! Every label is one of our own fixed words, so no name or address can get in, and no client can
//! add a series.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use prometheus_client::encoding::prometheus_text;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

pub use prometheus_client::encoding::prometheus_text::CONTENT_TYPE;

use crate::games::GameName;
use crate::model::{Cause, Limit, Transport};

/// From a good disk up to the longest that a save is waited for.
const SAVE_SECONDS: [f64; 9] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 2.0];

type Labels<const N: usize> = [(&'static str, &'static str); N];

/// A cheap handle on the counts. Any task may add to them.
#[derive(Clone)]
pub struct Metrics(Arc<Series>);

struct Series {
    connections: Family<Labels<1>, Gauge>,
    games_finished: Family<Labels<2>, Counter>,
    refusals: Family<Labels<1>, Counter>,
    saves_failed: Counter,
    save_duration: Histogram,
}

impl Metrics {
    /// Every series starts at 0, or a query for a rate would miss the first of each.
    pub fn new() -> Self {
        let metrics = Self(Arc::new(Series {
            connections: Family::default(),
            games_finished: Family::default(),
            refusals: Family::default(),
            saves_failed: Counter::default(),
            save_duration: Histogram::new(SAVE_SECONDS),
        }));
        // Asking for a series creates it.
        for &transport in Transport::ALL {
            metrics.connections(transport);
        }
        for &limit in Limit::ALL {
            metrics.refusals(limit);
        }
        for game in GameName::all() {
            for &cause in Cause::ALL {
                metrics.games_finished(game, cause);
            }
        }
        metrics
    }

    pub fn connections(&self, transport: Transport) -> Gauge {
        self.0.connections.get_or_create_owned(&[("transport", transport.key())])
    }

    pub fn games_finished(&self, game: GameName, cause: Cause) -> Counter {
        self.0.games_finished.get_or_create_owned(&[("game", game.key()), ("cause", cause.key())])
    }

    pub fn refusals(&self, limit: Limit) -> Counter {
        self.0.refusals.get_or_create_owned(&[("limit", limit.key())])
    }

    /// For a result or a contest's standings, whether or not the store took it.
    pub fn note_save(&self, waited: Duration, is_saved: bool) {
        self.0.save_duration.observe(waited.as_secs_f64());
        self.0.saves_failed.inc_by((!is_saved).into());
    }
}

/// In Prometheus's text format.
impl fmt::Display for Metrics {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Series { connections, games_finished, refusals, saves_failed, save_duration } =
            &*self.0;
        let mut all = Registry::with_prefix("dugout");
        all.register("connections", "Players' connections that are open", connections.clone());
        all.register("games_finished", "Games that have ended", games_finished.clone());
        all.register("refusals", "How often each limit was met", refusals.clone());
        all.register("saves_failed", "Results and standings not saved", saves_failed.clone());
        all.register(
            "save_duration_seconds",
            "How long results and standings waited for the store",
            save_duration.clone(),
        );
        prometheus_text::encode(out, &all)
    }
}
