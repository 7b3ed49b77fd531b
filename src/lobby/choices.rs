//! The host's settings. Each holds at once, and the store keeps it for the next start.

use super::{Handled, Lobby, Reply};
use crate::message::{HostAction, HostSetting};
use crate::model::HostChoices;
use crate::text::Refusal;

impl Lobby {
    /// For a switch, whose news goes to everyone at once. If saving fails, the store tries again.
    pub(super) fn remember(&mut self, change: impl FnOnce(&mut HostChoices)) {
        change(&mut self.choices);
        if let Ok(store) = self.accounts.store() {
            drop(store.save_host_choices(self.choices.clone()));
        }
    }

    pub(super) fn set(&mut self, setting: HostSetting) -> Handled {
        Ok(match setting {
            HostSetting::Address(wanted) => {
                let on_offer = self.ways_in.borrow().choices();
                let find = |address| on_offer.into_iter().find(|own| own.address == address);
                let found = wanted.map(|address| find(address).ok_or(Refusal::NoSuchAddress));
                self.choices.address = found.transpose()?;
                self.ways_in.send_modify(|ways| ways.chosen = self.choices.address.clone());
                let address = self.ways_in.borrow().address();
                self.after_saving_choices(move |saved| HostAction::SetAddress { address, saved })
            }
            HostSetting::Words(words) => {
                self.chat.block_for_host(&words)?;
                let count = words.len();
                self.choices.words = words;
                self.after_saving_choices(move |saved| HostAction::SetWords { count, saved })
            }
            HostSetting::Allow(networks) => {
                self.networks.allow_for_host(networks.clone());
                let count = networks.len();
                self.choices.allow = networks;
                self.after_saving_choices(move |saved| HostAction::SetAllow { count, saved })
            }
        })
    }

    /// At start-up. The address is in use already, since the banner shows it.
    pub(super) fn restore_choices(&mut self) {
        let choices = self.choices.clone();
        self.chat.is_on &= !choices.is_chat_off;
        self.networks.allow_for_host(choices.allow);
        // These were checked when they were set.
        let _ = self.chat.block_for_host(&choices.words);
    }

    fn after_saving_choices(
        &self,
        answer: impl FnOnce(bool) -> HostAction + Send + 'static,
    ) -> Reply {
        let choices = self.choices.clone();
        let store = self.accounts.store().ok();
        Reply::after_saving(store, |store| store.save_host_choices(choices), answer)
    }
}
