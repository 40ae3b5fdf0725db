//! What the player has, or is owed, that needs missing content.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{ContentKind, Missing, Waiting, sift};
use crate::Content;
use crate::game::State;
use crate::items::{Item, ItemKind, Slot};
use crate::system::{Loot, Pickup};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Belonging {
    /// The usual difficulty stands in.
    Difficulty,
    /// One point, which is free to spend meanwhile.
    Talent,
    /// The item with this serial works on without it.
    Perk {
        serial: u64,
    },
    Aboard {
        slot: Slot,
        item: Item,
    },
    /// Loot in space.
    Loose(Item),
    /// One choice of a prize, on offer for as long as the choice with the serial `beside` is.
    Choice {
        beside: u64,
        index: usize,
        item: Item,
    },
    /// A prize of which no choice was left.
    Prize(Vec<Item>),
}

pub(super) fn take_away(content: &Content, state: &mut State) -> Vec<Waiting<Belonging>> {
    let mut taken = Vec::new();
    let mut keep = |needs, what| taken.push(Waiting { needs, what });
    let lacks = |item: &Item| Missing::item(content, item.kind);
    if let Some(needs) = ContentKind::Difficulty.lacks(content, state.difficulty) {
        keep(needs, Belonging::Difficulty);
        state.difficulty = content.threat.usual_difficulty;
    }
    for (needs, ..) in
        sift(&mut state.pilot.talents, |key| ContentKind::Talent.lacks(content, *key))
    {
        keep(needs, Belonging::Talent);
    }

    let mut lost_weapon = None;
    for slot in Slot::all() {
        let needs = state.inventory.get(slot).and_then(lacks);
        if let Some((needs, item)) =
            needs.and_then(|needs| Some((needs, state.inventory.take(slot)?)))
        {
            lost_weapon = lost_weapon.max(item.is_weapon().then_some(item.level));
            keep(needs, Belonging::Aboard { slot, item });
        }
    }
    if let Some(level) = lost_weapon {
        rearm(content, state, level);
    }
    for (needs, _, pickup) in
        sift(&mut state.system.pickups, |pickup| pickup.loot.item().and_then(lacks))
    {
        if let Loot::Item(item) = pickup.loot {
            keep(needs, Belonging::Loose(item));
        }
    }
    let all_lack = |prize: &Vec<Item>| prize.iter().map(lacks).collect::<Option<Vec<_>>>()?.pop();
    for (needs, _, prize) in sift(&mut state.progress.prizes, all_lack) {
        keep(needs, Belonging::Prize(prize));
    }
    for prize in &mut state.progress.prizes {
        for (needs, index, item) in sift(prize, lacks).into_iter().rev() {
            keep(needs, Belonging::Choice { beside: prize[0].serial, index, item });
        }
    }
    each_item(state, |item| {
        if let Some(needs) = item.perk.and_then(|perk| ContentKind::Perk.lacks(content, perk)) {
            item.perk = None;
            keep(needs, Belonging::Perk { serial: item.serial });
        }
    });
    taken
}

