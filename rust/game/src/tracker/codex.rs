//! The things that the player has met. An enemy is met when it wakes, an item when it is on board
//! or in a shop that the ship is docked at, a hazard or a prop from as near as wakes an enemy, a
//! power-up when it is taken, a faction with its first ship, and a region or a goal on arrival.

use std::collections::BTreeMap;

use strum::{EnumIter, EnumString, IntoStaticStr};
use suns_base::content::Id;
use suns_base::saved;
use suns_combat::content::{EnemyDef, Purpose};
use suns_combat::ship::Spawn;
use suns_loot::content::{Category, ItemKind};
use suns_loot::items::Item;

use crate::content::Content;

#[saved(Copy, Eq, PartialOrd, Ord, EnumIter, EnumString, IntoStaticStr)]
pub enum Chapter {
    Enemies,
    Bosses,
    Factions,
    Traits,
    Swarm,
    Weapons,
    /// Shields, Hulls and Generators.
    Modules,
    Extensions,
    Perks,
    PowerUps,
    Goals,
    Props,
    Hazards,
    Regions,
}

impl Chapter {
    /// All that can be met in it, in the content's order.
    pub fn subjects(self, content: &Content) -> Vec<Id> {
        let own = |(chapter, id)| (chapter == self).then_some(id);
        match self {
            Self::Enemies | Self::Bosses | Self::Props => {
                let kinds = content.enemies.values();
                kinds
                    .filter_map(|kind| Some((Self::of_enemy(kind)?, kind.id)))
                    .filter_map(own)
                    .collect()
            }
            Self::Weapons | Self::Modules | Self::Extensions => ItemKind::all(content)
                .map(|kind| item_page(content, kind))
                .filter_map(own)
                .collect(),
            Self::Traits => content.traits.ids().collect(),
            Self::Swarm => content.creatures.ids().collect(),
            Self::PowerUps => content.power_ups.ids().collect(),
            Self::Perks => content.perks.ids().collect(),
            Self::Hazards => content.hazards.ids().collect(),
            Self::Regions => content.regions.ids().collect(),
            Self::Factions => content.factions.ids().collect(),
            Self::Goals => content.goals.ids().collect(),
        }
    }

    /// A part or a ward has no page of its own.
    pub fn of_enemy(kind: &EnemyDef) -> Option<Self> {
        match kind.purpose {
            Purpose::Fighter => Some(if kind.boss { Self::Bosses } else { Self::Enemies }),
            Purpose::Prop => Some(Self::Props),
            Purpose::Part | Purpose::Ward => None,
        }
    }
}

fn item_page(content: &Content, kind: ItemKind) -> (Chapter, Id) {
    match kind {
        ItemKind::Weapon(key) => (Chapter::Weapons, content.weapons[key].id),
        ItemKind::Module(key) if kind.category(content) == Category::Extension => {
            (Chapter::Extensions, content.modules[key].id)
        }
        ItemKind::Module(key) => (Chapter::Modules, content.modules[key].id),
    }
}

#[saved(Copy, Eq)]
pub struct CodexEntry {
    /// How many things had been met before it.
    pub order: usize,
    /// Ships of this kind, or with this trait, that were destroyed.
    pub kills: u32,
}

/// Its ids are never linked, so a page outlasts content that no longer has its subject.
#[saved(Default)]
#[serde(transparent)]
pub struct Codex(BTreeMap<Chapter, BTreeMap<Id, CodexEntry>>);

impl Codex {
    pub fn get(&self, chapter: Chapter, id: Id) -> Option<CodexEntry> {
        self.0.get(&chapter)?.get(&id).copied()
    }

    /// How many things have been met.
    pub fn count(&self) -> usize {
        self.0.values().map(BTreeMap::len).sum()
    }

    /// How many subjects of a chapter have been destroyed once or more.
    pub fn kinds_destroyed(&self, chapter: Chapter) -> usize {
        self.pages().filter(|(own, _, page)| *own == chapter && page.kills > 0).count()
    }

    pub fn pages(&self) -> impl Iterator<Item = (Chapter, Id, CodexEntry)> {
        let chapters = self.0.iter();
        chapters.flat_map(|(chapter, pages)| pages.iter().map(|(id, page)| (*chapter, *id, *page)))
    }

    /// Adds the page if it is new, and `kills` to it.
    pub fn meet(&mut self, chapter: Chapter, id: Id, kills: u32) {
        if let Some(known) = self.0.get_mut(&chapter).and_then(|pages| pages.get_mut(&id)) {
            known.kills = known.kills.saturating_add(kills);
        } else {
            let order = self.count();
            self.0.entry(chapter).or_default().insert(id, CodexEntry { order, kills });
        }
    }

    pub(crate) fn meet_enemy(&mut self, content: &Content, spawn: &Spawn, kills: u32) {
        let kind = &content.enemies[spawn.kind];
        let Some(chapter) = Chapter::of_enemy(kind) else { return };
        self.meet(chapter, kind.id, kills);
        if let Some(faction) = kind.faction {
            self.meet(Chapter::Factions, content.factions[faction].id, kills);
        }
        for key in &spawn.traits {
            self.meet(Chapter::Traits, content.traits[*key].id, kills);
        }
    }

    pub(crate) fn meet_item(&mut self, content: &Content, item: &Item) {
        let (chapter, id) = item_page(content, item.kind);
        self.meet(chapter, id, 0);
        if let Some(perk) = item.perk {
            self.meet(Chapter::Perks, content.perks[perk].id, 0);
        }
    }
}
