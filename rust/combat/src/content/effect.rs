//! Effects are what active Extensions do on a key, and what reactions do on their own.

use strum::{IntoStaticStr, VariantNames};
use suns_base::authored;
use suns_base::content::{Id, Key, Span, bounded};

use super::{HitKind, StatusDef, WeaponDef};

/// A [`Span`] runs from an item's worst roll to its best; a reaction takes the middle. `hit` is a
/// multiple of the ship's weapon power, and so is a share of the hit where there is no hit.
#[authored(Copy, IntoStaticStr, VariantNames)]
pub enum Effect {
    /// A burst along the line of flight, at a multiple of top speed.
    Dash {
        /// A multiple of top speed.
        #[serde(with = "bounded::NotNegative")]
        speed: f32,
        /// How long it lasts.
        #[serde(with = "bounded::NotNegative")]
        seconds: f32,
    },
    /// Strips the shields of ships in reach and stuns them.
    Emp {
        /// In pixels.
        #[serde(with = "bounded::NotNegative")]
        radius: f32,
        /// How long the stun lasts.
        seconds: Span,
    },
    /// A wall ahead that stops shots and beams.
    Barrier {
        /// Its distance from the ship's centre, in pixels.
        #[serde(with = "bounded::NotNegative")]
        radius: f32,
        /// Its width; 360 goes all round.
        #[serde(with = "bounded::NotNegative")]
        arc_degrees: f32,
        /// How long it lasts.
        #[serde(with = "bounded::NotNegative")]
        seconds: f32,
    },
    /// Mends the hull at once.
    Repair {
        /// Of the whole hull.
        share: Span,
    },
    /// Faster fire at a higher drain a second. The shield stops recharging, and the energy
    /// recharges faster.
    Overclock {
        /// The factor on shots a second.
        #[serde(with = "bounded::Positive")]
        fire_rate: f32,
        /// The factor on energy spent a second.
        #[serde(with = "bounded::NotNegative")]
        drain: f32,
        /// The factor on the energy's recharge.
        #[serde(with = "bounded::NotNegative")]
        recharge: f32,
        /// How long it lasts.
        #[serde(with = "bounded::NotNegative")]
        seconds: f32,
    },
    /// Faster fire at the same drain a second, and faster flight.
    Frenzy {
        /// The factor on shots a second.
        #[serde(with = "bounded::Positive")]
        fire_rate: f32,
        /// The factor on top speed.
        #[serde(with = "bounded::Positive")]
        speed: f32,
        /// How long it lasts.
        #[serde(with = "bounded::NotNegative")]
        seconds: f32,
    },
    /// Faster flight.
    Sprint {
        /// The factor on top speed.
        #[serde(with = "bounded::Positive")]
        speed: f32,
        /// How long it lasts.
        #[serde(with = "bounded::NotNegative")]
        seconds: f32,
    },
    /// A blast where the moment happened.
    Nova {
        /// In pixels.
        #[serde(with = "bounded::NotNegative")]
        radius: f32,
        /// A multiple of the ship's weapon power.
        #[serde(with = "bounded::NotNegative")]
        hit: f32,
    },
    /// A blast where the moment happened, for a share of the hit.
    Blast {
        /// In pixels.
        #[serde(with = "bounded::NotNegative")]
        radius: f32,
        /// Of the hit.
        #[serde(with = "bounded::NotNegative")]
        share: f32,
    },
    /// One more hit on the target.
    Strike {
        /// The kind of hit that it counts as, for the condition `hit_is`.
        kind: HitKind,
        /// A multiple of the ship's weapon power.
        #[serde(with = "bounded::NotNegative")]
        hit: f32,
    },
    /// Throws opponents away from where the moment happened.
    Shove {
        /// In pixels.
        #[serde(with = "bounded::NotNegative")]
        radius: f32,
        /// Pixels a second; below 0 it pulls them in.
        speed: f32,
    },
    /// Fires a weapon along the ship's aim, for that weapon's own `hit`. A beam flies as a bolt.
    Fire {
        weapon: Key<WeaponDef>,
        /// Shots, spread over `arc_degrees`.
        #[serde(default = "bounded::one::<u8>")]
        count: u8,
        /// Their width; 360 makes a ring.
        #[serde(default, with = "bounded::NotNegative")]
        arc_degrees: f32,
    },
    /// Shots that fly on from where the moment happened.
    Burst {
        weapon: Key<WeaponDef>,
        /// How many.
        count: u8,
        /// Their width; 360 makes a ring.
        #[serde(with = "bounded::NotNegative")]
        arc_degrees: f32,
        /// Of the hit, for each.
        #[serde(with = "bounded::NotNegative")]
        share: f32,
    },
    /// Lightning that leaps from the target to ship after ship.
    Chain {
        /// The ships that it reaches, up to 16.
        leaps: u8,
        /// The longest leap, in pixels.
        #[serde(with = "bounded::NotNegative")]
        range: f32,
        /// Of the hit, for each leap.
        #[serde(with = "bounded::NotNegative")]
        share: f32,
    },
    /// Gives the target a status.
    Afflict(StatusDef),
    /// Gives the ship itself a status.
    Boost(StatusDef),
    /// Passes a status of the target on to the ships round it.
    Spread {
        /// Its name.
        status: Id,
        /// In pixels.
        #[serde(with = "bounded::NotNegative")]
        radius: f32,
    },
    /// Takes a status off the target.
    Consume {
        /// Its name.
        status: Id,
    },
    /// Brings the ship's drones home, as good as new, and gives them a status.
    Recall(StatusDef),
    /// Jumps along its thrust, or with none along its aim.
    Teleport {
        /// In pixels.
        #[serde(with = "bounded::NotNegative")]
        distance: f32,
    },
    /// Recharges the shield.
    Leech {
        /// Of the hit.
        #[serde(with = "bounded::NotNegative")]
        share: f32,
    },
    /// Takes energy from the target.
    Siphon {
        /// Of the hit.
        #[serde(with = "bounded::NotNegative")]
        share: f32,
    },
    /// Jumps sideways round the nearest opponent.
    Blink {
        /// In pixels.
        #[serde(with = "bounded::NotNegative")]
        distance: f32,
    },
    /// A ring of shots from where the moment happened. It also lays mines and launches drones.
    Volley {
        weapon: Key<WeaponDef>,
        /// Shots in the ring.
        count: u8,
        /// A multiple of the ship's weapon power.
        #[serde(with = "bounded::NotNegative")]
        hit: f32,
    },
    /// Gives energy back at once.
    RestoreEnergy {
        /// Of the capacity.
        #[serde(with = "bounded::NotNegative")]
        share: f32,
    },
    /// Gives shield back at once.
    RestoreShield {
        /// Of the capacity.
        #[serde(with = "bounded::NotNegative")]
        share: f32,
    },
    /// Takes time off every ability's cooldown.
    Hasten {
        /// The time taken off.
        #[serde(with = "bounded::NotNegative")]
        seconds: f32,
    },
}