/// Returns what must wait on.
pub(super) fn give_back(
    content: &Content,
    state: &mut State,
    belongings: Vec<Waiting<Belonging>>,
) -> Vec<Waiting<Belonging>> {
    let (due, mut waiting): (Vec<_>, Vec<_>) =
        belongings.into_iter().partition(|belonging| belonging.needs.is_in(content));
    let mut perks = BTreeMap::new();
    for Waiting { needs, what } in due {
        match what {
            Belonging::Difficulty => {
                state.difficulty = content.difficulties.find(&needs.id).unwrap_or(state.difficulty);
            }
            // A point that has been spent on something else stays there.
            Belonging::Talent => {
                let pilot = &mut state.pilot;
                let open = |key: &_| pilot.rank(*key) < content.talents[*key].ranks.into();
                let talent = content.talents.find(&needs.id).filter(open);
                pilot.talents.extend(talent.filter(|_| pilot.free_points(content) > 0));
            }
            Belonging::Perk { serial } => {
                perks.extend(content.perks.find(&needs.id).map(|key| (serial, key)))
            }
            Belonging::Aboard { slot, item } => bring_aboard(content, state, slot, item),
            Belonging::Loose(item) => float(state, item),
            Belonging::Choice { beside, index, item } => {
                let mut prizes = state.progress.prizes.iter_mut();
                if let Some(prize) =
                    prizes.find(|prize| prize.iter().any(|item| item.serial == beside))
                {
                    prize.insert(index.min(prize.len()), item);
                }
            }
            Belonging::Prize(prize) => state.progress.prizes.push(prize),
        }
    }

    let mut serials = BTreeSet::new();
    each_item(state, |item| {
        item.perk = item.perk.or(perks.remove(&item.serial));
        serials.insert(item.serial);
    });
    // An item may itself be waiting, and then its perk waits with it.
    for item in waiting.iter_mut().flat_map(|belonging| belonging.what.items()) {
        item.perk = item.perk.or(perks.remove(&item.serial));
        serials.insert(item.serial);
    }
    waiting.retain(|belonging| match belonging.what {
        Belonging::Perk { serial } | Belonging::Choice { beside: serial, .. } => {
            serials.contains(&serial)
        }
        _ => true,
    });
    waiting
}

impl Belonging {
    fn items(&mut self) -> &mut [Item] {
        match self {
            Self::Aboard { item, .. } | Self::Loose(item) | Self::Choice { item, .. } => {
                std::slice::from_mut(item)
            }
            Self::Prize(items) => items,
            Self::Difficulty | Self::Talent | Self::Perk { .. } => &mut [],
        }
    }
}

/// A ship with no weapon could never go on, so it gets a plain one.
fn rearm(content: &Content, state: &mut State, level: crate::Level) {
    let mut kit = content.ship.starting_kit.iter().map(|kind| Item::plain(*kind, level));
    if !state.inventory.items().any(|(_, item)| item.is_weapon())
        && let Some(weapon) = kit.find(Item::is_weapon)
    {
        let weapon = state.progress.register(weapon);
        bring_aboard(content, state, Slot::Weapon(0), weapon);
    }
}

/// Into `slot` if that is free, else into the cargo, else into space beside the ship.
fn bring_aboard(content: &Content, state: &mut State, slot: Slot, mut item: Item) {
    // Fit is judged from a module's definition, and the audit has not linked this one yet.
    let linked = match item.kind {
        ItemKind::Module(key) => content.modules.find(key.id()).map(ItemKind::Module),
        weapon @ ItemKind::Weapon(_) => Some(weapon),
    };
    item.kind = linked.unwrap_or(item.kind);
    let inventory = &mut state.inventory;
    let fits = linked.is_some() && inventory.check_fit(content, &item, None, slot).is_ok();
    match (fits && inventory.get(slot).is_none()).then_some(slot).or(inventory.free_cargo()) {
        Some(slot) => drop(inventory.replace(slot, Some(item))),
        None => float(state, item),
    }
}

fn float(state: &mut State, item: Item) {
    state.system.pickups.push(Pickup {
        serial: state.progress.next_serial(),
        loot: Loot::Item(item),
        position: state.player.body.position,
        velocity: Vec2::ZERO,
        age: 0.0,
        held: false,
    });
}

fn each_item(state: &mut State, mut visit: impl FnMut(&mut Item)) {
    for slot in Slot::all() {
        state.inventory.get_mut(slot).map(&mut visit);
    }
    state.progress.prizes.iter_mut().flatten().for_each(&mut visit);
    for system in super::systems_of(state) {
        system.shop.stock.iter_mut().flatten().for_each(&mut visit);
        system.shop.sold.iter_mut().for_each(|sold| visit(&mut sold.item));
        for pickup in &mut system.pickups {
            if let Loot::Item(item) = &mut pickup.loot {
                visit(item);
            }
        }
    }
}
