//! What the pilot, the fitted items and the system's modifiers add up to. Stats are derived and
//! never saved.

use enum_map::EnumMap;

use crate::content::{Id, Key};
use crate::items::{
    Function, Inventory, Item, ItemKind, MODULE_SLOTS, Resource, Slot, WEAPON_SLOTS,
};
use crate::pilot::Pilot;
use crate::powers::{Bonuses, Effect, Grant, Perk, Reaction, Stat};
use crate::system::Modifier;
use crate::weapons::GunSpec;
use crate::{Content, Level, factor};

/// Everything that stats are derived from.
#[derive(Clone, Copy)]
pub struct Outfit<'a> {
    pub content: &'a Content,
    pub pilot: &'a Pilot,
    pub inventory: &'a Inventory,
    pub level: Level,
    pub modifiers: &'a [Key<Modifier>],
}

/// A fitted active Extension.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ability {
    pub id: Id,
    pub effect: Effect,
    pub roll: f32,
    pub energy: f32,
    pub cooldown: f32,
}

impl Ability {
    /// What `item` would do in a system of `level`, if it is an active Extension.
    pub fn of(content: &Content, item: &Item, level: Level, bonuses: &Bonuses) -> Option<Self> {
        let ItemKind::Module(key) = item.kind else {
            return None;
        };
        let module = &content.modules[key];
        let Function::Active(ability) = &module.function else {
            return None;
        };
        let cost = content.ship.cost_factor(content, level) * factor(bonuses[Stat::EnergyCostPct]);
        Some(Self {
            id: module.id,
            effect: ability.effect,
            roll: item.roll,
            energy: ability.energy.at(item.roll) * cost,
            cooldown: ability.cooldown.at(item.roll) * factor(bonuses[Stat::CooldownPct]),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShipStats {
    pub hull: f32,
    pub shield: f32,
    pub energy: f32,
    /// Hull damage is divided by this.
    pub armour: f32,
    pub shield_regen: f32,
    pub shield_delay: f32,
    pub energy_regen: f32,
    pub unlock_share: f32,
    pub speed: f32,
    pub pickup_range: f32,
    /// The damage that an effect's `hit` of 1 stands for.
    pub power: f32,
    pub bonuses: Bonuses,
    pub guns: [Option<GunSpec>; WEAPON_SLOTS],
    pub abilities: [Option<Ability>; MODULE_SLOTS],
    pub perks: Vec<Key<Perk>>,
    /// Each with the id of the perk, talent or modifier that grants it.
    pub reactions: Vec<(Id, Reaction)>,
}

impl ShipStats {
    pub fn of(outfit: Outfit<'_>) -> Self {
        let Outfit { content, pilot, inventory, level, .. } = outfit;
        let rules = &content.ship;
        let mut stats = Self::default();
        stats.add_addons(outfit);
        stats.add_grants(outfit);
        let (modules, hull_modules) = stats.add_modules(outfit);

        let growth =
            content.campaign.growth.between_levels(content.pilot.par(pilot.level(content)));
        let bonuses = stats.bonuses;
        let bonus = |stat| factor(bonuses[stat]);
        let hull = (rules.hull.at(growth) + modules[Resource::Hull]) * bonus(Stat::HullPct);
        let shield = (rules.shield.at(growth) + modules[Resource::Shield]) * bonus(Stat::ShieldPct);
        let energy = (rules.energy.at(growth) + modules[Resource::Energy]) * bonus(Stat::EnergyPct);
        Self {
            hull: hull.max(1.0),
            shield,
            energy: energy.max(1.0),
            armour: 1.0 + rules.armour_per_hull * hull_modules,
            shield_regen: (shield * rules.shield_regen + bonuses[Stat::ShieldRegen])
                * bonus(Stat::ShieldRegenPct),
            shield_delay: rules.shield_delay * bonus(Stat::ShieldDelayPct),
            energy_regen: (energy * rules.energy_regen + bonuses[Stat::EnergyRegen])
                * bonus(Stat::EnergyRegenPct),
            unlock_share: rules.unlock_share,
            speed: rules.flight.speed * bonus(Stat::SpeedPct),
            pickup_range: rules.pickup_range * bonus(Stat::PickupRangePct),
            power: content.loot.power.at(level).middle() * bonus(Stat::DamagePct),
            guns: std::array::from_fn(|index| {
                GunSpec::of(content, inventory.get(Slot::Weapon(index))?, &bonuses)
            }),
            abilities: std::array::from_fn(|index| {
                Ability::of(content, inventory.get(Slot::Module(index))?, level, &bonuses)
            }),
            ..stats
        }
    }

    fn add_addons(&mut self, Outfit { content, inventory, .. }: Outfit<'_>) {
        let mut rolls: EnumMap<Stat, Vec<f32>> = EnumMap::default();
        for (_, item) in inventory.fitted() {
            for addon in &item.addons {
                rolls[addon.stat].push(addon.value(content, item.level));
            }
        }
        for (stat, values) in rolls {
            self.bonuses[stat] += stacked(values, content.ship.stacking);
        }
    }

    fn add_grants(&mut self, Outfit { content, pilot, inventory, modifiers, .. }: Outfit<'_>) {
        for perk in inventory.fitted().filter_map(|(_, item)| item.perk) {
            if !self.perks.contains(&perk) {
                self.perks.push(perk);
                self.add_grant(content.perks[perk].id, &content.perks[perk].grants, 1);
            }
        }
        for (key, talent) in content.talents.iter() {
            self.add_grant(talent.id, &talent.grants, pilot.rank(key));
        }
        for (stat, value) in &pilot.fortunes {
            self.bonuses[*stat] += value;
        }
        for modifier in modifiers.iter().map(|key| &content.modifiers[*key]) {
            self.add_grant(modifier.id, &modifier.grants, 1);
        }
    }

    fn add_grant(&mut self, source: Id, grant: &Grant, times: usize) {
        if times > 0 {
            for (stat, value) in &grant.bonuses {
                self.bonuses[*stat] += value * times as f32;
            }
            self.reactions.extend(grant.reactions.iter().map(|reaction| (source, *reaction)));
        }
    }

    /// Adds the passives' bonuses; returns the modules' capacities and the stacked count of Hulls.
    fn add_modules(&mut self, outfit: Outfit<'_>) -> (EnumMap<Resource, f32>, f32) {
        let Outfit { content, inventory, .. } = outfit;
        let mut mains: EnumMap<Resource, Vec<f32>> = EnumMap::default();
        let mut extras: EnumMap<Resource, f32> = EnumMap::default();
        for (_, item) in inventory.fitted() {
            let ItemKind::Module(key) = item.kind else {
                continue;
            };
            match &content.modules[key].function {
                Function::Capacity(resource) => mains[*resource].push(item.main(content)),
                Function::Passive(passive) => {
                    self.bonuses[passive.stat] += item.main(content);
                    extras[passive.also] += passive.capacity(content, item.level);
                }
                Function::Active(_) => {}
            }
        }
        let stacking = content.ship.stacking;
        let hulls = stacked(vec![1.0; mains[Resource::Hull].len()], stacking);
        (mains.map(|resource, values| stacked(values, stacking) + extras[resource]), hulls)
    }
}

/// The best value counts whole, and each next one `falloff` times as much as the one before.
fn stacked(mut values: Vec<f32>, falloff: f32) -> f32 {
    values.sort_by(f32::total_cmp);
    values.into_iter().fold(0.0, |lesser, value| value + lesser * falloff)
}
