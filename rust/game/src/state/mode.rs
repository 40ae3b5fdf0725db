//! The ways to play, and the small ways in which their rules differ.

use suns_base::saved;
use suns_systems::content::Rounds;

use crate::content::{Content, PackStory};

#[saved(Copy, Default, Eq)]
pub enum Mode {
    /// From system to system, with loot, trade and stories.
    #[default]
    Campaign,
    /// One endless Hive, with a draft and a shop between its rounds.
    Survival,
    /// One life on a chart of stops.
    Expedition,
}

impl Mode {
    /// The rounds of its Hives.
    pub fn rounds(self, content: &Content) -> &Rounds {
        if self.is_endless() { &content.survival.rounds } else { &content.hive.rounds }
    }

    /// Whether a Hive goes from round to round with no stake to bank, and begins again after a death.
    pub fn is_endless(self) -> bool {
        self == Self::Survival
    }

    /// Whether damage to the hull outlasts a visit to the Natives, who then sell repairs.
    pub fn keeps_damage(self) -> bool {
        self != Self::Campaign
    }

    /// Whether that story runs in it.
    pub fn tells(self, story: &PackStory) -> bool {
        self == if story.is_expeditions { Self::Expedition } else { Self::Campaign }
    }
}
