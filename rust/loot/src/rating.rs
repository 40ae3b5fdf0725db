//! How strong a ship is: the damage that it deals in a typical fight, times the damage that it survives.
//!
//! Its numbers are reckoned *on paper*, by a formula that never falls as one of them gets better.
//! What its weapons, abilities and grants do together is *proven* in a drill of the same build with
//! standard numbers. So no level, roll or addon can change the drill, and a better one always counts.

use std::ops::Mul;

use suns_base::content::Key;
use suns_base::{Level, factor};
use suns_combat::content::{Bonuses, Scope, Stat, WeaponDef};
use suns_combat::ship::{GunSpec, Loadout};

use crate::content::{Findings, Function, ItemKind, LootContent};
use crate::drill;
use crate::items::{Inventory, Item, Slot};
use crate::outfit::Outfit;

/// The range at which a gun's damage counts just as it is.
const PLAIN_RANGE: f32 = 1000.0;
/// What an ability that is ready twice as often, or has its best roll for its worst, adds.
const READINESS_WEIGHT: f32 = 0.1;
/// What a percent of reach for loot counts for, beside one of pay.
const PICKUP_WEIGHT: f32 = 0.2;
/// A drill's ship has this much more energy than a bare one, as if from a Generator.
const DRILL_ENERGY_PCT: f32 = 35.0;
/// A passive Extension is tried at this level.
const PASSIVE_LEVEL: Level = 50;

/// The stats that are reckoned on paper alone, so that a drill's scatter never blurs them.
const PAPER_STATS: [Stat; 19] = {
    use Stat::*;
    [
        DamagePct,
        DamageTakenPct,
        FireRatePct,
        RangePct,
        SpeedPct,
        CooldownPct,
        ManoeuvreCooldownPct,
        EnergyPct,
        EnergyCostPct,
        EnergyRegen,
        EnergyRegenPct,
        ShieldRegen,
        ShieldRegenPct,
        ShieldDelayPct,
        ExpPct,
        CreditsPct,
        DropPct,
        LuckPct,
        PickupRangePct,
    ]
};

/// The parts of a rating, which multiply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    pub offence: f32,
    pub defence: f32,
    pub fortune: f32,
}

impl Strength {
    pub fn of(outfit: &Outfit<'_>) -> Self {
        on_paper(outfit) * proven(outfit)
    }

    pub fn total(self) -> f32 {
        self.offence * self.defence * self.fortune
    }
}

impl Mul for Strength {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self {
            offence: self.offence * other.offence,
            defence: self.defence * other.defence,
            fortune: self.fortune * other.fortune,
        }
    }
}

/// The rating that the player is shown, and that the autopilot goes by.
pub fn rating(outfit: &Outfit<'_>) -> f32 {
    Strength::of(outfit).total()
}

/// As the offence of its rating, but against a lone tough enemy such as a boss.
pub fn duel_offence(outfit: &Outfit<'_>) -> f32 {
    let (content, loadout) = (outfit.content, standard(outfit));
    let expected = firepower(content, &loadout, |_| 1.0);
    let proven = if expected > 0.0 { drill::duel(content, &loadout) / expected } else { 0.0 };
    on_paper(outfit).offence * proven
}

/// What its numbers come to.
pub(crate) fn on_paper(outfit: &Outfit<'_>) -> Strength {
    let (content, loadout) = (outfit.content, outfit.loadout());
    let (rules, bonus) = (&content.loot.appraisal, |stat| loadout.bonus(stat));
    let offence = firepower(content, &loadout, |gun| {
        libm::powf(gun.range / PLAIN_RANGE, rules.range_power) * content.weapons[gun.weapon].worth
    });
    let often = |cooldown| 1.0 / factor(bonus(cooldown)).max(0.1);
    let abilities = loadout.abilities.iter().flatten();
    let uses = abilities.map(|ability| (0.5 + ability.roll) * often(Stat::CooldownPct));
    let readiness: f32 = uses.chain([often(Stat::ManoeuvreCooldownPct)]).map(readiness).product();
    let speed =
        factor((loadout.speed / content.ship.flight.speed - 1.0) * 100.0 * rules.speed_weight);
    let pay = [Stat::ExpPct, Stat::CreditsPct, Stat::DropPct, Stat::LuckPct].map(bonus);
    let pay = pay.iter().sum::<f32>() + bonus(Stat::PickupRangePct) * PICKUP_WEIGHT;
    let modules = outfit.inventory.fitted().filter_map(|(_, item)| match item.kind {
        ItemKind::Module(key) => Some(content.modules[key].worth),
        ItemKind::Weapon(_) => None,
    });
    let perks = outfit.inventory.perks().map(|(_, perk)| content.perks[perk].worth);
    Strength {
        offence,
        defence: toughness(content, &loadout, 1.0) * speed * readiness,
        fortune: factor(pay * rules.fortune_weight) * modules.chain(perks).product::<f32>(),
    }
}

/// The factors by which its build does better in a drill than on paper.
pub(crate) fn proven(outfit: &Outfit<'_>) -> Strength {
    let (content, loadout) = (outfit.content, standard(outfit));
    let (expected, findings) =
        (firepower(content, &loadout, |_| 1.0), try_out(content, loadout.clone()));
    let recharge =
        toughness(content, &loadout, findings.recharge) / toughness(content, &loadout, 1.0);
    let speed = factor((findings.speed - 1.0) * 100.0 * content.loot.appraisal.speed_weight);
    Strength {
        offence: if expected > 0.0 { findings.damage / expected } else { 0.0 },
        defence: findings.endurance * recharge * speed * readiness(findings.readiness),
        fortune: 1.0,
    }
}

