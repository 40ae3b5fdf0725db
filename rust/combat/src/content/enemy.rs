//! The data of an enemy kind.

use suns_base::content::{Id, Key, bounded};
use suns_base::{Level, authored, definition, message};

use super::{Action, Attack, Grant, WeaponDef};

/// A kind of enemy or boss. Its look is the scene `scenes/ships/ID.tscn`.
#[authored]
pub struct EnemyDef {
    pub id: Id,
    /// It comes only at the rank of Boss.
    #[serde(default)]
    pub boss: bool,
    /// What it is there for.
    #[serde(default, skip_serializing_if = "bounded::is_default")]
    pub purpose: Purpose,
    /// It is picked at random only in this faction's systems. With none, it is in all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub faction: Option<Key<Faction>>,
    /// Its place in a squad.
    #[serde(default, skip_serializing_if = "bounded::is_default")]
    pub line: Line,
    /// The first level at which it is picked at random.
    #[serde(default = "bounded::one::<Level>")]
    pub from_level: Level,
    /// Its odds among the kinds of its level. With 0 it comes only where something names it. For a
    /// prop, how many lie by a cluster on average.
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
        self.boss == as_boss && self.is_picked() && self.from_level <= level
    }

    /// Whether systems have it without naming it.
    pub fn is_picked(&self) -> bool {
        self.purpose == Purpose::Fighter && self.weight > 0.0
    }

    /// The parts of all its phases.
    pub fn parts(&self) -> impl Iterator<Item = &Mount> {
        self.phases.iter().flat_map(|phase| &phase.parts)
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

    /// Whether it brings other ships into a fight, as drones or as parts.
    pub fn launches(&self) -> bool {
        self.attacks().any(|attack| attack.launches().is_some()) || self.parts().next().is_some()
    }
}

#[authored(Copy, Default, Eq)]
pub enum Purpose {
    /// A role or a boss.
    #[default]
    Fighter,
    /// A phase of another kind mounts it.
    Part,
    /// It lies by clusters, on no side. The player can break it, and what it does then harms all.
    Prop,
    /// A goal gives it to the player to protect.
    Ward,
}

#[authored(Copy, Default, Eq, PartialOrd, Ord)]
pub enum Line {
    /// It leads.
    #[default]
    Front,
    /// The others cover it.
    Back,
}

/// Enemies that fly together. Each kind of enemy names its own.
#[authored]
pub struct Faction {
    pub id: Id,
}
definition!(Faction, "faction", message!("faction"));

/// A way of fighting that lasts for a part of the hull.
#[authored]
pub struct Phase {
    /// It begins when the hull falls to this share, and is never left for an earlier one.
    #[serde(default = "bounded::one", with = "bounded::Share")]
    pub from_hull: f32,
    /// How it moves. Distances are in pixels.
    pub steering: Steering,
    /// The attacks that it makes in turn, starting over after the last.
    #[serde(default)]
    pub attacks: Vec<Attack>,
    /// Mounted as it begins. They stay through later phases, until they are shot off.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<Mount>,
}

/// A part of a ship, which is a ship itself: it has its own hull and attacks, and dies with its host.
#[authored(Copy)]
pub struct Mount {
    /// Its kind, which can have no parts.
    pub enemy: Key<EnemyDef>,
    /// Pixels ahead of its host's centre, and to the right.
    pub at: [f32; 2],
    /// Degrees a second that it circles its host. With 0 it turns with the hull.
    #[serde(default, skip_serializing_if = "bounded::is_default")]
    pub spin_degrees: f32,
    /// While it lasts, its host cannot be hurt.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub shields: bool,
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
    /// Keeps this far in front of the nearest ally of the back line that does not shelter.
    Cover(#[serde(with = "bounded::NotNegative")] f32),
    /// Runs from the player, until it is this far away.
    Flee(#[serde(with = "bounded::NotNegative")] f32),
    /// Flies to its post, and ignores every other ship.
    Travel,
    /// Never moves.
    Fixed,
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
