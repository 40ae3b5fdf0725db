//! The commands of the crystal game: its board, its powers, and what crystals do for items.

use suns_base::dice::{Dice, Stream};
use suns_crystal::{Move, Outcome, Power, Round};
use suns_loot::content::{MAX_ADDONS, scaled};
use suns_loot::items::{Item, Slot};
use suns_loot::roller::LootRoller;

use super::Game;
use crate::command::{CrystalCommand, Refusal, need};
use crate::event::Event;
use crate::state::Tuning;

impl Game {
    pub fn tuning(&self) -> &Tuning {
        &self.state.progress.tuning
    }

    /// Whether this system's Natives deal in crystals.
    pub fn natives_tune(&self) -> bool {
        match self.expedition() {
            Some(run) => run.kind(&self.content).crystals.is_some(),
            None => !self.mode().is_endless() && self.level() >= self.content.crystal.first_level,
        }
    }

    /// This planet's board as it begins, if it has one, paid for or not.
    pub fn board(&self) -> Option<Round> {
        let rules = &self.content.crystal;
        let mut dice = Dice::new(self.state.seed, Stream::Board, self.level());
        let offered = dice.chance(rules.board_chance)
            || self.level() == rules.first_level
            || self.expedition().is_some();
        (offered && self.natives_tune())
            .then(|| Round::trial(&rules.play, dice.bits().into(), self.tuning().powers))
    }

    pub fn board_has_paid(&self) -> bool {
        self.tuning().paid_at >= self.level()
    }

    /// In credits.
    pub fn crystal_price(&self) -> u64 {
        scaled(self.income(), self.content.crystal.price)
    }

    /// How many more crystals this planet sells.
    pub fn crystals_in_stock(&self) -> u8 {
        self.content.crystal.stock.saturating_sub(self.crystals_bought_here())
    }

    /// The crystals that one more addon on that item takes.
    pub fn addon_cost(&self, slot: Slot) -> Result<u8, Refusal> {
        let cost = self.content.crystal.addon_costs.get(self.item(slot)?.addons.len());
        cost.copied().ok_or(Refusal::AddonsFull)
    }

    /// That item at the system's level, with the rolls that it has.
    pub fn raised(&self, slot: Slot) -> Result<Item, Refusal> {
        let (item, level) = (self.item(slot)?, self.content.scale.effective(self.level()));
        need(item.level < level, Refusal::UpToLevel)?;
        Ok(Item { level, ..item.clone() })
    }

    /// The crystals that raising that item takes.
    pub fn level_cost(&self, slot: Slot) -> Result<u8, Refusal> {
        let addons = self.raised(slot)?.addons.len();
        Ok(self.content.crystal.level_costs[addons.clamp(1, MAX_ADDONS) - 1])
    }

    pub(crate) fn check_crystal(&self, command: CrystalCommand) -> Result<(), Refusal> {
        self.check_docked()?;
        need(self.natives_tune(), Refusal::NoTuning)?;
        let (rules, tuning) = (&self.content.crystal, self.tuning());
        let afford = |cost| need(cost <= tuning.crystals, Refusal::NoCrystals);
        match command {
            CrystalCommand::Begin => {
                need(self.board().is_some(), Refusal::NoBoard)?;
                need(!self.board_has_paid(), Refusal::BoardPaid)?;
                // The prize must not be lost for want of room.
                need(self.pouch_takes(rules.reward), Refusal::PouchFull)
            }
            CrystalCommand::Play(next) => {
                tuning.round.as_ref().ok_or(Refusal::NoBoard)?.check(next).map_err(Refusal::from)
            }
            CrystalCommand::BuyPower(power) => {
                need(tuning.powers.of(power) < rules.play.powers.most, Refusal::PowersFull)?;
                need(rules.power_prices.of(power) <= self.state.progress.shards, Refusal::NoShards)
            }
            CrystalCommand::BuyCrystal => {
                need(self.crystals_in_stock() > 0, Refusal::SoldOut)?;
                let at_stake = if tuning.round.is_some() { rules.reward } else { 0 };
                need(self.pouch_takes(at_stake.saturating_add(1)), Refusal::PouchFull)?;
                self.check_price(self.crystal_price())
            }
            CrystalCommand::AddAddon(slot) => {
                self.check_no_reroll_waits(slot)?;
                afford(self.addon_cost(slot)?)
            }
            CrystalCommand::RaiseLevel(slot) => afford(self.level_cost(slot)?),
        }
    }

    pub(crate) fn carry_out_crystal(&mut self, command: CrystalCommand) -> Result<(), Refusal> {
        match command {
            CrystalCommand::Begin => self.state.progress.tuning.round = self.board().map(Box::new),
            CrystalCommand::Play(next) => self.play_board(next)?,
            CrystalCommand::BuyPower(power) => self.buy_power(power),
            CrystalCommand::BuyCrystal => {
                let bought = (self.level(), self.crystals_bought_here() + 1);
                let tuning = &mut self.state.progress.tuning;
                (tuning.crystals, tuning.bought) = (tuning.crystals + 1, bought);
                self.pay(self.crystal_price());
            }
            CrystalCommand::AddAddon(slot) => {
                let item = self.with_another_addon(self.item(slot)?);
                self.improve(slot, item, self.addon_cost(slot)?);
            }
            CrystalCommand::RaiseLevel(slot) => {
                self.improve(slot, self.raised(slot)?, self.level_cost(slot)?);
            }
        }
        Ok(())
    }

    fn crystals_bought_here(&self) -> u8 {
        let (level, count) = self.tuning().bought;
        if level == self.level() { count } else { 0 }
    }

    fn pouch_takes(&self, more: u8) -> bool {
        u32::from(self.tuning().crystals) + u32::from(more) <= self.content.crystal.pouch.into()
    }

    fn play_board(&mut self, next: Move) -> Result<(), Refusal> {
        let (rules, level) = (&self.content.crystal, self.level());
        let tuning = &mut self.state.progress.tuning;
        let round = tuning.round.as_mut().ok_or(Refusal::NoBoard)?;
        round.play(&rules.play, next)?;
        tuning.powers = round.powers();
        let ended = tuning.round.take_if(|round| round.outcome().is_some());
        if ended.is_some_and(|round| round.outcome() == Some(Outcome::Won)) {
            (tuning.crystals, tuning.paid_at) =
                (tuning.crystals.saturating_add(rules.reward), level);
            self.events.push(Event::BoardWon);
        }
        Ok(())
    }

    fn buy_power(&mut self, power: Power) {
        let progress = &mut self.state.progress;
        progress.shards -= self.content.crystal.power_prices.of(power);
        progress.tuning.powers.add(power);
        if let Some(round) = &mut progress.tuning.round {
            round.grant(power);
        }
        self.close_trade();
    }

    /// The roll follows from the seed and the item, so it disturbs no other dice, and loading a save
    /// cannot change it.
    fn with_another_addon(&self, item: &Item) -> Item {
        let branch = (item.serial as u32).wrapping_mul(MAX_ADDONS as u32);
        let branch = branch.wrapping_add(item.addons.len() as u32);
        let mut dice = Dice::new(self.state.seed, Stream::Tuning, branch);
        let mut better = item.clone();
        LootRoller::new(&self.content, &mut dice, item.level).add_addon(&mut better);
        better
    }

    fn improve(&mut self, slot: Slot, better: Item, cost: u8) {
        self.state.inventory.replace(slot, Some(better));
        self.state.progress.tuning.crystals -= cost;
        self.close_trade();
    }
}
