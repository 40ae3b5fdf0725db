//! Modules are the items that share the five module slots: Shields, Hulls, Generators, Extensions.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::Category;
use crate::content::{Curve, Id, Span, bounded, definition};
use crate::powers::{Effect, Stat};
use crate::{Content, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Enum, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Resource {
    Hull,
    Shield,
    Energy,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ModuleDef {
    pub id: Id,
    /// Its odds within its category.
    #[serde(default = "bounded::one", deserialize_with = "bounded::not_negative")]
    pub drop_weight: f32,
    /// The factor by which it raises a ship's rating, beyond the numbers that it changes.
    #[serde(default = "bounded::one", deserialize_with = "bounded::positive")]
    pub worth: f32,
    pub function: Function,
}
definition!(ModuleDef, "module");

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Function {
    Capacity(Resource),
    Passive(Passive),
    Active(AbilityDef),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passive {
    pub stat: Stat,
    pub value: Curve,
    /// It also holds a little of this, or it would never earn a slot.
    pub also: Resource,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AbilityDef {
    /// At level 1.
    pub energy: Span,
    pub cooldown: Span,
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
    pub fn capacity(&self, content: &Content, level: Level) -> f32 {
        content.loot.capacity(self.also, level).middle() * content.ship.passive_capacity
    }
}
