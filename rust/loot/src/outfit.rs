//! What the bare ship, the fitted items and all else that grants it something add up to.

use enum_map::EnumMap;
use suns_base::content::Id;
use suns_base::{Level, factor};
use suns_combat::content::{
    Bonuses, FlightRules, Giver, Grant, Handling, MODULE_SLOTS, Manoeuvre, Moment, Powers,
    Reaction, Stat,
};
use suns_combat::ship::Loadout;

use crate::content::{Function, ItemKind, LootContent, Resource};
use crate::items::{Inventory, Slot};

/// Everything that the loadout of a ship with an inventory is worked out from.
#[derive(Clone)]
pub struct Outfit<'a> {
    pub content: &'a LootContent,
    pub inventory: &'a Inventory,
    /// Of the system.
    pub level: Level,
    /// The factor by which the bare ship has grown.
    pub growth: f32,
    /// Besides its items' own: each with its giver's id, and the times that its bonuses count.
    pub grants: Vec<(Id, &'a Grant, usize)>,
    pub flight: FlightRules,
    pub manoeuvre: Option<&'a Manoeuvre>,
}

impl<'a> Outfit<'a> {
    /// The same ship and pilot, with other items.
    #[must_use]
    pub fn holding(&self, inventory: &'a Inventory) -> Self {
        Self { inventory, ..self.clone() }
    }

    pub fn loadout(&self) -> Loadout {
        self.loadout_with(|_| {})
    }

    /// The loadout that it would have after an `edit` of its plain bonuses.
    pub(crate) fn loadout_with(&self, edit: impl FnOnce(&mut Bonuses)) -> Loadout {
        let Self { content, inventory, level, growth, .. } = *self;
        let (rules, mut powers) = (&content.ship, Powers::default());
        self.add_addons(&mut powers.bonuses);
        self.add_grants(&mut powers);
        let (modules, hull_modules) = self.add_modules(&mut powers.bonuses);
        edit(&mut powers.bonuses);
        let powers = powers.spelt_out(&content.hits);

        let bonuses = &powers.bonuses;
        let bonus = |stat| factor(bonuses[stat]);
        let hull = (rules.hull.at(growth) + modules[Resource::Hull]) * bonus(Stat::HullPct);
        let shield = (rules.shield.at(growth) + modules[Resource::Shield]) * bonus(Stat::ShieldPct);
        let energy = (rules.energy.at(growth) + modules[Resource::Energy]) * bonus(Stat::EnergyPct);
        let gun = |slot| inventory.get(Slot::Weapon(slot))?.gun(content, Some(slot as u8), &powers);
        let ability = |slot| inventory.get(Slot::Module(slot))?.ability(content, level, bonuses);
        Loadout {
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
            speed: self.flight.speed * bonus(Stat::SpeedPct),
            pickup_range: rules.pickup_range * bonus(Stat::PickupRangePct),
            power: content.loot.power.at(level).middle() * bonus(Stat::DamagePct),
            guns: std::array::from_fn(gun),
            abilities: (0..MODULE_SLOTS).map(ability).collect(),
            manoeuvre: self
                .manoeuvre
                .map(|one| one.cooldown * bonus(Stat::ManoeuvreCooldownPct).max(0.1)),
            handling: Handling {
                flight: self.flight,
                muzzles: rules.muzzles,
                least_convergence: rules.least_convergence,
            },
            powers,
            ..Loadout::default()
        }
    }

    fn add_addons(&self, bonuses: &mut Bonuses) {
        let mut rolls: EnumMap<Stat, Vec<f32>> = EnumMap::default();
        for (_, item) in self.inventory.fitted() {
            for addon in &item.addons {
                rolls[addon.stat].push(addon.value(self.content, item.level));
            }
        }
        for (stat, values) in rolls {
            bonuses[stat] += stacked(values, self.content.ship.stacking);
        }
    }

    fn add_grants(&self, powers: &mut Powers) {
        for effect in self.manoeuvre.iter().flat_map(|manoeuvre| &manoeuvre.effects) {
            let giver = Giver::named(Id::new(Manoeuvre::ID));
            powers.reactions.push((giver, Reaction::new(Moment::Manoeuvre, *effect)));
        }
        for (slot, key) in self.inventory.perks() {
            let slot = if let Slot::Weapon(index) = slot { Some(index as u8) } else { None };
            let perk = &self.content.perks[key];
            powers.add(Giver { id: perk.id, slot }, &perk.grants, 1);
        }
        for (id, grant, times) in &self.grants {
            powers.add(Giver::named(*id), grant, *times);
        }
    }

    /// Adds the passives' bonuses; returns the modules' capacities and the stacked count of Hulls.
    fn add_modules(&self, bonuses: &mut Bonuses) -> (EnumMap<Resource, f32>, f32) {
        let Self { content, inventory, .. } = *self;
        let mut mains: EnumMap<Resource, Vec<f32>> = EnumMap::default();
        let mut extras: EnumMap<Resource, f32> = EnumMap::default();
        for (_, item) in inventory.fitted() {
            let ItemKind::Module(key) = item.kind else {
                continue;
            };
            match &content.modules[key].function {
                Function::Capacity(resource) => mains[*resource].push(item.main(content)),
                Function::Passive(passive) => {
                    bonuses[passive.stat] += item.main(content);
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
