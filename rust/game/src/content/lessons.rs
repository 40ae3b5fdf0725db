//! The numbers of a new game's lessons.

use suns_base::authored;
use suns_base::content::bounded;
use suns_loot::content::Category;

/// The numbers of a new game's lessons.
#[authored]
pub struct LessonRules {
    /// Seconds of thrust that show that the player can fly.
    #[serde(with = "bounded::Positive")]
    pub thrust_seconds: f32,
    /// The share of energy or shield below which its lesson comes up.
    #[serde(with = "bounded::Share")]
    pub low_share: f32,
    /// The share that it must come back to.
    #[serde(with = "bounded::Share")]
    pub recovered_share: f32,
    /// Seconds on show after which a lesson that the player can do without is dropped.
    #[serde(with = "bounded::Positive")]
    pub patience_seconds: f32,
    /// The category of the item that a new game's first kill drops.
    pub first_drop: Category,
}
