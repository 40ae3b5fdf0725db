//! The numbers of squads, of bosses' interludes and of enemies that are hurt by more than the player.

use suns_base::authored;
use suns_base::content::bounded;

use super::StatusDef;

/// How enemies act together. Distances are in pixels.
#[authored]
pub struct Tactics {
    /// A squad keeps its formation until its leader is this near to its fighting distance.
    #[serde(with = "bounded::NotNegative")]
    pub formation_breaks: f32,
    /// The gap between the ranks of a formation.
    #[serde(with = "bounded::Positive")]
    pub formation_spacing: f32,
    /// A ship falls back behind an ally, once, when its hull is below this share.
    #[serde(with = "bounded::Share")]
    pub fall_back_below: f32,
    /// How long it stays there.
    #[serde(with = "bounded::NotNegative")]
    pub fall_back_seconds: f32,
    /// How far behind.
    #[serde(with = "bounded::NotNegative")]
    pub fall_back_distance: f32,
    /// Seconds in which a boss that has woken neither attacks nor can be hurt.
    #[serde(with = "bounded::NotNegative")]
    pub entrance_seconds: f32,
    /// The same, at each change of its phase.
    #[serde(with = "bounded::NotNegative")]
    pub interlude_seconds: f32,
    /// The share of its hull that a ship loses with a part.
    #[serde(with = "bounded::Share")]
    pub part_wound: f32,
    /// Each further part of a kind that aims begins its attacks so many seconds later.
    #[serde(with = "bounded::NotNegative")]
    pub part_stagger: f32,
    /// An enemy's lob is slowed to stay up this long at least, so that it can be dodged from close by.
    #[serde(with = "bounded::NotNegative")]
    pub least_lob_seconds: f32,
    /// Seconds in which one Normal would destroy another, if every shot hit.
    #[serde(with = "bounded::Positive")]
    pub feud_seconds: f32,
    /// The same, for a hazard that deals a Normal's damage a second.
    #[serde(with = "bounded::Positive")]
    pub mishap_seconds: f32,
    /// The same for a prop. It is less, so that one which destroys an enemy only hurts the player.
    #[serde(with = "bounded::Positive")]
    pub prop_seconds: f32,
    /// What befalls the other enemies when a system's last boss dies.
    pub rout: StatusDef,
}
