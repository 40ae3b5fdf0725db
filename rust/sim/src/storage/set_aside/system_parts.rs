//! The parts of a system that need missing content. Most are simply taken out. Enemies and finds
//! are paid for by their place in a list, and a system must lie in some region, so these get a
//! stand-in: no fight is won, and no prize lost, by turning a pack off.

use serde::{Deserialize, Serialize};

use super::{ContentKind, Missing, Waiting, sift, swarm_parts, systems_of};
use crate::Content;
use crate::content::Key;
use crate::enemies::{EnemyDef, Origin, Rank, Spawn, TraitDef};
use crate::game::{Culprit, State};
use crate::hive::PowerUp;
use crate::items::Item;
use crate::ship::ShipId;
use crate::swarm::CreatureDef;
use crate::system::{Find, Hazard, Modifier, Region, SoldItem, System};
use crate::weapons::{Beam, Shot, Side};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum SystemPart {
    Region(Key<Region>),
    Modifier {
        index: usize,
        key: Key<Modifier>,
    },
    Enemy {
        who: Who,
        key: Key<EnemyDef>,
    },
    Trait {
        who: Who,
        index: usize,
        key: Key<TraitDef>,
    },
    Creature {
        who: Who,
        key: Key<CreatureDef>,
    },
    PowerUp {
        index: usize,
        power_up: PowerUp,
    },
    /// `planned` parts are the layout's, which a retry starts from.
    Hazard {
        planned: bool,
        index: usize,
        hazard: Hazard,
    },
    Find {
        planned: bool,
        index: usize,
        find: Find,
    },
    Shot {
        index: usize,
        shot: Shot,
    },
    Stock {
        index: usize,
        item: Item,
    },
    Sold {
        index: usize,
        sold: SoldItem,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Who {
    /// The layout's enemy of this index, and the ship that flies for it.
    Planned(usize),
    Ship(ShipId),
}

pub(super) fn take_out(content: &Content, system: &mut System) -> Vec<Waiting<SystemPart>> {
    let mut parts = Vec::new();
    let mut keep = |needs, what| parts.push(Waiting { needs, what });
    let layout = &mut system.layout;
    if let Some(needs) = ContentKind::Region.lacks(content, layout.region) {
        keep(needs, SystemPart::Region(layout.region));
        layout.region = content.region_at(layout.level);
    }
    for (needs, index, key) in
        sift(&mut layout.modifiers, |key| ContentKind::Modifier.lacks(content, *key))
    {
        keep(needs, SystemPart::Modifier { index, key });
    }

    let planned =
        layout.enemies.iter_mut().enumerate().map(|(index, spawn)| (Who::Planned(index), spawn));
    let flying = system.enemies.iter_mut().map(|enemy| (Who::Ship(enemy.id), &mut enemy.spawn));
    for (who, spawn) in planned.chain(flying) {
        if let Some(needs) = ContentKind::Enemy.lacks(content, spawn.kind) {
            keep(needs, SystemPart::Enemy { who, key: spawn.kind });
            spawn.kind = stand_in(content, spawn.rank).unwrap_or(spawn.kind);
        }
        for (needs, index, key) in
            sift(&mut spawn.traits, |key| ContentKind::Trait.lacks(content, *key))
        {
            keep(needs, SystemPart::Trait { who, index, key });
        }
    }

    for (planned, hazards) in [(true, &mut layout.hazards), (false, &mut system.hazards)] {
        for (needs, index, hazard) in
            sift(hazards, |hazard| ContentKind::Hazard.lacks(content, hazard.kind))
        {
            keep(needs, SystemPart::Hazard { planned, index, hazard });
        }
    }
    let any_find = content.finds.keys().next();
    for (planned, finds) in [(true, &mut layout.finds), (false, &mut system.finds)] {
        for (index, find) in finds.iter_mut().enumerate().rev() {
            if let Some(needs) = ContentKind::Find.lacks(content, find.kind) {
                keep(needs, SystemPart::Find { planned, index, find: *find });
                find.kind = any_find.unwrap_or(find.kind);
            }
        }
        finds.retain(|_| any_find.is_some());
    }
    for (needs, index, shot) in sift(&mut system.shots, |shot| shot_lacks(content, shot)) {
        keep(needs, SystemPart::Shot { index, shot });
    }

    swarm_parts::take_out(content, system, &mut keep);

    for (index, place) in system.shop.stock.iter_mut().enumerate() {
        let needs = place.as_ref().and_then(|item| Missing::item(content, item.kind));
        if let Some((needs, item)) = needs.and_then(|needs| Some((needs, place.take()?))) {
            keep(needs, SystemPart::Stock { index, item });
        }
    }
    for (needs, index, sold) in
        sift(&mut system.shop.sold, |sold| Missing::item(content, sold.item.kind))
    {
        keep(needs, SystemPart::Sold { index, sold });
    }
    parts
}

impl SystemPart {
    /// A shot or a power-up belongs to one instant, and returns only if no time has passed.
    pub fn put_back(self, system: &mut System, same_instant: bool) {
        let layout = &mut system.layout;
        match self {
            Self::Region(key) => layout.region = key,
            Self::Modifier { index, key } => insert(&mut layout.modifiers, index, key),
            Self::Enemy { who, key } => who.spawns(system).for_each(|spawn| spawn.kind = key),
            Self::Trait { who, index, key } => {
                let without = who.spawns(system).filter(|spawn| !spawn.traits.contains(&key));
                without.for_each(|spawn| insert(&mut spawn.traits, index, key));
            }
            Self::Creature { who, key } => swarm_parts::restore_kind(system, who, key),
            Self::PowerUp { index, power_up } => {
                if let Some(hive) = system.hive.as_mut().filter(|_| same_instant) {
                    insert(&mut hive.power_ups, index, power_up);
                }
            }
            Self::Hazard { planned, index, hazard } => {
                insert(
                    if planned { &mut layout.hazards } else { &mut system.hazards },
                    index,
                    hazard,
                );
            }
            Self::Find { planned, index, find } => {
                let finds = if planned { &mut layout.finds } else { &mut system.finds };
                match finds.get_mut(index) {
                    // It stays opened, if the player has opened its stand-in.
                    Some(stand_in) => stand_in.kind = find.kind,
                    None => finds.push(find),
                }
            }
            Self::Shot { index, shot } if same_instant => insert(&mut system.shots, index, shot),
            Self::Shot { .. } => {}
            Self::Stock { index, item } => {
                if let Some(place) = system.shop.stock.get_mut(index) {
                    place.get_or_insert(item);
                }
            }
            Self::Sold { index, sold } => insert(&mut system.shop.sold, index, sold),
        }
    }
}

impl Who {
    fn spawns(self, system: &mut System) -> impl Iterator<Item = &mut Spawn> {
        let planned = match self {
            Self::Planned(index) => system.layout.enemies.get_mut(index),
            Self::Ship(_) => None,
        };
        let flying = system.enemies.iter_mut().filter(move |enemy| match self {
            Self::Planned(index) => enemy.origin == Origin::Layout(index),
            Self::Ship(id) => enemy.id == id,
        });
        planned.into_iter().chain(flying.map(|enemy| &mut enemy.spawn))
    }
}

/// Drops what the next tick or hit writes anew: beams, and the name of the last attacker.
pub(super) fn forget_traces(content: &Content, state: &mut State) {
    let forget = |beam: &mut Option<Beam>| {
        beam.take_if(|beam| ContentKind::Weapon.lacks(content, beam.weapon).is_some());
    };
    state.player.last_hit_by.take_if(|culprit| culprit_lacks(content, *culprit).is_some());
    state.player.guns.iter_mut().for_each(|gun| forget(&mut gun.beam));
    let enemies = systems_of(state).flat_map(|system| &mut system.enemies);
    enemies.for_each(|enemy| forget(&mut enemy.routine.beam));
}

fn stand_in(content: &Content, rank: Rank) -> Option<Key<EnemyDef>> {
    let fitting = content.enemies.iter().filter(|(_, kind)| kind.weight > 0.0);
    let unlike = |kind: &EnemyDef| kind.boss != (rank == Rank::Boss);
    fitting.min_by_key(|(_, kind)| (unlike(kind), kind.from_level)).map(|(key, _)| key)
}

fn shot_lacks(content: &Content, shot: &Shot) -> Option<Missing> {
    ContentKind::Weapon.lacks(content, shot.weapon).or_else(|| match shot.side {
        Side::Hostile(assailant) => culprit_lacks(content, assailant.culprit),
        Side::Player | Side::Fragment => None,
    })
}

fn culprit_lacks(content: &Content, culprit: Culprit) -> Option<Missing> {
    match culprit {
        Culprit::Enemy { kind, .. } => ContentKind::Enemy.lacks(content, kind),
        Culprit::Hazard(kind) => ContentKind::Hazard.lacks(content, kind),
        Culprit::Creature(kind) => ContentKind::Creature.lacks(content, kind),
    }
}

fn insert<T>(list: &mut Vec<T>, index: usize, entry: T) {
    list.insert(index.min(list.len()), entry);
}
