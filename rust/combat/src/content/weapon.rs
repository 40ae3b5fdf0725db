//! A weapon is made of parts, so a new one is only data: a trigger (its rate, spin-up, charge and magazine),
//! a pattern, a delivery, and what it grants its own hits. Any ship can carry any weapon.

use strum::{IntoStaticStr, VariantNames};
use suns_base::content::{Id, Key, bounded};
use suns_base::walk::Derived;
use suns_base::{Level, authored, definition, message};

use super::{Blast, Bolt, Field, Grant, Mine, Path, Powers};

/// A weapon of the player, of an enemy or of a perk.
#[authored]
pub struct WeaponDef {
    pub id: Id,
    /// The scene that shows its shot, its beam or its drones.
    pub look: Id,
    /// Its odds among the weapons that drop. With 0 it is never loot.
    #[serde(default, with = "bounded::NotNegative")]
    pub drop_weight: f32,
    /// The first level at which it drops for a ship that does not carry one.
    #[serde(default = "bounded::one::<Level>")]
    pub from_level: Level,
    /// One hit as a multiple of an item's power, or of an enemy's damage a second.
    #[serde(with = "bounded::Positive")]
    pub hit: f32,
    /// Shots a second.
    #[serde(with = "bounded::Rate")]
    pub rate: f32,
    /// How far it reaches, in pixels.
    #[serde(with = "bounded::Positive")]
    pub range: f32,
    /// The energy for one shot at level 1.
    #[serde(default, with = "bounded::NotNegative")]
    pub energy: f32,
    /// Multiplies the damage that the rating credits it with. It changes nothing in a fight.
    #[serde(default = "bounded::one", with = "bounded::Positive")]
    pub worth: f32,
    /// How a hit gets to its target.
    pub delivery: Delivery,
    /// Several shots at once, for the energy of one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<Pattern>,
    /// Degrees a second that a bolt turns towards the nearest target.
    #[serde(default, with = "bounded::NotNegative")]
    pub homing: f32,
    /// Seconds of held trigger before the first shot.
    #[serde(default, with = "bounded::NotNegative")]
    pub spin_up: f32,
    /// The factor on damage that reaches a hull.
    #[serde(default = "bounded::one", with = "bounded::Positive")]
    pub hull_factor: f32,
    /// Damage round the place that it strikes.
    pub blast: Option<Blast>,
    pub ramp: Option<Ramp>,
    pub mine: Option<Mine>,
    pub magazine: Option<Magazine>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub charge: Option<Charge>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub latch: Option<Latch>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<Field>,
    /// Words by which a scope can pick it out. Its id and its delivery are tags too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<Id>,
    /// Bonuses and reactions for this weapon alone, whoever fires it.
    #[serde(default, skip_serializing_if = "Grant::is_empty")]
    pub grants: Grant,
    #[serde(skip)]
    pub(crate) powers: Derived<Powers>,
}
definition!(WeaponDef, "weapon", message!("weapon"));

#[authored(Copy, IntoStaticStr, VariantNames)]
pub enum Delivery {
    /// A shot that flies.
    Bolt(Bolt),
    /// Hits at once, `rate` times a second.
    Beam {
        /// Half the beam's width, in pixels.
        #[serde(with = "bounded::Positive")]
        half_width: f32,
    },
    /// Lightning that strikes the nearest target ahead at once.
    Arc {
        /// The width in which it finds a target; 360 goes all round.
        #[serde(with = "bounded::NotNegative")]
        arc_degrees: f32,
    },
    /// Launches a drone, whose every shot deals this weapon's hit.
    Deploy(Drones),
}

/// Shots spread evenly about the aim.
#[authored(Copy)]
pub struct Pattern {
    /// How many.
    pub count: std::num::NonZeroU8,
    /// Their width; 360 makes a ring.
    #[serde(with = "bounded::NotNegative")]
    pub arc_degrees: f32,
}