impl Effect {
    pub fn id(&self) -> &'static str {
        self.into()
    }

    /// How long it lasts; 0 for one that is over at once.
    pub fn seconds(&self, roll: f32) -> f32 {
        match *self {
            Self::Dash { seconds, .. }
            | Self::Barrier { seconds, .. }
            | Self::Overclock { seconds, .. }
            | Self::Frenzy { seconds, .. }
            | Self::Sprint { seconds, .. } => seconds,
            Self::Emp { seconds, .. } => seconds.at(roll),
            _ => self.status_def().map_or(0.0, |status| status.seconds),
        }
    }

    /// With so many times its damage, its mending or its bonuses.
    #[must_use]
    pub fn times(mut self, count: f32) -> Self {
        use Effect::*;
        match &mut self {
            Nova { hit: amount, .. }
            | Strike { hit: amount, .. }
            | Volley { hit: amount, .. }
            | Blast { share: amount, .. }
            | Burst { share: amount, .. }
            | Chain { share: amount, .. }
            | Leech { share: amount }
            | Siphon { share: amount }
            | RestoreEnergy { share: amount }
            | RestoreShield { share: amount }
            | Hasten { seconds: amount } => *amount *= count,
            Repair { share } => *share = Span(share.0 * count, share.1 * count),
            Afflict(status) | Boost(status) | Recall(status) => {
                (status.bonuses, status.burn) = (status.bonuses.times(count), status.burn * count)
            }
            _ => {}
        }
        self
    }

    /// The weapon that it launches, if any.
    pub fn weapon(&self) -> Option<Key<WeaponDef>> {
        match *self {
            Self::Volley { weapon, .. }
            | Self::Burst { weapon, .. }
            | Self::Fire { weapon, .. } => Some(weapon),
            _ => None,
        }
    }

    /// The status that it spells out, if any.
    pub fn status_def(&self) -> Option<&StatusDef> {
        match self {
            Self::Afflict(status) | Self::Boost(status) | Self::Recall(status) => Some(status),
            _ => None,
        }
    }

    /// Whether it can set off further reactions.
    pub fn cascades(&self) -> bool {
        use Effect::*;
        matches!(self, Emp { .. } | Nova { .. } | Blast { .. } | Strike { .. } | Chain { .. })
            || self.weapon().is_some()
    }

    /// The name of the status that it gives, if any.
    pub fn status(&self) -> Option<&str> {
        match self {
            Self::Emp { .. } => Some(StatusDef::STUNNED),
            Self::Dash { .. }
            | Self::Barrier { .. }
            | Self::Overclock { .. }
            | Self::Frenzy { .. }
            | Self::Sprint { .. } => Some(self.id()),
            _ => self.status_def().map(|status| status.name.as_str()),
        }
    }
}
