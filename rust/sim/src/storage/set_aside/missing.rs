//! A definition that a save names and the content lacks.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter};

use crate::Content;
use crate::content::Key;
use crate::items::ItemKind;

/// The table of the content that a definition belongs to.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, EnumIter,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ContentKind {
    Weapon,
    Module,
    Perk,
    Talent,
    Difficulty,
    Region,
    Modifier,
    Enemy,
    Trait,
    Hazard,
    Find,
    Creature,
    PowerUp,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Missing {
    pub kind: ContentKind,
    pub id: String,
}

impl Missing {
    pub fn is_in(&self, content: &Content) -> bool {
        self.kind.has(content, &self.id)
    }

    pub(super) fn item(content: &Content, kind: ItemKind) -> Option<Self> {
        match kind {
            ItemKind::Weapon(key) => ContentKind::Weapon.lacks(content, key),
            ItemKind::Module(key) => ContentKind::Module.lacks(content, key),
        }
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} `{}`", self.kind, self.id)
    }
}

impl ContentKind {
    pub(super) fn lacks<T>(self, content: &Content, key: Key<T>) -> Option<Missing> {
        (!self.has(content, key.id())).then(|| Missing { kind: self, id: key.id().to_owned() })
    }

    fn has(self, content: &Content, id: &str) -> bool {
        match self {
            Self::Weapon => content.weapons.find(id).is_some(),
            Self::Module => content.modules.find(id).is_some(),
            Self::Perk => content.perks.find(id).is_some(),
            Self::Talent => content.talents.find(id).is_some(),
            Self::Difficulty => content.difficulties.find(id).is_some(),
            Self::Region => content.regions.find(id).is_some(),
            Self::Modifier => content.modifiers.find(id).is_some(),
            Self::Enemy => content.enemies.find(id).is_some(),
            Self::Trait => content.traits.find(id).is_some(),
            Self::Hazard => content.hazards.find(id).is_some(),
            Self::Find => content.finds.find(id).is_some(),
            Self::Creature => content.creatures.find(id).is_some(),
            Self::PowerUp => content.power_ups.find(id).is_some(),
        }
    }
}
