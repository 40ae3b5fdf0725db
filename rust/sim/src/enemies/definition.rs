//! The data of an enemy kind and of an Elite's trait.

use serde::{Deserialize, Serialize};

use crate::Level;
use crate::content::{Id, Key, bounded, definition};
use crate::ship::Guard;
use crate::weapons::WeaponDef;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyDef {
    pub id: Id,
    #[serde(default)]
    pub boss: bool,
    #[serde(default = "bounded::one")]
    pub from_level: Level,
    /// Its odds among the kinds of its level. With 0 it comes only where something names it.
    #[serde(default, deserialize_with = "bounded::not_negative")]
    pub weight: f32,
    /// A cluster holds one of these at most.
    #[serde(default)]
    pub solitary: bool,
    #[serde(deserialize_with = "bounded::positive")]
    pub radius: f32,
    /// The factor on its rank's health.
    #[serde(default = "bounded::one", deserialize_with = "bounded::positive")]
    pub health: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub speed: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub acceleration: f32,
    #[serde(deserialize_with = "bounded::positive")]
    pub turn_degrees: f32,
    /// An arc that stops shots, and drops while it attacks.
    pub guard: Option<Guard>,
    /// Seconds to fade from sight between attacks.
    pub cloak: Option<f32>,
    pub phases: Vec<Phase>,
}
definition!(EnemyDef, "enemy");

impl EnemyDef {
    pub fn appears(&self, level: Level, as_boss: bool) -> bool {
        self.boss == as_boss && self.weight > 0.0 && self.from_level <= level
    }

    pub fn attacks(&self) -> impl Iterator<Item = &Attack> {
        self.phases.iter().flat_map(|phase| &phase.attacks)
    }

    pub fn launches(&self) -> bool {
        self.attacks().any(|attack| matches!(attack.action, Action::Launch { .. }))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// It begins when the hull falls to this share, and is never left for an earlier one.
    #[serde(default = "bounded::one", deserialize_with = "bounded::share")]
    pub from_hull: f32,
    pub steering: Steering,
    /// Made in turn, round and round.
    pub attacks: Vec<Attack>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Steering {
    /// Closes to this distance and never backs off.
    Close(f32),
    /// Circles the player at this distance.
    Orbit(f32),
    /// Holds this distance, backing away when pressed.
    StandOff(f32),
    /// Keeps this far behind its nearest ally.
    Shelter(f32),
    /// Stands still while the player is in sight and within this distance.
    Anchor(f32),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub action: Action,
    /// It starts only with the player, or an ally to heal, this near.
    #[serde(deserialize_with = "bounded::positive")]
    pub within: f32,
    #[serde(default, deserialize_with = "bounded::not_negative")]
    pub wind_up: f32,
    pub telegraph: Option<Telegraph>,
    /// Seconds before the next attack, at level 1.
    #[serde(deserialize_with = "bounded::positive")]
    pub rest: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Telegraph {
    Line,
    Ring,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    Fire(Barrage),
    /// A straight run that hurts on contact; `hit` is a multiple of damage a second.
    Charge {
        speed: f32,
        seconds: f32,
        hit: f32,
    },
    /// Launches ships that pay nothing and die with it, up to `limit` alive.
    Launch {
        enemy: Key<EnemyDef>,
        count: u8,
        limit: u8,
    },
    /// Repairs its most damaged ally by this share of a Normal's health each second. It has
    /// supplies for `reserve` such healths in all, so that every fight can end.
    Heal {
        share: f32,
        seconds: f32,
        reserve: f32,
    },
    /// Jumps sideways round the player.
    Blink {
        distance: f32,
    },
}

/// Volleys of shots, at the weapon's rate. A beam weapon shines for as many of its hits.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Barrage {
    pub weapon: Key<WeaponDef>,
    #[serde(default = "bounded::one")]
    pub volleys: u8,
    /// Shots in each volley, spread over `arc_degrees`.
    #[serde(default = "bounded::one")]
    pub count: u8,
    #[serde(default)]
    pub arc_degrees: f32,
    /// Degrees a second that the aim turns, for spirals and sweeps.
    #[serde(default)]
    pub spin_degrees: f32,
    /// From 0 (aims at the player) to 1 (aims where the player will be).
    #[serde(default, deserialize_with = "bounded::share")]
    pub lead: f32,
    /// It aims again for each volley.
    #[serde(default)]
    pub tracks: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TraitDef {
    pub id: Id,
    pub effect: TraitEffect,
}
definition!(TraitDef, "trait");

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum TraitEffect {
    /// The factor on damage that reaches its hull.
    Armoured(f32),
    /// The factor on its speed.
    Swift(f32),
    /// The share of its hull that it mends each second.
    Regenerating(f32),
    /// A volley when it dies.
    Volatile(Barrage),
    /// Energy taken from the player for each point of damage.
    Siphoning(f32),
    /// Attacks come sooner once its hull is below a share.
    Berserk { below: f32, haste: f32 },
    /// It jumps aside when hit, at most once in so many seconds.
    Blinking { distance: f32, seconds: f32 },
    /// Allies near it attack sooner.
    Commanding { radius: f32, haste: f32 },
}
