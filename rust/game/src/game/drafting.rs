//! The commands that pick, reroll and banish talents. They work anywhere.

use suns_base::content::{Id, Key};
use suns_loot::appraisal::Outlook;
use suns_loot::content::scaled;

use super::Game;
use crate::command::{Refusal, need};
use crate::content::{Talent, Tier};
use crate::draft::Build;

/// The most offers that a reroll looks through for one with no card of the last.
const REDEALS: usize = 12;

impl Game {
    pub fn build(&self) -> Build<'_> {
        Build::new(&self.content, &self.state.pilot, &self.state.inventory)
    }

    pub fn picks_waiting(&self) -> usize {
        self.state.pilot.picks_waiting(&self.content)
    }

    /// It is empty while no pick waits. It is dealt anew at each call, so do not ask each frame.
    pub fn talent_offer(&self) -> Vec<Key<Talent>> {
        if self.picks_waiting() == 0 { Vec::new() } else { self.build().offer(self.state.seed) }
    }

    /// What one more rank of `talent` would do for the ship as it is fitted now.
    pub fn try_talent(&self, talent: Key<Talent>) -> Outlook {
        let (state, layout) = (&self.state, &self.state.system.layout);
        let mut pilot = state.pilot.clone();
        pilot.pick(talent);
        let then = pilot.outfit(&self.content, &state.inventory, layout.level, &layout.modifiers);
        Outlook::between(&self.outfit(), &then)
    }

    pub fn reroll_offer_cost(&self) -> u64 {
        self.draft_price(self.content.draft.reroll_price, self.state.pilot.deck.rerolls.into())
    }

    pub fn banish_cost(&self) -> u64 {
        self.draft_price(self.content.draft.banish_price, self.state.pilot.deck.banished.len())
    }

    fn draft_price(&self, share: f32, earlier: usize) -> u64 {
        scaled(self.income(), share * libm::powf(self.content.draft.price_growth, earlier as f32))
    }

    pub(crate) fn offered(&self, id: Id) -> Result<Key<Talent>, Refusal> {
        let key = self.content.talents.find(id.as_str()).ok_or(Refusal::NoTalent)?;
        need(self.picks_waiting() > 0, Refusal::NoPicks)?;
        need(self.talent_offer().contains(&key), Refusal::NotOnOffer).map(|()| key)
    }

    pub(crate) fn check_reroll_offer(&self) -> Result<(), Refusal> {
        need(self.picks_waiting() > 0, Refusal::NoPicks)?;
        self.check_price(self.reroll_offer_cost())
    }

    /// Fillers stay, so that a pick always has something to go to.
    pub(crate) fn check_banish(&self, id: Id) -> Result<(), Refusal> {
        need(self.content.talents[self.offered(id)?].tier != Tier::Filler, Refusal::Filler)?;
        self.check_price(self.banish_cost())
    }

    /// What a talent adds to a capacity arrives filled, as a level's does.
    pub(crate) fn learn(&mut self, id: Id) -> Result<(), Refusal> {
        let talent = self.offered(id)?;
        self.state.pilot.pick(talent);
        let loadout = self.state.loadout(&self.content);
        self.state.player_mut().vitals.grow(&loadout);
        self.refit();
        Ok(())
    }

    pub(crate) fn reroll_offer(&mut self) {
        let (price, before) = (self.reroll_offer_cost(), self.talent_offer());
        for _ in 0..REDEALS {
            self.state.pilot.deck.dealt = self.state.pilot.deck.dealt.wrapping_add(1);
            if self.talent_offer().iter().all(|talent| !before.contains(talent)) {
                break;
            }
        }
        self.state.pilot.deck.rerolls = self.state.pilot.deck.rerolls.saturating_add(1);
        self.pay(price);
    }

    pub(crate) fn banish(&mut self, id: Id) {
        let price = self.banish_cost();
        self.state.pilot.deck.banished.push(id);
        self.pay(price);
    }
}
