//! The data of an enemy's attack. A pattern of shots is a barrage, and a round of attacks a list.

use suns_base::authored;
use suns_base::content::{Key, bounded};

use super::{Effect, EnemyDef, WeaponDef};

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
    /// Carries out an effect that needs no hit, where it stands.
    Use(Effect),
    /// Nothing: a pause as long as the wind-up, in which its guard and its cloak are down.
    Wait,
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
    /// Degrees by which the aim is turned. With 180, a wide fan is a ring with a gap.
    #[serde(default, skip_serializing_if = "bounded::is_default")]
    pub offset_degrees: f32,
    /// The shots of a volley stand side by side over so many pixels, as a wall.
    #[serde(default, with = "bounded::NotNegative", skip_serializing_if = "bounded::is_default")]
    pub width: f32,
    /// A part fires away from its host, and any other ship straight ahead.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub outward: bool,
}

impl Attack {
    /// What a phase with no attacks does: it never comes within reach.
    pub(crate) const NONE: Self =
        Self { action: Action::Wait, within: f32::MIN, wind_up: 0.0, telegraph: None, rest: 1.0 };

    pub fn launches(&self) -> Option<Key<EnemyDef>> {
        if let Action::Launch { enemy, .. } = self.action { Some(enemy) } else { None }
    }

    /// Whether a ship that makes it turns to its opponent.
    pub(crate) fn is_aimed(&self) -> bool {
        !matches!(self.action, Action::Wait | Action::Fire(Barrage { outward: true, .. }))
    }
}