fn try_out(content: &LootContent, loadout: Loadout) -> Findings {
    content.memo.recall(loadout, |loadout| drill::run(content, loadout, &mut drill::Unwatched))
}

fn readiness(often: f32) -> f32 {
    1.0 + READINESS_WEIGHT * (often - 1.0)
}

/// Both guns' damage a second for a whole fight, as far as the energy lasts, each times its `weight`.
fn firepower(content: &LootContent, loadout: &Loadout, weight: impl Fn(&GunSpec) -> f32) -> f32 {
    let (guns, seconds) = (loadout.guns.iter().flatten(), content.loot.appraisal.fight_seconds);
    let uses = loadout.abilities.iter().flatten().map(|one| one.energy / one.cooldown.max(seconds));
    let drain = guns.clone().map(GunSpec::energy_a_second).chain(uses).sum::<f32>();
    let supply = loadout.energy / seconds + loadout.energy_regen;
    // Fights differ in length, so energy begins to count a little before the usual one drains it.
    let (strain, root) = ((drain / supply) * (drain / supply), |value: f32| value.sqrt().sqrt());
    let fed =
        |gun: &GunSpec| if gun.energy > 0.0 { 1.0 / root(1.0 + strain * strain) } else { 1.0 };
    guns.map(|gun| gun.damage_a_second() * effect(content, gun.weapon) * fed(gun) * weight(gun))
        .sum()
}

/// What a weapon deals in a drill of its own with energy to spare, as a share of what its card says.
fn effect(content: &LootContent, weapon: Key<WeaponDef>) -> f32 {
    let mut inventory = Inventory::default();
    inventory.replace(Slot::Weapon(0), Some(Item::plain(ItemKind::Weapon(weapon), 1)));
    let bare = Outfit {
        content,
        inventory: &inventory,
        level: 1,
        growth: 1.0,
        grants: Vec::new(),
        flight: content.ship.flight,
        manoeuvre: None,
    };
    let loadout = bare.loadout_with(|bonuses| bonuses[Stat::EnergyCostPct] = -100.0);
    let on_card = loadout.guns[0].map_or(0.0, |gun| gun.damage_a_second());
    if on_card > 0.0 { try_out(content, loadout).damage / on_card } else { 0.0 }
}

/// What its hull and shield take in a fight, with a factor on the shield's `recharge`.
fn toughness(content: &LootContent, loadout: &Loadout, recharge: f32) -> f32 {
    let delay = factor(loadout.bonus(Stat::ShieldDelayPct)).max(0.1);
    let seconds = content.loot.appraisal.recharge_seconds / delay;
    drill::pools(loadout, loadout.hull, loadout.shield) + loadout.shield_regen * recharge * seconds
}

/// Its build at level 1, with plain items in an order of their own, and none of [`PAPER_STATS`].
fn standard(outfit: &Outfit<'_>) -> Loadout {
    let (content, own) = (outfit.content, outfit.inventory);
    let mut items: Vec<Item> = Vec::new();
    let (mut perks, mut passives) = (Vec::new(), Bonuses::default());
    for (slot, item) in own.fitted() {
        let perk = own.perks().find(|(first, _)| *first == slot).map(|(_, perk)| perk);
        // Only a perk that serves its own weapon needs to be on it.
        let stays = perk.is_some_and(|perk| {
            item.is_weapon() && content.perks[perk].grants.has_scope(Scope::Weapon)
        });
        let shared = perk.filter(|_| !stays).map(|perk| &content.perks[perk]);
        perks.extend(shared.map(|perk| (perk.id, &perk.grants, 1)));
        let ItemKind::Module(key) = item.kind else {
            items.push(Item { perk: perk.filter(|_| stays), ..Item::plain(item.kind, 1) });
            continue;
        };
        match &content.modules[key].function {
            Function::Active(_) => items.push(Item::plain(item.kind, 1)),
            Function::Passive(passive) => passives[passive.stat] += passive.value.at(PASSIVE_LEVEL),
            Function::Capacity(_) => {}
        }
    }
    perks.sort_by_key(|(id, ..)| *id);
    items.sort_by_key(|item| {
        (
            ItemKind::all(content).position(|kind| kind == item.kind),
            item.perk.map(|perk| perk.index()),
        )
    });
    let mut inventory = Inventory::default();
    for item in items {
        let slot = Slot::fitted().find(|slot| inventory.has_room(content, &item, *slot));
        slot.map(|slot| inventory.replace(slot, Some(item)));
    }
    let mut standard = Outfit { level: 1, growth: 1.0, ..outfit.holding(&inventory) };
    standard.grants.extend(perks);
    let mut loadout = standard.loadout_with(|bonuses| {
        passives.iter().for_each(|(stat, amount)| bonuses[stat] += amount);
        PAPER_STATS.into_iter().for_each(|stat| bonuses[stat] = 0.0);
        bonuses[Stat::EnergyPct] = DRILL_ENERGY_PCT;
    });
    loadout.abilities.iter_mut().flatten().for_each(|ability| ability.energy = 0.0);
    loadout
}
