//! How strong a ship is, and what the player is told of an item. A doubtful one is never called junk.
//!
//! The rating is the damage that a ship deals in a typical fight times the damage that it survives.
//! It is made only of what the stat sheet and the items' cards show, and it never falls as one of
//! those gets better. So an item that is better on every line never lowers it.

use strum::IntoStaticStr;
use suns_base::factor;
use suns_combat::content::Stat;
use suns_combat::ship::{GunSpec, Loadout};

use crate::content::{Category, Function, ItemKind, LootContent};
use crate::items::{Item, Rarity, Slot};
use crate::outfit::Outfit;

/// The range at which a gun's damage counts just as it is.
const PLAIN_RANGE: f32 = 1000.0;

/// The rating that the player is shown.
pub fn rating(outfit: &Outfit<'_>) -> f32 {
    let (content, loadout) = (outfit.content, outfit.loadout());
    let rules = &content.loot.appraisal;
    let gun_value = |gun: &GunSpec| {
        let weapon = &content.weapons[gun.weapon];
        let parts = rules.hull_weight * weapon.hull_factor + rules.heat_weight * weapon.full_heat();
        let mean = (1.0 + parts) / (1.0 + rules.hull_weight + rules.heat_weight);
        gun.damage_a_second() * mean * libm::powf(gun.range / PLAIN_RANGE, rules.range_power)
    };
    let module_value = |item: &Item| {
        let ItemKind::Module(key) = item.kind else { return 1.0 };
        let (module, bonus) = (&content.modules[key], content.modules[key].worth.max(1.0) - 1.0);
        // The best roll of an ability counts three times as much as the worst.
        let is_active = matches!(module.function, Function::Active(_));
        1.0 + bonus * if is_active { 0.5 + item.roll } else { 1.0 }
    };
    let modules: f32 = outfit.inventory.fitted().map(|(_, item)| module_value(item)).product();
    strength(outfit, &loadout, firepower(content, &loadout, gun_value)) * modules
}

/// A ship's `firepower` times all else that counts, but for what its Extensions do.
pub fn strength(outfit: &Outfit<'_>, loadout: &Loadout, firepower: f32) -> f32 {
    let (content, rules) = (outfit.content, &outfit.content.loot.appraisal);
    let recharging = rules.recharge_seconds / factor(loadout.bonus(Stat::ShieldDelayPct)).max(0.1);
    let toughness =
        loadout.hull * loadout.armour + loadout.shield + loadout.shield_regen * recharging;
    let fortune = loadout.bonus(Stat::ExpPct) + loadout.bonus(Stat::CreditsPct);
    let comfort =
        loadout.bonus(Stat::SpeedPct) * rules.speed_weight + fortune * rules.fortune_weight;
    let perks: f32 = outfit.inventory.perks().map(|(_, perk)| content.perks[perk].worth).product();
    firepower * toughness * factor(comfort) * perks
}

/// The `value` of both guns with their triggers held for a whole fight, as far as the energy lasts.
pub fn firepower(content: &LootContent, loadout: &Loadout, value: impl Fn(&GunSpec) -> f32) -> f32 {
    let guns = loadout.guns.iter().flatten();
    let drain: f32 = guns.clone().map(GunSpec::energy_a_second).sum();
    let supply = loadout.energy / content.loot.appraisal.fight_seconds + loadout.energy_regen;
    let fed = |gun: &GunSpec| if gun.energy > 0.0 { supply / drain.max(supply) } else { 1.0 };
    guns.map(|gun| value(gun) * fed(gun)).sum()
}

/// An item tried in a fitted slot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub slot: Slot,
    /// The share by which the rating rises: 0.05 is 5%.
    pub gain: f32,
}

/// Tries `item` in each slot that takes it, by the rating `rate`. The best comes first.
pub fn fits(outfit: &Outfit<'_>, item: &Item, rate: fn(&Outfit<'_>) -> f32) -> Vec<Fit> {
    let now = rate(outfit).max(f32::MIN_POSITIVE);
    let tried = Slot::fitted().filter_map(|slot| {
        let mut inventory = outfit.inventory.clone();
        inventory.fit(outfit.content, item.clone(), slot).ok()?;
        Some(Fit {
            slot,
            gain: rate(&Outfit { inventory: &inventory, ..outfit.clone() }) / now - 1.0,
        })
    });
    let mut fits: Vec<Fit> = tried.collect();
    fits.sort_by(|one, other| other.gain.total_cmp(&one.gain));
    fits
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    /// It would raise the rating.
    Upgrade,
    /// It would not, but it has something that the ship lacks, or is close to what the ship has.
    Choice,
    /// It is plainly worse than what the ship has.
    Junk,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub verdict: Verdict,
    /// Where it would do most. If it is no upgrade, that is in place of an item of its kind, if any.
    pub fit: Fit,
}

pub fn advise(outfit: &Outfit<'_>, item: &Item) -> Advice {
    let (content, fits) = (outfit.content, fits(outfit, item, rating));
    let (rules, best) = (&content.loot.appraisal, fits[0]);
    if best.gain >= rules.least_gain {
        return Advice { verdict: Verdict::Upgrade, fit: best };
    }
    let twin_in = |fit: &Fit| outfit.inventory.get(fit.slot).filter(|twin| twin.kind == item.kind);
    let twin = fits.iter().find_map(|fit| Some((*fit, twin_in(fit)?)));
    let is_outclassed =
        twin.is_some_and(|(fit, twin)| fit.gain <= 0.0 && outclasses(content, twin, item));
    let brings_ability = twin.is_none() && item.kind.category(content) == Category::Extension;
    let is_far_weaker = best.gain <= -rules.junk_loss && !brings_ability;
    let is_junk = item.perk.is_none() && (is_outclassed || is_far_weaker);
    Advice {
        verdict: if is_junk { Verdict::Junk } else { Verdict::Choice },
        fit: twin.map_or(best, |(fit, _)| fit),
    }
}

/// Whether the item in `slot` is one that nobody would part with by a slip of the hand.
pub fn is_precious(outfit: &Outfit<'_>, slot: Slot) -> bool {
    outfit.inventory.get(slot).is_some_and(|item| {
        let is_rare = item.perk.is_some() || item.rarity() >= Rarity::Epic;
        slot.is_fitted() || is_rare || advise(outfit, item).verdict == Verdict::Upgrade
    })
}

/// Of two items of one kind: whether `own` is as good in its main stat, and as rare.
fn outclasses(content: &LootContent, own: &Item, other: &Item) -> bool {
    let function = match own.kind {
        ItemKind::Module(key) => Some(&content.modules[key].function),
        ItemKind::Weapon(_) => None,
    };
    let is_as_good = match function {
        Some(Function::Active(_)) => own.roll >= other.roll,
        Some(Function::Passive(_)) => own.level >= other.level,
        Some(Function::Capacity(_)) | None => own.main(content) >= other.main(content),
    };
    is_as_good && own.rarity() >= other.rarity()
}
