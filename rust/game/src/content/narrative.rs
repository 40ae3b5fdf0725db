//! The numbers by which a story's words become rules of flight.

use std::collections::BTreeMap;

use suns_base::content::{Audit, Id, Key, bounded};
use suns_base::{TICKS_PER_SECOND, authored, message};
use suns_combat::content::{Rank, Stat, WeaponDef};
use suns_story::format::{DeedKind, Season};

/// What stories do to the game.
#[authored]
pub struct NarrativeRules {
    /// The flight in a story's hour, and the longest between two of its turns.
    #[serde(with = "bounded::Positive")]
    pub hour_seconds: f32,
    /// The radius of a site that names none, in pixels.
    #[serde(with = "bounded::Positive")]
    pub site_radius: f32,
    /// A fight that waits begins when the ship comes this near to its beacon.
    #[serde(with = "bounded::Positive")]
    pub beacon_radius: f32,
    /// The ships of a fight that are out at once. The rest queue.
    pub most_ships: u8,
    /// The enemies that the game picks for a fight of which none exists.
    pub stand_ins: u8,
    /// A gift is rolled as this rank drops it.
    pub gift_grade: Rank,
    /// For each kind of deed, the change of standing with its group and with the second group.
    pub deeds: BTreeMap<String, [i8; 2]>,
    /// The share by which the best or the worst standing moves the shop's prices.
    #[serde(with = "bounded::Share")]
    pub price_swing: f32,
    /// For each season, what it adds to the ship's stats.
    pub seasons: BTreeMap<String, BTreeMap<Stat, f32>>,
    /// The modules that count as shade in a world that names none.
    pub screens: Vec<Id>,
    /// What a full shield adds to a save.
    pub save_bonus: u8,
    /// A shield that falls below this share makes a short rest by refilling.
    #[serde(with = "bounded::Share")]
    pub winded_below: f32,
    /// How long a ship is disabled in a stasis field.
    #[serde(with = "bounded::Positive")]
    pub disabled_seconds: f32,
    /// The share of its hull with which it then goes on.
    #[serde(with = "bounded::Share")]
    pub revived_hull: f32,
    pub wingman: WingmanRules,
}

/// A companion's ship.
#[authored]
pub struct WingmanRules {
    /// What one fires who names no weapon.
    pub weapon: Key<WeaponDef>,
    /// Its damage a second, in average weapon powers of the system's level.
    #[serde(with = "bounded::NotNegative")]
    pub damage: f32,
    /// Its hull, as a multiple of the player's hull and shield together.
    #[serde(with = "bounded::Positive")]
    pub hull: f32,
    /// The share of its hull that it mends each second.
    #[serde(with = "bounded::Share")]
    pub mending: f32,
    /// Its top speed, as a multiple of the player's.
    #[serde(with = "bounded::Positive")]
    pub speed: f32,
    /// The radius within which it is hit, in pixels.
    #[serde(with = "bounded::Positive")]
    pub radius: f32,
    /// How far from the player it flies in formation.
    #[serde(with = "bounded::Positive")]
    pub spacing: f32,
    /// It attacks what is awake this near to the player.
    #[serde(with = "bounded::Positive")]
    pub leash: f32,
    /// How long it stays away after losing its hull.
    #[serde(with = "bounded::Positive")]
    pub away_seconds: f32,
}

impl NarrativeRules {
    pub(crate) fn ticks_an_hour(&self) -> f64 {
        f64::from(self.hour_seconds) * f64::from(TICKS_PER_SECOND)
    }

    pub(crate) fn audit(&self, audit: &mut Audit) {
        audit.in_file("narrative.json");

        audit.require(self.most_ships > 0, "most_ships", message!("one at least"));
        for kind in self.deeds.keys() {
            let known = DeedKind::named(kind).is_some();
            audit.require(known, format_args!("deeds.{kind}"), message!("there is no such deed"));
        }
        for season in self.seasons.keys() {
            let known = Season::named(season).is_some();
            audit.require(
                known,
                format_args!("seasons.{season}"),
                message!("there is no such season"),
            );
        }
    }
}
