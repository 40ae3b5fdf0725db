//! The things that the player has met. An enemy is met when it wakes, an item when it is on board
//! or in a shop that the ship is docked at, a hazard from as near as wakes an enemy, a power-up
//! when it is taken, and a region on arrival.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use crate::Content;
use crate::content::{Definition, Id, Table};
use crate::enemies::{EnemyDef, Spawn};
use crate::game::State;
use crate::items::{Category, Item, ItemKind};
use crate::swarm::Creature;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Chapter {
    Enemies,
    Bosses,
    Traits,
    Swarm,
    Weapons,
    /// Shields, Hulls and Generators.
    Modules,
    Extensions,
    Perks,
    PowerUps,
    Hazards,
    Regions,
}

impl Chapter {
    /// All that can be met in it, in the content's order.
    pub fn subjects(self, content: &Content) -> Vec<Id> {
        fn ids<T: Definition>(table: &Table<T>) -> Vec<Id> {
            table.iter().map(|(_, entry)| entry.id()).collect()
        }
        let own = |(chapter, id)| (chapter == self).then_some(id);
        match self {
            Self::Enemies | Self::Bosses => {
                let kinds = content.enemies.iter().map(|(_, kind)| kind);
                kinds.map(|kind| (Self::of_enemy(kind), kind.id)).filter_map(own).collect()
            }
            Self::Weapons | Self::Modules | Self::Extensions => ItemKind::all(content)
                .map(|kind| item_page(content, kind))
                .filter_map(own)
                .collect(),
            Self::Traits => ids(&content.traits),
            Self::Swarm => ids(&content.creatures),
            Self::PowerUps => ids(&content.power_ups),
            Self::Perks => ids(&content.perks),
            Self::Hazards => ids(&content.hazards),
            Self::Regions => ids(&content.regions),
        }
    }

    pub fn of_enemy(kind: &EnemyDef) -> Self {
        if kind.boss { Self::Bosses } else { Self::Enemies }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Acquaintance {
    /// How many things had been met before it.
    pub order: usize,
    /// Ships of this kind, or with this trait, that were destroyed.
    pub kills: u32,
}

/// Its ids are never linked, so a page outlasts content that no longer has its subject.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Codex(BTreeMap<Chapter, BTreeMap<Id, Acquaintance>>);

impl Codex {
    pub fn get(&self, chapter: Chapter, id: Id) -> Option<Acquaintance> {
        self.0.get(&chapter)?.get(&id).copied()
    }

    /// How many things have been met.
    pub fn count(&self) -> usize {
        self.0.values().map(BTreeMap::len).sum()
    }

    pub(crate) fn meet(&mut self, chapter: Chapter, id: Id, kills: u32) {
        if let Some(known) = self.0.get_mut(&chapter).and_then(|pages| pages.get_mut(&id)) {
            known.kills = known.kills.saturating_add(kills);
        } else {
            let order = self.count();
            self.0.entry(chapter).or_default().insert(id, Acquaintance { order, kills });
        }
    }

    pub(crate) fn meet_enemy(&mut self, content: &Content, spawn: &Spawn, kills: u32) {
        let kind = &content.enemies[spawn.kind];
        self.meet(Chapter::of_enemy(kind), kind.id, kills);
        for key in &spawn.traits {
            self.meet(Chapter::Traits, content.traits[*key].id, kills);
        }
    }

    fn meet_item(&mut self, content: &Content, item: &Item) {
        let (chapter, id) = item_page(content, item.kind);
        self.meet(chapter, id, 0);
        if let Some(perk) = item.perk {
            self.meet(Chapter::Perks, content.perks[perk].id, 0);
        }
    }
}

impl State {
    /// Enters in the codex whatever is round the player now.
    pub(crate) fn survey(&mut self, content: &Content) {
        let Self { progress, system, player, inventory, .. } = self;
        let (codex, ship) = (&mut progress.journal.codex, player.body.position);
        codex.meet(Chapter::Regions, content.regions[system.layout.region].id, 0);
        for enemy in system.enemies.iter().filter(|enemy| enemy.awake) {
            codex.meet_enemy(content, &enemy.spawn, 0);
        }
        for (key, kind) in content.creatures.iter() {
            let hunts =
                |one: &Creature| one.kind.index() == key.index() && one.awake && !one.is_egg();
            if system.creatures.iter().any(hunts) {
                codex.meet(Chapter::Swarm, kind.id, 0);
            }
        }
        for hazard in system.hazards.iter().filter(|_| !system.cleared) {
            let gap = hazard.reach_near(content, ship).gap_to(ship);
            let showing = hazard.is_active(content) || hazard.warning(content) > 0.0;
            if showing && gap <= content.threat.instincts.wake_distance {
                codex.meet(Chapter::Hazards, content.hazards[hazard.kind].id, 0);
            }
        }
        let on_sale = system.shop.stock.iter().flatten().filter(|_| player.docked);
        let on_offer = progress.prizes.iter().flatten();
        for item in inventory.items().map(|(_, item)| item).chain(on_sale).chain(on_offer) {
            codex.meet_item(content, item);
        }
    }
}
