//! Everything that a player does in menus: fitting, talents, trade and the choice of route. The
//! game stands still meanwhile, so the time that a person would take is counted apart.

use suns_base::Level;
use suns_base::dice::Dice;
use suns_game::command::{CrystalCommand, Passage, Route};
use suns_game::{Command, Game};
use suns_loot::appraisal::Fit;
use suns_loot::items::{Item, Slot};

use crate::stops;
use crate::taste::upgrade;
use crate::{Drafting, order, routing, services};

/// A person's seconds to weigh up one item or offer, and to make one move, trade or choice.
const LOOK_SECONDS: f32 = 4.0;
const ACT_SECONDS: f32 = 2.0;
/// The gain in rating that counts as a real upgrade, and is worth paying for.
const REAL_GAIN: f32 = 0.03;

/// Of restockings and of rerolls, on one visit. A pack may make them free.
const MOST_SERVICES: usize = 12;

/// After a retreat it loots up to this many of the skipped systems, and then presses on.
const DETOUR: Level = 3;

#[derive(Default)]
pub(crate) struct Quartermaster {
    pub steps_only: bool,
    pub drafting: Drafting,
    /// It opens no menu, so that the ship stays as it is.
    pub is_away: bool,
    /// A story has business left in this system.
    pub lingers: bool,
    pub menu_seconds: f32,
    pub upgrades: u32,
    /// After a retreat it takes no convoy before this level.
    steps_until: Level,
    /// It has retreated, and has yet to spend its savings on rerolls.
    beaten: bool,
}

impl Quartermaster {
    pub fn manage(&mut self, game: &mut Game, dice: &mut Dice) {
        if self.is_away || game.state().system.is_fighting() {
            return;
        }
        self.claim_prize(game);
        while let Some(answer) = self.drafting.decide(game, dice) {
            self.menu_seconds += LOOK_SECONDS;
            if !self.act(game, answer) {
                break;
            }
        }
        // While all goes well it weighs its loot once, when the system's picks have been made.
        let (system, inventory) = (&game.state().system, &game.state().inventory);
        if system.cleared || system.deaths > 0 || inventory.free_cargo().is_none() {
            self.look_over_cargo(game);
        }

        let system = &game.state().system;
        let loot_is_in = system.loose_items() == 0 || game.state().inventory.free_cargo().is_none();
        let business = self.beaten
            || !system.wormhole_open
            || game.state().inventory.items().any(|(slot, _)| !slot.is_fitted());
        let wants_dock = loot_is_in && business && game.expedition().is_none();
        if game.player().docked || (wants_dock && self.act(game, Command::Dock)) {
            if game.mode().keeps_damage() {
                self.overhaul(game);
            }
            self.trade(game);
            if std::mem::take(&mut self.beaten) {
                self.reroll_for_battle(game);
            }
            self.act(game, Command::Undock);
        }
        if self.lingers {
            return;
        }
        if let Some(run) = game.expedition() {
            if game.check(Command::Jump(Route::STEP)).is_ok() && !stops::has_business(game) {
                self.menu_seconds += LOOK_SECONDS * (run.onward().count() - 1) as f32;
                let wormhole = stops::choose(game, run, dice);
                self.act(game, Command::Jump(Route { wormhole, ..Route::STEP }));
            }
            return;
        }
        let convoy = Some(Passage::Convoy).filter(|_| self.wants_convoy(game));
        let is_open =
            |&passage: &_| game.check(Command::Jump(Route { passage, wormhole: 0 })).is_ok();
        if let Some(passage) = convoy.into_iter().chain([Passage::Step]).find(is_open) {
            let plans = game.routes(passage);
            self.menu_seconds += if plans.len() > 1 { LOOK_SECONDS } else { 0.0 };
            let wormhole = routing::choose(game, &plans, dice);
            self.act(game, Command::Jump(Route { passage, wormhole }));
        }
    }

    pub fn after_death(&mut self, game: &mut Game) {
        let level = game.level();
        // Going back helps if there are skipped systems to loot, or a convoy to go round this one.
        let can_be_skipped = game.content().campaign.landmark(level).is_none();
        match game.retreat_level() {
            Some(refuge)
                if refuge + 1 < level
                    || (can_be_skipped && !self.steps_only && self.steps_until != refuge) =>
            {
                self.steps_until = (level - 1).min(refuge + DETOUR);
                self.beaten = self.act(game, Command::Retreat);
            }
            _ => {
                order(game, Command::Retry);
            }
        }
    }

    fn act(&mut self, game: &mut Game, command: Command) -> bool {
        let done = order(game, command);
        self.menu_seconds += if done { ACT_SECONDS } else { 0.0 };
        done
    }

    fn wants_convoy(&self, game: &Game) -> bool {
        !self.steps_only && game.level() >= self.steps_until
    }

