//! One number for how strong a ship is: the damage that it deals in a typical fight times the
//! damage that it survives. It marks upgrades, and tells junk from what is worth keeping.

use serde::{Deserialize, Serialize};

use super::{Inventory, Item, ItemKind, Slot};
use crate::content::bounded;
use crate::powers::Stat;
use crate::ship::{Outfit, ShipStats};
use crate::{Content, factor};

/// How a ship is rated, for upgrade marks and the autopilot.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AppraisalRules {
    /// The length of the fight that a ship is rated for.
    #[serde(with = "bounded::Positive")]
    pub fight_seconds: f32,
    /// How long the shield recharges in that fight, at the usual delay.
    #[serde(with = "bounded::NotNegative")]
    pub recharge_seconds: f32,
    /// What one percent of speed counts for beside one of damage.
    #[serde(with = "bounded::NotNegative")]
    pub speed_weight: f32,
    /// What one percent of EXP or credits counts for beside one of damage.
    #[serde(with = "bounded::NotNegative")]
    pub fortune_weight: f32,
    /// The factor for two weapons of one kind, which cannot cover for each other.
    #[serde(with = "bounded::Positive")]
    pub twin_weapons: f32,
    /// A smaller gain than this is no upgrade.
    #[serde(with = "bounded::NotNegative")]
    pub least_gain: f32,
}

pub fn rating(outfit: Outfit<'_>) -> f32 {
    let Outfit { content, inventory, .. } = outfit;
    let (rules, stats) = (&content.loot.appraisal, ShipStats::of(outfit));
    let recharging = rules.recharge_seconds / factor(stats.bonuses[Stat::ShieldDelayPct]).max(0.1);
    let toughness = stats.hull * stats.armour + stats.shield + stats.shield_regen * recharging;
    let fortune = stats.bonuses[Stat::ExpPct] + stats.bonuses[Stat::CreditsPct];
    let comfort =
        stats.bonuses[Stat::SpeedPct] * rules.speed_weight + fortune * rules.fortune_weight;
    let perks: f32 = stats.perks.iter().map(|perk| content.perks[*perk].worth).product();
    let worth = |(_, item): (Slot, &Item)| match item.kind {
        ItemKind::Module(key) => content.modules[key].worth,
        ItemKind::Weapon(_) => 1.0,
    };
    let modules: f32 = inventory.fitted().map(worth).product();
    firepower(content, &stats) * toughness * factor(comfort) * perks * modules
}

/// Damage a second with both triggers held for a whole fight, as far as the energy lasts.
fn firepower(content: &Content, stats: &ShipStats) -> f32 {
    let rules = &content.loot.appraisal;
    let guns = stats.guns.iter().flatten();
    let drain: f32 = guns.clone().map(|gun| gun.energy_a_second()).sum();
    let supply = stats.energy / rules.fight_seconds + stats.energy_regen;
    let damage = guns.map(|gun| {
        let fed = if gun.energy > 0.0 { supply / drain.max(supply) } else { 1.0 };
        gun.damage_a_second() * content.weapons[gun.weapon].worth * fed
    });
    let twins = matches!(stats.guns, [Some(left), Some(right)] if left.weapon == right.weapon);
    damage.sum::<f32>() * if twins { rules.twin_weapons } else { 1.0 }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Upgrade {
    pub slot: Slot,
    /// The share by which the rating rises: 0.05 is 5%.
    pub gain: f32,
}

/// The slot where `item` would raise the rating most, if it would raise it at all.
pub fn best_upgrade(outfit: Outfit<'_>, item: &Item) -> Option<Upgrade> {
    let now = rating(outfit).max(f32::MIN_POSITIVE);
    let tried = Slot::fitted().filter_map(|slot| {
        let mut inventory: Inventory = outfit.inventory.clone();
        inventory.fit(outfit.content, item.clone(), slot).ok()?;
        Some(Upgrade { slot, gain: rating(Outfit { inventory: &inventory, ..outfit }) / now - 1.0 })
    });
    tried
        .filter(|upgrade| upgrade.gain >= outfit.content.loot.appraisal.least_gain)
        .reduce(|best, next| if next.gain > best.gain { next } else { best })
}

/// Junk is unlocked, has no perk and is no upgrade.
pub fn is_junk(outfit: Outfit<'_>, item: &Item) -> bool {
    !item.locked && item.perk.is_none() && best_upgrade(outfit, item).is_none()
}
