//! The data of an enemy kind.

use suns_base::content::{Id, Key, bounded};
use suns_base::{Level, authored, definition, message};

use super::{Grant, WeaponDef};

/// A kind of enemy or boss. Its look is the scene `scenes/ships/ID.tscn`.
#[authored]
pub struct EnemyDef {
    pub id: Id,
    /// It comes only at the rank of Boss.
    #[serde(default)]
    pub boss: bool,
    /// The first level at which it is picked at random.
    #[serde(default = "bounded::one::<Level>")]
    pub from_level: Level,
    /// Its odds among the kinds of its level. With 0 it comes only where something names it.
    #[serde(default, with = "bounded::NotNegative")]
    pub weight: f32,
    /// A cluster holds one of these at most.
    #[serde(default)]
    pub solitary: bool,
    /// The radius within which it is hit, in pixels, before its rank's size.
    #[serde(with = "bounded::Positive")]
    pub radius: f32,
    /// The factor on its rank's health.
    #[serde(default = "bounded::one", with = "bounded::Positive")]
    pub health: f32,
    /// Its top speed at level 1, in pixels a second.
    #[serde(with = "bounded::Positive")]
    pub speed: f32,
    /// Pixels a second gained each second.
    #[serde(with = "bounded::Positive")]
    pub acceleration: f32,
    /// Degrees a second that it can turn.
    #[serde(with = "bounded::Positive")]
    pub turn_degrees: f32,
    /// An arc that stops shots, and drops while it attacks.
    pub guard: Option<Guard>,
    /// Seconds to fade from sight between attacks.
    pub cloak: Option<f32>,
    /// Bonuses and reactions that every ship of this kind has.
    #[serde(default, skip_serializing_if = "Grant::is_empty")]
    pub grants: Grant,
    /// How it fights, from a full hull down. One at least.
    #[cfg_attr(feature = "schema", schemars(length(min = 1)))]
    pub phases: Vec<Phase>,
}
definition!(EnemyDef, "enemy", message!("enemy"));

impl EnemyDef {
    pub fn appears(&self, level: Level, as_boss: bool) -> bool {
        self.boss == as_boss && self.weight > 0.0 && self.from_level <= level
    }

    pub fn attacks(&self) -> impl Iterator<Item = &Attack> {
        self.phases.iter().flat_map(|phase| &phase.attacks)
    }

    /// The weapons that it fires, in the order of its attacks.
    pub fn weapons(&self) -> impl Iterator<Item = Key<WeaponDef>> {
        self.attacks().filter_map(|attack| match attack.action {
            Action::Fire(barrage) => Some(barrage.weapon),
            _ => None,
        })
    }

    pub fn launches(&self) -> bool {
        self.attacks().any(|attack| attack.launches().is_some())
    }
}

impl Attack {
    pub fn launches(&self) -> Option<Key<EnemyDef>> {
        if let Action::Launch { enemy, .. } = self.action { Some(enemy) } else { None }
    }
}

/// A way of fighting that lasts for a part of the hull.
#[authored]
pub struct Phase {
    /// It begins when the hull falls to this share, and is never left for an earlier one.
    #[serde(default = "bounded::one", with = "bounded::Share")]
    pub from_hull: f32,
    /// How it moves. Distances are in pixels.
    pub steering: Steering,
    /// Made in turn, round and round.
    #[cfg_attr(feature = "schema", schemars(length(min = 1)))]
    pub attacks: Vec<Attack>,
}

#[authored(Copy)]
pub enum Steering {
    /// Closes to this distance and never backs off.
    Close(#[serde(with = "bounded::NotNegative")] f32),
    /// Circles the player at this distance.
    Orbit(#[serde(with = "bounded::NotNegative")] f32),
    /// Holds this distance, backing away when pressed.
    StandOff(#[serde(with = "bounded::NotNegative")] f32),
    /// Keeps this far behind its nearest ally.
    Shelter(#[serde(with = "bounded::NotNegative")] f32),
    /// Stands still while the player is in sight and within this distance.
    Anchor(#[serde(with = "bounded::NotNegative")] f32),
}

/// A wind-up, an action and a rest.
#[authored(Copy)]
pub struct Attack {
    /// What it does.
    pub action: Action,
    /// It starts only with the player, or an ally to heal, this near.
    #[serde(with = "bounded::Positive")]
    pub within: f32,
    /// Seconds of warning before it strikes.
    #[serde(default, with = "bounded::NotNegative")]
    pub wind_up: f32,
    /// The shape that warns of it during the wind-up.
    pub telegraph: Option<Telegraph>,
    /// Seconds before the next attack, at level 1.
    #[serde(with = "bounded::Positive")]
    pub rest: f32,
}

#[authored(Copy, Eq)]
pub enum Telegraph {
    Line,
    Ring,
}

#[authored(Copy)]
pub enum Action {
    /// Shoots a weapon.
    Fire(Barrage),
    /// A straight run that hurts on contact; `hit` is a multiple of damage a second.
    Charge {
        /// Pixels a second.
        #[serde(with = "bounded::Positive")]
        speed: f32,
        /// How long the run lasts.
        #[serde(with = "bounded::Positive")]
        seconds: f32,
        /// A multiple of its damage a second.
        #[serde(with = "bounded::NotNegative")]
        hit: f32,
    },
    /// Launches ships that pay nothing and die with it, up to `limit` alive.
    Launch {
        /// The kind that it launches, which cannot launch others.
        enemy: Key<EnemyDef>,
        /// Ships in one launch.
        count: u8,
        /// The most that are alive at once.
        limit: u8,
    },
    /// Repairs its most damaged ally by this share of a Normal's health each second. It has
    /// supplies for `reserve` such healths in all, so that every fight can end.
    Heal {
        /// Of a Normal's health, each second.
        #[serde(with = "bounded::NotNegative")]
        share: f32,
        /// How long one repair lasts.
        #[serde(with = "bounded::Positive")]
        seconds: f32,
        /// Its supplies, in Normals' healths.
        #[serde(with = "bounded::NotNegative")]
        reserve: f32,
    },
    /// Jumps sideways round the player.
    Blink {
        /// In pixels.
        #[serde(with = "bounded::NotNegative")]
        distance: f32,
    },
}

/// Volleys of shots, at the weapon's rate. A beam weapon shines for as many of its hits.
#[authored(Copy)]
pub struct Barrage {
    pub weapon: Key<WeaponDef>,
    /// How many times it fires.
    #[serde(default = "bounded::one::<u8>")]
    pub volleys: u8,
    /// Shots in each volley, spread over `arc_degrees`.
    #[serde(default = "bounded::one::<u8>")]
    pub count: u8,
    /// The width of a volley; 360 makes a ring.
    #[serde(default, with = "bounded::NotNegative")]
    pub arc_degrees: f32,
    /// Degrees a second that the aim turns, for spirals and sweeps.
    #[serde(default)]
    pub spin_degrees: f32,
    /// From 0 (aims at the player) to 1 (aims where the player will be).
    #[serde(default, with = "bounded::Share")]
    pub lead: f32,
    /// It aims again for each volley.
    #[serde(default)]
    pub tracks: bool,
}

/// An arc ahead of a ship that stops shots coming from outside it.
#[authored(Copy)]
pub struct Guard {
    /// Its distance from the ship's centre, in pixels.
    #[serde(with = "bounded::NotNegative")]
    pub radius: f32,
    /// Its width; 360 goes all round.
    #[serde(with = "bounded::NotNegative")]
    pub arc_degrees: f32,
}
