//! Answering `roll`, `classes` and `season`.

use std::sync::Arc;

use futures::FutureExt;

use crate::formats::Season;
use crate::lobby::Lobby;
use crate::lobby::reply::{Completion, Handled, Reply};
use crate::lobby::shares::Asker;
use crate::lobby::status::require;
use crate::message::{ClassRow, Report, RollRow};
use crate::model::ClassName;
use crate::text::{self, Refusal};

/// This many of a season's figures take about as long to send as one row of standings.
const FIGURES_IN_A_ROW: usize = 10;

impl Lobby {
    pub(in crate::lobby) fn call_roll(&mut self, asker: &Asker) -> Handled {
        let class = self.classes.open_name().ok_or(Refusal::NoClass)?.clone();
        let mut rows = Vec::new();
        for (number, id) in self.classes.roll() {
            let Some(name) = self.accounts.name_of(&self.roster, id).cloned() else { continue };
            let here = self.roster.is_connected(id);
            rows.push(RollRow { number, name, here, claimed: self.classes.is_claimed(id) });
        }
        rows.sort_by_key(|row| row.number);
        let is_for_newcomer = !self.classes.is_on_roll(asker.player) && !self.is_host(asker.player);
        Ok(self.give_table(asker, rows.len(), Report::Roll { class, rows, is_for_newcomer }))
    }

    pub(in crate::lobby) fn list_classes(&self) -> Handled {
        self.accounts.store()?;
        let mut rows = Vec::new();
        for (&id, class) in &self.classes.all {
            let open = self.classes.open_class() == Some(id);
            rows.push(ClassRow {
                id,
                name: class.name.clone(),
                pupils: self.classes.count_on_roll(id),
                open,
            });
        }
        rows.sort_by_cached_key(|row| text::name_order(row.name.as_str()));
        Ok(Reply::with(Report::Classes(rows)))
    }

    pub(in crate::lobby) fn ask_for_season(&self, name: Option<ClassName>) -> Handled {
        let store = self.accounts.store()?;
        let class = match name {
            Some(name) => self.classes.named(&name).ok_or(Refusal::NoSuchClass)?,
            None => self.classes.open_class().ok_or(Refusal::NoClass)?,
        };
        require(!store.is_behind(), Refusal::Unsaved)?;
        Ok(Reply::Later(store.season(class).map(Completion::Season).boxed()))
    }

    pub(in crate::lobby) fn give_season(
        &mut self,
        asker: &Asker,
        season: Option<Arc<Season>>,
    ) -> Handled {
        let season = season.ok_or(Refusal::NoSuchClass)?;
        let with_absentees =
            self.is_host(asker.player) || self.classes.open_class() == Some(season.id);
        let rows = season.rows.len() * (1 + season.contests.len() / FIGURES_IN_A_ROW);
        Ok(self.give_table(asker, rows, Report::Season { season, with_absentees }))
    }
}
