//! Modules are the items that share the five module slots: Shields, Hulls, Generators, Extensions.

use enum_map::Enum;
use strum::IntoStaticStr;
use suns_base::content::{Curve, Id, Span, bounded};
use suns_base::{Level, authored, definition, message};
use suns_combat::content::{Effect, Stat};

use super::{Category, LootContent};

#[authored(Copy, Eq, Enum, IntoStaticStr)]
pub enum Resource {
    Hull,
    Shield,
    Energy,
}

/// A Shield, Hull, Generator or Extension.
#[authored]
pub struct ModuleDef {
    pub id: Id,
    /// Its odds within its category.
    #[serde(default = "bounded::one", with = "bounded::NotNegative")]
    pub drop_weight: f32,
    /// Multiplies the rating of a ship that has it. It changes nothing in a fight.
    #[serde(default = "bounded::one", with = "bounded::Positive")]
    pub worth: f32,
    /// What it does when fitted.
    pub function: Function,
}
definition!(ModuleDef, "module", message!("module"));

#[authored]
pub enum Function {
    /// It holds more hull, shield or energy.
    Capacity(Resource),
    /// It changes a stat.
    Passive(Passive),
    /// It gives an ability.
    Active(AbilityDef),
}

#[authored]
pub struct Passive {
    /// The stat that it changes.
    pub stat: Stat,
    /// By how much, at the item's level.
    pub value: Curve,
    /// It also holds a little of this, or it would never earn a slot.
    pub also: Resource,
}

#[authored]
pub struct AbilityDef {
    /// What a use costs at level 1, from the worst roll to the best.
    pub energy: Span,
    /// Seconds between uses, from the worst roll to the best.
    pub cooldown: Span,
    /// What a use does.
    pub effect: Effect,
}

impl ModuleDef {
    pub fn category(&self) -> Category {
        match self.function {
            Function::Capacity(Resource::Hull) => Category::Hull,
            Function::Capacity(Resource::Shield) => Category::Shield,
            Function::Capacity(Resource::Energy) => Category::Generator,
            Function::Passive(_) | Function::Active(_) => Category::Extension,
        }
    }
}

impl Passive {
    /// How much of its second resource it holds at an item's `level`.
    pub fn capacity(&self, content: &LootContent, level: Level) -> f32 {
        content.loot.capacity(self.also, level).middle() * content.ship.passive_capacity
    }
}