    fn claim_prize(&mut self, game: &mut Game) {
        let Some(prize) = game.state().progress.prizes.first() else {
            return;
        };
        self.menu_seconds += LOOK_SECONDS * prize.len() as f32;
        let choice = best(game, prize.iter().enumerate()).map_or(0, |(index, _)| index);
        self.act(game, Command::Choose(choice));
    }

    fn look_over_cargo(&mut self, game: &mut Game) {
        let unseen: Vec<Slot> = game
            .state()
            .inventory
            .items()
            .filter(|(_, item)| item.unseen)
            .map(|(slot, _)| slot)
            .collect();
        if unseen.is_empty() {
            return;
        }
        for slot in unseen {
            self.menu_seconds += LOOK_SECONDS;
            order(game, Command::MarkSeen(slot));
        }
        self.fit_upgrades(game);
        let is_spare = |item: &Item| item.perk.is_none() && upgrade(game, item).is_none();
        if game.state().inventory.free_cargo().is_none()
            && let Some(slot) = Slot::cargo().find(|slot| game.item(*slot).is_ok_and(is_spare))
        {
            self.act(game, Command::Scrap(slot));
        }
    }

    fn fit_upgrades(&mut self, game: &mut Game) {
        while let Some((from, upgrade)) =
            best(game, game.state().inventory.items().filter(|(slot, _)| !slot.is_fitted()))
        {
            if !self.act(game, Command::Move { from, to: upgrade.slot }) {
                break;
            }
            self.upgrades += u32::from(upgrade.gain >= REAL_GAIN);
        }
    }

    /// Buys repairs while it is badly hurt, and spends its crystals on its oldest gear.
    fn overhaul(&mut self, game: &mut Game) {
        for _ in 0..MOST_SERVICES {
            if game.player().vitals.hull.share() < stops::WARY_BELOW {
                self.act(game, Command::Repair);
            }
            let fitted = game.state().inventory.fitted();
            let oldest =
                fitted.min_by_key(|(_, item)| item.level * if item.is_weapon() { 2 } else { 3 });
            if let Some((slot, _)) = oldest.filter(|_| game.natives_tune()) {
                self.act(game, Command::Crystal(CrystalCommand::RaiseLevel(slot)));
            }
        }
    }

    fn trade(&mut self, game: &mut Game) {
        self.sell_cargo(game);
        self.shop(game);
        for _ in 0..MOST_SERVICES {
            if !(services::restock_pays(game, self.budget(game))
                && self.act(game, Command::Restock))
            {
                break;
            }
            self.shop(game);
        }
    }

    /// Its credits, less the fare of the convoy that it means to take.
    fn budget(&self, game: &Game) -> u64 {
        let convoy = game.convoy().filter(|_| self.wants_convoy(game));
        game.state().progress.credits.saturating_sub(convoy.map_or(0, |convoy| convoy.price))
    }

    fn shop(&mut self, game: &mut Game) {
        self.menu_seconds +=
            LOOK_SECONDS * game.state().system.shop.stock.iter().flatten().count() as f32;
        loop {
            let (budget, stock) =
                (self.budget(game), game.state().system.shop.stock.iter().flatten());
            let affordable = stock
                .filter(|item| game.offer(item.serial).is_some_and(|(_, price)| price <= budget));
            let Some((serial, upgrade)) = best(game, affordable.map(|item| (item.serial, item)))
            else {
                break;
            };
            if upgrade.gain < REAL_GAIN
                || !self.act(game, Command::Buy { serial, to: Some(upgrade.slot) })
            {
                break;
            }
            self.upgrades += 1;
            self.sell_cargo(game);
        }
    }

    /// Rerolls the fitted addons that do nothing in a fight, while that is cheap beside its savings.
    fn reroll_for_battle(&mut self, game: &mut Game) {
        for _ in 0..MOST_SERVICES {
            let Some((slot, addon)) = services::reroll(game, self.budget(game)) else { break };
            self.act(game, Command::OfferAddon { slot, addon });
            self.act(game, Command::SettleAddon { slot, take: services::likes_reroll(game, slot) });
        }
    }

    fn sell_cargo(&mut self, game: &mut Game) {
        self.fit_upgrades(game);
        for _ in Slot::fitted() {
            let wanted =
                services::perk_move(game, self.budget(game)).filter(|(_, gain)| *gain >= REAL_GAIN);
            if !wanted.is_some_and(|(command, _)| self.act(game, command)) {
                break;
            }
            self.upgrades += 1;
            self.fit_upgrades(game);
        }
        // It takes a person one press, or little more, to sell what is left.
        let sold = Slot::cargo().filter(|slot| order(game, Command::Sell(*slot))).count();
        self.menu_seconds += ACT_SECONDS * sold.min(2) as f32;
    }
}

/// The candidate that the bot likes best.
fn best<'a, T>(game: &Game, candidates: impl Iterator<Item = (T, &'a Item)>) -> Option<(T, Fit)> {
    let upgrades = candidates.filter_map(|(name, item)| Some((name, upgrade(game, item)?)));
    upgrades.max_by(|a, b| a.1.gain.total_cmp(&b.1.gain))
}