/// Small ships that fly with their carrier and attack what comes near it.
#[authored(Copy)]
pub struct Drones {
    /// What each fires, at that weapon's rate. It cannot be one that deploys.
    pub weapon: Key<WeaponDef>,
    /// The most that are out at once. A further launch renews the oldest.
    pub limit: std::num::NonZeroU8,
    /// How long each lasts.
    #[serde(with = "bounded::Positive")]
    pub seconds: f32,
    /// The radius within which each is hit, in pixels.
    #[serde(with = "bounded::Positive")]
    pub radius: f32,
    /// Its hull, as a share of its carrier's hull and shield together.
    #[serde(with = "bounded::Share")]
    pub hull: f32,
    /// Its top speed, as a multiple of its carrier's.
    #[serde(with = "bounded::Positive")]
    pub speed: f32,
    /// It attacks what is awake this near to its carrier, in pixels.
    #[serde(with = "bounded::Positive")]
    pub leash: f32,
}

/// Damage that grows while a beam stays on one target.
#[authored(Copy)]
pub struct Ramp {
    /// The factor on damage at full heat.
    #[serde(with = "bounded::Positive")]
    pub factor: f32,
    /// Seconds on one target to reach full heat.
    #[serde(with = "bounded::Positive")]
    pub seconds: f32,
    /// Seconds off the target in which it loses all its heat.
    #[serde(with = "bounded::Positive")]
    pub cooling: f32,
}

/// A beam that finds its own target, and holds it whatever the aim does.
#[authored(Copy)]
pub struct Latch {
    /// The width in which it finds one.
    #[serde(with = "bounded::NotNegative")]
    pub arc_degrees: f32,
}

/// A trigger that is held to charge, and released to fire.
#[authored(Copy)]
pub struct Charge {
    /// Seconds to a full charge.
    #[serde(with = "bounded::Positive")]
    pub seconds: f32,
    /// The factor on damage at a full charge.
    #[serde(with = "bounded::Positive")]
    pub factor: f32,
    /// Seconds that a full charge can be held, before it fires by itself.
    #[serde(with = "bounded::NotNegative")]
    pub hold: f32,
}

/// Shots that must be reloaded.
#[authored(Copy)]
pub struct Magazine {
    /// The shots that it holds.
    pub rounds: std::num::NonZeroU8,
    /// Seconds to fill it, however many rounds are left. No bonus shortens this.
    #[serde(with = "bounded::Positive")]
    pub reload: f32,
}

impl Magazine {
    /// Shots a second over a whole magazine and its reload, for a gun that fires at `rate`.
    pub fn sustained(self, rate: f32) -> f32 {
        let rounds = f32::from(self.rounds.get());
        rounds / ((rounds - 1.0) / rate + self.reload.max(1.0 / rate))
    }
}

impl WeaponDef {
    pub fn has_tag(&self, tag: &str) -> bool {
        let own = [self.id.as_str(), self.delivery.into()];
        own.contains(&tag) || self.tags.iter().any(|known| known.as_str() == tag)
    }

    /// The shots that it fires at once, and their width.
    pub fn spread(&self) -> (u8, f32) {
        self.pattern.map_or((1, 0.0), |pattern| (pattern.count.get(), pattern.arc_degrees))
    }

    pub fn is_beam(&self) -> bool {
        matches!(self.delivery, Delivery::Beam { .. })
    }

    /// The speed of its bolts, if it fires any.
    pub fn speed(&self) -> Option<f32> {
        match self.delivery {
            Delivery::Bolt(bolt) => Some(bolt.speed),
            _ => None,
        }
    }

    pub fn path(&self) -> Path {
        match self.delivery {
            Delivery::Bolt(bolt) => bolt.path,
            _ => Path::Straight,
        }
    }

    /// Whether its shots end at the first thing in their way.
    pub fn is_stopped(&self) -> bool {
        self.path() == Path::Straight && self.field.is_none()
    }

    /// Whether its shots wait for a target: mines, fields and orbiting blades.
    pub fn lingers(&self) -> bool {
        self.mine.is_some() || self.field.is_some() || matches!(self.path(), Path::Orbit { .. })
    }

    /// The factor on its damage at full heat.
    pub fn full_heat(&self) -> f32 {
        self.ramp.map_or(1.0, |ramp| ramp.factor)
    }

    /// How far from its line a shot or beam still hits.
    pub fn girth(&self) -> f32 {
        match self.delivery {
            Delivery::Bolt(bolt) => bolt.radius,
            Delivery::Beam { half_width } => half_width,
            Delivery::Arc { .. } | Delivery::Deploy(_) => 0.0,
        }
    }
}
